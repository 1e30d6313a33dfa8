/* Where each built-in kind of marker may be. */
#include "finishing_rules.h"

enum {
    PLAYER_WIDTH_MM = 800,
    LEAST_CELL_MM_FOR_PROPS = 1500
};

/* The room cell linked at a side, or DIGDUN_NONE. */
static int32_t room_cell_beside(const ddn_inspection *inspection, int32_t cell, int32_t side) {
    int32_t next = cell < 0 ? DIGDUN_NONE : inspection->cells[cell].links[side];
    return next >= 0 && ddn_kind(&inspection->cells[next]) == DIGDUN_CELL_ROOM ? next : DIGDUN_NONE;
}

/* With a ring of floor to walk round it by, a prop is in no doorway and blocks no way. */
static digdun_status verify_prop(const ddn_survey *survey, const ddn_marker *marker) {
    const ddn_inspection *inspection = survey->inspection;
    const ddn_cell *cell = &inspection->cells[marker->cell];
    int64_t cell_mm = inspection->settings->world.cell_mm;
    if (cell_mm < LEAST_CELL_MM_FOR_PROPS || inspection->settings->dressing.props_percent == 0)
        return ddn_broken(inspection, "props", marker->cell,
                          "has one, which dungeon.cell_mm or dressing.props_percent rules out");
    if (ddn_kind(cell) != DIGDUN_CELL_ROOM || cell->corners != 0 ||
        marker->offset[0] != DDN_MARKER_PARTS / 2 || marker->offset[2] != DDN_MARKER_PARTS / 2)
        return ddn_broken(inspection, "props", marker->cell,
                          "has one that is not in the middle of a flat room cell");
    bool fits_between = cell_mm * (DDN_MARKER_PARTS - 2 * DDN_FOUNTAIN_RADIUS) / DDN_MARKER_PARTS >=
                        PLAYER_WIDTH_MM;
    for (int32_t side = 0; side < 4; side++) {
        int32_t beside = room_cell_beside(inspection, marker->cell, side);
        if (room_cell_beside(inspection, beside, (side + 1) % 4) == DIGDUN_NONE ||
            (!fits_between && (survey->notes[beside] & DDN_NOTE_PROP)))
            return ddn_broken(inspection, "props", marker->cell, "has one with no way round it");
    }
    return DIGDUN_OK;
}

static digdun_status verify_light(const ddn_inspection *inspection, const ddn_marker *marker) {
    bool is_for_hollows = marker->glow % DDN_GLOWS_PER_THEME == DDN_GLOWS_PER_THEME - 1;
    if (marker->glow / DDN_GLOWS_PER_THEME != inspection->settings->dressing.theme ||
        is_for_hollows != (marker->mount == DIGDUN_MOUNT_LANDMARK))
        return ddn_broken(inspection, "lights", marker->cell,
                          "has one of a colour that its theme and mount do not give");
    return DIGDUN_OK;
}

/* `distance` is from the starts. */
static digdun_status verify_monster(const ddn_survey *survey, int32_t cell) {
    const ddn_inspection *inspection = survey->inspection;
    int32_t safe = inspection->settings->dressing.safe_distance;
    if (!(ddn_surveyed_where(survey, cell) & (DIGDUN_WHERE_CORNER | DIGDUN_WHERE_DEAD_END)) ||
        inspection->cells[cell].corners != 0)
        return ddn_broken(inspection, "monsters", cell,
                          "has one, and is no flat corner or dead end");
    if (inspection->distance[cell] <= safe)
        return ddn_broken(inspection, "monsters", cell,
                          "has one within dressing.safe_distance %d of a start", safe);
    return DIGDUN_OK;
}

static bool suits_quest(const ddn_survey *survey, int32_t cell) {
    int32_t hub = survey->inspection->dungeon->hub;
    if (survey->notes[cell] & (DDN_NOTE_END | DDN_NOTE_LETTER | DDN_NOTE_AS_DRAWN))
        return false;
    return hub != DIGDUN_NONE ? cell == hub : (survey->notes[cell] & DDN_NOTE_CHOKEPOINT) != 0;
}

static digdun_status verify_kind(const ddn_survey *survey, const ddn_marker *marker) {
    const ddn_inspection *inspection = survey->inspection;
    switch (marker->kind) {
    case DIGDUN_MARKER_PILLAR:
    case DIGDUN_MARKER_FOUNTAIN:
        return verify_prop(survey, marker);
    case DIGDUN_MARKER_LIGHT:
        return verify_light(inspection, marker);
    case DIGDUN_MARKER_MONSTER:
        return verify_monster(survey, marker->cell);
    case DIGDUN_MARKER_ITEM:
        if (ddn_surveyed_where(survey, marker->cell) & (DIGDUN_WHERE_ROOM | DIGDUN_WHERE_DEAD_END))
            return DIGDUN_OK;
        return ddn_broken(inspection, "items", marker->cell,
                          "has one, and is in no room or dead end");
    case DIGDUN_MARKER_QUEST:
        if (suits_quest(survey, marker->cell))
            return DIGDUN_OK;
        return ddn_broken(inspection, "quest", marker->cell,
                          "has it, and is not the hub or, without one, a chokepoint");
    default:
        return DIGDUN_OK;
    }
}

static int32_t quests_due(const ddn_survey *survey) {
    const digdun_dressing_config *config = &survey->inspection->settings->dressing;
    for (int32_t cell = 0; config->enabled && config->quest && cell < survey->inspection->count;
         cell++)
        if (suits_quest(survey, cell))
            return 1;
    return 0;
}

digdun_status ddn_verify_dressing(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    ddn_inspection_walk walk = ddn_inspection_walk_begin(inspection);
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        ddn_inspection_walk_from(&walk, dungeon->starts.items[i].cell);
    ddn_inspection_walk_finish(&walk);

    int32_t quests = 0;
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        DDN_TRY(verify_kind(survey, &dungeon->markers.items[i]));
        quests += dungeon->markers.items[i].kind == DIGDUN_MARKER_QUEST;
    }
    int32_t due = quests_due(survey);
    if (quests != due)
        return ddn_broken(inspection, "quest", DIGDUN_NONE, "there are %d, not %d", quests, due);
    return DIGDUN_OK;
}
