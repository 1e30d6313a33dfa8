#include "route_survey.h"

#include "as_drawn.h"

static void find_common_stretch(const digdun_dungeon *dungeon, ddn_route_survey *survey) {
    const int32_t *places = survey->way.places;
    if (dungeon->starts.items[dungeon->starts.count - 1].team > 0)
        return;
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        survey->first_common =
            ddn_max(survey->first_common, places[dungeon->starts.items[index].cell]);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        survey->last_common =
            ddn_min(survey->last_common, places[dungeon->goals.items[index].cell]);
}

static void find_quest_cell(const digdun_dungeon *dungeon, ddn_route_survey *survey) {
    const int32_t length = dungeon->route.count;
    int32_t least = INT32_MAX;
    for (int32_t place = 1; place < length - 1; place++) {
        const int32_t candidate = dungeon->route.items[place];
        /* Not in a door's frame, if there is the choice. */
        const int32_t cost =
            ddn_abs(2 * place - length) +
            (ddn_kind(&dungeon->cells.items[candidate]) == DIGDUN_CELL_DOOR ? length : 0);
        if (cost >= least || !ddn_cell_is_chokepoint(&survey->way, place) ||
            ddn_has_letter(dungeon, candidate) ||
            ddn_stays_as_drawn(dungeon, ddn_placement_of(dungeon, candidate)))
            continue;
        least = cost;
        survey->quest = candidate;
    }
}

static bool is_needed(const digdun_dungeon *dungeon) {
    const ddn_settings *settings = &dungeon->settings;
    const bool seeks_quest = settings->dressing.quest && dungeon->hub == DIGDUN_NONE;
    return settings->gates.count > 0 ||
           (settings->dressing.enabled && (seeks_quest || settings->marker_rules.count > 0));
}

digdun_status ddn_survey_route(ddn_build *build, ddn_route_survey *survey) {
    const digdun_dungeon *dungeon = build->dungeon;
    *survey = (ddn_route_survey){.last_common = dungeon->route.count - 1, .quest = dungeon->hub};
    if (!is_needed(dungeon))
        return DIGDUN_OK;
    ddn_way_survey *way = &survey->way;
    way->places = ddn_scratch_take_filled(build->scratch, dungeon->cells.count, DIGDUN_NONE);
    way->bypassed_to = ddn_scratch_take(build->scratch, dungeon->route.count);
    int32_t *queue = ddn_scratch_take(build->scratch, dungeon->cells.count + 1);
    if (!way->places || !way->bypassed_to || !queue)
        return ddn_no_memory(build);
    ddn_survey_way(dungeon->cells.items, dungeon->route.items, dungeon->route.count, way, queue);
    ddn_scratch_give_back(build->scratch, queue);
    find_common_stretch(dungeon, survey);
    if (dungeon->hub == DIGDUN_NONE)
        find_quest_cell(dungeon, survey);
    return DIGDUN_OK;
}

void ddn_close_route_survey(ddn_build *build, const ddn_route_survey *survey) {
    if (!survey->way.places)
        return;
    ddn_scratch_give_back(build->scratch, survey->way.bypassed_to);
    ddn_scratch_give_back(build->scratch, survey->way.places);
}
