/* What leveling.straight promises of all that was not drawn. */
#include "promises.h"

/* Level, or with both ends of one side raised alike. */
static bool is_level_or_a_flight(const ddn_cell *cell) {
    for (int32_t side = 0; side < 2; side++) {
        if (ddn_corner_rise(cell, side) == ddn_corner_rise(cell, side + 1) &&
            ddn_corner_rise(cell, side + 2) == ddn_corner_rise(cell, (side + 3) & 3))
            return true;
    }
    return false;
}

static digdun_status verify_doorways(const ddn_inspection *inspection, const digdun_room *room,
                                     int32_t index, const int32_t *is_drawn) {
    const ddn_cell *cell = &inspection->cells[index];
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = cell->links[side];
        if (next == DIGDUN_NONE || ddn_in_room(room, next) || (is_drawn[index] && is_drawn[next]))
            continue;
        if (ddn_link_rise(inspection, cell, side) != 0 || ddn_corner_rise(cell, side) != 0 ||
            ddn_corner_rise(cell, ddn_clockwise(side)) != 0)
            return ddn_broken(
                inspection, "straight", index,
                "has a doorway to cell %d that is not flat, and leveling.straight is on", next);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_slope_promises(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (!inspection->settings->leveling.straight)
        return DIGDUN_OK;
    int32_t *is_drawn;
    DDN_TRY(ddn_take_by_cell(inspection, 0, &is_drawn));
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *unit = &dungeon->placements.items[index].record;
        for (int32_t at = 0; at < unit->cell_count; at++)
            is_drawn[unit->first_cell + at] = 1;
    }
    for (int32_t cell = 0; cell < inspection->count; cell++) {
        if (!is_drawn[cell] && !is_level_or_a_flight(&inspection->cells[cell]))
            return ddn_broken(inspection, "straight", cell,
                              "is a corner of a slope, and leveling.straight is on");
    }
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[index].record;
        for (int32_t at = 0; at < room->cell_count; at++)
            DDN_TRY(verify_doorways(inspection, room, room->first_cell + at, is_drawn));
    }
    return DIGDUN_OK;
}
