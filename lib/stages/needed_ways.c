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

/* Every passage, and within each room a way from its doorways, keys and ends to its first doorway.
 */
static digdun_status flag_mission(ddn_build *build, const tracing *trace) {
    const digdun_dungeon *dungeon = build->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    ddn_indices *doorways = ddn_scratch_take_list(build->scratch, dungeon->cells.count);
    if (!doorways)
        return ddn_no_memory(build);
    ddn_flag_occupied(dungeon, trace->by_cell, trace->flag);
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[index].record;
        for (int32_t at = 4 * room->first_cell; at < 4 * (room->first_cell + room->cell_count);
             at++) {
            if (ddn_kind(&cells[ddn_linked_or_self(cells, at / 4, at % 4)]) == DIGDUN_CELL_ROOM)
                continue;
            trace->by_cell[at / 4] |= trace->flag;
            doorways->items[index] = doorways->count > index ? doorways->items[index] : at / 4;
            doorways->count = index + 1;
        }
    }
    DDN_TRY(ddn_measure_within_rooms(build, doorways->items, doorways->count, trace->distances));
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (ddn_kind(&cells[cell]) != DIGDUN_CELL_ROOM)
            trace->by_cell[cell] |= trace->flag;
        else if (trace->by_cell[cell] & trace->flag)
            flag_downhill(trace, cell);
    }
    ddn_scratch_give_back(build->scratch, doorways->items);
    return DIGDUN_OK;
}

digdun_status ddn_flag_needed_ways(ddn_build *build, int32_t *by_cell, int32_t flag) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_start *starts = dungeon->starts.items;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    tracing trace = {dungeon, distances, DDN_TO_THE_SOURCES, by_cell, flag};
    if (build->has_mission)
        DDN_TRY(flag_mission(build, &trace));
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
