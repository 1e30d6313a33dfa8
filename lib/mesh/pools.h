/* What lies in a span's column in place of dry floor. */
#ifndef DDN_MESH_POOLS_H
#define DDN_MESH_POOLS_H

#include "../dungeon/crossings.h"
#include "spans.h"

/* In hundredths of a step. It leaves rock above all that a passage one step below can reach. */
enum {
    DDN_SHALLOW_BED = 24
};

/* In hundredths of a step below the ground. */
#define DDN_POOL_SURFACE 12.5

/* One of digdun_ground. */
static inline int32_t ddn_ground_of_span(const digdun_dungeon *dungeon, const ddn_span *span) {
    return span->cell == DIGDUN_NONE ? DIGDUN_GROUND_DRY : ddn_ground(dungeon, span->cell);
}

static inline bool ddn_span_is_wet(const digdun_dungeon *dungeon, const ddn_span *span) {
    return ddn_ground_of_span(dungeon, span) != DIGDUN_GROUND_DRY;
}

/* Of a wet cell. Under a bridge is what lies beside it. */
static inline bool ddn_holds_lava(const digdun_dungeon *dungeon, int32_t cell) {
    if (ddn_ground(dungeon, cell) != DIGDUN_GROUND_BRIDGE)
        return ddn_ground(dungeon, cell) == DIGDUN_GROUND_LAVA;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = dungeon->cells.items[cell].links[side];
        if (next != DIGDUN_NONE && ddn_ground(dungeon, next) == DIGDUN_GROUND_LAVA)
            return true;
    }
    return false;
}

/* The cell that a pool would run on into at this side, or DIGDUN_NONE. A barrier keeps its sill. */
static inline int32_t ddn_pool_may_reach(const digdun_dungeon *dungeon, int32_t cell,
                                         int32_t side) {
    const ddn_cell *cells = dungeon->cells.items;
    const int32_t next = cells[cell].links[side];
    return next != DIGDUN_NONE && cells[next].floor == cells[cell].floor &&
                   ddn_barrier_at(dungeon, cell, side) == DIGDUN_NONE
               ? next
               : DIGDUN_NONE;
}

/* How far below the ground, in steps, something must reach to stand on that bed. */
#define DDN_FOOTING (DDN_SHALLOW_BED / 100.0)

#endif
