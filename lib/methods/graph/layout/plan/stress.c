#include "stress.h"

#include "../../../../stages/end_demands.h"

enum {
    PARTS = 16,       /* of a column */
    WHOLE = 4096,     /* a step that meets a pair's distance exactly */
    LONGEST_KNEE = 7, /* ways */
    LAST_PULL = WHOLE / 8
};

/* A pair is two numbers: its rooms and the ways between them, a byte each, and their distance. */
typedef struct spreading {
    ddn_plan *plan;
    int32_t *pairs, pair_count;
    int32_t most_ways, most_distance;
    int32_t *xs, *zs; /* of each site's middle */
} spreading;

static int32_t girth(const ddn_plan *plan, int32_t room) {
    return (plan->sites.items[room].width + plan->sites.items[room].depth) * PARTS / 2;
}

/* From the first room to the farthest. */
static int32_t ways_across(const ddn_plan *plan, int32_t *order, int32_t *arrivals) {
    ddn_walk_rooms(plan, 0, order, arrivals);
    int32_t ways = 0;
    for (int32_t room = order[plan->sites.count - 1]; room != 0;
         room = ddn_arm_leads_to(plan, arrivals[room]))
        ways++;
    return ways;
}

/* Beyond the knee, distances grow ever more slowly. So long chains curl, and keep to the bounds. */
static int32_t knee_of(const ddn_plan *plan, const int32_t *lengths, int32_t across) {
    const digdun_bounds_config *bounds = &plan->build->settings->bounds;
    int64_t total = 0;
    for (int32_t way = 0; way < plan->trails.count; way++)
        total += lengths[way];
    /* A graph as compact as a grid has no slack to curl with. */
    const bool is_compact =
        across * across <= 4 * plan->sites.count && plan->trails.count > plan->sites.count * 3 / 2;
    const int32_t sixteenths =
        is_compact ? 16 * across
                   : ddn_root(256 * ddn_min(plan->sites.count, LONGEST_KNEE * LONGEST_KNEE));
    const int32_t knee = (int32_t)(total * sixteenths / 16 / plan->trails.count);
    return bounds->width > 0 && bounds->depth > 0
               ? ddn_min(knee, ddn_max(bounds->width, bounds->depth) * PARTS / 3 + 1)
               : knee;
}

static void add_pair(spreading *state, int32_t first, int32_t second, int32_t ways,
                     int32_t distance) {
    /* Bends keep a chain from being a straight line. */
    if (ways == 2)
        distance -= distance * ddn_random_below(&state->plan->build->random, 5) / 16;
    int32_t *pair = state->pairs + 2 * (size_t)state->pair_count++;
    pair[0] = first | second << 8 | ways << 16;
    pair[1] = distance;
    state->most_ways = ddn_max(state->most_ways, ways);
    state->most_distance = ddn_max(state->most_distance, distance);
}

/* `work` has space for four numbers a room and one a way. */
static void list_pairs(spreading *state, int32_t *work) {
    const ddn_plan *plan = state->plan;
    const int32_t count = plan->sites.count;
    int32_t *order = work;
    int32_t *arrivals = order + count;
    int32_t *ways = arrivals + count;
    int32_t *distances = ways + count;
    int32_t *lengths = distances + count;
    for (int32_t way = 0; way < plan->trails.count; way++)
        lengths[way] = (girth(plan, ddn_arm_room(plan, 2 * way)) +
                        girth(plan, ddn_arm_leads_to(plan, 2 * way))) /
                           2 +
                       PARTS * plan->trails.items[way].wanted_length + PARTS / 2;
    const int32_t knee = ddn_max(knee_of(plan, lengths, ways_across(plan, order, arrivals)), 1);
    for (int32_t first = 1; first < count; first++) {
        ddn_walk_rooms(plan, first, order, arrivals);
        ways[first] = distances[first] = 0;
        for (int32_t at = 1; at < count; at++) {
            const int32_t room = order[at];
            const int32_t before = ddn_arm_leads_to(plan, arrivals[room]);
            const int32_t length = lengths[arrivals[room] / 2];
            ways[room] = ways[before] + 1;
            distances[room] =
                distances[before] +
                (int32_t)((int64_t)length * 2 * knee / (knee + ddn_max(distances[before], knee)));
            if (room < first)
                add_pair(state, first, room, ways[room], distances[room]);
        }
    }
}

/* Within 3% of the length, with no root to take. */
static int32_t length_of(int32_t x, int32_t z) {
    const int32_t longer = ddn_max(ddn_abs(x), ddn_abs(z));
    return ddn_max(longer, longer - longer / 8 + ddn_min(ddn_abs(x), ddn_abs(z)) / 2);
}

/* `shares` has space for a number a room. */
static void pull_pairs(const spreading *state, int32_t pull, int32_t *shares) {
    for (int32_t ways = 1; ways <= state->most_ways; ways++)
        shares[ways] = ddn_min(pull / (ways * ways), WHOLE);
    int32_t *xs = state->xs;
    int32_t *zs = state->zs;
    ddn_tour tour = ddn_random_tour(&state->plan->build->random, state->pair_count);
    for (int32_t left = tour.count; left > 0; left--) {
        const int32_t *pair = state->pairs + 2 * (size_t)ddn_tour_next(&tour);
        const int32_t first = pair[0] & 255;
        const int32_t second = pair[0] >> 8 & 255;
        const int32_t x = (xs[first] - xs[second]) | 1;
        const int32_t z = zs[first] - zs[second];
        const int32_t length = length_of(x, z);
        const int64_t part = (int64_t)(length - pair[1]) * shares[pair[0] >> 16] / length;
        const int32_t east = (int32_t)(x * part / (2 * (int64_t)WHOLE));
        const int32_t south = (int32_t)(z * part / (2 * (int64_t)WHOLE));
        xs[first] -= east;
        zs[first] -= south;
        xs[second] += east;
        zs[second] += south;
    }
}

/* Along one axis: centres the sites or puts the start on its column, and pushes them into the
 * bounds. */
static void settle(const spreading *state, bool is_x) {
    const ddn_plan *plan = state->plan;
    const ddn_settings *settings = plan->build->settings;
    const ddn_box bounds = plan->build->bounds.plan;
    int32_t *places = is_x ? state->xs : state->zs;
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    for (int32_t room = 0; room < plan->sites.count; room++) {
        least = ddn_min(least, places[room]);
        most = ddn_max(most, places[room]);
    }
    const ddn_place column = ddn_pinned_column(settings);
    const int32_t shift = settings->route.pins_start
                              ? (is_x ? column.x : column.z) * PARTS - places[plan->graph->start]
                              : -(least + most) / 2;
    for (int32_t room = 0; room < plan->sites.count; room++) {
        const int32_t half =
            (is_x ? plan->sites.items[room].width : plan->sites.items[room].depth) * PARTS / 2;
        places[room] += shift;
        if ((is_x ? settings->bounds.width : settings->bounds.depth) > 0)
            places[room] =
                ddn_clamp(places[room], (is_x ? bounds.west : bounds.north) * PARTS + half,
                          ((is_x ? bounds.east : bounds.south) + 1) * PARTS - half);
    }
}

digdun_status ddn_spread_sites(ddn_plan *plan) {
    ddn_build *build = plan->build;
    const int32_t count = plan->sites.count;
    spreading state = {
        plan, .pairs = ddn_scratch_take(build->scratch, count * (count + 5) + plan->trails.count)};
    if (!state.pairs)
        return ddn_no_memory(build);
    state.xs = state.pairs + (size_t)count * (size_t)(count - 1);
    state.zs = state.xs + count;
    int32_t *work = state.zs + count;
    list_pairs(&state, work);
    for (int32_t at = 0; at < 2 * count; at++)
        state.xs[at] = ddn_random_below(&build->random, state.most_distance);
    for (int32_t pull = WHOLE * state.most_ways * state.most_ways; pull >= LAST_PULL; pull /= 2) {
        pull_pairs(&state, pull, work);
        settle(&state, true);
        settle(&state, false);
        DDN_TRY(ddn_tick_in_place(build, state.pair_count / 4));
    }
    for (int32_t room = 0; room < count; room++) {
        ddn_room_site *site = &plan->sites.items[room];
        site->corner =
            (ddn_place){ddn_divide_down(state.xs[room] - (site->width - 1) * PARTS / 2, PARTS),
                        ddn_divide_down(state.zs[room] - (site->depth - 1) * PARTS / 2, PARTS)};
    }
    ddn_scratch_give_back(build->scratch, state.pairs);
    return DIGDUN_OK;
}
