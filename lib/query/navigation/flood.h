/* The one search behind paths, fields and chokepoints. */
#ifndef DDN_QUERY_FLOOD_H
#define DDN_QUERY_FLOOD_H

#include "navigator.h"

typedef struct ddn_flood_limits {
    int32_t range;
    int32_t towards; /* no bridge is crossed that leads away from this cell, if there is one */
    int32_t until;   /* the search may end once it has reached this cell, if there is one */
} ddn_flood_limits;

/* `travel` may be NULL. */
digdun_status ddn_read_travel(digdun_travel *own, const digdun_travel *travel, digdun_error *error);

/* Takes as long as the flood was large. */
void ddn_flood_clear(ddn_flood *flood);

/* Costs must be given in ascending order. A cell keeps its first. */
static inline void ddn_flood_reach(ddn_flood *flood, int32_t cell, int32_t cost) {
    if (flood->costs[cell] != DIGDUN_NONE)
        return;
    flood->costs[cell] = cost;
    flood->reached[flood->count++] = cell;
}

/* Spreads from the cells reached at cost 0. */
void ddn_flood_spread(const digdun_navigator *navigator, ddn_flood *flood, ddn_flood_limits limits);

/* The next cell towards a source, or DIGDUN_NONE. */
int32_t ddn_flood_next(const digdun_navigator *navigator, const ddn_flood *flood, int32_t cell);

#endif
