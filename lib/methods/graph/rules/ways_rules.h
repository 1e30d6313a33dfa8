/* That the cells have the graph which `graph.ways` gives. */
#ifndef DDN_METHODS_GRAPH_RULES_WAYS_RULES_H
#define DDN_METHODS_GRAPH_RULES_WAYS_RULES_H

#include "found_graph.h"

/* graph, ends, keys */
digdun_status ddn_verify_given_ways(const ddn_found_graph *found);

#endif
