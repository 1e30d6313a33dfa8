/* Short walks from one cell, each costing only the cells that it reaches. */
#ifndef DDN_BUILD_NEARBY_H
#define DDN_BUILD_NEARBY_H

#include "build.h"

typedef struct ddn_nearby {
    ddn_build *build;
    int32_t capacity; /* in cells of the dungeon */
    int32_t *marks;   /* by cell */
    int32_t mark;     /* on the cells that the latest walk reached */
    int32_t *reached; /* those cells, nearest first */
} ddn_nearby;

/* Takes scratch for as many cells as the dungeon has capacity for now. */
bool ddn_nearby_open(ddn_nearby *nearby, ddn_build *build);
void ddn_nearby_close(const ddn_nearby *nearby);

/* Reaches the cells within `steps` of the origin, and returns how many there are. */
int32_t ddn_walk_nearby(ddn_nearby *nearby, int32_t origin, int32_t steps);

static inline bool ddn_was_reached(const ddn_nearby *nearby, int32_t cell) {
    return nearby->marks[cell] == nearby->mark;
}

#endif
