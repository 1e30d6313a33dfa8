#include "json_stream.h"

#include <inttypes.h>
#include <stdbool.h>

json_t *ddio_with_member(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *ddio_with_item(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *ddio_hash_text(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

typedef struct dump {
    ddio_stream *stream;
    bool is_in_string, is_escaped;
} dump;

/* Jansson 2.14 replaces only the first byte of a locale's decimal point, so the rest is dropped. */
static int take_text(const char *text, size_t size, void *user) {
    dump *state = user;
    size_t done = 0;
    for (size_t i = 0; i < size; i++) {
        if (!state->is_in_string && (unsigned char)text[i] >= 0x80) {
            ddio_put_bytes(state->stream, text + done, i - done);
            done = i + 1;
        }
        state->is_in_string ^= text[i] == '"' && !state->is_escaped;
        state->is_escaped = text[i] == '\\' && !state->is_escaped;
    }
    ddio_put_bytes(state->stream, text + done, size - done);
    return 0;
}

static void put(ddio_stream *stream, const char *before, json_t *value, size_t flags) {
    ddio_put(stream, before);
    if (!value ||
        json_dump_callback(value, take_text, &(dump){.stream = stream}, JSON_COMPACT | flags)) {
        stream->status = DIGDUN_ERROR_MEMORY;
    }
    json_decref(value);
}

void ddio_put_value(ddio_stream *stream, const char *before, json_t *value) {
    put(stream, before, value, JSON_ENCODE_ANY);
}

void ddio_put_contents(ddio_stream *stream, const char *before, json_t *container) {
    put(stream, before, container, JSON_EMBED);
}

void ddio_put_member(ddio_stream *stream, const char *key, json_t *value) {
    ddio_put_value(stream, ",", json_string(key));
    ddio_put_value(stream, ":", value);
}
