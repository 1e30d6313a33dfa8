#include "renumbering.h"

#include "../dungeon/lists.h"

void ddn_measure_room(const digdun_dungeon *dungeon, digdun_room *room) {
    const ddn_cell *first = &dungeon->cells.items[room->first_cell];
    ddn_box box = ddn_box_at(ddn_place_of(first));
    room->floor = first->floor;
    for (const ddn_cell *cell = first; cell < first + room->cell_count; cell++) {
        if (ddn_is_filled(cell))
            continue;
        box = ddn_box_around(box, ddn_box_at(ddn_place_of(cell)));
        room->floor = ddn_min(room->floor, cell->floor);
    }
    room->area = ddn_rect_of(box);
}

/* Cuts the filled cells off both ends of a run. */
static digdun_status trim_run(const ddn_editor *editor, const int32_t *new_cells, int32_t *first,
                              int32_t *count, const char *whose) {
    while (*count > 0 && new_cells[*first + *count - 1] == DIGDUN_NONE)
        --*count;
    if (*count == 0)
        return ddn_refuse_at(editor, ddn_spot_of(editor, *first),
                             "filling would remove the last cell of a %s", whose);
    for (; new_cells[*first] == DIGDUN_NONE; ++*first)
        --*count;
    return DIGDUN_OK;
}

static int32_t cells_left(const int32_t *new_cells, int32_t first, int32_t count) {
    return new_cells[first + count - 1] - new_cells[first] + 1;
}

digdun_status ddn_close_gaps(const ddn_editor *editor, int32_t *new_cells) {
    const digdun_dungeon *dungeon = editor->dungeon;
    for (int32_t cell = 0, next = 0; cell < dungeon->cells.count; cell++)
        new_cells[cell] = ddn_is_filled(&dungeon->cells.items[cell]) ? DIGDUN_NONE : next++;
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        digdun_room *room = &dungeon->rooms.items[index].record;
        const int32_t had = room->cell_count;
        DDN_TRY(trim_run(editor, new_cells, &room->first_cell, &room->cell_count, "room"));
        const int32_t left = cells_left(new_cells, room->first_cell, room->cell_count);
        if (left != had)
            ddn_measure_room(dungeon, room);
        room->cell_count = left;
    }
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        digdun_placement *unit = &dungeon->placements.items[index].record;
        DDN_TRY(trim_run(editor, new_cells, &unit->first_cell, &unit->cell_count, "unit"));
        unit->cell_count = cells_left(new_cells, unit->first_cell, unit->cell_count);
    }
    return DIGDUN_OK;
}

static void renumber_field(digdun_dungeon *dungeon, const ddn_list *list, const ddn_field *field,
                           const int32_t *new_cells) {
    const ddn_records records = ddn_records_of(dungeon, list->offset);
    for (int32_t index = 0; index < records.count; index++) {
        int32_t *cell = (void *)(ddn_record_at(list, records, index) + field->offset);
        *cell = new_cells[*cell];
    }
}

/* The cells of `from` may be the dungeon's own, if none moves up. */
static void move_cells(digdun_dungeon *dungeon, const ddn_cell *from, const int32_t *new_cells) {
    ddn_cell *cells = dungeon->cells.items;
    ddn_extent extent = {
        {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int32_t index = 0, count = dungeon->cells.count; index < count; index++) {
        if (new_cells[index] == DIGDUN_NONE)
            continue;
        ddn_cell *cell = &cells[new_cells[index]];
        *cell = from[index];
        for (int32_t side = 0; side < 4; side++) {
            const int32_t none = -(int32_t)(cell->links[side] < 0);
            cell->links[side] = new_cells[cell->links[side] & ~none] | none;
        }
        ddn_extend(&extent, ddn_box_at(ddn_place_of(cell)), cell->floor, ddn_ceiling(cell));
    }
    dungeon->extent = extent;
}

static void move_grounds(const digdun_dungeon *dungeon, const uint8_t *from,
                         const int32_t *new_cells) {
    for (int32_t index = 0; index < dungeon->grounds.count; index++) {
        if (new_cells[index] != DIGDUN_NONE)
            dungeon->grounds.items[new_cells[index]] = from[index];
    }
}

/* Another order needs a copy to move them from. */
static bool move_by_copy(const ddn_editor *editor, const int32_t *new_cells) {
    digdun_dungeon *dungeon = editor->dungeon;
    const size_t size = (size_t)dungeon->cells.count * sizeof(ddn_cell);
    void *copy = ddn_allocate(editor->build->memory, size);
    if (!copy)
        return false;
    move_cells(dungeon, memcpy(copy, dungeon->cells.items, size), new_cells);
    if (dungeon->grounds.count > 0)
        move_grounds(dungeon, memcpy(copy, dungeon->grounds.items, (size_t)dungeon->grounds.count),
                     new_cells);
    ddn_release(editor->build->memory, copy, size);
    return true;
}

bool ddn_renumber_cells(ddn_editor *editor, const int32_t *new_cells, bool keeps_order) {
    digdun_dungeon *dungeon = editor->dungeon;
    if (keeps_order) {
        move_cells(dungeon, dungeon->cells.items, new_cells);
        move_grounds(dungeon, dungeon->grounds.items, new_cells);
    } else if (!move_by_copy(editor, new_cells)) {
        return false;
    }
    dungeon->cells.count -= editor->filled;
    dungeon->grounds.count = ddn_min(dungeon->grounds.count, dungeon->cells.count);
    editor->filled = 0;
    editor->reshaped->count = 0;
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        for (int32_t at = 0; at < list->field_count; at++) {
            if (list->fields[at].index_of == DDN_LIST(cells) && !list->fields[at].is_count)
                renumber_field(dungeon, list, &list->fields[at], new_cells);
        }
    }
    if (dungeon->hub != DIGDUN_NONE)
        dungeon->hub = new_cells[dungeon->hub];
    return ddn_columns_build(dungeon, dungeon->columns.last_band > 0);
}
