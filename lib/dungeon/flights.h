/* What leveling.straight asks of links. A slope raises two corners of the cell at its foot, and
 * would tilt any cell beside that one, so a foot has no link across the slope. A room is left only
 * on the level. */
#ifndef DDN_DUNGEON_FLIGHTS_H
#define DDN_DUNGEON_FLIGHTS_H

#include "dungeon.h"

/* A bit for each side of a cell that lies across no slope that rises from it. */
uint32_t ddn_sides_along_flights(const digdun_dungeon *dungeon, int32_t cell);

/* Whether a cell may have a link at this side to a floor at this height. Ask at both ends. Always
 * true while the option is off. */
bool ddn_flights_allow(const digdun_dungeon *dungeon, int32_t cell, int32_t side, int32_t floor);

/* The same of all the links that a cell has. */
bool ddn_flights_hold(const digdun_dungeon *dungeon, int32_t cell);

static inline bool ddn_has_link_across(const ddn_cell *cell, int32_t side) {
    return cell->links[ddn_clockwise(side)] != DIGDUN_NONE ||
           cell->links[ddn_anticlockwise(side)] != DIGDUN_NONE;
}

#endif
