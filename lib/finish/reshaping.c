#include "reshaping.h"

#include "../world/corners.h"

/* No cell's `height` can be more. */
enum {
    TALLEST_CELL = UINT8_MAX
};

bool ddn_plan_floor(ddn_reshaping *reshaping, int32_t cell, int32_t floor) {
    if (reshaping->count == DDN_MAX_RESHAPED)
        return false;
    reshaping->changes[reshaping->count].cell = cell;
    reshaping->changes[reshaping->count++].floor = floor;
    return true;
}

/* Exchanges planned and present floors, so a second call undoes the first. */
static void swap_floors(digdun_dungeon *dungeon, ddn_reshaping *reshaping) {
    for (int32_t index = 0; index < reshaping->count; index++) {
        int32_t cell = reshaping->changes[index].cell;
        int32_t present = dungeon->cells.items[cell].floor;
        ddn_columns_set_floor(dungeon, cell, reshaping->changes[index].floor);
        reshaping->changes[index].floor = present;
    }
}

static void fit_ceiling(const ddn_build *build, int32_t index) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_cell *cell = &dungeon->cells.items[index];
    int32_t highest = cell->floor;
    for (int32_t side = 0; side < 4; side++)
        highest = ddn_max(
            highest,
            dungeon->cells.items[ddn_linked_or_self(dungeon->cells.items, index, side)].floor);
    if (highest > cell->floor)
        cell->traits |= DDN_BELOW_A_LINK;
    int32_t ceiling = highest + build->settings->world.headroom;
    if (ddn_kind(cell) == DIGDUN_CELL_ROOM)
        ceiling = ddn_max(ceiling, dungeon->rooms.items[ddn_room_of(dungeon, index)].ceiling);
    cell->height = (uint8_t)(ceiling - cell->floor);
}

static bool may_meet(const ddn_cell *cells, const ddn_cell *cell, int32_t other) {
    for (int32_t side = 0; side < 4; side++) {
        int32_t next = cell->links[side];
        if (next == other)
            return true;
        if (next != DIGDUN_NONE && (cells[next].links[ddn_clockwise(side)] == other ||
                                    cells[next].links[ddn_anticlockwise(side)] == other))
            return true;
    }
    return false;
}

/* Whether the cell meets only its links, and cells diagonal to it by way of one. */
static bool keeps_clear(const ddn_build *build, int32_t index) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const ddn_cell *cell = &cells[index];
    for (int32_t z = cell->z - 1; z <= cell->z + 1; z++) {
        for (int32_t x = cell->x - 1; x <= cell->x + 1; x++) {
            ddn_column_scan scan = ddn_scan_column(build->dungeon, x, z, cell->floor - TALLEST_CELL,
                                                   ddn_ceiling(cell));
            for (int32_t other = ddn_scan_next(&scan); other != DIGDUN_NONE;
                 other = ddn_scan_next(&scan)) {
                if (other != index && ddn_ceiling(&cells[other]) >= cell->floor &&
                    !may_meet(cells, cell, other))
                    return false;
            }
        }
    }
    return true;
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

/* The changed cells and their neighbours, whose ceilings follow. Returns how many. */
static int32_t list_affected(const ddn_cell *cells, const ddn_reshaping *reshaping,
                             int32_t *affected) {
    int32_t count = 0;
    for (; count < reshaping->count; count++)
        affected[count] = reshaping->changes[count].cell;
    for (int32_t index = 0; index < reshaping->count; index++) {
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = cells[affected[index]].links[side];
            int32_t at = 0;
            while (next != DIGDUN_NONE && at < count && affected[at] != next)
                at++;
            if (next != DIGDUN_NONE && at == count)
                affected[count++] = next;
        }
    }
    return count;
}

bool ddn_try_reshaping(ddn_build *build, ddn_reshaping *reshaping) {
    ddn_cell *cells = build->dungeon->cells.items;
    swap_floors(build->dungeon, reshaping);
    if (!corners_hold(build, reshaping)) {
        swap_floors(build->dungeon, reshaping);
        return false;
    }
    int32_t affected[5 * DDN_MAX_RESHAPED];
    uint8_t old_heights[5 * DDN_MAX_RESHAPED];
    int32_t count = list_affected(cells, reshaping, affected);
    for (int32_t index = 0; index < count; index++) {
        old_heights[index] = cells[affected[index]].height;
        fit_ceiling(build, affected[index]);
    }
    bool clear = true;
    for (int32_t index = 0; clear && index < count; index++) {
        bool may_have_grown =
            index < reshaping->count || cells[affected[index]].height > old_heights[index];
        clear = !may_have_grown || keeps_clear(build, affected[index]);
    }
    if (!clear)
        swap_floors(build->dungeon, reshaping);
    for (int32_t index = 0; index < count; index++) {
        if (clear)
            ddn_space_claim_cell(&build->scratch->space, &cells[affected[index]]);
        else
            cells[affected[index]].height = old_heights[index];
    }
    return clear;
}
