/* The ends and loops of the methods that have no zones. */
#include "promises.h"

digdun_status ddn_verify_loop_count(const ddn_inspection *inspection, int32_t found) {
    if (found == inspection->dungeon->loops)
        return DIGDUN_OK;
    return ddn_broken(inspection, "loops", DIGDUN_NONE, "%d are reported, and there are %d",
                      inspection->dungeon->loops, found);
}

/* The lists are in order of team. */
static digdun_status verify_teams(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (dungeon->starts.items[dungeon->starts.count - 1].team != 0 ||
        dungeon->goals.items[dungeon->goals.count - 1].team != 0)
        return ddn_broken(inspection, "ends", DIGDUN_NONE, "a start or goal is not of team 0");
    return DIGDUN_OK;
}

digdun_status ddn_verify_one_team(const ddn_inspection *inspection, ddn_inspection_walk *walk) {
    DDN_TRY(ddn_inspection_walk_open(walk, inspection));
    ddn_inspection_walk_from(walk, inspection->dungeon->starts.items[0].cell);
    ddn_inspection_walk_finish(walk);
    return verify_teams(inspection);
}

int32_t ddn_farthest_room(const ddn_inspection *inspection, const int32_t *from_start) {
    const int32_t goal = inspection->dungeon->goals.items[0].cell;
    int32_t farthest = 0;
    int32_t greatest = 0;
    for (int32_t i = 0; i < inspection->dungeon->rooms.count; i++) {
        const digdun_room *room = &inspection->dungeon->rooms.items[i].record;
        int32_t nearest = INT32_MAX;
        for (int32_t cell = room->first_cell; ddn_in_room(room, cell); cell++)
            nearest = ddn_min(nearest, from_start[cell]);
        if (nearest != INT32_MAX &&
            (nearest > greatest || (nearest == greatest && ddn_in_room(room, goal)))) {
            farthest = i;
            greatest = nearest;
        }
    }
    return farthest;
}

/* `walk` has reached the cells that an end could have had. */
static digdun_status verify_end(const ddn_inspection_walk *walk, const char *name, int32_t end,
                                int32_t other_end, int32_t due) {
    const ddn_inspection *inspection = walk->inspection;
    const digdun_room *room = &inspection->dungeon->rooms.items[due].record;
    if (!ddn_in_room(room, end))
        return ddn_broken(inspection, "ends", end, "is the %s, which belongs in room %d", name,
                          due);
    const bool is_pinned =
        inspection->settings->route.pins_start && end == inspection->dungeon->starts.items[0].cell;
    if (is_pinned || ddn_is_flat_without_lift(inspection, &inspection->cells[end]))
        return DIGDUN_OK;
    for (int32_t cell = room->first_cell; ddn_in_room(room, cell); cell++)
        if (cell != other_end && walk->distance[cell] != DIGDUN_NONE &&
            ddn_is_flat_without_lift(inspection, &inspection->cells[cell]))
            return ddn_broken(inspection, "route", end,
                              "is the %s and has a slope or lift, though cell %d has neither", name,
                              cell);
    return DIGDUN_OK;
}

static void keep_dry_cells_in_plain_reach(ddn_inspection_walk *walk) {
    const digdun_dungeon *dungeon = walk->inspection->dungeon;
    ddn_inspection_walk_forget(walk);
    walk->is_first_time = true;
    ddn_inspection_walk_from(walk, dungeon->starts.items[0].cell);
    ddn_inspection_walk_finish(walk);
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++)
        if (ddn_ground(dungeon, cell) != DIGDUN_GROUND_DRY)
            walk->distance[cell] = DIGDUN_NONE;
    for (int32_t i = 0; i < dungeon->barriers.count; i++)
        walk->distance[dungeon->barriers.items[i].from] = DIGDUN_NONE;
}

digdun_status ddn_verify_end_rooms(const ddn_inspection *inspection, int32_t start_room,
                                   int32_t goal_room) {
    ddn_inspection_walk walk = {0};
    DDN_TRY(ddn_verify_one_team(inspection, &walk));
    int32_t start = inspection->dungeon->starts.items[0].cell;
    int32_t goal = inspection->dungeon->goals.items[0].cell;
    if (goal_room == DIGDUN_NONE)
        goal_room = ddn_farthest_room(inspection, walk.distance);
    if (inspection->dungeon->barriers.count + inspection->dungeon->grounds.count > 0)
        keep_dry_cells_in_plain_reach(&walk);
    DDN_TRY(verify_end(&walk, "start", start, goal, start_room));
    return verify_end(&walk, "goal", goal, start, goal_room);
}
