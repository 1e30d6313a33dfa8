/* No more is made than was wanted, and the report owns up to less. */
#include "../../dungeon/tallies.h"
#include "survey.h"

#include <string.h>

static digdun_status verify_tally(const ddn_inspection *inspection, int32_t kind, int64_t wanted,
                                  int32_t made) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const char *name = ddn_blank_tally(dungeon, kind).name;
    bool is_true = made == wanted;
    for (int32_t i = 0; i < dungeon->tallies.count; i++) {
        const digdun_tally *tally = &dungeon->tallies.items[i];
        if (strcmp(tally->name, name) == 0)
            is_true = tally->wanted == wanted && tally->made == made;
    }
    if (made > wanted || !is_true)
        return ddn_broken(inspection, "tallies", DIGDUN_NONE, "%s has %d of %lld wanted, which %s",
                          name, made, (long long)wanted,
                          made > wanted ? "is too many" : "the report does not say");
    return DIGDUN_OK;
}

static int64_t at_rate(int32_t per_100, int32_t cells) {
    return ((int64_t)per_100 * cells + 50) / 100;
}

static digdun_status verify_marker_tallies(const ddn_inspection *inspection, int32_t cells) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_dressing_config *config = &inspection->settings->dressing;
    int32_t by_kind[DIGDUN_MARKER_QUEST + 1] = {0};
    int32_t by_tag[DDN_FIRST_RULE_TAG + DIGDUN_MAX_MARKER_RULES] = {0};
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        by_kind[dungeon->markers.items[i].kind] +=
            dungeon->markers.items[i].mount != DIGDUN_MOUNT_POOL;
        by_tag[dungeon->markers.items[i].tag]++;
    }
    DDN_TRY(verify_tally(inspection, DDN_TALLY_TREASURES, config->treasures,
                         by_kind[DIGDUN_MARKER_TREASURE]));
    DDN_TRY(verify_tally(inspection, DDN_TALLY_MONSTERS, at_rate(config->monsters_per_100, cells),
                         by_kind[DIGDUN_MARKER_MONSTER]));
    DDN_TRY(verify_tally(inspection, DDN_TALLY_ITEMS, at_rate(config->items_per_100, cells),
                         by_kind[DIGDUN_MARKER_ITEM]));
    DDN_TRY(verify_tally(inspection, DDN_TALLY_LIGHTS, at_rate(config->lights_per_100, cells),
                         by_kind[DIGDUN_MARKER_LIGHT]));
    for (int32_t i = 0; i < dungeon->settings.marker_rules.count; i++) {
        const ddn_marker_rule *rule = &dungeon->settings.marker_rules.items[i];
        const int64_t wanted = rule->record.count + at_rate(rule->record.per_100, cells);
        const int32_t made = by_tag[DDN_FIRST_RULE_TAG + i];
        if (rule->record.required && made < wanted)
            return ddn_broken(inspection, "custom", DIGDUN_NONE,
                              "%s is required, and has %d of %lld", rule->label, made,
                              (long long)wanted);
        DDN_TRY(verify_tally(inspection, DDN_FIRST_RULE_TALLY + i, wanted, made));
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_tallies(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t cells = 0;
    for (int32_t cell = 0; cell < inspection->count; cell++)
        cells += !(survey->notes[cell] & DDN_NOTE_AS_DRAWN);
    if (cells == 0)
        return DIGDUN_OK; /* units that all stay as drawn want nothing */
    int32_t hollows = 0;
    for (int32_t i = 0; i < dungeon->landmarks.count; i++)
        hollows += dungeon->landmarks.items[i].record.kind == DIGDUN_LANDMARK_HOLLOW;
    DDN_TRY(
        verify_tally(inspection, DDN_TALLY_HOLLOWS, dungeon->settings.landmarks.hollows, hollows));
    DDN_TRY(verify_tally(inspection, DDN_TALLY_CHASMS,
                         survey->has_mission ? 0 : dungeon->settings.landmarks.chasms,
                         dungeon->landmarks.count - hollows));
    return dungeon->settings.dressing.enabled ? verify_marker_tallies(inspection, cells)
                                              : DIGDUN_OK;
}
