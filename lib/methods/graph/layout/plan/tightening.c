/* Each move takes up one passage, or a room with all of its passages, and lays it afresh. It is
 * kept if the sum of the squares of their lengths has not grown, and otherwise put back. So the
 * plan is whole after every move. */
#include "../../../../base/sort.h"
#include "planners.h"

#include "terrain.h"

enum {
    MOST_WORK = 1500000,
    TOUCHING_UP = 20000, /* for a plan that is close already */
    MOST_CROSSING_WAYS = 100,
    MOST_ARMS_MOVED = 8,
    IDLE_ROUNDS = 6, /* in a row that gain next to nothing, after which it is done */
    MARGIN = 4,
    REACH = 6 /* columns from where a room is pulled to */
};

typedef struct tightening {
    ddn_plan *plan;
    ddn_terrain terrain;
    int32_t *laid_at; /* by way: when it was */
    int32_t clock;
    int32_t fixed_room;
    int64_t most_work;
} tightening;

static int64_t strain_of(const ddn_trail *trail) {
    return (int64_t)trail->length * trail->length;
}

/* The arms' trails have been taken up, and were `before`. */
static digdun_status lay_afresh(tightening *state, const int32_t *arms, int32_t count,
                                const ddn_trail *before, bool *is_better) {
    ddn_plan *plan = state->plan;
    int64_t allowance = 0;
    for (int32_t at = 0; at < count; at++)
        allowance += strain_of(&before[at]);
    ddn_tour tour = ddn_random_tour(&plan->build->random, count);
    plan->order.count = 0;
    *is_better = true;
    for (int32_t left = count; left > 0 && *is_better; left--) {
        const int32_t at = ddn_tour_next(&tour);
        state->terrain.longest = before[at].length + before[at].length / 4 + 2 * REACH;
        DDN_TRY(ddn_find_trail(&state->terrain, arms[at] / 2, is_better));
        allowance -= strain_of(&plan->trails.items[arms[at] / 2]);
        *is_better &= allowance >= 0;
    }
    while (!*is_better && plan->order.count > 0)
        ddn_remove_last_trail(&state->terrain);
    for (int32_t at = 0; at < plan->order.count; at++)
        state->laid_at[plan->order.items[at]] = state->clock++;
    return DIGDUN_OK;
}

static void take_up(const tightening *state, const int32_t *arms, int32_t count,
                    ddn_trail *before) {
    for (int32_t at = 0; at < count; at++) {
        before[at] = state->plan->trails.items[arms[at] / 2];
        ddn_mark_trail(&state->terrain, &before[at], -1);
    }
}

static void put_back(const tightening *state, const int32_t *arms, int32_t count,
                     const ddn_trail *before) {
    for (int32_t at = 0; at < count; at++) {
        state->plan->trails.items[arms[at] / 2] = before[at];
        ddn_mark_trail(&state->terrain, &before[at], 1);
    }
}

static digdun_status move_trail(tightening *state, int32_t arm) {
    ddn_trail before;
    bool is_better = false;
    take_up(state, &arm, 1, &before);
    DDN_TRY(lay_afresh(state, &arm, 1, &before, &is_better));
    if (!is_better)
        put_back(state, &arm, 1, &before);
    return DIGDUN_OK;
}

/* Each passage pulls the room some way along itself, like a string. */
static ddn_place pulled_corner(const ddn_plan *plan, int32_t room) {
    const ddn_room_site *site = &plan->sites.items[room];
    ddn_random *random = &plan->build->random;
    const int32_t eighths = ddn_random_between(random, 1, 8);
    ddn_place pull = {0, 0};
    for (int32_t at = 0; at < site->degree; at++) {
        const int32_t arm = ddn_arms_of(plan, room)[at];
        const ddn_trail *trail = &plan->trails.items[arm / 2];
        const int32_t along = (trail->length - trail->least_length) * eighths / 8;
        const ddn_footstep *door =
            plan->footsteps.items + trail->first + (arm % 2 ? trail->length - 1 : 0);
        const ddn_footstep *there = door + (arm % 2 ? -along : along);
        pull.x += there->place.x - door->place.x;
        pull.z += there->place.z - door->place.z;
    }
    pull.x = site->corner.x + pull.x / site->degree + ddn_random_between(random, -1, 1);
    pull.z = site->corner.z + pull.z / site->degree + ddn_random_between(random, -1, 1);
    return pull;
}

static bool find_free_corner(const tightening *state, ddn_room_site *site, ddn_place target) {
    const int32_t first = ddn_random_below(&state->plan->build->random, 4);
    for (int32_t radius = 0; radius <= REACH; radius++) {
        for (int32_t at = 0; at < ddn_max(4 * radius, 1); at++) {
            site->corner = ddn_offset(target, (first + at) % 4, radius - at / 4, at / 4);
            if (ddn_site_fits(&state->terrain, ddn_site_at(site, site->corner)))
                return true;
        }
    }
    return false;
}

static digdun_status move_room(tightening *state, int32_t room) {
    ddn_room_site *site = &state->plan->sites.items[room];
    const int32_t *arms = ddn_arms_of(state->plan, room);
    const ddn_place corner = site->corner;
    const ddn_place target = pulled_corner(state->plan, room);
    ddn_trail before[MOST_ARMS_MOVED] = {{0}};
    bool is_better = false;
    take_up(state, arms, site->degree, before);
    ddn_mark_site(&state->terrain, ddn_site_at(site, corner), false);
    state->terrain.work += (int64_t)site->width * site->depth;
    if (find_free_corner(state, site, target)) {
        ddn_mark_site(&state->terrain, ddn_site_at(site, site->corner), true);
        DDN_TRY(lay_afresh(state, arms, site->degree, before, &is_better));
        ddn_mark_site(&state->terrain, ddn_site_at(site, site->corner), is_better);
    }
    if (is_better)
        return DIGDUN_OK;
    site->corner = corner;
    ddn_mark_site(&state->terrain, ddn_site_at(site, corner), true);
    put_back(state, arms, site->degree, before);
    return DIGDUN_OK;
}

static int64_t total_strain(const ddn_plan *plan) {
    int64_t strain = 0;
    for (int32_t way = 0; way < plan->trails.count; way++)
        strain += strain_of(&plan->trails.items[way]);
    return strain;
}

static bool is_slack(const ddn_trail *trail) {
    return trail->length > trail->least_length + 2;
}

static digdun_status move_all(tightening *state) {
    const ddn_plan *plan = state->plan;
    ddn_tour tour = ddn_random_tour(&plan->build->random, plan->trails.count + plan->sites.count);
    for (int32_t left = tour.count; left > 0 && state->terrain.work < state->most_work; left--) {
        const int32_t room = ddn_tour_next(&tour) - plan->trails.count;
        if (room < 0 && is_slack(&plan->trails.items[room + plan->trails.count]))
            DDN_TRY(move_trail(state, 2 * (room + plan->trails.count)));
        else if (room >= 0 && room != state->fixed_room &&
                 plan->sites.items[room].degree <= MOST_ARMS_MOVED)
            DDN_TRY(move_room(state, room));
    }
    return DIGDUN_OK;
}

static bool was_laid_earlier(const void *laid_at, int32_t first, int32_t second) {
    return ((const int32_t *)laid_at)[first] < ((const int32_t *)laid_at)[second];
}

/* Trails lie in the order that they were laid, so they only move towards the front. */
static void close_gaps(tightening *state) {
    ddn_plan *plan = state->plan;
    for (plan->order.count = 0; plan->order.count < plan->trails.count; plan->order.count++) {
        plan->order.items[plan->order.count] = plan->order.count;
        ddn_mark_trail(&state->terrain, &plan->trails.items[plan->order.count], -1);
    }
    ddn_sort(plan->order.items, plan->order.count, was_laid_earlier, state->laid_at);
    plan->footsteps.count = 0;
    for (int32_t place = 0; place < plan->order.count; place++) {
        ddn_trail *trail = &plan->trails.items[plan->order.items[place]];
        for (int32_t at = 0; at < trail->length; at++)
            plan->footsteps.items[plan->footsteps.count++] =
                plan->footsteps.items[trail->first + at];
        trail->first = plan->footsteps.count - trail->length;
        ddn_mark_trail_over_others(&state->terrain, trail);
    }
    plan->has_deck = false;
}

static digdun_status tighten(tightening *state, ddn_box box) {
    ddn_plan *plan = state->plan;
    state->laid_at = ddn_scratch_take(plan->build->scratch, plan->trails.count);
    if (!state->laid_at || !ddn_clear_terrain(&state->terrain, box))
        return ddn_no_memory(plan->build);
    for (const ddn_room_site *site = plan->sites.items;
         site < plan->sites.items + plan->sites.count; site++)
        ddn_mark_site(&state->terrain, ddn_site_at(site, site->corner), true);
    for (; state->clock < plan->order.count; state->clock++) {
        state->laid_at[plan->order.items[state->clock]] = state->clock;
        ddn_mark_trail(&state->terrain, &plan->trails.items[plan->order.items[state->clock]], 1);
    }
    for (int32_t idle = 0; idle < IDLE_ROUNDS && state->terrain.work < state->most_work;) {
        const int64_t before = total_strain(plan);
        DDN_TRY(move_all(state));
        idle = before - total_strain(plan) > before / 64 ? 0 : idle + 1;
    }
    close_gaps(state);
    ddn_scratch_give_back(plan->build->scratch, state->laid_at);
    return DIGDUN_OK;
}

digdun_status ddn_tighten(ddn_plan *plan, bool may_cross, bool is_in_place) {
    static const ddn_bounds no_bounds = {0};
    const ddn_bounds *bounds = is_in_place ? &plan->build->bounds : &no_bounds;
    ddn_box box = ddn_box_grown(ddn_extent_of_plan(plan), MARGIN);
    box = is_in_place ? ddn_box_within(box, bounds->plan) : box;
    if (!ddn_terrain_can_cover(box) || (may_cross && plan->trails.count > MOST_CROSSING_WAYS))
        return DIGDUN_OK;
    tightening state = {plan, .terrain = {.plan = plan, .bounds = bounds, .may_cross = may_cross},
                        .most_work = is_in_place ? TOUCHING_UP : MOST_WORK,
                        .fixed_room = is_in_place && plan->build->settings->route.pins_start
                                          ? plan->graph->start
                                          : DIGDUN_NONE};
    const digdun_status status = tighten(&state, box);
    ddn_free_terrain(&state.terrain);
    return status;
}
