/* Short walks from one cell, each costing only the cells that it reaches. */
#ifndef DDN_BUILD_NEARBY_H
#define DDN_BUILD_NEARBY_H

#include "build.h"

/* Lives in the scratch's marks and queue. */
typedef struct ddn_nearby {
    ddn_build *build;
    int32_t mark; /* on the cells that the latest walk reached */
} ddn_nearby;

/* Good for as many cells as the dungeon has capacity for now. */
bool ddn_nearby_open(ddn_nearby *nearby, ddn_build *build);

/* Reaches the cells within `steps` of the origin, or stops early once it has reached `target`,
 * which may be DIGDUN_NONE. Returns how many it reached; they begin the scratch's queue. */
int32_t ddn_walk_nearby(ddn_nearby *nearby, int32_t origin, int32_t steps, int32_t target);

static inline bool ddn_was_reached(const ddn_nearby *nearby, int32_t cell) {
    return nearby->build->scratch->marks.items[cell] == nearby->mark;
}

#endif
