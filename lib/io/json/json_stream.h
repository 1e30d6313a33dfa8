/* Building JSON with Jansson, and writing it a piece at a time. A NULL value stands for memory that
 * ran out, and is passed on. Every function takes over the references that it is given. */
#ifndef DDIO_JSON_JSON_STREAM_H
#define DDIO_JSON_JSON_STREAM_H

#include "../stream.h"

#include <jansson.h>

json_t *ddio_with_member(json_t *object, const char *key, json_t *value);
json_t *ddio_with_item(json_t *array, json_t *value);

json_t *ddio_hash_text(uint64_t hash);

/* Writes a value after its punctuation. */
void ddio_put_value(ddio_stream *stream, const char *before, json_t *value);

/* Likewise, without the brackets of an object or array, so that more can follow inside them. */
void ddio_put_contents(ddio_stream *stream, const char *before, json_t *container);

/* Any member but an object's first. */
void ddio_put_member(ddio_stream *stream, const char *key, json_t *value);

#endif
