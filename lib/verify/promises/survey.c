/* What the layout says about each cell. */
#include "survey.h"

#include "../laid_drawing.h"

static void note_run(const ddn_survey *survey, int32_t first, int32_t count, int32_t note) {
    for (int32_t cell = first; cell < first + count; cell++)
        survey->notes[cell] |= note;
}

static void note_fittings(const ddn_survey *survey, int32_t placement) {
    const digdun_placement *unit = &ddn_inspected_placement(survey->inspection, placement)->record;
    const ddn_laid_drawing drawing = ddn_drawing_as_laid(survey->inspection, placement);
    for (int32_t cell = unit->first_cell; cell < unit->first_cell + unit->cell_count; cell++)
        if (ddn_is_fitting(ddn_laid_under(&drawing, &survey->inspection->cells[cell])))
            survey->notes[cell] |= DDN_NOTE_FITTING;
}

static void note_lists(const ddn_survey *survey) {
    const digdun_dungeon *dungeon = survey->inspection->dungeon;
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        survey->notes[dungeon->starts.items[i].cell] |= DDN_NOTE_END;
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        survey->notes[dungeon->goals.items[i].cell] |= DDN_NOTE_END;
    for (int32_t i = 0; i < dungeon->gates.count; i++)
        survey->notes[dungeon->gates.items[i].key] |= DDN_NOTE_KEY;
    for (int32_t i = 0; i < dungeon->markers.count; i++)
        if (ddn_is_letter_marker(&dungeon->markers.items[i]))
            survey->notes[dungeon->markers.items[i].cell] |= DDN_NOTE_LETTER;
    for (int32_t i = 0; i < dungeon->placements.count; i++) {
        const digdun_placement *unit = &dungeon->placements.items[i].record;
        if (!ddn_inspected_unit(survey->inspection, i)->record.dress)
            note_run(survey, unit->first_cell, unit->cell_count, DDN_NOTE_AS_DRAWN);
        if (dungeon->barriers.count + dungeon->grounds.count > 0)
            note_fittings(survey, i);
    }
    for (int32_t i = 0; i < dungeon->regions.count; i++) {
        const digdun_room *room = &dungeon->rooms.items[dungeon->regions.items[i].room].record;
        if (dungeon->regions.items[i].special)
            note_run(survey, room->first_cell, room->cell_count, DDN_NOTE_SPECIAL);
    }
}

/* Claims the branches that first leave the route at this step, and returns the last step at which
 * they come back to it. */
static int32_t follow_branches(const ddn_survey *survey, int32_t step, int32_t *pending) {
    const ddn_inspection *inspection = survey->inspection;
    int32_t count = 0;
    int32_t rejoins = step;
    pending[count++] = inspection->dungeon->route.items[step];
    while (count > 0) {
        int32_t cell = pending[--count];
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = inspection->cells[cell].links[side];
            if (next < 0)
                continue;
            if (survey->branch[next] == DIGDUN_NONE) {
                survey->branch[next] = step;
                pending[count++] = next;
            } else if (!(survey->notes[cell] & DDN_NOTE_ROUTE) || survey->branch[next] > step + 1) {
                rejoins = ddn_max(rejoins, survey->branch[next]);
            }
        }
    }
    return rejoins;
}

static void note_route(const ddn_survey *survey, int32_t *pending) {
    const ddn_indices *route = &survey->inspection->dungeon->route;
    for (int32_t step = 0; step < route->count; step++) {
        survey->notes[route->items[step]] |= DDN_NOTE_ROUTE;
        survey->branch[route->items[step]] = step;
    }
    int32_t skipped_to = 0;
    for (int32_t step = 0; step < route->count; step++) {
        if (skipped_to <= step)
            survey->notes[route->items[step]] |= DDN_NOTE_CHOKEPOINT;
        skipped_to = ddn_max(skipped_to, follow_branches(survey, step, pending));
        if (skipped_to <= step)
            survey->notes[route->items[step]] |= DDN_NOTE_ONLY_LINK;
    }
}

static void note_side_rooms(const ddn_survey *survey) {
    const digdun_dungeon *dungeon = survey->inspection->dungeon;
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const digdun_room *room = &dungeon->rooms.items[i].record;
        int32_t notes = 0;
        for (int32_t cell = room->first_cell; ddn_in_room(room, cell); cell++)
            notes |= survey->notes[cell];
        if (!(notes & DDN_NOTE_ROUTE))
            note_run(survey, room->first_cell, room->cell_count, DDN_NOTE_SIDE_ROOM);
    }
}

digdun_status ddn_survey_cells(ddn_survey *survey, const ddn_inspection *inspection) {
    int32_t *pending;
    survey->inspection = inspection;
    DDN_TRY(ddn_take_by_cell(inspection, 0, &survey->notes));
    DDN_TRY(ddn_take_by_cell(inspection, DIGDUN_NONE, &survey->branch));
    DDN_TRY(ddn_take_by_cell(inspection, 0, &pending));
    note_lists(survey);
    note_route(survey, pending);
    note_side_rooms(survey);
    ddn_scratch_give_back(inspection->scratch, pending);
    return DIGDUN_OK;
}

int32_t ddn_surveyed_where(const ddn_survey *survey, int32_t cell) {
    static const int32_t by_kind[] = {DIGDUN_WHERE_CORRIDOR, DIGDUN_WHERE_ROOM, DIGDUN_WHERE_HUB,
                                      0};
    const ddn_cell *place = &survey->inspection->cells[cell];
    int32_t links = ddn_link_count(place);
    int32_t where = by_kind[ddn_kind(place)];
    if (links == 1)
        where |= DIGDUN_WHERE_DEAD_END;
    if (links == 2 && (place->links[DIGDUN_NORTH] < 0) != (place->links[DIGDUN_SOUTH] < 0))
        where |= DIGDUN_WHERE_CORNER;
    if (links >= 3 && ddn_kind(place) == DIGDUN_CELL_CORRIDOR)
        where |= DIGDUN_WHERE_JUNCTION;
    if (survey->notes[cell] & DDN_NOTE_SPECIAL)
        where |= DIGDUN_WHERE_SPECIAL;
    if (survey->notes[cell] & DDN_NOTE_CHOKEPOINT)
        where |= DIGDUN_WHERE_CHOKEPOINT;
    if (survey->notes[cell] & DDN_NOTE_ROUTE)
        where |= DIGDUN_WHERE_ROUTE;
    if (survey->notes[cell] & DDN_NOTE_SIDE_ROOM)
        where |= DIGDUN_WHERE_SIDE_ROOM;
    return where;
}
