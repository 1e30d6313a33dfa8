#include "end_demands.h"

#include "../build/nearby.h"
#include "leveling.h"

digdun_status ddn_refuse_pinned_column(const ddn_build *build, digdun_status status,
                                       const char *reason) {
    const ddn_place column = ddn_pinned_column(build->settings);
    return ddn_fail(build->error, status, "route.start_at",
                    "%d,%d cannot hold the start, since %s; choose another column", column.x,
                    column.z, reason);
}

digdun_status ddn_check_pinned_column(const ddn_build *build) {
    const ddn_box column = ddn_box_at(ddn_pinned_column(build->settings));
    if (!build->settings->route.pins_start || ddn_bounds_allow(&build->bounds, column))
        return DIGDUN_OK;
    ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE,
                             ddn_box_holds(build->bounds.plan, column) ? "it is kept out"
                                                                       : "it is out of bounds");
    ddn_suggest_more_space(build->settings, build->error);
    return DIGDUN_ERROR_IMPOSSIBLE;
}

/* A map is the same in every attempt. */
static digdun_status status_of_a_miss(const ddn_build *build) {
    return build->map ? DIGDUN_ERROR_IMPOSSIBLE : DIGDUN_ERROR_ATTEMPTS;
}

digdun_status ddn_fail_for_scattered_party(const ddn_build *build) {
    const digdun_route_config *route = &build->settings->route;
    ddn_fail(build->error, status_of_a_miss(build), "route.party",
             "a team's starts cannot all be within %d links of its first; set it to off",
             ddn_party_reach(build->settings));
    ddn_suggest(build->error, route->starts > 1, "lower route.starts");
    ddn_suggest(build->error, route->ends == DIGDUN_ENDS_ROOMS, "set route.ends to anywhere");
    ddn_suggest(build->error, route->min_distance > 0, "lower route.min_distance");
    return status_of_a_miss(build);
}

digdun_status ddn_fail_for_ends_outside_rooms(const ddn_build *build) {
    const digdun_route_config *route = &build->settings->route;
    ddn_fail(build->error, status_of_a_miss(build), "route.ends",
             "a start or goal has no place in a room; set it to anywhere");
    ddn_suggest(build->error, route->starts > 1, "lower route.starts");
    ddn_suggest(build->error, route->goals > 1, "lower route.goals");
    ddn_suggest(build->error, route->min_distance > 0, "lower route.min_distance");
    build->advise(build->settings, DDN_NEED_ROOMS, build->error);
    return status_of_a_miss(build);
}

/* Stairs want bare, flat ground, which is worth the attempts before the first concession. */
static digdun_status require_pinned_start(const ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t start = dungeon->starts.items[0].cell;
    if (!ddn_is_pinned_column(build->settings, &dungeon->cells.items[start]))
        return ddn_refuse_pinned_column(build, status_of_a_miss(build),
                                        build->map ? "the map has its first start elsewhere"
                                                   : "no safe floor came to lie there");
    if (build->map || build->concessions > 0 ||
        (ddn_is_plain_ground(build, start) && ddn_ground(dungeon, start) == DIGDUN_GROUND_DRY &&
         !ddn_has_letter(dungeon, start)))
        return DIGDUN_OK;
    return ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS,
                                    "no bare, flat floor came to lie there");
}

static bool are_ends_in_rooms(const ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (!ddn_suits_route_ends(build->settings, &cells[dungeon->starts.items[index].cell]))
            return false;
    }
    for (int32_t index = 0; index < dungeon->goals.count; index++) {
        if (!ddn_suits_route_ends(build->settings, &cells[dungeon->goals.items[index].cell]))
            return false;
    }
    return true;
}

static digdun_status require_parties(ddn_build *build) {
    const digdun_start *starts = build->dungeon->starts.items;
    ddn_nearby nearby;
    if (!ddn_nearby_open(&nearby, build))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < build->dungeon->starts.count; index++) {
        if (index == 0 || starts[index].team != starts[index - 1].team)
            ddn_walk_nearby(&nearby, starts[index].cell, ddn_party_reach(build->settings));
        if (!ddn_was_reached(&nearby, starts[index].cell))
            return ddn_fail_for_scattered_party(build);
    }
    ddn_nearby_close(&nearby);
    return DIGDUN_OK;
}

digdun_status ddn_require_ends(ddn_build *build) {
    const digdun_route_config *route = &build->settings->route;
    if (route->pins_start)
        DDN_TRY(require_pinned_start(build));
    if (!are_ends_in_rooms(build))
        return ddn_fail_for_ends_outside_rooms(build);
    return route->party && build->dungeon->starts.count > 1 ? require_parties(build) : DIGDUN_OK;
}
