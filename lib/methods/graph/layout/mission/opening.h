/* The first half of the proof. It supposes that a player keeps every key that can be reached, which
 * is so unless one-way passages make a choice between them. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_OPENING_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_OPENING_H

#include "../room_graph.h"

/* Orders the gates and turns the ways as room_graph.h says. Refuses a room that cannot be reached,
 * and a goal that needs a secret door. */
digdun_status ddn_open_in_order(ddn_build *build, ddn_room_graph *graph);

#endif
