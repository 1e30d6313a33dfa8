#include "reshaping.h"

#include "../dungeon/corners.h"
#include "../dungeon/flights.h"

/* A cell whose floor or ceiling may change, as it was before. */
typedef struct affected {
    int32_t cell, floor, ceiling;
} affected;

bool ddn_plan_floor(ddn_reshaping *reshaping, int32_t cell, int32_t floor) {
    if (reshaping->count == DDN_MAX_RESHAPED)
        return false;
    reshaping->changes[reshaping->count].cell = cell;
    reshaping->changes[reshaping->count++].floor = floor;
    return true;
}

/* Exchanges planned and present floors, so a second call undoes the first. */
static void swap_floors(ddn_build *build, ddn_reshaping *reshaping) {
    digdun_dungeon *dungeon = build->dungeon;
    for (int32_t index = 0; index < reshaping->count; index++) {
        int32_t cell = reshaping->changes[index].cell;
        int32_t present = dungeon->cells.items[cell].floor;
        ddn_columns_set_floor(dungeon, cell, reshaping->changes[index].floor);
        reshaping->changes[index].floor = present;
    }
}

static void fit_ceiling(ddn_build *build, int32_t index) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_cell *cell = &dungeon->cells.items[index];
    int32_t highest = cell->floor;
    for (int32_t side = 0; side < 4; side++)
        highest = ddn_max(
            highest,
            dungeon->cells.items[ddn_linked_or_self(dungeon->cells.items, index, side)].floor);
    if (highest > cell->floor)
        ddn_list_shaft(build, index);
    int32_t ceiling = highest + build->settings->world.headroom;
    if (ddn_kind(cell) == DIGDUN_CELL_ROOM)
        ceiling = ddn_max(ceiling, dungeon->rooms.items[ddn_room_of(dungeon, index)].ceiling);
    cell->height = (uint8_t)(ceiling - cell->floor);
}

static uint64_t bit_if_at_step(const ddn_cell *centre, const ddn_cell *other, int32_t step) {
    return step >= other->floor && step <= ddn_ceiling(other)
               ? DDN_WINDOW_BIT(other->x - centre->x, other->z - centre->z)
               : 0;
}

/* Whether, at this step, the cell meets only its links and cells diagonal to it by way of one. */
static bool keeps_clear(const ddn_build *build, const ddn_cell *cell, int32_t step) {
    const ddn_cell *cells = build->dungeon->cells.items;
    uint64_t met =
        ddn_space_window(build->space, ddn_place_of(cell), step, step) & DDN_WINDOW_AROUND;
    for (int32_t side = 0; side < 4; side++) {
        int32_t next = cell->links[side];
        if (next != DIGDUN_NONE)
            met &= ~(
                bit_if_at_step(cell, &cells[next], step) |
                bit_if_at_step(cell, &cells[ddn_linked_or_self(cells, next, ddn_clockwise(side))],
                               step) |
                bit_if_at_step(
                    cell, &cells[ddn_linked_or_self(cells, next, ddn_anticlockwise(side))], step));
    }
    return met == 0;
}

static bool gains_keep_clear(const ddn_build *build, affected before) {
    const ddn_cell *cell = &build->dungeon->cells.items[before.cell];
    for (int32_t step = cell->floor; step <= ddn_ceiling(cell); step++) {
        if ((step < before.floor || step > before.ceiling) && !keeps_clear(build, cell, step))
            return false;
    }
    return true;
}

/* Brings the space up to date with the cells, unless one would meet something new. */
static bool move_claims(ddn_build *build, const affected *list, int32_t count) {
    ddn_space *space = build->space;
    const ddn_cell *cells = build->dungeon->cells.items;
    if (space->single_layer)
        return true;
    for (int32_t index = 0; index < count; index++) {
        const affected was = list[index];
        const ddn_cell *cell = &cells[was.cell];
        ddn_space_release(space, ddn_place_of(cell), was.floor,
                          ddn_min(cell->floor - 1, was.ceiling));
        ddn_space_release(space, ddn_place_of(cell), ddn_max(ddn_ceiling(cell) + 1, was.floor),
                          was.ceiling);
    }
    int32_t moved = 0;
    for (; moved < count && gains_keep_clear(build, list[moved]); moved++)
        ddn_space_claim_cell(space, &cells[list[moved].cell]);
    if (moved == count)
        return true;
    for (int32_t index = 0; index < moved; index++) {
        const ddn_cell *cell = &cells[list[index].cell];
        ddn_space_release(space, ddn_place_of(cell), cell->floor, ddn_ceiling(cell));
    }
    for (int32_t index = 0; index < count; index++)
        ddn_space_claim(space, ddn_box_at(ddn_place_of(&cells[list[index].cell])),
                        list[index].floor, list[index].ceiling);
    return false;
}

static bool corners_hold(const ddn_build *build, const ddn_reshaping *reshaping) {
    int32_t limit = build->settings->leveling.max_slope_rise;
    for (int32_t index = 0; index < reshaping->count; index++) {
        for (int32_t corner = 0; corner < 4; corner++) {
            ddn_floor_range range = ddn_floors_at_corner(
                build->dungeon->cells.items, reshaping->changes[index].cell, corner, limit);
            if (range.highest - range.lowest > limit)
                return false;
        }
    }
    return true;
}

static bool flights_hold(const ddn_build *build, const affected *list, int32_t count) {
    for (int32_t index = 0; index < count && build->settings->leveling.straight; index++) {
        if (!ddn_flights_hold(build->dungeon, list[index].cell))
            return false;
    }
    return true;
}

/* The changed cells and their neighbours, whose ceilings follow. Returns how many. */
static int32_t list_affected(const ddn_cell *cells, const ddn_reshaping *reshaping,
                             affected *list) {
    int32_t count = 0;
    for (int32_t index = 0; index < reshaping->count; index++) {
        /* A changed cell has a side with no link, so it lists itself too. */
        for (int32_t side = 0; side < 4; side++) {
            int32_t cell = ddn_linked_or_self(cells, reshaping->changes[index].cell, side);
            bool listed = false;
            for (int32_t at = 0; at < count; at++)
                listed |= list[at].cell == cell;
            if (!listed)
                list[count++] = (affected){cell, cells[cell].floor, ddn_ceiling(&cells[cell])};
        }
    }
    return count;
}

bool ddn_try_reshaping(ddn_build *build, ddn_reshaping *reshaping) {
    ddn_cell *cells = build->dungeon->cells.items;
    affected list[3 * DDN_MAX_RESHAPED];
    const int32_t count = list_affected(cells, reshaping, list);
    swap_floors(build, reshaping);
    if (corners_hold(build, reshaping) && flights_hold(build, list, count)) {
        for (int32_t index = 0; index < count; index++)
            fit_ceiling(build, list[index].cell);
        if (move_claims(build, list, count))
            return true;
    }
    swap_floors(build, reshaping);
    for (int32_t index = 0; index < count; index++)
        cells[list[index].cell].height = (uint8_t)(list[index].ceiling - list[index].floor);
    return false;
}
