/* What depends on the distance from the hub: how far a zone reaches, and where its starts and
 * goals may be. */
#include "excavator_rules.h"

typedef struct zone_survey {
    int32_t min_distance; /* of a start or goal */
    /* A cell that could have been a start or goal and is none, or DIGDUN_NONE. */
    int32_t spare_flat_cell;
    int32_t spare_dead_end;
} zone_survey;

static int32_t hub_cells(const ddn_inspection *inspection) {
    return inspection->settings->hub.size * inspection->settings->hub.size;
}

static digdun_status verify_limits(const ddn_inspection *inspection) {
    const ddn_settings *settings = inspection->settings;
    for (int32_t zone = 0; zone < settings->dig.excavators; zone++) {
        int32_t given = settings->excavators[zone].max_distance;
        int32_t limit = inspection->dungeon->max_distance[zone];
        if (given != 0 && limit != given)
            return ddn_broken(inspection, "reach", DIGDUN_NONE,
                              "zone %d had the limit %d, with excavator.%d.max_distance %d", zone,
                              limit, zone, given);
    }
    return DIGDUN_OK;
}

static digdun_status verify_reach(const ddn_inspection *inspection, const int32_t *from_hub) {
    for (int32_t cell = hub_cells(inspection); cell < inspection->settings->dig.cells; cell++) {
        int32_t limit = inspection->dungeon->max_distance[ddn_zone(&inspection->cells[cell])];
        if (from_hub[cell] > limit)
            return ddn_broken(inspection, "reach", cell, "is %d from the hub, beyond the limit %d",
                              from_hub[cell], limit);
    }
    return DIGDUN_OK;
}

static void find_min_distances(const ddn_inspection *inspection, const int32_t *from_hub,
                               zone_survey *zones) {
    int32_t farthest[DIGDUN_MAX_EXCAVATORS] = {0};
    for (int32_t cell = hub_cells(inspection); cell < inspection->count; cell++) {
        int32_t zone = ddn_zone(&inspection->cells[cell]);
        if (from_hub[cell] > farthest[zone])
            farthest[zone] = from_hub[cell];
    }
    int32_t given = inspection->settings->route.min_distance;
    for (int32_t zone = 0; zone < DIGDUN_MAX_EXCAVATORS; zone++)
        zones[zone] =
            (zone_survey){given != 0 ? given : (farthest[zone] + 1) / 2, DIGDUN_NONE, DIGDUN_NONE};
}

static digdun_status find_spare_cells(const ddn_inspection *inspection, const int32_t *from_hub,
                                      zone_survey *zones) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const bool needs_room = inspection->settings->route.ends == DIGDUN_ENDS_ROOMS;
    int32_t *taken;
    DDN_TRY(ddn_take_by_cell(inspection, false, &taken));
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        taken[dungeon->starts.items[i].cell] = true;
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        taken[dungeon->goals.items[i].cell] = true;

    for (int32_t index = hub_cells(inspection); index < inspection->count; index++) {
        const ddn_cell *cell = &inspection->cells[index];
        zone_survey *zone = &zones[ddn_zone(cell)];
        if (zone->spare_dead_end != DIGDUN_NONE || taken[index] ||
            from_hub[index] < zone->min_distance || !ddn_is_flat_without_lift(inspection, cell))
            continue;
        if (needs_room && ddn_kind(cell) != DIGDUN_CELL_ROOM)
            continue;
        zone->spare_flat_cell = index;
        if (!needs_room && ddn_link_count(cell) == 1)
            zone->spare_dead_end = index;
    }
    return DIGDUN_OK;
}

/* A start or a goal, which belongs in the zone `due`. */
static digdun_status verify_end(const ddn_inspection *inspection, const int32_t *from_hub,
                                const zone_survey *zones, int32_t index, int32_t due) {
    const ddn_cell *cell = &inspection->cells[index];
    const zone_survey *zone = &zones[due];
    if (ddn_kind(cell) == DIGDUN_CELL_HUB || ddn_zone(cell) != due)
        return ddn_broken(inspection, "teams", index, "is a start or goal outside zone %d", due);
    if (from_hub[index] < zone->min_distance)
        return ddn_broken(inspection, "distance", index,
                          "is a start or goal %d from the hub, not at least %d", from_hub[index],
                          zone->min_distance);
    if (zone->spare_flat_cell != DIGDUN_NONE && !ddn_is_flat_without_lift(inspection, cell))
        return ddn_broken(inspection, "route", index,
                          "is a start or goal with a slope or lift, though cell %d has neither",
                          zone->spare_flat_cell);
    if (inspection->settings->route.dead_ends && zone->spare_dead_end != DIGDUN_NONE &&
        ddn_link_count(cell) != 1)
        return ddn_broken(inspection, "route", index,
                          "is a start or goal and no dead end, though cell %d is one",
                          zone->spare_dead_end);
    return DIGDUN_OK;
}

static digdun_status verify_ends(const ddn_inspection *inspection, const int32_t *from_hub,
                                 const zone_survey *zones) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t count = inspection->settings->dig.excavators;
    const digdun_route_config *route = &inspection->settings->route;
    int32_t first = route->start_zone;
    if (first < 0 || route->pins_start)
        first = ddn_zone(&inspection->cells[dungeon->starts.items[0].cell]);
    if (first >= count)
        return ddn_broken(inspection, "teams", DIGDUN_NONE, "there is no zone %d to start in",
                          first);
    /* A start that is pinned, or follows the first of its party, had no choice of cell. */
    zone_survey without_choice[DIGDUN_MAX_EXCAVATORS];
    for (int32_t zone = 0; zone < DIGDUN_MAX_EXCAVATORS; zone++)
        without_choice[zone] = (zone_survey){route->min_distance, DIGDUN_NONE, DIGDUN_NONE};
    for (int32_t i = 0; i < dungeon->starts.count; i++) {
        digdun_start start = dungeon->starts.items[i];
        const bool is_tied = i == 0
                                 ? route->pins_start
                                 : route->party && start.team == dungeon->starts.items[i - 1].team;
        DDN_TRY(verify_end(inspection, from_hub, is_tied ? without_choice : zones, start.cell,
                           (first + start.team) % count));
    }
    for (int32_t i = 0; i < dungeon->goals.count; i++) {
        digdun_goal goal = dungeon->goals.items[i];
        DDN_TRY(
            verify_end(inspection, from_hub, zones, goal.cell, (first + goal.team + 1) % count));
    }
    return DIGDUN_OK;
}

static digdun_status walk_from_hub(const ddn_inspection *inspection, ddn_inspection_walk *walk) {
    DDN_TRY(ddn_inspection_walk_open(walk, inspection));
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if (ddn_kind(&inspection->cells[cell]) == DIGDUN_CELL_HUB)
            ddn_inspection_walk_from(walk, cell);
    ddn_inspection_walk_finish(walk);
    return DIGDUN_OK;
}

digdun_status ddn_verify_zones_of_ends(const ddn_inspection *inspection) {
    ddn_inspection_walk walk;
    DDN_TRY(walk_from_hub(inspection, &walk));
    zone_survey zones[DIGDUN_MAX_EXCAVATORS];
    for (int32_t zone = 0; zone < DIGDUN_MAX_EXCAVATORS; zone++)
        zones[zone] =
            (zone_survey){inspection->settings->route.min_distance, DIGDUN_NONE, DIGDUN_NONE};
    return verify_ends(inspection, walk.distance, zones);
}

digdun_status ddn_verify_hub_distances(const ddn_inspection *inspection) {
    ddn_inspection_walk walk;
    DDN_TRY(walk_from_hub(inspection, &walk));
    DDN_TRY(verify_limits(inspection));
    DDN_TRY(verify_reach(inspection, walk.distance));

    zone_survey zones[DIGDUN_MAX_EXCAVATORS];
    find_min_distances(inspection, walk.distance, zones);
    /* A cell that is otherwise better may be too near for the length. */
    if (inspection->settings->route.min_length == 0)
        DDN_TRY(find_spare_cells(inspection, walk.distance, zones));
    return verify_ends(inspection, walk.distance, zones);
}
