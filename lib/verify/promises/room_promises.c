/* The rooms of the methods that use rooms.shapes. */
#include "promises.h"

static bool is_room_side(const digdun_room_config *rooms, int32_t length) {
    return length >= rooms->min_size && length <= rooms->max_size;
}

static bool lies_in_a_block(const ddn_inspection *inspection, const digdun_room *room,
                            int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t ahead = inspection->cells[cell].links[side];
        if (ddn_in_room(room, ahead) &&
            ddn_in_room(room, inspection->cells[cell].links[ddn_clockwise(side)]) &&
            ddn_in_room(room, inspection->cells[ahead].links[ddn_clockwise(side)]))
            return true;
    }
    return false;
}

digdun_status ddn_verify_shaped_room(const ddn_inspection *inspection, const ddn_room *room) {
    const digdun_room_config *rooms = &inspection->settings->rooms;
    const digdun_room *record = &room->record;
    const int32_t first = record->first_cell;
    if (!is_room_side(rooms, record->area.width) || !is_room_side(rooms, record->area.depth))
        return ddn_broken(inspection, "rooms", first, "begins a room of %d x %d, not %d to %d",
                          record->area.width, record->area.depth, rooms->min_size, rooms->max_size);
    const bool is_box = record->cell_count == (int64_t)record->area.width * record->area.depth;
    if (!is_box && rooms->shapes == DIGDUN_SHAPE_BOX)
        return ddn_broken(inspection, "rooms", first, "begins a room that is no rectangle");

    int64_t extra = (int64_t)room->ceiling - record->floor - inspection->settings->world.headroom;
    if (extra < 0 || extra > rooms->extra_height)
        return ddn_broken(inspection, "rooms", first,
                          "begins a room with ceiling %d, and rooms.extra_height is %d",
                          room->ceiling, rooms->extra_height);
    for (int32_t index = first; index < first + record->cell_count; index++) {
        const ddn_cell *cell = &inspection->cells[index];
        if (cell->floor != record->floor || ddn_ceiling(cell) < room->ceiling)
            return ddn_broken(inspection, "rooms", index, "lacks its room's floor or ceiling");
        if (!is_box && !lies_in_a_block(inspection, record, index))
            return ddn_broken(inspection, "rooms", index, "is a part of a room that is one wide");
    }
    return DIGDUN_OK;
}
