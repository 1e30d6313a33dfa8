#include "needed_ways.h"

#include "../build/distances.h"
#include "route.h"

typedef struct tracing {
    const ddn_cell *cells;
    const int32_t *distances;
    int32_t *by_cell;
    int32_t flag;
} tracing;

static void flag_downhill(const tracing *trace, int32_t cell) {
    for (; trace->distances[cell] > 0;
         cell = trace->cells[cell].links[ddn_side_downhill(trace->cells, trace->distances, cell)])
        trace->by_cell[cell] |= trace->flag;
    trace->by_cell[cell] |= trace->flag;
}

digdun_status ddn_flag_needed_ways(ddn_build *build, int32_t *by_cell, int32_t flag) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_start *starts = dungeon->starts.items;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    const tracing trace = {dungeon->cells.items, distances, by_cell, flag};
    for (int32_t place = 0; place < dungeon->route.count; place++)
        by_cell[dungeon->route.items[place]] |= flag;
    for (int32_t index = 1; index < dungeon->starts.count; index++) {
        if (index == 1 || starts[index].team != starts[index - 1].team)
            DDN_TRY(ddn_measure_from_goals(build, starts[index].team, distances));
        flag_downhill(&trace, trace.cells[starts[index].cell].links[starts[index].facing]);
    }
    /* From the whole route, so that these add as little to it as they can. */
    DDN_TRY(ddn_measure_from(build, dungeon->route.items, dungeon->route.count, distances, NULL));
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        flag_downhill(&trace, starts[index].cell);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        flag_downhill(&trace, dungeon->goals.items[index].cell);
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        flag_downhill(&trace, dungeon->gates.items[index].key);
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
