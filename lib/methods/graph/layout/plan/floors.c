#include "floors.h"

/* So that a lift from any floor to above all the others fits in a cell's height. */
enum {
    FARTHEST_FLOOR = 100
};

/* The floors that each room can still have, if no way is to rise by more than its limit. */
typedef struct leeway {
    int32_t *lowest, *highest; /* by room */
    int32_t *limits;           /* by way */
} leeway;

static const ddn_footstep *steps_of(const ddn_plan *plan, const ddn_trail *trail) {
    return plan->footsteps.items + trail->first;
}

/* Of the footsteps from `low` towards `high`, which is left out. */
static int32_t count_straight(const ddn_plan *plan, const ddn_trail *trail, int32_t low,
                              int32_t high) {
    int32_t count = 0;
    for (int32_t at = low; at != high; at += low < high ? 1 : -1)
        count += ddn_runs_straight(steps_of(plan, trail), trail->length, at);
    return count;
}

/* Fills the floors from `low`, whose own is set, up to `high`. A slope lies in its lower cell. */
static void climb(const ddn_plan *plan, const ddn_trail *trail, int32_t low, int32_t high,
                  int32_t peak, int32_t *floors) {
    const int32_t slope = plan->build->settings->leveling.max_slope_rise;
    const int32_t onward = low < high ? 1 : -1;
    const int32_t flights = slope > 0 ? (peak - floors[low] + slope - 1) / slope : INT32_MAX;
    const int32_t straight = count_straight(plan, trail, low, high);
    /* Below a deck, a slope would reach up into other passages. */
    const bool takes_lift =
        flights > straight || (plan->has_deck && steps_of(plan, trail)[high].is_over);
    int32_t level = takes_lift ? INT32_MAX : (straight - flights) / 2;
    for (int32_t at = low; at != high; at += onward) {
        const bool rises =
            ddn_runs_straight(steps_of(plan, trail), trail->length, at) && level-- <= 0;
        floors[at + onward] =
            at + onward == high ? peak : ddn_min(floors[at] + (rises ? slope : 0), peak);
    }
}

void ddn_grade_trail(const ddn_plan *plan, const ddn_trail *trail, ddn_profile profile,
                     int32_t *floors) {
    const int32_t last = trail->length - trail->level_end;
    for (int32_t at = 0; at < trail->length; at++)
        floors[at] = at >= last ? profile.ends[1] : at == 0 ? profile.ends[0] : profile.peak;
    if (profile.ends[0] < profile.peak)
        climb(plan, trail, 0, profile.first_high, profile.peak, floors);
    if (profile.ends[1] < profile.peak)
        climb(plan, trail, last, profile.last_high, profile.peak, floors);
}

/* Fixes a room's floor, and narrows the rest. `pending` has space for a number a room. */
static void fix(const ddn_plan *plan, const leeway *range, int32_t room, int32_t floor,
                int32_t *pending) {
    bool is_pending[DIGDUN_MAX_GRAPH_ROOMS] = {false};
    range->lowest[room] = range->highest[room] = floor;
    pending[0] = room;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const int32_t from = pending[head % plan->sites.count];
        is_pending[from] = false;
        for (int32_t at = 0; at < plan->sites.items[from].degree; at++) {
            const int32_t arm = ddn_arms_of(plan, from)[at];
            const int32_t to = ddn_arm_leads_to(plan, arm);
            /* Where fixed floors conflict, a range shrinks to one floor and no further. */
            const int32_t lowest = ddn_clamp(range->lowest[from] - range->limits[arm / 2],
                                             range->lowest[to], range->highest[to]);
            const int32_t highest = ddn_clamp(range->highest[from] + range->limits[arm / 2], lowest,
                                              range->highest[to]);
            if ((lowest != range->lowest[to] || highest != range->highest[to]) && !is_pending[to]) {
                is_pending[to] = true;
                pending[tail++ % plan->sites.count] = to;
            }
            range->lowest[to] = lowest;
            range->highest[to] = highest;
        }
    }
}

static bool has_crossing(const ddn_plan *plan) {
    for (int32_t at = 0; at < plan->footsteps.count; at++) {
        if (plan->footsteps.items[at].is_over)
            return true;
    }
    return false;
}

/* `ranges` are for graph.max_rise, and then for what slopes can do. */
static void open_ranges(const ddn_plan *plan, const leeway ranges[2]) {
    const ddn_settings *settings = plan->build->settings;
    const ddn_bounds *bounds = &plan->build->bounds;
    const int32_t slope = settings->leveling.max_slope_rise;
    const int32_t top =
        bounds->highest_floor -
        (settings->bounds.height > 0 && has_crossing(plan) ? settings->world.headroom + 1 : 0);
    for (int32_t way = 0; way < plan->trails.count; way++) {
        const ddn_trail *trail = &plan->trails.items[way];
        const int32_t flights = count_straight(
            plan, trail, 0, ddn_min(trail->length - trail->level_end, 2 * DDN_MAX_RISE));
        ranges[0].limits[way] = settings->graph.max_rise;
        ranges[1].limits[way] = slope > 0 ? ddn_min(flights * slope, settings->graph.max_rise)
                                          : settings->graph.max_rise;
    }
    for (int32_t room = 0; room < plan->sites.count; room++) {
        const ddn_drawn_room *drawn = plan->sites.items[room].stand.room;
        const int32_t lowest = ddn_max(
            bounds->lowest_floor - (drawn ? drawn->floor.lowest_level : 0), -FARTHEST_FLOOR);
        ranges[0].lowest[room] = ranges[1].lowest[room] = lowest;
        ranges[0].highest[room] = ranges[1].highest[room] = ddn_max(
            ddn_min(top - (drawn ? drawn->floor.highest_level : 0), FARTHEST_FLOOR), lowest);
    }
}

/* Nearly half are level with the room before. */
static int32_t draw_floor(const ddn_plan *plan, const leeway ranges[2], int32_t room,
                          int32_t arrival) {
    ddn_random *random = &plan->build->random;
    int32_t floor =
        arrival == DIGDUN_NONE ? 0 : plan->sites.items[ddn_arm_leads_to(plan, arrival)].floor;
    if (arrival != DIGDUN_NONE && ddn_random_percent(random, 75))
        floor = ddn_random_between(random, ranges[1].lowest[room], ranges[1].highest[room]);
    return ddn_clamp(ddn_clamp(floor, ranges[1].lowest[room], ranges[1].highest[room]),
                     ranges[0].lowest[room], ranges[0].highest[room]);
}

digdun_status ddn_choose_floors(ddn_plan *plan) {
    ddn_build *build = plan->build;
    const size_t rooms = (size_t)plan->sites.count;
    int32_t *order =
        ddn_scratch_take(build->scratch, 7 * plan->sites.count + 2 * plan->trails.count);
    if (!order)
        return ddn_no_memory(build);
    int32_t *arrivals = order + rooms;
    int32_t *pending = order + 2 * rooms;
    const leeway ranges[2] = {
        {order + 3 * rooms, order + 4 * rooms, order + 7 * rooms},
        {order + 5 * rooms, order + 6 * rooms, order + 7 * rooms + plan->trails.count}};
    open_ranges(plan, ranges);
    for (size_t room = 0; room < rooms; room++) {
        const ddn_graph_room *wish = &plan->graph->rooms.items[room];
        for (int32_t kind = 0; kind < 2 && wish->has_floor; kind++)
            ranges[kind].lowest[room] = ranges[kind].highest[room] = wish->floor;
    }
    ddn_walk_rooms(plan, plan->graph->start, order, arrivals);
    for (size_t at = 0; at < 2 * rooms; at++) {
        const int32_t room = order[at % rooms];
        const ddn_graph_room *wish = &plan->graph->rooms.items[room];
        if (wish->has_floor != (at < rooms))
            continue;
        plan->sites.items[room].floor =
            wish->has_floor ? wish->floor : draw_floor(plan, ranges, room, arrivals[room]);
        for (int32_t kind = 0; kind < 2; kind++)
            fix(plan, &ranges[kind], room, plan->sites.items[room].floor, pending);
    }
    ddn_scratch_give_back(build->scratch, order);
    return DIGDUN_OK;
}
