#include "generate.h"

#include "delivery.h"
#include "problems.h"
#include "reading.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct run {
    digdun_generator *generator;
    const digdun_map *map; /* or NULL */
    const char *map_name;
    delivery results;
    exit_status status;
} run;

/* Returns whether to go on to the next. */
static bool run_seed(run *job, uint64_t seed) {
    digdun_error error;
    digdun_dungeon *dungeon = NULL;
    progress_begin_seed(seed);
    const digdun_status status =
        job->map ? digdun_import(job->generator, job->map, seed, &dungeon, &error)
                 : digdun_generate(job->generator, seed, &dungeon, &error);
    if (status == DIGDUN_OK) {
        warn_of_shortfalls(dungeon, seed);
    } else if (job->map && status != DIGDUN_ERROR_MEMORY && *error.subject == '\0') {
        say("%s: %s%s", job->map_name, error.message,
            strstr(error.message, "let mend") ? " (add --mend)" : "");
        job->status = EXIT_BAD_INPUT;
        return false;
    } else {
        failure failed = report_failure(seed, &error);
        job->status = failed.status;
        if (failed.is_final) {
            return false;
        }
    }
    bool delivered = delivery_add(&job->results, seed, dungeon);
    digdun_dungeon_destroy(dungeon);
    if (!delivered) {
        job->status = EXIT_BAD_INPUT;
    }
    return delivered;
}

static void run_seeds(run *job, const arguments *given) {
    seed_range seeds = given->seeds;
    if (!given->has_seeds) {
        seeds.first = seeds.last = seed_pick();
        say("seed %" PRIu64, seeds.first);
    }
    warn_of_settings(job->generator, &given->settings);
    progress_watch(job->generator);
    /* Not `seed <= last`, which the largest seed would never get past. */
    for (uint64_t seed = seeds.first; run_seed(job, seed) && seed != seeds.last;) {
        seed++;
    }
}

static exit_status deliver(run job, const arguments *given) {
    if (!delivery_open(&job.results, given)) {
        return EXIT_BAD_INPUT;
    }
    run_seeds(&job, given);
    return delivery_close(&job.results, job.status != EXIT_BAD_INPUT) ? job.status : EXIT_BAD_INPUT;
}

exit_status run_generate(const arguments *given, digdun_generator *generator) {
    return deliver((run){.generator = generator}, given);
}

/* Leaves room for line ends and trailing blanks. */
static bool is_too_long_for_a_map(contents text) {
    return text.size > 2U * DIGDUN_MAX_MAP_AREA;
}

exit_status run_import(const arguments *given, digdun_generator *generator) {
    const char *name = input_name(given->input);
    contents text;
    if (!input_read(given->input, is_too_long_for_a_map, &text)) {
        free(text.bytes);
        return EXIT_BAD_INPUT;
    }
    exit_status status = EXIT_BAD_INPUT;
    if (digdun_saved_size(text.bytes, text.size) != 0) {
        say("%s: this is a save, not a map; use digdun convert or digdun edit", name);
    } else if (is_too_long_for_a_map(text)) {
        say("%s: the map is too large; keep to %d characters", name, DIGDUN_MAX_MAP_AREA);
    } else {
        const digdun_map map = {.struct_size = sizeof map,
                                .mend = given->mend,
                                .rows_size = text.size,
                                .rows = text.bytes};
        /* So that the warnings are of the settings that a map does not use. */
        digdun_set_option(generator, "dungeon.method", "drawn", NULL);
        status = deliver((run){.generator = generator, .map = &map, .map_name = name}, given);
    }
    free(text.bytes);
    return status;
}
