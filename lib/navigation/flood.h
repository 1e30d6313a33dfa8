/* The searches behind paths, fields and chokepoints. */
#ifndef DDN_NAVIGATION_FLOOD_H
#define DDN_NAVIGATION_FLOOD_H

#include "navigator.h"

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

/* Spreads from the cells reached at cost 0, up to a cost of `range`. */
void ddn_flood_spread(const digdun_navigator *navigator, ddn_flood *flood, int32_t range);

/* Spreads from the one cell reached, first where the target seems nearest, and over no bridge that
 * leads away from it. Stops at the target unless `thorough`. */
void ddn_flood_towards(const digdun_navigator *navigator, ddn_flood *flood, int32_t target,
                       bool thorough);

/* The next cell towards a source, or DIGDUN_NONE. */
int32_t ddn_flood_next(const digdun_navigator *navigator, const ddn_flood *flood, int32_t cell);

#endif
