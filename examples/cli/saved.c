#include "saved.h"

#include "delivery.h"
#include "reading.h"

#include <inttypes.h>
#include <stdlib.h>

static bool is_past_its_length(contents save) {
    return save.size > digdun_saved_size(save.bytes, save.size);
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

static exit_status refuse(const char *path, const digdun_error *error) {
    say("%s: %s", input_name(path), error->message);
    return error->status == DIGDUN_ERROR_RULE ? EXIT_NO_DUNGEON : EXIT_BAD_INPUT;
}

exit_status saved_load(const char *path, digdun_generator *generator, digdun_dungeon **dungeon) {
    contents save;
    digdun_error error;
    exit_status status = EXIT_BAD_INPUT;
    if (input_read(path, is_past_its_length, &save)) {
        status = decode(save, generator, dungeon, &error) == DIGDUN_OK ? EXIT_DONE
                                                                       : refuse(path, &error);
    }
    free(save.bytes);
    return status;
}

uint64_t seed_of(const digdun_dungeon *dungeon) {
    digdun_info info = {.struct_size = sizeof info};
    digdun_get_info(dungeon, &info);
    return info.seed;
}

static exit_status edit(const changes *list, digdun_dungeon **dungeon) {
    digdun_dungeon *original = *dungeon;
    digdun_error error;
    const digdun_status status =
        digdun_edit(original, list->items, list->count, sizeof *list->items, dungeon, NULL, &error);
    digdun_dungeon_destroy(original);
    if (status == DIGDUN_OK) {
        return EXIT_DONE;
    }
    say("%s", error.message);
    return status == DIGDUN_ERROR_ARGUMENT ? EXIT_BAD_INPUT : EXIT_NO_DUNGEON;
}

exit_status run_convert(const arguments *given, digdun_generator *generator) {
    (void)generator;
    delivery result;
    if (!delivery_open(&result, given)) {
        return EXIT_BAD_INPUT;
    }
    digdun_dungeon *dungeon = NULL;
    exit_status status = saved_load(given->input, NULL, &dungeon);
    if (status == EXIT_DONE && given->changes.count > 0) {
        status = edit(&given->changes, &dungeon);
    }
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
    exit_status status = saved_load(given->input, NULL, &dungeon);
    if (status != EXIT_DONE) {
        return status;
    }
    digdun_error error;
    status = digdun_verify(dungeon, &error) == DIGDUN_OK ? report_sound(dungeon)
                                                         : refuse(given->input, &error);
    digdun_dungeon_destroy(dungeon);
    return status;
}
