/* The arrays of the last mesh, and how the grid maps to their positions. */
#ifndef DDN_MESH_OUTPUT_H
#define DDN_MESH_OUTPUT_H

#include "../dungeon/scale.h"

#include <digdun/mesh.h>

typedef struct ddn_output {
    ddn_memory *memory;
    double column, step; /* metres */
    ddn_point origin;
    DDN_ARRAY(float) positions, normals, uvs;
    DDN_ARRAY(uint32_t) indices;
    digdun_surface surfaces[DIGDUN_MATERIAL_COUNT];
    int32_t surface_count;
} ddn_output;

/* Beyond this the count of an array's items would not fit. */
enum {
    DDN_MOST_INDICES = INT32_MAX / 4
};

static inline void ddn_output_position(const ddn_output *output, ddn_point point, float *position) {
    position[0] = (float)((point.x - output->origin.x) * output->column);
    position[1] = (float)((point.y - output->origin.y) * output->step);
    position[2] = (float)((point.z - output->origin.z) * output->column);
}

#endif
