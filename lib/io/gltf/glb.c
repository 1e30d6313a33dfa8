/* The binary container: a header, a chunk of JSON and a chunk of vertices, indices and images. */
#include "config.h"
#include "document.h"

#include <string.h>

enum {
    GLB_VERSION = 2,
    FILE_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8
};

static void put_word(ddio_stream *stream, uint32_t word) {
    const uint8_t bytes[] = {(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                             (uint8_t)(word >> 24)};
    ddio_put_bytes(stream, bytes, sizeof bytes);
}

static void put_floats(ddio_stream *stream, const float *values, size_t vertex, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, &values[vertex * count + i], sizeof word);
        put_word(stream, word);
    }
}

static void put_padding(ddio_stream *stream, uint64_t size, const char *filler) {
    ddio_put_bytes(stream, filler, (size_t)(ddio_aligned(size) - size));
}

static void put_surface(ddio_stream *stream, const digdun_mesh *mesh, digdun_surface surface) {
    for (int32_t i = 0; i < surface.vertex_count; i++) {
        size_t vertex = (size_t)surface.first_vertex + (size_t)i;
        put_floats(stream, mesh->positions, vertex, 3);
        if (mesh->normals) {
            put_floats(stream, mesh->normals, vertex, 3);
            put_floats(stream, mesh->uvs, vertex, 2);
        }
    }
    for (int32_t i = 0; i < surface.index_count; i++) {
        put_word(stream, mesh->indices[surface.first_index + i] - (uint32_t)surface.first_vertex);
    }
}

static void put_meshes(ddio_stream *stream, const ddio_file_layout *layout, int32_t kind) {
    for (int32_t i = 0; i < layout->parts[kind].count && stream->status == DIGDUN_OK; i++) {
        ddio_part part = *ddio_part_at(layout, kind, i);
        digdun_mesh mesh;
        if (ddio_build_part(layout, kind, &part, &mesh, NULL) != DIGDUN_OK) {
            stream->status = DIGDUN_ERROR_MEMORY;
            return;
        }
        for (int32_t n = 0; n < part.primitive_count; n++) {
            put_surface(stream, &mesh,
                        ddio_primitive_at(layout, kind, part.first_primitive + n)->surface);
        }
    }
}

static int32_t count_bytes(void *total, const void *bytes, size_t size) {
    (void)bytes;
    *(uint64_t *)total += size;
    return 0;
}

static digdun_status write_laid_out(const ddio_file_layout *layout, digdun_write_fn write,
                                    void *user, digdun_error *error) {
    uint64_t json_size = 0;
    ddio_stream stream = {.write = count_bytes, .user = &json_size};
    ddio_put_document(&stream, layout);
    digdun_status status = ddio_finish(&stream, error);
    uint64_t size =
        FILE_HEADER_SIZE + 2 * CHUNK_HEADER_SIZE + ddio_aligned(json_size) + layout->binary_size;
    if (status == DIGDUN_OK) {
        status = ddio_check_glb_size(size, error);
    }
    if (status != DIGDUN_OK) {
        return status;
    }

    stream = (ddio_stream){.write = write, .user = user};
    ddio_put(&stream, "glTF");
    put_word(&stream, GLB_VERSION);
    put_word(&stream, (uint32_t)size);

    put_word(&stream, (uint32_t)ddio_aligned(json_size));
    ddio_put(&stream, "JSON");
    ddio_put_document(&stream, layout);
    put_padding(&stream, json_size, "   ");

    put_word(&stream, (uint32_t)layout->binary_size);
    ddio_put_bytes(&stream, "BIN", sizeof "BIN");
    for (int32_t kind = 0; kind < DDIO_MESH_KINDS; kind++) {
        put_meshes(&stream, layout, kind);
    }
    for (int32_t i = 0; i < ddio_image_count(layout); i++) {
        const ddio_list *png = &layout->images[i].png;
        ddio_put_bytes(&stream, png->items, png->size);
        put_padding(&stream, png->size, "\0\0");
    }
    return ddio_finish(&stream, error);
}

digdun_status digdun_write_glb(const digdun_dungeon *dungeon, const digdun_glb_config *config,
                               digdun_write_fn write, void *user, digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    digdun_glb_config own;
    digdun_status status = ddio_read_glb_config(&own, config, error);
    if (status != DIGDUN_OK) {
        return status;
    }
    ddio_file_layout layout;
    status = ddio_lay_out_file(&layout, dungeon, &own, error);
    if (status == DIGDUN_OK) {
        status = write_laid_out(&layout, write, user, error);
    }
    ddio_free_file_layout(&layout);
    return status;
}
