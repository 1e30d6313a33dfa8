/* Pieces of a config file's lines. */
#ifndef DDIO_CONFIG_SPANS_H
#define DDIO_CONFIG_SPANS_H

#include <stddef.h>

typedef struct ddio_span {
    const char *start, *end;
} ddio_span;

static inline size_t ddio_length(ddio_span text) {
    return (size_t)(text.end - text.start);
}

ddio_span ddio_whole(const char *text);
ddio_span ddio_trimmed(ddio_span text);
ddio_span ddio_without_quotes(ddio_span text);

/* Takes a line off `rest`, however it ends, and trims it. */
ddio_span ddio_take_line(ddio_span *rest);

/* A comment begins with ; or # at the start or after a blank, but not in the first `kept` bytes. */
ddio_span ddio_without_comment(ddio_span text, size_t kept);

/* The first wide space, zero-width character or byte-order mark, or 0. */
unsigned ddio_unseen_character(ddio_span text);

/* Both terminate the copy. */
void ddio_copy_span(char *buffer, ddio_span text);
void ddio_copy_lower_case(char *buffer, ddio_span text);

#endif
