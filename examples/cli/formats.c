#include "formats.h"

#include "messages.h"
#include "tileset.h"

#include <digdun/digdun.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool wants_color(const output *out) {
    const char *no_color = getenv("NO_COLOR");
    return out->is_terminal && !(no_color && *no_color);
}

static digdun_status write_text(destination *to, const digdun_dungeon *dungeon,
                                digdun_error *error) {
    if (to->written > 0 && !output_text(&to->out, "\n")) {
        return DIGDUN_ERROR_IO;
    }
    uint32_t flags = wants_color(&to->out) ? DIGDUN_TEXT_COLOR : 0;
    return digdun_write_text(dungeon, flags, output_write, &to->out, error);
}

static digdun_status write_picture(destination *to, const digdun_dungeon *dungeon,
                                   digdun_error *error) {
    return digdun_write_picture(dungeon, &to->picture, output_write, &to->out, error);
}

static digdun_status write_svg(destination *to, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    to->picture.format = DIGDUN_PICTURE_SVG;
    return write_picture(to, dungeon, error);
}

static digdun_status write_pdf(destination *to, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    to->picture.format = DIGDUN_PICTURE_PDF;
    return write_picture(to, dungeon, error);
}

static digdun_status write_vtt(destination *to, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    return digdun_write_vtt(dungeon, to->picture.one_storey ? to->picture.storey : DIGDUN_NONE,
                            output_write, &to->out, error);
}

static digdun_status write_json(destination *to, const digdun_dungeon *dungeon,
                                digdun_error *error) {
    return digdun_write_json(dungeon, output_write, &to->out, error);
}

static digdun_status write_dot(destination *to, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    return digdun_write_dot(dungeon, output_write, &to->out, error);
}

static digdun_status write_stats(destination *to, const digdun_dungeon *dungeon,
                                 digdun_error *error) {
    digdun_status status =
        to->written == 0 ? digdun_write_stats_header(output_write, &to->out, error) : DIGDUN_OK;
    return status == DIGDUN_OK ? digdun_write_stats(dungeon, output_write, &to->out, error)
                               : status;
}

static digdun_status write_hash(destination *to, const digdun_dungeon *dungeon,
                                digdun_error *error) {
    (void)error;
    char line[18];
    snprintf(line, sizeof line, "%016" PRIx64 "\n", digdun_hash(dungeon));
    return output_text(&to->out, line) ? DIGDUN_OK : DIGDUN_ERROR_IO;
}

static digdun_status write_save(destination *to, const digdun_dungeon *dungeon,
                                digdun_error *error) {
    uint32_t size = digdun_save_dungeon(dungeon, NULL, 0);
    void *bytes = size > 0 ? malloc(size) : NULL;
    if (!bytes) {
        *error = (digdun_error){.status = DIGDUN_ERROR_MEMORY,
                                .message = "the dungeon is too large to save in this memory"};
        return error->status;
    }
    digdun_save_dungeon(dungeon, bytes, size);
    int32_t failure = output_write(&to->out, bytes, size);
    free(bytes);
    return failure == 0 ? DIGDUN_OK : DIGDUN_ERROR_IO;
}

static digdun_status write_glb(destination *to, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    return digdun_write_glb(dungeon, &to->glb, output_write, &to->out, error);
}

static digdun_status write_tiled(destination *to, const digdun_dungeon *dungeon,
                                 digdun_error *error) {
    return digdun_write_tiled(dungeon, TILESET_NAME, output_write, &to->out, error);
}

static const format formats[] = {
    {"text", ".txt", 0, write_text},
    {"png", ".png", IS_PICTURE | HAS_STOREYS | IS_BINARY, write_picture},
    {"svg", ".svg", IS_PICTURE | HAS_STOREYS | HOLDS_ONE, write_svg},
    {"pdf", ".pdf", IS_PICTURE | HAS_STOREYS | HAS_PAPER | HOLDS_ONE | IS_BINARY, write_pdf},
    {"dd2vtt", ".dd2vtt", HAS_STOREYS | HOLDS_ONE, write_vtt},
    {"json", ".json", 0, write_json},
    {"dot", ".dot", 0, write_dot},
    {"stats", ".csv", 0, write_stats},
    {"hash", NULL, 0, write_hash},
    {"none", NULL, 0, NULL},
    {"save", ".digdun", HOLDS_ONE | IS_BINARY, write_save},
    {"glb", ".glb", HOLDS_ONE | IS_BINARY, write_glb},
    {"tiled", ".tmj", HOLDS_ONE | HAS_TILESET, write_tiled},
};

enum {
    FORMAT_COUNT = sizeof formats / sizeof *formats
};

const format *format_named(const char *name) {
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (strcasecmp(name, formats[i].name) == 0) {
            return &formats[i];
        }
    }
    return NULL;
}

/* Whoever asks for one of these wants a model, map or graph, and has no use for a text plan. */
static const struct {
    const char *extension, *format;
} near_misses[] = {{".gltf", "glb"},  {".obj", "glb"}, {".fbx", "glb"},
                   {".dae", "glb"},   {".ply", "glb"}, {".stl", "glb"},
                   {".tmx", "tiled"}, {".gv", "dot"},  {".df2vtt", "dd2vtt"}};

const format *format_for_path(const char *path) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    const char *name = slash ? slash + 1 : path;
    const char *extension = name ? strrchr(name, '.') : NULL;
    if (extension && strcasecmp(extension, ".uvtt") == 0) {
        return format_named("dd2vtt");
    }
    for (size_t i = 0; extension && i < FORMAT_COUNT; i++) {
        if (formats[i].extension && strcasecmp(extension, formats[i].extension) == 0) {
            return &formats[i];
        }
    }
    for (size_t i = 0; extension && i < sizeof near_misses / sizeof *near_misses; i++) {
        if (strcasecmp(extension, near_misses[i].extension) == 0) {
            const format *meant = format_named(near_misses[i].format);
            say("no format has the extension %s; use %s for the format %s, or choose with --format",
                extension, meant->extension, meant->name);
            return NULL;
        }
    }
    /* A name that only begins with a dot has no extension. */
    if (extension && extension != name) {
        say("warning: no format has the extension %s, so this is text; use .png, .svg, .pdf, "
            ".dd2vtt, .json, .csv, .dot, .digdun, .glb or .tmj, or choose with --format",
            extension);
    }
    return &formats[0];
}
