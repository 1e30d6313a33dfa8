/* Cells are numbered in the order they were dug, so their links tell how. */
#ifndef DDN_EXCAVATOR_RULES_DIGGING_ORDER_H
#define DDN_EXCAVATOR_RULES_DIGGING_ORDER_H

#include "../../../dungeon/cell.h"

/* One bit for each side of `cell` that links to a cell numbered below `limit`. */
static inline uint32_t ddn_sides_linked_before(const ddn_cell *cell, int32_t limit) {
    uint32_t sides = 0;
    for (int32_t side = 0; side < 4; side++)
        sides |= (uint32_t)(cell->links[side] >= 0 && cell->links[side] < limit) << side;
    return sides;
}

/* The lowest side in a set of them that is not empty. */
static inline int32_t ddn_first_side_of(uint32_t sides) {
    int32_t side = 0;
    while (side < 3 && !(sides >> side & 1))
        side++;
    return side;
}

#endif
