/* Where dressing may put a marker, and each built-in kind. */
#include "survey.h"

enum {
    LEAST_CELL_MM_FOR_PROPS = 1500
};

static digdun_status verify_prop(const ddn_inspection *inspection, int32_t cell) {
    if (inspection->settings->world.cell_mm < LEAST_CELL_MM_FOR_PROPS ||
        inspection->settings->dressing.props_percent == 0)
        return ddn_broken(inspection, "props", cell,
                          "has one, which dungeon.cell_mm or dressing.props_percent rules out");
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

static digdun_status verify_monster(const ddn_survey *survey, const int32_t *from_starts,
                                    int32_t cell) {
    const ddn_inspection *inspection = survey->inspection;
    int32_t safe = inspection->settings->dressing.safe_distance;
    if (!(ddn_surveyed_where(survey, cell) & (DIGDUN_WHERE_CORNER | DIGDUN_WHERE_DEAD_END)) ||
        inspection->cells[cell].corners != 0)
        return ddn_broken(inspection, "monsters", cell,
                          "has one, and is no flat corner or dead end");
    if (from_starts[cell] <= safe)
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

/* What holds for every kind. A drawing's letters are not dressing. */
static digdun_status verify_place(const ddn_survey *survey, const ddn_marker *marker) {
    const ddn_inspection *inspection = survey->inspection;
    const int32_t notes = survey->notes[marker->cell];
    const bool stands = marker->mount == DIGDUN_MOUNT_FLOOR;
    if (ddn_is_letter_marker(marker))
        return inspection->dungeon->placements.count > 0
                   ? DIGDUN_OK
                   : ddn_broken(inspection, "markers", marker->cell,
                                "has a letter, and no drawing");
    if (!inspection->settings->dressing.enabled)
        return ddn_broken(inspection, "dress", marker->cell,
                          "is dressed, though dressing.enabled is off");
    if (notes & DDN_NOTE_AS_DRAWN)
        return ddn_broken(inspection, "dress", marker->cell,
                          "is dressed, though its unit has dress off");
    if (marker->mount == DIGDUN_MOUNT_CEILING &&
        inspection->settings->dressing.theme == DIGDUN_THEME_STREET)
        return ddn_broken(inspection, "mounts", marker->cell,
                          "has a light on mount %d, which a street lacks", marker->mount);

    if (stands && (notes & DDN_NOTE_KEY))
        return ddn_broken(inspection, "markers", marker->cell, "has two things on its floor");
    if (stands && (notes & DDN_NOTE_END))
        return ddn_broken(inspection, "markers", marker->cell,
                          "is a start or a goal, and has dressing on its floor");
    return DIGDUN_OK;
}

static digdun_status verify_kind(const ddn_survey *survey, const int32_t *from_starts,
                                 const ddn_marker *marker) {
    const ddn_inspection *inspection = survey->inspection;
    switch (marker->kind) {
    case DIGDUN_MARKER_PILLAR:
    case DIGDUN_MARKER_FOUNTAIN:
        return verify_prop(inspection, marker->cell);
    case DIGDUN_MARKER_LIGHT:
        return marker->mount == DIGDUN_MOUNT_POOL ? DIGDUN_OK : verify_light(inspection, marker);
    case DIGDUN_MARKER_MONSTER:
        return verify_monster(survey, from_starts, marker->cell);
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
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        ddn_inspection_walk_from(&walk, dungeon->starts.items[i].cell);
    ddn_inspection_walk_finish(&walk);

    for (int32_t i = 0; i < dungeon->markers.count; i++)
        DDN_TRY(verify_place(survey, &dungeon->markers.items[i]));
    int32_t quests = 0;
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        DDN_TRY(verify_kind(survey, walk.distance, &dungeon->markers.items[i]));
        quests += dungeon->markers.items[i].kind == DIGDUN_MARKER_QUEST;
    }
    int32_t due = quests_due(survey);
    if (quests != due)
        return ddn_broken(inspection, "quest", DIGDUN_NONE, "there are %d, not %d", quests, due);
    return DIGDUN_OK;
}
