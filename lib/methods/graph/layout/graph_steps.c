/* The steps that the pipeline takes. */
#include "../../method.h"
#include "mission/mission.h"
#include "plan/fittings.h"
#include "plan/planning.h"

static digdun_status lay_out(ddn_build *build, ddn_indices *notes) {
    ddn_room_graph graph = {0};
    digdun_status status = ddn_make_room_graph(build, &graph);
    if (status == DIGDUN_OK)
        status = ddn_lay_graph(build, &graph, notes);
    ddn_free_room_graph(&graph, build->memory);
    return status;
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    const bool has_ways = settings->ways.count > 0;
    if (need == DDN_NEED_LOOPS)
        ddn_suggest(error, true,
                    has_ways ? "add cycles to graph.ways" : "raise loops.count and graph.rooms");
    else
        ddn_suggest(error, true, has_ways ? "add rooms to graph.ways" : "raise graph.rooms");
}

const ddn_steps ddn_graph_steps = {.check = ddn_check_mission,
                                   .lay_out = lay_out,
                                   .choose_route = ddn_place_ends_and_keys,
                                   .advise = advise,
                                   .claims_its_cells = true};
