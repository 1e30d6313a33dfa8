/* Take an open door, choose a group, choose a unit and attach it, until the rooms stand. */
#include "needs.h"

/* Drawing among the latest doors, and not all, keeps a large dungeon from packing solid. */
enum {
    RECENT_DOORS = 6
};

/* Open doors that a dead end must leave. */
enum {
    LAST_DOORS = 2
};

/* Rooms to spare for the way to a door that the goal fits. */
enum {
    SUPPLY_AHEAD = 3
};

typedef enum wish {
    ANY,  /* but the goal's room and the hub */
    OWED, /* likewise */
    GOAL,
    HUB,
    SUPPLIER /* of a door that an owed unit lacks */
} wish;

typedef struct laying {
    ddn_assembly *assembly;
    ddn_needs needs;
    /* A required passage has been laid, and the next doors follow on from it until a room saves
     * it from pruning. */
    bool pursuing;
    int32_t way_to_goal;       /* what a door must have passed to lead to the goal */
    int32_t rooms_on_that_way; /* that could hold the goal */

    /* The door being served. */
    ddn_open_door door;
    uint64_t view;
    int32_t least_doors; /* that a unit there must have */
    bool supplies;       /* what owed units lack */
    ddn_shape *laid;
    digdun_status status;
} laying;

static int32_t rooms_left(const laying *state) {
    return state->assembly->build->settings->prefab.rooms - state->assembly->rooms;
}

static bool role_allows(const laying *state, const ddn_shape *shape, wish wanted) {
    if (shape->unit->role == DIGDUN_ROLE_GOAL)
        return wanted == GOAL && state->door.passed == state->way_to_goal;
    if (shape->unit->role == DIGDUN_ROLE_HUB)
        return (wanted == HUB || wanted == SUPPLIER) && state->door.passed == 0;
    return wanted != GOAL && wanted != HUB;
}

static bool meets_wish(const laying *state, const ddn_shape *shape, wish wanted) {
    if (!role_allows(state, shape, wanted))
        return false;
    const bool is_supplier = ddn_lacks_doors(&state->needs) &&
                             ddn_has_door_among(&state->assembly->catalogue, shape,
                                                state->needs.kinds, DDN_KIND_IS_LACKING);
    if (wanted == SUPPLIER)
        return is_supplier;
    /* An antechamber that cannot be laid again would bring the goal with it, too early. */
    if (is_supplier && wanted != GOAL && wanted != HUB && state->needs.goal_waits &&
        !state->supplies && shape->laid + 1 == shape->max_uses)
        return false;
    return wanted == ANY || ddn_uses_owed(shape) > 0;
}

/* Tries the unit's doors and mirror images in a random order. */
static bool try_shape(laying *state, int32_t shape) {
    ddn_assembly *assembly = state->assembly;
    const ddn_approach *approach = ddn_approach_of(&assembly->variants, shape, state->door.facing);
    const int32_t count = approach->way_count;
    int32_t at = count > 0 ? ddn_random_below(&assembly->build->random, count) : 0;
    for (int32_t tried = 0; tried < count; tried++, at = at + 1 < count ? at + 1 : 0) {
        const ddn_way *way = &assembly->variants.ways.items[approach->first_way + at];
        if (!ddn_way_looks_clear(way, &state->door, state->view) ||
            !ddn_way_fits(assembly, way, &state->door))
            continue;
        state->laid = &assembly->catalogue.shapes.items[shape];
        if (!ddn_attach_unit(assembly, way, &state->door))
            state->status = ddn_no_memory(assembly->build);
        return true;
    }
    return false;
}

/* Space is short and much has failed, so it goes to rooms, and to small ones. */
static bool is_frugal(const ddn_build *build) {
    return build->tries_harder && build->concessions > 0 && build->bounds.limit_the_plan;
}

static int32_t take_smaller_of_two(ddn_assembly *assembly) {
    const ddn_shape *shapes = assembly->catalogue.shapes.items;
    ddn_indices *candidates = assembly->candidates;
    const int32_t first = ddn_take_candidate(assembly);
    const int32_t second = ddn_take_candidate(assembly);
    const bool is_first = shapes[first].cell_count <= shapes[second].cell_count;
    candidates->items[candidates->count++] = is_first ? second : first;
    return is_first ? first : second;
}

static bool try_group(laying *state, int32_t group, wish wanted) {
    const ddn_catalogue *catalogue = &state->assembly->catalogue;
    ddn_indices *candidates = state->assembly->candidates;
    const bool last_room = group == DIGDUN_GROUP_ROOM && rooms_left(state) == 1;
    /* What is owed waits only for the very last doors. */
    const bool is_owed =
        (wanted == OWED || wanted == GOAL) && state->assembly->open.count >= LAST_DOORS;
    const int32_t least_doors = last_room || is_owed ? 1 : state->least_doors;
    const ddn_indices members = catalogue->groups[group == DIGDUN_GROUP_ROOM];
    const ddn_variants *variants = &state->assembly->variants;
    const int32_t facing = state->door.facing;
    int32_t count = 0;
    for (int32_t at = 0; at < members.count; at++) {
        const int32_t index = members.items[at];
        const ddn_shape *shape = &catalogue->shapes.items[index];
        candidates->items[count] = index;
        if (shape->laid < shape->max_uses && shape->door_count >= least_doors &&
            meets_wish(state, shape, wanted))
            count += !(ddn_approach_of(variants, index, facing)->in_view & state->view);
    }
    candidates->count = count;
    while (candidates->count > 0) {
        const bool wants_small = candidates->count > 1 && is_frugal(state->assembly->build);
        if (try_shape(state, wants_small ? take_smaller_of_two(state->assembly)
                                         : ddn_take_candidate(state->assembly)))
            return true;
    }
    return false;
}

/* The first attempt spreads what is owed over the dungeon; each later one lays it sooner, while
 * there is space. */
static bool is_due(laying *state, int32_t owed) {
    ddn_build *build = state->assembly->build;
    const int32_t haste = ddn_clamp(build->dungeon->attempts, 1, 8);
    return owed > 0 &&
           ddn_random_below(&build->random, ddn_max(rooms_left(state), 1)) / (haste * haste) < owed;
}

/* The goal comes last, and so far out. Once that has failed twice it comes ever sooner. */
static bool is_near_the_end(const laying *state, int32_t rooms_after) {
    const ddn_build *build = state->assembly->build;
    return rooms_left(state) <= rooms_after + build->settings->prefab.rooms *
                                                  ddn_clamp(build->dungeon->attempts - 2, 0, 5) / 5;
}

/* The last room waits for the passages that are owed. */
static bool may_lay_room(const laying *state) {
    return rooms_left(state) > (state->needs.passages > 0);
}

static bool try_rooms(laying *state) {
    const ddn_needs *needs = &state->needs;
    const int32_t spare = rooms_left(state) - needs->rooms;
    const int32_t owed = needs->rooms - needs->goal;
    /* Rooms that still fit no door may be meant to lie behind it. */
    const bool goal_due = needs->goal && is_near_the_end(state, 1 + needs->waiting);
    const bool hub_due =
        needs->hub &&
        (spare <= 1 ||
         is_near_the_end(state, state->assembly->build->settings->prefab.rooms / 2 + 1));
    if (!may_lay_room(state))
        return false;
    return (hub_due && try_group(state, DIGDUN_GROUP_ROOM, HUB)) ||
           (goal_due && try_group(state, DIGDUN_GROUP_ROOM, GOAL)) ||
           ((spare == 0 || is_due(state, owed)) && try_group(state, DIGDUN_GROUP_ROOM, OWED)) ||
           (spare > 0 && ((state->supplies && try_group(state, DIGDUN_GROUP_ROOM, SUPPLIER)) ||
                          try_group(state, DIGDUN_GROUP_ROOM, ANY)));
}

/* A door that nothing else takes may be the only one of its kind. */
static bool try_before_closing(laying *state) {
    const ddn_needs *needs = &state->needs;
    if (ddn_design_of(state->assembly, &state->door)->coefficient == 100 ||
        !(needs->kinds[state->door.kind] & DDN_KIND_IS_OWED) ||
        needs->open_by_kind[state->door.kind] > 0 || !may_lay_room(state))
        return false;
    return try_group(state, DIGDUN_GROUP_ROOM, OWED) ||
           (needs->hub && try_group(state, DIGDUN_GROUP_ROOM, HUB)) ||
           ((is_near_the_end(state, needs->rooms + SUPPLY_AHEAD) ||
             !ddn_kind_can_recur(&state->assembly->catalogue, state->door.kind)) &&
            try_group(state, DIGDUN_GROUP_ROOM, GOAL));
}

static bool serve_door(laying *state, bool admits_rooms, int32_t least_doors) {
    state->least_doors = least_doors;
    return (is_due(state, 2 * state->needs.passages) &&
            try_group(state, DIGDUN_GROUP_PASSAGE, OWED)) ||
           (admits_rooms && try_rooms(state)) ||
           (state->supplies && try_group(state, DIGDUN_GROUP_PASSAGE, SUPPLIER)) ||
           try_group(state, DIGDUN_GROUP_PASSAGE, ANY) || try_before_closing(state);
}

static void fill_door(laying *state) {
    ddn_assembly *assembly = state->assembly;
    state->laid = NULL;
    state->view = ddn_look_out(assembly, &state->door);
    if (!ddn_door_has_way(assembly, &state->door, state->view))
        return;
    const int32_t coefficient = ddn_design_of(assembly, &state->door)->coefficient;
    const bool admits_rooms = !ddn_random_percent(&assembly->build->random, coefficient) ||
                              (is_frugal(assembly->build) && coefficient < 100);
    const ddn_needs *needs = &state->needs;
    state->supplies =
        ddn_lacks_doors(needs) &&
        (is_near_the_end(state, needs->rooms + SUPPLY_AHEAD) || is_due(state, 3 * needs->waiting));
    /* A unit with one door must not use up the last ways on. If running out of doors has already
     * cost an attempt, more are kept in hand, and units that branch go first. */
    const int32_t open = assembly->open.count;
    const int32_t retries = assembly->build->dungeon->attempts - 1;
    const bool scarce = open < LAST_DOORS + 4 * ddn_min(retries, 8);
    if ((scarce && retries > 0 && serve_door(state, admits_rooms, 3)) ||
        serve_door(state, admits_rooms, scarce ? 2 : 1))
        return;
    /* Nor should one of the last doors be lost to the roll, or to that caution. */
    if (scarce)
        serve_door(state, coefficient != 100, open > 0 ? 1 : 2);
}

/* Whether the next unit should go where the route can follow: the hub or the goal is still to come,
 * or too few rooms could hold the goal. */
static bool must_follow_route(const laying *state) {
    const int32_t rooms = state->assembly->build->settings->prefab.rooms;
    if (state->way_to_goal == 0 && !state->assembly->has_hidden_doors)
        return false;
    return state->needs.hub || state->rooms_on_that_way <= rooms / 4 ||
           (state->needs.goal && is_near_the_end(state, state->needs.rooms));
}

static int32_t choose_open_door(laying *state) {
    const ddn_open_door *doors = state->assembly->open.items;
    const int32_t count = state->assembly->open.count;
    if (state->pursuing)
        return count - 1;
    int32_t at =
        count - 1 - ddn_random_below(&state->assembly->build->random, ddn_min(count, RECENT_DOORS));
    if (must_follow_route(state)) {
        const int32_t passed = state->needs.hub ? 0 : state->way_to_goal;
        for (int32_t tried = 0; tried < count && doors[at].passed != passed; tried++)
            at = (at > 0 ? at : count) - 1;
    }
    /* Once only owed rooms remain, any other door would just add passages. */
    if (state->needs.rooms == rooms_left(state) && !ddn_lacks_doors(&state->needs)) {
        for (int32_t tried = 0;
             tried < count && !(state->needs.kinds[doors[at].kind] & DDN_KIND_IS_OWED); tried++)
            at = (at > 0 ? at : count) - 1;
    }
    return at;
}

static void take_open_door(laying *state) {
    ddn_open_door *doors = state->assembly->open.items;
    const int32_t taken = choose_open_door(state);
    const int32_t left = --state->assembly->open.count;
    state->door = doors[taken];
    state->needs.open_by_kind[state->door.kind]--;
    for (int32_t at = taken; at < left; at++)
        doors[at] = doors[at + 1];
}

/* What has been passed at a door of the latest unit, which was entered in this part. */
static int32_t passed_at(const laying *state, const ddn_shape *shape, int32_t entry_part,
                         const ddn_open_door *door) {
    const bool is_hidden =
        entry_part == DIGDUN_NONE || ddn_design_of(state->assembly, door)->part != entry_part;
    return state->door.passed | (is_hidden ? DDN_PAST_A_SECRET : 0) |
           (shape->unit->role == DIGDUN_ROLE_HUB ? DDN_PAST_THE_HUB : 0);
}

static bool open_doors_of_latest(laying *state) {
    ddn_assembly *assembly = state->assembly;
    const int32_t latest = assembly->pieces.count - 1;
    const ddn_piece piece = assembly->pieces.items[latest];
    const ddn_shape *shape = ddn_variant_at(assembly, piece.site)->shape;
    const int32_t entry = latest > 0 ? piece.entry.own_door : shape->door_count;
    const int32_t count = shape->door_count - (latest > 0);
    const int32_t entry_part =
        latest > 0 ? ddn_doors_of(&assembly->catalogue, shape)[entry].part : shape->entrance_part;
    state->rooms_on_that_way += latest > 0 && ddn_is_room(shape) &&
                                shape->unit->role != DIGDUN_ROLE_SIDE &&
                                state->door.passed == state->way_to_goal;
    if (!DDN_RESERVE(assembly->build->memory, assembly->open, assembly->open.count + count))
        return false;
    for (int32_t at = 0; at < count; at++) {
        ddn_open_door *door = &assembly->open.items[assembly->open.count++];
        *door = ddn_door_at(assembly, piece.site, at + (at >= entry));
        door->piece = latest;
        door->anchor = ddn_is_room(shape) ? latest : state->door.anchor;
        door->passed = passed_at(state, shape, entry_part, door);
        assembly->has_hidden_doors |= door->passed & DDN_PAST_A_SECRET;
        state->needs.open_by_kind[door->kind]++;
    }
    return true;
}

static void update_pursuit(laying *state) {
    ddn_shape *laid = state->laid;
    const ddn_catalogue *catalogue = &state->assembly->catalogue;
    if (laid && !ddn_is_room(laid) && laid->door_count > 1 &&
        state->assembly->build->settings->prefab.prune) {
        state->pursuing |= ddn_uses_owed(laid) > 0;
        laid->promised += state->pursuing;
    } else if (state->pursuing) {
        state->pursuing = false;
        for (int32_t index = 0; index < catalogue->shapes.count; index++)
            catalogue->shapes.items[index].promised = 0;
    }
}

digdun_status ddn_lay_units(ddn_assembly *assembly) {
    ddn_build *build = assembly->build;
    const int32_t kinds = assembly->catalogue.kinds.count;
    laying state = {.assembly = assembly};
    state.needs.open_by_kind = ddn_scratch_take_filled(build->scratch, kinds, 0);
    state.needs.kinds = ddn_scratch_take(build->scratch, kinds);
    if (!state.needs.open_by_kind || !state.needs.kinds || !open_doors_of_latest(&state))
        return ddn_no_memory(build);
    ddn_review_needs(assembly, &state.needs);
    state.way_to_goal = state.needs.hub ? DDN_PAST_THE_HUB : 0;
    while (rooms_left(&state) > 0 || state.needs.passages > 0) {
        if (assembly->open.count == 0 || assembly->pieces.count >= assembly->max_units)
            return ddn_explain_unmet_needs(assembly);
        take_open_door(&state);
        fill_door(&state);
        DDN_TRY(state.status);
        if (assembly->cells > DIGDUN_MAX_CELLS)
            return ddn_explain_unmet_needs(assembly);
        if (state.laid && !open_doors_of_latest(&state))
            return ddn_no_memory(build);
        const bool had_needs = state.pursuing || state.needs.rooms + state.needs.passages > 0;
        update_pursuit(&state);
        if (had_needs)
            ddn_review_needs(assembly, &state.needs);
        DDN_TRY(ddn_tick(build, 32, assembly->rooms, 2 * build->settings->prefab.rooms));
    }
    ddn_scratch_give_back(build->scratch, state.needs.kinds);
    ddn_scratch_give_back(build->scratch, state.needs.open_by_kind);
    return DIGDUN_OK;
}
