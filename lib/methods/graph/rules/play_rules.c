#include "play_rules.h"

/* The cells that a player can reach who keeps every key that can be. */
typedef struct play {
    const ddn_inspection *inspection;
    int32_t *fitted_sides;     /* by cell: a bit for each side with a gate or a barrier */
    int32_t *round_of, *queue; /* by cell: the last round that reached it */
    int32_t round, queued, done;
    bool finds_secrets;
} play;

static bool has_reached(const play *state, int32_t cell) {
    return state->round_of[cell] == state->round;
}

static void enter(play *state, int32_t cell) {
    if (has_reached(state, cell) || ddn_hazard(state->inspection->dungeon, cell) != 0)
        return;
    state->round_of[cell] = state->round;
    state->queue[state->queued++] = cell;
}

static bool lets_pass(const play *state, int32_t cell, int32_t side) {
    if (!(state->fitted_sides[cell] >> side & 1))
        return state->inspection->cells[cell].links[side] != DIGDUN_NONE;
    const digdun_barrier *barrier = ddn_inspected_barrier_at(state->inspection, cell, side);
    return barrier && (barrier->kind != DIGDUN_BARRIER_SECRET || state->finds_secrets) &&
           (barrier->kind != DIGDUN_BARRIER_ONE_WAY || barrier->from == cell);
}

static void spread(play *state) {
    for (; state->done < state->queued; state->done++) {
        const int32_t cell = state->queue[state->done];
        for (int32_t side = 0; side < 4; side++) {
            if (lets_pass(state, cell, side))
                enter(state, state->inspection->cells[cell].links[side]);
        }
    }
}

static void begin_round(play *state, bool finds_secrets) {
    state->round++;
    state->queued = state->done = 0;
    state->finds_secrets = finds_secrets;
    enter(state, state->inspection->dungeon->starts.items[0].cell);
    spread(state);
}

/* A shortcut's key is its `from`. */
static bool open_gate(play *state, const digdun_gate *gate) {
    if (!has_reached(state, gate->key) ||
        !(has_reached(state, gate->from) || has_reached(state, gate->to)))
        return false;
    enter(state, gate->from);
    enter(state, gate->to);
    spread(state);
    return true;
}

static void open_all_but(play *state, int32_t shut) {
    const digdun_dungeon *dungeon = state->inspection->dungeon;
    for (int32_t before = 0; before < state->queued;) {
        before = state->queued;
        for (int32_t gate = 0; gate < dungeon->gates.count; gate++) {
            if (gate != shut)
                open_gate(state, &dungeon->gates.items[gate]);
        }
    }
}

static digdun_status verify_order_and_reach(play *state) {
    const digdun_dungeon *dungeon = state->inspection->dungeon;
    begin_round(state, true);
    for (int32_t gate = 0; gate < dungeon->gates.count; gate++) {
        if (!open_gate(state, &dungeon->gates.items[gate]))
            return ddn_broken(state->inspection, "gates", dungeon->gates.items[gate].from,
                              "has gate %d, which cannot be opened in its turn", gate);
    }
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        const digdun_room *record = &dungeon->rooms.items[room].record;
        int32_t cell = record->first_cell;
        while (ddn_in_room(record, cell) && !has_reached(state, cell))
            cell++;
        if (!ddn_in_room(record, cell))
            return ddn_broken(state->inspection, "gates", record->first_cell,
                              "begins a room that cannot be reached");
    }
    return DIGDUN_OK;
}

static void note_sides(const play *state, int32_t from, int32_t side, int32_t to) {
    state->fitted_sides[from] |= 1 << side;
    state->fitted_sides[to] |= 1 << (side ^ 2);
}

digdun_status ddn_verify_play(const ddn_found_graph *found, bool are_all_needed) {
    const ddn_inspection *inspection = found->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_gate *gates = dungeon->gates.items;
    play state = {.inspection = inspection};
    DDN_TRY(ddn_take_by_cell(inspection, 0, &state.fitted_sides));
    DDN_TRY(ddn_take_by_cell(inspection, 0, &state.round_of));
    DDN_TRY(ddn_take_by_cell(inspection, 0, &state.queue));
    for (int32_t gate = 0; gate < dungeon->gates.count; gate++)
        note_sides(&state, gates[gate].from, gates[gate].side, gates[gate].to);
    for (int32_t index = 0; index < dungeon->barriers.count; index++) {
        const digdun_barrier *barrier = &dungeon->barriers.items[index];
        note_sides(&state, barrier->from, barrier->side, barrier->to);
    }
    DDN_TRY(verify_order_and_reach(&state));

    const int32_t goal = dungeon->goals.items[0].cell;
    begin_round(&state, false);
    open_all_but(&state, DIGDUN_NONE);
    if (!has_reached(&state, goal))
        return ddn_broken(inspection, "gates", goal, "is the goal, and needs a secret door");
    for (int32_t gate = 0; gate < dungeon->gates.count && are_all_needed; gate++) {
        if (gates[gate].kind != DIGDUN_GATE_KEY)
            continue;
        begin_round(&state, true);
        open_all_but(&state, gate);
        if (has_reached(&state, gates[gate].to) || has_reached(&state, goal))
            return ddn_broken(inspection, "gates", gates[gate].from,
                              "has gate %d, which can be bypassed", gate);
    }
    return DIGDUN_OK;
}
