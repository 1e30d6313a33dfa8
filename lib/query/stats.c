#include "../base/sized.h"
#include "../dungeon/crossings.h"
#include "shape_stats.h"

static void count_cell(digdun_stats *stats, const digdun_dungeon *dungeon, const ddn_cell *cell) {
    int32_t links = ddn_link_count(cell);
    stats->dead_ends += links == 1;
    stats->junctions += links >= 3 && ddn_kind(cell) == DIGDUN_CELL_CORRIDOR;
    stats->room_cells += ddn_kind(cell) == DIGDUN_CELL_ROOM;
    /* Every link has exactly one end that faces east or south. */
    for (int32_t side = DIGDUN_EAST; side <= DIGDUN_SOUTH; side++) {
        int32_t via = ddn_via(dungeon, cell, side);
        stats->slopes += via == dungeon->settings.leveling.slope;
        stats->lifts += via == dungeon->settings.leveling.lift;
    }
    ddn_column_scan below = ddn_scan_column(dungeon, cell->x, cell->z, INT32_MIN, cell->floor - 1);
    stats->overpasses += ddn_scan_next(&below) != DIGDUN_NONE;
}

digdun_status digdun_get_stats(const digdun_dungeon *dungeon, digdun_stats *stats) {
    if (!dungeon)
        return DIGDUN_ERROR_ARGUMENT;
    digdun_rect plan = ddn_rect_of(dungeon->extent.plan);
    digdun_stats own = {
        .cells = dungeon->cells.count,
        .rooms = dungeon->rooms.count,
        .loops = dungeon->loops,
        .route_length = dungeon->route.count - 1,
        .width = plan.width,
        .depth = plan.depth,
        .height = dungeon->extent.highest_floor - dungeon->extent.lowest_floor + 1,
    };
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        count_cell(&own, dungeon, &dungeon->cells.items[cell]);
    /* These cost more, and a program of 1.0 has no place for them. */
    if (stats && stats->struct_size > offsetof(digdun_stats, floor_percent))
        ddn_measure_shape(dungeon, &own);
    return ddn_write_sized(stats, &own, sizeof own);
}
