#include "rooms.h"

#include <math.h>
#include <stdlib.h>

enum {
    SMALLEST_HUB = 4, /* cells */
    /* Bits of a cell's state, after one for each side that cannot be left by at first. */
    IS_REACHED = 16,
    IS_TAKEN = 32 /* something stands on it */
};

typedef struct walk {
    const digdun_dungeon *dungeon;
    ddio_rooms *rooms;
    uint8_t *states;
    int32_t *stack;
    int32_t depth;
    bool numbers_hub;
} walk;

static int32_t *number_slot(const digdun_dungeon *dungeon, const ddio_rooms *rooms,
                            const digdun_cell *cell) {
    return cell->room != DIGDUN_NONE       ? &rooms->numbers[cell->room]
           : cell->kind == DIGDUN_CELL_HUB ? &rooms->numbers[digdun_room_count(dungeon)]
                                           : NULL;
}

int32_t ddio_number_at(const digdun_dungeon *dungeon, const ddio_rooms *rooms, int32_t cell) {
    const digdun_cell record = ddio_cell(dungeon, cell);
    const int32_t *number = number_slot(dungeon, rooms, &record);
    return number ? *number : 0;
}

static void note_obstacles(walk *state) {
    const digdun_dungeon *dungeon = state->dungeon;
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(dungeon, i);
        state->states[barrier.from] |=
            (uint8_t)((barrier.kind == DIGDUN_BARRIER_SECRET) << barrier.side | IS_TAKEN);
        state->states[barrier.to] |=
            (uint8_t)((barrier.kind != DIGDUN_BARRIER_DOOR) << (barrier.side ^ 2) | IS_TAKEN);
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        const digdun_gate gate = ddio_gate(dungeon, i);
        state->states[gate.to] |= (uint8_t)((gate.kind == DIGDUN_GATE_SHORTCUT) << (gate.side ^ 2));
        state->states[gate.key] |= IS_TAKEN;
    }
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        const digdun_marker marker = ddio_marker(dungeon, i);
        state->states[marker.cell] |= marker.kind == DIGDUN_MARKER_LIGHT ? 0 : IS_TAKEN;
    }
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        state->states[ddio_goal(dungeon, i).cell] |= IS_TAKEN;
    }
}

static void reach(walk *state, int32_t cell) {
    if (cell != DIGDUN_NONE && !(state->states[cell] & IS_REACHED)) {
        state->states[cell] |= IS_REACHED;
        state->stack[state->depth++] = cell;
    }
}

/* Depth first, so that rooms with numbers in a row are mostly neighbours. */
static void walk_on(walk *state) {
    ddio_rooms *rooms = state->rooms;
    while (state->depth > 0) {
        const int32_t index = state->stack[--state->depth];
        const digdun_cell cell = ddio_cell(state->dungeon, index);
        int32_t *number = number_slot(state->dungeon, rooms, &cell);
        if (number && *number == 0 && (cell.room != DIGDUN_NONE || state->numbers_hub)) {
            rooms->items[rooms->count] = (ddio_numbered_room){cell.room, index};
            *number = ++rooms->count;
        }
        for (int32_t side = 0; side < 4; side++) {
            reach(state, state->states[index] >> side & 1 ? DIGDUN_NONE : cell.links[side]);
        }
    }
}

/* The cell that a secret door stands in would show as a niche on its other side. */
static void hide_niches(const walk *state) {
    for (int32_t i = 0; i < digdun_barrier_count(state->dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(state->dungeon, i);
        const digdun_cell cell = ddio_cell(state->dungeon, barrier.from);
        int32_t links = 0;
        for (int32_t side = 0; side < 4; side++) {
            links += cell.links[side] != DIGDUN_NONE;
        }
        state->rooms->hidden[barrier.from] |=
            barrier.kind == DIGDUN_BARRIER_SECRET && links <= 2 && cell.room == DIGDUN_NONE;
    }
    for (int32_t i = 0; i < digdun_start_count(state->dungeon); i++) {
        state->rooms->hidden[ddio_start(state->dungeon, i).cell] = false;
    }
    for (int32_t i = 0; i < digdun_goal_count(state->dungeon); i++) {
        state->rooms->hidden[ddio_goal(state->dungeon, i).cell] = false;
    }
}

/* A number stands on bare floor, away from walls and near the middle. */
static double label_cost(const walk *state, int32_t index) {
    const digdun_cell cell = ddio_cell(state->dungeon, index);
    const digdun_cell hub =
        cell.room == DIGDUN_NONE ? ddio_cell(state->dungeon, ddio_info(state->dungeon).hub) : cell;
    const digdun_rect area = cell.room == DIGDUN_NONE ? (digdun_rect){hub.x, hub.z, 1, 1}
                                                      : ddio_room(state->dungeon, cell.room).area;
    double cost =
        hypot(cell.x + 0.5 - area.x - area.width / 2.0, cell.z + 0.5 - area.z - area.depth / 2.0);
    for (int32_t side = 0; side < 4; side++) {
        const bool is_tight =
            cell.links[side] == DIGDUN_NONE || state->states[cell.links[side]] & IS_TAKEN;
        cost += is_tight * (ddio_side_x(side) ? 2 : 1); /* A number is wider than it is tall. */
        cost += cell.via[side] > DIGDUN_VIA_FLAT ? 10 : 0;
    }
    return cost + (state->states[index] & IS_TAKEN ? 1000 : 0) +
           (cell.ground != DIGDUN_GROUND_DRY ? 5 : 0);
}

static void explore(walk *state) {
    const digdun_dungeon *dungeon = state->dungeon;
    const int32_t count = digdun_cell_count(dungeon);
    int32_t hub_cells = 0;
    for (int32_t i = 0; i < count; i++) {
        hub_cells += ddio_cell(dungeon, i).kind == DIGDUN_CELL_HUB;
    }
    state->numbers_hub = hub_cells >= SMALLEST_HUB && ddio_info(dungeon).hub != DIGDUN_NONE;
    note_obstacles(state);
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        state->states[ddio_start(dungeon, i).cell] |= IS_TAKEN;
        reach(state, ddio_start(dungeon, i).cell);
        walk_on(state);
    }
    for (int32_t i = 0; i < count; i++) {
        state->rooms->hidden[i] = !(state->states[i] & IS_REACHED);
    }
    hide_niches(state);
    for (int32_t i = 0; i < count; i++) {
        reach(state, i);
        walk_on(state);
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t number = ddio_number_at(dungeon, state->rooms, i);
        if (number > 0 &&
            label_cost(state, i) < label_cost(state, state->rooms->items[number - 1].label)) {
            state->rooms->items[number - 1].label = i;
        }
    }
}

bool ddio_explore(const digdun_dungeon *dungeon, ddio_rooms *rooms) {
    const size_t cells = (size_t)digdun_cell_count(dungeon);
    const size_t most = (size_t)digdun_room_count(dungeon) + 1;
    *rooms = (ddio_rooms){.hidden = calloc(cells, sizeof *rooms->hidden),
                          .numbers = calloc(most, sizeof *rooms->numbers),
                          .items = calloc(most, sizeof *rooms->items)};
    walk state = {.dungeon = dungeon,
                  .rooms = rooms,
                  .states = calloc(cells, 1),
                  .stack = calloc(cells, sizeof(int32_t))};
    const bool is_allocated =
        rooms->hidden && rooms->numbers && rooms->items && state.states && state.stack;
    if (is_allocated) {
        explore(&state);
    }
    free(state.states);
    free(state.stack);
    return is_allocated;
}

void ddio_free_rooms(ddio_rooms *rooms) {
    free(rooms->hidden);
    free(rooms->numbers);
    free(rooms->items);
}
