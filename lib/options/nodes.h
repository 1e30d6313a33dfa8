/* What is asked of the named rooms of a graph, and the options node.NAME.KEY. */
#ifndef DDN_OPTIONS_NODES_H
#define DDN_OPTIONS_NODES_H

#include "kept_text.h"
#include "option.h"

#include <digdun/graph.h>
#include <digdun/prefab.h>

#define DDN_NODE_PREFIX "node."

enum {
    DDN_AUTO_FLOOR = INT32_MIN
};

typedef struct ddn_graph_node {
    char label[sizeof DDN_NODE_PREFIX + DIGDUN_MAX_NAME]; /* the prefix, then the name */
    int32_t role;
    int32_t min_size, max_size, shapes; /* 0 if not given */
    int32_t floor;                      /* or DDN_AUTO_FLOOR */
    ddn_kept_text keys, units;          /* as name_lists.h has them */
} ddn_graph_node;

/* In order of name. */
typedef DDN_ARRAY(ddn_graph_node) ddn_nodes;

static inline const char *ddn_node_name(const ddn_graph_node *node) {
    return node->label + sizeof DDN_NODE_PREFIX - 1;
}

/* The keys of a ddn_graph_node, in order of name. A default outside the range is written "auto". */
extern const ddn_option ddn_node_keys[];
extern const int32_t ddn_node_key_count;

/* NULL if there is none. */
ddn_graph_node *ddn_find_node(const ddn_nodes *nodes, ddn_text name);

/* `node` has this version's size. */
digdun_status ddn_add_node(ddn_nodes *nodes, ddn_memory *memory, const digdun_node *node,
                           digdun_error *error);

digdun_status ddn_set_node_option(ddn_nodes *nodes, ddn_memory *memory, ddn_text name,
                                  ddn_text value, digdun_error *error);

/* As snprintf, or DIGDUN_NONE. */
int32_t ddn_get_node_option(const ddn_nodes *nodes, ddn_text name, char *buffer, size_t size);

/* The list that a key of the type text stands for. */
const char *ddn_node_text(const ddn_graph_node *node, const ddn_option *key);

/* Fills an empty list. On failure it still has to be freed. */
bool ddn_nodes_copy(ddn_nodes *nodes, ddn_memory *memory, const ddn_nodes *source);
void ddn_nodes_free(ddn_nodes *nodes, ddn_memory *memory);

#endif
