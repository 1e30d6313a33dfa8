#include "doors.h"

#include "../build/barriers.h"
#include "needed_ways.h"

/* Bits of a cell's facts. */
enum {
    OCCUPIED = 1,
    NEEDED = 2,
    AT_A_BAR = 4, /* it is an end of a link with a gate or a door */
    HOLDS_A_DOOR = 8
};

/* A door is listed as 4 * the cell in the wall + the side towards the room. */
typedef struct hanging {
    ddn_build *build;
    const ddn_cell *cells;
    int32_t *facts;
    ddn_indices *doors;
} hanging;

static bool is_doorway(const hanging *state, int32_t cell, int32_t side) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    const ddn_cell *own = &state->cells[cell];
    const int32_t room_cell = own->links[side];
    return room_cell != DIGDUN_NONE && ddn_kind(&state->cells[room_cell]) == DIGDUN_CELL_ROOM &&
           own->links[ddn_clockwise(side)] == DIGDUN_NONE &&
           own->links[ddn_anticlockwise(side)] == DIGDUN_NONE &&
           state->cells[room_cell].floor == own->floor && ddn_corner_rise(own, side) == 0 &&
           ddn_corner_rise(own, ddn_clockwise(side)) == 0 && !ddn_hazard(dungeon, cell) &&
           !ddn_hazard(dungeon, room_cell);
}

static bool list_doorways(const hanging *state) {
    for (int32_t cell = 0; cell < state->build->dungeon->cells.count; cell++) {
        if (ddn_kind(&state->cells[cell]) == DIGDUN_CELL_ROOM || (state->facts[cell] & OCCUPIED))
            continue;
        for (int32_t side = 0; side < 4; side++) {
            if (is_doorway(state, cell, side) &&
                !DDN_PUSH(state->build->memory, *state->doors, 4 * cell + side))
                return false;
        }
    }
    return true;
}

/* Shuffles the doorways, and keeps those that follow no gate or other door at once. */
static void keep_apart(const hanging *state) {
    int32_t *doors = state->doors->items;
    const int32_t count = state->doors->count;
    state->doors->count = 0;
    for (int32_t index = 0; index < count; index++) {
        const int32_t drawn = ddn_random_between(&state->build->random, index, count - 1);
        const int32_t door = doors[drawn];
        const int32_t cell = door / 4;
        const int32_t room_cell = state->cells[cell].links[door % 4];
        const int32_t behind = ddn_linked_or_self(state->cells, cell, ddn_opposite(door % 4));
        doors[drawn] = doors[index];
        if (((state->facts[cell] | state->facts[room_cell]) & AT_A_BAR) ||
            (state->facts[behind] & HOLDS_A_DOOR))
            continue;
        state->facts[cell] |= AT_A_BAR | HOLDS_A_DOOR;
        state->facts[room_cell] |= AT_A_BAR;
        doors[state->doors->count++] = door;
    }
}

/* Whether the corridor that leaves `room_cell` by `cell` ends with no fork and no room. */
static bool is_stub(const ddn_cell *cells, int32_t cell, int32_t room_cell) {
    for (int32_t previous = room_cell; ddn_kind(&cells[cell]) != DIGDUN_CELL_ROOM;) {
        if (ddn_link_count(&cells[cell]) != 2)
            return ddn_link_count(&cells[cell]) == 1;
        int32_t next = cell;
        for (int32_t side = 0; side < 4; side++) {
            if (cells[cell].links[side] != DIGDUN_NONE && cells[cell].links[side] != previous)
                next = cells[cell].links[side];
        }

        previous = cell;
        cell = next;
    }
    return false;
}

/* A window would give it away, and a stub is not worth finding. */
static bool may_be_secret(const hanging *state, int32_t cell, int32_t room_cell) {
    const ddn_cell *own = &state->cells[cell];
    return !(state->facts[cell] & state->facts[room_cell] & NEEDED) &&
           !is_stub(state->cells, cell, room_cell) &&
           !ddn_meets_landmark(state->build->dungeon, ddn_box_at(ddn_place_of(own)), own->floor,
                               ddn_ceiling(own));
}

static digdun_status hang(const hanging *state) {
    ddn_build *build = state->build;
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t *doors = state->doors->items;
    const int32_t count = (state->doors->count * build->settings->doors.percent + 50) / 100;
    const int32_t wanted = (count * build->settings->doors.secret_percent + 50) / 100;
    int32_t secrets = 0;
    if (!DDN_RESERVE(&dungeon->memory, dungeon->barriers, dungeon->barriers.count + count))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < count; index++) {
        const int32_t cell = doors[index] / 4;
        const int32_t side = doors[index] % 4;
        const int32_t room_cell = state->cells[cell].links[side];
        const bool is_secret = secrets < wanted && may_be_secret(state, cell, room_cell);
        secrets += is_secret;
        dungeon->barriers.items[dungeon->barriers.count++] = (digdun_barrier){
            cell, room_cell, side, is_secret ? DIGDUN_BARRIER_SECRET : DIGDUN_BARRIER_DOOR};
    }
    if (!ddn_order_barriers(build))
        return ddn_no_memory(build);
    return wanted > 0 ? ddn_add_tally(build, DDN_TALLY_SECRETS, wanted, secrets) : DIGDUN_OK;
}

digdun_status ddn_add_doors(ddn_build *build, int32_t quest) {
    const digdun_dungeon *dungeon = build->dungeon;
    hanging state = {build, dungeon->cells.items,
                     .facts = ddn_scratch_take_filled(build->scratch, dungeon->cells.count, 0)};
    state.doors = ddn_scratch_take_list(build->scratch, 2 * dungeon->rooms.count);
    if (!state.facts || !state.doors)
        return ddn_no_memory(build);
    ddn_flag_occupied(dungeon, state.facts, OCCUPIED);
    if (quest != DIGDUN_NONE)
        state.facts[quest] |= OCCUPIED;
    ddn_flag_bars(dungeon, state.facts, AT_A_BAR);
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        state.facts[dungeon->barriers.items[index].from] |= HOLDS_A_DOOR;
    if (build->settings->doors.secret_percent > 0)
        DDN_TRY(ddn_flag_needed_ways(build, state.facts, NEEDED));
    if (!list_doorways(&state))
        return ddn_no_memory(build);
    keep_apart(&state);
    DDN_TRY(hang(&state));
    ddn_scratch_give_back(build->scratch, state.doors->items);
    ddn_scratch_give_back(build->scratch, state.facts);
    return ddn_tick_in_place(build, dungeon->cells.count / 4);
}
