#include "chambers_rules.h"

digdun_status ddn_verify_chamber_count(const ddn_inspection *inspection) {
    const int32_t due = inspection->settings->chambers.rooms;
    const int32_t count = inspection->dungeon->rooms.count;
    if (count > 0 && (due == 0 || count == due))
        return DIGDUN_OK;
    return ddn_broken(inspection, "size", DIGDUN_NONE, "there are %d rooms, with chambers.rooms %d",
                      count, due);
}

/* Follows a passage from the room cell that it leaves at `side`, to the room at its other end. */
static digdun_status verify_passage(const ddn_inspection *inspection, int32_t from, int32_t side,
                                    int32_t *cells) {
    const ddn_cell *all = inspection->cells;
    int32_t cell = all[from].links[side];
    for (; ddn_kind(&all[cell]) != DIGDUN_CELL_ROOM; cell = all[cell].links[side], ++*cells) {
        if (ddn_link_count(&all[cell]) != 2 || all[cell].links[side] == DIGDUN_NONE)
            return ddn_broken(inspection, "passages", cell,
                              "is in no straight way between two rooms");
    }
    if (cell == all[from].links[side])
        return ddn_broken(inspection, "passages", from,
                          "has no wall between its room and the next");
    if (ddn_abs(all[cell].floor - all[from].floor) > inspection->settings->chambers.max_rise)
        return ddn_broken(inspection, "rise", from,
                          "is more than chambers.max_rise %d from cell %d",
                          inspection->settings->chambers.max_rise, cell);
    return DIGDUN_OK;
}

digdun_status ddn_verify_chambers(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    DDN_TRY(ddn_verify_chamber_count(inspection));
    int32_t cells = 0;
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        DDN_TRY(ddn_verify_shaped_room(inspection, &dungeon->rooms.items[index]));
        cells += dungeon->rooms.items[index].record.cell_count;
    }
    /* Each passage has one doorway that faces east or south. */
    for (int32_t index = 0; index < dungeon->doorways.count; index++) {
        const int32_t doorway = dungeon->doorways.items[index];
        if (doorway % 4 == DIGDUN_EAST || doorway % 4 == DIGDUN_SOUTH)
            DDN_TRY(verify_passage(inspection, doorway / 4, doorway % 4, &cells));
    }
    if (cells != inspection->count)
        return ddn_broken(inspection, "passages", DIGDUN_NONE,
                          "%d cells are in no room and no way between two",
                          inspection->count - cells);
    DDN_TRY(
        ddn_verify_loop_count(inspection, dungeon->doorways.count / 2 - dungeon->rooms.count + 1));
    return ddn_verify_end_rooms(
        inspection, inspection->settings->route.pins_start ? 0 : dungeon->rooms.count - 1,
        DIGDUN_NONE);
}
