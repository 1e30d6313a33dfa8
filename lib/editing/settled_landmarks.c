#include "settling.h"

static bool slopes_through(const ddn_cell *cell, int32_t level) {
    int32_t lowest = INT32_MAX;
    int32_t highest = INT32_MIN;
    for (int32_t corner = 0; corner < 4; corner++) {
        lowest = ddn_min(lowest, cell->floor + ddn_corner_rise(cell, corner));
        highest = ddn_max(highest, cell->floor + ddn_corner_rise(cell, corner));
    }
    return lowest < level && level < highest;
}

/* A hollow must stay out of reach, and no mesh can close where a slope crosses a chasm's edge. */
static bool is_spoilt_by(const digdun_landmark *landmark, const ddn_cell *cell) {
    return landmark->kind == DIGDUN_LANDMARK_HOLLOW
               ? cell->floor + 2 > landmark->floor
               : slopes_through(cell, landmark->floor) || slopes_through(cell, landmark->ceiling);
}

static bool has_column_around(const digdun_landmark *landmark, ddn_place place) {
    for (int32_t at = 0; at < 9; at++) {
        if (ddn_landmark_has_column(landmark,
                                    (ddn_place){place.x + at % 3 - 1, place.z + at / 3 - 1}))
            return true;
    }
    return false;
}

/* A cell that is dug into a chasm takes its column, and becomes a ledge. */
static int32_t trim_chasm(const digdun_dungeon *dungeon, digdun_landmark *chasm) {
    int32_t left = 0;
    for (int32_t at = 0; at < chasm->area.width * chasm->area.depth; at++) {
        const int32_t across = at % chasm->area.width;
        const int32_t row = at / chasm->area.width;
        ddn_air_scan scan =
            ddn_scan_air(dungeon, (ddn_place){chasm->area.x + across, chasm->area.z + row},
                         chasm->floor, chasm->ceiling);
        if (ddn_next_air(&scan) != DIGDUN_NONE)
            chasm->rows[row] &= ~(1U << across);
        left += (int32_t)(chasm->rows[row] >> across & 1);
    }
    return left;
}

static bool is_seen_from(const digdun_landmark *landmark, const ddn_cell *cell) {
    for (int32_t side = 0; side < 4 && !ddn_is_filled(cell); side++) {
        if (ddn_landmark_has_column(landmark, ddn_offset(ddn_place_of(cell), side, 1, 0)))
            return true;
    }
    return false;
}

/* A chasm whose anchor has lost sight of it takes another cell at its edge. */
static bool keeps_an_anchor(const digdun_dungeon *dungeon, digdun_landmark *landmark) {
    const ddn_cell *cells = dungeon->cells.items;
    const int32_t floor = cells[landmark->anchor].floor;
    const digdun_rect area = landmark->area;
    for (int32_t at = 0; !is_seen_from(landmark, &cells[landmark->anchor]); at++) {
        if (landmark->kind == DIGDUN_LANDMARK_HOLLOW || at == area.width * area.depth)
            return false;
        ddn_air_scan scan = ddn_scan_air(
            dungeon, (ddn_place){area.x + at % area.width, area.z + at / area.width}, floor, floor);
        const int32_t cell = ddn_next_air(&scan);
        if (cell != DIGDUN_NONE && cells[cell].floor == floor)
            landmark->anchor = cell;
    }
    return true;
}

static bool survives(const digdun_dungeon *dungeon, digdun_landmark *landmark) {
    if (landmark->kind == DIGDUN_LANDMARK_CHASM && trim_chasm(dungeon, landmark) < 2)
        return false;
    const ddn_box around = ddn_box_grown(ddn_box_of(landmark->area), 1);
    for (ddn_place place = {0, around.north}; place.z <= around.south; place.z++) {
        for (place.x = around.west; place.x <= around.east; place.x++) {
            ddn_air_scan scan = ddn_scan_air(dungeon, place, landmark->floor, landmark->ceiling);
            for (int32_t met = ddn_next_air(&scan); met != DIGDUN_NONE; met = ddn_next_air(&scan))
                if (is_spoilt_by(landmark, &dungeon->cells.items[met]) &&
                    has_column_around(landmark, place))
                    return false;
        }
    }
    return keeps_an_anchor(dungeon, landmark);
}

/* A cell's slope follows the cells around it, and a landmark minds the cells around that. */
static ddn_box reach_of_changes(const ddn_editor *editor) {
    const ddn_cell *cells = editor->dungeon->cells.items;
    ddn_box box = ddn_box_at(ddn_place_of(&cells[editor->reshaped->items[0]]));
    for (int32_t index = 1; index < editor->reshaped->count; index++)
        box = ddn_box_around(box, ddn_box_at(ddn_place_of(&cells[editor->reshaped->items[index]])));
    return ddn_box_grown(box, 2);
}

bool ddn_settle_landmarks(const ddn_editor *editor) {
    digdun_dungeon *dungeon = editor->dungeon;
    const int32_t count = dungeon->landmarks.count;
    if (editor->reshaped->count == 0)
        return true;
    const ddn_box reach = reach_of_changes(editor);
    dungeon->landmarks.count = 0;
    for (int32_t index = 0; index < count; index++) {
        ddn_landmark landmark = dungeon->landmarks.items[index];
        if (!ddn_boxes_overlap(ddn_box_of(landmark.record.area), reach) ||
            survives(dungeon, &landmark.record))
            dungeon->landmarks.items[dungeon->landmarks.count++] = landmark;
    }
    return dungeon->landmarks.count == count || ddn_landmarks_refile(dungeon);
}
