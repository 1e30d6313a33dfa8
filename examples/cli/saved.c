#include "saved.h"

#include "delivery.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct contents {
    unsigned char *bytes;
    uint32_t size;
} contents;

/* Stops soon after the length that the save states, so an endless or unrelated file costs little.
 * Returns false with errno set on failure. */
static bool read_save(FILE *file, contents *save) {
    for (uint32_t capacity = 4096;; capacity = capacity > INT32_MAX ? UINT32_MAX : 2 * capacity) {
        unsigned char *larger = realloc(save->bytes, capacity);
        if (!larger) {
            return false;
        }
        save->bytes = larger;
        save->size += (uint32_t)fread(larger + save->size, 1, capacity - save->size, file);
        if (save->size < capacity || save->size == UINT32_MAX ||
            save->size > digdun_saved_size(larger, save->size)) {
            return !ferror(file);
        }
    }
}

static digdun_status decode(contents save, digdun_generator *generator, digdun_dungeon **dungeon,
                            digdun_error *error) {
    if (generator) {
        digdun_status status = digdun_load_settings(generator, save.bytes, save.size, error);
        if (status != DIGDUN_ERROR_FORMAT) {
            return status;
        }
    }
    digdun_status status = digdun_load_dungeon(save.bytes, save.size, NULL, dungeon, error);
    return status == DIGDUN_OK && generator
               ? digdun_copy_dungeon_settings(generator, *dungeon, error)
               : status;
}

static const char *name_of(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static exit_status refuse(const char *path, const digdun_error *error) {
    say("%s: %s", name_of(path), error->message);
    return error->status == DIGDUN_ERROR_RULE ? EXIT_NO_DUNGEON : EXIT_BAD_INPUT;
}

exit_status saved_load(const char *path, digdun_generator *generator, digdun_dungeon **dungeon) {
    bool is_standard = strcmp(path, "-") == 0;
    FILE *file = is_standard ? stdin : fopen(path, "rb");
    contents save = {0};
    digdun_error error;
    exit_status status = EXIT_BAD_INPUT;
    if (!file || !read_save(file, &save)) {
        say("%s: cannot read: %s", name_of(path), strerror(errno));
    } else if (decode(save, generator, dungeon, &error) != DIGDUN_OK) {
        status = refuse(path, &error);
    } else {
        status = EXIT_DONE;
    }
    free(save.bytes);
    if (file && !is_standard) {
        fclose(file);
    }
    return status;
}

uint64_t seed_of(const digdun_dungeon *dungeon) {
    digdun_info info = {.struct_size = sizeof info};
    digdun_get_info(dungeon, &info);
    return info.seed;
}

exit_status run_convert(const arguments *given, digdun_generator *generator) {
    (void)generator;
    delivery result;
    if (!delivery_open(&result, given)) {
        return EXIT_BAD_INPUT;
    }
    digdun_dungeon *dungeon = NULL;
    exit_status status = saved_load(given->saved, NULL, &dungeon);
    if (status == EXIT_DONE) {
        progress_begin();
        progress_begin_seed(seed_of(dungeon));
        status = delivery_add(&result, seed_of(dungeon), dungeon) ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    digdun_dungeon_destroy(dungeon);
    return delivery_close(&result, status == EXIT_DONE) ? status : EXIT_BAD_INPUT;
}

static exit_status report_sound(const digdun_dungeon *dungeon) {
    char line[128];
    snprintf(line, sizeof line, "ok: seed %" PRIu64 ", %d cells, hash %016" PRIx64 "\n",
             seed_of(dungeon), digdun_cell_count(dungeon), digdun_hash(dungeon));
    return output_print(line) ? EXIT_DONE : EXIT_BAD_INPUT;
}

exit_status run_verify(const arguments *given, digdun_generator *generator) {
    (void)generator;
    digdun_dungeon *dungeon = NULL;
    exit_status status = saved_load(given->saved, NULL, &dungeon);
    if (status != EXIT_DONE) {
        return status;
    }
    digdun_error error;
    status = digdun_verify(dungeon, &error) == DIGDUN_OK ? report_sound(dungeon)
                                                         : refuse(given->saved, &error);
    digdun_dungeon_destroy(dungeon);
    return status;
}
