/* Settings of the excavator method that no seed could satisfy. */
#include "../../../build/stencils.h"
#include "pinned_start.h"

#define REFUSE(...) ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, __VA_ARGS__)

static digdun_status check_counts(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    const int32_t excavators = settings->dig.excavators;
    int32_t least = settings->hub.size * settings->hub.size + excavators;
    if (settings->dig.cells < least)
        return REFUSE("dig.cells",
                      "%d is too few for hub.size %d and %d excavators; raise it to at least %d",
                      settings->dig.cells, settings->hub.size, excavators, least);
    if (settings->route.teams > excavators)
        return REFUSE(
            "route.teams",
            "%d teams need a zone each and there are %d; lower it or raise dig.excavators",
            settings->route.teams, excavators);
    if (!settings->route.pins_start && settings->route.start_zone >= excavators)
        return REFUSE("route.start_zone",
                      "there is no zone %d with %d excavators; lower it or raise dig.excavators",
                      settings->route.start_zone, excavators);
    DDN_TRY(ddn_check_shapes(build));
    if (settings->branch.max_back > 0 && settings->branch.rule == DIGDUN_BRANCH_RANDOM)
        DDN_TRY(ddn_require_order("branch.min_back", settings->branch.min_back, "branch.max_back",
                                  settings->branch.max_back, build->error));
    DDN_TRY(ddn_require_order("loops.min_length", settings->loops.min_length, "loops.max_length",
                              settings->loops.max_length, build->error));
    return ddn_require_order("loops.min_count", settings->loops.min_count, "loops.count",
                             settings->loops.count, build->error);
}

/* Around a hub of one cell, the slopes of neighbouring sides share a corner. */
static bool slopes_clash(const ddn_settings *settings, int32_t zone, int32_t other) {
    const digdun_excavator_config *a = &settings->excavators[zone];
    const digdun_excavator_config *b = &settings->excavators[other];
    int32_t limit = settings->leveling.max_slope_rise;
    return settings->hub.size == 1 && a->side != ddn_opposite(b->side) &&
           ddn_abs(a->start_rise) <= limit && ddn_abs(b->start_rise) <= limit &&
           ddn_abs(a->start_rise - b->start_rise) > limit;
}

/* A slope up from the hub has its foot there, and tilts all that lies beside that. */
static bool tilts_the_hub(const ddn_settings *settings, const digdun_excavator_config *config) {
    bool has_floor_beside = settings->hub.size > 1;
    for (int32_t other = 0; other < settings->dig.excavators; other++)
        has_floor_beside |= (settings->excavators[other].side ^ config->side) & 1;
    return has_floor_beside &&
           ddn_in_range(config->start_rise, 1, settings->leveling.max_slope_rise);
}

static digdun_status check_exit(const ddn_build *build, int32_t zone) {
    const ddn_settings *settings = build->settings;
    const digdun_excavator_config *config = &settings->excavators[zone];
    for (int32_t other = 0; other < zone; other++) {
        if (settings->excavators[other].side == config->side)
            return REFUSE(ddn_excavator_option(zone, "side").text,
                          "excavator.%d.side is %s as well; give each its own side", other,
                          ddn_side_name(config->side));
        if (slopes_clash(settings, zone, other))
            return REFUSE(ddn_excavator_option(zone, "start_rise").text,
                          "%d beside excavator.%d.start_rise %d would raise a corner of the hub by "
                          "more than leveling.max_slope_rise %d; change either, or raise hub.size",
                          config->start_rise, other, settings->excavators[other].start_rise,
                          settings->leveling.max_slope_rise);
    }
    if (settings->leveling.straight && tilts_the_hub(settings, config))
        return REFUSE(ddn_excavator_option(zone, "start_rise").text,
                      "%d would put corners of a slope in the hub; set it to 0, or set "
                      "leveling.straight to off",
                      config->start_rise);
    if (config->start_rise < build->bounds.lowest_floor ||
        config->start_rise > build->bounds.highest_floor)
        return REFUSE(ddn_excavator_option(zone, "start_rise").text,
                      "%d is outside the floors %d to %d of dungeon.height %d; bring it closer to "
                      "0 or raise dungeon.height",
                      config->start_rise, build->bounds.lowest_floor, build->bounds.highest_floor,
                      settings->bounds.height);
    return ddn_require_within_bounds(&build->bounds, ddn_box_at(ddn_hub_exit(settings, zone, 1)),
                                     "a way out of the hub", build->error);
}

static digdun_status check_weights(const ddn_build *build, int32_t zone, int32_t quota) {
    const digdun_excavator_config *config = &build->settings->excavators[zone];
    if (quota == 1 || config->north + config->east + config->south + config->west > 0)
        return DIGDUN_OK;
    return REFUSE(ddn_excavator_option(zone, ddn_side_name(config->side)).text,
                  "the weights east, west, north and south of excavator %d are all 0, so it cannot "
                  "dig its %d cells; raise at least this one",
                  zone, quota);
}

/* Counts every column as air, so digging fails long before this; but this costs nothing. */
static digdun_status check_capacity(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    const digdun_bounds_config *size = &settings->bounds;
    if (size->width == 0 || size->depth == 0 || (size->height == 0 && settings->world.overpasses))
        return DIGDUN_OK;
    int32_t storeys =
        settings->world.overpasses ? (size->height - 1) / (settings->world.headroom + 1) + 1 : 1;
    int64_t columns = (int64_t)size->width * size->depth;
    if (columns >= settings->dig.cells || columns * storeys >= settings->dig.cells)
        return DIGDUN_OK;
    return REFUSE("dig.cells",
                  "%d cells cannot fit in dungeon.width %d by dungeon.depth %d with %d to a "
                  "column; raise those or lower dig.cells",
                  settings->dig.cells, size->width, size->depth, storeys);
}

/* Loop cells could add a little to both figures, but no seed is sure of any. */
static digdun_status check_ends(const ddn_build *build, int32_t zone, int32_t quota) {
    const digdun_route_config *route = &build->settings->route;
    const int32_t zones = build->settings->dig.excavators;
    const int32_t start_zone = route->pins_start ? -1 : route->start_zone;
    if (start_zone < 0 && route->teams + 1 < zones)
        return DIGDUN_OK; /* some draws leave this zone out */
    const int32_t place = (zone + zones - start_zone) % zones;
    const int32_t ends = start_zone < 0 && route->teams < zones
                             ? 1
                             : (place < route->teams ? route->starts : 0) +
                                   ((place + zones - 1) % zones < route->teams ? route->goals : 0);
    const int32_t max_distance = build->settings->excavators[zone].max_distance;
    if (ends > 0 && max_distance > 0)
        DDN_TRY(ddn_require_order("route.min_distance", route->min_distance,
                                  ddn_excavator_option(zone, "max_distance").text, max_distance,
                                  build->error));
    if (ends > 0 && route->min_distance > quota)
        return REFUSE("route.min_distance",
                      "%d is more than the %d cells of zone %d; lower it or raise dig.cells",
                      route->min_distance, quota, zone);
    if (ends == 0 || ends + ddn_max(route->min_distance - 1, 0) <= quota)
        return DIGDUN_OK;
    REFUSE("dig.cells",
           "%d gives zone %d only %d cells, too few for its %d starts and goals; raise it",
           build->settings->dig.cells, zone, quota, ends);
    ddn_suggest(build->error, route->starts > 1, "lower route.starts");
    ddn_suggest(build->error, route->goals > 1, "lower route.goals");
    ddn_suggest(build->error, route->min_distance > 1, "lower route.min_distance");
    return DIGDUN_ERROR_IMPOSSIBLE;
}

static digdun_status check_requirements(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    const digdun_room_config *rooms = &settings->rooms;
    const int32_t most_rooms =
        rooms->ratio_percent * settings->dig.cells / 100 / (rooms->min_size * rooms->min_size);
    if (rooms->min_count > most_rooms) {
        REFUSE("rooms.min_count", "%d percent of %d cells holds only %d rooms of %d x %d; lower it",
               rooms->ratio_percent, settings->dig.cells, most_rooms, rooms->min_size,
               rooms->min_size);
        build->advise(settings, DDN_NEED_ROOMS, build->error);
        return DIGDUN_ERROR_IMPOSSIBLE;
    }
    return ddn_require_order("route.min_length", settings->route.min_length, "dig.cells",
                             settings->dig.cells, build->error);
}

static digdun_status check_gates(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    if (settings->gates.count == 0 || settings->route.teams == 1)
        return DIGDUN_OK;
    return REFUSE("gates.count", "%d gates need route.teams to be 1, and it is %d; change either",
                  settings->gates.count, settings->route.teams);
}

digdun_status ddn_check_excavators(ddn_build *build) {
    DDN_TRY(check_counts(build));
    DDN_TRY(ddn_require_within_bounds(&build->bounds, ddn_hub_box(build->settings), "the hub",
                                      build->error));
    int32_t quotas[DIGDUN_MAX_EXCAVATORS];
    const int32_t hub_size = build->settings->hub.size;
    ddn_share_cells(build->settings, build->settings->dig.cells - hub_size * hub_size, quotas);
    for (int32_t zone = 0; zone < build->settings->dig.excavators; zone++) {
        DDN_TRY(check_exit(build, zone));
        DDN_TRY(check_weights(build, zone, quotas[zone]));
        DDN_TRY(check_ends(build, zone, quotas[zone]));
    }
    if (build->settings->route.pins_start)
        DDN_TRY(ddn_check_pinned_start(build));
    DDN_TRY(check_capacity(build));
    DDN_TRY(check_requirements(build));
    return check_gates(build);
}
