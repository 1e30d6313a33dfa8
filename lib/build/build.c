#include "build.h"

void ddn_scratch_free(ddn_scratch *scratch, ddn_memory *memory) {
    ddn_space_free(&scratch->space, memory);
    DDN_FREE(memory, scratch->distances);
    DDN_FREE(memory, scratch->marks);
    DDN_FREE(memory, scratch->shafts);
    DDN_FREE(memory, scratch->queue);
    DDN_FREE(memory, scratch->candidates);
    for (int32_t list = 0; list < DDN_COUNT(scratch->lists); list++)
        DDN_FREE(memory, scratch->lists[list]);
    *scratch = (ddn_scratch){0};
}

bool ddn_scratch_resize(ddn_build *build, ddn_indices *array, int32_t count) {
    if (array->capacity < count)
        DDN_FREE(build->memory, *array);
    if (!DDN_RESERVE(build->memory, *array, count))
        return false;
    array->count = count;
    return true;
}

digdun_status ddn_begin_stage(ddn_build *build, int32_t stage) {
    build->stage = stage;
    build->random = (ddn_random){ddn_absorb(build->attempt_seed, (uint32_t)stage)};
    return ddn_report_progress(build, 0, 1);
}

digdun_status ddn_report_progress(ddn_build *build, int32_t done, int32_t total) {
    build->work_since_report = 0;
    build->reported_done = done;
    build->reported_total = total;
    if (ddn_is_spoilt(build))
        return ddn_no_memory(build);
    if (build->progress &&
        build->progress(build->progress_user, build->stage, (float)done / (float)total) != 0)
        return ddn_fail(build->error, DIGDUN_ERROR_CANCELLED, "",
                        "cancelled by the progress callback");
    return DIGDUN_OK;
}

digdun_status ddn_add_tally(ddn_build *build, int32_t kind, int32_t wanted, int32_t made) {
    digdun_tally tally = ddn_blank_tally(build->dungeon, kind);
    tally.wanted = wanted;
    tally.made = made;
    return DDN_PUSH(&build->dungeon->memory, build->dungeon->tallies, tally) ? DIGDUN_OK
                                                                             : ddn_no_memory(build);
}
