#include "crossings.h"

#include "../base/sort.h"

int32_t ddn_via(const digdun_dungeon *dungeon, const ddn_cell *cell, int32_t side) {
    if (cell->links[side] == DIGDUN_NONE)
        return DIGDUN_VIA_NONE;
    const digdun_leveling_config *leveling = &dungeon->settings.leveling;
    if (dungeon->cells.items[cell->links[side]].floor == cell->floor)
        return DIGDUN_VIA_FLAT;
    return ddn_is_lift(dungeon, cell, side) ? leveling->lift : leveling->slope;
}

static int32_t barrier_from(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    const digdun_barrier *barriers = dungeon->barriers.items;
    for (int32_t index = ddn_last_at_most(barriers, dungeon->barriers.count, sizeof *barriers,
                                          offsetof(digdun_barrier, from), cell);
         index >= 0 && barriers[index].from == cell; index--) {
        if (barriers[index].side == side)
            return index;
    }
    return DIGDUN_NONE;
}

int32_t ddn_barrier_at(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    const int32_t next = dungeon->cells.items[cell].links[side];
    if (dungeon->barriers.count == 0 || next == DIGDUN_NONE)
        return DIGDUN_NONE;
    const int32_t own = barrier_from(dungeon, cell, side);
    return own != DIGDUN_NONE ? own : barrier_from(dungeon, next, ddn_opposite(side));
}

bool ddn_has_barrier_of_kind(const digdun_dungeon *dungeon, int32_t kind) {
    for (int32_t index = 0; index < dungeon->barriers.count; index++) {
        if (dungeon->barriers.items[index].kind == kind)
            return true;
    }
    return false;
}

bool ddn_has_shortcuts(const digdun_dungeon *dungeon) {
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        if (dungeon->gates.items[index].kind == DIGDUN_GATE_SHORTCUT)
            return true;
    }
    return false;
}

bool ddn_is_barred_from_beyond(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        const digdun_gate *gate = &dungeon->gates.items[index];
        if (gate->to == cell && gate->side == ddn_opposite(side))
            return gate->kind == DIGDUN_GATE_SHORTCUT;
    }
    return false;
}

bool ddn_is_shut(const ddn_crossings *crossings, int32_t cell, int32_t side) {
    const int32_t index = ddn_barrier_at(crossings->dungeon, cell, side);
    return crossings->dungeon->barriers.items[index].kind != DIGDUN_BARRIER_ONE_WAY &&
           !crossings->is_open[index];
}

bool ddn_stops(const ddn_crossings *crossings, int32_t cell, int32_t side, bool opens_doors,
               int32_t liquids) {
    if (ddn_hazard(crossings->dungeon, crossings->cells[cell].links[side]) & ~liquids)
        return true;
    if (!ddn_side_has(crossings, cell, side, DDN_BARRIER) || crossings->ignores_barriers)
        return false;
    const int32_t index = ddn_barrier_at(crossings->dungeon, cell, side);
    const digdun_barrier *barrier = &crossings->dungeon->barriers.items[index];
    if (barrier->kind == DIGDUN_BARRIER_ONE_WAY)
        return barrier->from != cell;
    return !crossings->is_open[index] && !(opens_doors && barrier->kind == DIGDUN_BARRIER_DOOR);
}

static void note_hazards(const digdun_dungeon *dungeon, uint16_t *obstacles) {
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++) {
        for (int32_t side = 0; side < 4 && ddn_hazard(dungeon, cell); side++) {
            obstacles[cell] |= DDN_BY_HAZARD;
            obstacles[ddn_linked_or_self(dungeon->cells.items, cell, side)] |= DDN_BY_HAZARD;
        }
    }
}

ddn_crossings ddn_note_crossings(const digdun_dungeon *dungeon, uint16_t *obstacles,
                                 bool *is_open) {
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        int32_t lifts = 0;
        for (int32_t side = 0; side < 4; side++)
            lifts |= ddn_is_lift(dungeon, &dungeon->cells.items[cell], side) ? DDN_LIFT << side : 0;
        obstacles[cell] = (uint16_t)lifts;
    }
    for (int32_t i = 0; i < dungeon->gates.count; i++) {
        const digdun_gate *gate = &dungeon->gates.items[i];
        obstacles[gate->from] |= (uint16_t)(DDN_GATE << gate->side);
        obstacles[gate->to] |= (uint16_t)(DDN_GATE << ddn_opposite(gate->side));
    }
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        const ddn_marker *marker = &dungeon->markers.items[i];
        if (ddn_is_prop(marker))
            obstacles[marker->cell] |= DDN_PROP;
    }
    for (int32_t i = 0; i < dungeon->barriers.count; i++) {
        const digdun_barrier *barrier = &dungeon->barriers.items[i];
        obstacles[barrier->from] |= (uint16_t)(DDN_BARRIER << barrier->side);
        obstacles[barrier->to] |= (uint16_t)(DDN_BARRIER << ddn_opposite(barrier->side));
        is_open[i] = false;
    }
    note_hazards(dungeon, obstacles);
    return (ddn_crossings){dungeon, dungeon->cells.items, obstacles, is_open, false};
}

int32_t ddn_gate_number(const ddn_crossings *crossings, int32_t cell, int32_t side) {
    const digdun_gate *gates = crossings->dungeon->gates.items;
    int32_t number = 0;
    while (!(gates[number].from == cell && gates[number].side == side) &&
           !(gates[number].to == cell && gates[number].side == ddn_opposite(side)))
        number++;
    return number;
}
