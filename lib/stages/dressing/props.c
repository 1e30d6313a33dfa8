/* Pillars and fountains, set symmetrically in rooms. */
#include "../../dungeon/prop_sites.h"
#include "dresser.h"

/* In a narrower column a player 0.8 m wide could not get into a fountain's cell. */
enum {
    LEAST_CELL_MM = 1500
};

typedef struct spots {
    int32_t middle;
    int32_t pillars[4];
    int32_t pillar_count;
} spots;

static bool is_level_with_its_ring(const ddn_cell *cells, const ddn_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (cells[cell->links[side]].floor != cell->floor)
            return false;
    }
    return true;
}

/* The room's cell at an offset from its corner, if a prop may stand there. */
static int32_t spot_at(const ddn_dresser *dresser, const ddn_room *room, int32_t dx, int32_t dz) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    const ddn_place place = {room->record.area.x + dx, room->record.area.z + dz};
    ddn_column_scan scan =
        ddn_scan_column(dungeon, place.x, place.z, room->record.floor, room->ceiling);
    const int32_t cell = ddn_scan_next(&scan);
    if (cell < room->record.first_cell ||
        cell >= room->record.first_cell + room->record.cell_count ||
        (dresser->facts[cell] & (DDN_UNEVEN | DDN_TAKEN | DDN_AS_DRAWN)))
        return DIGDUN_NONE;
    const ddn_cell *own = &dungeon->cells.items[cell];
    return ddn_suits_prop(dungeon, cell) && is_level_with_its_ring(dungeon->cells.items, own) &&
                   !ddn_meets_landmark(dungeon, ddn_box_at(place), own->floor, ddn_ceiling(own))
               ? cell
               : DIGDUN_NONE;
}

/* Pillars stand one cell in from each end of a side that is long enough for two. */
static spots find_spots(const ddn_dresser *dresser, const ddn_room *room) {
    const digdun_rect area = room->record.area;
    spots found = {.middle = DIGDUN_NONE};
    if (area.width < 3 || area.depth < 3)
        return found;
    found.middle = spot_at(dresser, room, (area.width - 1) / 2, (area.depth - 1) / 2);
    const int32_t across = area.width >= 5 ? 2 : 1;
    const int32_t down = area.depth >= 5 ? 2 : 1;
    for (int32_t at = 0; across * down > 1 && at < across * down; at++) {
        const int32_t cell = spot_at(dresser, room, at % across ? area.width - 2 : 1,
                                     at / across ? area.depth - 2 : 1);
        if (cell != DIGDUN_NONE)
            found.pillars[found.pillar_count++] = cell;
    }
    return found;
}

static digdun_status furnish(ddn_dresser *dresser, const spots *found) {
    static const int32_t fountain_percent[] = {
        [DIGDUN_THEME_CAVE] = 20, [DIGDUN_THEME_BUILDING] = 40, [DIGDUN_THEME_STREET] = 80};
    const bool fountain = ddn_random_percent(
        &dresser->build->random, fountain_percent[dresser->build->settings->dressing.theme]);
    if (found->middle != DIGDUN_NONE && (fountain || found->pillar_count == 0))
        return ddn_add_marker(
            dresser,
            ddn_floor_marker(dresser, found->middle,
                             fountain ? DIGDUN_MARKER_FOUNTAIN : DIGDUN_MARKER_PILLAR, DDN_NO_TAG));
    for (int32_t at = 0; at < found->pillar_count; at++)
        DDN_TRY(ddn_add_marker(dresser, ddn_floor_marker(dresser, found->pillars[at],
                                                         DIGDUN_MARKER_PILLAR, DDN_NO_TAG)));
    return DIGDUN_OK;
}

digdun_status ddn_place_props(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    ddn_build *build = dresser->build;
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_indices *roomy = ddn_scratch_take_list(build->scratch, dungeon->rooms.count);
    if (!roomy)
        return ddn_no_memory(build);
    for (int32_t room = 0;
         room < dungeon->rooms.count && build->settings->world.cell_mm >= LEAST_CELL_MM; room++) {
        const spots found = find_spots(dresser, &dungeon->rooms.items[room]);
        if (found.middle != DIGDUN_NONE || found.pillar_count > 0)
            roomy->items[roomy->count++] = room;
    }
    for (const int32_t rooms = (roomy->count * rule->wanted + 50) / 100; *made < rooms; ++*made) {
        const spots found = find_spots(
            dresser,
            &dungeon->rooms.items[ddn_random_take(&build->random, roomy->items, &roomy->count)]);
        DDN_TRY(furnish(dresser, &found));
        DDN_TRY(ddn_tick(build, 16, dresser->rules_done, dresser->rule_count));
    }
    ddn_scratch_give_back(build->scratch, roomy->items);
    return DIGDUN_OK;
}
