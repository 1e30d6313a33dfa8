/* A dungeon as nodes and the passages between them. The nodes are the rooms, the hub, and the areas
 * of corridor that fork, end or hold something. */
#ifndef DDIO_NETWORK_NETWORK_H
#define DDIO_NETWORK_NETWORK_H

#include "areas.h"

typedef struct ddio_node {
    ddio_area area;
    int32_t degree;        /* how many ends of passages it has */
    int32_t first_passage; /* those that it is `from` follow one another */
} ddio_node;

typedef struct ddio_passage {
    int32_t from, to;
    int32_t first_hurdle, hurdle_count; /* as they are met on the way to `to` */
} ddio_passage;

/* The first start's node comes first, and then the others by how few passages lead there. No
 * passage is `from` a later node than its `to`. */
typedef struct ddio_network {
    ddio_node *nodes;
    ddio_passage *passages;
    ddio_hurdle *hurdles;
    int32_t node_count, passage_count, hurdle_count;
} ddio_network;

/* False if memory ran out. Free it either way. */
bool ddio_find_network(ddio_network *network, const digdun_dungeon *dungeon, ddio_ends ends);
void ddio_free_network(const ddio_network *network);

#endif
