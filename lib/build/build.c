#include "build.h"

digdun_status ddn_begin_stage(ddn_build *build, int32_t stage) {
    build->stage = stage;
    build->random = (ddn_random){ddn_absorb(build->attempt_seed, (uint32_t)stage)};
    return ddn_report_progress(build, 0, 1);
}

digdun_status ddn_report_progress(ddn_build *build, int32_t done, int32_t total) {
    build->work += build->work_since_report;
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
