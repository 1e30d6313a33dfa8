/* Each landmark against the cells around it. */
#include "../place_order.h"
#include "finishing_rules.h"

static bool is_hollow(const digdun_landmark *landmark) {
    return landmark->kind == DIGDUN_LANDMARK_HOLLOW;
}

static digdun_status broken(const ddn_inspection *inspection, const char *rule,
                            const digdun_landmark *landmark, const char *fault) {
    return ddn_broken(inspection, rule, landmark->anchor, "anchors a %s that %s",
                      is_hollow(landmark) ? "hollow" : "chasm", fault);
}

static bool is_t_junction(const ddn_inspection *inspection, int32_t cell) {
    return cell >= 0 && ddn_kind(&inspection->cells[cell]) == DIGDUN_CELL_CORRIDOR &&
           ddn_link_count(&inspection->cells[cell]) == 3;
}

static bool may_anchor(const ddn_survey *survey, const digdun_landmark *landmark) {
    const ddn_inspection *inspection = survey->inspection;
    if (is_hollow(landmark)) {
        int32_t where = ddn_surveyed_where(survey, landmark->anchor);
        return (where & DIGDUN_WHERE_DEAD_END) || is_t_junction(inspection, landmark->anchor) ||
               ((where & DIGDUN_WHERE_ROOM) && (where & DIGDUN_WHERE_CORNER));
    }
    for (int32_t side = 0; side < 4; side++)
        if (is_t_junction(inspection, inspection->cells[landmark->anchor].links[side]))
            return true;
    return false;
}

static digdun_status verify_square(const ddn_inspection *inspection,
                                   const digdun_landmark *landmark) {
    const digdun_landmark_config *config = &inspection->settings->landmarks;
    const ddn_cell *anchor = &inspection->cells[landmark->anchor];
    int32_t size = is_hollow(landmark) ? config->hollow_size : config->chasm_size;
    if (landmark->area.width != size || landmark->area.depth != size)
        return broken(inspection, "landmarks", landmark, "is not of the size asked for");
    if (!ddn_in_range(anchor->x, landmark->area.x, size) ||
        !ddn_in_range(anchor->z, landmark->area.z, size))
        return broken(inspection, "landmarks", landmark, "does not cover it");
    int64_t headroom = inspection->settings->world.headroom;
    int64_t floor = is_hollow(landmark) ? headroom - 1 : -(int64_t)config->chasm_depth;
    int64_t ceiling = is_hollow(landmark) ? 2 * headroom - 1 : headroom;
    if (landmark->floor - anchor->floor != floor || landmark->ceiling - anchor->floor != ceiling ||
        !ddn_in_range(landmark->ceiling - landmark->floor, 1, UINT8_MAX))
        return broken(inspection, "landmarks", landmark, "has the wrong floor or ceiling");
    return DIGDUN_OK;
}

static ddn_column_search search_span(const ddn_inspection *inspection,
                                     const digdun_landmark *landmark, ddn_place place) {
    return ddn_search_column(inspection, place, landmark->floor, landmark->ceiling);
}

/* Whether it has a column within `reach` of a place. */
static bool has_column_near(const digdun_landmark *landmark, ddn_place place, int32_t reach) {
    for (int32_t z = place.z - reach; z <= place.z + reach; z++)
        for (int32_t x = place.x - reach; x <= place.x + reach; x++)
            if (ddn_in_range(x, landmark->area.x, landmark->area.width) &&
                ddn_in_range(z, landmark->area.z, landmark->area.depth) &&
                (landmark->rows[z - landmark->area.z] >> (x - landmark->area.x) & 1))
                return true;
    return false;
}

/* A chasm keeps out of the columns of the cells that it meets, so it undercuts no floor. */
static digdun_status verify_columns(const ddn_inspection *inspection,
                                    const digdun_landmark *landmark) {
    int32_t columns = 0;
    for (int32_t row = 0; row < DIGDUN_MAX_LANDMARK_SIZE; row++) {
        uint32_t due = 0;
        for (int32_t i = 0; row < landmark->area.depth && i < landmark->area.width; i++) {
            ddn_place place = {landmark->area.x + i, landmark->area.z + row};
            if (!ddn_may_hold_air(inspection, place))
                return broken(inspection, "bounds", landmark,
                              "is out of bounds or in a keep-out area");
            ddn_column_search search = search_span(inspection, landmark, place);
            if (is_hollow(landmark) || ddn_next_in_column(inspection, &search) == DIGDUN_NONE) {
                due |= 1U << i;
                columns++;
            }
        }
        if (landmark->rows[row] != due)
            return broken(inspection, "landmarks", landmark, "has the wrong columns");
    }
    ddn_place anchor = ddn_place_of(&inspection->cells[landmark->anchor]);
    for (int32_t side = 0; side < 4; side++)
        if (columns >= 2 && has_column_near(landmark, ddn_offset(anchor, side, 1, 0), 0))
            return DIGDUN_OK;
    return broken(inspection, "landmarks", landmark, "cannot be seen from it");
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

/* `distance` reaches twice the landmark's size from its anchor. */
static digdun_status verify_cells_met(const ddn_inspection *inspection,
                                      const digdun_landmark *landmark, ddn_place place) {
    ddn_column_search search = search_span(inspection, landmark, place);
    for (int32_t cell = ddn_next_in_column(inspection, &search); cell != DIGDUN_NONE;
         cell = ddn_next_in_column(inspection, &search)) {
        if (inspection->distance[cell] == DIGDUN_NONE)
            return ddn_broken(inspection, "windows", cell,
                              "meets the landmark of cell %d, which is over %d cells away on foot",
                              landmark->anchor, 2 * landmark->area.width);
        if (is_hollow(landmark) && landmark->floor < inspection->cells[cell].floor + 2)
            return ddn_broken(inspection, "hollows", cell,
                              "is not 2 steps below the hollow of cell %d", landmark->anchor);
        if (!is_hollow(landmark) &&
            (has_ground_on_both_sides(&inspection->cells[cell], landmark->floor) ||
             has_ground_on_both_sides(&inspection->cells[cell], landmark->ceiling)))
            return ddn_broken(inspection, "chasms", cell,
                              "slopes through the floor or ceiling of the chasm of cell %d",
                              landmark->anchor);
    }
    return DIGDUN_OK;
}

static digdun_status verify_surroundings(ddn_inspection_walk *walk,
                                         const digdun_landmark *landmark) {
    ddn_inspection_walk_forget(walk);
    ddn_inspection_walk_from(walk, landmark->anchor);
    ddn_inspection_walk_within(walk, 2 * landmark->area.width);
    ddn_box around = ddn_box_grown(ddn_box_of(landmark->area), 1);
    for (ddn_place place = {0, around.north}; place.z <= around.south; place.z++)
        for (place.x = around.west; place.x <= around.east; place.x++)
            if (has_column_near(landmark, place, 1))
                DDN_TRY(verify_cells_met(walk->inspection, landmark, place));
    return DIGDUN_OK;
}

digdun_status ddn_verify_landmarks(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    ddn_inspection_walk walk = ddn_inspection_walk_begin(inspection);
    for (int32_t i = 0; i < inspection->dungeon->landmarks.count; i++) {
        const digdun_landmark *landmark = &inspection->dungeon->landmarks.items[i].record;
        if (!may_anchor(survey, landmark))
            return broken(inspection, "landmarks", landmark, "needs another kind of cell");
        DDN_TRY(verify_square(inspection, landmark));
        DDN_TRY(verify_columns(inspection, landmark));
        DDN_TRY(verify_surroundings(&walk, landmark));
        if (is_hollow(landmark))
            survey->notes[landmark->anchor] |= DDN_NOTE_ANCHORS_HOLLOW;
    }
    return DIGDUN_OK;
}
