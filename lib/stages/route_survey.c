#include "route_survey.h"

#include "as_drawn.h"

bool ddn_survey_route(ddn_build *build, ddn_way_survey *survey) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_scratch *scratch = build->scratch;
    const bool is_new = build->route_surveyed_in != dungeon->attempts;
    if (is_new && (!ddn_scratch_resize(build, &scratch->lists[0], dungeon->cells.count) ||
                   !ddn_scratch_resize(build, &scratch->lists[1], dungeon->route.count) ||
                   !ddn_scratch_resize(build, &scratch->queue, dungeon->cells.capacity + 1)))
        return false;
    *survey =
        (ddn_way_survey){scratch->lists[0].items, scratch->lists[1].items, scratch->queue.items};
    if (!is_new)
        return true;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        survey->places[cell] = DIGDUN_NONE;
    ddn_survey_way(dungeon->cells.items, dungeon->route.items, dungeon->route.count, survey);
    build->route_surveyed_in = dungeon->attempts;
    return true;
}

ddn_stretch ddn_common_stretch(const ddn_build *build, const ddn_way_survey *survey) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_stretch common = {0, dungeon->route.count - 1};
    if (dungeon->starts.items[dungeon->starts.count - 1].team > 0)
        return common;
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        common.first = ddn_max(common.first, survey->places[dungeon->starts.items[index].cell]);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        common.last = ddn_min(common.last, survey->places[dungeon->goals.items[index].cell]);
    return common;
}

digdun_status ddn_find_quest_cell(ddn_build *build, int32_t *cell) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t length = dungeon->route.count;
    *cell = dungeon->hub;
    if (dungeon->hub != DIGDUN_NONE)
        return DIGDUN_OK;
    ddn_way_survey survey;
    if (!ddn_survey_route(build, &survey))
        return ddn_no_memory(build);
    int32_t least = INT32_MAX;
    for (int32_t place = 1; place < length - 1; place++) {
        const int32_t candidate = dungeon->route.items[place];
        /* Not in a door's frame, if there is the choice. */
        const int32_t cost =
            ddn_abs(2 * place - length) +
            (ddn_kind(&dungeon->cells.items[candidate]) == DIGDUN_CELL_DOOR ? length : 0);
        if (cost >= least || !ddn_cell_is_chokepoint(&survey, place) ||
            ddn_has_letter(dungeon, candidate) ||
            (dungeon->placements.count > 0 &&
             ddn_stays_as_drawn(dungeon, ddn_placement_of(dungeon, candidate))))
            continue;
        least = cost;
        *cell = candidate;
    }
    return DIGDUN_OK;
}
