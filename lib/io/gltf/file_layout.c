#include "file_layout.h"

#include "../drawing/png_file.h"
#include "../fail.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Farther out than this many columns, a float is coarser than 1/4000 of a column. Nearer, positions
 * are absolute, since only those are exactly equal where chunks meet. */
enum {
    FAR_COLUMNS = 4096
};

digdun_status ddio_check_glb_size(uint64_t size, digdun_error *error) {
    if (size > UINT32_MAX) {
        return ddio_fail(error, DIGDUN_ERROR_UNSUPPORTED,
                         "the scene would pass the 4 GB that a glb file can hold; use fewer cells");
    }
    return DIGDUN_OK;
}

static bool add_primitive(ddio_file_layout *layout, int32_t kind, const digdun_mesh *mesh,
                          digdun_surface surface) {
    ddio_primitive primitive = {.surface = surface, .offset = layout->binary_size};
    const float *position = mesh->positions + (size_t)surface.first_vertex * 3;
    memcpy(primitive.lowest, position, sizeof primitive.lowest);
    memcpy(primitive.highest, position, sizeof primitive.highest);
    for (int32_t i = 0; i < surface.vertex_count; i++, position += 3) {
        for (int32_t axis = 0; axis < 3; axis++) {
            primitive.lowest[axis] = fminf(primitive.lowest[axis], position[axis]);
            primitive.highest[axis] = fmaxf(primitive.highest[axis], position[axis]);
        }
    }
    layout->binary_size += (uint64_t)surface.vertex_count * (uint64_t)ddio_stride(kind) +
                           (uint64_t)surface.index_count * DDIO_INDEX_SIZE;
    return ddio_append(&layout->primitives[kind], &primitive, sizeof primitive);
}

digdun_status ddio_build_part(const ddio_file_layout *layout, int32_t kind, ddio_part *part,
                              digdun_mesh *mesh, digdun_error *error) {
    if (part->source == DDIO_PLATFORM) {
        *mesh = ddio_platform_mesh(&layout->platform);
        return DIGDUN_OK;
    }
    *mesh = (digdun_mesh){.struct_size = sizeof *mesh};
    return part->source == DDIO_LEAF
               ? digdun_build_leaf(layout->mesher, part->number, mesh, part->origin, error)
               : digdun_build_mesh(layout->mesher, kind, part->number, mesh, error);
}

/* The first chunk with a platform is the first with a lift. */
static void keep_platform(ddio_file_layout *layout, int32_t number, const digdun_mesh *mesh,
                          digdun_surface surface) {
    digdun_chunk chunk = {0};
    if (layout->local) {
        digdun_copy_chunks(layout->mesher, number, 1, &chunk, sizeof chunk);
    }
    ddio_take_platform(&layout->platform, mesh, surface, chunk.origin, layout->lifts.items);
    layout->has_platform = true;
}

static digdun_status add_part(ddio_file_layout *layout, int32_t kind, ddio_source source,
                              int32_t number, digdun_error *error) {
    ddio_part part = {
        .source = source, .number = number, .first_primitive = layout->primitives[kind].count};
    digdun_mesh mesh;
    digdun_status status = ddio_build_part(layout, kind, &part, &mesh, error);
    if (status != DIGDUN_OK || mesh.index_count == 0) {
        return status;
    }
    digdun_surface whole = {DIGDUN_NONE, 0, mesh.index_count, 0, mesh.vertex_count};
    layout->leaf_count += source == DDIO_LEAF;
    bool added = true;
    for (int32_t i = 0; added && i < (mesh.surfaces ? mesh.surface_count : 1); i++) {
        digdun_surface surface = mesh.surfaces ? mesh.surfaces[i] : whole;
        if (surface.material != DIGDUN_MATERIAL_PLATFORM || source == DDIO_PLATFORM) {
            added = add_primitive(layout, kind, &mesh, surface);
            part.primitive_count++;
        } else if (!layout->has_platform) {
            keep_platform(layout, number, &mesh, surface);
        }
    }
    added = added && ddio_append(&layout->parts[kind], &part, sizeof part);
    return added ? ddio_check_glb_size(layout->binary_size, error) : ddio_fail_memory(error);
}

static digdun_status add_parts(ddio_file_layout *layout, int32_t kind, digdun_error *error) {
    digdun_status status = DIGDUN_OK;
    for (int32_t i = 0; status == DIGDUN_OK && i < digdun_chunk_count(layout->mesher); i++) {
        status = add_part(layout, kind, DDIO_CHUNK, i, error);
    }
    if (status == DIGDUN_OK && kind == DIGDUN_MESH_VISIBLE && layout->has_platform) {
        status = add_part(layout, kind, DDIO_PLATFORM, 0, error);
    }
    int32_t barriers = kind == DIGDUN_MESH_VISIBLE ? digdun_barrier_count(layout->dungeon) : 0;
    for (int32_t i = 0; status == DIGDUN_OK && i < barriers; i++) {
        status = add_part(layout, kind, DDIO_LEAF, i, error);
    }
    return status;
}

static bool add_lifts(ddio_file_layout *layout, int32_t chunk) {
    int32_t count = digdun_list_pieces(layout->mesher, chunk, NULL, 0, sizeof(digdun_piece));
    digdun_piece *pieces = calloc((size_t)count + 1, sizeof *pieces);
    if (!pieces) {
        return false;
    }
    digdun_list_pieces(layout->mesher, chunk, pieces, count, sizeof *pieces);
    bool added = true;
    for (int32_t i = 0; added && i < count; i++) {
        if (pieces[i].kind == DIGDUN_PIECE_LIFT) {
            added = ddio_append(&layout->lifts, &pieces[i], sizeof *pieces);
        }
    }
    free(pieces);
    return added;
}

static bool add_lifts_and_lights(ddio_file_layout *layout) {
    bool added = true;
    for (int32_t chunk = 0; added && chunk < digdun_chunk_count(layout->mesher); chunk++) {
        added = add_lifts(layout, chunk);
    }
    for (int32_t i = 0; added && i < digdun_marker_count(layout->dungeon); i++) {
        if (ddio_marker(layout->dungeon, i).kind == DIGDUN_MARKER_LIGHT &&
            !layout->config.no_lights) {
            added = ddio_append(&layout->lights, &i, sizeof i);
        }
    }
    return added;
}

/* What a player sees most of, and from nearest, gets four times the pixels. */
static int32_t texture_size(int32_t material) {
    return material <= DIGDUN_MATERIAL_ROOM_WALL || material == DIGDUN_MATERIAL_FACADE ? 512 : 256;
}

static bool add_image(ddio_file_layout *layout, int32_t material) {
    ddio_image *image = &layout->images[layout->material_count++];
    *image = (ddio_image){.material = material, .offset = layout->binary_size};
    if (layout->config.no_textures) {
        return true;
    }
    int32_t size =
        layout->config.texture_size ? layout->config.texture_size : texture_size(material);
    size_t count = (size_t)size * (size_t)size;
    uint8_t *pixels = calloc(count, 4);
    bool added = digdun_paint_texture(layout->info.theme, material, size, pixels, count * 4,
                                      NULL) == DIGDUN_OK;
    added = added && ddio_write_pixels(pixels, size, size, DDIO_PIXELS_TEXTURE, ddio_write_to_list,
                                       &image->png, NULL) == DIGDUN_OK;
    free(pixels);
    layout->binary_size += ddio_aligned(image->png.size);
    return added;
}

static bool add_images(ddio_file_layout *layout) {
    bool used[DIGDUN_MATERIAL_COUNT] = {false};
    for (int32_t i = 0; i < layout->primitives[DIGDUN_MESH_VISIBLE].count; i++) {
        used[ddio_primitive_at(layout, DIGDUN_MESH_VISIBLE, i)->surface.material] = true;
    }
    bool added = true;
    for (int32_t material = 0; added && material < DIGDUN_MATERIAL_COUNT; material++) {
        added = !used[material] || add_image(layout, material);
    }
    return added;
}

/* The origin of a vast chunk is itself far from what is in it. */
static bool gains_by_local(digdun_rect area, const digdun_glb_config *config) {
    bool is_far = area.x < -FAR_COLUMNS || area.x + area.width > FAR_COLUMNS ||
                  area.z < -FAR_COLUMNS || area.z + area.depth > FAR_COLUMNS;
    return is_far && config->chunk_columns < FAR_COLUMNS && config->chunk_steps < FAR_COLUMNS;
}

digdun_status ddio_lay_out_file(ddio_file_layout *layout, const digdun_dungeon *dungeon,
                                const digdun_glb_config *config, digdun_error *error) {
    *layout = (ddio_file_layout){.dungeon = dungeon, .info = ddio_info(dungeon), .config = *config};
    layout->local = gains_by_local(layout->info.area, config);
    digdun_mesh_config chunks = {.struct_size = sizeof chunks,
                                 .chunk_columns = config->chunk_columns,
                                 .chunk_steps = config->chunk_steps,
                                 .local = layout->local};
    digdun_status status = digdun_mesher_create(dungeon, &chunks, &layout->mesher, error);
    if (status == DIGDUN_OK) {
        status = add_lifts_and_lights(layout) ? add_parts(layout, DIGDUN_MESH_VISIBLE, error)
                                              : ddio_fail_memory(error);
    }
    if (status == DIGDUN_OK && !config->no_collision) {
        status = add_parts(layout, DIGDUN_MESH_COLLISION, error);
    }
    return status == DIGDUN_OK && !add_images(layout) ? ddio_fail_memory(error) : status;
}

void ddio_free_file_layout(ddio_file_layout *layout) {
    digdun_mesher_destroy(layout->mesher);
    for (int32_t kind = 0; kind < DDIO_MESH_KINDS; kind++) {
        free(layout->parts[kind].items);
        free(layout->primitives[kind].items);
    }
    free(layout->lifts.items);
    free(layout->lights.items);
    for (int32_t i = 0; i < layout->material_count; i++) {
        free(layout->images[i].png.items);
    }
}
