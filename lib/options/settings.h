/* Everything that, with a seed, decides a dungeon. */
#ifndef DDN_OPTIONS_SETTINGS_H
#define DDN_OPTIONS_SETTINGS_H

#include "../base/memory.h"
#include "marker_rules.h"
#include "nodes.h"
#include "roster.h"

#include <digdun/digdun.h>

typedef DDN_ARRAY(digdun_rect) ddn_rects;

#define DDN_CONFIG_MEMBER(member, type) digdun_##type##_config member;

/* The public config structs as they are, so that one table of offsets serves both ways of
 * setting them. Their `struct_size` fields are unused here. */
typedef struct ddn_settings {
    DDN_EACH_CONFIG(DDN_CONFIG_MEMBER)
    digdun_excavator_config excavators[DIGDUN_MAX_EXCAVATORS];
    ddn_rects keep_out;
    ddn_marker_rules marker_rules;
    ddn_units units;
    ddn_kept_text ways; /* as ways_option.h has them */
    ddn_nodes nodes;
} ddn_settings;

void ddn_settings_init(ddn_settings *settings);
void ddn_settings_free(ddn_settings *settings, ddn_memory *memory);

/* Replaces `settings`, or leaves them as they were and returns false if memory ran out. */
bool ddn_settings_copy(ddn_settings *settings, ddn_memory *memory, const ddn_settings *source);

#endif
