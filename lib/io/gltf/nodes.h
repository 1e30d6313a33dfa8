/* The scene's nodes, and how they and the document's other lists are written. */
#ifndef DDIO_GLTF_NODES_H
#define DDIO_GLTF_NODES_H

#include "../json/json_stream.h"
#include "file_layout.h"

#define DDIO_LIGHTS_EXTENSION "KHR_lights_punctual"

typedef json_t *ddio_gltf_record(const ddio_file_layout *layout, int32_t index);

/* Writes records with commas between them, and `before` in front of the first. */
void ddio_put_records(ddio_stream *stream, const char *before, const ddio_file_layout *layout,
                      int32_t count, ddio_gltf_record *record);

/* The members `scene`, `scenes` and `nodes`. */
void ddio_put_nodes(ddio_stream *stream, const ddio_file_layout *layout);

#endif
