#include "attempts.h"

#include <digdun/seed.h>

/* A unit of work takes some 10 to 60 ns, so hopeless settings are refused well within a second. */
enum {
    AUTOMATIC_WORK = 10000000,
    WORK_PER_ATTEMPT = 3500,
    KEEP_OUTS_THAT_DOUBLE_WORK = 24,
    LEAST_AUTOMATIC_ATTEMPTS = 8
};

/* Each concession is made after so many attempts, or so many cells, or so many quarters of a small
 * allowance. These are part of what a seed means. */
static const struct {
    int32_t attempts, cells, quarters;
} patience[] = {{32, 200000, 2}, {256, 400000, 3}};

/* Each place is tested against every keep-out area. */
static int64_t work_done(const ddn_build *build) {
    return build->work + build->work * build->bounds.keep_out.count / KEEP_OUTS_THAT_DOUBLE_WORK;
}

static bool is_time_to_give_up(const ddn_build *build) {
    const int32_t given = build->settings->world.attempts;
    if (given > 0)
        return build->dungeon->attempts >= given;
    return build->dungeon->attempts >= LEAST_AUTOMATIC_ATTEMPTS &&
           work_done(build) >= AUTOMATIC_WORK;
}

/* `cells` are those of the attempt before. A part of the attempts is always left after this. */
static bool is_time_to_concede(const ddn_build *build, int32_t cells) {
    const int32_t number = build->dungeon->attempts;
    const int32_t given = build->settings->world.attempts;
    const int32_t quarters = patience[build->concessions].quarters;
    if (number > patience[build->concessions].attempts)
        return true;
    if (given > 0)
        return 4 * number > quarters * given;
    return 4 * number > quarters * LEAST_AUTOMATIC_ATTEMPTS &&
           (number * cells > patience[build->concessions].cells ||
            4 * work_done(build) > (int64_t)quarters * AUTOMATIC_WORK);
}

bool ddn_begin_attempt(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t cells_before = dungeon->cells.count;
    ddn_dungeon_clear(dungeon);
    build->shafts->count = 0;
    build->lake_count = 0;
    build->attempt_seed = digdun_seed_derive(dungeon->seed, (uint32_t)dungeon->attempts++);
    /* Only every second one, since for some settings the usual way is the better. */
    build->tries_harder = build->settings->world.attempts == 0 &&
                          dungeon->attempts > LEAST_AUTOMATIC_ATTEMPTS &&
                          dungeon->attempts % 2 == 1;
    while (build->concessions < DDN_COUNT(patience) && is_time_to_concede(build, cells_before))
        build->concessions++;
    return ddn_space_reset(build->space, build->memory, !build->settings->world.overpasses);
}

bool ddn_may_attempt_again(ddn_build *build, ddn_best_failure *best) {
    const int32_t made = build->dungeon->attempts;
    build->work += WORK_PER_ATTEMPT + build->dungeon->cells.count;
    if (build->error && build->stage >= best->stage)
        *best = (ddn_best_failure){build->stage, *build->error};
    if (!is_time_to_give_up(build))
        return true;
    if (build->error)
        *build->error = best->error;
    if (build->settings->world.attempts > 0)
        ddn_error_append(build->error, " (dungeon.attempts is %d; 0 is automatic)", made);
    else
        ddn_error_append(build->error, " (after %d attempts)", made);
    return false;
}
