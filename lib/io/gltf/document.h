/* The JSON of a glTF scene, written a record at a time. */
#ifndef DDIO_GLTF_DOCUMENT_H
#define DDIO_GLTF_DOCUMENT_H

#include "../json/json_stream.h"
#include "file_layout.h"

#define DDIO_LIGHTS_EXTENSION "KHR_lights_punctual"

typedef json_t *ddio_gltf_record(const ddio_file_layout *layout, int32_t index);

void ddio_put_document(ddio_stream *stream, const ddio_file_layout *layout);

/* Writes records with commas between them, and `before` in front of the first. */
void ddio_put_records(ddio_stream *stream, const char *before, const ddio_file_layout *layout,
                      int32_t count, ddio_gltf_record *record);

/* The members `scene`, `scenes` and `nodes`. */
void ddio_put_nodes(ddio_stream *stream, const ddio_file_layout *layout);

/* The visible meshes are numbered first, then those for collision. */
static inline int32_t ddio_first_mesh(const ddio_file_layout *layout, int32_t kind) {
    return kind == DIGDUN_MESH_VISIBLE ? 0 : layout->parts[DIGDUN_MESH_VISIBLE].count;
}

#endif
