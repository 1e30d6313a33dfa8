#include "mission.h"

#include "../../../../build/stencils.h"
#include "given_graph.h"
#include "opening.h"
#include "proof.h"
#include "written_graph.h"

static digdun_status prove_given_graph(ddn_build *build, ddn_room_graph *graph) {
    DDN_TRY(ddn_read_given_graph(build, NULL, graph));
    DDN_TRY(ddn_open_in_order(build, graph));
    return ddn_prove(build, graph, DDN_PROOF_WORK);
}

digdun_status ddn_check_mission(ddn_build *build) {
    DDN_TRY(ddn_check_shapes(build));
    if (build->settings->ways.count == 0)
        return ddn_check_mission_settings(build);
    ddn_room_graph graph = {0};
    const digdun_status status = prove_given_graph(build, &graph);
    ddn_free_room_graph(&graph, build->memory);
    return status;
}

digdun_status ddn_make_room_graph(ddn_build *build, ddn_room_graph *graph) {
    if (build->settings->ways.count > 0) {
        DDN_TRY(ddn_read_given_graph(build, &build->random, graph));
        return ddn_open_in_order(build, graph);
    }
    DDN_TRY(ddn_write_mission(build, graph));
    DDN_TRY(ddn_open_in_order(build, graph));
    DDN_TRY(ddn_prove(build, graph, DDN_PROOF_WORK));
    if (build->settings->loops.count == 0)
        return DIGDUN_OK;
    return ddn_add_tally(build, DDN_TALLY_LOOPS, build->settings->loops.count,
                         graph->ways.count - graph->rooms.count + 1);
}

void ddn_free_room_graph(ddn_room_graph *graph, ddn_memory *memory) {
    DDN_FREE(memory, graph->rooms);
    DDN_FREE(memory, graph->ways);
}
