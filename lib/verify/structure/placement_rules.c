/* Placements own their cells and doors in order, and partners face each other. */
#include "rules.h"

static digdun_status verify_partner(const ddn_inspection *inspection, int32_t index) {
    const digdun_door *door = &inspection->dungeon->doors.items[index];
    const digdun_door *other = &inspection->dungeon->doors.items[door->partner];
    if (other->partner != index || other->facing != ddn_opposite(door->facing) ||
        other->x != door->x + ddn_side_x(door->facing) ||
        other->z != door->z + ddn_side_z(door->facing) || other->floor != door->floor)
        return ddn_broken(
            inspection, "doors", DIGDUN_NONE,
            "door %d at x %d, z %d does not face its partner %d, or is not its partner", index,
            door->x, door->z, door->partner);
    return DIGDUN_OK;
}

static digdun_status verify_within(const ddn_inspection *inspection, int32_t index) {
    const digdun_placement *record = &inspection->dungeon->placements.items[index].record;
    for (int32_t cell = record->first_cell; cell < record->first_cell + record->cell_count; cell++)
        if (!ddn_box_holds(ddn_box_of(record->area),
                           ddn_box_at(ddn_place_of(&inspection->cells[cell]))))
            return ddn_broken(inspection, "placements", cell, "lies outside its placement %d",
                              index);
    return DIGDUN_OK;
}

digdun_status ddn_verify_placement_lists(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t cells = 0;
    int32_t doors = 0;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *record = &dungeon->placements.items[index].record;
        bool in_order = record->first_cell >= cells && record->first_door == doors;
        for (; in_order && doors < record->first_door + record->door_count; doors++)
            in_order = dungeon->doors.items[doors].placement == index;
        if (!in_order)
            return ddn_broken(inspection, "placements", record->first_cell,
                              "begins placement %d, which does not have the next cells and doors",
                              index);
        DDN_TRY(verify_within(inspection, index));
        cells = record->first_cell + record->cell_count;
    }
    if (doors != dungeon->doors.count)
        return ddn_broken(inspection, "placements", DIGDUN_NONE, "some doors belong to no unit");
    for (int32_t door = 0; door < doors; door++)
        if (dungeon->doors.items[door].partner != DIGDUN_NONE &&
            dungeon->doors.items[door].partner != door)
            DDN_TRY(verify_partner(inspection, door));
    return DIGDUN_OK;
}
