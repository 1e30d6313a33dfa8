#include "further_ends.h"

#include "../build/walks.h"
#include "end_demands.h"
#include "leveling.h"
#include "route.h"
#include "unit_roles.h"

enum {
    SIDE_WAY = 7 /* links, which take one out of a room and into the next */
};

/* Each array is by cell. */
typedef struct ends {
    ddn_build *build;
    int32_t *taken; /* bits of unit_roles.h */
    int32_t *from_starts, *from_goals, *from_first_goal;
    int32_t length; /* from the starts to the first goal */
} ends;

static int32_t room_at(const digdun_dungeon *dungeon, int32_t cell) {
    return ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM ? ddn_room_of(dungeon, cell)
                                                                     : DIGDUN_NONE;
}

static bool is_awkward(const ddn_build *build, int32_t cell) {
    return !ddn_is_plain_ground(build, cell) ||
           ddn_kind(&build->dungeon->cells.items[cell]) == DIGDUN_CELL_DOOR;
}

/* The free cell nearest to `first`, on plain ground and in its room if there is the choice. */
static int32_t cell_beside(const ends *state, int32_t first, const int32_t *from_first,
                           int32_t reach, int32_t never) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t room = room_at(dungeon, first);
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if ((state->taken[cell] & never) || from_first[cell] >= least || from_first[cell] > reach)
            continue;
        const int32_t cost = from_first[cell] + 4 * is_awkward(state->build, cell) +
                             4 * DIGDUN_MAX_UNIT_SIZE * (room_at(dungeon, cell) != room);
        if (cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

/* Lower is better. Gates can stand only where the ways to all goals are still one. */
static int32_t rank_for_goal(const ends *state, int32_t cell) {
    const ddn_settings *settings = state->build->settings;
    const ddn_cell *own = &state->build->dungeon->cells.items[cell];
    const int32_t distance = state->from_starts[cell];
    const int32_t shared_way = (distance + state->length - state->from_first_goal[cell]) / 2;
    const bool is_near = 2 * (settings->gates.count > 0 ? shared_way : distance) < state->length;
    /* Nobody should walk past one goal on the way to another. */
    const bool is_in_line =
        distance - shared_way < SIDE_WAY || state->length - shared_way < SIDE_WAY;
    const bool is_a_place = ddn_link_count(own) == (ddn_kind(own) == DIGDUN_CELL_ROOM ? 4 : 1);
    return 16 * (distance < settings->route.min_length) + 8 * is_near + 4 * is_in_line +
           2 * is_awkward(state->build, cell) + !is_a_place;
}

static int32_t cell_apart(const ends *state) {
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t cell = 0; cell < state->build->dungeon->cells.count; cell++) {
        if (state->taken[cell] & DDN_NO_GOAL_HERE)
            continue;
        const int32_t cost =
            rank_for_goal(state, cell) * DIGDUN_MAX_CELLS - state->from_goals[cell];
        if (cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

/* Takes a cell, and makes it a source of `distances`. */
static digdun_status take(const ends *state, int32_t cell, int32_t *distances) {
    ddn_build *build = state->build;
    const digdun_route_config *config = &build->settings->route;
    if (cell == DIGDUN_NONE && config->ends == DIGDUN_ENDS_ROOMS)
        return ddn_fail_for_ends_outside_rooms(build);
    if (cell == DIGDUN_NONE) {
        ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS,
                 config->starts >= config->goals ? "route.starts" : "route.goals",
                 "too few of the %d cells are free and dry for route.starts %d and route.goals %d; "
                 "lower it",
                 build->dungeon->cells.count, config->starts, config->goals);
        return ddn_fall_short(build, DDN_NEED_CELLS);
    }
    state->taken[cell] = DDN_NO_END_HERE;
    distances[cell] = 0;
    DDN_TRY(ddn_tick_in_place(build, build->dungeon->cells.count / 4));
    return ddn_spread_distances(build, &cell, 1, distances);
}

static digdun_status add_starts(const ends *state) {
    digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t first = dungeon->starts.items[0].cell;
    int32_t *from_first = ddn_scratch_take(state->build->scratch, dungeon->cells.count);
    if (!from_first)
        return ddn_no_memory(state->build);
    DDN_TRY(ddn_measure_from(state->build, &first, 1, from_first, NULL));
    DDN_TRY(ddn_measure_from(state->build, &first, 1, state->from_starts, NULL));
    const ddn_settings *settings = state->build->settings;
    const int32_t reach = settings->route.party ? ddn_party_reach(settings) : DDN_FAR;
    while (dungeon->starts.count < settings->route.starts) {
        const int32_t cell = cell_beside(state, first, from_first, reach, DDN_NO_START_HERE);
        if (cell == DIGDUN_NONE && settings->route.party)
            return ddn_fail_for_scattered_party(state->build);
        DDN_TRY(take(state, cell, state->from_starts));
        dungeon->starts.items[dungeon->starts.count++] = (digdun_start){.cell = cell};
    }
    ddn_scratch_give_back(state->build->scratch, from_first);
    return DIGDUN_OK;
}

static digdun_status add_goals(ends *state) {
    digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t first = dungeon->goals.items[0].cell;
    const bool are_together =
        ddn_role_of(dungeon, ddn_placement_of(dungeon, first)) == DIGDUN_ROLE_GOAL;
    state->length = state->from_starts[first];
    DDN_TRY(ddn_measure_from(state->build, &first, 1, state->from_first_goal, NULL));
    DDN_TRY(ddn_measure_from(state->build, &first, 1, state->from_goals, NULL));
    while (dungeon->goals.count < state->build->settings->route.goals) {
        const int32_t cell = are_together ? cell_beside(state, first, state->from_first_goal,
                                                        DDN_FAR, DDN_NO_GOAL_HERE)
                                          : cell_apart(state);
        DDN_TRY(take(state, cell, state->from_goals));
        dungeon->goals.items[dungeon->goals.count++] = (digdun_goal){.cell = cell};
    }
    return DIGDUN_OK;
}

static void flag_outside_rooms(const ends *state) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        state->taken[cell] |= room_at(dungeon, cell) == DIGDUN_NONE ? DDN_NO_END_HERE : 0;
}

digdun_status ddn_add_further_ends(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    const digdun_route_config *config = &build->settings->route;
    const int32_t count = dungeon->cells.count;
    if (config->starts == 1 && config->goals == 1)
        return DIGDUN_OK;
    ends state = {.build = build, .taken = ddn_scratch_take_filled(build->scratch, count, 0)};
    state.from_starts = ddn_scratch_take(build->scratch, count);
    state.from_goals = ddn_scratch_take(build->scratch, count);
    state.from_first_goal = ddn_scratch_take(build->scratch, count);
    if (!state.taken || !state.from_starts || !state.from_goals || !state.from_first_goal ||
        !DDN_RESERVE(&dungeon->memory, dungeon->starts, config->starts) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->goals, config->goals))
        return ddn_no_memory(build);
    ddn_flag_occupied(dungeon, state.taken, DDN_NO_END_HERE);
    ddn_flag_doors_and_pools(dungeon, state.taken, DDN_NO_END_HERE);
    if (config->ends == DIGDUN_ENDS_ROOMS)
        flag_outside_rooms(&state);
    DDN_TRY(ddn_flag_out_of_reach(build, build->dungeon->starts.items[0].cell, state.taken,
                                  DDN_NO_END_HERE));
    DDN_TRY(ddn_flag_by_roles(build, dungeon->starts.items[0].cell, state.taken));
    DDN_TRY(add_starts(&state));
    DDN_TRY(add_goals(&state));
    ddn_scratch_give_back(build->scratch, state.from_first_goal);
    ddn_scratch_give_back(build->scratch, state.from_goals);
    ddn_scratch_give_back(build->scratch, state.from_starts);
    ddn_scratch_give_back(build->scratch, state.taken);
    dungeon->save_format = 2;
    dungeon->route.count = 0;
    return ddn_search_routes(build);
}
