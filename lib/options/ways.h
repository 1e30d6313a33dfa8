/* The grammar of `graph.ways`: which rooms its words name, and what joins them. */
#ifndef DDN_OPTIONS_WAYS_H
#define DDN_OPTIONS_WAYS_H

#include "../base/memory.h"
#include "way_words.h"

#include <digdun/gates.h>

/* A named room, or a row of unnamed ones. */
typedef struct ddn_stop {
    ddn_text name;
    int32_t least, most;
    uint32_t joined[DIGDUN_MAX_GRAPH_ROOMS / 32]; /* a bit for each stop that it has a way to */
} ddn_stop;

/* From the last room of one stop to the first of another. */
typedef struct ddn_way_join {
    int32_t from, to;
    int32_t kind;                 /* one of digdun_way_kind */
    int32_t first_key, key_count; /* in `keys` */
    bool begins_way;
} ddn_way_join;

/* Both lists are in order of first mention. Names point into the text. */
typedef struct ddn_ways {
    DDN_ARRAY(ddn_stop) stops;
    DDN_ARRAY(ddn_way_join) joins;
    ddn_text keys[DIGDUN_MAX_GATES]; /* one for each locked gate */
    int32_t key_count;
    int16_t stops_by_hash[2 * DIGDUN_MAX_GRAPH_ROOMS]; /* each plus 1 */
} ddn_ways;

/* `ways` has to be freed whatever happens. The limits hold for the most rooms that can be drawn. */
digdun_status ddn_parse_ways(ddn_ways *ways, ddn_memory *memory, ddn_text text,
                             digdun_error *error);
void ddn_free_ways(ddn_ways *ways, ddn_memory *memory);

/* DIGDUN_NONE if there is none. */
int32_t ddn_stop_named(const ddn_ways *ways, ddn_text name);

#endif
