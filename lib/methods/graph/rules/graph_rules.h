/* The promises of the graph method.  */
#ifndef DDN_METHODS_GRAPH_RULES_GRAPH_RULES_H
#define DDN_METHODS_GRAPH_RULES_GRAPH_RULES_H

#include "../../../verify/inspection.h"

/* passages, graph, ends, keys, gates, rooms, loops. It allows for carving and drawn rooms. */
digdun_status ddn_verify_graph(const ddn_inspection *inspection);

#endif
