#include "passages.h"

bool ddn_passage_fits(const ddn_build *build, const ddn_passage *passage) {
    const ddn_place from = passage->from;
    const ddn_place first = ddn_offset(from, passage->side, 1, 0);
    return ddn_space_is_free(build->space,
                             ddn_box_between(ddn_offset(from, passage->side, 1, -1),
                                             ddn_offset(from, passage->side, passage->length, 1)),
                             0, 0) &&
           ddn_bounds_allow(&build->bounds, ddn_box_between(first, ddn_offset(from, passage->side,
                                                                              passage->length, 0)));
}

/* Where there are no slopes, one lift does it all. Flat doorways take one cell more. */
int32_t ddn_passage_leeway(const ddn_build *build, int32_t length) {
    const int32_t slope = build->settings->leveling.max_slope_rise;
    const int32_t most = build->settings->chambers.max_rise;
    const int32_t flights = length - build->settings->leveling.straight;
    return ddn_min(flights * (slope == 0 ? most : slope), most);
}

/* A slope lies in the lower cell of its link. So the first cell from the lower room is at that
 * room's floor, and both rooms stay flat. The doorways do too, if there are cells to spare. */
static int32_t floor_at(const ddn_build *build, const ddn_passage *passage, int32_t at) {
    const int32_t from_floor = passage->from_floor;
    const int32_t rise = ddn_abs(passage->floor - from_floor);
    const int32_t step = build->settings->leveling.max_slope_rise > 0
                             ? build->settings->leveling.max_slope_rise
                             : ddn_max(rise, 1);
    const int32_t level_cells = passage->length - (rise + step - 1) / step;
    const int32_t from_lower = passage->floor > from_floor ? at : passage->length - 1 - at;
    return ddn_min(passage->floor, from_floor) +
           ddn_clamp((from_lower - level_cells / 2) * step, 0, rise);
}

void ddn_dig_passage(ddn_build *build, const ddn_passage *passage, int32_t from, int32_t to) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    const bool is_door = passage->length == 1 && ddn_kind(&cells[from]) == DIGDUN_CELL_ROOM &&
                         ddn_kind(&cells[to]) == DIGDUN_CELL_ROOM;
    for (int32_t at = 0; at < passage->length; at++) {
        const ddn_place place = ddn_offset(passage->from, passage->side, at + 1, 0);
        const int32_t cell = ddn_add_cell(
            dungeon, place.x, place.z, floor_at(build, passage, at),
            build->settings->world.headroom,
            (uint8_t)(passage->traits | (is_door ? DIGDUN_CELL_DOOR : DIGDUN_CELL_CORRIDOR)));
        ddn_space_claim_cell(build->space, &cells[cell]);
        ddn_join(build, from, passage->side, cell);
        from = cell;
    }
    ddn_join(build, from, passage->side, to);
}
