#include "pools.h"

#include "../../build/builder.h"
#include "../../build/sweep.h"
#include "../as_drawn.h"
#include "../needed_ways.h"
#include "basin.h"

enum {
    SHARE_OF_A_ROOM = 60, /* percent, at most, so that a pool keeps its own outline */
    TRIES_PER_KIND = 40,
    TRIES_PER_LAKE = 9
};

digdun_status ddn_check_pools(const ddn_build *build) {
    const digdun_pool_config *config = &build->settings->pools;
    return config->count == 0 ? DIGDUN_OK
                              : ddn_require_order("pools.min_size", config->min_size,
                                                  "pools.max_size", config->max_size, build->error);
}

/* A pool would spill down a slope, a lift or a chasm. */
static bool holds_liquid(const ddn_build *build, int32_t cell) {
    const digdun_dungeon *dungeon = build->dungeon;
    const ddn_cell *own = &dungeon->cells.items[cell];
    for (int32_t side = 0; side < 4; side++) {
        if (dungeon->cells.items[ddn_linked_or_self(dungeon->cells.items, cell, side)].floor !=
            own->floor)
            return false;
    }
    return own->corners == 0 && ddn_kind(own) != DIGDUN_CELL_DOOR &&
           !ddn_stays_as_drawn(dungeon, ddn_placement_of(dungeon, cell)) &&
           !ddn_meets_landmark(dungeon, ddn_box_at(ddn_place_of(own)), own->floor - 1, own->floor);
}

/* Pools that touched would be one. */
static void keep_dry_around(const ddn_basin *basin, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(basin->cells, cell, side);
        basin->facts[next] |= DDN_STAYS_DRY;
        basin->facts[ddn_linked_or_self(basin->cells, next, ddn_clockwise(side))] |= DDN_STAYS_DRY;
    }
}

/* A drawing or a map may have brought its own pools, barriers and props. */
static void note_what_was_drawn(const ddn_basin *basin) {
    const digdun_dungeon *dungeon = basin->build->dungeon;
    ddn_flag_doors_and_pools(dungeon, basin->facts, DDN_STAYS_DRY);
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (basin->grounds[cell] != DIGDUN_GROUND_DRY)
            keep_dry_around(basin, cell);
    }
    for (int32_t index = 0; index < dungeon->markers.count; index++) {
        if (ddn_is_prop(&dungeon->markers.items[index]))
            keep_dry_around(basin, dungeon->markers.items[index].cell);
    }
}

static digdun_status note_facts(const ddn_basin *basin, int32_t quest) {
    ddn_build *build = basin->build;
    const digdun_dungeon *dungeon = build->dungeon;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        basin->facts[cell] = holds_liquid(build, cell) ? 0 : DDN_STAYS_DRY;
        for (int32_t lake = 0; lake < build->lake_count; lake++)
            basin->facts[cell] |= ddn_box_holds(ddn_box_grown(build->lakes[lake], 1),
                                                ddn_box_at(ddn_place_of(&basin->cells[cell])))
                                      ? DDN_IN_A_LAKE
                                      : 0;
        /* Whoever comes in at a doorway has a place to stand. */ for (int32_t side = 0;
                                                                       side < 4 &&
                                                                       !(basin->facts[cell] &
                                                                         DDN_IN_A_LAKE);
                                                                       side++) {
            if (ddn_kind(&basin->cells[ddn_linked_or_self(basin->cells, cell, side)]) !=
                ddn_kind(&basin->cells[cell]))
                basin->facts[cell] |= DDN_STAYS_SAFE;
        }
    }
    note_what_was_drawn(basin);
    ddn_flag_occupied(dungeon, basin->facts, DDN_STAYS_DRY);
    if (quest != DIGDUN_NONE)
        basin->facts[quest] |= DDN_STAYS_DRY;
    ddn_flag_bars(dungeon, basin->facts, DDN_STAYS_DRY);
    DDN_TRY(ddn_tick_in_place(build, dungeon->cells.count));
    return ddn_flag_needed_ways(build, basin->facts, DDN_STAYS_SAFE);
}

static int32_t draw_size(const ddn_basin *basin, int32_t seed) {
    const digdun_dungeon *dungeon = basin->build->dungeon;
    const digdun_pool_config *config = &basin->build->settings->pools;
    int32_t most = config->max_size;
    if (ddn_kind(&basin->cells[seed]) == DIGDUN_CELL_ROOM)
        most = ddn_min(most, dungeon->rooms.items[ddn_room_of(dungeon, seed)].record.cell_count *
                                 SHARE_OF_A_ROOM / 100);
    if (most < config->min_size)
        return 0;
    /* The larger of two, since few places have space for a large pool. */
    const int32_t first = ddn_random_between(&basin->build->random, config->min_size, most);
    return ddn_max(first, ddn_random_between(&basin->build->random, config->min_size, most));
}

static bool is_rectangle(const ddn_basin *basin) {
    const ddn_indices *members = basin->members;
    ddn_box box = ddn_box_at(ddn_place_of(&basin->cells[members->items[0]]));
    for (int32_t at = 1; at < members->count; at++)
        box = ddn_box_around(box, ddn_box_at(ddn_place_of(&basin->cells[members->items[at]])));
    return (box.east - box.west + 1) * (box.south - box.north + 1) == members->count;
}

/* False, with nothing changed, if no pool of that liquid fits there. */
static bool try_pool(const ddn_basin *basin, int32_t seed, int32_t size, int32_t liquid) {
    const ddn_indices *members = basin->members;
    ddn_fill_basin(basin, seed, size,
                   liquid == DIGDUN_LIQUID_LAVA ? DIGDUN_GROUND_LAVA : DIGDUN_GROUND_WATER);
    const bool fits = members->count >= basin->build->settings->pools.min_size &&
                      !is_rectangle(basin) &&
                      (liquid != DIGDUN_LIQUID_DEEP || ddn_deepen_basin(basin));
    for (int32_t at = 0; at < members->count; at++) {
        if (fits)
            keep_dry_around(basin, members->items[at]);
        else
            basin->grounds[members->items[at]] = DIGDUN_GROUND_DRY;
    }
    return fits;
}

static int32_t draw_liquid(ddn_build *build) {
    int32_t liquid;
    do
        liquid = 1 << ddn_random_below(&build->random, 3);
    while (!(build->settings->pools.kinds & liquid));
    return liquid;
}

/* A liquid is kept until it has found a place or has failed often, or the easiest would win. */
static digdun_status flood_where(const ddn_basin *basin, bool in_the_open, int32_t *made) {
    ddn_build *build = basin->build;
    const digdun_pool_config *config = &build->settings->pools;
    int32_t liquid = 0;
    int32_t tries = 0;
    ddn_sweep sweep;
    ddn_sweep_begin(&sweep, build, build->dungeon->cells.count, *made, config->count);
    for (int32_t cell; (cell = ddn_sweep_next(&sweep, *made)) != DIGDUN_NONE;) {
        const bool is_open = ddn_link_count(&basin->cells[cell]) == 4 &&
                             ddn_kind(&basin->cells[cell]) != DIGDUN_CELL_CORRIDOR;
        if ((basin->facts[cell] & DDN_STAYS_DRY) || is_open != in_the_open)
            continue;
        if (tries++ % TRIES_PER_KIND == 0)
            liquid = draw_liquid(build);
        if (try_pool(basin, cell, draw_size(basin, cell), liquid)) {
            if (config->bridges && liquid != DIGDUN_LIQUID_WATER)
                DDN_TRY(ddn_bridge_basin(basin));
            tries = 0;
            ++*made;
        }
        DDN_TRY(ddn_tick(build, 4, *made, config->count));
    }
    return DIGDUN_OK;
}

static digdun_status flood_lake(const ddn_basin *basin, ddn_box bed, int32_t *made) {
    ddn_build *build = basin->build;
    const digdun_pool_config *config = &build->settings->pools;
    const digdun_rect area = ddn_rect_of(bed);
    for (int32_t tries = 0; tries < TRIES_PER_LAKE; tries++) {
        ddn_column_scan scan = ddn_scan_column(
            build->dungeon, area.x + area.width / 2 + (tries + 1) % 3 - 1,
            area.z + area.depth / 2 + (tries / 3 + 1) % 3 - 1, INT32_MIN, INT32_MAX);
        const int32_t seed = ddn_scan_next(&scan);
        const int32_t liquid = draw_liquid(build);
        if (seed == DIGDUN_NONE || (basin->facts[seed] & DDN_STAYS_DRY) ||
            !try_pool(
                basin, seed,
                ddn_clamp(area.width * area.depth * 7 / 8, config->min_size, config->max_size),
                liquid))
            continue;
        ++*made;
        return config->bridges && liquid != DIGDUN_LIQUID_WATER ? ddn_bridge_basin(basin)
                                                                : DIGDUN_OK;
    }
    return DIGDUN_OK;
}

digdun_status ddn_add_pools(ddn_build *build, int32_t quest) {
    digdun_dungeon *dungeon = build->dungeon;
    const digdun_pool_config *config = &build->settings->pools;
    const int32_t count = dungeon->cells.count;
    const bool was_dry = dungeon->grounds.count == 0;
    ddn_basin basin = {build, dungeon->cells.items,
                       .facts = ddn_scratch_take(build->scratch, count)};
    basin.members = ddn_scratch_take_list(build->scratch, config->max_size);
    basin.shore = ddn_scratch_take_list(build->scratch, 4 * config->max_size + 1);
    if (!basin.facts || !basin.members || !basin.shore || !ddn_open_grounds(dungeon))
        return ddn_no_memory(build);
    basin.grounds = dungeon->grounds.items;
    int32_t made = 0;
    DDN_TRY(note_facts(&basin, quest));
    for (int32_t lake = 0; lake < build->lake_count; lake++)
        DDN_TRY(flood_lake(&basin, build->lakes[lake], &made));
    DDN_TRY(flood_where(&basin, true, &made));
    if (made < config->count)
        DDN_TRY(flood_where(&basin, false, &made));
    if (made == 0 && was_dry)
        dungeon->grounds.count = 0;
    ddn_scratch_give_back(build->scratch, basin.shore->items);
    ddn_scratch_give_back(build->scratch, basin.members->items);
    ddn_scratch_give_back(build->scratch, basin.facts);
    return ddn_add_tally(build, DDN_TALLY_POOLS, config->count, made);
}
