/* The starts and goals are where the units' roles put them. */
#include "prefab_rules.h"

static int32_t role_of(const ddn_inspection *inspection, int32_t placement) {
    return ddn_inspected_unit(inspection, placement)->record.role;
}

static const digdun_placement *placement_with_role(const ddn_inspection *inspection, int32_t role) {
    for (int32_t index = 0; index < inspection->dungeon->placements.count; index++)
        if (role_of(inspection, index) == role)
            return &ddn_inspected_placement(inspection, index)->record;
    return NULL;
}

static void fill_placement(int32_t *by_cell, const digdun_placement *record, int32_t value) {
    for (int32_t cell = record->first_cell; cell < record->first_cell + record->cell_count; cell++)
        by_cell[cell] = value;
}

/* Marks the cells that a start reaches without passing through the hub, and those of the hub. */
static digdun_status verify_hub(const ddn_inspection *inspection, const digdun_placement *hub,
                                int32_t *unfit) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    fill_placement(walk.distance, hub, INT32_MAX);
    for (int32_t i = 0; i < dungeon->starts.count; i++) {
        const int32_t start = dungeon->starts.items[i].cell;
        if (walk.distance[start] == INT32_MAX)
            return ddn_broken(inspection, "ends", start, "is a start in the hub");
        ddn_inspection_walk_from(&walk, start);
    }
    ddn_inspection_walk_finish(&walk);
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        if (walk.distance[dungeon->goals.items[i].cell] != DIGDUN_NONE)
            return ddn_broken(inspection, "ends", dungeon->goals.items[i].cell,
                              "is a goal that can be reached without passing the hub");
    for (int32_t cell = 0; cell < inspection->count; cell++)
        unfit[cell] |= walk.distance[cell] != DIGDUN_NONE;
    return DIGDUN_OK;
}

/* Marks the cells of side rooms. */
static digdun_status verify_side_rooms(const ddn_inspection *inspection, int32_t *unfit) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        if (role_of(inspection, index) == DIGDUN_ROLE_SIDE)
            fill_placement(unfit, &dungeon->placements.items[index].record, 1);
    for (int32_t i = 0; i < dungeon->starts.count + dungeon->goals.count; i++) {
        const int32_t cell = i < dungeon->starts.count
                                 ? dungeon->starts.items[i].cell
                                 : dungeon->goals.items[i - dungeon->starts.count].cell;
        if (unfit[cell])
            return ddn_broken(inspection, "ends", cell, "is a start or goal in a side room");
    }
    return DIGDUN_OK;
}

/* The goal was chosen before any door or pool but those of the drawings was there. */
static void shut_what_is_drawn(ddn_inspection_walk *walk, int32_t *shut_sides, int32_t *unfit) {
    const ddn_inspection *inspection = walk->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t index = 0; dungeon->grounds.count > 0 && index < dungeon->placements.count;
         index++) {
        const digdun_placement *record = &dungeon->placements.items[index].record;
        const ddn_laid_drawing drawing = ddn_drawing_as_laid(inspection, index);
        for (int32_t i = 0, cell = record->first_cell; i < record->cell_count; i++, cell++)
            if (ddn_is_drawn_hazard(ddn_laid_under(&drawing, &inspection->cells[cell])))
                walk->distance[cell] = INT32_MAX;
    }
    for (int32_t i = 0; i < dungeon->barriers.count; i++) {
        const digdun_barrier *barrier = &dungeon->barriers.items[i];
        if (ddn_kind(&inspection->cells[barrier->from]) == DIGDUN_CELL_DOOR)
            continue;
        const int32_t is_secret = barrier->kind == DIGDUN_BARRIER_SECRET;
        unfit[barrier->from] = 1;
        shut_sides[barrier->from] |= is_secret << barrier->side;
        shut_sides[barrier->to] |= is_secret << ddn_opposite(barrier->side);
    }
    walk->shut_sides = shut_sides;
}

static digdun_status find_goal_room(const ddn_inspection *inspection, int32_t *unfit,
                                    int32_t *room) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    ddn_inspection_walk walk;
    int32_t *shut_sides;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    DDN_TRY(ddn_take_by_cell(inspection, 0, &shut_sides));
    shut_what_is_drawn(&walk, shut_sides, unfit);
    ddn_inspection_walk_from(&walk, dungeon->starts.items[0].cell);
    ddn_inspection_walk_finish(&walk);
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if (unfit[cell] || walk.distance[cell] == DIGDUN_NONE)
            walk.distance[cell] = INT32_MAX;
    *room = ddn_farthest_room(inspection, walk.distance);
    return DIGDUN_OK;
}

digdun_status ddn_verify_roles(const ddn_inspection *inspection) {
    const digdun_placement *start = placement_with_role(inspection, DIGDUN_ROLE_START);
    const digdun_placement *goal = placement_with_role(inspection, DIGDUN_ROLE_GOAL);
    const digdun_placement *hub = placement_with_role(inspection, DIGDUN_ROLE_HUB);
    if (start && start->room > 0)
        return ddn_broken(inspection, "ends", DIGDUN_NONE, "the start's unit was not laid first");
    const int32_t taken = inspection->scratch->taken;
    int32_t *unfit; /* by cell: whether the goal may not be there */
    DDN_TRY(ddn_take_by_cell(inspection, 0, &unfit));
    DDN_TRY(verify_side_rooms(inspection, unfit));
    if (hub)
        DDN_TRY(verify_hub(inspection, hub, unfit));
    ddn_scratch_unwind(inspection->scratch, taken + 1);
    int32_t goal_room = goal ? goal->room : DIGDUN_NONE;
    if (!goal)
        DDN_TRY(find_goal_room(inspection, unfit, &goal_room));
    ddn_scratch_unwind(inspection->scratch, taken);
    return ddn_verify_end_rooms(inspection, 0, goal_room);
}
