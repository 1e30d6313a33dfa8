/* The JSON of a glTF scene, written a record at a time. */
#ifndef DDIO_GLTF_DOCUMENT_H
#define DDIO_GLTF_DOCUMENT_H

#include "../json/json_stream.h"
#include "file_layout.h"

void ddio_put_document(ddio_stream *stream, const ddio_file_layout *layout);

#endif
