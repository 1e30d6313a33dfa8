/* What comes before and after widening and eroding. */
#include "../editing/renumbering.h"
#include "../stages/as_drawn.h"
#include "../stages/route.h"
#include "carver.h"
#include "carving.h"

static void note_range(const ddn_carver *carver, int32_t first, int32_t count, int32_t fact) {
    for (int32_t cell = first; cell < first + count; cell++)
        carver->facts[cell] |= fact;
}

static bool is_left_alone(const digdun_dungeon *dungeon, int32_t placement) {
    return dungeon->placements.items[placement].record.group == DIGDUN_GROUP_ROOM ||
           ddn_stays_as_drawn(dungeon, placement);
}

static bool is_beside_room(const ddn_cell *cells, int32_t cell) {
    for (int32_t side = 0; side < 4 && ddn_kind(&cells[cell]) != DIGDUN_CELL_ROOM; side++) {
        if (ddn_kind(&cells[ddn_linked_or_self(cells, cell, side)]) == DIGDUN_CELL_ROOM)
            return true;
    }
    return false;
}

/* These are widened and not eroded. A door between two passages is a mere joint of their units. */
static bool is_hub_or_room_door(const ddn_cell *cells, int32_t cell) {
    return ddn_kind(&cells[cell]) == DIGDUN_CELL_HUB ||
           (ddn_kind(&cells[cell]) == DIGDUN_CELL_DOOR && is_beside_room(cells, cell));
}

/* A mission's doorways stay narrow, so that no two of its passages run together. */
static void note_facts(const ddn_carver *carver, int32_t quest) {
    const digdun_dungeon *dungeon = carver->dungeon;
    for (int32_t cell = 0; cell < carver->layout_cells; cell++)
        carver->facts[cell] =
            cell == quest || cell == dungeon->hub ||
                    (carver->build->has_mission && is_beside_room(dungeon->cells.items, cell))
                ? DDN_KEEPS_ITS_WALLS
                : 0;
    ddn_flag_bars(dungeon, carver->facts, DDN_KEEPS_ITS_WALLS);
    ddn_flag_doors_and_pools(dungeon, carver->facts, DDN_KEEPS_ITS_WALLS);
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *unit = &dungeon->placements.items[index].record;
        if (is_left_alone(dungeon, index))
            note_range(carver, unit->first_cell, unit->cell_count, DDN_KEEPS_ITS_WALLS);
    }
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[index].record;
        if (ddn_max(room->area.width, room->area.depth) >
            DIGDUN_MAX_UNIT_SIZE - 2 * DDN_DEEPEST_CUT)
            note_range(carver, room->first_cell, room->cell_count, DDN_ROOM_IS_FULL);
    }
}

/* The walls of what is left alone are claimed too, since an engine may have its own art for them.
 */
static bool claim_all(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    if (!ddn_space_reset(build->space, build->memory, !dungeon->settings.world.overpasses))
        return false;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        ddn_space_claim_cell(build->space, &dungeon->cells.items[cell]);
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *unit = &dungeon->placements.items[index].record;
        if (is_left_alone(dungeon, index))
            ddn_space_claim(build->space, ddn_box_of(unit->area), unit->floor, unit->ceiling);
    }
    return true;
}

/* Puts each carved room cell right after its origin, which keeps a room's cells consecutive. */
static void number_cells(const ddn_carver *carver, int32_t *new_cells) {
    const digdun_dungeon *dungeon = carver->dungeon;
    int32_t *next_after = carver->queue;
    for (int32_t cell = 0; cell < carver->layout_cells; cell++)
        next_after[cell] = 0;
    for (int32_t cell = carver->layout_cells; cell < dungeon->cells.count; cell++)
        next_after[ddn_origin_of(carver, cell)] +=
            ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM;
    int32_t next = 0;
    for (int32_t cell = 0; cell < carver->layout_cells; cell++) {
        new_cells[cell] = next;
        next += 1 + next_after[cell];
        next_after[cell] = new_cells[cell] + 1;
    }
    for (int32_t cell = carver->layout_cells; cell < dungeon->cells.count; cell++)
        new_cells[cell] = ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM
                              ? next_after[ddn_origin_of(carver, cell)]++
                              : next++;
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        digdun_room *room = &dungeon->rooms.items[index].record;
        room->cell_count =
            next_after[room->first_cell + room->cell_count - 1] - new_cells[room->first_cell];
    }
}

static digdun_status take_in_carved_cells(const ddn_carver *carver, int32_t *quest) {
    ddn_build *build = carver->build;
    digdun_dungeon *dungeon = carver->dungeon;
    ddn_editor editor = ddn_open_editor(build, NULL);
    int32_t *new_cells = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!new_cells ||
        !ddn_record_carving(dungeon, dungeon->cells.count - carver->layout_cells, 0) ||
        (dungeon->grounds.count > 0 && !ddn_open_grounds(dungeon)))
        return ddn_no_memory(build);
    number_cells(carver, new_cells);
    *quest = *quest == DIGDUN_NONE ? DIGDUN_NONE : new_cells[*quest];
    if (!ddn_renumber_cells(&editor, new_cells, false))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < dungeon->rooms.count; index++)
        ddn_measure_room(dungeon, &dungeon->rooms.items[index].record);
    ddn_list_all_shafts(build);
    dungeon->route.count = 0;
    return ddn_search_routes(build);
}

digdun_status ddn_carve_walls(ddn_build *build, int32_t *quest) {
    const digdun_carve_config *config = &build->settings->carve;
    const int32_t count = build->dungeon->cells.count;
    const int32_t taken = build->scratch->taken;
    ddn_carver carver = {build, build->dungeon, count, DIGDUN_MAX_CELLS,
                         .facts = ddn_scratch_take(build->scratch, count)};
    carver.queue = ddn_scratch_take(build->scratch, count + 1);
    carver.origins = ddn_scratch_take_list(build->scratch, count);
    if (!carver.facts || !carver.queue || !carver.origins || !claim_all(build))
        return ddn_no_memory(build);
    note_facts(&carver, *quest);
    if (config->width > 1)
        DDN_TRY(ddn_widen(&carver));
    for (int32_t cell = 0; cell < count; cell++)
        carver.facts[cell] |=
            is_hub_or_room_door(build->dungeon->cells.items, cell) ? DDN_KEEPS_ITS_WALLS : 0;
    if (config->erode_percent > 0)
        DDN_TRY(ddn_erode(&carver));
    DDN_TRY(take_in_carved_cells(&carver, quest));
    ddn_scratch_unwind(build->scratch, taken);
    return DIGDUN_OK;
}
