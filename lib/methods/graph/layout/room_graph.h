/* The rooms of one attempt and what joins them. `mission/` makes and proves it, and `plan/` lays it
 * out. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_ROOM_GRAPH_H
#define DDN_METHODS_GRAPH_LAYOUT_ROOM_GRAPH_H

#include "../../../build/build.h"

/* Once it is proved, `from` is the end that a player can reach first. A one-way passage and a
 * shortcut are always passed from there. */
typedef struct ddn_graph_way {
    int32_t from, to;
    int32_t kind; /* a digdun_way_kind */
} ddn_graph_way;

/* What a node leaves unsaid is filled in from `rooms.*`. */
typedef struct ddn_graph_room {
    char name[DIGDUN_MAX_NAME + 4]; /* may be empty */
    int32_t min_size, max_size, shapes;
    bool has_floor;
    int32_t floor;
    const char *units; /* names with commas between, or "" */
} ddn_graph_room;

/* One of the gates of a locked way, or the bar of a shortcut. */
typedef struct ddn_graph_gate {
    int32_t way;
    int32_t key; /* DIGDUN_NONE for a shortcut */
} ddn_graph_gate;

typedef struct ddn_graph_key {
    char name[DIGDUN_MAX_NAME + 4];
    int32_t room;
} ddn_graph_key;

/* It is in one piece, has two rooms or more, and joins no pair twice. Every key has a gate. */
typedef struct ddn_room_graph {
    DDN_ARRAY(ddn_graph_room) rooms;
    DDN_ARRAY(ddn_graph_way) ways;
    /* Once proved, in an order in which they can be opened, and so those of one way from its
     * `from`. */
    ddn_graph_gate gates[DIGDUN_MAX_GATES];
    ddn_graph_key keys[DIGDUN_MAX_GATES];
    int32_t gate_count, key_count;
    int32_t start, goal; /* different rooms */
} ddn_room_graph;

#endif
