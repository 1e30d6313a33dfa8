#include "generate.h"

#include "delivery.h"
#include "problems.h"

#include <inttypes.h>

typedef struct run {
    digdun_generator *generator;
    delivery results;
    exit_status status;
} run;

/* Returns whether to go on to the next. */
static bool run_seed(run *job, uint64_t seed) {
    digdun_error error;
    digdun_dungeon *dungeon = NULL;
    progress_begin_seed(seed);
    if (digdun_generate(job->generator, seed, &dungeon, &error) == DIGDUN_OK) {
        warn_of_shortfalls(dungeon, seed);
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

exit_status run_generate(const arguments *given, digdun_generator *generator) {
    run job = {.generator = generator};
    if (!delivery_open(&job.results, given)) {
        return EXIT_BAD_INPUT;
    }
    run_seeds(&job, given);
    return delivery_close(&job.results, job.status != EXIT_BAD_INPUT) ? job.status : EXIT_BAD_INPUT;
}
