/* The steps that the pipeline takes. */
#include "../../method.h"
#include "mission/mission.h"

static digdun_status lay_out(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    ddn_room_graph graph = {0};
    const digdun_status status = ddn_make_room_graph(build, &graph);
    ddn_free_room_graph(&graph, build->memory);
    DDN_TRY(status);
    return ddn_fail(build->error, DIGDUN_ERROR_UNSUPPORTED, "dungeon.method",
                    "graph has no layout yet");
}

const ddn_steps ddn_graph_steps = {.check = ddn_check_mission, .lay_out = lay_out};
