/* Where a pillar or a fountain may stand. */
#ifndef DDN_DUNGEON_PROP_SITES_H
#define DDN_DUNGEON_PROP_SITES_H

#include "dungeon.h"

static inline int32_t ddn_safe_room_cell_beside(const digdun_dungeon *dungeon, int32_t cell,
                                                int32_t side) {
    const ddn_cell *cells = dungeon->cells.items;
    const int32_t next = cell == DIGDUN_NONE ? cell : cells[cell].links[side];
    return next != DIGDUN_NONE && ddn_kind(&cells[next]) == DIGDUN_CELL_ROOM &&
                   !ddn_hazard(dungeon, next)
               ? next
               : DIGDUN_NONE;
}

/* With a ring of room floor around it, a prop never blocks the way. */
static inline bool ddn_suits_prop(const digdun_dungeon *dungeon, int32_t cell) {
    const ddn_cell *own = &dungeon->cells.items[cell];
    for (int32_t side = 0; side < 4; side++) {
        const int32_t beside = ddn_safe_room_cell_beside(dungeon, cell, side);
        if (ddn_safe_room_cell_beside(dungeon, beside, ddn_clockwise(side)) == DIGDUN_NONE)
            return false;
    }
    return ddn_kind(own) == DIGDUN_CELL_ROOM && own->corners == 0 &&
           ddn_ground(dungeon, cell) == DIGDUN_GROUND_DRY;
}

#endif
