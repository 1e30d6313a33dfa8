#include "editor.h"

#include "../dungeon/lists.h"

ddn_editor ddn_open_editor(ddn_build *build, const digdun_dungeon *original) {
    return (ddn_editor){.build = build,
                        .dungeon = build->dungeon,
                        .original = original,
                        .reshaped = ddn_scratch_take_list(build->scratch, 0),
                        .first_new_barrier = build->dungeon->barriers.count,
                        .first_new_marker = build->dungeon->markers.count};
}

digdun_status ddn_refuse_at(const ddn_editor *editor, digdun_spot spot, const char *format, ...) {
    digdun_error *error = editor->build->error;
    ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, "", "x %d, z %d", spot.x, spot.z);
    if (spot.floor != DIGDUN_ANY_FLOOR)
        ddn_error_append(error, ", floor %d", spot.floor);
    if (spot.x >= 0 && spot.x < INT32_MAX && ddn_in_range(spot.z, 0, editor->drawn_rows))
        ddn_error_append(error, " (row %d, column %d%s)", spot.z + 1, spot.x + 1,
                         editor->is_mended ? ", after mending" : "");
    ddn_error_append(error, ": ");
    va_list arguments;
    va_start(arguments, format);
    ddn_error_append_list(error, format, arguments);
    va_end(arguments);
    return DIGDUN_ERROR_IMPOSSIBLE;
}

ddn_air_scan ddn_scan_air(const digdun_dungeon *dungeon, ddn_place place, int32_t floor,
                          int32_t ceiling) {
    /* A map has no column index until it has a cell. */
    if (dungeon->cells.count == 0)
        return (ddn_air_scan){.column.next = DIGDUN_NONE};
    return (ddn_air_scan){ddn_scan_column(dungeon, place.x, place.z, floor - UINT8_MAX, ceiling),
                          floor};
}

ddn_air_scan ddn_scan_all_air(const digdun_dungeon *dungeon, ddn_place place) {
    return ddn_scan_air(dungeon, place, -DDN_FARTHEST_STEP, DDN_FARTHEST_STEP);
}

int32_t ddn_next_air(ddn_air_scan *scan) {
    for (;;) {
        const int32_t cell = ddn_scan_next(&scan->column);
        if (cell == DIGDUN_NONE || (!ddn_is_filled(&scan->column.cells[cell]) &&
                                    ddn_ceiling(&scan->column.cells[cell]) >= scan->floor))
            return cell;
    }
}

const char *ddn_what_cell_holds(const digdun_dungeon *dungeon, int32_t cell) {
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        if (dungeon->starts.items[index].cell == cell)
            return "a start";
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        if (dungeon->goals.items[index].cell == cell)
            return "a goal";
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        if (dungeon->gates.items[index].kind == DIGDUN_GATE_KEY &&
            dungeon->gates.items[index].key == cell)
            return "a key";
    return NULL;
}
