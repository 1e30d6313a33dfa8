#ifndef DDN_MESH_MESHER_H
#define DDN_MESH_MESHER_H

#include "chunks.h"
#include "collision.h"
#include "faces.h"

/* A column that borders an open street. */
typedef struct ddn_house {
    int32_t owner;  /* the span with whose chunk it is built */
    int32_t ground; /* of the lowest street around it */
    double eaves;
} ddn_house;

struct digdun_mesher {
    ddn_memory memory;
    const digdun_dungeon *dungeon;
    int32_t theme;
    bool local, lists_trim, wears_walls;

    ddn_air air;
    ddn_chunks chunks;
    ddn_sites house_places; /* sorted */
    DDN_ARRAY(ddn_house) houses;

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
