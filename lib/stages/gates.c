#include "gates.h"

/* A gate's place is that of its `from` cell on the route. */
typedef struct locking {
    ddn_build *build;
    ddn_way_survey survey;
    const char *remedy;
    int32_t *taken;      /* by cell: 1 if no key may lie there */
    int32_t *free_cells; /* by place: how many cells up to there could hold a key */
    int32_t *side_cells; /* and how many of those are off the route */
    int32_t *lockable;   /* places, ascending */
    int32_t lockable_count;
} locking;

static bool is_on_route(const locking *state, int32_t cell) {
    return state->build->dungeon->route.items[state->survey.places[cell]] == cell;
}

static void count_free_cells(const locking *state, int32_t quest) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    ddn_flag_occupied(dungeon, state->taken, 1);
    if (quest != DIGDUN_NONE)
        state->taken[quest] = 1;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        state->free_cells[state->survey.places[cell]] += !state->taken[cell];
        state->side_cells[state->survey.places[cell]] +=
            !state->taken[cell] && !is_on_route(state, cell);
    }
    for (int32_t place = 1; place < dungeon->route.count; place++) {
        state->free_cells[place] += state->free_cells[place - 1];
        state->side_cells[place] += state->side_cells[place - 1];
    }
}

/* Flat chokepoints with every start before them and every goal beyond. */
static void list_lockable(locking *state, const ddn_route_survey *survey) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t *route = dungeon->route.items;
    for (int32_t place = survey->first_common; place < survey->last_common; place++) {
        if (ddn_link_is_chokepoint(&state->survey, place) &&
            dungeon->cells.items[route[place]].floor ==
                dungeon->cells.items[route[place + 1]].floor)
            state->lockable[state->lockable_count++] = place;
    }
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
    const int32_t side_cells_before = first > 0 ? state->side_cells[before] : 0;
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t index = first; index <= state->lockable_count - (gates - gate); index++) {
        const int32_t place = state->lockable[index];
        const int32_t faults =
            (state->side_cells[place] == side_cells_before) + (state->side_cells[place] <= gate);
        const int32_t cost = ddn_abs(place - target) +
                             2 * ddn_max(spacing / 2 - (place - before), 0) + faults * spacing;
        if (state->free_cells[place] > gate && cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

/* Off the route counts most, then lying beyond the gate before, then being a dead end. */
static int32_t choose_key(const locking *state, int32_t place_before, int32_t place) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    ddn_tour tour = ddn_random_tour(&state->build->random, dungeon->cells.count);
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t visited = 0; visited < tour.count && least > 0; visited++) {
        const int32_t cell = ddn_tour_next(&tour);
        if (state->survey.places[cell] > place || state->taken[cell])
            continue;
        const int32_t rank = 4 * is_on_route(state, cell) +
                             2 * (state->survey.places[cell] <= place_before) +
                             (ddn_link_count(&dungeon->cells.items[cell]) != 1);
        if (rank < least) {
            least = rank;
            best = cell;
        }
    }
    state->taken[best] = 1;
    return best;
}

static digdun_status explain_shortfall(const locking *state) {
    const ddn_build *build = state->build;
    const int32_t gates = build->settings->gates.count;
    ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "gates.count",
             "the route cannot hold %d gate%s: ", gates, gates == 1 ? "" : "s");
    if (state->lockable_count < gates)
        ddn_error_append(build->error, "only %d of its %d links are flat with no way round",
                         state->lockable_count, build->dungeon->route.count - 1);
    else
        ddn_error_append(build->error, "too few cells before them are free for keys");
    ddn_error_append(build->error, "; lower gates.count, %s", state->remedy);
    return DIGDUN_ERROR_ATTEMPTS;
}

static digdun_status lock_links(const locking *state) {
    digdun_dungeon *dungeon = state->build->dungeon;
    const int32_t gates = state->build->settings->gates.count;
    int32_t index = DIGDUN_NONE;
    for (int32_t number = 0; number < gates; number++) {
        const int32_t place_before = index == DIGDUN_NONE ? DIGDUN_NONE : state->lockable[index];
        index = choose_link(state, number, index + 1);
        if (index == DIGDUN_NONE)
            return explain_shortfall(state);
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

digdun_status ddn_add_gates(ddn_build *build, const ddn_route_survey *survey, const char *remedy) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_scratch *scratch = build->scratch;
    if (build->settings->gates.count == 0)
        return DIGDUN_OK;
    locking state = {.build = build, .survey = survey->way, .remedy = remedy};
    state.taken = ddn_scratch_take_filled(scratch, dungeon->cells.count, 0);
    state.free_cells = ddn_scratch_take_filled(scratch, dungeon->route.count, 0);
    state.side_cells = ddn_scratch_take_filled(scratch, dungeon->route.count, 0);
    state.lockable = ddn_scratch_take(scratch, dungeon->route.count);
    if (!state.taken || !state.free_cells || !state.side_cells || !state.lockable ||
        !DDN_RESERVE(&dungeon->memory, dungeon->gates, build->settings->gates.count))
        return ddn_no_memory(build);
    count_free_cells(&state, survey->quest);
    list_lockable(&state, survey);
    DDN_TRY(lock_links(&state));
    ddn_scratch_give_back(scratch, state.lockable);
    ddn_scratch_give_back(scratch, state.side_cells);
    ddn_scratch_give_back(scratch, state.free_cells);
    ddn_scratch_give_back(scratch, state.taken);
    return DIGDUN_OK;
}
