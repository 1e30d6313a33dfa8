/* The pipeline, from settings and a seed to a dungeon. */
#include "../methods/method.h"
#include "../stages/dressing/dressing.h"
#include "../stages/gates.h"
#include "../stages/landmarks.h"
#include "../stages/leveling.h"
#include "handle.h"

#include <digdun/seed.h>

static digdun_status run(ddn_step_fn step, ddn_build *build) {
    return step ? step(build) : DIGDUN_OK;
}

static digdun_status run_stages(const ddn_method *method, ddn_build *build) {
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LAYOUT));
    DDN_TRY(method->lay_out(build));
    if (!ddn_columns_build(build->dungeon))
        return ddn_no_memory(build);

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LOOPS));
    DDN_TRY(run(method->add_loops, build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LEVELING));
    DDN_TRY(run(method->reshape, build));
    DDN_TRY(ddn_level(build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_ROUTE));
    DDN_TRY(method->choose_route(build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LANDMARKS));
    DDN_TRY(ddn_add_landmarks(build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_GATES));
    DDN_TRY(ddn_add_gates(build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_DRESSING));
    return ddn_dress(build);
}

static digdun_status run_attempt(const ddn_method *method, ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_space *space = &build->scratch->space;
    ddn_dungeon_clear(dungeon);
    build->scratch->shafts.count = 0;
    build->attempt_seed = digdun_seed_derive(dungeon->seed, (uint32_t)dungeon->attempts++);
    if (!ddn_space_reset(space, build->memory, !build->settings->world.overpasses))
        return ddn_no_memory(build);
    digdun_status status = run_stages(method, build);
    return ddn_is_spoilt(build) ? ddn_no_memory(build) : status;
}

static digdun_status generate(ddn_build *build, uint64_t seed) {
    const ddn_method *method = NULL;
    DDN_TRY(ddn_find_method(build->settings, &method, build->error));
    DDN_TRY(ddn_check_leveling(build));
    DDN_TRY(run(method->check, build));
    DDN_TRY(ddn_check_gates(build));
    DDN_TRY(ddn_check_dressing(build));

    build->dungeon = ddn_dungeon_create(build->memory, build->settings, seed);
    if (!build->dungeon)
        return ddn_no_memory(build);
    int32_t allowed = build->settings->world.attempts;
    digdun_status status = DIGDUN_ERROR_ATTEMPTS;
    while (status == DIGDUN_ERROR_ATTEMPTS && build->dungeon->attempts < allowed)
        status = run_attempt(method, build);
    if (status == DIGDUN_ERROR_ATTEMPTS && allowed > 1)
        ddn_error_append(build->error, " (the last of %d attempts)", allowed);
    DDN_TRY(status);
    return ddn_seal(build->dungeon) ? DIGDUN_OK : ddn_no_memory(build);
}

digdun_status digdun_generate(digdun_generator *generator, uint64_t seed, digdun_dungeon **dungeon,
                              digdun_error *error) {
    if (dungeon)
        *dungeon = NULL;
    if (!generator || !dungeon)
        return ddn_fail_null(error, "the generator or the place for the dungeon");
    digdun_error own_error; /* a failed attempt must not touch the caller's */
    ddn_build build = {
        .settings = &generator->settings,
        .bounds = ddn_bounds_of(&generator->settings),
        .memory = &generator->memory,
        .scratch = &generator->scratch,
        .error = error ? &own_error : NULL,
        .progress = generator->progress,
        .progress_user = generator->progress_user,
    };
    digdun_status status = generate(&build, seed);
    /* Scratch sized for this dungeon must not keep the next from fitting. */
    if (status == DIGDUN_ERROR_MEMORY || generator->memory.allocator.max_bytes != 0)
        ddn_scratch_free(&generator->scratch, &generator->memory);
    if (status == DIGDUN_OK) {
        *dungeon = build.dungeon;
        return DIGDUN_OK;
    }
    digdun_dungeon_destroy(build.dungeon);
    if (error)
        *error = own_error;
    return status;
}
