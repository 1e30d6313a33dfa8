/* The second half of the proof: what one-way passages can spoil, for a graph that opening.h has
 * put in order. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_PROOF_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_PROOF_H

#include "../room_graph.h"

/* About a quarter of a second, in looks at a lock or a token. */
#define DDN_PROOF_WORK INT64_C(80000000)

/* Refuses a graph if some room can be reached by no walk, if every walk to the goal needs a secret
 * door, if a player can be stranded, or if `work` is too little to tell. */
digdun_status ddn_prove(ddn_build *build, const ddn_room_graph *graph, int64_t work);

#endif
