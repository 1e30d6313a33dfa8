#include "flights.h"

static bool slopes_up_to(const digdun_dungeon *dungeon, const ddn_cell *cell, int32_t floor) {
    return floor > cell->floor && floor - cell->floor <= dungeon->settings.leveling.max_slope_rise;
}

uint32_t ddn_sides_along_flights(const digdun_dungeon *dungeon, int32_t cell) {
    const ddn_cell *cells = dungeon->cells.items;
    uint32_t sides = 15;
    for (int32_t side = 0; side < 4; side++) {
        if (slopes_up_to(dungeon, &cells[cell], cells[ddn_linked_or_self(cells, cell, side)].floor))
            sides &= 1U << side | 1U << ddn_opposite(side);
    }
    return sides;
}

bool ddn_flights_allow(const digdun_dungeon *dungeon, int32_t cell, int32_t side, int32_t floor) {
    const ddn_cell *own = &dungeon->cells.items[cell];
    if (!dungeon->settings.leveling.straight)
        return true;
    if (floor != own->floor && ddn_kind(own) == DIGDUN_CELL_ROOM)
        return false;
    return (ddn_sides_along_flights(dungeon, cell) >> side & 1) &&
           !(slopes_up_to(dungeon, own, floor) && ddn_has_link_across(own, side));
}

bool ddn_flights_hold(const digdun_dungeon *dungeon, int32_t cell) {
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = cells[cell].links[side];
        if (next != DIGDUN_NONE && !ddn_flights_allow(dungeon, cell, side, cells[next].floor))
            return false;
    }
    return true;
}
