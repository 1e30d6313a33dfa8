/* The output formats, each a way to write a run of dungeons. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "output.h"

#include <digdun/io.h>

typedef struct destination {
    output out;
    int32_t view;
    digdun_sheet *sheet; /* collects the pictures of a range of seeds */
    uint64_t written;    /* dungeons so far */
} destination;

typedef struct format {
    const char *name;
    const char *extension; /* or NULL */
    bool is_picture;
    /* NULL to discard. A failure to write is left in the output, which says why when closed. */
    digdun_status (*write)(destination *to, const digdun_dungeon *dungeon, digdun_error *error);
} format;

#define FORMAT_NAMES "text, png, json, stats, hash or none"

/* NULL if there is none. */
const format *format_named(const char *name);

/* By the extension, and otherwise text, with a warning if it is unknown. The path may be NULL. */
const format *format_for_path(const char *path);

#endif
