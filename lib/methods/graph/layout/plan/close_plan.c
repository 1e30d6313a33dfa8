#include "../../../../stages/end_demands.h"
#include "planners.h"
#include "sites.h"
#include "stress.h"
#include "terrain.h"

enum {
    CHANCES = 4, /* for each room */
    MOST_WORK = 200000,

    STRETCH = 14,  /* cells, at most, for each failure */
    MOST_TIES = 8, /* that have a say in where a room goes */
    MARGIN = 16
};

/* Each array but the last is by room. */
typedef struct placing {
    ddn_plan *plan;
    ddn_terrain terrain;
    int32_t detour;               /* cells that a trail may be longer than the straight way */
    int32_t *rough_xs, *rough_zs; /* of the corner */
    int32_t *ties;                /* placed neighbours, or PLACED */
    int32_t *kept; /* by arm: the opening that waits for a room that is not yet placed */
} placing;

enum {
    PLACED = -1
};

/* A neighbour that has been placed, and how far away it should be. */
typedef struct tie {
    ddn_box site;
    int32_t length;
} tie;

/* One room's search for a corner. */
typedef struct choice {
    int32_t room;
    ddn_place target;
    ddn_box outline;
    tie ties[MOST_TIES];
    int32_t tie_count;
    ddn_place refused[CHANCES];
    int32_t refusals;
} choice;

static int32_t next_room(const placing *state) {
    const ddn_room_site *sites = state->plan->sites.items;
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
    ddn_room_site *site = &plan->sites.items[room];
    const int32_t first = site->stand.pose.turns;
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t turn = first; turn < first + 4; turn++) {
        ddn_turn_site(plan, site, turn % 4);
        int32_t cost = 0;
        for (int32_t at = 0; at < site->degree; at++) {
            const ddn_room_site *other =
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
    const ddn_room_site *site = &plan->sites.items[search->room];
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
static int32_t cost_at(const choice *search, ddn_place corner, int32_t radius, int32_t limit) {
    const ddn_box box = ddn_box_moved(search->outline, corner.x, corner.z);
    int32_t cost = radius;
    for (int32_t at = 0; at < search->tie_count && cost < limit; at++)
        cost += 3 * misfit(box, search->ties[at].site, search->ties[at].length) / 2;
    return cost;
}

static void list_ties(const placing *state, choice *search) {
    const ddn_plan *plan = state->plan;
    const ddn_room_site *site = &plan->sites.items[search->room];
    search->outline = ddn_site_at(site, (ddn_place){0, 0});
    for (int32_t at = 0; at < site->degree && search->tie_count < MOST_TIES; at++) {
        const int32_t arm = ddn_arms_of(plan, search->room)[at];
        const ddn_room_site *other = &plan->sites.items[ddn_arm_leads_to(plan, arm)];
        const ddn_trail *trail = &plan->trails.items[arm / 2];
        if (state->ties[ddn_arm_leads_to(plan, arm)] == PLACED)
            search->ties[search->tie_count++] =
                (tie){ddn_site_at(other, other->corner), trail->wanted_length - trail->stretch / 2};
    }
}

/* Looks in ever wider diamonds round the target, until no farther corner could be better. */
static bool choose_corner(placing *state, const choice *search) {
    ddn_room_site *site = &state->plan->sites.items[search->room];
    const int32_t reach = MARGIN + site->width + site->depth;
    int32_t least = INT32_MAX;
    for (int32_t radius = 0; radius < ddn_min(least, reach) && state->terrain.work <= MOST_WORK;
         radius++) {
        for (int32_t at = 0; at < ddn_max(4 * radius, 1); at++) {
            const ddn_place corner = ddn_offset(search->target, at % 4, radius - at / 4, at / 4);
            const int32_t cost = cost_at(search, corner, radius, least);
            if (cost < least && is_allowed(state, search, corner)) {
                least = cost;
                site->corner = corner;
            }
        }
        state->terrain.work += (int64_t)radius * (1 + site->width / 8);
    }
    return least != INT32_MAX;
}

/* A drawn room's only free door may be on its far side. */
static int32_t longest_between(const placing *state, const ddn_room_site *a,
                               const ddn_room_site *b) {
    return ddn_abs(a->corner.x + a->width / 2 - b->corner.x - b->width / 2) +
           ddn_abs(a->corner.z + a->depth / 2 - b->corner.z - b->depth / 2) + state->detour +
           (a->stand.room ? a->width + a->depth : 0) + (b->stand.room ? b->width + b->depth : 0);
}

/* The free one that is nearest to a place, or DIGDUN_NONE. */
static int32_t opening_towards(const placing *state, const ddn_room_site *site, ddn_place target) {
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t index = site->first_opening; index < site->first_opening + site->opening_count;
         index++) {
        const ddn_opening *opening = &state->plan->openings.items[index];
        const ddn_place before = ddn_offset(ddn_opening_at(site, opening), opening->side, 2, 0);
        const int32_t cost = ddn_abs(before.x - target.x) + ddn_abs(before.z - target.z) +
                             2 * opening->is_awkward +
                             (site->degree > 4 && !opening->is_spaced ? 2 : 0);
        if (cost < least && ddn_can_keep_opening(&state->terrain, site, index)) {
            least = cost;
            best = index;
        }
    }
    return best;
}

static void give_up_opening(const placing *state, int32_t arm) {
    if (state->kept[arm] != DIGDUN_NONE)
        ddn_keep_opening(&state->terrain, &state->plan->sites.items[ddn_arm_room(state->plan, arm)],
                         state->kept[arm], -1);
    state->kept[arm] = DIGDUN_NONE;
}

/* Otherwise later rooms and trails would wall in a room that still needs its doors. */
static bool keep_openings(const placing *state, int32_t room) {
    const ddn_plan *plan = state->plan;
    const ddn_room_site *site = &plan->sites.items[room];
    const int32_t *arms = ddn_arms_of(plan, room);
    for (int32_t at = 0; at < site->degree; at++) {
        const int32_t other = ddn_arm_leads_to(plan, arms[at]);
        if (state->ties[other] == PLACED)
            continue;
        const ddn_place target = {state->rough_xs[other] + plan->sites.items[other].width / 2 +
                                      (site->corner.x - state->rough_xs[room]) / 2,
                                  state->rough_zs[other] + plan->sites.items[other].depth / 2 +
                                      (site->corner.z - state->rough_zs[room]) / 2};
        state->kept[arms[at]] = opening_towards(state, site, target);
        if (state->kept[arms[at]] == DIGDUN_NONE) {
            while (at > 0)
                give_up_opening(state, arms[--at]);
            return false;
        }
        ddn_keep_opening(&state->terrain, site, state->kept[arms[at]], 1);
    }
    return true;
}

static digdun_status join_to_neighbours(placing *state, int32_t room, bool *is_joined) {
    const ddn_plan *plan = state->plan;
    const ddn_room_site *site = &plan->sites.items[room];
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
    *is_joined = *is_joined && keep_openings(state, room);
    while (!*is_joined && plan->order.count > trails)
        ddn_remove_last_trail(&state->terrain);
    ddn_mark_site(&state->terrain, ddn_site_at(site, site->corner), *is_joined);
    return DIGDUN_OK;
}

/* The rough place may be cut off, so this is one before a free opening of a neighbour. */
static void aim_at_an_opening(const placing *state, choice *search) {
    const ddn_plan *plan = state->plan;
    const ddn_room_site *site = &plan->sites.items[search->room];
    ddn_tour arms = ddn_random_tour(&plan->build->random, site->degree);
    int32_t arm = 0;
    do
        arm = ddn_arms_of(plan, search->room)[ddn_tour_next(&arms)];
    while (state->ties[ddn_arm_leads_to(plan, arm)] != PLACED);
    const ddn_room_site *other = &plan->sites.items[ddn_arm_leads_to(plan, arm)];
    ddn_tour tour = ddn_random_tour(&plan->build->random, other->opening_count);
    for (int32_t left = tour.count; left > 0; left--) {
        const int32_t index = other->first_opening + ddn_tour_next(&tour);
        const ddn_opening *opening = &plan->openings.items[index];
        if (!ddn_can_keep_opening(&state->terrain, other, index))
            continue;
        const ddn_place middle = ddn_offset(ddn_opening_at(other, opening), opening->side,
                                            plan->trails.items[arm / 2].wanted_length +
                                                (opening->side & 1 ? site->width : site->depth) / 2,
                                            0);
        search->target = (ddn_place){middle.x - site->width / 2, middle.z - site->depth / 2};
        return;
    }
}

/* The least stress often has the shortest of several chains in the middle, where what hangs from it
 * is walled in. So the ways round a room that found no place are stretched, which moves them
 * outwards. */
static void stretch_ways_round(const placing *state, int32_t room) {
    const ddn_plan *plan = state->plan;

    for (int32_t at = 0; at < plan->sites.items[room].degree; at++) {
        const int32_t other = ddn_arm_leads_to(plan, ddn_arms_of(plan, room)[at]);
        for (int32_t next = 0;
             state->ties[other] == PLACED && next < plan->sites.items[other].degree; next++) {
            const int32_t arm = ddn_arms_of(plan, other)[next];
            if (ddn_arm_leads_to(plan, arm) != room)
                plan->trails.items[arm / 2].stretch +=
                    ddn_random_below(&plan->build->random, STRETCH);
        }
    }
}

static digdun_status place_room(placing *state, int32_t room, bool *is_placed) {
    const ddn_plan *plan = state->plan;
    const ddn_room_site *site = &plan->sites.items[room];
    choice search = {.room = room, .target = target_of(state, room)};
    for (int32_t at = 0; at < site->degree; at++)
        give_up_opening(state, ddn_arms_of(plan, room)[at] ^ 1);
    if (site->stand.room && site->stand.room->unit->turn)
        turn_to_neighbours(state, room, search.target);
    list_ties(state, &search);
    for (*is_placed = false; !*is_placed; search.refused[search.refusals++] = site->corner) {
        if (search.refusals > 0 && state->ties[room] > 0)
            aim_at_an_opening(state, &search);
        if (search.refusals == CHANCES || state->terrain.work > MOST_WORK ||
            !choose_corner(state, &search)) {
            stretch_ways_round(state, room);
            return DIGDUN_OK;
        }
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
    ddn_room_site *sites = plan->sites.items;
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
                      MARGIN + (extent.east - extent.west + extent.south - extent.north) / 32),
        bounds->plan);
}

static void choose_lengths(const placing *state, int32_t number) {
    const ddn_plan *plan = state->plan;
    const digdun_bounds_config *bounds = &plan->build->settings->bounds;
    const int32_t slack =
        state->terrain.may_cross ? 2 + (bounds->width > 0 || bounds->depth > 0 ? 0 : number) : 0;
    for (int32_t way = 0; way < plan->trails.count; way++) {
        const int32_t degree = ddn_max(plan->sites.items[ddn_arm_room(plan, 2 * way)].degree,
                                       plan->sites.items[ddn_arm_leads_to(plan, 2 * way)].degree);
        ddn_trail *trail = &plan->trails.items[way];
        trail->wanted_length =
            trail->least_length + ddn_max(degree - 4, 0) + slack + trail->stretch;
    }
}

static digdun_status try_once(placing *state, int32_t number, bool *is_planned) {
    ddn_plan *plan = state->plan;
    ddn_build *build = plan->build;
    const bool is_pinned = build->settings->route.pins_start;
    choose_lengths(state, number);
    state->detour = 8 + 2 * number;
    DDN_TRY(ddn_spread_sites(plan));
    state->terrain.work += (int64_t)plan->sites.count * plan->sites.count;
    const ddn_box box =
        note_rough_places(state, number % 2 == 1 && !is_pinned && build->bounds.keep_out.count > 0);
    if (!ddn_terrain_can_cover(box))
        return DIGDUN_OK;
    if (!ddn_clear_terrain(&state->terrain, box))
        return ddn_no_memory(build);
    ddn_forget_trails(plan);
    for (int32_t arm = 0; arm < plan->arms.count; arm++)
        state->kept[arm] = DIGDUN_NONE;
    DDN_TRY(place_room(state, is_pinned ? plan->graph->start : next_room(state), is_planned));
    for (int32_t left = plan->sites.count - 1; left > 0 && *is_planned; left--)
        DDN_TRY(place_room(state, next_room(state), is_planned));
    return DIGDUN_OK;
}

digdun_status ddn_plan_closely(ddn_plan *plan, bool may_cross, int32_t *tries, bool *is_planned) {
    ddn_build *build = plan->build;
    placing state = {
        plan,
        {.plan = plan, .bounds = &build->bounds, .may_cross = may_cross},
        .rough_xs = ddn_scratch_take(build->scratch, 3 * plan->sites.count + plan->arms.count)};
    if (!state.rough_xs)
        return ddn_no_memory(build);
    state.rough_zs = state.rough_xs + plan->sites.count;
    state.ties = state.rough_zs + plan->sites.count;
    state.kept = state.ties + plan->sites.count;
    *is_planned = false;
    digdun_status status = DIGDUN_OK;
    int32_t number = 0;
    while (status == DIGDUN_OK && !*is_planned && number < *tries && state.terrain.work < MOST_WORK)
        status = try_once(&state, number++, is_planned);
    *tries = number;
    ddn_free_terrain(&state.terrain);
    DDN_TRY(status);
    ddn_scratch_give_back(build->scratch, state.rough_xs);
    /* Each unit of this work takes about twice as long as the usual. */
    return ddn_tick_in_place(build, (int32_t)(2 * state.terrain.work));
}
