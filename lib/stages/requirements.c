#include "requirements.h"

#include "route.h"

digdun_status ddn_require_rooms(const ddn_build *build) {
    const int32_t least = build->settings->rooms.min_count;
    if (build->dungeon->rooms.count >= least)
        return DIGDUN_OK;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "rooms.min_count",
             "only %d of %d rooms found a place; lower it", build->dungeon->rooms.count, least);
    return ddn_fall_short(build, DDN_NEED_ROOMS);
}

digdun_status ddn_require_loops(const ddn_build *build) {
    const int32_t least = build->settings->loops.min_count;
    if (build->dungeon->loops >= least)
        return DIGDUN_OK;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "loops.min_count",
             "only %d of %d loops were found; lower it", build->dungeon->loops, least);
    return ddn_fall_short(build, DDN_NEED_LOOPS);
}

digdun_status ddn_require_length(ddn_build *build) {
    const int32_t least = build->settings->route.min_length;
    int32_t length = build->dungeon->route.count - 1;
    if (least > 0 && length >= least && build->dungeon->starts.count > 1)
        DDN_TRY(ddn_measure_shortest_route(build, &length));
    if (length >= least)
        return DIGDUN_OK;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "route.min_length",
             "a start is only %d links from its goal, and not %d; lower it", length, least);
    return ddn_fall_short(build, DDN_NEED_LENGTH);
}
