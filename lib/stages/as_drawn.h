/* Prefab units without `dress`, which landmarks and dressing leave as their designer drew them. */
#ifndef DDN_STAGES_AS_DRAWN_H
#define DDN_STAGES_AS_DRAWN_H

#include "../dungeon/dungeon.h"

static inline bool ddn_stays_as_drawn(const digdun_dungeon *dungeon, int32_t placement) {
    return placement != DIGDUN_NONE && !ddn_units_in_use(&dungeon->settings.units)
                                            .items[dungeon->placements.items[placement].unit]
                                            .record.dress;
}

/* How many cells are not in such units. */
static inline int32_t ddn_cells_to_dress(const digdun_dungeon *dungeon) {
    int32_t cells = dungeon->cells.count;
    for (int32_t placement = 0; placement < dungeon->placements.count; placement++)
        cells -= ddn_stays_as_drawn(dungeon, placement)
                     ? dungeon->placements.items[placement].record.cell_count
                     : 0;
    return cells;
}

#endif
