/* From a proved graph to the cells of its dungeon. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_PLANNING_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_PLANNING_H

#include "../room_graph.h"

digdun_status ddn_lay_graph(ddn_build *build, const ddn_room_graph *graph, ddn_indices *notes);

#endif
