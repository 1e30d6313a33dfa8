/* What a player can do on the cells. */
#ifndef DDN_METHODS_GRAPH_RULES_PLAY_RULES_H
#define DDN_METHODS_GRAPH_RULES_PLAY_RULES_H

#include "found_graph.h"

/* gates: they open in the order of their list, every room can be reached, and the goal with no
 * secret door. With `are_all_needed`, none with a key can be bypassed. */
digdun_status ddn_verify_play(const ddn_found_graph *found, bool are_all_needed);

#endif
