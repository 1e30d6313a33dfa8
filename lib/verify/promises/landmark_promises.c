/* Landmarks are as the settings ask, and where generation may put them. */
#include "../landmark_order.h"
#include "../structure/landmark_shapes.h"
#include "promises.h"
#include "survey.h"

static bool is_t_junction(const ddn_inspection *inspection, int32_t cell) {
    return cell >= 0 && ddn_kind(&inspection->cells[cell]) == DIGDUN_CELL_CORRIDOR &&
           ddn_link_count(&inspection->cells[cell]) == 3;
}

static bool may_anchor(const ddn_survey *survey, const digdun_landmark *landmark) {
    const ddn_inspection *inspection = survey->inspection;
    if (ddn_is_hollow(landmark)) {
        int32_t where = ddn_surveyed_where(survey, landmark->anchor);
        return (where & DIGDUN_WHERE_DEAD_END) || is_t_junction(inspection, landmark->anchor) ||
               ((where & DIGDUN_WHERE_ROOM) && (where & DIGDUN_WHERE_CORNER));
    }
    for (int32_t side = 0; side < 4; side++)
        if (is_t_junction(inspection, inspection->cells[landmark->anchor].links[side]))
            return true;
    return false;
}

static digdun_status verify_size(const ddn_inspection *inspection,
                                 const digdun_landmark *landmark) {
    const digdun_landmark_config *config = &inspection->settings->landmarks;
    if (landmark->area.width !=
        (ddn_is_hollow(landmark) ? config->hollow_size : config->chasm_size))
        return ddn_broken_landmark(inspection, "landmarks", landmark,
                                   "is not of the size asked for");
    if (!ddn_is_hollow(landmark) &&
        inspection->cells[landmark->anchor].floor - landmark->floor != config->chasm_depth)
        return ddn_broken_landmark(inspection, "landmarks", landmark,
                                   "has the wrong floor or ceiling");
    return DIGDUN_OK;
}

/* A column of its square or of the ring around that. The walk has gone twice the landmark's size
 * from its anchor. */
static digdun_status verify_column(const ddn_inspection_walk *walk, const digdun_landmark *landmark,
                                   ddn_place place) {
    const ddn_inspection *inspection = walk->inspection;
    ddn_column_search search = ddn_search_landmark_column(inspection, landmark, place);
    int32_t cell = ddn_next_in_column(inspection, &search);
    if (ddn_box_holds(ddn_box_of(landmark->area), ddn_box_at(place))) {
        if (!ddn_may_hold_air(inspection, place))
            return ddn_broken_landmark(inspection, "bounds", landmark,
                                       "is out of bounds or in a keep-out area");
        if (cell == DIGDUN_NONE && !ddn_has_column_near(landmark, place, 0))
            return ddn_broken_landmark(inspection, "landmarks", landmark, "has the wrong columns");
    }
    for (; cell != DIGDUN_NONE; cell = ddn_next_in_column(inspection, &search))
        if (walk->distance[cell] == DIGDUN_NONE && ddn_has_column_near(landmark, place, 1))
            return ddn_broken(inspection, "windows", cell,
                              "meets the landmark of cell %d, which is over %d cells away on foot",
                              landmark->anchor, 2 * landmark->area.width);
    return DIGDUN_OK;
}

digdun_status ddn_verify_landmark_promises(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    for (int32_t i = 0; i < inspection->dungeon->landmarks.count; i++) {
        const digdun_landmark *landmark = &inspection->dungeon->landmarks.items[i].record;
        if (!may_anchor(survey, landmark))
            return ddn_broken_landmark(inspection, "landmarks", landmark,
                                       "needs another kind of cell");
        DDN_TRY(verify_size(inspection, landmark));
        ddn_inspection_walk_forget(&walk);
        ddn_inspection_walk_from(&walk, landmark->anchor);
        ddn_inspection_walk_within(&walk, 2 * landmark->area.width);
        const ddn_box around = ddn_box_grown(ddn_box_of(landmark->area), 1);
        for (ddn_place place = {0, around.north}; place.z <= around.south; place.z++)
            for (place.x = around.west; place.x <= around.east; place.x++)
                DDN_TRY(verify_column(&walk, landmark, place));
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_drawings_untouched(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (dungeon->landmarks.count == 0 || dungeon->placements.count == 0)
        return DIGDUN_OK;
    ddn_landmark_order order;
    DDN_TRY(ddn_order_landmarks(&order, inspection));
    for (int32_t i = 0; i < dungeon->placements.count; i++) {
        const digdun_placement *laid = &dungeon->placements.items[i].record;
        const digdun_unit *unit = &ddn_inspected_unit(inspection, i)->record;
        if (unit->dress)
            continue;
        const int32_t met = ddn_anchor_met(
            &order, (ddn_volume){laid->area, laid->floor, laid->ceiling, DIGDUN_NONE});
        if (met != DIGDUN_NONE)
            return ddn_broken(inspection, "dress", met,
                              "anchors a landmark that meets unit %s, which has dress off",
                              unit->name);
    }
    return DIGDUN_OK;
}
