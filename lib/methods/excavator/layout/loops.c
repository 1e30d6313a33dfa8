/* Digging alone makes a tree. This tries origins in random order until there are enough loops. */
#include "../../../base/sort.h"
#include "../../../build/distances.h"
#include "../../../build/sweep.h"
#include "detours.h"
#include "tunnels.h"

typedef struct search {
    ddn_build *build;
    ddn_indices *from_hub;
    ddn_indices *ends; /* both ends of every loop so far */
    int32_t origins_left;
    bool across_zones_only;
    ddn_detours detours;
} search;

/* As a set of ddn_linked_sides() values. */
enum {
    WITH_A_FREE_SIDE = 0x7FFF
};

typedef struct origin_class {
    uint32_t corridors, rooms;
} origin_class;

static bool is_in_class(const ddn_cell *cell, origin_class origins) {
    const uint32_t by_kind[4] = {
        [DIGDUN_CELL_CORRIDOR] = origins.corridors, [DIGDUN_CELL_ROOM] = origins.rooms};
    return by_kind[ddn_kind(cell)] >> ddn_linked_sides(cell) & 1;
}

static bool suits(void *context, int32_t origin, int32_t target) {
    const search *loops = context;
    const ddn_cell *cells = loops->build->dungeon->cells.items;
    const int32_t *distances = loops->from_hub->items;
    const ddn_settings *settings = loops->build->settings;
    if (ddn_kind(&cells[target]) == DIGDUN_CELL_HUB || (cells[target].traits & DDN_LOOP))
        return false;
    if (ddn_zone(&cells[origin]) == ddn_zone(&cells[target]) ? loops->across_zones_only
                                                             : !settings->dig.cross_links)
        return false;
    /* They are never farther apart than by way of the hub. */
    return distances[origin] + distances[target] + 2 * settings->hub.size >=
           settings->loops.min_detour;
}

static bool is_far_on_foot(void *context, int32_t origin, int32_t target) {
    search *loops = context;
    return ddn_are_far_apart(&loops->detours, origin, target);
}

/* False if memory ran out. */
static bool add_loop(search *loops, const ddn_tunnel *tunnel) {
    ddn_build *build = loops->build;
    if (!ddn_dig_tunnel(build, tunnel) || !DDN_PUSH(build->memory, *loops->ends, tunnel->origin) ||
        !DDN_PUSH(build->memory, *loops->ends, tunnel->target))
        return false;
    build->dungeon->loops++;
    while (loops->from_hub->count < build->dungeon->cells.count) {
        if (!DDN_PUSH(build->memory, *loops->from_hub, DDN_FAR))
            return false;
    }
    ddn_note_loop_end(&loops->detours, tunnel->origin);
    ddn_note_loop_end(&loops->detours, tunnel->target);
    if (build->dungeon->cells.count <= loops->detours.capacity)
        return true;
    ddn_detours_close(&loops->detours);
    return ddn_detours_open(&loops->detours, build, loops->from_hub, loops->ends);
}

static digdun_status try_origin(search *loops, int32_t origin) {
    ddn_build *build = loops->build;
    const uint32_t open = ddn_tunnel_sides(build, origin);
    int32_t sides[4];
    int32_t free_sides = 0;
    for (int32_t side = 0; side < 4; side++) {
        sides[free_sides] = side;
        free_sides += (int32_t)(open >> side & 1);
    }
    while (free_sides > 0) {
        int32_t side = ddn_random_take(&build->random, sides, &free_sides);
        ddn_tunnel tunnel;
        if (ddn_survey_tunnel(build, &tunnel, origin, side, suits, is_far_on_foot, loops))
            return add_loop(loops, &tunnel) ? DIGDUN_OK : ddn_no_memory(build);
    }
    return DIGDUN_OK;
}

static digdun_status try_class(search *loops, origin_class origins, int32_t wanted) {
    ddn_build *build = loops->build;
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t dug = build->settings->dig.cells;
    if (dungeon->loops >= wanted || loops->origins_left == 0)
        return DIGDUN_OK;
    ddn_sweep sweep;
    ddn_sweep_begin(&sweep, build, dug, dungeon->loops, wanted);
    for (int32_t origin; loops->origins_left > 0 &&
                         (origin = ddn_sweep_next(&sweep, dungeon->loops)) != DIGDUN_NONE;) {
        if (!is_in_class(&dungeon->cells.items[origin], origins))
            continue;
        loops->origins_left--;
        DDN_TRY(try_origin(loops, origin));
        /* A new loop may have moved both arrays. */
        ddn_sweep_will_read(&sweep, loops->detours.marks, loops->from_hub->items);
        DDN_TRY(ddn_tick(build, 4 + build->settings->loops.max_length / 3, dungeon->loops,
                         build->settings->loops.count));
    }
    return DIGDUN_OK;
}

static digdun_status try_origins(search *loops, int32_t wanted) {
    switch (loops->build->settings->loops.origins) {
    case DIGDUN_ORIGINS_DEAD_ENDS:
        return try_class(loops, (origin_class){DDN_DEAD_ENDS, 0}, wanted);
    case DIGDUN_ORIGINS_CORNERS:
        return try_class(loops, (origin_class){DDN_CORNERS, 0}, wanted);
    case DIGDUN_ORIGINS_STRAIGHTS:
        return try_class(loops, (origin_class){DDN_STRAIGHTS, 0}, wanted);
    default:
        DDN_TRY(try_class(loops, (origin_class){DDN_DEAD_ENDS, 0}, wanted));
        return try_class(loops, (origin_class){WITH_A_FREE_SIDE & ~DDN_DEAD_ENDS, WITH_A_FREE_SIDE},
                         wanted);
    }
}

static bool is_nearer(const void *distances, int32_t first, int32_t second) {
    int32_t difference = ((const int32_t *)distances)[first] - ((const int32_t *)distances)[second];
    return difference != 0 ? difference < 0 : first < second;
}

static digdun_status search_for_loops(ddn_build *build, ddn_indices *from_hub) {
    const digdun_loop_config *config = &build->settings->loops;
    search loops = {.build = build,
                    .from_hub = from_hub,
                    .origins_left = config->attempts > 0 ? config->attempts : INT32_MAX};
    loops.ends = ddn_scratch_take_list(build->scratch, ddn_min(2 * config->count, from_hub->count));
    if (!loops.ends || !ddn_detours_open(&loops.detours, build, from_hub, loops.ends))
        return ddn_no_memory(build);
    if (build->settings->dig.cross_links) {
        /* If no zones can be joined, half the attempts remain for ordinary loops. */
        int32_t kept = loops.origins_left / 2;
        loops.origins_left -= kept;
        loops.across_zones_only = true;
        DDN_TRY(try_origins(&loops, 1));
        loops.origins_left += kept;
        loops.across_zones_only = false;
        DDN_TRY(ddn_add_tally(build, DDN_TALLY_CROSS_LINKS, 1, build->dungeon->loops));
    }
    DDN_TRY(try_origins(&loops, config->count));
    ddn_detours_close(&loops.detours);
    ddn_sort(loops.ends->items, loops.ends->count, is_nearer, from_hub->items);
    DDN_TRY(ddn_spread_distances(build, loops.ends->items, loops.ends->count, from_hub->items));
    ddn_scratch_give_back(build->scratch, loops.ends->items);
    return DIGDUN_OK;
}

digdun_status ddn_add_loops(ddn_build *build, ddn_indices *from_hub) {
    const digdun_loop_config *config = &build->settings->loops;
    digdun_dungeon *dungeon = build->dungeon;
    if (config->count > 0)
        DDN_TRY(search_for_loops(build, from_hub));
    return ddn_add_tally(build, DDN_TALLY_LOOPS, config->count, dungeon->loops);
}
