#include "needed_ways.h"

#include "../build/walks.h"
#include "../dungeon/crossings.h"
#include "route.h"

typedef struct tracing {
    const digdun_dungeon *dungeon;
    int32_t *distances;
    ddn_heading heading;
    int32_t *by_cell;
    int32_t flag;
} tracing;

static void flag_downhill(const tracing *trace, int32_t cell) {
    const ddn_cell *cells = trace->dungeon->cells.items;
    for (; trace->distances[cell] > 0 && trace->distances[cell] != DDN_FAR;
         cell = cells[cell]
                    .links[ddn_side_nearer(trace->dungeon, trace->distances, cell, trace->heading)])
        trace->by_cell[cell] |= trace->flag;
    trace->by_cell[cell] |= trace->flag;
}

/* To or from the whole route, so that these add as little to it as they can. */
static digdun_status flag_side_ways(ddn_build *build, const tracing *trace) {
    const digdun_dungeon *dungeon = build->dungeon;
    DDN_TRY(ddn_measure_walk(build, dungeon->route.items, dungeon->route.count, trace->heading,
                             trace->distances));
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        flag_downhill(trace, dungeon->starts.items[index].cell);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        flag_downhill(trace, dungeon->goals.items[index].cell);
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        flag_downhill(trace, dungeon->gates.items[index].key);
    return DIGDUN_OK;
}

digdun_status ddn_flag_needed_ways(ddn_build *build, int32_t *by_cell, int32_t flag) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_start *starts = dungeon->starts.items;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    tracing trace = {dungeon, distances, DDN_TO_THE_SOURCES, by_cell, flag};
    for (int32_t place = 0; place < dungeon->route.count; place++)
        by_cell[dungeon->route.items[place]] |= flag;
    for (int32_t index = 1; index < dungeon->starts.count; index++) {
        if (index == 1 || starts[index].team != starts[index - 1].team)
            DDN_TRY(ddn_measure_from_goals(build, starts[index].team, distances));
        flag_downhill(&trace, dungeon->cells.items[starts[index].cell].links[starts[index].facing]);
    }
    DDN_TRY(flag_side_ways(build, &trace));
    trace.heading = DDN_FROM_THE_SOURCES;
    if (ddn_has_barrier_of_kind(dungeon, DIGDUN_BARRIER_ONE_WAY) || ddn_has_shortcuts(dungeon))
        DDN_TRY(flag_side_ways(build, &trace));
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
