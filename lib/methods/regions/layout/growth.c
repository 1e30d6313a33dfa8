/* Growing the graph of regions by ordinals. */
#include "../../../build/place_table.h"
#include "lattice.h"

typedef struct growth {
    ddn_build *build;
    const digdun_regions_config *config;
    const ddn_region_lattice *lattice;
    ddn_place_table table;
    int32_t specials;
    int32_t ordinary_in_a_row;
} growth;

static int32_t region_at(const growth *state, ddn_place place) {
    const digdun_region *regions = state->build->dungeon->regions.items;
    int32_t ordinal = *ddn_place_chain(&state->table, place);
    while (ordinal != DIGDUN_NONE &&
           (regions[ordinal].column != place.x || regions[ordinal].row != place.z))
        ordinal = state->table.next[ordinal];
    return ordinal;
}

/* Whether both squares and the gap between them may hold air. */
static bool may_connect(const growth *state, ddn_place place, int32_t side) {
    ddn_box beyond = ddn_square_of(state->lattice, ddn_offset(place, side, 1, 0));
    return ddn_bounds_allow(&state->build->bounds,
                            ddn_box_around(ddn_square_of(state->lattice, place), beyond));
}

static bool is_eligible(const growth *state, int32_t parent, int32_t side) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const ddn_place from = ddn_region_place(&dungeon->regions.items[parent]);
    const ddn_place place = ddn_offset(from, side, 1, 0);
    const int32_t gap = state->config->max_ordinal_gap;
    if (dungeon->regions.items[parent].doors[side] != DIGDUN_NONE ||
        region_at(state, place) != DIGDUN_NONE || !may_connect(state, from, side))
        return false;
    for (int32_t onward = 0; gap > 0 && onward < 4; onward++) {
        int32_t other = onward == ddn_opposite(side)
                            ? DIGDUN_NONE
                            : region_at(state, ddn_offset(place, onward, 1, 0));
        if (other != DIGDUN_NONE && dungeon->regions.count - other >= gap)
            return false;
    }
    return true;
}

static bool draw_special(growth *state, int32_t ordinal) {
    const digdun_regions_config *config = state->config;
    if (ordinal == config->count - 1 ||
        (state->specials > 0 && state->ordinary_in_a_row < config->special_spacing))
        return false;
    bool allowed = ordinal >= config->special_first &&
                   (config->special_last == 0 || ordinal <= config->special_last) &&
                   state->specials < config->special_max;
    if (config->special_pity > 0 && state->ordinary_in_a_row >= config->special_pity)
        return allowed || config->pity_overrides;
    return allowed && ddn_random_percent(&state->build->random, config->special_percent);
}

static bool draw_loop(const growth *state) {
    ddn_build *build = state->build;
    return ddn_random_percent(&build->random, state->config->loop_percent) ||
           (build->tries_harder && build->dungeon->loops < build->settings->loops.min_count);
}

static void add_region(growth *state, ddn_place place, int32_t parent) {
    digdun_dungeon *dungeon = state->build->dungeon;
    digdun_region *regions = dungeon->regions.items;
    const int32_t ordinal = dungeon->regions.count++;
    const bool special = draw_special(state, ordinal);
    state->specials += special;
    state->ordinary_in_a_row = special ? 0 : state->ordinary_in_a_row + 1;
    regions[ordinal] = (digdun_region){
        ordinal, place.x, place.z, parent, {DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE},
        special};
    for (int32_t side = 0; side < 4; side++) {
        int32_t other = region_at(state, ddn_offset(place, side, 1, 0));
        if (other == DIGDUN_NONE)
            continue;
        if (other != parent && !(may_connect(state, place, side) && draw_loop(state)))
            continue;
        regions[ordinal].doors[side] = other;
        regions[other].doors[ddn_opposite(side)] = ordinal;
        dungeon->loops += other != parent;
    }
    ddn_place_table_add(&state->table, place, ordinal);
}

/* Rolls for each eligible place until there is a child. False if there is no such place. */
static bool expand(growth *state, int32_t parent) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t before = dungeon->regions.count;
    int32_t sides[4];
    int32_t count = 0;
    for (int32_t side = 0; side < 4; side++) {
        sides[count] = side;
        count += is_eligible(state, parent, side);
    }
    while (count > 0 && dungeon->regions.count == before) {
        /* In random order, as the last child is expanded next and would otherwise set a drift. */
        for (int32_t left = count; left > 0 && dungeon->regions.count < state->config->count;) {
            int32_t side = ddn_random_take(&state->build->random, sides, &left);
            sides[left] = side;
            if (ddn_random_percent(&state->build->random, state->config->grow_percent) &&
                (dungeon->regions.count == before || is_eligible(state, parent, side)))
                add_region(
                    state,
                    ddn_offset(ddn_region_place(&dungeon->regions.items[parent]), side, 1, 0),
                    parent);
        }
    }
    return count > 0;
}

static digdun_status explain_shortfall(const growth *state) {
    const ddn_build *build = state->build;

    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "regions.count",
             "only %d of %d regions found a place; lower it", build->dungeon->regions.count,
             state->config->count);
    ddn_suggest(build->error, build->bounds.limit_the_plan, "lower regions.max_size");
    ddn_suggest(build->error, state->config->max_ordinal_gap > 0,
                "set regions.max_ordinal_gap to 0");
    ddn_suggest(build->error, build->bounds.limit_the_plan && build->settings->route.pins_start,
                "move route.start_at");
    ddn_suggest_more_space(build->settings, build->error);
    return DIGDUN_ERROR_ATTEMPTS;
}

digdun_status ddn_grow_regions(ddn_build *build, const ddn_region_lattice *lattice) {
    digdun_dungeon *dungeon = build->dungeon;
    growth state = {.build = build, .config = &build->settings->regions, .lattice = lattice};
    const int32_t wanted = state.config->count;
    /* The regions that may still have an eligible place. One that has none never gains one. */
    ddn_indices *open = ddn_scratch_take_list(build->scratch, wanted);
    if (!DDN_RESERVE(&dungeon->memory, dungeon->regions, wanted) ||
        !ddn_place_table_open(&state.table, build, wanted) || !open)
        return ddn_no_memory(build);
    add_region(&state, (ddn_place){0, 0}, DIGDUN_NONE);
    for (int32_t listed = 0; dungeon->regions.count < wanted;) {
        while (listed < dungeon->regions.count)
            open->items[open->count++] = listed++;
        if (open->count == 0)
            return explain_shortfall(&state);
        if (!expand(&state, open->items[open->count - 1]))
            open->count--;
        DDN_TRY(ddn_tick(build, 8, dungeon->regions.count, 2 * wanted));
    }
    ddn_scratch_give_back(build->scratch, state.table.heads);
    ddn_scratch_give_back(build->scratch, open->items);
    return DIGDUN_OK;
}
