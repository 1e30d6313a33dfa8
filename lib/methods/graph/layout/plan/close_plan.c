#include "../../../../stages/end_demands.h"
#include "planners.h"
#include "sites.h"
#include "stress.h"
#include "terrain.h"

enum {
TRIES = 24, /* at the whole plan */
    CHANCES = 6,        /* for each room */
    MOST_WORK = 200000,

    MARGIN = 16
};

/* Each array is by room. */
typedef struct placing {
    ddn_plan *plan;
    ddn_terrain terrain;
    int32_t slack;
    int32_t detour;               /* cells that a trail may be longer than the straight way */
    int32_t *rough_xs, *rough_zs; /* of the corner */
    int32_t *ties;                /* placed neighbours, or PLACED */
} placing;

enum {
    PLACED = -1
};

/* One room's search for a corner. */
typedef struct choice {
    int32_t room;
    ddn_place target;
    ddn_place refused[CHANCES];
    int32_t refusals;
} choice;

static int32_t next_room(const placing *state) {
    const ddn_site *sites = state->plan->sites.items;
    int32_t best = 0;
    for (int32_t room = 1; room < state->plan->sites.count; room++) {
        if (state->ties[room] > state->ties[best] ||
            (state->ties[room] == state->ties[best] && sites[room].degree > sites[best].degree))
            best = room;
    }
    return best;
}

/* Its rough place, moved most of the way that its neighbours were. */
static ddn_place target_of(const placing *state, int32_t room) {
    const ddn_plan *plan = state->plan;
    ddn_place drift = {0, 0};
    for (int32_t at = 0; at < plan->sites.items[room].degree; at++) {
        const int32_t other = ddn_arm_leads_to(plan, ddn_arms_of(plan, room)[at]);
        if (state->ties[other] != PLACED)
            continue;
        drift.x += plan->sites.items[other].corner.x - state->rough_xs[other];
        drift.z += plan->sites.items[other].corner.z - state->rough_zs[other];
    }
    const int32_t parts = 4 * ddn_max(state->ties[room], 1);
    return (ddn_place){state->rough_xs[room] + 3 * drift.x / parts,
                       state->rough_zs[room] + 3 * drift.z / parts};
}

/* Turns a drawn room so that its doors face its neighbours. */
static void turn_to_neighbours(const placing *state, int32_t room, ddn_place corner) {
    ddn_plan *plan = state->plan;
    ddn_site *site = &plan->sites.items[room];
    const int32_t first = site->stand.pose.turns;
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t turn = first; turn < first + 4; turn++) {
        ddn_turn_site(plan, site, turn % 4);
        int32_t cost = 0;
        for (int32_t at = 0; at < site->degree; at++) {
            const ddn_site *other =
                &plan->sites.items[ddn_arm_leads_to(plan, ddn_arms_of(plan, room)[at])];
            int32_t nearest = INT32_MAX;
            for (int32_t index = site->first_opening;
                 index < site->first_opening + site->opening_count; index++) {
                const ddn_place door = plan->openings.items[index].place;
                nearest = ddn_min(
                    nearest, ddn_abs(corner.x + door.x - other->corner.x - other->width / 2) +
                                 ddn_abs(corner.z + door.z - other->corner.z - other->depth / 2));
            }
            cost += nearest;
        }
        best = cost < least ? turn % 4 : best;
        least = ddn_min(least, cost);
    }
    ddn_turn_site(plan, site, best);
}

/* How far the passage between two sites would be from the length that is wanted, and from being
 * straight. */
static int32_t misfit(ddn_box a, ddn_box b, int32_t wanted) {
    enum {
        GOOD_OVERLAP = 3
    };
    const int32_t across = ddn_max(a.west - b.east, b.west - a.east) - 1;
    const int32_t down = ddn_max(a.north - b.south, b.north - a.south) - 1;
    const int32_t length = ddn_max(across, down) + ddn_max(ddn_min(across, down) + 1, 0);
    return ddn_abs(length - wanted) +
           ddn_clamp(ddn_min(across, down) + GOOD_OVERLAP, 0, GOOD_OVERLAP);
}

static bool is_allowed(const placing *state, const choice *search, ddn_place corner) {
    const ddn_plan *plan = state->plan;
    const ddn_site *site = &plan->sites.items[search->room];
    const ddn_settings *settings = plan->build->settings;
    for (int32_t at = 0; at < search->refusals; at++) {
        if (ddn_abs(corner.x - search->refused[at].x) + ddn_abs(corner.z - search->refused[at].z) <=
            1 + search->refusals)
            return false;
    }
    if (settings->route.pins_start && search->room == plan->graph->start &&
        !ddn_may_start_at(site, (ddn_place){settings->route.start_x - corner.x,
                                            settings->route.start_z - corner.z}))
        return false;
    return ddn_site_fits(&state->terrain, ddn_site_at(site, corner));
}

/* Stops adding once it is no better than `limit`. */
static int32_t cost_at(const placing *state, const choice *search, ddn_place corner,
                       int32_t limit) {
    const ddn_plan *plan = state->plan;
    const ddn_site *site = &plan->sites.items[search->room];
    const int32_t *arms = ddn_arms_of(plan, search->room);
    int32_t cost = ddn_abs(corner.x - search->target.x) + ddn_abs(corner.z - search->target.z);
    for (int32_t at = 0; at < site->degree && cost < limit; at++) {
        const int32_t room = ddn_arm_leads_to(plan, arms[at]);
        const ddn_site *other = &plan->sites.items[room];
        if (state->ties[room] == PLACED)
            cost += 3 *
                    misfit(ddn_site_at(site, corner), ddn_site_at(other, other->corner),
                           ddn_wanted_length(plan, arms[at] / 2, state->slack)) /
                    2;
    }
    return cost;
}

/* Looks in ever wider diamonds round the target, until no farther corner could be better. */
static bool choose_corner(placing *state, const choice *search) {
    ddn_site *site = &state->plan->sites.items[search->room];
    const int32_t reach = MARGIN + site->width + site->depth;
    int32_t least = INT32_MAX;
    for (int32_t radius = 0; radius < ddn_min(least, reach); radius++) {
        for (int32_t at = 0; at < ddn_max(4 * radius, 1); at++) {
            const ddn_place corner = ddn_offset(search->target, at % 4, radius - at / 4, at / 4);
            const int32_t cost = cost_at(state, search, corner, least);
            if (cost < least && is_allowed(state, search, corner)) {
                least = cost;
                site->corner = corner;
            }
        }
        state->terrain.work += radius;
    }
    return least != INT32_MAX;
}

/* A drawn room's only free door may be on its far side. */
static int32_t longest_between(const placing *state, const ddn_site *a, const ddn_site *b) {
    return ddn_abs(a->corner.x + a->width / 2 - b->corner.x - b->width / 2) +
           ddn_abs(a->corner.z + a->depth / 2 - b->corner.z - b->depth / 2) + state->detour +
           (a->stand.room ? a->width + a->depth : 0) + (b->stand.room ? b->width + b->depth : 0);
}

static digdun_status join_to_neighbours(placing *state, int32_t room, bool *is_joined) {
    const ddn_plan *plan = state->plan;
    const ddn_site *site = &plan->sites.items[room];
    const int32_t trails = plan->order.count;
    ddn_mark_site(&state->terrain, ddn_site_at(site, site->corner), true);
    *is_joined = true;
    ddn_tour tour = ddn_random_tour(&plan->build->random, site->degree);
    for (int32_t left = site->degree; left > 0 && *is_joined; left--) {
        const int32_t arm = ddn_arms_of(plan, room)[ddn_tour_next(&tour)];
        state->terrain.longest =
            longest_between(state, site, &plan->sites.items[ddn_arm_leads_to(plan, arm)]);
        if (state->ties[ddn_arm_leads_to(plan, arm)] == PLACED)
            DDN_TRY(ddn_find_trail(&state->terrain, arm / 2, is_joined));
    }
    while (!*is_joined && plan->order.count > trails)
        ddn_remove_last_trail(&state->terrain);
    ddn_mark_site(&state->terrain, ddn_site_at(site, site->corner), *is_joined);
    return DIGDUN_OK;
}

static digdun_status place_room(placing *state, int32_t room, bool *is_placed) {
    const ddn_plan *plan = state->plan;
    const ddn_site *site = &plan->sites.items[room];
    choice search = {.room = room, .target = target_of(state, room)};
    if (site->stand.room && site->stand.room->unit->turn)
        turn_to_neighbours(state, room, search.target);
    for (*is_placed = false; !*is_placed; search.refused[search.refusals++] = site->corner) {
        if (search.refusals == CHANCES || state->terrain.work > MOST_WORK ||
            !choose_corner(state, &search))
            return DIGDUN_OK;
        DDN_TRY(join_to_neighbours(state, room, is_placed));
    }
    state->ties[room] = PLACED;
    for (int32_t at = 0; at < site->degree; at++) {
        int32_t *ties = &state->ties[ddn_arm_leads_to(plan, ddn_arms_of(plan, room)[at])];
        *ties += *ties != PLACED;
    }
    return DIGDUN_OK;
}

/* Notes the rough places, and returns the columns that the plan may use. */
static ddn_box note_rough_places(const placing *state, bool avoids_keep_outs) {
    const ddn_plan *plan = state->plan;
    const ddn_bounds *bounds = &plan->build->bounds;
    ddn_site *sites = plan->sites.items;
    ddn_box extent = ddn_box_at(sites[0].corner);
    for (int32_t room = 0; room < plan->sites.count; room++)
        extent = ddn_box_around(extent, ddn_site_at(&sites[room], sites[room].corner));
    ddn_box moved = extent;
    if (avoids_keep_outs)
        ddn_find_clear_place(bounds, &moved, 1, "", NULL);
    for (int32_t room = 0; room < plan->sites.count; room++) {
        state->rough_xs[room] = sites[room].corner.x += moved.west - extent.west;
        state->rough_zs[room] = sites[room].corner.z += moved.north - extent.north;
        state->ties[room] = 0;
    }
    return ddn_box_within(
        ddn_box_grown(moved,
                      MARGIN + (extent.east - extent.west + extent.south - extent.north) / 16),
        bounds->plan);
}

static digdun_status try_once(placing *state, int32_t number, bool *is_planned) {
    ddn_plan *plan = state->plan;
    ddn_build *build = plan->build;
    const bool is_pinned = build->settings->route.pins_start;
    const bool is_bounded = build->settings->bounds.width > 0 || build->settings->bounds.depth > 0;
    state->slack = is_bounded ? number / 2 % 3 : number / 2;
    state->detour = 12 + 4 * number;
    if (state->terrain.may_cross)
        state->slack += 2 + (is_bounded ? 0 : number);
    DDN_TRY(ddn_spread_sites(plan, state->slack));
    state->terrain.work += plan->sites.count * plan->sites.count;
    const ddn_box box =
        note_rough_places(state, number % 2 == 1 && !is_pinned && build->bounds.keep_out.count > 0);
    if (!ddn_terrain_can_cover(box))
        return DIGDUN_OK;
    if (!ddn_clear_terrain(&state->terrain, box))
        return ddn_no_memory(build);
    ddn_forget_trails(plan);
    DDN_TRY(place_room(state, is_pinned ? plan->graph->start : next_room(state), is_planned));
    for (int32_t left = plan->sites.count - 1; left > 0 && *is_planned; left--)
        DDN_TRY(place_room(state, next_room(state), is_planned));
    return DIGDUN_OK;
}

digdun_status ddn_plan_closely(ddn_plan *plan, bool may_cross, bool *is_planned) {
    ddn_build *build = plan->build;
    placing state = {plan,
                     {.plan = plan, .bounds = &build->bounds, .may_cross = may_cross},
                     .rough_xs = ddn_scratch_take(build->scratch, 3 * plan->sites.count)};
    if (!state.rough_xs)
        return ddn_no_memory(build);
    state.rough_zs = state.rough_xs + plan->sites.count;
    state.ties = state.rough_zs + plan->sites.count;
    *is_planned = false;
digdun_status status = DIGDUN_OK;
for (int32_t number = 0; status == DIGDUN_OK && !*is_planned && number < TRIES && state.terrain.work < MOST_WORK; number++)
status = try_once(&state, number, is_planned);
    ddn_free_terrain(&state.terrain);
    DDN_TRY(status);
    ddn_scratch_give_back(build->scratch, state.rough_xs);
    return DIGDUN_OK;
}
