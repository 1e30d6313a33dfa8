#ifndef DDN_MESH_MESHER_H
#define DDN_MESH_MESHER_H

#include "chunks.h"
#include "collision.h"
#include "faces.h"
#include "lots.h"

enum {
    DDN_ARCH_PARTS = 8,
    DDN_KNOWN_NODES = 2048 /* a few rows of a chunk */
};

/* A node of a cave's lattice, counted from the dungeon's origin, and where it lies. */
typedef struct ddn_known_node {
    int32_t east, up, south;
    ddn_point point;
} ddn_known_node;

struct digdun_mesher {
    ddn_memory memory;
    const digdun_dungeon *dungeon;
    int32_t theme;
    bool local, lists_trim, wears_walls;

    ddn_air air;
    ddn_chunks chunks;
    ddn_lots lots;
    ddn_normal rib_normals[4][DDN_ARCH_PARTS / 2 + 1]; /* by the side that a vault springs from */
    DDN_ARRAY(ddn_known_node) known_nodes; /* by hash, as about six faces meet in each */

    ddn_welds welds;
    ddn_faces faces;
    ddn_output output;
    bool holds_whole;
};

/* The chunks that a caller's number stands for: from `first` up to but not including `end`. */
typedef struct ddn_chunk_range {
    int32_t first, end;
} ddn_chunk_range;

/* Empty if the number is bad. */
ddn_chunk_range ddn_chunks_meant(const digdun_mesher *mesher, int32_t chunk);

#endif
