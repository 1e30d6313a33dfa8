/* Buffered output to a write callback. The first failure sticks, so writers check only once. */
#ifndef DDIO_STREAM_H
#define DDIO_STREAM_H

#include "fail.h"

#include <digdun/io.h>

typedef struct ddio_stream {
    digdun_write_fn write;
    void *user;
    digdun_status status; /* DIGDUN_OK, DIGDUN_ERROR_IO or DIGDUN_ERROR_MEMORY */
    size_t used;
    char buffer[4096];
} ddio_stream;

void ddio_put_bytes(ddio_stream *stream, const void *bytes, size_t size);
void ddio_put(ddio_stream *stream, const char *text);

/* For pieces of less than 256 bytes. */
DDIO_PRINTF(2) void ddio_print(ddio_stream *stream, const char *format, ...);

/* Hands over what is left, and says how the whole went. */
digdun_status ddio_finish(ddio_stream *stream, digdun_error *error);

#endif
