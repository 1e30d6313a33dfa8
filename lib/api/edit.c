/* digdun_edit(): a copy, the changes, and what follows from them. */
#include "../editing/changes.h"
#include "../editing/renumbering.h"
#include "../editing/settling.h"

static digdun_status edit(ddn_build *build, const digdun_dungeon *original, ddn_changes changes,
                          int32_t *callers_cells) {
    digdun_dungeon *dungeon = build->dungeon;
    ddn_editor editor = ddn_open_editor(build, original);
    DDN_TRY(ddn_make_changes(&editor, changes, DDN_ALL_ACTIONS));
    DDN_TRY(ddn_require_one_piece(&editor));
    DDN_TRY(ddn_settle_shape(&editor));
    if (!ddn_settle_landmarks(&editor))
        return ddn_no_memory(build);
    DDN_TRY(ddn_settle_markers(&editor));

    int32_t *new_cells = NULL;
    if (editor.filled > 0) {
        new_cells = ddn_scratch_take(build->scratch, dungeon->cells.count);
        if (!new_cells)
            return ddn_no_memory(build);
        DDN_TRY(ddn_close_gaps(&editor, new_cells));
        if (!ddn_renumber_cells(&editor, new_cells, true))
            return ddn_no_memory(build);
    }
    DDN_TRY(ddn_settle_routes(&editor));

    dungeon->edited.count = 0;
    if (!DDN_PUSH(&dungeon->memory, dungeon->edited, 1) || !ddn_seal(dungeon))
        return ddn_no_memory(build);
    for (int32_t cell = 0; callers_cells && cell < original->cells.count; cell++)
        callers_cells[cell] = new_cells ? new_cells[cell] : cell;
    return DIGDUN_OK;
}

digdun_status digdun_edit(const digdun_dungeon *dungeon, const digdun_change *changes,
                          int32_t count, uint32_t change_size, digdun_dungeon **edited,
                          int32_t *new_cells, digdun_error *error) {
    if (edited)
        *edited = NULL;
    if (!dungeon || !edited)
        return ddn_fail_null(error, "the dungeon or the place for its copy");
    const ddn_changes list = {changes, count, change_size};
    DDN_TRY(ddn_check_changes(list, error));
    ddn_memory memory = {.allocator = dungeon->memory.allocator};
    ddn_scratch scratch = {.memory = &memory};
    ddn_build build = {
        .settings = &dungeon->settings,
        .dungeon =
            ddn_dungeon_copy(&memory, dungeon, ddn_min(ddn_count_digs(list), DIGDUN_MAX_CELLS)),
        .memory = &memory,
        .scratch = &scratch,
        .space = &(ddn_space){0},
        .error = error,
    };
    const digdun_status status =
        build.dungeon ? edit(&build, dungeon, list, new_cells) : ddn_no_memory(&build);
    ddn_scratch_free(&scratch);
    if (status == DIGDUN_OK)
        *edited = build.dungeon;
    else
        digdun_dungeon_destroy(build.dungeon);
    return status;
}
