#include "attempts.h"

#include <digdun/seed.h>

/* A unit of work takes some 10 to 60 ns, so hopeless settings are refused well within a second.
 * The allowance decides only when to give up, so raising it changes no dungeon. */
enum {
    AUTOMATIC_WORK = 10000000,
    WORK_PER_ATTEMPT = 3500,
    KEEP_OUTS_THAT_DOUBLE_WORK = 24,
    LEAST_AUTOMATIC_ATTEMPTS = 8
};

/* How long a preference is insisted on. These are part of what a seed means. */
enum {
    ATTEMPTS_FOR_PREFERENCES = 32,
    CELLS_FOR_PREFERENCES = 200000
};

static bool is_time_to_give_up(const ddn_build *build) {
    const int32_t given = build->settings->world.attempts;
    if (given > 0)
        return build->dungeon->attempts >= given;
    /* Each place is tested against every keep-out area. */
    const int64_t work =
        build->work + build->work * build->bounds.keep_out.count / KEEP_OUTS_THAT_DOUBLE_WORK;
    return build->dungeon->attempts >= LEAST_AUTOMATIC_ATTEMPTS && work >= AUTOMATIC_WORK;
}

/* `cells` are those of the attempt before. A part of the attempts is always left for this. */
static bool is_time_to_settle(const ddn_build *build, int32_t cells) {
    const int32_t number = build->dungeon->attempts;
    const int32_t given = build->settings->world.attempts;
    if (build->settles_for_less || number > ATTEMPTS_FOR_PREFERENCES)
        return true;
    if (given > 0)
        return 2 * number > given;
    return 2 * number > LEAST_AUTOMATIC_ATTEMPTS && number * cells > CELLS_FOR_PREFERENCES;
}

bool ddn_begin_attempt(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t cells_before = dungeon->cells.count;
    ddn_dungeon_clear(dungeon);
    build->shafts->count = 0;
    build->attempt_seed = digdun_seed_derive(dungeon->seed, (uint32_t)dungeon->attempts++);
    /* Only every second one, since for some settings the usual way is the better. */
    build->tries_harder = build->settings->world.attempts == 0 &&
                          dungeon->attempts > LEAST_AUTOMATIC_ATTEMPTS &&
                          dungeon->attempts % 2 == 1;
    build->settles_for_less = is_time_to_settle(build, cells_before);
    return ddn_space_reset(build->space, build->memory, !build->settings->world.overpasses);
}

bool ddn_may_attempt_again(ddn_build *build) {
    const int32_t made = build->dungeon->attempts;
    build->work += WORK_PER_ATTEMPT + build->dungeon->cells.count;
    if (!is_time_to_give_up(build))
        return true;
    if (build->settings->world.attempts > 0)
        ddn_error_append(build->error, " (dungeon.attempts is %d; 0 is automatic)", made);
    else
        ddn_error_append(build->error, " (the last of %d attempts)", made);
    return false;
}
