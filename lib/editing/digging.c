#include "digging.h"

#include "spots.h"

static digdun_status note_reshaped(const ddn_editor *editor, int32_t cell) {
    return DDN_PUSH(editor->build->memory, *editor->reshaped, cell) ? DIGDUN_OK
                                                                    : ddn_no_memory(editor->build);
}

digdun_status ddn_link_cells(ddn_editor *editor, int32_t from, int32_t side, int32_t to) {
    digdun_dungeon *dungeon = editor->dungeon;
    ddn_cell *cells = dungeon->cells.items;
    cells[from].links[side] = to;
    cells[to].links[ddn_opposite(side)] = from;
    cells[from].traits |= DDN_AT_DOORWAY;
    cells[to].traits |= DDN_AT_DOORWAY;
    const int32_t rise = cells[to].floor - cells[from].floor;
    if (rise == 0)
        return DIGDUN_OK;
    const int32_t lower = rise > 0 ? from : to;
    const int32_t height = ddn_abs(rise) + dungeon->settings.world.headroom;
    if (height > UINT8_MAX)
        return ddn_refuse_at(editor, ddn_spot_of(editor, from),
                             "it would be %d steps from the floor beside it, and a lift can be %d",
                             ddn_abs(rise), UINT8_MAX - dungeon->settings.world.headroom);
    cells[lower].height = (uint8_t)ddn_max(cells[lower].height, height);
    dungeon->extent.highest_ceiling =
        ddn_max(dungeon->extent.highest_ceiling, ddn_ceiling(&cells[lower]));
    return note_reshaped(editor, lower);
}

/* Without overpasses a dungeon is a tile map, in which height keeps nothing apart. */
static ddn_air_scan scan_met(const digdun_dungeon *dungeon, const ddn_cell *cell, ddn_place place) {
    return dungeon->settings.world.overpasses
               ? ddn_scan_air(dungeon, place, cell->floor, ddn_ceiling(cell))
               : ddn_scan_all_air(dungeon, place);
}

static digdun_status require_slab(const ddn_editor *editor, int32_t cell, digdun_spot dug) {
    const ddn_cell *cells = editor->dungeon->cells.items;
    ddn_air_scan scan = scan_met(editor->dungeon, &cells[cell], ddn_place_of(&cells[cell]));
    int32_t other = ddn_next_air(&scan);
    if (other == cell)
        other = ddn_next_air(&scan);
    if (other == DIGDUN_NONE)
        return DIGDUN_OK;
    const ddn_cell *met = &cells[other];
    const bool is_own_column = met->x == dug.x && met->z == dug.z;
    if (is_own_column && ddn_in_range(dug.floor, met->floor, met->height))
        return ddn_refuse_at(editor, dug, "there is no rock here to dig");
    if (!editor->dungeon->settings.world.overpasses)
        return ddn_refuse_at(editor, dug,
                             "the column has a cell at floor %d, and dungeon.overpasses is off",
                             met->floor);
    return ddn_refuse_at(editor, dug,
                         "digging would leave no slab between the floors %d and %d at x %d, z %d",
                         ddn_min(met->floor, cells[cell].floor),
                         ddn_max(met->floor, cells[cell].floor), met->x, met->z);
}

static digdun_status link_side(ddn_editor *editor, int32_t cell, int32_t side, digdun_spot dug) {
    const ddn_cell *cells = editor->dungeon->cells.items;
    ddn_air_scan scan =
        scan_met(editor->dungeon, &cells[cell], ddn_offset(ddn_place_of(&cells[cell]), side, 1, 0));
    for (int32_t met = ddn_next_air(&scan); met != DIGDUN_NONE; met = ddn_next_air(&scan)) {
        if (cells[cell].links[side] == met)
            continue;
        const bool is_own_taken = cells[cell].links[side] != DIGDUN_NONE;
        const ddn_cell *torn = &cells[is_own_taken ? cell : met];
        if (is_own_taken || torn->links[ddn_opposite(side)] != DIGDUN_NONE)
            return ddn_refuse_at(editor, dug,
                                 "digging would open one side of x %d, z %d, floor %d into two "
                                 "cells, with no slab between them",
                                 torn->x, torn->z, torn->floor);
        DDN_TRY(ddn_link_cells(editor, cell, side, met));
    }
    return DIGDUN_OK;
}

static bool add_cell(digdun_dungeon *dungeon, digdun_spot spot) {
    enum {
        LONGEST_CHAINS = 4
    };
    if (!DDN_RESERVE(&dungeon->memory, dungeon->cells, dungeon->cells.count + 1))
        return false;
    const int32_t cell = ddn_add_cell(dungeon, spot.x, spot.z, spot.floor,
                                      dungeon->settings.world.headroom, DIGDUN_CELL_CORRIDOR);
    return (dungeon->grounds.count == 0 || ddn_open_grounds(dungeon)) &&
           (cell / LONGEST_CHAINS >= dungeon->columns.heads.count ? ddn_columns_build(dungeon, true)
                                                                  : ddn_columns_add(dungeon, cell));
}

static void take_zone_of_neighbour(ddn_cell *cells, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = cells[cell].links[side];
        if (next != DIGDUN_NONE && ddn_kind(&cells[next]) != DIGDUN_CELL_HUB) {
            cells[cell].traits |= cells[next].traits & DDN_ZONE_MASK;
            return;
        }
    }
}

/* A ceiling that is lifted for one link may meet further cells, so each such cell gets a turn. */
digdun_status ddn_dig_cell(ddn_editor *editor, digdun_spot spot) {
    digdun_dungeon *dungeon = editor->dungeon;
    DDN_TRY(ddn_find_floor_to_dig(editor, &spot));
    const int32_t dug = dungeon->cells.count;
    if (dug - editor->filled >= DIGDUN_MAX_CELLS || dug >= 2 * DIGDUN_MAX_CELLS)
        return ddn_refuse_at(editor, spot, "a dungeon has at most %d cells", DIGDUN_MAX_CELLS);
    if (!add_cell(dungeon, spot))
        return ddn_no_memory(editor->build);
    const int32_t first = editor->reshaped->count;
    DDN_TRY(note_reshaped(editor, dug));
    for (int32_t turn = first; turn < editor->reshaped->count; turn++) {
        const int32_t cell = editor->reshaped->items[turn];
        DDN_TRY(require_slab(editor, cell, spot));
        for (int32_t side = 0; side < 4; side++)
            DDN_TRY(link_side(editor, cell, side, spot));
    }
    take_zone_of_neighbour(dungeon->cells.items, dug);
    return DIGDUN_OK;
}

digdun_status ddn_fill_cell(ddn_editor *editor, int32_t cell) {
    const digdun_dungeon *dungeon = editor->dungeon;
    const char *held = ddn_what_cell_holds(dungeon, cell);
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        if (dungeon->gates.items[index].from == cell || dungeon->gates.items[index].to == cell)
            held = "a gate";
    }
    if (held)
        return ddn_refuse_at(editor, ddn_spot_of(editor, cell), "filling would remove %s", held);
    ddn_cell *cells = dungeon->cells.items;
    cells[cell].height = 0;
    editor->filled++;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = cells[cell].links[side];
        if (next == DIGDUN_NONE)
            continue;
        cells[next].links[ddn_opposite(side)] = DIGDUN_NONE;
        DDN_TRY(note_reshaped(editor, next));
    }
    return DIGDUN_OK;
}
