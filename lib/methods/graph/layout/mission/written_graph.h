/* The missions that the library writes. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_WRITTEN_GRAPH_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_WRITTEN_GRAPH_H

#include "../room_graph.h"

/* Refuses settings that no mission could satisfy. */
digdun_status ddn_check_mission_settings(const ddn_build *build);

/* A planar graph, whose gates have yet to be put in order. */
digdun_status ddn_write_mission(ddn_build *build, ddn_room_graph *graph);

#endif
