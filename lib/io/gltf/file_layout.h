/* A GLB file begins with its length, and its JSON gives the size and bounds of all that follows. So
 * the meshes are built twice, a chunk at a time: once for this layout, and once to be written. */
#ifndef DDIO_GLTF_FILE_LAYOUT_H
#define DDIO_GLTF_FILE_LAYOUT_H

#include "../list.h"
#include "../records.h"
#include "platform.h"

#include <digdun/io.h>

enum {
    DDIO_MESH_KINDS = 2
};

/* Bytes of a vertex: position, normal and UV when visible, and position alone for collision. */
enum {
    DDIO_VISIBLE_STRIDE = 32,
    DDIO_COLLISION_STRIDE = 12,
    DDIO_INDEX_SIZE = 4
};

/* In the binary chunk, its vertices are followed by its indices. */
typedef struct ddio_primitive {
    digdun_surface surface; /* for collision, the whole mesh */
    float lowest[3], highest[3];
    uint64_t offset;
} ddio_primitive;

typedef enum ddio_source {
    DDIO_CHUNK,
    DDIO_PLATFORM,
    DDIO_LEAF
} ddio_source;

/* One mesh, unless that is empty. The visible ones are in the order of ddio_source. */
typedef struct ddio_part {
    ddio_source source;
    int32_t number;   /* of a chunk or a barrier */
    double origin[3]; /* of a leaf */
    int32_t first_primitive, primitive_count;
} ddio_part;

typedef struct ddio_image {
    int32_t material;
    ddio_list png; /* empty without textures */
    uint64_t offset;
} ddio_image;

typedef struct ddio_file_layout {
    const digdun_dungeon *dungeon;
    digdun_info info;
    digdun_glb_config config;
    digdun_mesher *mesher;
    bool local; /* whether each mesh is measured from its chunk's origin */
    ddio_list parts[DDIO_MESH_KINDS];
    ddio_list primitives[DDIO_MESH_KINDS];
    bool has_platform; /* then every lift is an elevator */
    ddio_platform platform;
    int32_t leaf_count;
    ddio_list lifts;  /* of digdun_piece */
    ddio_list lights; /* of int32_t: markers */
    /* One for each material in use. An image, its texture and its material have the same number. */
    ddio_image images[DIGDUN_MATERIAL_COUNT];
    int32_t material_count;
    uint64_t binary_size; /* visible meshes, then collision meshes, then images */
} ddio_file_layout;

/* The layout must be freed even if this fails. */
digdun_status ddio_lay_out_file(ddio_file_layout *layout, const digdun_dungeon *dungeon,
                                const digdun_glb_config *config, digdun_error *error);
void ddio_free_file_layout(ddio_file_layout *layout);

/* The mesh that a part's primitives lie in, which lasts until the next call. Sets its origin. */
digdun_status ddio_build_part(const ddio_file_layout *layout, int32_t kind, ddio_part *part,
                              digdun_mesh *mesh, digdun_error *error);

/* Fails if a file of that many bytes is beyond the format. */
digdun_status ddio_check_glb_size(uint64_t size, digdun_error *error);

static inline const ddio_part *ddio_part_at(const ddio_file_layout *layout, int32_t kind,
                                            int32_t index) {
    return (const ddio_part *)layout->parts[kind].items + index;
}

static inline const ddio_primitive *ddio_primitive_at(const ddio_file_layout *layout, int32_t kind,
                                                      int32_t index) {
    return (const ddio_primitive *)layout->primitives[kind].items + index;
}

static inline int32_t ddio_image_count(const ddio_file_layout *layout) {
    return layout->config.no_textures ? 0 : layout->material_count;
}

static inline int32_t ddio_stride(int32_t kind) {
    return kind == DIGDUN_MESH_VISIBLE ? DDIO_VISIBLE_STRIDE : DDIO_COLLISION_STRIDE;
}

static inline uint64_t ddio_aligned(uint64_t size) {
    return (size + 3) / 4 * 4;
}

/* The visible meshes are numbered first, then those for collision. */
static inline int32_t ddio_first_mesh(const ddio_file_layout *layout, int32_t kind) {
    return kind == DIGDUN_MESH_VISIBLE ? 0 : layout->parts[DIGDUN_MESH_VISIBLE].count;
}

#endif
