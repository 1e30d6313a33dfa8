/* The points that the shell's faces join. A cave has several to each column and step, and moves
 * them to make its relief. */
#ifndef DDN_MESH_LATTICE_H
#define DDN_MESH_LATTICE_H

#include "visible.h"

enum {
    DDN_CAVE_PARTS = 3
};

/* In parts of a column and of a step, from the corner of a span's column at height 0. */
typedef struct ddn_node {
    int32_t east, up, south;
} ddn_node;

typedef struct ddn_lattice {
    const digdun_mesher *mesher;
    const ddn_span *span;
    int32_t parts;
    /* Only in a cave: by row and column around it, the lowest span that reaches its floor. */
    const ddn_span *around[3][3];
} ddn_lattice;

/* Comes before the first lattice. False if memory ran out. */
bool ddn_prepare_lattice(digdun_mesher *mesher);

ddn_lattice ddn_lattice_of(const digdun_mesher *mesher, const ddn_span *span);

/* The node on the ground of a span. */
static inline ddn_node ddn_ground_node(const ddn_span *span, int32_t parts, int32_t east,
                                       int32_t south) {
    if (ddn_span_is_level(span))
        return (ddn_node){east, ddn_span_ground(span, 0) * parts, south};
    /* Mirrored if need be, so that the diagonal runs from corner 0 to corner 2. */
    const int32_t mirror = ddn_span_diagonal(span);
    const int32_t across = mirror ? parts - east : east;
    const int32_t first = span->rises[mirror];
    const int32_t middle = span->rises[(across > south ? 1 : 3) ^ mirror];
    const int32_t last = span->rises[2 ^ mirror];
    return (ddn_node){east,
                      (span->floor + first) * parts + (middle - first) * ddn_max(across, south) +
                          (last - middle) * ddn_min(across, south),
                      south};
}

/* Fills in the point of an entry whose place is set. */
void ddn_learn_node(const ddn_lattice *lattice, ddn_node node, ddn_known_node *known);

/* Several faces meet at each node, so the latest nodes are kept. */
static inline ddn_point ddn_cave_point(const ddn_lattice *lattice, ddn_node node) {
    const int32_t east = lattice->span->place.x * DDN_CAVE_PARTS + node.east;
    const int32_t south = lattice->span->place.z * DDN_CAVE_PARTS + node.south;
    const uint32_t hash = (uint32_t)east + 29U * (uint32_t)south + 403U * (uint32_t)node.up;
    ddn_known_node *known = &lattice->mesher->known_nodes.items[hash % DDN_KNOWN_NODES];
    if ((known->east ^ east) | (known->up ^ node.up) | (known->south ^ south)) {
        known->east = east;
        known->up = node.up;
        known->south = south;
        ddn_learn_node(lattice, node, known);
    }
    return known->point;
}

/* Where a node of the span's surface lies. Every span that has the node puts it in the same place.
 */
static inline ddn_point ddn_node_point(const ddn_lattice *lattice, ddn_node node) {
    const ddn_place place = lattice->span->place;
    return lattice->parts > 1 ? ddn_cave_point(lattice, node)
                              : (ddn_point){place.x + node.east, node.up, place.z + node.south};
}

#endif
