#include "crossings.h"

int32_t ddn_via(const digdun_dungeon *dungeon, const ddn_cell *cell, int32_t side) {
    if (cell->links[side] == DIGDUN_NONE)
        return DIGDUN_VIA_NONE;
    const digdun_leveling_config *leveling = &dungeon->settings.leveling;
    if (dungeon->cells.items[cell->links[side]].floor == cell->floor)
        return DIGDUN_VIA_FLAT;
    return ddn_is_lift(dungeon, cell, side) ? leveling->lift : leveling->slope;
}

ddn_crossings ddn_note_crossings(const digdun_dungeon *dungeon, uint16_t *obstacles) {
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
        if (marker->kind == DIGDUN_MARKER_PILLAR || marker->kind == DIGDUN_MARKER_FOUNTAIN)
            obstacles[marker->cell] |= DDN_PROP;
    }
    return (ddn_crossings){dungeon, dungeon->cells.items, obstacles};
}

int32_t ddn_gate_number(const ddn_crossings *crossings, int32_t cell, int32_t side) {
    const digdun_gate *gates = crossings->dungeon->gates.items;
    int32_t number = 0;
    while (!(gates[number].from == cell && gates[number].side == side) &&
           !(gates[number].to == cell && gates[number].side == ddn_opposite(side)))
        number++;
    return number;
}
