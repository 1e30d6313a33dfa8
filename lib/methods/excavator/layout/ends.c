/* Starts and goals: each team's lie in neighbouring zones, far enough from the hub. */
#include "../../../build/distances.h"
#include "../../../stages/end_demands.h"
#include "../../../stages/leveling.h"
#include "../../../stages/requirements.h"
#include "../../../stages/room_ends.h"
#include "../../../stages/route.h"
#include "../../../stages/unit_roles.h"
#include "drawn_ends.h"
#include "party.h"

/* Ranks of cells, best first: plain ground matters more than being a dead end, or clear of
 * the walls of a room. */
enum {
    RANKS = 4
};

typedef struct demand {
    int32_t team, zone;
    bool starts;
    int32_t farthest;   /* in the zone */
    int32_t for_length; /* the distance that route.min_length calls for */
    const int32_t *from_hub;
} demand;

static void find_farthest(const ddn_build *build, const int32_t *distances,
                          int32_t farthest[DIGDUN_MAX_EXCAVATORS]) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t count = build->dungeon->cells.count;
    /* From the newest cells, which are far out, so that few of the rest need reading. */
    int32_t least = 0;
    for (int32_t cell = count - 1; cell >= 0; cell--) {
        if (distances[cell] <= least || distances[cell] <= farthest[ddn_zone(&cells[cell])])
            continue;
        farthest[ddn_zone(&cells[cell])] = distances[cell];
        least = farthest[0];
        for (int32_t zone = 1; zone < build->settings->dig.excavators; zone++)
            least = ddn_min(least, farthest[zone]);
    }
}

/* How many links the first choice has, or 0 for any number. */
static int32_t preferred_links(const digdun_route_config *config) {
    if (config->ends == DIGDUN_ENDS_ROOMS)
        return 4;
    return config->dead_ends ? 1 : 0;
}

static bool has_rank(const ddn_build *build, int32_t cell, demand need, int32_t min_distance,
                     int32_t links, int32_t rank) {
    const ddn_cell *candidate = &build->dungeon->cells.items[cell];
    bool second_choice = (links > 0) & (ddn_link_count(candidate) != links);
    return (second_choice == rank % 2) & (ddn_zone(candidate) == need.zone) &
               (need.from_hub[cell] >= min_distance) &&
           ddn_suits_route_ends(build->settings, candidate) &&
           ddn_is_plain_ground(build, cell) == (rank < 2);
}

static digdun_status explain_too_few(const ddn_build *build, demand need, int32_t min_distance,
                                     int32_t placed) {
    const digdun_route_config *config = &build->settings->route;
    if (min_distance > need.farthest) {
        ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "route.min_distance",
                 "%d is beyond the farthest cell of zone %d, at %d; lower it", min_distance,
                 need.zone, need.farthest);
        return ddn_fall_short(build, DDN_NEED_LENGTH);
    }
    if (config->ends == DIGDUN_ENDS_ROOMS)
        return ddn_fail_for_ends_outside_rooms(build);
    return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS,
                    need.starts ? "route.starts" : "route.goals",
                    "zone %d has free cells for only %d of %d at a distance of %d or more from the "
                    "hub; lower it, set a lower route.min_distance or raise dig.cells",
                    need.zone, placed, need.starts ? config->starts : config->goals, min_distance);
}

/* The distance that would make this start or goal as good as the first team's; 0 for any. */
static int32_t fair_distance(const ddn_build *build, demand need, int32_t number) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t *distances = need.from_hub;
    const int32_t starts = build->settings->route.starts;
    if (need.team == 0)
        return 0;
    if (need.starts)
        return distances[dungeon->starts.items[number].cell];
    /* The goal makes up for whatever the nearest start could not match. */
    int32_t nearest[2] = {DDN_FAR, DDN_FAR};
    for (int32_t start = 0; start < starts; start++) {
        nearest[0] = ddn_min(nearest[0], distances[dungeon->starts.items[start].cell]);
        nearest[1] =
            ddn_min(nearest[1], distances[dungeon->starts.items[need.team * starts + start].cell]);
    }
    return ddn_max(distances[dungeon->goals.items[number].cell] + nearest[0] - nearest[1], 1);
}

/* A free cell of the rank, as near the distance as there is one. */
static int32_t find_cell(ddn_build *build, demand need, int32_t min_distance, int32_t rank,
                         int32_t distance) {
    ddn_tour tour = ddn_random_tour(&build->random, build->dungeon->cells.count);
    const int32_t links = preferred_links(&build->settings->route);
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t visited = 0; visited < tour.count && least > distance / 32; visited++) {
        int32_t cell = ddn_tour_next(&tour);
        if (!has_rank(build, cell, need, min_distance, links, rank))
            continue;
        int32_t miss = distance > 0 ? ddn_abs(need.from_hub[cell] - distance) : 0;
        if (miss < least && !ddn_holds_an_end(build->dungeon, cell)) {
            least = miss;
            best = cell;
        }
    }
    build->work_since_report += tour.count / 16;
    return best;
}

/* The rest of a party gather round its first start. */
static int32_t number_to_choose(const digdun_route_config *config, demand need) {
    if (!need.starts)
        return config->goals;
    return config->party ? 1 : config->starts;
}

/* Adds to those placed so far, and returns how many there then are. */
static int32_t place_beyond(ddn_build *build, demand need, int32_t min_distance, int32_t placed) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t wanted = number_to_choose(&build->settings->route, need);
    for (int32_t rank = 0; rank < RANKS && placed < wanted;) {
        int32_t cell =
            find_cell(build, need, min_distance, rank, fair_distance(build, need, placed));
        if (cell == DIGDUN_NONE)
            rank++;
        else if (need.starts)
            dungeon->starts.items[dungeon->starts.count++] = (digdun_start){
                cell, need.team, ddn_side_downhill(dungeon->cells.items, need.from_hub, cell)};
        else
            dungeon->goals.items[dungeon->goals.count++] = (digdun_goal){cell, need.team};
        placed += cell != DIGDUN_NONE;
    }
    return placed;
}

/* A route that is too short is for the pipeline to refuse. */
static digdun_status place(ddn_build *build, demand need) {
    const int32_t drawn =
        ddn_placement_with_role(build->dungeon, need.starts ? DIGDUN_ROLE_START : DIGDUN_ROLE_GOAL);
    if (drawn != DIGDUN_NONE)
        return ddn_put_ends_in(build, build->dungeon->placements.items[drawn].record.room,
                               need.starts, need.from_hub);
    const digdun_route_config *config = &build->settings->route;
    const int32_t min_distance =
        config->min_distance > 0 ? config->min_distance : ddn_max((need.farthest + 1) / 2, 1);
    int32_t placed = config->pins_start && need.starts && need.team == 0;
    if (need.for_length > min_distance)
        placed = place_beyond(build, need, need.for_length, placed);
    placed = place_beyond(build, need, min_distance, placed);
    if (placed < number_to_choose(config, need))
        return explain_too_few(build, need, min_distance, placed);
    return need.starts && config->party ? ddn_gather_party(build, need.from_hub) : DIGDUN_OK;
}

/* The starts take their zone's share of the length, and the goals make up the rest. */
static digdun_status place_team(ddn_build *build, int32_t team, int32_t from,
                                const int32_t *farthest, const int32_t *from_hub) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t to = (from + 1) % build->settings->dig.excavators;
    const ddn_place entry = ddn_hub_exit(build->settings, from, 0);
    const ddn_place exit = ddn_hub_exit(build->settings, to, 0);
    const int32_t length =
        build->settings->route.min_length - ddn_abs(entry.x - exit.x) - ddn_abs(entry.z - exit.z);
    const int32_t share =
        (int32_t)((int64_t)length * farthest[from] / ddn_max(farthest[from] + farthest[to], 1));
    DDN_TRY(place(build, (demand){team, from, true, farthest[from],
                                  ddn_max(share, length - farthest[to]), from_hub}));
    int32_t nearest = DDN_FAR;
    for (int32_t index = team * build->settings->route.starts; index < dungeon->starts.count;
         index++)
        nearest = ddn_min(nearest, from_hub[dungeon->starts.items[index].cell]);
    return place(build, (demand){team, to, false, farthest[to], length - nearest, from_hub});
}

static int32_t side_towards(const ddn_cell *from, const ddn_cell *to) {
    /* Leaving the edge first keeps the route to the middle of an arena. */
    if (from->z != to->z && (ddn_abs(from->z) > ddn_abs(from->x) || from->x == to->x))
        return from->z < to->z ? DIGDUN_SOUTH : DIGDUN_NORTH;
    return from->x < to->x ? DIGDUN_EAST : DIGDUN_WEST;
}

/* With zones that touch only at the hub, the distances from it give the route with no search. */
static bool trace_through_hub(ddn_build *build, const int32_t *distances, int32_t goal_zone) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    int32_t goal = dungeon->goals.items[0].cell;
    for (int32_t index = 1; index < build->settings->route.goals; index++) {
        if (distances[dungeon->goals.items[index].cell] < distances[goal])
            goal = dungeon->goals.items[index].cell;
    }
    const int32_t start = dungeon->starts.items[0].cell;
    ddn_indices *route = &dungeon->route;
    if (!DDN_RESERVE(&dungeon->memory, *route,
                     distances[start] + distances[goal] + 2 * build->settings->hub.size) ||
        !ddn_extend_route_downhill(dungeon, distances, start))
        return false;
    int32_t exit = ddn_floor_cell(ddn_hub_box(build->settings), 0,
                                  ddn_hub_exit(build->settings, goal_zone, 0));
    for (int32_t cell = route->items[--route->count]; cell != exit;
         cell = cells[cell].links[side_towards(&cells[cell], &cells[exit])])
        route->items[route->count++] = cell;
    return ddn_extend_route_uphill(dungeon, distances, goal);
}

/* Digging has recorded a pinned start, but loops may since have shortened its way. */
static digdun_status settle_pinned_start(ddn_build *build, const int32_t *from_hub) {
    digdun_start *start = build->dungeon->starts.items;
    start->facing = ddn_side_downhill(build->dungeon->cells.items, from_hub, start->cell);
    if (from_hub[start->cell] == 0)
        return ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS, "a drawn room is in the way");
    if (from_hub[start->cell] >= build->settings->route.min_distance)
        return DIGDUN_OK;
    ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS, "it is too near the hub");
    ddn_suggest(build->error, true, "lower route.min_distance");
    return DIGDUN_ERROR_ATTEMPTS;
}

digdun_status ddn_choose_ends(ddn_build *build, ddn_indices *from_hub) {
    digdun_dungeon *dungeon = build->dungeon;
    const digdun_route_config *config = &build->settings->route;
    const int32_t zones = build->settings->dig.excavators;
    if (!DDN_RESERVE(&dungeon->memory, dungeon->starts, config->teams * config->starts) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->goals, config->teams * config->goals))
        return ddn_no_memory(build);
    int32_t farthest[DIGDUN_MAX_EXCAVATORS] = {0};
    const bool has_drawn_rooms = dungeon->placements.count > 0;
    if (has_drawn_rooms)
        DDN_TRY(ddn_rule_out_drawn_cells(build, from_hub->items));
    find_farthest(build, from_hub->items, farthest);
    if (config->pins_start)
        DDN_TRY(settle_pinned_start(build, from_hub->items));
    const int32_t first_zone = ddn_zone_of_first_team(build);
    for (int32_t team = 0; team < config->teams; team++)
        DDN_TRY(place_team(build, team, (first_zone + team) % zones, farthest, from_hub->items));
    if (has_drawn_rooms)
        DDN_TRY(ddn_require_distance_from_hub(build));
    if (build->settings->dig.cross_links || has_drawn_rooms)
        return ddn_search_routes(build);
    return trace_through_hub(build, from_hub->items, (first_zone + 1) % zones)
               ? DIGDUN_OK
               : ddn_no_memory(build);
}
