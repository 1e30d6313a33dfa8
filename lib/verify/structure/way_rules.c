/* Where one can walk: connected and route. */
#include "rules.h"

static digdun_status verify_connected(ddn_inspection_walk *walk) {
    const ddn_inspection *inspection = walk->inspection;
    ddn_inspection_walk_from(walk, 0);
    ddn_inspection_walk_finish(walk);
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if (walk->distance[cell] == DIGDUN_NONE)
            return ddn_broken(inspection, "connected", cell, "cannot be reached from cell 0");
    return DIGDUN_OK;
}

/* `previous_team` is that of the entry before, in the same list. */
static digdun_status take_cell(ddn_inspection_walk *taken, int32_t cell, int32_t team,
                               int32_t previous_team) {
    const ddn_inspection *inspection = taken->inspection;
    if (taken->distance[cell] == 0)
        return ddn_broken(inspection, "route", cell, "holds more than one start or goal");
    if (team < previous_team)
        return ddn_broken(inspection, "route", cell, "is listed for team %d, after team %d", team,
                          previous_team);
    ddn_inspection_walk_from(taken, cell);
    return DIGDUN_OK;
}

static digdun_status verify_lists(ddn_inspection_walk *taken) {
    const ddn_inspection *inspection = taken->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_start *starts = dungeon->starts.items;
    const digdun_goal *goals = dungeon->goals.items;
    if (dungeon->starts.count == 0 || dungeon->goals.count == 0)
        return ddn_broken(inspection, "route", DIGDUN_NONE, "there are %d starts and %d goals",
                          dungeon->starts.count, dungeon->goals.count);

    ddn_inspection_walk_forget(taken);
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        DDN_TRY(take_cell(taken, starts[i].cell, starts[i].team, i ? starts[i - 1].team : 0));
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        DDN_TRY(take_cell(taken, goals[i].cell, goals[i].team, i ? goals[i - 1].team : 0));
    return DIGDUN_OK;
}

static void walk_from_goals(ddn_inspection_walk *walk, int32_t team) {
    const digdun_dungeon *dungeon = walk->inspection->dungeon;
    ddn_inspection_walk_forget(walk);
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        if (dungeon->goals.items[i].team == team)
            ddn_inspection_walk_from(walk, dungeon->goals.items[i].cell);
    ddn_inspection_walk_finish(walk);
}

static bool leads_nearer(const ddn_inspection *inspection, const int32_t *distance, int32_t cell,
                         int32_t side) {
    const int32_t next = inspection->cells[cell].links[side];
    return next >= 0 && distance[cell] > 0 && distance[next] == distance[cell] - 1 &&
           ddn_is_plainly_passable(inspection, cell, side);
}

static bool are_linked(const ddn_cell *cell, int32_t other) {
    const int32_t *links = cell->links;
    return links[0] == other || links[1] == other || links[2] == other || links[3] == other;
}

/* `distance` is from the goals of the first start's team. */
static digdun_status verify_stored_route(const ddn_inspection *inspection,
                                         const int32_t *distance) {
    const ddn_indices *route = &inspection->dungeon->route;
    int32_t at = inspection->dungeon->starts.items[0].cell;
    if (route->count == 0 || route->items[0] != at)
        return ddn_broken(inspection, "route", at, "is the first start, and not on the route");
    for (int32_t step = 1; step < route->count; step++) {
        int32_t next = route->items[step];
        if (!are_linked(&inspection->cells[at], next) ||
            !leads_nearer(inspection, distance, at, ddn_side_to(&inspection->cells[at], next)))
            return ddn_broken(inspection, "route", at,
                              "is followed by cell %d, which is no step nearer the goal", next);
        at = next;
    }
    if (distance[at] != 0)
        return ddn_broken(inspection, "route", at, "ends the route, and is not its goal");
    return DIGDUN_OK;
}

digdun_status ddn_verify_ways(const ddn_inspection *inspection) {
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    DDN_TRY(verify_connected(&walk));
    DDN_TRY(verify_lists(&walk));
    walk.is_first_time = true;

    const digdun_start *starts = inspection->dungeon->starts.items;
    for (int32_t i = 0; i < inspection->dungeon->starts.count; i++) {
        digdun_start start = starts[i];
        if (i == 0 || start.team != starts[i - 1].team)
            walk_from_goals(&walk, start.team);
        if (!leads_nearer(inspection, walk.distance, start.cell, start.facing))
            return ddn_broken(inspection, "route", start.cell,
                              "is a start that faces no shortest way to a goal of team %d",
                              start.team);
        if (i == 0)
            DDN_TRY(verify_stored_route(inspection, walk.distance));
    }
    return DIGDUN_OK;
}
