/* That each room is as its node, or else `rooms.*`, asks. */
#ifndef DDN_METHODS_GRAPH_RULES_NODE_RULES_H
#define DDN_METHODS_GRAPH_RULES_NODE_RULES_H

#include "found_graph.h"

/* rooms */
digdun_status ddn_verify_nodes(const ddn_found_graph *found);

#endif
