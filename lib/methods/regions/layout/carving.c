/* From the graph of regions to cells. Every room covers the middle of its square, so a straight
 * corridor can join any two neighbours. */
#include "../../../stages/end_demands.h"
#include "lattice.h"

/* Narrows one axis of a square to a room's first and last column or row, around those it must hold.
 */
static inline void draw_span(ddn_build *build, int32_t *first, int32_t *last, int32_t first_held,
                             int32_t last_held) {
    const digdun_regions_config *config = &build->settings->regions;
    const int32_t size = ddn_random_between(
        &build->random, ddn_max(config->min_size, last_held - first_held + 1), config->max_size);
    *first = ddn_random_between(&build->random, ddn_max(*first, last_held - size + 1),
                                ddn_min(first_held, *last - size + 1));
    *last = *first + size - 1;
}

static ddn_box columns_to_hold(const ddn_settings *settings, ddn_box square, int32_t ordinal) {
    const int32_t inset = (settings->regions.max_size - 1) / 2;
    const ddn_place middle = {square.west + inset, square.north + inset};
    return ordinal == 0 && settings->route.pins_start
               ? ddn_box_between(middle, ddn_pinned_column(settings))
               : ddn_box_at(middle);
}

static ddn_box room_box(const digdun_dungeon *dungeon, int32_t room) {
    return ddn_box_of(dungeon->rooms.items[room].record.area);
}

/* Columns of rock between the rooms of neighbouring regions. */
static int32_t gap_between(ddn_box a, ddn_box b) {
    return ddn_max(ddn_max(a.west - b.east, b.west - a.east),
                   ddn_max(a.north - b.south, b.north - a.south)) -
           1;
}

/* Lists the rooms without their cells, and returns how many cells there will be in all. */
static int32_t size_rooms(ddn_build *build, const ddn_region_lattice *lattice) {
    digdun_dungeon *dungeon = build->dungeon;
    int32_t cells = 0;
    for (int32_t ordinal = 0; ordinal < dungeon->regions.count; ordinal++) {
        const digdun_region *region = &dungeon->regions.items[ordinal];
        ddn_box box = ddn_square_of(lattice, ddn_region_place(region));
        const ddn_box held = columns_to_hold(build->settings, box, ordinal);
        draw_span(build, &box.west, &box.east, held.west, held.east);
        draw_span(build, &box.north, &box.south, held.north, held.south);
        digdun_rect area = ddn_rect_of(box);
        dungeon->rooms.items[dungeon->rooms.count++] = (ddn_room){
            {.area = area, .cell_count = area.width * area.depth}, build->settings->world.headroom};
        cells += area.width * area.depth;
        for (int32_t side = 0; side < 4; side++) {
            if (region->doors[side] != DIGDUN_NONE && region->doors[side] < ordinal)
                cells += gap_between(box, room_box(dungeon, region->doors[side]));
        }
    }
    return cells;
}

/* Somewhere in first to last, and away from the rooms' corners if there is the choice. */
static int32_t draw_lane(ddn_random *random, int32_t first, int32_t last) {
    int32_t margin = last - first >= 2;
    return ddn_random_between(random, first + margin, last - margin);
}

static void dig_corridor(ddn_build *build, int32_t ordinal, int32_t side) {
    digdun_dungeon *dungeon = build->dungeon;
    const digdun_region *region = &dungeon->regions.items[ordinal];
    const int32_t other = region->doors[side];
    const ddn_box from = room_box(dungeon, ordinal);
    const ddn_box to = room_box(dungeon, other);
    ddn_place place = {side == DIGDUN_WEST ? from.west : from.east,
                       side == DIGDUN_NORTH ? from.north : from.south};
    if (ddn_side_x(side) != 0)
        place.z =
            draw_lane(&build->random, ddn_max(from.north, to.north), ddn_min(from.south, to.south));
    else
        place.x =
            draw_lane(&build->random, ddn_max(from.west, to.west), ddn_min(from.east, to.east));

    const int32_t length = gap_between(from, to);
    int32_t previous = ddn_floor_cell(from, dungeon->rooms.items[ordinal].record.first_cell, place);
    for (int32_t at = 1; at <= length; at++) {
        int32_t kind = at == 1 || at == length ? DIGDUN_CELL_DOOR : DIGDUN_CELL_CORRIDOR;
        place = ddn_offset(place, side, 1, 0);
        int32_t cell = ddn_add_cell(dungeon, place.x, place.z, 0, build->settings->world.headroom,
                                    (uint8_t)(kind | (other != region->parent ? DDN_LOOP : 0)));
        ddn_join(build, previous, side, cell);
        previous = cell;
    }
    ddn_join(build, previous, side,
             ddn_floor_cell(to, dungeon->rooms.items[other].record.first_cell,
                            ddn_offset(place, side, 1, 0)));
}

digdun_status ddn_carve_regions(ddn_build *build, const ddn_region_lattice *lattice) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t count = dungeon->regions.count;
    if (!DDN_RESERVE(&dungeon->memory, dungeon->rooms, count))
        return ddn_no_memory(build);
    const int32_t cells = size_rooms(build, lattice);
    if (cells > DIGDUN_MAX_CELLS)
        return ddn_fail(
            build->error, DIGDUN_ERROR_ATTEMPTS, "regions.count",
            "%d regions came to %d cells, and the limit is %d; lower it or regions.max_size", count,
            cells, DIGDUN_MAX_CELLS);
    if (!ddn_reserve_cells(build, cells))
        return ddn_no_memory(build);
    for (int32_t ordinal = 0; ordinal < count; ordinal++) {
        digdun_room *room = &dungeon->rooms.items[ordinal].record;
        room->first_cell = ddn_add_floor(dungeon, ddn_box_of(room->area), 0,
                                         build->settings->world.headroom, DIGDUN_CELL_ROOM);
        for (int32_t side = 0; side < 4; side++) {
            int32_t other = dungeon->regions.items[ordinal].doors[side];
            if (other != DIGDUN_NONE && other < ordinal)
                dig_corridor(build, ordinal, side);
        }
        DDN_TRY(ddn_tick(build, room->cell_count, count + ordinal, 2 * count));
    }
    return DIGDUN_OK;
}
