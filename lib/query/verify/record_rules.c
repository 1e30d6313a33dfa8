/* The rule "records": whatever has happened to a dungeon, the other rules can read it safely. */
#include "rules.h"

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
        FITS(dungeon->tallies) && FITS(dungeon->settings.keep_out))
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
        if (!is_cell(inspection, start.cell) || !is_team(start.team) ||
            start.facing < DIGDUN_NORTH || start.facing > DIGDUN_WEST)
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

digdun_status ddn_verify_records(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    DDN_TRY(verify_counts(inspection));
    for (int32_t cell = 0; cell < inspection->count; cell++)
        DDN_TRY(verify_cell(inspection, cell));
    for (int32_t i = 0; i < dungeon->rooms.count; i++) {
        const digdun_room *room = &dungeon->rooms.items[i].record;
        if (!is_cell(inspection, room->first_cell) || room->cell_count < 1 ||
            room->cell_count > inspection->count - room->first_cell)
            return bad_entry(inspection, "room", i);
    }
    if (dungeon->hub != DIGDUN_NONE && !is_cell(inspection, dungeon->hub))
        return bad_entry(inspection, "hub", dungeon->hub);
    return verify_ends(inspection);
}
