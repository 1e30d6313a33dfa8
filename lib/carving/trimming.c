#include "../editing/digging.h"
#include "../editing/renumbering.h"
#include "../editing/settling.h"
#include "../stages/leveling.h"
#include "carving.h"

static bool leads_to_nothing(const digdun_dungeon *dungeon, const int32_t *kept, int32_t cell) {
    const ddn_cell *own = &dungeon->cells.items[cell];
    return ddn_link_count(own) == 1 && !kept[cell] && !(own->traits & DDN_LOOP) &&
           (ddn_kind(own) == DIGDUN_CELL_CORRIDOR || ddn_kind(own) == DIGDUN_CELL_DOOR) &&
           ddn_placement_of(dungeon, cell) == DIGDUN_NONE;
}

/* The corridor that is left needs no more shaft than its own links call for. */
static void lower_ceiling(const digdun_dungeon *dungeon, int32_t cell) {
    ddn_cell *cells = dungeon->cells.items;
    int32_t highest = cells[cell].floor;
    for (int32_t side = 0; side < 4; side++)
        highest = ddn_max(highest, cells[ddn_linked_or_self(cells, cell, side)].floor);
    if (ddn_kind(&cells[cell]) == DIGDUN_CELL_CORRIDOR &&
        ddn_placement_of(dungeon, cell) == DIGDUN_NONE)
        cells[cell].height =
            (uint8_t)(highest - cells[cell].floor + dungeon->settings.world.headroom);
}

/* Back to the next fork, which a later turn may then find to be a dead end. */
static digdun_status fill_from(ddn_editor *editor, const int32_t *kept, int32_t cell) {
    const digdun_dungeon *dungeon = editor->dungeon;
    while (leads_to_nothing(dungeon, kept, cell)) {
        const ddn_cell *own = &dungeon->cells.items[cell];
        const int32_t next = own->links[ddn_lowest_bit(ddn_linked_sides(own))];
        DDN_TRY(ddn_fill_cell(editor, cell));
        DDN_TRY(ddn_tick_in_place(editor->build, 1));
        cell = next;
    }
    lower_ceiling(dungeon, cell);
    return DIGDUN_OK;
}

static digdun_status fill_dead_ends(ddn_editor *editor, int32_t *kept, int32_t *ends) {
    ddn_build *build = editor->build;
    const digdun_dungeon *dungeon = editor->dungeon;
    ddn_flag_occupied(dungeon, kept, 1);
    ddn_flag_doors_and_pools(dungeon, kept, 1);
    ddn_flag_bars(dungeon, kept, 1);
    int32_t count = 0;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (leads_to_nothing(dungeon, kept, cell))
            ends[count++] = cell;
    }
    for (int32_t left = (count * build->settings->carve.trim_percent + 50) / 100; left > 0; left--)
        DDN_TRY(fill_from(editor, kept, ddn_random_take(&build->random, ends, &count)));
    return DIGDUN_OK;
}

digdun_status ddn_trim(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_editor editor = ddn_open_editor(build, NULL);
    int32_t *kept = ddn_scratch_take_filled(build->scratch, dungeon->cells.count, 0);
    int32_t *by_cell = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!kept || !by_cell)
        return ddn_no_memory(build);
    DDN_TRY(fill_dead_ends(&editor, kept, by_cell));
    if (editor.filled > 0) {
        DDN_TRY(ddn_settle_shape(&editor));
        DDN_TRY(ddn_close_gaps(&editor, by_cell));
        if (!ddn_record_carving(dungeon, 0, editor.filled) ||
            !ddn_renumber_cells(&editor, by_cell, true))
            return ddn_no_memory(build);
        ddn_list_all_shafts(build);
        ddn_stand_letters(dungeon);
    }
    ddn_scratch_give_back(build->scratch, by_cell);
    ddn_scratch_give_back(build->scratch, kept);
    ddn_scratch_give_back(build->scratch, editor.reshaped->items);
    return DIGDUN_OK;
}
