/* Keeps the visible mesh's triangles by material until their number is known. They lie in pages,
 * since an array that grew would copy a large mesh several times over. */
#ifndef DDN_MESH_BATCHES_H
#define DDN_MESH_BATCHES_H

#include "output.h"

enum {
    DDN_PAGE_VERTICES = 512,
    DDN_PAGE_INDICES = 3 * DDN_PAGE_VERTICES
};

typedef struct ddn_page {
    struct ddn_page *next;
    int32_t vertex_count, index_count;
    float positions[DDN_PAGE_VERTICES][3], normals[DDN_PAGE_VERTICES][3], uvs[DDN_PAGE_VERTICES][2];
    uint16_t indices[DDN_PAGE_INDICES];
} ddn_page;

typedef struct ddn_batches {
    ddn_page *first[DIGDUN_MATERIAL_COUNT], *last[DIGDUN_MATERIAL_COUNT];
    ddn_page *spare;
    int32_t full_indices; /* of the pages that are not the last of their material */
    bool failed;          /* once memory has run out, there are no more pages */
} ddn_batches;

/* Keeps the pages for the next mesh. */
void ddn_empty_batches(ddn_batches *batches);
void ddn_free_batches(ddn_batches *batches, ddn_memory *memory);

ddn_page *ddn_turn_page(ddn_batches *batches, ddn_memory *memory, int32_t material);

/* A page with room for so many triangles, or NULL. */
static inline ddn_page *ddn_page_for(ddn_batches *batches, ddn_memory *memory, int32_t material,
                                     int32_t triangles) {
    ddn_page *page = batches->last[material];
    return page && page->vertex_count + 3 * triangles <= DDN_PAGE_VERTICES &&
                   page->index_count + 3 * triangles <= DDN_PAGE_INDICES
               ? page
               : ddn_turn_page(batches, memory, material);
}

/* Fills the empty output. False if memory ran out at any time, or the mesh is too large. */
bool ddn_pour_batches(const ddn_batches *batches, ddn_output *output);

#endif
