/* Triangles and textures. Godot's triangles wind the other way, so each is reversed. What cannot be
 * built comes back empty. */
#include "level.h"

#include <digdun/io.h>
#include <stdlib.h>
#include <string.h>

static uint32_t reversed_index(const digdun_mesh *mesh, int32_t at) {
    return mesh->indices[at - at % 3 + 2 - at % 3];
}

static variant surfaces_of(const digdun_mesh *mesh) {
    variant surfaces = empty(TYPE_ARRAY);
    uint32_t *indices = calloc((size_t)mesh->index_count + 1, sizeof *indices);
    for (int32_t i = 0; indices && i < mesh->surface_count; i++) {
        const digdun_surface *run = &mesh->surfaces[i];
        const size_t first = (size_t)run->first_vertex;
        for (int32_t at = 0; at < run->index_count; at++) {
            indices[at] = reversed_index(mesh, run->first_index + at) - (uint32_t)first;
        }
        variant surface = empty(TYPE_DICTIONARY);
        put(&surface, "material", of_int(run->material));
        put(&surface, "name", of_text(digdun_material_name(run->material)));
        put(&surface, "positions",
            of_items(TYPE_VECTOR3S, mesh->positions + 3 * first, run->vertex_count));
        put(&surface, "normals",
            of_items(TYPE_VECTOR3S, mesh->normals + 3 * first, run->vertex_count));
        put(&surface, "uvs", of_items(TYPE_VECTOR2S, mesh->uvs + 2 * first, run->vertex_count));
        put(&surface, "indices", of_items(TYPE_INTS, indices, run->index_count));
        append(&surfaces, surface);
    }
    free(indices);
    return surfaces;
}

variant build_surfaces(level *self, variant *const *arguments) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    digdun_build_mesh(self->mesher, DIGDUN_MESH_VISIBLE, (int32_t)int_of(arguments[0]), &mesh,
                      NULL);
    return surfaces_of(&mesh);
}

/* A chunk's collision, as three corners for each triangle. */
variant build_faces(level *self, variant *const *arguments) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    digdun_build_mesh(self->mesher, DIGDUN_MESH_COLLISION, (int32_t)int_of(arguments[0]), &mesh,
                      NULL);
    float(*corners)[3] = calloc((size_t)mesh.index_count + 1, sizeof *corners);
    for (int32_t at = 0; corners && at < mesh.index_count; at++) {
        memcpy(corners[at], mesh.positions + 3 * (size_t)reversed_index(&mesh, at),
               sizeof *corners);
    }
    const variant faces = of_items(TYPE_VECTOR3S, corners, corners ? mesh.index_count : 0);
    free(corners);
    return faces;
}

variant build_leaf(level *self, variant *const *arguments) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    double origin[3] = {0};
    digdun_build_leaf(self->mesher, (int32_t)int_of(arguments[0]), &mesh, origin, NULL);
    variant leaf = empty(TYPE_DICTIONARY);
    put(&leaf, "surfaces", surfaces_of(&mesh));
    put(&leaf, "origin", of_position(origin));
    return leaf;
}

/* Of a theme, a material and a size. */
variant paint_texture(level *self, variant *const *arguments) {
    (void)self;
    const int64_t size = int_of(arguments[2]);
    const size_t bytes = size > 0 && size <= 2048 ? (size_t)(4 * size * size) : 1;
    uint8_t *pixels = malloc(bytes);
    const digdun_status status =
        digdun_paint_texture((int32_t)int_of(arguments[0]), (int32_t)int_of(arguments[1]),
                             (int32_t)size, pixels, bytes, NULL);
    const variant texture = of_items(TYPE_BYTES, pixels, status == DIGDUN_OK ? (int64_t)bytes : 0);
    free(pixels);
    return texture;
}
