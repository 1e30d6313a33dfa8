/* Units among dug rooms stand as drawn, as often as asked, and in their roles. */
#include "../laid_drawing.h"
#include "promises.h"

static bool is_floor(const ddn_laid_drawing *drawing, ddn_place place) {
    return ddn_is_drawn_cell(ddn_laid_at(drawing, place)) &&
           !ddn_laid_door_is_outer(drawing, place);
}

static bool is_opened_by(const digdun_door *door, int32_t index, ddn_place place, int32_t side) {
    const int32_t across = side & 1 ? place.x - door->x : place.z - door->z;
    const int32_t along = side & 1 ? place.z - door->z : place.x - door->x;
    return door->partner == index && door->facing == side && across == 0 &&
           ddn_in_range(along, 0, door->width);
}

/* Counts the cell's ways out, each of which must be an open door's. */
static digdun_status verify_ways_out(const ddn_inspection *inspection, int32_t placement,
                                     int32_t cell, int32_t *ways) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, placement)->record;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(inspection->cells, cell, side);
        bool is_allowed = ddn_in_range(next, record->first_cell, record->cell_count);
        *ways += !is_allowed;
        for (int32_t door = record->first_door;
             !is_allowed && door < record->first_door + record->door_count; door++)
            is_allowed = is_opened_by(&inspection->dungeon->doors.items[door], door,
                                      ddn_place_of(&inspection->cells[next]), side);
        if (!is_allowed)
            return ddn_broken_placement(inspection, "doors", placement,
                                        "is left by no door of its own");
    }
    return DIGDUN_OK;
}

/* `tags` has, by cell, that of its letter. */
static digdun_status verify_floor(const ddn_inspection *inspection, int32_t placement,
                                  const int32_t *tags) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, placement)->record;
    const ddn_laid_drawing drawing = ddn_drawing_as_laid(inspection, placement);
    int32_t missing = -record->cell_count;
    int32_t ways = 0;
    for (int32_t at = 0; at < drawing.rows * drawing.columns; at++)
        missing += is_floor(&drawing,
                            ddn_laid_place(&drawing, at % drawing.columns, at / drawing.columns));
    for (int32_t index = record->first_cell; index < record->first_cell + record->cell_count;
         index++) {
        const ddn_cell *cell = &inspection->cells[index];
        const char character = ddn_laid_at(&drawing, ddn_place_of(cell));
        if (missing != 0 || !is_floor(&drawing, ddn_place_of(cell)) ||
            ddn_ceiling(cell) != record->ceiling ||
            (!ddn_is_fitting(character) &&
             cell->floor != record->floor + ddn_laid_level(character)) ||
            tags[index] !=
                (ddn_is_letter(character) ? DDN_FIRST_LETTER_TAG + character - 'A' : DDN_NO_TAG))
            return ddn_broken_placement(inspection, "drawing", placement,
                                        "does not have the floor that is drawn");
        DDN_TRY(verify_ways_out(inspection, placement, index, &ways));
    }
    for (int32_t door = record->first_door; door < record->first_door + record->door_count; door++)
        ways -= inspection->dungeon->doors.items[door].partner == door
                    ? inspection->dungeon->doors.items[door].width
                    : 0;
    return ways == 0 ? DIGDUN_OK
                     : ddn_broken_placement(inspection, "doors", placement,
                                            "has an open door that is rock");
}

static digdun_status verify_uses(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const ddn_units *units = &inspection->settings->units;
    int32_t *uses = ddn_scratch_take_filled(inspection->scratch, ddn_units_in_use(units).count, 0);
    if (!uses)
        return ddn_inspection_no_memory(inspection);
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        uses[dungeon->placements.items[index].unit]++;
    for (int32_t index = 0; index < units->count; index++) {
        const digdun_unit *unit = &units->items[index].record;
        const bool is_single = ddn_is_single_role(unit->role);
        const int32_t most = is_single ? 1 : unit->max_uses > 0 ? unit->max_uses : INT32_MAX;
        if (unit->group == DIGDUN_GROUP_ROOM
                ? uses[index] < (is_single ? 1 : unit->min_uses) || uses[index] > most
                : uses[index] > 0)
            return ddn_broken(inspection, "uses", DIGDUN_NONE, "unit %s is used %d times",
                              unit->name, uses[index]);
    }
    return DIGDUN_OK;
}

static digdun_status verify_end(const ddn_inspection *inspection, int32_t role, int32_t cell) {
    const digdun_placement *room = ddn_inspected_role(inspection, role);
    return !room || ddn_in_range(cell, room->first_cell, room->cell_count)
               ? DIGDUN_OK
               : ddn_broken(inspection, "ends", cell, "is a start or goal outside unit %s",
                            room->name);
}

digdun_status ddn_verify_drawn_rooms(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const int32_t taken = inspection->scratch->taken;
    int32_t *by_cell;
    DDN_TRY(ddn_take_by_cell(inspection, DDN_NO_TAG, &by_cell));
    for (int32_t index = 0; index < dungeon->markers.count; index++)
        if (ddn_is_letter_marker(&dungeon->markers.items[index]))
            by_cell[dungeon->markers.items[index].cell] = dungeon->markers.items[index].tag;
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        DDN_TRY(verify_floor(inspection, index, by_cell));
    DDN_TRY(ddn_verify_fittings(inspection));
    if (inspection->settings->rooms.drawn_percent > 0)
        DDN_TRY(verify_uses(inspection));
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        DDN_TRY(verify_end(inspection, DIGDUN_ROLE_START, dungeon->starts.items[index].cell));
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        DDN_TRY(verify_end(inspection, DIGDUN_ROLE_GOAL, dungeon->goals.items[index].cell));
    DDN_TRY(ddn_take_by_cell(inspection, false, &by_cell));
    DDN_TRY(ddn_verify_hub_and_sides(inspection, by_cell));
    ddn_scratch_unwind(inspection->scratch, taken);
    return DIGDUN_OK;
}
