#include "mission.h"

#include "given_graph.h"
#include "opening.h"

digdun_status ddn_check_mission(ddn_build *build) {
    if (build->settings->ways.count == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "graph.ways", "give some");
    ddn_room_graph graph = {0};
    digdun_status status = ddn_read_given_graph(build, NULL, &graph);
    if (status == DIGDUN_OK)
        status = ddn_open_in_order(build, &graph);
    ddn_free_room_graph(&graph, build->memory);
    return status;
}

digdun_status ddn_make_room_graph(ddn_build *build, ddn_room_graph *graph) {
    DDN_TRY(ddn_read_given_graph(build, &build->random, graph));
    return ddn_open_in_order(build, graph);
}

void ddn_free_room_graph(ddn_room_graph *graph, ddn_memory *memory) {
    DDN_FREE(memory, graph->rooms);
    DDN_FREE(memory, graph->ways);
}
