#include "route.h"

#include "../build/distances.h"

/* A long way back runs through the cells roughly in reverse order, too loosely for the processor
 * to foresee. */
static void fetch_cells_before(const ddn_cell *cells, int32_t cell) {
    enum {
        LEAD = 128,
        CELLS_PER_STEP = 16
    };
    for (int32_t back = 0; back < CELLS_PER_STEP; back += 2)
        ddn_prefetch(&cells[ddn_max(cell - LEAD - back, 0)]);
}

bool ddn_extend_route_downhill(ddn_build *build, int32_t cell) {
    digdun_dungeon *dungeon = build->dungeon;
    int32_t steps = build->scratch->distances.items[cell];
    if (!DDN_RESERVE(&dungeon->memory, dungeon->route, dungeon->route.count + steps + 1))
        return false;
    dungeon->route.items[dungeon->route.count++] = cell;
    for (; steps > 0; steps--) {
        fetch_cells_before(dungeon->cells.items, cell);
        cell = dungeon->cells.items[cell].links[ddn_side_downhill(build, cell)];
        dungeon->route.items[dungeon->route.count++] = cell;
    }
    return true;
}

bool ddn_extend_route_uphill(ddn_build *build, int32_t cell) {
    ddn_indices *route = &build->dungeon->route;
    int32_t first = route->count;
    if (!ddn_extend_route_downhill(build, cell))
        return false;
    for (int32_t last = route->count - 1; first < last; first++, last--) {
        int32_t swapped = route->items[first];
        route->items[first] = route->items[last];
        route->items[last] = swapped;
    }
    return true;
}

static digdun_status measure_from_goals(ddn_build *build, int32_t team) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_indices *goals = &build->scratch->candidates;
    if (!ddn_scratch_resize(build, goals, dungeon->goals.count))
        return ddn_no_memory(build);
    goals->count = 0;
    for (int32_t index = 0; index < dungeon->goals.count; index++) {
        const digdun_goal *goal = &dungeon->goals.items[index];
        if (goal->team == team)
            goals->items[goals->count++] = goal->cell;
    }
    return ddn_measure_from(build, goals->items, goals->count);
}

digdun_status ddn_search_routes(ddn_build *build) {
    digdun_start *starts = build->dungeon->starts.items;
    for (int32_t index = 0; index < build->dungeon->starts.count; index++) {
        if (index == 0 || starts[index].team != starts[index - 1].team)
            DDN_TRY(measure_from_goals(build, starts[index].team));
        starts[index].facing = ddn_side_downhill(build, starts[index].cell);
        if (index == 0 && !ddn_extend_route_downhill(build, starts[0].cell))
            return ddn_no_memory(build);
    }
    return DIGDUN_OK;
}
