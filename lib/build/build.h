/* One attempt at a dungeon: what every stage is handed. */
#ifndef DDN_BUILD_BUILD_H
#define DDN_BUILD_BUILD_H

#include "../base/error.h"
#include "../base/random.h"
#include "../base/scratch.h"
#include "../dungeon/dungeon.h"
#include "../dungeon/tallies.h"
#include "bounds.h"
#include "space.h"

#include <digdun/generator.h>

typedef struct ddn_build {
    const ddn_settings *settings;
    ddn_bounds bounds;
    digdun_dungeon *dungeon;
    ddn_memory *memory; /* for working; the dungeon has its own */
    ddn_scratch *scratch;
    ddn_space *space;
    ddn_indices *shafts; /* the builder lists at least the lower cell of every rising link */
    digdun_error *error;

    uint64_t attempt_seed;
    int32_t stage;
    ddn_random random; /* the stage's own stream */

    digdun_progress_fn progress;
    void *progress_user;
    int32_t work_since_report;
    int32_t reported_done, reported_total;
    bool lost_a_shaft; /* for lack of memory */
} ddn_build;

digdun_status ddn_begin_stage(ddn_build *build, int32_t stage);

/* Whether memory ran out in one of the calls that are too frequent to check. Whatever followed,
 * good or bad, is not this seed's result. */
static inline bool ddn_is_spoilt(const ddn_build *build) {
    return build->lost_a_shaft || build->space->out_of_memory;
}

/* Fails if the user cancels, or if the build is spoilt. */
digdun_status ddn_report_progress(ddn_build *build, int32_t done, int32_t total);

/* Counts `work`, in cells, and reports now and then. */
static inline digdun_status ddn_tick(ddn_build *build, int32_t work, int32_t done, int32_t total) {
    enum {
        WORK_BETWEEN_REPORTS = 4096
    };
    build->work_since_report += work;
    return build->work_since_report < WORK_BETWEEN_REPORTS
               ? DIGDUN_OK
               : ddn_report_progress(build, done, total);
}

/* The same for work that cannot tell how far the stage is: it repeats the last fraction. */
static inline digdun_status ddn_tick_in_place(ddn_build *build, int32_t work) {
    return ddn_tick(build, work, build->reported_done, build->reported_total);
}

static inline digdun_status ddn_no_memory(const ddn_build *build) {
    ddn_out_of_memory(build->memory, build->error);
    return DIGDUN_ERROR_MEMORY;
}

digdun_status ddn_add_tally(ddn_build *build, int32_t kind, int32_t wanted, int32_t made);

#endif
