/* The step that an excavator takes most often, so it is inline. */
#ifndef DDN_METHODS_EXCAVATOR_LAYOUT_CORRIDOR_H
#define DDN_METHODS_EXCAVATOR_LAYOUT_CORRIDOR_H

#include "moves.h"

/* There must be capacity for the cell, and on the way. */
static inline void ddn_dig_corridor(ddn_build *build, ddn_digger *digger, ddn_move move) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t headroom = build->settings->world.headroom;
    const ddn_cell *cells = dungeon->cells.items;
    int32_t *distances = digger->from_hub;
    const ddn_place place = ddn_offset(ddn_place_of(&cells[move.from]), move.side, 1, 0);
    const int32_t cell = ddn_add_cell(dungeon, place.x, place.z, move.floor, headroom,
                                      ddn_traits(DIGDUN_CELL_CORRIDOR, digger->zone));
    distances[cell] = distances[move.from] + 1;
    ddn_walk_to(digger, cell, move.side);
    ddn_join(build, move.from, move.side, cell);
    /* Looking now lets the processor wait for the space while the other excavators dig. */
    digger->newest = cell;
    digger->clear_at_newest = ddn_sides_clear_in(
        ddn_space_claim_and_look(build->space, place, move.floor, move.floor + headroom));
}

#endif
