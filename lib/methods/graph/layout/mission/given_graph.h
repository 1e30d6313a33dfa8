/* The graph that `graph.ways` and the nodes describe. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_GIVEN_GRAPH_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_GIVEN_GRAPH_H

#include "../room_graph.h"

/* Rooms are in order of first mention. With no `random`, each row of unnamed rooms is as short as
 * it may be, and the nodes are checked. */
digdun_status ddn_read_given_graph(ddn_build *build, ddn_random *random, ddn_room_graph *graph);

#endif
