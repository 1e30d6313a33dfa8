#include "gates.h"

#include "../build/walks.h"
#include "../dungeon/crossings.h"

/* Bits of a cell's facts. */
enum {
    TAKEN = 1,
    BESIDE_ROUTE = 2 /* on it, or in a room that it passes, and so found without searching */
};

/* A gate's place is that of its `from` cell on the route. */
typedef struct locking {
    ddn_build *build;
    ddn_way_survey survey;
    int32_t *facts;      /* by cell */
    int32_t *free_cells; /* by place: how many cells up to there could hold a key */
    int32_t *off_route;  /* how many of those are off the route */
    int32_t *aside;      /* and how many are in a side room or branch */
    int32_t *lockable;   /* places, ascending */
    int32_t lockable_count;
    int32_t least_gap;                /* between the places of two gates */
    int32_t latest[DIGDUN_MAX_GATES]; /* the last of the lockable that leaves space for the rest */
} locking;

static bool is_door(const locking *state, int32_t cell) {
    return ddn_kind(&state->build->dungeon->cells.items[cell]) == DIGDUN_CELL_DOOR;
}

static bool is_on_route(const locking *state, int32_t cell) {
    return state->build->dungeon->route.items[state->survey.places[cell]] == cell;
}

static void count_free_cells(const locking *state, int32_t quest) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    ddn_flag_occupied(dungeon, state->facts, TAKEN);
    ddn_flag_doors_and_pools(dungeon, state->facts, TAKEN);
    ddn_flag_beside_route(dungeon, state->facts, BESIDE_ROUTE);
    if (quest != DIGDUN_NONE)
        state->facts[quest] |= TAKEN;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        const bool is_free = !(state->facts[cell] & TAKEN) && !is_door(state, cell);
        state->free_cells[state->survey.places[cell]] += is_free;
        state->off_route[state->survey.places[cell]] += is_free && !is_on_route(state, cell);
        state->aside[state->survey.places[cell]] += is_free && !(state->facts[cell] & BESIDE_ROUTE);
    }
    for (int32_t place = 1; place < dungeon->route.count; place++) {
        state->free_cells[place] += state->free_cells[place - 1];
        state->off_route[place] += state->off_route[place - 1];
        state->aside[place] += state->aside[place - 1];
    }
}

static bool is_free_and_flat(const digdun_dungeon *dungeon, int32_t from, int32_t to) {
    const ddn_cell *cells = dungeon->cells.items;
    return cells[from].floor == cells[to].floor &&
           ddn_barrier_at(dungeon, from, ddn_side_to(&cells[from], to)) == DIGDUN_NONE;
}

/* Flat chokepoints with every start before them and every goal beyond. */
static void list_lockable(locking *state, const ddn_route_survey *survey) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t *route = dungeon->route.items;
    for (int32_t place = survey->first_common; place < survey->last_common; place++) {
        if (ddn_link_is_chokepoint(&state->survey, place) &&
            is_free_and_flat(dungeon, route[place], route[place + 1]))
            state->lockable[state->lockable_count++] = place;
    }
}

/* Gates that follow at once are one gate with several keys. A quarter of an even spacing is wanted
 * at first, and then a few links. At last, or with many gates, a short route excuses less. */
static int32_t least_gap(const ddn_build *build) {
    enum {
        FEW_LINKS = 3,
        MANY_GATES = 9
    };
    const int32_t gates = build->settings->gates.count;
    const int32_t spacing = (build->dungeon->route.count - 1) / (gates + 1);
    const int32_t required = build->concessions < 2 && gates < MANY_GATES
                                 ? FEW_LINKS
                                 : ddn_clamp((spacing + 1) / 2, 1, FEW_LINKS);
    return build->concessions > 0 ? required : ddn_max(required, spacing / 4);
}

/* False if the gates cannot keep their distance. */
static bool find_latest(locking *state) {
    int32_t index = state->lockable_count - 1;
    for (int32_t gate = state->build->settings->gates.count - 1; gate >= 0; gate--) {
        if (index < 0)
            return false;
        state->latest[gate] = index;
        while (index >= 0 &&
               state->lockable[state->latest[gate]] - state->lockable[index] < state->least_gap)
            index--;
    }
    return true;
}

/* Whether the key would lie on the route, or back beyond the gate before. */
static bool lacks_place_for_key(const locking *state, int32_t gate, int32_t before, int32_t place) {
    if (gate == 0)
        return state->off_route[place] == 0;
    return state->off_route[place] == state->off_route[before] ||
           (state->aside[place] == state->aside[before] && state->aside[before] > gate);
}

/* Among the lockable from `first` on, one that has space for the keys so far before it and enough
 * others after it. Best is one near this gate's share of the way, well beyond the gate before, and
 * with a side branch between the two for its key. */
static int32_t choose_link(const locking *state, int32_t gate, int32_t first) {
    const int32_t gates = state->build->settings->gates.count;
    const int32_t length = state->build->dungeon->route.count - 1;
    const int32_t spacing = length / (gates + 1);
    const int32_t target = length * (gate + 1) / (gates + 1);
    const int32_t before = first > 0 ? state->lockable[first - 1] : 0;
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t index = first; index <= state->latest[gate]; index++) {
        const int32_t place = state->lockable[index];
        const int32_t faults =
            lacks_place_for_key(state, gate, before, place) + (state->off_route[place] <= gate);
        const int32_t cost = ddn_abs(place - target) +
                             2 * ddn_max(spacing / 2 - (place - before), 0) + faults * spacing;
        if (state->free_cells[place] > gate && cost < least &&
            (gate == 0 || place - before >= state->least_gap)) {
            least = cost;
            best = index;
        }
    }
    return best;
}

/* A side room or branch counts most, then being off the route at all, then lying beyond the gate
 * before, then being a dead end. */
static int32_t choose_key(const locking *state, int32_t place_before, int32_t place) {
    enum {
        ON_ROUTE = 4,
        NOT_ASIDE = 8
    };
    digdun_dungeon *dungeon = state->build->dungeon;
    ddn_tour tour = ddn_random_tour(&state->build->random, dungeon->cells.count);
    int32_t best = 0;
    int32_t least = INT32_MAX;
    int32_t least_of_any = ON_ROUTE;
    for (int32_t visited = 0; visited < tour.count && least > 0; visited++) {
        const int32_t cell = ddn_tour_next(&tour);
        if (state->survey.places[cell] > place || (state->facts[cell] & TAKEN))
            continue;
        const int32_t rank = NOT_ASIDE * ((state->facts[cell] & BESIDE_ROUTE) != 0) +
                             ON_ROUTE * is_on_route(state, cell) +
                             2 * (state->survey.places[cell] <= place_before) +
                             (ddn_link_count(&dungeon->cells.items[cell]) != 1);
        least_of_any = ddn_min(least_of_any, rank % NOT_ASIDE);
        if (rank < least && !is_door(state, cell)) {
            least = rank;
            best = cell;
        }
    }
    /* 1.0 refuses a save if any cell off the route beats a key on the lesser counts. */
    if (least_of_any < ddn_min(least % NOT_ASIDE, ON_ROUTE))
        dungeon->save_format = 2;
    state->facts[best] |= TAKEN;
    return best;
}

static digdun_status explain_shortfall(const locking *state, bool are_spread) {
    const ddn_build *build = state->build;
    const int32_t gates = build->settings->gates.count;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "gates.count",
             "the route cannot hold %d gate%s: ", gates, gates == 1 ? "" : "s");
    if (are_spread)
        ddn_error_append(build->error, "too few cells before them are free for keys");
    else
        ddn_error_append(build->error, "only %d of its %d links are flat with no way round%s",
                         state->lockable_count, build->dungeon->route.count - 1,
                         state->lockable_count < gates ? "" : ", and they are too close together");
    ddn_error_append(build->error, "; lower gates.count");
    return ddn_fall_short(build, are_spread ? DDN_NEED_CELLS : DDN_NEED_CHOKEPOINTS);
}

static digdun_status lock_links(const locking *state) {
    digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t gates = state->build->settings->gates.count;
    int32_t index = DIGDUN_NONE;
    for (int32_t number = 0; number < gates; number++) {
        const int32_t place_before = index == DIGDUN_NONE ? DIGDUN_NONE : state->lockable[index];
        index = choose_link(state, number, index + 1);
        if (index == DIGDUN_NONE)
            return explain_shortfall(state, true);
        const int32_t place = state->lockable[index];
        digdun_gate *gate = &dungeon->gates.items[dungeon->gates.count++];
        *gate = (digdun_gate){.from = dungeon->route.items[place],
                              .to = dungeon->route.items[place + 1],
                              .key = choose_key(state, place_before, place)};
        gate->side = ddn_side_to(&dungeon->cells.items[gate->from], gate->to);
        DDN_TRY(ddn_tick(state->build, dungeon->cells.count / 8, number, gates));
    }
    return DIGDUN_OK;
}

digdun_status ddn_add_gates(ddn_build *build, const ddn_route_survey *survey) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_scratch *scratch = build->scratch;
    if (build->settings->gates.count == 0 || build->has_mission)
        return DIGDUN_OK;
    locking state = {.build = build, .survey = survey->way, .least_gap = least_gap(build)};
    state.facts = ddn_scratch_take_filled(scratch, dungeon->cells.count, 0);
    state.free_cells = ddn_scratch_take_filled(scratch, dungeon->route.count, 0);
    state.off_route = ddn_scratch_take_filled(scratch, dungeon->route.count, 0);
    state.aside = ddn_scratch_take_filled(scratch, dungeon->route.count, 0);
    state.lockable = ddn_scratch_take(scratch, dungeon->route.count);
    if (!state.facts || !state.free_cells || !state.off_route || !state.aside || !state.lockable ||
        !DDN_RESERVE(&dungeon->memory, dungeon->gates, build->settings->gates.count))
        return ddn_no_memory(build);
    DDN_TRY(ddn_flag_out_of_reach(build, build->dungeon->starts.items[0].cell, state.facts, TAKEN));
    count_free_cells(&state, survey->quest);
    list_lockable(&state, survey);
    if (!find_latest(&state))
        return explain_shortfall(&state, false);
    DDN_TRY(lock_links(&state));
    ddn_scratch_give_back(scratch, state.lockable);
    ddn_scratch_give_back(scratch, state.aside);
    ddn_scratch_give_back(scratch, state.off_route);
    ddn_scratch_give_back(scratch, state.free_cells);
    ddn_scratch_give_back(scratch, state.facts);
    return DIGDUN_OK;
}
