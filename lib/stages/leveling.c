#include "leveling.h"

#include "../dungeon/corners.h"

digdun_status ddn_check_leveling(ddn_build *build) {
    int32_t rise = build->settings->leveling.max_slope_rise;
    int32_t headroom = build->settings->world.headroom;
    if (rise <= headroom - 2)
        return DIGDUN_OK;
    return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "leveling.max_slope_rise",
                    "slopes of %d steps leave too little of dungeon.headroom %d; lower it to %d or "
                    "raise dungeon.headroom to %d",
                    rise, headroom, headroom - 2, rise + 2);
}

/* Lists the slopes first, with no branch, since which side has one cannot be predicted. */
static void level_links_above(ddn_cell *cells, int32_t lower, int32_t max_slope_rise) {
    int32_t slopes[4];
    int32_t count = 0;
    for (int32_t side = 0; side < 4; side++) {
        int32_t rise = cells[ddn_linked_or_self(cells, lower, side)].floor - cells[lower].floor;
        slopes[count] = side;
        count += (rise > 0) & (rise <= max_slope_rise);
    }
    for (int32_t index = 0; index < count; index++) {
        int32_t upper = cells[lower].links[slopes[index]];
        int32_t facing = ddn_opposite(slopes[index]);
        ddn_raise_corner(cells, upper, facing, max_slope_rise);
        ddn_raise_corner(cells, upper, ddn_clockwise(facing), max_slope_rise);
    }
}

digdun_status ddn_level(ddn_build *build) {
    const ddn_indices *shafts = build->shafts;
    for (int32_t index = 0; index < shafts->count; index++) {
        level_links_above(build->dungeon->cells.items, ddn_visit_shaft(build, index),
                          build->settings->leveling.max_slope_rise);
        DDN_TRY(ddn_tick(build, 4, shafts->count + index, 2 * shafts->count));
    }
    ddn_stand_letters(build->dungeon);
    return DIGDUN_OK;
}

void ddn_stand_letters(const digdun_dungeon *dungeon) {
    for (int32_t index = 0; index < dungeon->markers.count; index++) {
        ddn_marker *marker = &dungeon->markers.items[index];
        marker->offset[1] = (int16_t)(ddn_twice_middle_rise(&dungeon->cells.items[marker->cell]) *
                                      DDN_MARKER_PARTS / 2);
    }
}

bool ddn_is_plain_ground(const ddn_build *build, int32_t cell) {
    const ddn_cell *cells = build->dungeon->cells.items;
    /* With no raised corner, any link upwards is a lift. */
    for (int32_t side = 0; side < 4; side++) {
        if (cells[ddn_linked_or_self(cells, cell, side)].floor > cells[cell].floor)
            return false;
    }
    return cells[cell].corners == 0;
}
