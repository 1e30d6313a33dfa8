/* Collects the faces of the visible mesh by material, and gives them normals and UVs. */
#ifndef DDN_MESH_FACES_H
#define DDN_MESH_FACES_H

#include "batches.h"

/* How a texture is laid on a face: as on the wall of a digdun_side, or one of these. */
enum {
    DDN_FROM_ABOVE = 4,
    DDN_BY_NORMAL = 5
};

enum {
    DDN_MOST_CORNERS = 8
};

typedef struct ddn_vertex {
    ddn_point at;
    double u, v;
} ddn_vertex;

/* Of length 1, in metres. */
typedef struct ddn_normal {
    float parts[3];
} ddn_normal;

/* A vertex that several triangles have. Those in one plane store it once. */
typedef struct ddn_knot {
    ddn_point at;
    float position[3], uv[2];
    uint16_t number;
    const ddn_page *page; /* where it was last stored, or NULL */
} ddn_knot;

typedef struct ddn_faces {
    ddn_output *output;
    ddn_batches batches;
    /* Whole repeats, which keep UVs small and so precise. */
    ddn_point uv_origin;
    double repeats_per_step;
} ddn_faces;

void ddn_faces_begin(ddn_faces *faces, ddn_output *output);
void ddn_faces_near(ddn_faces *faces, ddn_point origin);

/* A vertex with its UV for a wall's side or DDN_FROM_ABOVE. */
static inline ddn_vertex ddn_project(const ddn_faces *faces, ddn_point at, int32_t projection) {
    const double east = at.x - faces->uv_origin.x;
    const double south = at.z - faces->uv_origin.z;
    if (projection == DDN_FROM_ABOVE)
        return (ddn_vertex){.at = at, .u = east, .v = south};
    const double along = projection & 1 ? south : east;
    return (ddn_vertex){.at = at,
                        .u = projection & 2 ? -along : along,
                        .v = faces->uv_origin.y - at.y * faces->repeats_per_step};
}

/* The vector is in metres, and is not zero. */
ddn_normal ddn_normal_along(ddn_point vector);

/* A fan from the first corner, anticlockwise. A corner may repeat the one before. */
void ddn_add_vertices(ddn_faces *faces, int32_t material, const ddn_vertex *corners, int32_t count);
void ddn_add_face(ddn_faces *faces, int32_t material, int32_t projection, const ddn_point *corners,
                  int32_t count);

static inline void ddn_set_knot(const ddn_faces *faces, ddn_knot *knot, ddn_vertex vertex) {
    knot->at = vertex.at;
    ddn_output_position(faces->output, vertex.at, knot->position);
    knot->uv[0] = (float)vertex.u;
    knot->uv[1] = (float)vertex.v;
    knot->page = NULL;
}

/* Anticlockwise. One without area is dropped. */
void ddn_add_triangle(ddn_faces *faces, int32_t material, ddn_knot *a, ddn_knot *b, ddn_knot *c);
/* The same for rough rock, where no two lie in one plane, so that none can share a vertex. */
void ddn_add_facet(ddn_faces *faces, int32_t material, const ddn_knot *a, const ddn_knot *b,
                   const ddn_knot *c);

/* A curved surface has normals of its own, so its vertices and triangles go straight into a page
 * with room for them. NULL if memory ran out. */
static inline ddn_page *ddn_room_for(ddn_faces *faces, int32_t material, int32_t triangles) {
    return ddn_page_for(&faces->batches, faces->output->memory, material, triangles);
}

static inline uint16_t ddn_store_vertex(const ddn_faces *faces, ddn_page *page,
                                        const ddn_vertex *vertex, ddn_normal normal) {
    const int32_t number = page->vertex_count++;
    ddn_output_position(faces->output, vertex->at, page->positions[number]);
    for (int32_t axis = 0; axis < 3; axis++)
        page->normals[number][axis] = normal.parts[axis];
    page->uvs[number][0] = (float)vertex->u;
    page->uvs[number][1] = (float)vertex->v;
    return (uint16_t)number;
}

static inline void ddn_store_triangle(ddn_page *page, uint16_t a, uint16_t b, uint16_t c) {
    uint16_t *indices = &page->indices[page->index_count];
    indices[0] = a;
    indices[1] = b;
    indices[2] = c;
    page->index_count += 3;
}

#endif
