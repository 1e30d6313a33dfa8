/* Each landmark against the cells around it. */
#include "../landmark_order.h"
#include "landmark_shapes.h"
#include "rules.h"

static digdun_status verify_square(const ddn_inspection *inspection,
                                   const digdun_landmark *landmark) {
    const ddn_cell *anchor = &inspection->cells[landmark->anchor];
    const int32_t size = landmark->area.width;
    if (landmark->area.depth != size)
        return ddn_broken_landmark(inspection, "landmarks", landmark, "is no square");
    if (!ddn_in_range(anchor->x, landmark->area.x, size) ||
        !ddn_in_range(anchor->z, landmark->area.z, size))
        return ddn_broken_landmark(inspection, "landmarks", landmark, "does not cover it");
    const int64_t headroom = inspection->settings->world.headroom;
    const int32_t floor = landmark->floor - anchor->floor;
    const int32_t ceiling = landmark->ceiling - anchor->floor;
    const bool sound = ddn_is_hollow(landmark)
                           ? floor == headroom - 1 && ceiling == 2 * headroom - 1
                           : ddn_in_range(-floor, 1, DDN_MAX_CHASM_DEPTH) && ceiling == headroom;
    if (!sound || !ddn_in_range(landmark->ceiling - landmark->floor, 1, UINT8_MAX))
        return ddn_broken_landmark(inspection, "landmarks", landmark,
                                   "has the wrong floor or ceiling");
    return DIGDUN_OK;
}

/* A chasm keeps out of the columns of the cells that it meets, so it undercuts no floor. */
static digdun_status verify_columns(const ddn_inspection *inspection,
                                    const digdun_landmark *landmark) {
    int32_t columns = 0;
    for (int32_t row = 0; row < DIGDUN_MAX_LANDMARK_SIZE; row++) {
        uint32_t free_columns = 0;
        for (int32_t i = 0; row < landmark->area.depth && i < landmark->area.width; i++) {
            ddn_column_search search = ddn_search_landmark_column(
                inspection, landmark, (ddn_place){landmark->area.x + i, landmark->area.z + row});
            if (ddn_is_hollow(landmark) || ddn_next_in_column(inspection, &search) == DIGDUN_NONE)
                free_columns |= 1U << i;
            columns += (int32_t)(landmark->rows[row] >> i & 1);
        }
        if (ddn_is_hollow(landmark) ? landmark->rows[row] != free_columns
                                    : (landmark->rows[row] & ~free_columns) != 0)
            return ddn_broken_landmark(inspection, "landmarks", landmark, "has the wrong columns");
    }
    ddn_place anchor = ddn_place_of(&inspection->cells[landmark->anchor]);
    for (int32_t side = 0; side < 4; side++)
        if (columns >= 2 && ddn_has_column_near(landmark, ddn_offset(anchor, side, 1, 0), 0))
            return DIGDUN_OK;
    return ddn_broken_landmark(inspection, "landmarks", landmark, "cannot be seen from it");
}

static bool has_ground_on_both_sides(const ddn_cell *cell, int32_t level) {
    bool below = false;
    bool above = false;
    for (int32_t corner = 0; corner < 4; corner++) {
        below |= cell->floor + ddn_corner_rise(cell, corner) < level;
        above |= cell->floor + ddn_corner_rise(cell, corner) > level;
    }
    return below && above;
}

static digdun_status verify_cells_met(const ddn_inspection *inspection,
                                      const digdun_landmark *landmark, ddn_place place) {
    ddn_column_search search = ddn_search_landmark_column(inspection, landmark, place);
    for (int32_t cell = ddn_next_in_column(inspection, &search); cell != DIGDUN_NONE;
         cell = ddn_next_in_column(inspection, &search)) {
        if (ddn_is_hollow(landmark) && landmark->floor < inspection->cells[cell].floor + 2)
            return ddn_broken(inspection, "hollows", cell,
                              "is not 2 steps below the hollow of cell %d", landmark->anchor);
        if (!ddn_is_hollow(landmark) &&
            (has_ground_on_both_sides(&inspection->cells[cell], landmark->floor) ||
             has_ground_on_both_sides(&inspection->cells[cell], landmark->ceiling)))
            return ddn_broken(inspection, "chasms", cell,
                              "slopes through the floor or ceiling of the chasm of cell %d",
                              landmark->anchor);
    }
    return DIGDUN_OK;
}

static digdun_status verify_surroundings(const ddn_inspection *inspection,
                                         const digdun_landmark *landmark) {
    ddn_box around = ddn_box_grown(ddn_box_of(landmark->area), 1);
    for (ddn_place place = {0, around.north}; place.z <= around.south; place.z++)
        for (place.x = around.west; place.x <= around.east; place.x++)
            if (ddn_has_column_near(landmark, place, 1))
                DDN_TRY(verify_cells_met(inspection, landmark, place));
    return DIGDUN_OK;
}

static digdun_status verify_apart(const ddn_inspection *inspection) {
    ddn_landmark_order order;
    DDN_TRY(ddn_order_landmarks(&order, inspection));
    for (int32_t i = 0; i < inspection->dungeon->landmarks.count; i++) {
        const digdun_landmark *own = &inspection->dungeon->landmarks.items[i].record;
        const int32_t met =
            ddn_anchor_met(&order, (ddn_volume){own->area, own->floor, own->ceiling, i});
        if (met != DIGDUN_NONE)
            return ddn_broken(inspection, "apart", own->anchor,
                              "anchors a landmark that meets that of cell %d", met);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_landmarks(const ddn_inspection *inspection) {
    for (int32_t i = 0; i < inspection->dungeon->landmarks.count; i++) {
        const digdun_landmark *landmark = &inspection->dungeon->landmarks.items[i].record;
        DDN_TRY(verify_square(inspection, landmark));
        DDN_TRY(verify_columns(inspection, landmark));
        DDN_TRY(verify_surroundings(inspection, landmark));
    }
    return inspection->dungeon->landmarks.count > 0 ? verify_apart(inspection) : DIGDUN_OK;
}
