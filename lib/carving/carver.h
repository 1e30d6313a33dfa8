/* Taking single cells out of the walls.
 *
 * A cell is carved only if all that it meets is one unbroken arc of linked cells round it. So no
 * new way round any rock is made, and whatever every route passed, every route still passes. Each
 * carved cell also has an origin in the layout, and is linked only where the origins were near on
 * foot. */
#ifndef DDN_CARVING_CARVER_H
#define DDN_CARVING_CARVER_H

#include "../build/builder.h"

enum {
    DDN_NEAR_ON_FOOT = 6, /* links between origins, at most */
    DDN_DEEPEST_CUT = 4,  /* cells from its origin */
    /* Bits of a layout cell's facts. The rest is the mark of the latest walk to reach it. */
    DDN_KEEPS_ITS_WALLS = 1,
    DDN_ROOM_IS_FULL = 2,
    DDN_ONE_WALK = 4
};

typedef struct ddn_carver {
    ddn_build *build;
    digdun_dungeon *dungeon;
    int32_t layout_cells;
    int32_t limit;        /* on the count of all cells */
    int32_t *facts;       /* by cell of the layout */
    int32_t *queue;       /* for walks */
    int32_t walk;         /* the latest mark */
    ddn_indices *origins; /* by carved cell: its origin * 8 + how many cells it is from there */
} ddn_carver;

static inline int32_t ddn_origin_of(const ddn_carver *carver, int32_t cell) {
    return cell < carver->layout_cells ? cell
                                       : carver->origins->items[cell - carver->layout_cells] / 8;
}

static inline int32_t ddn_cut_depth(const ddn_carver *carver, int32_t cell) {
    return cell < carver->layout_cells ? 0
                                       : carver->origins->items[cell - carver->layout_cells] % 8;
}

/* Opens the wall at a side of a cell, if it may. Where that would leave a notch one wide, it opens
 * the next cell along the wall too. */
digdun_status ddn_carve(ddn_carver *carver, int32_t from, int32_t side);

digdun_status ddn_widen(ddn_carver *carver);
digdun_status ddn_erode(ddn_carver *carver);

#endif
