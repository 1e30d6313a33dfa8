/* The later parts of ddn_verify_excavator(), in order. They rely on its rules for size and hub:
 * the first `dig.cells` cells are the dug ones, and every zone belongs to an excavator. */
#ifndef DDN_EXCAVATOR_RULES_EXCAVATOR_RULES_H
#define DDN_EXCAVATOR_RULES_EXCAVATOR_RULES_H

#include "../../../verify/rules.h"

/* rooms, tree, weights */
digdun_status ddn_verify_digging(const ddn_inspection *inspection);

/* loops */
digdun_status ddn_verify_tunnels(const ddn_inspection *inspection);

/* reach, teams, distance, and which cells a route prefers to end in */
digdun_status ddn_verify_hub_distances(const ddn_inspection *inspection);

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
