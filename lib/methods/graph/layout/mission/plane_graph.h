/* A graph that grows in the plane, so that no two of its ways ever have to cross.
 *
 * An *end* is twice a way's number, plus 1 for its `to`. It also stands for the *corner* of its
 * room between it and the next end round that room. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_PLANE_GRAPH_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_PLANE_GRAPH_H

#include "../room_graph.h"

typedef struct ddn_plane_graph {
    ddn_room_graph *graph; /* with the capacity for all that is added */
    int32_t *next_end;     /* by end, round its room */
    int32_t *some_end;     /* by room */
    int32_t *degree;       /* by room */
} ddn_plane_graph;

static inline int32_t ddn_room_at_end(const ddn_plane_graph *plane, int32_t end) {
    const ddn_graph_way *way = &plane->graph->ways.items[end / 2];
    return end % 2 == 0 ? way->from : way->to;
}

/* The next round the same face. */
static inline int32_t ddn_next_corner(const ddn_plane_graph *plane, int32_t corner) {
    return plane->next_end[corner] ^ 1;
}

/* Joined to nothing yet. */
int32_t ddn_add_lone_room(ddn_plane_graph *plane, ddn_graph_room room);

/* Adds a way between two corners of one face. A room with no way yet has the corner DIGDUN_NONE.
 * Returns the way's end in `to`. */
int32_t ddn_join_corners(ddn_plane_graph *plane, ddn_graph_way way, int32_t from_corner,
                         int32_t to_corner);

/* Puts a lone room into a way, which then ends there. An open way goes on from it. */
void ddn_split_way(ddn_plane_graph *plane, int32_t way, int32_t room);

/* Fills `distances`, by room, counting every way as open. `queue` has as many entries. */
void ddn_count_ways_from(const ddn_plane_graph *plane, int32_t room, int32_t *distances,
                         int32_t *queue);

#endif
