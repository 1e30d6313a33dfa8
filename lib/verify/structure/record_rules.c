/* The rule "records": whatever has happened to a dungeon, the other rules can read it safely. */
#include "../rules.h"

/* Far beyond what the longest dungeon reaches, and small enough to subtract one from another. */
enum {
    FARTHEST = (1 << 30) - 1024
};

static bool is_cell(const ddn_inspection *inspection, int32_t index) {
    return index >= 0 && index < inspection->count;
}

static bool is_near(int32_t coordinate) {
    return coordinate >= -FARTHEST && coordinate <= FARTHEST;
}

static bool is_team(int32_t team) {
    return team >= 0 && team < DIGDUN_MAX_EXCAVATORS;
}

static bool is_side(int32_t side) {
    return side >= DIGDUN_NORTH && side <= DIGDUN_WEST;
}

static bool is_flag(int32_t value) {
    return value == 0 || value == 1;
}

static bool is_index_or_none(int32_t index, int32_t count) {
    return index >= DIGDUN_NONE && index < count;
}

/* At least one entry of a list of `total`. */
static bool is_run(int32_t first, int32_t count, int32_t total) {
    return first >= 0 && count >= 1 && count <= total - first;
}

static bool is_unit_size(int32_t size) {
    return size >= 1 && size <= DIGDUN_MAX_UNIT_SIZE;
}

static digdun_status bad_entry(const ddn_inspection *inspection, const char *list, int32_t entry) {
    return ddn_broken(inspection, "records", DIGDUN_NONE, "%s %d refers to what does not exist",
                      list, entry);
}

#define FITS(array) ((array).count >= 0 && (array).count <= (array).capacity)

static digdun_status verify_counts(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (inspection->count < 1 || inspection->count > DIGDUN_MAX_CELLS)
        return ddn_broken(inspection, "records", DIGDUN_NONE, "there are %d cells, not 1 to %d",
                          inspection->count, DIGDUN_MAX_CELLS);
    if (FITS(dungeon->cells) && FITS(dungeon->rooms) && FITS(dungeon->doorways) &&
        FITS(dungeon->starts) && FITS(dungeon->goals) && FITS(dungeon->route) &&
        FITS(dungeon->tallies) && FITS(dungeon->settings.keep_out) &&
        FITS(dungeon->settings.units) && FITS(dungeon->regions) && FITS(dungeon->placements) &&
        FITS(dungeon->doors) && FITS(dungeon->markers) && FITS(dungeon->landmarks) &&
        FITS(dungeon->landmark_chains) && FITS(dungeon->gates) &&
        FITS(dungeon->settings.marker_rules))
        return DIGDUN_OK;
    return ddn_broken(inspection, "records", DIGDUN_NONE, "a list's count is not what it holds");
}

static digdun_status verify_cell(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    if (!is_near(cell->x) || !is_near(cell->z) || !is_near(cell->floor))
        return ddn_broken(inspection, "records", index, "lies outside the world");
    for (int32_t side = 0; side < 4; side++) {
        int32_t link = cell->links[side];
        if (link < DIGDUN_NONE || link >= inspection->count)
            return ddn_broken(inspection, "records", index, "links to %d, which is no cell", link);
    }
    return DIGDUN_OK;
}

static digdun_status verify_ends(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->starts.count; i++) {
        digdun_start start = dungeon->starts.items[i];
        if (!is_cell(inspection, start.cell) || !is_team(start.team) || !is_side(start.facing))
            return bad_entry(inspection, "start", i);
    }
    for (int32_t i = 0; i < dungeon->goals.count; i++) {
        digdun_goal goal = dungeon->goals.items[i];
        if (!is_cell(inspection, goal.cell) || !is_team(goal.team))
            return bad_entry(inspection, "goal", i);
    }
    for (int32_t i = 0; i < dungeon->route.count; i++)
        if (!is_cell(inspection, dungeon->route.items[i]))
            return bad_entry(inspection, "route step", i);
    return DIGDUN_OK;
}

static bool is_placement(const digdun_dungeon *dungeon, const ddn_placement *placement) {
    const digdun_placement *record = &placement->record;
    return ddn_in_range(placement->unit, 0, ddn_units_in_use(&dungeon->settings.units).count) &&
           is_flag(placement->loop) && is_flag(record->mirrored) &&
           ddn_in_range(record->turn, 0, 360) && record->turn % 90 == 0 &&
           is_near(record->area.x) && is_near(record->area.z) && is_near(record->floor) &&
           is_near(record->ceiling) && is_unit_size(record->area.width) &&
           is_unit_size(record->area.depth) &&
           is_index_or_none(record->room, dungeon->rooms.count) &&
           is_run(record->first_cell, record->cell_count, dungeon->cells.count) &&
           is_run(record->first_door, record->door_count, dungeon->doors.count);
}

static bool is_door(const digdun_dungeon *dungeon, const digdun_door *door) {
    return ddn_in_range(door->placement, 0, dungeon->placements.count) && is_near(door->x) &&
           is_near(door->z) && is_near(door->floor) && is_unit_size(door->width) &&
           is_side(door->facing) && is_index_or_none(door->partner, dungeon->doors.count);
}

static bool is_region(const digdun_dungeon *dungeon, const digdun_region *region) {
    for (int32_t side = 0; side < 4; side++)
        if (!is_index_or_none(region->doors[side], dungeon->regions.count))
            return false;
    return ddn_in_range(region->room, 0, dungeon->rooms.count) && is_near(region->column) &&
           is_near(region->row) && is_index_or_none(region->parent, dungeon->regions.count) &&
           is_flag(region->special);
}

static digdun_status verify_method_lists(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->placements.count; i++)
        if (!is_placement(dungeon, &dungeon->placements.items[i]))
            return bad_entry(inspection, "placement", i);
    for (int32_t i = 0; i < dungeon->doors.count; i++)
        if (!is_door(dungeon, &dungeon->doors.items[i]))
            return bad_entry(inspection, "door", i);
    for (int32_t i = 0; i < dungeon->regions.count; i++)
        if (!is_region(dungeon, &dungeon->regions.items[i]))
            return bad_entry(inspection, "region", i);

    int32_t method = inspection->settings->world.method;
    if ((method != DIGDUN_METHOD_EXCAVATOR && dungeon->hub != DIGDUN_NONE) ||
        (method != DIGDUN_METHOD_PREFAB && dungeon->placements.count > 0) ||
        (method != DIGDUN_METHOD_REGIONS && dungeon->regions.count > 0))
        return ddn_broken(inspection, "records", DIGDUN_NONE,
                          "there are records that method %d does not make", method);
    return DIGDUN_OK;
}

static bool is_marker(const ddn_inspection *inspection, const ddn_marker *marker) {
    return is_cell(inspection, marker->cell) && marker->kind <= DIGDUN_MARKER_QUEST &&
           marker->mount <= DIGDUN_MOUNT_LANDMARK && is_side(marker->facing) &&
           marker->tag - DDN_FIRST_RULE_TAG < inspection->settings->marker_rules.count &&
           marker->glow < DDN_GLOWS;
}

/* A chain leads only to earlier landmarks, so it ends. */
static bool is_landmark(const ddn_inspection *inspection, int32_t index) {
    const ddn_landmark *filed = &inspection->dungeon->landmarks.items[index];
    const digdun_landmark *record = &filed->record;
    return (record->kind == DIGDUN_LANDMARK_HOLLOW || record->kind == DIGDUN_LANDMARK_CHASM) &&
           is_cell(inspection, record->anchor) && is_near(record->area.x) &&
           is_near(record->area.z) && is_near(record->floor) && is_near(record->ceiling) &&
           ddn_in_range(record->area.width, 1, DIGDUN_MAX_LANDMARK_SIZE) &&
           ddn_in_range(record->area.depth, 1, DIGDUN_MAX_LANDMARK_SIZE) &&
           is_index_or_none(filed->next, index);
}

static digdun_status verify_chains(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t count = dungeon->landmarks.count;
    int32_t filed = 0;
    for (int32_t i = 0; count > 0 && i < dungeon->landmark_chains.count && filed <= count; i++) {
        int32_t next = dungeon->landmark_chains.items[i];
        if (!is_index_or_none(next, count))
            return bad_entry(inspection, "landmark chain", i);
        for (; next != DIGDUN_NONE; next = dungeon->landmarks.items[next].next)
            filed++;
    }
    if (filed != count)
        return ddn_broken(inspection, "records", DIGDUN_NONE,
                          "the landmark chains do not hold each of the %d landmarks once", count);
    return DIGDUN_OK;
}

static bool is_gate(const ddn_inspection *inspection, const digdun_gate *gate) {
    return is_cell(inspection, gate->from) && is_cell(inspection, gate->to) &&
           is_side(gate->side) && is_cell(inspection, gate->key);
}

static digdun_status verify_finishing_lists(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->markers.count; i++)
        if (!is_marker(inspection, &dungeon->markers.items[i]))
            return bad_entry(inspection, "marker", i);
    for (int32_t i = 0; i < dungeon->gates.count; i++)
        if (i >= DIGDUN_MAX_GATES || !is_gate(inspection, &dungeon->gates.items[i]))
            return bad_entry(inspection, "gate", i);
    for (int32_t i = 0; i < dungeon->landmarks.count; i++)
        if (!is_landmark(inspection, i))
            return bad_entry(inspection, "landmark", i);
    return verify_chains(inspection);
}

digdun_status ddn_verify_records(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    DDN_TRY(verify_counts(inspection));
    for (int32_t cell = 0; cell < inspection->count; cell++)
        DDN_TRY(verify_cell(inspection, cell));
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const digdun_room *room = &dungeon->rooms.items[i].record;
        if (!is_run(room->first_cell, room->cell_count, inspection->count))
            return bad_entry(inspection, "room", i);
    }
    if (dungeon->hub != DIGDUN_NONE && !is_cell(inspection, dungeon->hub))
        return bad_entry(inspection, "hub", dungeon->hub);
    DDN_TRY(verify_method_lists(inspection));
    DDN_TRY(verify_finishing_lists(inspection));
    return verify_ends(inspection);
}
