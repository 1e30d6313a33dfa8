#include "route_survey.h"

#include "../dungeon/crossings.h"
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

/* The route may pass another start of its team, or a key that the layout came with. */
static bool is_taken(const digdun_dungeon *dungeon, int32_t cell) {
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        if (dungeon->gates.items[index].key == cell)
            return true;
    }
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (dungeon->starts.items[index].cell == cell)
            return true;
    }
    return false;
}

static bool is_in_a_doorway(const digdun_dungeon *dungeon, int32_t cell) {
    for (int32_t side = 0; dungeon->barriers.count > 0 && side < 4; side++) {
        const int32_t barrier = ddn_barrier_at(dungeon, cell, side);
        if (barrier != DIGDUN_NONE && dungeon->barriers.items[barrier].from == cell)
            return true;
    }
    return ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_DOOR;
}

static void find_quest_cell(const digdun_dungeon *dungeon, ddn_route_survey *survey) {
    const int32_t length = dungeon->route.count;
    int32_t least = INT32_MAX;
    for (int32_t place = 1; place < length - 1; place++) {
        const int32_t candidate = dungeon->route.items[place];
        /* On the way of every start to every goal, and not in a door's frame, if there is the
         * choice. */
        const int32_t cost =
            ddn_abs(2 * place - length) + (is_in_a_doorway(dungeon, candidate) ? length : 0) +
            (place <= survey->first_common || place > survey->last_common ? 2 * length : 0);
        if (cost >= least || !ddn_cell_is_chokepoint(&survey->way, place) ||
            ddn_has_letter(dungeon, candidate) || is_taken(dungeon, candidate) ||
            ddn_stays_as_drawn(dungeon, ddn_placement_of(dungeon, candidate)))
            continue;
        least = cost;
        survey->quest = candidate;
    }
}

static bool is_needed(const digdun_dungeon *dungeon) {
    const ddn_settings *settings = &dungeon->settings;
    const bool seeks_quest = settings->dressing.quest && dungeon->hub == DIGDUN_NONE;
    return settings->gates.count > 0 || settings->pools.count > 0 || settings->doors.percent > 0 ||
           (settings->dressing.enabled && (seeks_quest || settings->marker_rules.count > 0));
}

digdun_status ddn_survey_route(ddn_build *build, ddn_route_survey *survey) {
    const digdun_dungeon *dungeon = build->dungeon;
    *survey = (ddn_route_survey){.last_common = dungeon->route.count - 1, .quest = dungeon->hub};
    if (dungeon->hub != DIGDUN_NONE &&
        (ddn_has_letter(dungeon, dungeon->hub) ||
         ddn_stays_as_drawn(dungeon, ddn_placement_of(dungeon, dungeon->hub))))
        survey->quest = DIGDUN_NONE;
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

digdun_status ddn_keep_quest(const ddn_build *build, ddn_route_survey *survey, int32_t quest) {
    if (survey->quest == quest)
        return DIGDUN_OK;
    survey->quest = quest;
    if (quest != DIGDUN_NONE && build->dungeon->route.items[survey->way.places[quest]] == quest &&
        ddn_cell_is_chokepoint(&survey->way, survey->way.places[quest]))
        return DIGDUN_OK;
    return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "route.goals",
                    "carving turned the route to another goal, away from the quest; lower it");
}

void ddn_close_route_survey(ddn_build *build, const ddn_route_survey *survey) {
    if (!survey->way.places)
        return;
    ddn_scratch_give_back(build->scratch, survey->way.bypassed_to);
    ddn_scratch_give_back(build->scratch, survey->way.places);
}

static void flag_range(int32_t *by_cell, int32_t first, int32_t count, int32_t flag) {
    for (int32_t cell = first; cell < first + count; cell++)
        by_cell[cell] |= flag;
}

void ddn_flag_beside_route(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag) {
    const ddn_cell *cells = dungeon->cells.items;
    bool enters_hub = false;
    for (int32_t place = 0; place < dungeon->route.count; place++) {
        const int32_t cell = dungeon->route.items[place];
        if (by_cell[cell] & flag)
            continue;
        by_cell[cell] |= flag;
        enters_hub |= ddn_kind(&cells[cell]) == DIGDUN_CELL_HUB;
        const int32_t placement = ddn_placement_of(dungeon, cell);
        if (placement != DIGDUN_NONE) {
            const digdun_placement *unit = &dungeon->placements.items[placement].record;
            flag_range(by_cell, unit->first_cell, unit->cell_count, flag);
        } else if (ddn_kind(&cells[cell]) == DIGDUN_CELL_ROOM) {
            const digdun_room *room = &dungeon->rooms.items[ddn_room_of(dungeon, cell)].record;
            flag_range(by_cell, room->first_cell, room->cell_count, flag);
        }
    }
    for (int32_t cell = 0; enters_hub && cell < dungeon->cells.count; cell++)
        by_cell[cell] |= ddn_kind(&cells[cell]) == DIGDUN_CELL_HUB ? flag : 0;
}
