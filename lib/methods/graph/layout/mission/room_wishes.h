/* What `rooms.*` and the nodes ask of a graph's rooms. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_ROOM_WISHES_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_ROOM_WISHES_H

#include "../room_graph.h"

/* An unnamed room, as `rooms.*` has it. */
ddn_graph_room ddn_usual_room(const ddn_settings *settings);

/* All but its role and its keys. A size that is given alone takes the other with it if need be. */
void ddn_apply_node(ddn_graph_room *room, const ddn_graph_node *node);

/* Refuses a node's sizes that are out of order, and units that are no rooms. */
digdun_status ddn_check_node(const ddn_build *build, const ddn_graph_node *node);

#endif
