/* The steps that the pipeline takes. */
#include "maze_steps.h"

#include "../../../stages/end_demands.h"
#include "../../../stages/single_route.h"
#include "../../method.h"

static digdun_status check_requirements(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    if (settings->rooms.min_count > 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "rooms.min_count",
                        "a maze has no rooms; set it to 0, or choose another dungeon.method");
    if (settings->loops.min_count > 0 && settings->maze.braid_percent == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "loops.min_count",
                        "a maze has loops only where it is braided; set it to 0, or raise "
                        "maze.braid_percent");
    return DIGDUN_OK;
}

static digdun_status check_pinned_node(const ddn_build *build) {
    const ddn_box nodes = ddn_maze_nodes(build);
    const ddn_place column = ddn_pinned_column(build->settings);
    const ddn_place node = {
        nodes.west + (ddn_clamp(column.x, nodes.west, nodes.east) - nodes.west) / 2 * 2,
        nodes.north + (ddn_clamp(column.z, nodes.north, nodes.south) - nodes.north) / 2 * 2};
    if (node.x == column.x && node.z == column.z)
        return DIGDUN_OK;
    ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE, "it is no node of the maze");
    ddn_error_append(build->error, ", such as %d,%d", node.x, node.z);
    return DIGDUN_ERROR_IMPOSSIBLE;
}

static digdun_status check(ddn_build *build) {
    const digdun_maze_config *config = &build->settings->maze;
    if (config->width < 3 && config->depth < 3)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "maze.width",
                        "%d by maze.depth %d holds one node, and a maze needs two; raise either to "
                        "at least 3, as the minimum is 1 x 3",
                        config->width, config->depth);
    digdun_rect area = ddn_rect_of(ddn_maze_nodes(build));
    int64_t nodes = (int64_t)((area.width + 1) / 2) * ((area.depth + 1) / 2);
    if (nodes < 2)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE,
                        area.width < ddn_min(config->width, 3) ? "dungeon.width" : "dungeon.depth",
                        "dungeon.width %d and dungeon.depth %d leave %d of the maze's nodes, and "
                        "it needs two; raise them to maze.width %d and maze.depth %d",
                        build->settings->bounds.width, build->settings->bounds.depth,
                        (int32_t)nodes, config->width, config->depth);
    if (2 * nodes - 1 > DIGDUN_MAX_CELLS)
        return ddn_fail(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, "maze.width",
            "%d by maze.depth %d would take %lld cells to fill, and the limit is %d; lower either",
            config->width, config->depth, (long long)(2 * nodes - 1), DIGDUN_MAX_CELLS);
    if (build->settings->route.pins_start)
        DDN_TRY(check_pinned_node(build));
    return check_requirements(build);
}

/* The one note is the cell where the first walk ended. */
static digdun_status lay_out(ddn_build *build, ddn_indices *notes) {
    int32_t first_end = 0;
    DDN_TRY(ddn_dig_maze(build, &first_end));
    return DDN_PUSH(build->memory, *notes, first_end) ? DIGDUN_OK : ddn_no_memory(build);
}

static digdun_status add_loops(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    return ddn_braid_maze(build);
}

/* With no loops, a cell was dug from its earliest neighbour. */
static int32_t parent_of(const ddn_cell *cell) {
    uint32_t earliest = (uint32_t)cell->links[0];
    for (int32_t side = 1; side < 4; side++)
        earliest = (uint32_t)cell->links[side] < earliest ? (uint32_t)cell->links[side] : earliest;
    return (int32_t)earliest;
}

/* So one pass in the order of digging measures them all, where a search would jump about. */
static digdun_status find_deepest(ddn_build *build, int32_t *deepest, int32_t *its_depth) {
    enum {
        STRETCH = 1024
    };
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t count = build->dungeon->cells.count;
    int32_t *depths = ddn_scratch_take(build->scratch, count);
    if (!depths)
        return ddn_no_memory(build);
    int32_t depth = depths[0] = 0;
    int32_t most = 0;
    for (int32_t first = 1; first < count; first += STRETCH) {
        const int32_t end = ddn_min(first + STRETCH, count);
        /* Each node is dug with the cell that leads to it. */
        for (int32_t cell = first; cell < end; cell += 2) {
            const int32_t parent = parent_of(&cells[cell]);
            depths[cell + 1] = depth = (parent == cell - 1 ? depth : depths[parent]) + 2;
            *deepest = depth > most ? cell + 1 : *deepest;
            most = ddn_max(depth, most);
        }
        DDN_TRY(ddn_tick_in_place(build, end - first));
    }
    *its_depth = most;
    ddn_scratch_give_back(build->scratch, depths);
    return DIGDUN_OK;
}

static digdun_status choose_route(ddn_build *build, ddn_indices *notes) {
    digdun_dungeon *dungeon = build->dungeon;
    const bool to_farthest = build->settings->maze.goal == DIGDUN_MAZE_GOAL_FARTHEST;
    int32_t cell = notes->items[0];
    if (dungeon->loops > 0)
        return ddn_route_between_cells(build, 0, to_farthest ? DIGDUN_NONE : cell);
    int32_t depth = cell;
    if (to_farthest)
        DDN_TRY(find_deepest(build, &cell, &depth));
    if (!DDN_RESERVE(&dungeon->memory, dungeon->route, depth + 1))
        return ddn_no_memory(build);
    dungeon->route.count = depth + 1;
    int32_t *route = dungeon->route.items;
    /* The first walk is in order, and so is each node with the cell before it. */
    for (; cell > depth; depth -= 2) {
        route[depth] = cell;
        route[depth - 1] = cell - 1;
        cell = parent_of(&dungeon->cells.items[cell - 1]);
    }
    for (; cell >= 0; cell--)
        route[cell] = cell;
    return ddn_mark_route_ends(build);
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    const digdun_maze_config *maze = &settings->maze;
    const bool wants_one_way = need == DDN_NEED_LENGTH || need == DDN_NEED_CHOKEPOINTS;
    ddn_suggest(error, need == DDN_NEED_LOOPS && maze->braid_percent < 100,
                "raise maze.braid_percent");
    ddn_suggest(error, wants_one_way && maze->braid_percent > 0, "lower maze.braid_percent");
    ddn_suggest(error, wants_one_way && maze->goal != DIGDUN_MAZE_GOAL_FARTHEST,
                "set maze.goal to farthest");
    /* A larger braided maze has more ways round each link, and a first walk is no longer. */
    if ((need == DDN_NEED_CHOKEPOINTS && maze->braid_percent > 0) ||
        (wants_one_way && maze->goal != DIGDUN_MAZE_GOAL_FARTHEST))
        return;
    if (maze->walks > 0)
        ddn_suggest(error, true, "raise maze.walks");
    else
        ddn_suggest(error, true, "raise maze.width and maze.depth%s",
                    settings->bounds.width > 0 || settings->bounds.depth > 0 ? " and the bounds"
                                                                             : "");
}

const ddn_steps ddn_maze_steps = {
    .check = check,
    .lay_out = lay_out,
    .add_loops = add_loops,
    .choose_route = choose_route,
    .advise = advise,
};
