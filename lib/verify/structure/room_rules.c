/* The lists of rooms and doorways say what the cells say. */
#include "rules.h"

static digdun_status verify_kinds(const ddn_inspection *inspection, int32_t first, int32_t end,
                                  bool in_room) {
    for (int32_t cell = first; cell < end; cell++)
        if ((ddn_kind(&inspection->cells[cell]) == DIGDUN_CELL_ROOM) != in_room)
            return ddn_broken(inspection, "rooms", cell, "is of kind %d, and is in %s room",
                              ddn_kind(&inspection->cells[cell]), in_room ? "a" : "no");
    return DIGDUN_OK;
}

static digdun_status verify_outline(const ddn_inspection *inspection, const digdun_room *room) {
    const ddn_cell *cells = &inspection->cells[room->first_cell];
    ddn_box box = {cells->x, cells->z, cells->x, cells->z};
    int32_t lowest_floor = cells->floor;
    for (int32_t i = 1; i < room->cell_count; i++) {
        box.west = ddn_min(box.west, cells[i].x);
        box.east = ddn_max(box.east, cells[i].x);
        box.north = ddn_min(box.north, cells[i].z);
        box.south = ddn_max(box.south, cells[i].z);
        lowest_floor = ddn_min(lowest_floor, cells[i].floor);
    }
    if (room->area.x == box.west && room->area.width == box.east - box.west + 1 &&
        room->area.z == box.north && room->area.depth == box.south - box.north + 1 &&
        room->floor == lowest_floor)
        return DIGDUN_OK;
    return ddn_broken(inspection, "rooms", room->first_cell,
                      "begins a room whose area or floor is not that of its cells");
}

/* `listed` counts the doorways matched so far. */
static digdun_status verify_doorways(const ddn_inspection *inspection, const digdun_room *room,
                                     int32_t *listed) {
    const ddn_indices *doorways = &inspection->dungeon->doorways;
    int32_t end = room->first_cell + room->cell_count;
    for (int32_t cell = room->first_cell; cell < end; cell++) {
        for (int32_t side = 0; side < 4; side++) {
            int32_t other = inspection->cells[cell].links[side];
            if (other < 0 || (other >= room->first_cell && other < end))
                continue;
            if (*listed == doorways->count || doorways->items[*listed] != 4 * cell + side)
                return ddn_broken(inspection, "doorways", cell,
                                  "leaves its room for cell %d, which doorway %d does not say",
                                  other, *listed);
            ++*listed;
        }
    }
    return DIGDUN_OK;
}

/* A game may follow parents to the root, and doors both ways. */
static digdun_status verify_region(const ddn_inspection *inspection, int32_t ordinal) {
    const digdun_region *regions = inspection->dungeon->regions.items;
    bool is_sound = regions[ordinal].parent < ordinal;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t other = regions[ordinal].doors[side];
        is_sound &= other == DIGDUN_NONE || regions[other].doors[ddn_opposite(side)] == ordinal;
    }
    return is_sound ? DIGDUN_OK
                    : ddn_broken(inspection, "lattice", DIGDUN_NONE,
                                 "region %d has a later parent, or a door with none back", ordinal);
}

/* A room's name is found by halving the list. */
static digdun_status verify_names(const ddn_inspection *inspection) {
    const ddn_room_name *names = inspection->dungeon->room_names.items;
    for (int32_t i = 0; i < inspection->dungeon->room_names.count; i++)
        if (names[i].name[0] == '\0' || (i > 0 && names[i].room <= names[i - 1].room))
            return ddn_broken(inspection, "rooms", DIGDUN_NONE,
                              "the name of room %d is empty, repeated or out of order",
                              names[i].room);
    return DIGDUN_OK;
}

digdun_status ddn_verify_room_lists(const ddn_inspection *inspection) {
    DDN_TRY(verify_names(inspection));
    for (int32_t ordinal = 0; ordinal < inspection->dungeon->regions.count; ordinal++)
        DDN_TRY(verify_region(inspection, ordinal));
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t checked = 0;
    int32_t doorways = 0;
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const digdun_room *room = &dungeon->rooms.items[i].record;
        if (room->first_cell < checked)
            return ddn_broken(inspection, "rooms", room->first_cell,
                              "begins room %d before the previous room has ended", i);
        DDN_TRY(verify_kinds(inspection, checked, room->first_cell, false));
        checked = room->first_cell + room->cell_count;
        DDN_TRY(verify_kinds(inspection, room->first_cell, checked, true));
        DDN_TRY(verify_outline(inspection, room));
        DDN_TRY(verify_doorways(inspection, room, &doorways));
    }
    DDN_TRY(verify_kinds(inspection, checked, inspection->count, false));
    if (doorways != dungeon->doorways.count)
        return ddn_broken(inspection, "doorways", DIGDUN_NONE,
                          "%d are listed, and %d links leave a room", dungeon->doorways.count,
                          doorways);
    return DIGDUN_OK;
}
