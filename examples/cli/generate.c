#include "generate.h"

#include "problems.h"

#include <inttypes.h>

typedef struct run {
    digdun_generator *generator;
    const format *format;
    destination to;
    exit_status status;
} run;

static bool check_written(run *job, digdun_status status, const digdun_error *error) {
    if (status == DIGDUN_OK) {
        return true;
    }
    if (status != DIGDUN_ERROR_IO) { /* the output knows the cause of those */
        say("%s", error->message);
    }
    job->status = EXIT_BAD_INPUT;
    return false;
}

/* The dungeon is NULL if the seed gave none. */
static bool deliver(run *job, uint64_t seed, const digdun_dungeon *dungeon) {
    digdun_error error;
    digdun_status status = DIGDUN_OK;
    if (job->format->is_picture) {
        progress_show("drawing");
    }
    if (job->to.sheet) {
        status = digdun_sheet_add(job->to.sheet, seed, dungeon, &error);
    } else if (dungeon && job->format->write) {
        status = job->format->write(&job->to, dungeon, &error);
    }
    job->to.written += dungeon != NULL;
    return check_written(job, status, &error);
}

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
    bool delivered = deliver(job, seed, dungeon);
    digdun_dungeon_destroy(dungeon);
    return delivered;
}

/* Refuses before any work a picture that would have nowhere to go. */
static bool prepare_picture(run *job, const arguments *given) {
    if (job->to.out.is_terminal) {
        say("a picture cannot go to a terminal; add -o FILE.png");
        job->status = EXIT_BAD_INPUT;
        return false;
    }
    job->to.view = given->view == DIGDUN_NONE ? DIGDUN_VIEW_PLAN : given->view;
    if (!given->is_range) {
        return true;
    }
    uint64_t span = given->seeds.last - given->seeds.first;
    int32_t count = span < INT32_MAX ? (int32_t)span + 1 : INT32_MAX;
    digdun_error error;
    return check_written(job, digdun_sheet_create(job->to.view, count, &job->to.sheet, &error),
                         &error);
}

static void run_seeds(run *job, const arguments *given) {
    seed_range seeds = given->seeds;
    if (!given->has_seeds) {
        seeds.first = seeds.last = seed_pick();
        say("seed %" PRIu64, seeds.first);
    }
    warn_of_unused_units(job->generator);
    progress_watch(job->generator);
    /* Not `seed <= last`, which the largest seed would never get past. */
    for (uint64_t seed = seeds.first; run_seed(job, seed) && seed != seeds.last;) {
        seed++;
    }
}

static bool has_result(const run *job) {
    return job->to.written > 0 && job->status != EXIT_BAD_INPUT;
}

exit_status run_generate(const arguments *given, digdun_generator *generator) {
    run job = {.generator = generator, .format = given->format};
    if (!output_open(&job.to.out, given->path)) {
        return EXIT_BAD_INPUT;
    }
    if (!job.format->is_picture || prepare_picture(&job, given)) {
        run_seeds(&job, given);
    }
    if (job.to.sheet && has_result(&job)) {
        digdun_error error;
        check_written(&job, digdun_write_sheet(job.to.sheet, output_write, &job.to.out, &error),
                      &error);
    }
    digdun_sheet_destroy(job.to.sheet);
    bool keep = has_result(&job) && job.format->write;
    return output_close(&job.to.out, keep) ? job.status : EXIT_BAD_INPUT;
}
