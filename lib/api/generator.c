/* The pipeline, from settings, a seed and perhaps a map to a dungeon. */
#include "../base/sized.h"
#include "../build/attempts.h"
#include "../carving/carving.h"
#include "../editing/map.h"
#include "../methods/registry.h"
#include "../methods/suitability.h"
#include "../stages/doors.h"
#include "../stages/drawn_rooms/finishing.h"
#include "../stages/dressing/dressing.h"
#include "../stages/end_demands.h"
#include "../stages/further_ends.h"
#include "../stages/gates.h"
#include "../stages/landmarks.h"
#include "../stages/leveling.h"
#include "../stages/pools/pools.h"
#include "../stages/requirements.h"
#include "handle.h"

/* The stages in which the method has a part. */
static digdun_status lay_out(const ddn_method *method, ddn_build *build) {
    const ddn_steps *steps = method->steps;
    ddn_indices *notes = ddn_scratch_take_list(build->scratch, 0);
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LAYOUT));
    DDN_TRY(steps->lay_out(build, notes));
    DDN_TRY(ddn_require_rooms(build));
    if (!ddn_columns_build(build->dungeon, false))
        return ddn_no_memory(build);

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LOOPS));
    if (steps->add_loops)
        DDN_TRY(steps->add_loops(build, notes));
    DDN_TRY(ddn_require_loops(build));
    if (ddn_has_drawn_rooms(build->settings))
        DDN_TRY(ddn_close_drawn_rooms(build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LEVELING));
    if (steps->reshape)
        DDN_TRY(steps->reshape(build));
    DDN_TRY(ddn_level(build));

    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_ROUTE));
    DDN_TRY(steps->choose_route(build, notes));
    ddn_scratch_give_back(build->scratch, notes->items);
    if (!method->has_zones && !method->has_mission)
        DDN_TRY(ddn_add_further_ends(build));
    DDN_TRY(ddn_require_ends(build));
    if (build->settings->carve.trim_percent > 0) {
        DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_CARVING));
        DDN_TRY(ddn_trim(build));
    }
    if (ddn_has_drawn_rooms(build->settings) && !ddn_list_drawn_doors(build->dungeon))
        return ddn_no_memory(build);
    return ddn_require_length(build);
}

static digdun_status add_landmarks(ddn_build *build, bool cells_are_claimed) {
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_LANDMARKS));
    return ddn_add_landmarks(build, cells_are_claimed);
}

/* Opens the survey. */
static digdun_status add_gates(ddn_build *build, ddn_route_survey *survey) {
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_GATES));
    DDN_TRY(ddn_survey_route(build, survey));
    return ddn_add_gates(build, survey);
}

static digdun_status add_pools(ddn_build *build, int32_t quest) {
    if (build->settings->pools.count == 0)
        return DIGDUN_OK;
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_POOLS));
    return ddn_add_pools(build, quest);
}

static digdun_status add_doors(ddn_build *build, int32_t quest) {
    if (build->settings->doors.percent == 0)
        return DIGDUN_OK;
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_DOORS));
    return ddn_add_doors(build, quest);
}

/* Gates and doors need necks, so they come before the walls are carved, and the rest after. */
static digdun_status carve_and_furnish(ddn_build *build, ddn_route_survey *survey) {
    DDN_TRY(add_gates(build, survey));
    int32_t quest = survey->quest;
    DDN_TRY(add_doors(build, quest));
    ddn_close_route_survey(build, survey);
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_CARVING));
    DDN_TRY(ddn_carve_walls(build, &quest));
    DDN_TRY(ddn_require_length(build));
    DDN_TRY(ddn_require_distance_from_hub(build));
    DDN_TRY(add_landmarks(build, true));
    DDN_TRY(ddn_survey_route(build, survey));
    DDN_TRY(ddn_keep_quest(build, survey, quest));
    return add_pools(build, quest);
}

/* The stages that are the same for every method. */
static digdun_status furnish(const ddn_method *method, ddn_build *build) {
    ddn_route_survey survey;
    if (ddn_wants_walls_carved(build->settings)) {
        DDN_TRY(carve_and_furnish(build, &survey));
    } else {
        DDN_TRY(add_landmarks(build, method->steps->claims_its_cells &&
                                         build->dungeon->carving.count == 0));
        DDN_TRY(add_gates(build, &survey));
        DDN_TRY(add_pools(build, survey.quest));
        DDN_TRY(add_doors(build, survey.quest));
    }
    DDN_TRY(ddn_begin_stage(build, DIGDUN_STAGE_DRESSING));
    DDN_TRY(ddn_dress(build, &survey));
    ddn_close_route_survey(build, &survey);
    return DIGDUN_OK;
}

static digdun_status run_attempt(const ddn_method *method, ddn_build *build) {
    if (!ddn_begin_attempt(build))
        return ddn_no_memory(build);
    digdun_status status = lay_out(method, build);
    if (status == DIGDUN_OK)
        status = furnish(method, build);
    ddn_scratch_unwind(build->scratch, 0);
    return ddn_is_spoilt(build) ? ddn_no_memory(build) : status;
}

static digdun_status generate(ddn_build *build, uint64_t seed) {
    const ddn_method *method = ddn_method_of(build->settings);
    DDN_TRY(ddn_require_steps(method, build->error));
    build->advise = method->steps->advise;
    build->has_mission = method->has_mission;
    DDN_TRY(ddn_check_suitability(build->settings, build->error));
    DDN_TRY(ddn_check_leveling(build));
    if (!method->lays_a_map)
        DDN_TRY(ddn_check_pinned_column(build));
    if (method->steps->check)
        DDN_TRY(method->steps->check(build));
    DDN_TRY(ddn_check_pools(build));
    DDN_TRY(ddn_check_dressing(build));

    build->dungeon = ddn_dungeon_create(build->memory, build->settings, seed);
    if (!build->dungeon)
        return ddn_no_memory(build);
    ddn_best_failure best = {0};
    digdun_status status;
    do
        status = run_attempt(method, build);
    while (status == DIGDUN_ERROR_ATTEMPTS && ddn_may_attempt_again(build, &best));
    DDN_TRY(status);
    return ddn_seal(build->dungeon) ? DIGDUN_OK : ddn_no_memory(build);
}

static digdun_status hand_over(digdun_generator *generator, const ddn_build *build,
                               digdun_status status, digdun_dungeon **dungeon,
                               digdun_error *error) {
    /* Scratch sized for this dungeon must not keep the next from fitting. */
    if (status == DIGDUN_ERROR_MEMORY || generator->memory.allocator.max_bytes != 0)
        ddn_free_working_memory(generator);
    if (status == DIGDUN_OK) {
        *dungeon = build->dungeon;
        return DIGDUN_OK;
    }
    digdun_dungeon_destroy(build->dungeon);
    if (error)
        *error = *build->error;
    return status;
}

digdun_status digdun_generate(digdun_generator *generator, uint64_t seed, digdun_dungeon **dungeon,
                              digdun_error *error) {
    if (dungeon)
        *dungeon = NULL;
    if (!generator || !dungeon)
        return ddn_fail_null(error, "the generator or the place for the dungeon");
    digdun_error own_error; /* a failed attempt must not touch the caller's */
    ddn_build build = ddn_build_with(generator, error ? &own_error : NULL);
    return hand_over(generator, &build, generate(&build, seed), dungeon, error);
}

static digdun_status read_map(ddn_map *map, const digdun_map *callers, const ddn_build *build) {
    digdun_map own = {0};
    DDN_TRY(ddn_read_sized(&own, sizeof own, callers, build->error));
    if (own.mend != 0 && own.mend != 1)
        return ddn_fail(build->error, DIGDUN_ERROR_ARGUMENT, "mend", "%d is neither 0 nor 1",
                        own.mend);
    if (!own.rows && own.rows_size > 0)
        return ddn_fail_null(build->error, "the rows");
    map->changes = (ddn_changes){own.changes, own.change_count, own.change_size};
    DDN_TRY(ddn_check_changes(map->changes, build->error));
    DDN_TRY(ddn_read_map(&map->rows, own.rows ? own.rows : "", own.rows_size, own.mend,
                         build->scratch, build->error));
    if (map->rows.cells > 0 || own.change_count > 0)
        return DIGDUN_OK;
    return ddn_fail(build->error, DIGDUN_ERROR_FORMAT, "", "the map %s; draw floor with dots",
                    own.rows_size == 0 ? "has 0 bytes" : "is all rock");
}

digdun_status digdun_import(digdun_generator *generator, const digdun_map *map, uint64_t seed,
                            digdun_dungeon **dungeon, digdun_error *error) {
    if (dungeon)
        *dungeon = NULL;
    if (!generator || !map || !dungeon)
        return ddn_fail_null(error, "the generator, the map or the place for the dungeon");
    digdun_error own_error;
    ddn_build build = ddn_build_with(generator, error ? &own_error : NULL);
    const ddn_settings settings = ddn_settings_for_map(&generator->settings);
    ddn_map own = {0};
    build.settings = &settings;
    build.map = &own;
    digdun_status status = read_map(&own, map, &build);
    ddn_scratch_unwind(build.scratch, 0);
    if (status == DIGDUN_OK)
        status = generate(&build, seed);
    DDN_FREE(build.memory, own.rows.text);
    return hand_over(generator, &build, status, dungeon, error);
}
