/* Each corridor cell gets a block of floor two wide on one corner, or for a width of three, on all.
 */
#include "carver.h"

/* Of the block between a side and the next, among the cells below `limit`. */
static bool has_block(const ddn_cell *cells, int32_t cell, int32_t side, int32_t limit) {
    const int32_t ahead = cells[cell].links[side];
    return ddn_in_range(ahead, 0, limit) &&
           ddn_in_range(cells[cell].links[ddn_clockwise(side)], 0, limit) &&
           ddn_in_range(cells[ahead].links[ddn_clockwise(side)], 0, limit);
}

static bool has_any_block(const ddn_cell *cells, int32_t cell, int32_t limit) {
    return has_block(cells, cell, 0, limit) || has_block(cells, cell, 1, limit) ||
           has_block(cells, cell, 2, limit) || has_block(cells, cell, 3, limit);
}

static digdun_status open_block(ddn_carver *carver, int32_t cell, int32_t side) {
    for (int32_t step = 0; step < 3; step++) {
        const ddn_cell *cells = carver->dungeon->cells.items;
        const int32_t from = step < 2 ? cell : cells[cell].links[side];
        const int32_t towards = step == 0 ? side : ddn_clockwise(side);
        if (from != DIGDUN_NONE && cells[from].links[towards] == DIGDUN_NONE &&
            (step < 2 || cells[cell].links[towards] != DIGDUN_NONE))
            DDN_TRY(ddn_carve(carver, from, towards));
    }
    return DIGDUN_OK;
}

/* All passages grow the same way first, so that they stay two wide round a bend. */
digdun_status ddn_widen(ddn_carver *carver) {
    const digdun_dungeon *dungeon = carver->dungeon;
    const bool on_all_corners = dungeon->settings.carve.width == 3;
    for (int32_t lap = 0; lap < 2; lap++) {
        for (int32_t cell = 0; cell < carver->layout_cells; cell++) {
            const int32_t kind = ddn_kind(&dungeon->cells.items[cell]);
            if (kind == DIGDUN_CELL_ROOM || kind == DIGDUN_CELL_HUB ||
                carver->facts[cell] & DDN_KEEPS_ITS_WALLS ||
                has_any_block(dungeon->cells.items, cell, carver->layout_cells))
                continue;
            for (int32_t turn = lap; turn <= 3 * lap; turn++) {
                if (lap == 0 || on_all_corners ||
                    !has_any_block(dungeon->cells.items, cell, INT32_MAX))
                    DDN_TRY(open_block(carver, cell, (DIGDUN_EAST + turn) & 3));
            }
        }
    }
    return DIGDUN_OK;
}
