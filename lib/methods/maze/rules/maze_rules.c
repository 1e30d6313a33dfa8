/* The rules that the maze method adds: grid, tree, walks, braid and ends. */
#include "maze_rules.h"

#include "../../../verify/place_order.h"
#include "../../../verify/promises/promises.h"

static bool in_area(const digdun_maze_config *maze, ddn_place place) {
    return ddn_in_range(place.x, -(maze->width / 2), maze->width) &&
           ddn_in_range(place.z, -(maze->depth / 2), maze->depth);
}

/* 0 for a node, 1 for the wall between two, 2 for a pillar. The cell is in the area. */
static int32_t odd_coordinates(const digdun_maze_config *maze, const ddn_cell *cell) {
    return (cell->x + maze->width / 2) % 2 + (cell->z + maze->depth / 2) % 2;
}

static bool is_node(const ddn_inspection *inspection, int32_t cell) {
    return odd_coordinates(&inspection->settings->maze, &inspection->cells[cell]) == 0;
}

static digdun_status verify_grid(const ddn_inspection *inspection, int32_t index) {
    const digdun_maze_config *maze = &inspection->settings->maze;
    const ddn_cell *cell = &inspection->cells[index];
    if (!in_area(maze, ddn_place_of(cell)))
        return ddn_broken(inspection, "grid", index, "is outside a maze of %d x %d", maze->width,
                          maze->depth);
    if (cell->floor != 0 || cell->height != inspection->settings->world.headroom ||
        ddn_kind(cell) != DIGDUN_CELL_CORRIDOR)
        return ddn_broken(inspection, "grid", index, "is not a plain corridor on floor 0");
    int32_t odd = odd_coordinates(maze, cell);
    if (odd == 2 || (odd == 1 && ddn_link_count(cell) != 2))
        return ddn_broken(inspection, "grid", index, "is neither a node nor between two");
    return DIGDUN_OK;
}

/* Without its braids the maze is connected, and has no link to spare. */
static digdun_status verify_tree(const ddn_inspection *inspection) {
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    int32_t braids = 0;
    int32_t nodes = 0;
    for (int32_t cell = 0; cell < inspection->count; cell++) {
        nodes += is_node(inspection, cell);
        if (!ddn_is_loop_cell(&inspection->cells[cell]))
            continue;
        if (is_node(inspection, cell))
            return ddn_broken(inspection, "tree", cell, "is a node, and marked as a loop");
        walk.distance[cell] = INT32_MAX;
        braids++;
    }
    ddn_inspection_walk_from(&walk, inspection->dungeon->starts.items[0].cell);
    ddn_inspection_walk_finish(&walk);
    if (walk.reached + braids != inspection->count || walk.reached != 2 * nodes - 1)
        return ddn_broken(inspection, "tree", DIGDUN_NONE,
                          "without the %d loops, there is not exactly one path between two cells",
                          braids);
    return ddn_verify_loop_count(inspection, braids);
}

/* Whether it was a dead end before braiding. */
static bool is_leaf(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    int32_t links = 0;
    for (int32_t side = 0; side < 4; side++)
        links += cell->links[side] >= 0 && !ddn_is_loop_cell(&inspection->cells[cell->links[side]]);
    return links == 1;
}

/* Whether a wall of this node could be opened, towards a node that is dug or one that is not. */
static bool could_open(const ddn_inspection *inspection, int32_t node, bool to_dug) {
    const ddn_cell *cell = &inspection->cells[node];
    for (int32_t side = 0; side < 4; side++) {
        ddn_place beyond = ddn_offset(ddn_place_of(cell), side, 2, 0);
        if (cell->links[side] < 0 && in_area(&inspection->settings->maze, beyond) &&
            (ddn_inspected_cell_at(inspection, beyond, 0) != DIGDUN_NONE) == to_dug &&
            ddn_may_hold_air(inspection, beyond) &&
            ddn_may_hold_air(inspection, ddn_offset(ddn_place_of(cell), side, 1, 0)))
            return true;
    }
    return false;
}

/* A walk ends where nothing is left to dig, so each leaves one leaf, and the start may be another.
 */
static digdun_status verify_walks(const ddn_inspection *inspection) {
    int32_t start = inspection->dungeon->starts.items[0].cell;
    int32_t limit = inspection->settings->maze.walks;
    int32_t walks = 0;
    for (int32_t cell = 0; cell < inspection->count; cell++)
        walks += cell != start && is_leaf(inspection, cell);
    if (limit != 0 && walks > limit)
        return ddn_broken(inspection, "walks", DIGDUN_NONE, "%d were made, with maze.walks %d",
                          walks, limit);
    for (int32_t cell = 0; cell < inspection->count; cell++) {
        bool had_to_go_on = walks != limit || (cell != start && is_leaf(inspection, cell));
        if (had_to_go_on && is_node(inspection, cell) && could_open(inspection, cell, false))
            return ddn_broken(inspection, "walks", cell,
                              "is beside an undug node after %d walks, with maze.walks %d", walks,
                              limit);
    }
    return DIGDUN_OK;
}

static digdun_status verify_braids(const ddn_inspection *inspection) {
    int32_t percent = inspection->settings->maze.braid_percent;
    int32_t leaves = 0;
    int32_t opened = 0;
    for (int32_t cell = 0; cell < inspection->count; cell++) {
        bool leaf = is_leaf(inspection, cell);
        leaves += leaf;
        opened += leaf && ddn_link_count(&inspection->cells[cell]) > 1;
    }
    /* One wall may open two dead ends. */
    int64_t due = ((int64_t)leaves * percent + 99) / 100;
    if (inspection->dungeon->loops > opened || inspection->dungeon->loops > due || opened > due + 1)
        return ddn_broken(inspection, "braid", DIGDUN_NONE,
                          "%d walls open %d of %d dead ends, with maze.braid_percent %d",
                          inspection->dungeon->loops, opened, leaves, percent);
    for (int32_t cell = 0; cell < inspection->count && opened < due; cell++)
        if (ddn_link_count(&inspection->cells[cell]) == 1 && could_open(inspection, cell, true))
            return ddn_broken(inspection, "braid", cell,
                              "is still a dead end, and only %d of %d were opened, not %d%%",
                              opened, leaves, percent);
    return DIGDUN_OK;
}

static digdun_status verify_ends(const ddn_inspection *inspection) {
    ddn_inspection_walk walk;
    DDN_TRY(ddn_verify_one_team(inspection, &walk));
    int32_t start = inspection->dungeon->starts.items[0].cell;
    int32_t goal = inspection->dungeon->goals.items[0].cell;
    if (!is_node(inspection, start))
        return ddn_broken(inspection, "ends", start, "is the start, and no node");
    if (inspection->settings->maze.goal == DIGDUN_MAZE_GOAL_FARTHEST) {
        for (int32_t cell = 0; cell < inspection->count; cell++)
            if (walk.distance[cell] > walk.distance[goal])
                return ddn_broken(inspection, "ends", cell, "is farther than the goal");
        return DIGDUN_OK;
    }
    /* Cells are numbered in the order they were dug. */
    for (int32_t cell = 0; cell <= goal; cell++)
        if (cell != start && is_leaf(inspection, cell) != (cell == goal))
            return ddn_broken(inspection, "ends", goal,
                              "is the goal, and not where the first walk ended");
    return DIGDUN_OK;
}

digdun_status ddn_verify_maze(const ddn_inspection *inspection) {
    for (int32_t cell = 0; cell < inspection->count; cell++)
        DDN_TRY(verify_grid(inspection, cell));
    static const ddn_rules_fn rules[] = {verify_tree, verify_walks, verify_braids, verify_ends,
                                         NULL};
    return ddn_apply_rules(inspection, rules);
}
