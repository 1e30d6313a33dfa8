#include "route.h"

#include "../build/walks.h"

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

static bool extend_route(digdun_dungeon *dungeon, const int32_t *distances, int32_t cell,
                         ddn_heading heading) {
    const ddn_cell *cells = dungeon->cells.items;
    int32_t steps = distances[cell];
    if (!DDN_RESERVE(&dungeon->memory, dungeon->route, dungeon->route.count + steps + 1))
        return false;
    dungeon->route.items[dungeon->route.count++] = cell;
    for (; steps > 0; steps--) {
        fetch_cells_before(cells, cell);
        cell = cells[cell].links[ddn_side_nearer(dungeon, distances, cell, heading)];
        dungeon->route.items[dungeon->route.count++] = cell;
    }
    return true;
}

bool ddn_extend_route_downhill(digdun_dungeon *dungeon, const int32_t *distances, int32_t cell) {
    return extend_route(dungeon, distances, cell, DDN_TO_THE_SOURCES);
}

bool ddn_extend_route_uphill(digdun_dungeon *dungeon, const int32_t *distances, int32_t cell) {
    ddn_indices *route = &dungeon->route;
    int32_t first = route->count;
    if (!extend_route(dungeon, distances, cell, DDN_FROM_THE_SOURCES))
        return false;
    for (int32_t last = route->count - 1; first < last; first++, last--) {
        int32_t swapped = route->items[first];
        route->items[first] = route->items[last];
        route->items[last] = swapped;
    }
    return true;
}

digdun_status ddn_measure_from_goals(ddn_build *build, int32_t team, int32_t *distances) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_indices *goals = ddn_scratch_take_list(build->scratch, dungeon->goals.count);
    if (!goals)
        return ddn_no_memory(build);
    for (int32_t index = 0; index < dungeon->goals.count; index++) {
        const digdun_goal *goal = &dungeon->goals.items[index];
        if (goal->team == team)
            goals->items[goals->count++] = goal->cell;
    }
    DDN_TRY(ddn_measure_walk(build, goals->items, goals->count, DDN_TO_THE_SOURCES, distances));
    ddn_scratch_give_back(build->scratch, goals->items);
    return DIGDUN_OK;
}

digdun_status ddn_fail_for_no_route(const ddn_build *build, int32_t start) {
    const ddn_cell *cell = &build->dungeon->cells.items[start];
    return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "route.goals",
                    "no goal can be reached from the start at x %d, z %d without a secret door or "
                    "unsafe ground; give it a way that has neither",
                    cell->x, cell->z);
}

digdun_status ddn_search_routes(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    digdun_start *starts = dungeon->starts.items;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (index == 0 || starts[index].team != starts[index - 1].team)
            DDN_TRY(ddn_measure_from_goals(build, starts[index].team, distances));
        if (distances[starts[index].cell] == DDN_FAR)
            return ddn_fail_for_no_route(build, starts[index].cell);
        starts[index].facing =
            ddn_side_nearer(dungeon, distances, starts[index].cell, DDN_TO_THE_SOURCES);
        if (index == 0 && !ddn_extend_route_downhill(dungeon, distances, starts[0].cell))
            return ddn_no_memory(build);
    }
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}

digdun_status ddn_measure_shortest_route(ddn_build *build, int32_t *length) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_start *starts = dungeon->starts.items;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    *length = DDN_FAR;
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (index == 0 || starts[index].team != starts[index - 1].team)
            DDN_TRY(ddn_measure_from_goals(build, starts[index].team, distances));
        *length = ddn_min(*length, distances[starts[index].cell]);
    }
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
