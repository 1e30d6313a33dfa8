#include "dungeon.h"

#include "../base/sort.h"

digdun_dungeon *ddn_dungeon_create(ddn_memory *sponsor, const ddn_settings *settings,
                                   uint64_t seed) {
    ddn_memory memory = ddn_memory_sponsored_by(sponsor);
    digdun_dungeon *dungeon = ddn_allocate(&memory, sizeof *dungeon);
    if (!dungeon)
        return NULL;
    *dungeon = (digdun_dungeon){.memory = memory, .seed = seed, .hub = DIGDUN_NONE};
    if (!ddn_settings_copy(&dungeon->settings, &dungeon->memory, settings)) {
        digdun_dungeon_destroy(dungeon);
        return NULL;
    }
    return dungeon;
}

void ddn_dungeon_clear(digdun_dungeon *dungeon) {
    dungeon->cells.count = 0;
    dungeon->rooms.count = 0;
    dungeon->starts.count = 0;
    dungeon->goals.count = 0;
    dungeon->route.count = 0;
    dungeon->tallies.count = 0;
    dungeon->regions.count = 0;
    dungeon->placements.count = 0;
    dungeon->doors.count = 0;
    dungeon->markers.count = 0;
    dungeon->landmarks.count = 0;
    dungeon->gates.count = 0;
    dungeon->loops = 0;
    dungeon->extent =
        (ddn_extent){{INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}, INT32_MAX, INT32_MIN, INT32_MIN};
}

void digdun_dungeon_destroy(digdun_dungeon *dungeon) {
    if (!dungeon)
        return;
    ddn_memory memory = dungeon->memory;
    ddn_settings_free(&dungeon->settings, &memory);
    DDN_FREE(&memory, dungeon->cells);
    DDN_FREE(&memory, dungeon->rooms);
    DDN_FREE(&memory, dungeon->doorways);
    DDN_FREE(&memory, dungeon->starts);
    DDN_FREE(&memory, dungeon->goals);
    DDN_FREE(&memory, dungeon->route);
    DDN_FREE(&memory, dungeon->regions);
    DDN_FREE(&memory, dungeon->placements);
    DDN_FREE(&memory, dungeon->doors);
    DDN_FREE(&memory, dungeon->markers);
    DDN_FREE(&memory, dungeon->landmarks);
    DDN_FREE(&memory, dungeon->landmark_chains);
    DDN_FREE(&memory, dungeon->gates);
    DDN_FREE(&memory, dungeon->columns.heads);
    DDN_FREE(&memory, dungeon->columns.next);
    DDN_FREE(&memory, dungeon->tallies);
    ddn_release(&memory, dungeon, sizeof *dungeon);
}

static bool list_doorways(digdun_dungeon *dungeon, const digdun_room *room) {
    const ddn_cell *cells = dungeon->cells.items;
    ddn_indices *doorways = &dungeon->doorways;
    const int32_t first = room->first_cell;
    const int32_t end = first + room->cell_count;
    for (int32_t cell = first; cell < end; cell++) {
        if (!(cells[cell].traits & DDN_AT_DOORWAY))
            continue;
        if (!DDN_RESERVE(&dungeon->memory, *doorways, doorways->count + 4))
            return false;
        for (int32_t side = 0; side < 4; side++) {
            int32_t to = ddn_linked_or_self(cells, cell, side);
            doorways->items[doorways->count] = 4 * cell + side;
            doorways->count += (to < first) | (to >= end);
        }
    }
    return true;
}

/* Rooms lie too far apart among the cells for the processor to foresee. */
static void prefetch_later_room(const digdun_dungeon *dungeon, int32_t room) {
    enum {
        AHEAD = 4,
        USUAL_CELLS = 20
    };
    const int32_t first =
        dungeon->rooms.items[ddn_min(room + AHEAD, dungeon->rooms.count - 1)].record.first_cell;
    for (int32_t cell = 0; cell < USUAL_CELLS; cell += 2)
        ddn_prefetch(&dungeon->cells.items[ddn_min(first + cell, dungeon->cells.count)]);
}

bool ddn_dungeon_seal(digdun_dungeon *dungeon) {
    if (!DDN_RESERVE(&dungeon->memory, dungeon->doorways, 3 * dungeon->rooms.count))
        return false;
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        prefetch_later_room(dungeon, room);
        if (!list_doorways(dungeon, &dungeon->rooms.items[room].record))
            return false;
    }
    DDN_TRIM(&dungeon->memory, dungeon->cells);
    DDN_TRIM(&dungeon->memory, dungeon->columns.next);
    ddn_memory_leave_sponsor(&dungeon->memory);
    return true;
}

void ddn_measure_heights(digdun_dungeon *dungeon) {
    const ddn_cell *cells = dungeon->cells.items;
    ddn_extent extent = {dungeon->extent.plan, cells->floor, cells->floor, cells->floor};
    for (const ddn_cell *cell = cells; cell < cells + dungeon->cells.count; cell++) {
        extent.lowest_floor = ddn_min(extent.lowest_floor, cell->floor);
        extent.highest_floor = ddn_max(extent.highest_floor, cell->floor);
        extent.highest_ceiling = ddn_max(extent.highest_ceiling, ddn_ceiling(cell));
    }
    dungeon->extent = extent;
}

int32_t ddn_add_floor(digdun_dungeon *dungeon, ddn_box box, int32_t floor, int32_t height,
                      uint8_t traits) {
    const int32_t first = dungeon->cells.count;
    const int32_t width = box.east - box.west + 1;
    ddn_cell *cells = dungeon->cells.items;
    int32_t cell = first;
    for (int32_t z = box.north; z <= box.south; z++) {
        for (int32_t x = box.west; x <= box.east; x++, cell++) {
            cells[cell] = (ddn_cell){
                .x = x,
                .z = z,
                .floor = floor,
                .links = {z > box.north ? cell - width : DIGDUN_NONE,
                          x < box.east ? cell + 1 : DIGDUN_NONE,
                          z < box.south ? cell + width : DIGDUN_NONE,
                          x > box.west ? cell - 1 : DIGDUN_NONE},
                .height = (uint8_t)height,
                .traits = traits,
            };
        }
    }
    dungeon->cells.count = cell;
    ddn_extend(&dungeon->extent, box, floor, floor + height);
    return first;
}

int32_t ddn_room_of(const digdun_dungeon *dungeon, int32_t cell) {
    return ddn_last_at_most(dungeon->rooms.items, dungeon->rooms.count, sizeof(ddn_room),
                            offsetof(ddn_room, record.first_cell), cell);
}

int32_t ddn_placement_of(const digdun_dungeon *dungeon, int32_t cell) {
    return ddn_last_at_most(dungeon->placements.items, dungeon->placements.count,
                            sizeof(ddn_placement), offsetof(ddn_placement, record.first_cell),
                            cell);
}

void ddn_flag_occupied(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag) {
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        by_cell[dungeon->starts.items[index].cell] |= flag;
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        by_cell[dungeon->goals.items[index].cell] |= flag;
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        by_cell[dungeon->gates.items[index].key] |= flag;
    for (int32_t index = 0; index < dungeon->markers.count; index++)
        by_cell[dungeon->markers.items[index].cell] |= flag;
}

bool ddn_has_letter(const digdun_dungeon *dungeon, int32_t cell) {
    int32_t last = ddn_last_at_most(dungeon->markers.items, dungeon->markers.count,
                                    sizeof(ddn_marker), offsetof(ddn_marker, cell), cell);
    return last >= 0 && dungeon->markers.items[last].cell == cell;
}

int32_t ddn_via(const digdun_dungeon *dungeon, const ddn_cell *cell, int32_t side) {
    if (cell->links[side] == DIGDUN_NONE)
        return DIGDUN_VIA_NONE;
    const digdun_leveling_config *leveling = &dungeon->settings.leveling;
    int64_t rise = (int64_t)dungeon->cells.items[cell->links[side]].floor - cell->floor;
    if (rise == 0)
        return DIGDUN_VIA_FLAT;
    return rise >= -leveling->max_slope_rise && rise <= leveling->max_slope_rise ? leveling->slope
                                                                                 : leveling->lift;
}
