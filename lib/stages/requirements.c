#include "requirements.h"

#include "../build/distances.h"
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

digdun_status ddn_require_distance_from_hub(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t least = build->settings->route.min_distance;
    if (least == 0)
        return DIGDUN_OK;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    int32_t *hub = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances || !hub)
        return ddn_no_memory(build);
    int32_t count = 0;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_HUB)
            hub[count++] = cell;
    }
    DDN_TRY(ddn_measure_from(build, hub, count, distances, NULL));
    int32_t nearest = DDN_FAR;
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        nearest = ddn_min(nearest, distances[dungeon->starts.items[index].cell]);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        nearest = ddn_min(nearest, distances[dungeon->goals.items[index].cell]);
    ddn_scratch_give_back(build->scratch, hub);
    ddn_scratch_give_back(build->scratch, distances);
    if (nearest >= least)
        return DIGDUN_OK;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "route.min_distance",
             "a start or goal is only %d links from the hub, and not %d; lower it", nearest, least);
    return ddn_fall_short(build, DDN_NEED_LENGTH);
}
