/* The output formats, each a way to write a run of dungeons. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "output.h"

#include <digdun/io.h>

typedef struct destination {
    output out;
    digdun_picture_config picture;
    digdun_glb_config glb;
    digdun_sheet *sheet; /* collects the pictures of a range of seeds */
    uint64_t written;    /* dungeons so far */
} destination;

/* Bits of a format's traits. */
enum {
    IS_PICTURE = 1,
    IS_BINARY = 2,
    HOLDS_ONE = 4, /* dungeon, so it takes no range of seeds */
    HAS_TILESET = 8,
    HAS_STOREYS = 16,
    HAS_PAPER = 32
};

typedef struct format {
    const char *name;
    const char *extension; /* or NULL */
    unsigned traits;
    /* NULL to discard. A failure to write is left in the output, which says why when closed. */
    digdun_status (*write)(destination *to, const digdun_dungeon *dungeon, digdun_error *error);
} format;

#define FORMAT_NAMES "text, png, svg, pdf, dd2vtt, json, dot, stats, hash, none, save, glb or tiled"

/* NULL if there is none. */
const format *format_named(const char *name);

/* By the extension, and otherwise text, with a warning if it is unknown. The path may be NULL.
 * Returns NULL, having said why, if the extension is that of a format's near relation. */
const format *format_for_path(const char *path);

#endif
