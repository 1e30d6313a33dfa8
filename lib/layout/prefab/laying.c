/* Take an open door, choose a group, choose a unit and attach it, until the rooms stand. */
#include "needs.h"
#include "obstacles.h"

/* Drawing among the latest doors, and not all, keeps a large dungeon from packing solid. */
enum {
    RECENT_DOORS = 6
};

typedef enum wish {
    ANY,  /* but the goal's room */
    OWED, /* likewise */
    GOAL,
    SUPPLIER /* of a door that an owed unit lacks */
} wish;

typedef struct laying {
    ddn_assembly *assembly;
    ddn_needs needs;
    /* A required passage has been laid, and the next doors follow on from it until a room saves
     * it from pruning. */
    bool pursuing;

    /* The door being served. */
    int32_t door, kind;
    bool allows_dead_end;
    ddn_obstacles obstacles;
    ddn_shape *laid;
    digdun_status status;
} laying;

static int32_t rooms_left(const laying *state) {
    return state->assembly->build->settings->prefab.rooms - state->assembly->rooms;
}

static bool meets_wish(const laying *state, const ddn_shape *shape, wish wanted) {
    if ((wanted == GOAL) != (shape->unit->role == DIGDUN_ROLE_GOAL))
        return false;
    if (wanted == SUPPLIER)
        return ddn_has_door_among(&state->assembly->catalogue, shape, state->needs.kinds,
                                  DDN_KIND_IS_LACKING);
    return wanted == ANY || ddn_uses_owed(shape) > 0;
}

/* Tries the unit's doors and mirror images in a random order. */
static bool try_shape(laying *state, ddn_shape *shape) {
    ddn_assembly *assembly = state->assembly;
    const digdun_door open = assembly->build->dungeon->doors.items[state->door];
    const int32_t mirrors = shape->unit->mirror;
    const int32_t ways = shape->door_count << mirrors;
    int32_t way = ddn_random_below(&assembly->build->random, ways);
    for (int32_t tried = 0; tried < ways; tried++, way = way + 1 < ways ? way + 1 : 0) {
        const ddn_shape_door *entry = &ddn_doors_of(&assembly->catalogue, shape)[way >> mirrors];
        if (entry->kind != state->kind ||
            ddn_meets_obstacle(&state->obstacles, shape, &entry->drawn, way & mirrors))
            continue;
        ddn_pose pose = ddn_pose_against(&open, &entry->drawn, way & mirrors);
        if (ddn_unit_fits(assembly, shape, pose)) {
            state->laid = shape;
            state->status = ddn_lay_unit(assembly, shape, pose, way >> mirrors, state->door);
            return true;
        }
        ddn_note_obstacle(&state->obstacles, assembly, &open, shape, pose);
    }
    return false;
}

static bool try_group(laying *state, int32_t group, wish wanted) {
    const ddn_catalogue *catalogue = &state->assembly->catalogue;
    ddn_indices *candidates = &state->assembly->build->scratch->candidates;
    const bool last_room = group == DIGDUN_GROUP_ROOM && rooms_left(state) == 1;
    const int32_t least_doors = state->allows_dead_end || last_room ? 1 : 2;
    candidates->count = 0;
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        const ddn_shape *shape = &catalogue->shapes.items[index];
        if (shape->unit->group == group && shape->laid < shape->max_uses &&
            shape->door_count >= least_doors && meets_wish(state, shape, wanted))
            candidates->items[candidates->count++] = index;
    }
    while (candidates->count > 0) {
        if (try_shape(state, ddn_take_candidate(state->assembly)))
            return true;
    }
    return false;
}

/* The first attempt spreads what is owed over the dungeon; later ones lay it while there is space.
 */
static bool is_due(laying *state, int32_t owed) {
    ddn_build *build = state->assembly->build;
    return owed > 0 && (build->dungeon->attempts > 1 ||
                        ddn_random_below(&build->random, ddn_max(rooms_left(state), 1)) < owed);
}

/* The last room waits for the passages that are owed. */
static bool may_lay_room(const laying *state) {
    return rooms_left(state) > (state->needs.passages > 0);
}

static bool try_rooms(laying *state, bool supply) {
    const ddn_needs *needs = &state->needs;
    const int32_t spare = rooms_left(state) - needs->rooms;
    const int32_t owed = needs->rooms - needs->goal;
    /* The goal comes last, and so far out, unless that has failed several times. */
    const bool goal_due =
        needs->goal && (rooms_left(state) == 1 || state->assembly->build->dungeon->attempts > 3);
    if (!may_lay_room(state))
        return false;
    return (goal_due && try_group(state, DIGDUN_GROUP_ROOM, GOAL)) ||
           ((spare == 0 || is_due(state, owed)) && try_group(state, DIGDUN_GROUP_ROOM, OWED)) ||
           (spare > 0 && ((supply && try_group(state, DIGDUN_GROUP_ROOM, SUPPLIER)) ||
                          try_group(state, DIGDUN_GROUP_ROOM, ANY)));
}

/* A door that nothing else takes may be the only one of its kind. */
static bool try_before_closing(laying *state) {
    const ddn_needs *needs = &state->needs;
    if (ddn_design_of(state->assembly, state->door)->coefficient == 100 ||
        !(needs->kinds[state->kind] & DDN_KIND_IS_OWED) || needs->open_by_kind[state->kind] > 0 ||
        !may_lay_room(state))
        return false;
    return try_group(state, DIGDUN_GROUP_ROOM, OWED) || try_group(state, DIGDUN_GROUP_ROOM, GOAL);
}

static bool serve_door(laying *state, bool admits_rooms, bool supply) {
    return (is_due(state, 2 * state->needs.passages) &&
            try_group(state, DIGDUN_GROUP_PASSAGE, OWED)) ||
           (admits_rooms && try_rooms(state, supply)) ||
           (supply && try_group(state, DIGDUN_GROUP_PASSAGE, SUPPLIER)) ||
           try_group(state, DIGDUN_GROUP_PASSAGE, ANY) || try_before_closing(state);
}

static void fill_door(laying *state) {
    ddn_assembly *assembly = state->assembly;
    state->laid = NULL;
    state->obstacles.count = 0;
    if (!ddn_door_has_way(assembly, &assembly->build->dungeon->doors.items[state->door]))
        return;
    const int32_t coefficient = ddn_design_of(assembly, state->door)->coefficient;
    const bool admits_rooms = !ddn_random_percent(&assembly->build->random, coefficient);
    const bool supply =
        state->needs.lacks_doors && is_due(state, 3 * (state->needs.rooms + state->needs.passages));
    /* A unit with one door must not use up the last ways on, unless it is all that fits. */
    state->allows_dead_end = assembly->open.count >= 2;
    if (serve_door(state, admits_rooms, supply))
        return;
    /* Losing a door to the roll would end a set with few passages for no reason of the designer's.
     */
    const bool last_chance = assembly->open.count < 2;
    state->allows_dead_end = assembly->open.count >= 1;
    if (last_chance)
        serve_door(state, coefficient < 100, supply);
}

static int32_t choose_open_door(laying *state) {
    const ddn_indices *open = &state->assembly->open;
    if (state->pursuing)
        return open->count - 1;
    int32_t at =
        open->count - 1 -
        ddn_random_below(&state->assembly->build->random, ddn_min(open->count, RECENT_DOORS));
    /* Once only owed rooms remain, any other door would just add passages. */
    if (state->needs.rooms == rooms_left(state) && !state->needs.lacks_doors) {
        for (int32_t tried = 0;
             tried < open->count &&
             !(state->needs.kinds[ddn_design_of(state->assembly, open->items[at])->kind] &
               DDN_KIND_IS_OWED);
             tried++)
            at = (at > 0 ? at : open->count) - 1;
    }
    return at;
}

static void take_open_door(laying *state) {
    ddn_indices *open = &state->assembly->open;
    int32_t at = choose_open_door(state);
    state->door = open->items[at];
    state->kind = ddn_design_of(state->assembly, state->door)->kind;
    state->needs.open_by_kind[state->kind]--;
    for (open->count--; at < open->count; at++)
        open->items[at] = open->items[at + 1];
}

static bool open_doors_of_latest(laying *state) {
    ddn_assembly *assembly = state->assembly;
    const digdun_dungeon *dungeon = assembly->build->dungeon;
    for (int32_t door = dungeon->placements.items[dungeon->placements.count - 1].record.first_door;
         door < dungeon->doors.count; door++) {
        if (dungeon->doors.items[door].partner != DIGDUN_NONE)
            continue;
        if (!DDN_PUSH(assembly->build->memory, assembly->open, door))
            return false;
        state->needs.open_by_kind[ddn_design_of(assembly, door)->kind]++;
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
    if (!ddn_scratch_resize(build, &build->scratch->marks, 2 * kinds))
        return ddn_no_memory(build);
    laying state = {.assembly = assembly,
                    .needs = {.open_by_kind = build->scratch->marks.items,
                              .kinds = build->scratch->marks.items + kinds}};
    for (int32_t kind = 0; kind < kinds; kind++)
        state.needs.open_by_kind[kind] = 0;
    if (!open_doors_of_latest(&state))
        return ddn_no_memory(build);
    ddn_review_needs(assembly, &state.needs);
    while (rooms_left(&state) > 0 || state.needs.passages > 0) {
        if (assembly->open.count == 0 || build->dungeon->placements.count >= assembly->max_units)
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
    return DIGDUN_OK;
}
