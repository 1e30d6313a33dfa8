#include "../../drawing/reading.h"
#include "../../editing/digging.h"
#include "../../editing/fittings.h"
#include "drawn_steps.h"

#include <string.h>

/* Each array is by column of the drawing. */
typedef struct laying {
    ddn_editor *editor;
    ddn_drawing drawing;
    uint8_t *levels, *door_sides;
    int32_t *cells;
} laying;

static digdun_status add_cell(const laying *state, int32_t column) {
    digdun_dungeon *dungeon = state->editor->dungeon;
    const int32_t stride = state->drawing.width + 1;
    const int32_t cell = state->cells[column] = ddn_add_cell(
        dungeon, column % stride, column / stride, state->levels[column],
        dungeon->settings.world.headroom,
        ddn_is_drawn_door(state->drawing.text[column]) ? DIGDUN_CELL_DOOR : DIGDUN_CELL_CORRIDOR);
    for (int32_t side = DIGDUN_NORTH; side <= DIGDUN_WEST; side += DIGDUN_WEST) {
        const int32_t before = ddn_column_beside(state->drawing, column, side);
        if (ddn_is_drawn_cell(state->drawing.text[before]))
            DDN_TRY(ddn_link_cells(state->editor, cell, side, state->cells[before]));
    }
    return ddn_tick(state->editor->build, 1, column, ddn_drawing_size(state->drawing));
}

static digdun_status fit_cell(const laying *state, int32_t column) {
    ddn_editor *editor = state->editor;
    const char name[2] = {state->drawing.text[column], '\0'};
    const int32_t cell = state->cells[column];
    digdun_change change = {.value = ddn_drawn_ground(*name), .name = name};
    if (change.value != DIGDUN_GROUND_DRY)
        return ddn_set_ground(editor, cell, &change);
    if (ddn_is_letter(*name))
        return (*name == 'S'   ? ddn_set_start
                : *name == 'G' ? ddn_set_goal
                               : ddn_set_marker)(editor, cell, &change);
    if (!ddn_is_drawn_door(*name))
        return DIGDUN_OK;
    change.side = state->door_sides[column];
    change.value = *name == 's' ? DIGDUN_BARRIER_SECRET : DIGDUN_BARRIER_DOOR;
    if (change.side != DDN_NO_DOOR_SIDE)
        return ddn_set_barrier(editor, cell, &change);
    return editor->build->map->rows.is_mended
               ? DIGDUN_OK
               : ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                               "this door has no safe, level floor of its own to open on; draw . "
                               "for it, or let mend do it");
}

/* Where the player is taken to come from, which doors face. */
static int32_t entrance_of(const ddn_map_text *rows) {
    const char *text = rows->drawing.text;
    const char *start = memchr(text, 'S', (size_t)ddn_drawing_size(rows->drawing));
    int32_t column = start ? (int32_t)(start - text) : ddn_max(rows->main_column, 0);
    while (!ddn_is_drawn_cell(text[column]))
        column++;
    return column;
}

digdun_status ddn_lay_rows(ddn_editor *editor, const ddn_map_text *rows) {
    ddn_build *build = editor->build;
    const int32_t size = ddn_drawing_size(rows->drawing);
    int32_t *bytes = ddn_scratch_take(build->scratch, size / 2 + 1);
    if (!bytes)
        return ddn_no_memory(build);
    laying state = {editor, rows->drawing, (uint8_t *)bytes, (uint8_t *)bytes + size, NULL};
    if (!ddn_read_levels(rows->drawing, true, build->scratch, state.levels) ||
        !ddn_read_door_sides(rows->drawing, state.levels, entrance_of(rows), build->scratch,
                             state.door_sides))
        return ddn_no_memory(build);
    state.cells = ddn_scratch_take(build->scratch, size);
    if (!state.cells || !ddn_reserve_cells(build, rows->cells))
        return ddn_no_memory(build);
    for (int32_t column = 0; column < size; column++) {
        if (ddn_is_drawn_cell(rows->drawing.text[column]))
            DDN_TRY(add_cell(&state, column));
    }
    for (int32_t column = 0; column < size; column++) {
        if (ddn_is_drawn_cell(rows->drawing.text[column]))
            DDN_TRY(fit_cell(&state, column));
    }
    ddn_scratch_discard(build->scratch, state.cells);
    ddn_scratch_discard(build->scratch, bytes);
    return ddn_columns_build(editor->dungeon, false) ? DIGDUN_OK : ddn_no_memory(build);
}
