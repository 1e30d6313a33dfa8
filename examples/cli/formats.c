#include "formats.h"

#include "messages.h"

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

static digdun_status write_png(destination *to, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    return digdun_write_png(dungeon, to->view, output_write, &to->out, error);
}

static digdun_status write_json(destination *to, const digdun_dungeon *dungeon,
                                digdun_error *error) {
    return digdun_write_json(dungeon, output_write, &to->out, error);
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

static const format formats[] = {
    {"text", ".txt", false, write_text},  {"png", ".png", true, write_png},
    {"json", ".json", false, write_json}, {"stats", ".csv", false, write_stats},
    {"hash", NULL, false, write_hash},    {"none", NULL, false, NULL},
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

const format *format_for_path(const char *path) {
    const char *slash = path ? strrchr(path, '/') : NULL;
    const char *name = slash ? slash + 1 : path;
    const char *extension = name ? strrchr(name, '.') : NULL;
    for (size_t i = 0; extension && i < FORMAT_COUNT; i++) {
        if (formats[i].extension && strcasecmp(extension, formats[i].extension) == 0) {
            return &formats[i];
        }
    }
    /* A name that only begins with a dot has no extension. */
    if (extension && extension != name) {
        say("warning: no format has the extension %s, so this is text; choose with "
            "--format " FORMAT_NAMES,
            extension);
    }
    return &formats[0];
}
