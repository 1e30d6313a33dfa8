/* Opens dead ends into neighbouring passages, which gives a maze loops. */
#include "maze_steps.h"

/* The node beyond a wall that may be opened, or DIGDUN_NONE. */
static int32_t node_beyond(const ddn_build *build, const ddn_cell *dead_end, int32_t side) {
    if (dead_end->links[side] != DIGDUN_NONE ||
        !ddn_bounds_allow(&build->bounds,
                          ddn_box_at(ddn_offset(ddn_place_of(dead_end), side, 1, 0))))
        return DIGDUN_NONE;
    ddn_place place = ddn_offset(ddn_place_of(dead_end), side, 2, 0);
    ddn_column_scan scan = ddn_scan_column(build->dungeon, place.x, place.z, 0, 0);
    return ddn_scan_next(&scan);
}

/* Takes from `wanted` the dead ends that this removes. */
static digdun_status open_dead_end(ddn_build *build, int32_t cell, int32_t *wanted) {
    digdun_dungeon *dungeon = build->dungeon;
    int32_t sides[4] = {0, 1, 2, 3};
    int32_t side = 0;
    int32_t target = DIGDUN_NONE;
    for (int32_t left = 4; left > 0 && target == DIGDUN_NONE;) {
        side = ddn_random_take(&build->random, sides, &left);
        target = node_beyond(build, &dungeon->cells.items[cell], side);
    }
    if (target == DIGDUN_NONE)
        return DIGDUN_OK;
    if (dungeon->cells.count == DIGDUN_MAX_CELLS)
        return ddn_fail(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, "maze.braid_percent",
            "%d takes the maze past the limit of %d cells; lower it, maze.width or maze.depth",
            build->settings->maze.braid_percent, DIGDUN_MAX_CELLS);
    if (!ddn_reserve_cells(build, 1))
        return ddn_no_memory(build);
    ddn_cell *cells = dungeon->cells.items;
    *wanted -= 1 + (ddn_link_count(&cells[target]) == 1);
    ddn_place place = ddn_offset(ddn_place_of(&cells[cell]), side, 1, 0);
    int32_t gap = ddn_add_cell(dungeon, place.x, place.z, 0, cells[cell].height,
                               DIGDUN_CELL_CORRIDOR | DDN_LOOP);
    ddn_join(build, cell, side, gap);
    ddn_join(build, gap, side, target);
    dungeon->loops++;
    return ddn_columns_add(dungeon, gap) ? DIGDUN_OK : ddn_no_memory(build);
}

digdun_status ddn_braid_maze(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t percent = build->settings->maze.braid_percent;
    if (percent == 0)
        return DIGDUN_OK;
    int32_t *dead_ends = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!dead_ends)
        return ddn_no_memory(build);
    int32_t count = 0;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell += 2) { /* the nodes */
        dead_ends[count] = cell;
        count += ddn_link_count(&dungeon->cells.items[cell]) == 1;
    }
    const int32_t total = count;
    for (int32_t wanted = (total * percent + 99) / 100; wanted > 0 && count > 0;) {
        int32_t cell = ddn_random_take(&build->random, dead_ends, &count);
        if (ddn_link_count(&dungeon->cells.items[cell]) == 1)
            DDN_TRY(open_dead_end(build, cell, &wanted));
        DDN_TRY(ddn_tick(build, 8, total - count, total));
    }
    ddn_scratch_give_back(build->scratch, dead_ends);
    return DIGDUN_OK;
}
