/* What the settings require of every method. */
#include "promises.h"

static digdun_status verify_team_sizes(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_route_config *route = &inspection->settings->route;
    int32_t starts[DDN_MAX_ZONES] = {0};
    int32_t goals[DDN_MAX_ZONES] = {0};
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        starts[dungeon->starts.items[i].team]++;
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        goals[dungeon->goals.items[i].team]++;
    for (int32_t team = 0; team < DDN_MAX_ZONES; team++) {
        bool plays = team < route->teams;
        if (starts[team] != (plays ? route->starts : 0) ||
            goals[team] != (plays ? route->goals : 0))
            return ddn_broken(inspection, "teams", DIGDUN_NONE,
                              "team %d has %d starts and %d goals; %d teams should have %d and %d",
                              team, starts[team], goals[team], route->teams, route->starts,
                              route->goals);
    }
    return DIGDUN_OK;
}

static digdun_status verify_length(ddn_inspection_walk *walk, int32_t team) {
    const ddn_inspection *inspection = walk->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    const int32_t least = inspection->settings->route.min_length;
    ddn_inspection_walk_forget(walk);
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        if (dungeon->goals.items[i].team == team)
            ddn_inspection_walk_from(walk, dungeon->goals.items[i].cell);
    ddn_inspection_walk_within(walk, least - 1);
    for (int32_t i = 0; i < dungeon->starts.count; i++) {
        const digdun_start start = dungeon->starts.items[i];
        if (start.team == team && walk->distance[start.cell] != DIGDUN_NONE)
            return ddn_broken(inspection, "length", start.cell,
                              "is a start %d links from a goal, with route.min_length %d",
                              walk->distance[start.cell], least);
    }
    return DIGDUN_OK;
}

static digdun_status verify_pinned_start(const ddn_inspection *inspection) {
    const digdun_route_config *route = &inspection->settings->route;
    const int32_t start = inspection->dungeon->starts.items[0].cell;
    if (inspection->cells[start].x == route->start_x &&
        inspection->cells[start].z == route->start_z)
        return DIGDUN_OK;
    return ddn_broken(inspection, "start_at", start,
                      "is the first start, with route.start_at %d,%d", route->start_x,
                      route->start_z);
}

static digdun_status verify_ends_in_rooms(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->starts.count + dungeon->goals.count; i++) {
        const int32_t cell = i < dungeon->starts.count
                                 ? dungeon->starts.items[i].cell
                                 : dungeon->goals.items[i - dungeon->starts.count].cell;
        if (ddn_kind(&inspection->cells[cell]) != DIGDUN_CELL_ROOM)
            return ddn_broken(inspection, "ends", cell,
                              "is a start or goal in no room, with route.ends rooms");
    }
    return DIGDUN_OK;
}

/* The starts are in order of team. */
static digdun_status verify_parties(const ddn_inspection *inspection) {
    const digdun_start *starts = inspection->dungeon->starts.items;
    const int32_t reach = inspection->settings->route.starts + 2;
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    for (int32_t i = 0; i < inspection->dungeon->starts.count; i++) {
        if (i == 0 || starts[i].team != starts[i - 1].team) {
            ddn_inspection_walk_forget(&walk);
            ddn_inspection_walk_from(&walk, starts[i].cell);
            ddn_inspection_walk_within(&walk, reach);
        }
        if (walk.distance[starts[i].cell] == DIGDUN_NONE)
            return ddn_broken(inspection, "party", starts[i].cell,
                              "is a start more than %d links from the first of its team", reach);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_requirements(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const ddn_settings *settings = inspection->settings;
    if (dungeon->rooms.count < settings->rooms.min_count)
        return ddn_broken(inspection, "rooms", DIGDUN_NONE, "there are %d, with rooms.min_count %d",
                          dungeon->rooms.count, settings->rooms.min_count);
    if (dungeon->loops < settings->loops.min_count)
        return ddn_broken(inspection, "loops", DIGDUN_NONE, "there are %d, with loops.min_count %d",
                          dungeon->loops, settings->loops.min_count);
    DDN_TRY(verify_team_sizes(inspection));
    if (settings->route.pins_start)
        DDN_TRY(verify_pinned_start(inspection));
    if (settings->route.ends == DIGDUN_ENDS_ROOMS)
        DDN_TRY(verify_ends_in_rooms(inspection));
    if (settings->route.party)
        DDN_TRY(verify_parties(inspection));
    if (settings->route.min_length <= 0)
        return DIGDUN_OK;
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    /* The route goes through no secret door, and against no one-way passage or shortcut. */
    walk.is_first_time = true;
    for (int32_t team = 0; team < settings->route.teams; team++)
        DDN_TRY(verify_length(&walk, team));
    return DIGDUN_OK;
}
