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

/* What a layout may turn out to have too little of. */
typedef enum ddn_need {
    DDN_NEED_ROOMS,
    DDN_NEED_LOOPS,
    DDN_NEED_CELLS,
    DDN_NEED_LENGTH,
    DDN_NEED_CHOKEPOINTS
} ddn_need;

/* Adds a method's own remedies to a message, by ddn_suggest(). */
typedef void (*ddn_advice_fn)(const ddn_settings *settings, ddn_need need, digdun_error *error);

enum {
    DDN_MOST_LAKES = 8
};

typedef struct ddn_build {
    const ddn_settings *settings;
    ddn_bounds bounds;
    const struct ddn_map *map; /* what is being imported, or NULL */
    digdun_dungeon *dungeon;
    ddn_memory *memory; /* for working; the dungeon has its own */
    ddn_scratch *scratch;
    ddn_space *space;
    ddn_indices *shafts; /* the builder lists at least the lower cell of every rising link */
    digdun_error *error;
    ddn_advice_fn advise;
    bool has_mission; /* the method places the gates, keys and ends, and all its passages are needed
                       */

    /* Many attempts have failed, so this one may favour what is required over what is usual. */
    bool tries_harder;
    /* 0 at first; 1 and then 2 once many attempts have been spent on what is only preferred. */
    int32_t concessions;
    int64_t work; /* of all attempts, in the units of ddn_tick(), up to the last report */

    /* Where the layout has left the bed of a pool that may spread over several rooms. */
    ddn_box lakes[DDN_MOST_LAKES];
    int32_t lake_count;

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

/* Counts `work`, in cells, and reports now and then. The count also decides how many attempts are
 * made, so it must depend on the settings and the seed alone. */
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

/* Ends a message that has one remedy with those of the method, and fails the attempt. */
static inline digdun_status ddn_fall_short(const ddn_build *build, ddn_need need) {
    build->advise(build->settings, need, build->error);
    if (!build->map || need == DDN_NEED_CELLS || need == DDN_NEED_LENGTH)
        return DIGDUN_ERROR_ATTEMPTS;
    /* A map has the same rooms, loops and necks on every attempt. */
    if (build->error)
        build->error->status = DIGDUN_ERROR_IMPOSSIBLE;
    return DIGDUN_ERROR_IMPOSSIBLE;
}

digdun_status ddn_add_tally(ddn_build *build, int32_t kind, int32_t wanted, int32_t made);

#endif
