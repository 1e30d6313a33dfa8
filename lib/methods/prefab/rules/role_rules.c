/* The starts and goals are where the units' roles put them. */
#include "prefab_rules.h"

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
    const digdun_placement *start = ddn_inspected_role(inspection, DIGDUN_ROLE_START);
    const digdun_placement *goal = ddn_inspected_role(inspection, DIGDUN_ROLE_GOAL);
    if (start && start->room > 0)
        return ddn_broken(inspection, "ends", DIGDUN_NONE, "the start's unit was not laid first");
    const int32_t taken = inspection->scratch->taken;
    int32_t *unfit; /* by cell: whether the goal may not be there */
    DDN_TRY(ddn_take_by_cell(inspection, 0, &unfit));
    DDN_TRY(ddn_verify_hub_and_sides(inspection, unfit));
    ddn_scratch_unwind(inspection->scratch, taken + 1);
    int32_t goal_room = goal ? goal->room : DIGDUN_NONE;
    if (!goal)
        DDN_TRY(find_goal_room(inspection, unfit, &goal_room));
    ddn_scratch_unwind(inspection->scratch, taken);
    return ddn_verify_end_rooms(inspection, 0, goal_room);
}
