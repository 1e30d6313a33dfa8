/* What the roles hub and side keep the starts and goals from. */
#include "promises.h"

static int32_t role_of(const ddn_inspection *inspection, int32_t placement) {
    return ddn_inspected_unit(inspection, placement)->record.role;
}

const digdun_placement *ddn_inspected_role(const ddn_inspection *inspection, int32_t role) {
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

digdun_status ddn_verify_hub_and_sides(const ddn_inspection *inspection, int32_t *unfit) {
    const digdun_placement *hub = ddn_inspected_role(inspection, DIGDUN_ROLE_HUB);
    DDN_TRY(verify_side_rooms(inspection, unfit));
    /* The excavators' hub is no room, and their own rules cover it. */
    return hub && hub->room != DIGDUN_NONE ? verify_hub(inspection, hub, unfit) : DIGDUN_OK;
}
