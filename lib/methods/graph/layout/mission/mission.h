/* The graph of rooms, from the ways or written by the library, and proved. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_MISSION_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_MISSION_H

#include "../room_graph.h"

/* Refuses what no seed could satisfy. A row of unnamed rooms is walked like one, whatever its
 * length, so the search of what a player can do with the ways is made here, once. */
digdun_status ddn_check_mission(ddn_build *build);

/* Fills a graph that is all zero, for settings that have passed the check. It has to be freed
 * whatever happens. A mission also adds the tally of loops. */
digdun_status ddn_make_room_graph(ddn_build *build, ddn_room_graph *graph);

void ddn_free_room_graph(ddn_room_graph *graph, ddn_memory *memory);

#endif
