#include "../../build/walks.h"
#include "../../editing/fittings.h"
#include "../../stages/end_demands.h"
#include "../../stages/leveling.h"
#include "drawn_steps.h"

/* Bits of a cell's facts. */
enum {
    IN_USE = 1,
    UNFIT = 2
};

/* Each array is by cell. */
typedef struct choosing {
    ddn_editor *editor;
    int32_t *facts, *distances;
} choosing;

/* A free cell on plain ground is worth a somewhat shorter walk. */
static digdun_status find_farthest(const choosing *state, int32_t from, ddn_heading heading,
                                   int32_t *farthest) {
    ddn_build *build = state->editor->build;
    DDN_TRY(ddn_measure_walk(build, &from, 1, heading, state->distances));
    int32_t most = 0;
    bool has_one_outside_rooms = false;
    for (int32_t cell = 0; cell < build->dungeon->cells.count; cell++) {
        if (cell == from || state->distances[cell] == DDN_FAR || (state->facts[cell] & UNFIT))
            continue;
        if (!ddn_suits_route_ends(build->settings, &build->dungeon->cells.items[cell])) {
            has_one_outside_rooms = true;
            continue;
        }
        const int32_t merit = state->distances[cell] + 32 * !(state->facts[cell] & IN_USE) +
                              8 * ddn_is_plain_ground(build, cell);
        *farthest = merit > most ? cell : *farthest;
        most = ddn_max(most, merit);
    }
    if (most == 0 && has_one_outside_rooms)
        return ddn_fail_for_ends_outside_rooms(build);
    return most > 0 ? DIGDUN_OK
                    : ddn_refuse_at(state->editor, ddn_spot_of(state->editor, from),
                                    "no free cell for a start or goal can be walked to from here, "
                                    "on safe ground and through no secret door");
}

/* Somewhere in the main part of the map, and not in a secret closet. */
static int32_t any_safe_cell(const ddn_build *build) {
    const ddn_map_text *rows = &build->map->rows;
    int32_t cell = DIGDUN_NONE;
    if (rows->main_column != DIGDUN_NONE) {
        const int32_t stride = rows->drawing.width + 1;
        ddn_air_scan scan = ddn_scan_all_air(
            build->dungeon, (ddn_place){rows->main_column % stride, rows->main_column / stride});
        cell = ddn_next_air(&scan);
    }
    if (cell == DIGDUN_NONE || ddn_hazard(build->dungeon, cell))
        for (cell = build->dungeon->cells.count - 1; cell > 0 && ddn_hazard(build->dungeon, cell);)
            cell--;
    return cell;
}

static void note_facts(const digdun_dungeon *dungeon, int32_t *facts) {
    ddn_flag_occupied(dungeon, facts, IN_USE);
    ddn_flag_doors_and_pools(dungeon, facts, IN_USE);
    for (int32_t index = 0; index < dungeon->markers.count; index++) {
        const ddn_marker *marker = &dungeon->markers.items[index];
        facts[marker->cell] |= ddn_is_prop(marker) ? UNFIT : 0;
    }
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        facts[cell] |= (facts[cell] & IN_USE) && ddn_what_cell_holds(dungeon, cell) ? UNFIT : 0;
}

/* The highest cell of the column that will do, since the stairs come from above. */
static digdun_status find_pinned(const choosing *state, int32_t *pinned) {
    const ddn_build *build = state->editor->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    *pinned = DIGDUN_NONE;
    for (int32_t cell = 0; cell < build->dungeon->cells.count; cell++) {
        if (ddn_is_pinned_column(build->settings, &cells[cell]) && !(state->facts[cell] & UNFIT) &&
            !ddn_hazard(build->dungeon, cell) &&
            ddn_suits_route_ends(build->settings, &cells[cell]) &&
            (*pinned == DIGDUN_NONE || cells[cell].floor > cells[*pinned].floor))
            *pinned = cell;
    }
    if (*pinned != DIGDUN_NONE)
        return DIGDUN_OK;
    return ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE,
                                    build->settings->route.ends == DIGDUN_ENDS_ROOMS
                                        ? "the map has no free, safe floor of a room there"
                                        : "the map has no free, safe floor there");
}

digdun_status ddn_add_missing_ends(ddn_editor *editor) {
    ddn_build *build = editor->build;
    const digdun_dungeon *dungeon = editor->dungeon;
    if (dungeon->starts.count > 0 && dungeon->goals.count > 0)
        return DIGDUN_OK;
    const bool pins_start = build->settings->route.pins_start;
    if (dungeon->starts.count == 0 && dungeon->gates.count > 0 && !pins_start)
        return ddn_refuse_at(editor, ddn_spot_of(editor, dungeon->gates.items[0].from),
                             "a map with a gate must say where the start is; draw an S");
    choosing state = {editor, ddn_scratch_take_filled(build->scratch, dungeon->cells.count, 0),
                      NULL};
    state.distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!state.facts || !state.distances)
        return ddn_no_memory(build);
    note_facts(dungeon, state.facts);
    int32_t cell = 0;
    if (dungeon->starts.count == 0) {
        const digdun_goal goal = dungeon->goals.count > 0 ? dungeon->goals.items[0]
                                                          : (digdun_goal){any_safe_cell(build), 0};
        DDN_TRY(pins_start ? find_pinned(&state, &cell)
                           : find_farthest(&state, goal.cell, DDN_TO_THE_SOURCES, &cell));
        DDN_TRY(ddn_set_start(editor, cell, &(digdun_change){.value = goal.team}));
    }
    if (dungeon->goals.count == 0) {
        const digdun_start start = dungeon->starts.items[0];
        DDN_TRY(find_farthest(&state, start.cell, DDN_FROM_THE_SOURCES, &cell));
        DDN_TRY(ddn_set_goal(editor, cell, &(digdun_change){.value = start.team}));
    }
    ddn_scratch_give_back(build->scratch, state.distances);
    ddn_scratch_give_back(build->scratch, state.facts);
    return DIGDUN_OK;
}
