#include "stream.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void flush(ddio_stream *stream) {
    if (stream->status == DIGDUN_OK && stream->used > 0 &&
        stream->write(stream->user, stream->buffer, stream->used) != 0) {
        stream->status = DIGDUN_ERROR_IO;
    }
    stream->used = 0;
}

void ddio_put_bytes(ddio_stream *stream, const void *bytes, size_t size) {
    const char *next = bytes;
    while (size > 0) {
        if (stream->used == sizeof stream->buffer) {
            flush(stream);
        }
        size_t space = sizeof stream->buffer - stream->used;
        size_t piece = size < space ? size : space;
        memcpy(stream->buffer + stream->used, next, piece);
        stream->used += piece;
        next += piece;
        size -= piece;
    }
}

void ddio_put(ddio_stream *stream, const char *text) {
    ddio_put_bytes(stream, text, strlen(text));
}

void ddio_print(ddio_stream *stream, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ddio_put(stream, text);
}

digdun_status ddio_finish(ddio_stream *stream, digdun_error *error) {
    flush(stream);
    if (stream->status == DIGDUN_ERROR_IO) {
        return ddio_fail(error, DIGDUN_ERROR_IO, "the write callback refused the output");
    }
    return stream->status == DIGDUN_OK ? DIGDUN_OK : ddio_fail_memory(error);
}
