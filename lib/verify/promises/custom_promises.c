/* The markers of the user's own rules are where those allow. */
#include "../../options/name_lists.h"
#include "survey.h"

static digdun_status verify_place(const ddn_survey *survey, const ddn_marker_rule *rule,
                                  int32_t cell) {
    const ddn_inspection *inspection = survey->inspection;
    if (rule->record.where != 0 && !(rule->record.where & ddn_surveyed_where(survey, cell)))
        return ddn_broken(inspection, "custom", cell, "does not suit %s.where", rule->label);
    const char *room =
        digdun_room_name(inspection->dungeon, ddn_room_of(inspection->dungeon, cell));
    if (rule->rooms.count > 0 && !ddn_lists_name(ddn_kept(&rule->rooms), ddn_text_of(room)))
        return ddn_broken(inspection, "custom", cell, "is in none of %s.rooms", rule->label);
    int32_t length = inspection->dungeon->route.count - 1;
    int32_t along = 100 * survey->branch[cell];
    if (along < rule->record.from_percent * length || along > rule->record.to_percent * length)
        return ddn_broken(inspection, "custom", cell,
                          "is %d%% of the way, outside the part that %s may use", along / length,
                          rule->label);
    return DIGDUN_OK;
}

/* The closest two markers are found where the cells nearest to each of them touch, so one walk
 * from all of them is enough. */
static digdun_status verify_spacing(ddn_inspection_walk *walk, const ddn_marker_rule *rule,
                                    int32_t *nearest) {
    const ddn_inspection *inspection = walk->inspection;
    const int32_t *distance = walk->distance;
    ddn_inspection_walk_within(walk, rule->record.min_spacing / 2);
    for (int32_t i = 0; i < walk->reached; i++)
        nearest[walk->order[i]] = distance[walk->order[i]] == 0 ? walk->order[i] : DIGDUN_NONE;
    for (int32_t i = 0; i < walk->reached; i++) {
        int32_t cell = walk->order[i];
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = inspection->cells[cell].links[side];
            if (next < 0 || distance[next] == DIGDUN_NONE)
                continue;
            if (nearest[next] == DIGDUN_NONE)
                nearest[next] = nearest[cell];
            if (nearest[next] != nearest[cell] &&
                distance[cell] + 1 + distance[next] < rule->record.min_spacing)
                return ddn_broken(inspection, "custom", nearest[cell],
                                  "is closer to cell %d than %s.min_spacing %d", nearest[next],
                                  rule->label, rule->record.min_spacing);
        }
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_custom_markers(const ddn_survey *survey) {
    const digdun_dungeon *dungeon = survey->inspection->dungeon;
    if (dungeon->settings.marker_rules.count == 0)
        return DIGDUN_OK;
    int32_t *nearest;
    DDN_TRY(ddn_take_by_cell(survey->inspection, DIGDUN_NONE, &nearest));
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, survey->inspection));
    for (int32_t index = 0; index < dungeon->settings.marker_rules.count; index++) {
        const ddn_marker_rule *rule = &dungeon->settings.marker_rules.items[index];
        ddn_inspection_walk_forget(&walk);
        for (int32_t i = 0; i < dungeon->markers.count; i++) {
            const ddn_marker *marker = &dungeon->markers.items[i];
            if (marker->tag != DDN_FIRST_RULE_TAG + index)
                continue;
            DDN_TRY(verify_place(survey, rule, marker->cell));
            ddn_inspection_walk_from(&walk, marker->cell);
        }
        DDN_TRY(verify_spacing(&walk, rule, nearest));
    }
    return DIGDUN_OK;
}
