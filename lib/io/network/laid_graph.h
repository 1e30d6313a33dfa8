/* A network in the terms of the graph method: rooms and keys with names of their own, and ways. */
#ifndef DDIO_NETWORK_LAID_GRAPH_H
#define DDIO_NETWORK_LAID_GRAPH_H

#include "network.h"

typedef struct ddio_name {
    char text[DIGDUN_MAX_NAME + 1];
} ddio_name;

/* A one-way passage and a shortcut are passed from `from`. */
typedef struct ddio_way {
    int32_t from, to; /* rooms */
    ddio_hurdle_kind kind;
    int32_t key_count;
    uint8_t keys[DIGDUN_MAX_GATES]; /* of its gates, in order */
} ddio_way;

typedef struct ddio_laid_graph {
    int32_t room_count, way_count;
    int32_t start, goal; /* rooms */
    ddio_way ways[DIGDUN_MAX_GRAPH_WAYS];
    uint32_t keys_in[DIGDUN_MAX_GRAPH_ROOMS]; /* a bit for each key */
    ddio_name room_names[DIGDUN_MAX_GRAPH_ROOMS];
    ddio_name key_names[DIGDUN_MAX_GATES];
} ddio_laid_graph;

/* `graph` begins zeroed. Fails with DIGDUN_ERROR_UNSUPPORTED for what ways cannot say. */
digdun_status ddio_find_laid_graph(ddio_laid_graph *graph, const digdun_dungeon *dungeon,
                                   digdun_error *error);

#endif
