/* Everything that, with a seed, decides a dungeon. */
#ifndef DDN_OPTIONS_SETTINGS_H
#define DDN_OPTIONS_SETTINGS_H

#include "../base/memory.h"
#include "marker_rules.h"

#include <digdun/config.h>
#include <digdun/excavator.h>
#include <digdun/gates.h>
#include <digdun/landmarks.h>
#include <digdun/maze.h>
#include <digdun/regions.h>

typedef DDN_ARRAY(digdun_rect) ddn_rects;

/* The public config structs as they are, so that one table of offsets serves both ways of
 * setting them. Their `struct_size` fields are unused here. */
typedef struct ddn_settings {
    digdun_world_config world;
    digdun_bounds_config bounds;
    digdun_leveling_config leveling;
    digdun_dig_config dig;
    digdun_hub_config hub;
    digdun_excavator_config excavators[DIGDUN_MAX_EXCAVATORS];
    digdun_branch_config branch;
    digdun_room_config rooms;
    digdun_loop_config loops;
    digdun_route_config route;
    digdun_maze_config maze;
    digdun_prefab_config prefab;
    digdun_regions_config regions;
    digdun_landmark_config landmarks;
    digdun_gate_config gates;
    digdun_dressing_config dressing;
    ddn_rects keep_out;
    ddn_marker_rules marker_rules;
    ddn_units units;
} ddn_settings;

void ddn_settings_init(ddn_settings *settings);
void ddn_settings_free(ddn_settings *settings, ddn_memory *memory);

/* Replaces `settings`, or leaves them as they were and returns false if memory ran out. */
bool ddn_settings_copy(ddn_settings *settings, ddn_memory *memory, const ddn_settings *source);

#endif
