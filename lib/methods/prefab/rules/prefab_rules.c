/* The rules that the prefab method adds: here placements, uses and prune. */
#include "prefab_rules.h"

static int32_t height_of(const ddn_inspection *inspection, const digdun_unit *unit) {
    if (unit->height != 0)
        return unit->height;
    int32_t highest = 0;
    for (const char *character = unit->drawing; *character; character++)
        highest = ddn_max(highest, ddn_laid_level(*character));
    return highest + inspection->settings->world.headroom;
}

static digdun_status verify_pose(const ddn_inspection *inspection, int32_t index) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, index)->record;
    const digdun_unit *unit = &ddn_inspected_unit(inspection, index)->record;
    if ((record->turn != 0 && !unit->turn) || (record->mirrored && !unit->mirror))
        return ddn_broken_placement(inspection, "placements", index,
                                    "is turned or mirrored, and may not be");
    ddn_laid_drawing drawing = ddn_drawing_as_laid(inspection, index);
    bool sideways = record->turn % 180 != 0;
    if (record->area.width != (sideways ? drawing.rows : drawing.columns) ||
        record->area.depth != (sideways ? drawing.columns : drawing.rows) ||
        record->ceiling - record->floor != height_of(inspection, unit) ||
        record->group != unit->group)
        return ddn_broken_placement(inspection, "placements", index,
                                    "has another size or group than its unit");
    return DIGDUN_OK;
}

static digdun_status verify_placements(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t cells = 0;
    int32_t rooms = 0;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *record = &dungeon->placements.items[index].record;
        DDN_TRY(verify_pose(inspection, index));
        bool is_room = record->group == DIGDUN_GROUP_ROOM;
        if (record->first_cell != cells || record->room != (is_room ? rooms : DIGDUN_NONE) ||
            (is_room && dungeon->rooms.items[rooms].record.first_cell != cells))
            return ddn_broken_placement(inspection, "placements", index,
                                        "does not have the next cells and room");
        cells += record->cell_count;
        rooms += is_room;
    }
    if (cells != inspection->count || rooms != dungeon->rooms.count)
        return ddn_broken(inspection, "placements", DIGDUN_NONE,
                          "some cells or rooms belong to no unit");
    return DIGDUN_OK;
}

static digdun_status verify_uses(const ddn_inspection *inspection, const int32_t *uses) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_prefab_config *config = &inspection->settings->prefab;
    if (dungeon->rooms.count != config->rooms || config->rooms < 1)
        return ddn_broken(inspection, "uses", DIGDUN_NONE,
                          "there are %d rooms, not prefab.rooms %d", dungeon->rooms.count,
                          config->rooms);
    if (config->max_units != 0 && dungeon->placements.count > config->max_units)
        return ddn_broken(inspection, "uses", DIGDUN_NONE,
                          "there are %d units, above prefab.max_units %d",
                          dungeon->placements.count, config->max_units);
    ddn_unit_set units = ddn_units_in_use(&inspection->settings->units);
    for (int32_t i = 0; i < units.count; i++) {
        const digdun_unit *unit = &units.items[i].record;
        if (uses[i] < unit->min_uses || (unit->max_uses != 0 && uses[i] > unit->max_uses) ||
            (ddn_is_single_role(unit->role) && uses[i] != 1))
            return ddn_broken(inspection, "uses", DIGDUN_NONE,
                              "unit %s is laid %d times, with min_uses %d, max_uses %d and role %d",
                              unit->name, uses[i], unit->min_uses, unit->max_uses, unit->role);
    }
    return DIGDUN_OK;
}

/* A passage that `min_uses` cannot spare stays, wherever it leads. */
static digdun_status verify_pruned(const ddn_inspection *inspection, const int32_t *uses) {
    for (int32_t index = 0; index < inspection->dungeon->placements.count; index++) {
        const digdun_unit *unit = &ddn_inspected_unit(inspection, index)->record;
        if (unit->group == DIGDUN_GROUP_PASSAGE && ddn_open_doors_of(inspection, index) < 2 &&
            uses[ddn_inspected_placement(inspection, index)->unit] > unit->min_uses)
            return ddn_broken_placement(inspection, "prune", index, "leads to no room");
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_prefab(const ddn_inspection *inspection) {
    static const ddn_rules_fn rules[] = {verify_placements,   ddn_verify_overlap,
                                         ddn_verify_drawings, ddn_verify_fittings,
                                         ddn_verify_joints,   NULL};
    DDN_TRY(ddn_apply_rules(inspection, rules));

    int32_t uses[DIGDUN_MAX_UNITS] = {0};
    for (int32_t index = 0; index < inspection->dungeon->placements.count; index++)
        uses[ddn_inspected_placement(inspection, index)->unit]++;
    DDN_TRY(verify_uses(inspection, uses));
    if (inspection->settings->prefab.prune)
        DDN_TRY(verify_pruned(inspection, uses));
    return ddn_verify_roles(inspection);
}
