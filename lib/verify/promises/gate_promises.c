/* Gates that nothing leads round cut the dungeon into stretches, one after the other. With every
 * start in the first, every goal in the last and each key before its gate, the gates open in order
 * and every key is needed. */
#include "survey.h"

/* How many gates lie between the first start and a cell. */
static int32_t stretch_of(const ddn_survey *survey, int32_t cell) {
    const digdun_dungeon *dungeon = survey->inspection->dungeon;
    int32_t passed = 0;
    while (passed < dungeon->gates.count &&
           survey->branch[dungeon->gates.items[passed].from] < survey->branch[cell])
        passed++;
    return passed;
}

static digdun_status verify_gate(const ddn_survey *survey, int32_t index) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_gate *gate = &inspection->dungeon->gates.items[index];
    if (!(survey->notes[gate->from] & survey->notes[gate->to] & DDN_NOTE_ROUTE) ||
        survey->branch[gate->to] != survey->branch[gate->from] + 1)
        return ddn_broken(inspection, "gates", gate->from,
                          "has gate %d, which does not lead along the route", index);
    if (!(survey->notes[gate->from] & DDN_NOTE_ONLY_LINK))
        return ddn_broken(inspection, "gates", gate->from, "has gate %d, which a loop leads round",
                          index);
    if (stretch_of(survey, gate->from) != index)
        return ddn_broken(inspection, "gates", gate->from, "has gate %d, which is out of order",
                          index);
    return DIGDUN_OK;
}

static digdun_status verify_ends_parted(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->starts.count; i++)
        if (stretch_of(survey, dungeon->starts.items[i].cell) != 0)
            return ddn_broken(inspection, "gates", dungeon->starts.items[i].cell,
                              "is a start beyond a gate");
    for (int32_t i = 0; i < dungeon->goals.count; i++)
        if (stretch_of(survey, dungeon->goals.items[i].cell) != dungeon->gates.count)
            return ddn_broken(inspection, "gates", dungeon->goals.items[i].cell,
                              "is a goal before a gate");
    return DIGDUN_OK;
}

static bool has_cell_to_itself(const ddn_survey *survey, int32_t gate) {
    const digdun_dungeon *dungeon = survey->inspection->dungeon;
    const int32_t key = dungeon->gates.items[gate].key;
    for (int32_t other = 0; other < gate; other++)
        if (dungeon->gates.items[other].key == key)
            return false;
    return !(survey->notes[key] & (DDN_NOTE_END | DDN_NOTE_LETTER)) && key != dungeon->hub;
}

digdun_status ddn_verify_gate_promises(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    int32_t count = inspection->dungeon->gates.count;
    if (survey->has_mission)
        return DIGDUN_OK;
    if (count != inspection->settings->gates.count)
        return ddn_broken(inspection, "gates", DIGDUN_NONE, "there are %d, not gates.count %d",
                          count, inspection->settings->gates.count);
    if (count == 0)
        return DIGDUN_OK;
    for (int32_t gate = 0; gate < count; gate++)
        DDN_TRY(verify_gate(survey, gate));
    DDN_TRY(verify_ends_parted(survey));
    for (int32_t gate = 0; gate < count; gate++) {
        int32_t key = inspection->dungeon->gates.items[gate].key;
        if (!has_cell_to_itself(survey, gate))
            return ddn_broken(inspection, "keys", key, "holds key %d, but is taken", gate);
        if (stretch_of(survey, key) > gate)
            return ddn_broken(inspection, "keys", key, "holds key %d, beyond its gate", gate);
    }
    return DIGDUN_OK;
}
