#include "../build/walks.h"
#include "../stages/route.h"
#include "settling.h"

static bool is_cut_off(const ddn_cell *cells, const int32_t *distances, int32_t cell) {
    return !ddn_is_filled(&cells[cell]) && distances[cell] == DDN_FAR;
}

static digdun_status blame_for_pieces(const ddn_editor *editor, const int32_t *distances,
                                      int32_t stray) {
    const ddn_cell *cells = editor->dungeon->cells.items;
    for (int32_t cell = 0; cell < editor->dungeon->cells.count; cell++) {
        for (int32_t side = 0; side < 4 && ddn_is_filled(&cells[cell]); side++) {
            if (is_cut_off(cells, distances, ddn_linked_or_self(cells, cell, side)))
                return ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                                     "filling would cut the dungeon in two");
        }
    }
    return ddn_refuse_at(editor, ddn_spot_of(editor, stray),
                         "the cell would not be joined to the rest; dig a way to it");
}

/* Where nothing was filled, that is so if each new cell was dug from an older one. */
static bool is_plainly_one_piece(const ddn_editor *editor) {
    const ddn_cell *cells = editor->dungeon->cells.items;
    if (!editor->original || editor->filled > 0)
        return false;
    for (int32_t cell = editor->original->cells.count; cell < editor->dungeon->cells.count;
         cell++) {
        bool has_older = false;
        for (int32_t side = 0; side < 4; side++)
            has_older |= ddn_linked_or_self(cells, cell, side) < cell;
        if (!has_older)
            return false;
    }
    return true;
}

digdun_status ddn_require_one_piece(const ddn_editor *editor) {
    ddn_build *build = editor->build;
    const ddn_cell *cells = editor->dungeon->cells.items;
    const int32_t count = editor->dungeon->cells.count;
    if (count - editor->filled < 2)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "",
                        "a dungeon needs two cells, for a start and a goal, and this has %d",
                        count - editor->filled);
    if (is_plainly_one_piece(editor))
        return DIGDUN_OK;
    int32_t *distances = ddn_scratch_take(build->scratch, count);
    if (!distances)
        return ddn_no_memory(build);
    int32_t first = 0;
    while (ddn_is_filled(&cells[first]))
        first++;
    DDN_TRY(ddn_measure_from(build, &first, 1, distances, NULL));
    for (int32_t cell = 0; cell < count; cell++) {
        if (distances[cell] == DDN_FAR && !ddn_is_filled(&cells[cell]))
            return blame_for_pieces(editor, distances, cell);
    }
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}

/* A filled cell is DIGDUN_NONE in the route by now. */
static bool is_route_still_shortest(const digdun_dungeon *dungeon, const int32_t *distances) {
    const int32_t *route = dungeon->route.items;
    const int32_t start = dungeon->starts.items[0].cell;
    if (dungeon->route.count != distances[start] + 1 || route[0] != start)
        return false;
    for (int32_t place = 1; place < dungeon->route.count; place++) {
        const int32_t from = route[place - 1];
        if (route[place] == DIGDUN_NONE ||
            !ddn_leads_nearer(dungeon, distances, from,
                              ddn_side_to(&dungeon->cells.items[from], route[place]),
                              DDN_TO_THE_SOURCES))
            return false;
    }
    return true;
}

static digdun_status settle_start(const ddn_editor *editor, int32_t index,
                                  const int32_t *distances) {
    digdun_dungeon *dungeon = editor->dungeon;
    digdun_start *start = &dungeon->starts.items[index];
    if (distances[start->cell] == DDN_FAR)
        return ddn_refuse_at(editor, ddn_spot_of(editor, start->cell),
                             "this start would have no way to a goal of team %d on safe ground, "
                             "through no secret door, and no one-way barrier or shortcut "
                             "backwards",
                             start->team);
    if (!ddn_leads_nearer(dungeon, distances, start->cell, start->facing, DDN_TO_THE_SOURCES))
        start->facing = ddn_side_nearer(dungeon, distances, start->cell, DDN_TO_THE_SOURCES);
    if (index > 0 || is_route_still_shortest(dungeon, distances))
        return DIGDUN_OK;
    dungeon->route.count = 0;
    return ddn_extend_route_downhill(dungeon, distances, start->cell)
               ? DIGDUN_OK
               : ddn_no_memory(editor->build);
}

digdun_status ddn_settle_routes(const ddn_editor *editor) {
    ddn_build *build = editor->build;
    const digdun_dungeon *dungeon = editor->dungeon;
    const digdun_start *starts = dungeon->starts.items;
    if (dungeon->starts.count == 0 || dungeon->goals.count == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "",
                        "the changes take away the last %s; set another",
                        dungeon->starts.count == 0 ? "start" : "goal");
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (index == 0 || starts[index].team != starts[index - 1].team)
            DDN_TRY(ddn_measure_from_goals(build, starts[index].team, distances));
        DDN_TRY(settle_start(editor, index, distances));
    }
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
