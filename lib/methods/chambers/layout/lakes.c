#include "lakes.h"
#include "../../../carving/carving.h"

enum {
    POOLS_PER_LAKE = 3,
    ROOMS_PER_LAKE = 8,
    LEAST_CELLS = 40, /* of a pool that is worth it */
    TRIES = 12,
    PASSES = 3
};

static int32_t cell_at(const digdun_dungeon *dungeon, ddn_place place) {
    ddn_column_scan scan = ddn_scan_column(dungeon, place.x, place.z, INT32_MIN, INT32_MAX);
    return ddn_scan_next(&scan);
}

/* The square of its distance from the middle of the ellipse in the box, in percent of the rim's. */
static int32_t remoteness(ddn_box bed, ddn_place place) {
    const digdun_rect size = ddn_rect_of(bed);
    const int32_t x = 2 * place.x - bed.west - bed.east;
    const int32_t z = 2 * place.z - bed.north - bed.south;
    return 100 * x * x / (size.width * size.width) + 100 * z * z / (size.depth * size.depth);
}

/* Near the rim, a column needs two neighbours, or it would be a notch. Floor that it would meet at
 * a mere corner keeps it rock. */
static digdun_status open_column(ddn_build *build, ddn_place place, int32_t least_links,
                                 int32_t floor) {
    digdun_dungeon *dungeon = build->dungeon;
    int32_t beside[4];
    int32_t links = 0;
    for (int32_t side = 0; side < 4; side++) {
        beside[side] = cell_at(dungeon, ddn_offset(place, side, 1, 0));
        links += beside[side] != DIGDUN_NONE;
    }
    for (int32_t side = 0; side < 4; side++) {
        if (beside[side] == DIGDUN_NONE && beside[ddn_clockwise(side)] == DIGDUN_NONE &&
            cell_at(dungeon, ddn_offset(place, side, 1, 1)) != DIGDUN_NONE)
            return DIGDUN_OK;
    }
    if (links < least_links || dungeon->cells.count == DIGDUN_MAX_CELLS)
        return DIGDUN_OK;
    if (!ddn_reserve_cells(build, 1))
        return ddn_no_memory(build);
    const int32_t cell = ddn_add_cell(dungeon, place.x, place.z, floor,
                                      build->settings->world.headroom, DIGDUN_CELL_CORRIDOR);
    for (int32_t side = 0; side < 4; side++) {
        if (beside[side] == DIGDUN_NONE)
            continue;
        ddn_cell *next = &dungeon->cells.items[beside[side]];
        /* Without its wall it is no door. */
        if (ddn_kind(next) == DIGDUN_CELL_DOOR)
            next->traits = (uint8_t)((next->traits & ~DDN_KIND_MASK) | DIGDUN_CELL_CORRIDOR);
        ddn_join(build, cell, side, beside[side]);
    }
    return ddn_columns_add(dungeon, cell) ? DIGDUN_OK : ddn_no_memory(build);
}

static digdun_status open_bed(ddn_build *build, ddn_box bed, int32_t floor) {
    const digdun_rect size = ddn_rect_of(bed);
    for (int32_t at = 0; at < PASSES * size.width * size.depth; at++) {
        const ddn_place place = {size.x + at % size.width, size.z + at / size.width % size.depth};
        const int32_t remote = remoteness(bed, place);
        if (remote <= 100 && cell_at(build->dungeon, place) == DIGDUN_NONE)
            DDN_TRY(open_column(build, place, remote <= 40 ? 1 : 2, floor));
    }
    return ddn_tick_in_place(build, PASSES * size.width * size.depth);
}

/* It must be clear of drawn rooms and other lakes, level, and have another room in it. */
static bool suits_lake(const ddn_build *build, ddn_box bed, int32_t first_cell) {
    const digdun_dungeon *dungeon = build->dungeon;
    const ddn_box shore = ddn_box_grown(bed, 1);
    bool spans_rooms = false;
    for (int32_t index = 0; index < dungeon->placements.count + build->lake_count; index++) {
        if (ddn_boxes_overlap(
                shore,
                index < build->lake_count
                    ? ddn_box_grown(build->lakes[index], 4)
                    : ddn_box_of(dungeon->placements.items[index - build->lake_count].record.area)))
            return false;
    }
    const ddn_cell *first = &dungeon->cells.items[first_cell];
    for (int32_t z = shore.north; z <= shore.south; z++) {
        for (int32_t x = shore.west; x <= shore.east; x++) {
            const int32_t cell = cell_at(dungeon, (ddn_place){x, z});
            const ddn_cell *own = &dungeon->cells.items[ddn_max(cell, 0)];
            /* Zones are the sides of a drawn hub, which no lake may join. */
            if (cell != DIGDUN_NONE &&
                (own->floor != first->floor || ddn_zone(own) != ddn_zone(first)))
                return false;
            spans_rooms |= cell != DIGDUN_NONE && !spans_rooms &&
                           remoteness(bed, (ddn_place){x, z}) <= 20 &&
                           ddn_kind(own) == DIGDUN_CELL_ROOM &&
                           ddn_room_of(dungeon, cell) != ddn_room_of(dungeon, first_cell);
        }
    }
    return spans_rooms && ddn_bounds_allow(&build->bounds, bed);
}

static int32_t lakes_wanted(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    const bool is_flat = settings->chambers.max_rise == 0 || settings->bounds.height == 1;
    if (!is_flat || settings->pools.max_size < LEAST_CELLS || build->tries_harder)
        return 0;
    return ddn_min(ddn_min((settings->pools.count + POOLS_PER_LAKE - 1) / POOLS_PER_LAKE,
                           build->dungeon->rooms.count / ROOMS_PER_LAKE),
                   DDN_MOST_LAKES);
}

digdun_status ddn_open_lake_beds(ddn_build *build, const ddn_indices *walls) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t wanted = walls->count > 0 ? lakes_wanted(build) : 0;
    const int32_t before = dungeon->cells.count;
    /* Half the width of a round pool of the largest size, and no more than a room's. */
    const int32_t most = ddn_min(ddn_root(build->settings->pools.max_size / 3),
                                 ddn_max(build->settings->rooms.max_size / 2, 3));
    for (int32_t left = TRIES * wanted; left > 0 && build->lake_count < wanted; left--) {
        const int32_t wall = walls->items[ddn_random_below(&build->random, walls->count)];
        const ddn_cell from = dungeon->cells.items[wall / 4];
        const ddn_place middle = ddn_offset(ddn_place_of(&from), wall % 4, 1, 0);
        const int32_t half_width = ddn_random_between(&build->random, 3, most);
        const int32_t half_depth =
            ddn_random_between(&build->random, 3, ddn_max(most + 3 - half_width, 3));
        const ddn_box bed = {middle.x - half_width, middle.z - half_depth, middle.x + half_width,
                             middle.z + half_depth};
        if (!suits_lake(build, bed, wall / 4))
            continue;
        DDN_TRY(open_bed(build, bed, from.floor));
        build->lakes[build->lake_count++] = bed;
    }
    return dungeon->cells.count == before ||
                   ddn_record_carving(dungeon, dungeon->cells.count - before, 0)
               ? DIGDUN_OK
               : ddn_no_memory(build);
}
