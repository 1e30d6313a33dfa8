#include "builder.h"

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

void ddn_restore_cell(digdun_dungeon *dungeon, ddn_cell cell) {
    const int32_t index = ddn_add_cell(dungeon, cell.x, cell.z, cell.floor, cell.height, 0);
    ddn_cell *cells = dungeon->cells.items;
    cells[index] = cell;
    cells[index].traits |= DDN_AT_DOORWAY;
    for (int32_t side = 0; side < 4; side++) {
        if (cell.links[side] != DIGDUN_NONE)
            cells[cell.links[side]].links[ddn_opposite(side)] = index;
    }
}

bool ddn_record_room(ddn_build *build, ddn_box box, int32_t floor, int32_t ceiling,
                     int32_t first_cell) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_room room = {{ddn_rect_of(box), floor, first_cell, dungeon->cells.count - first_cell},
                     ceiling};
    return DDN_PUSH(&dungeon->memory, dungeon->rooms, room);
}

bool ddn_open_grounds(digdun_dungeon *dungeon) {
    if (!DDN_RESERVE(&dungeon->memory, dungeon->grounds, dungeon->cells.count))
        return false;
    while (dungeon->grounds.count < dungeon->cells.count)
        dungeon->grounds.items[dungeon->grounds.count++] = DIGDUN_GROUND_DRY;
    return true;
}

void ddn_list_shaft(ddn_build *build, int32_t cell) {
    uint8_t *traits = &build->dungeon->cells.items[cell].traits;
    if (!(*traits & DDN_LISTED_AS_SHAFT) && !DDN_PUSH(build->memory, *build->shafts, cell))
        build->lost_a_shaft = true;
    *traits |= DDN_LISTED_AS_SHAFT;
}

void ddn_list_all_shafts(ddn_build *build) {
    ddn_cell *cells = build->dungeon->cells.items;
    const ddn_extent *extent = &build->dungeon->extent;
    build->shafts->count = 0;
    for (int32_t cell = 0;
         extent->lowest_floor < extent->highest_floor && cell < build->dungeon->cells.count;
         cell++) {
        bool is_lower = false;
        for (int32_t side = 0; side < 4; side++)
            is_lower |= cells[ddn_linked_or_self(cells, cell, side)].floor > cells[cell].floor;
        cells[cell].traits &= (uint8_t)~DDN_LISTED_AS_SHAFT;
        if (is_lower)
            ddn_list_shaft(build, cell);
    }
}

void ddn_raise_shaft(ddn_build *build, int32_t from, int32_t to) {
    ddn_cell *cells = build->dungeon->cells.items;
    int32_t rise = cells[to].floor - cells[from].floor;
    ddn_cell *lower = &cells[rise > 0 ? from : to];
    ddn_list_shaft(build, rise > 0 ? from : to);
    lower->height =
        (uint8_t)ddn_max(lower->height, ddn_abs(rise) + build->settings->world.headroom);
    ddn_space_claim_cell(build->space, lower);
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

bool ddn_seal(digdun_dungeon *dungeon) {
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
