/* The steps that the pipeline takes. */
#include "drawn_steps.h"

#include "../../build/barriers.h"
#include "../../dungeon/crossings.h"
#include "../../editing/settling.h"
#include "../method.h"

static digdun_status check(ddn_build *build) {
    return build->map ? DIGDUN_OK
                      : ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.method",
                                 "drawn needs a map; import one, or choose another method");
}

static ddn_editor open_editor(ddn_build *build) {
    ddn_editor editor = ddn_open_editor(build, NULL);
    editor.drawn_rows = build->map->rows.drawing.depth;
    editor.is_mended = build->map->rows.is_mended;
    return editor;
}

/* The stages expect them in the order of their cells. Each cell has at most one so far. */
static bool order_markers(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_marker *markers = dungeon->markers.items;
    int32_t *places = ddn_scratch_take_filled(build->scratch, dungeon->cells.count, 0);
    if (!places)
        return false;
    for (int32_t index = 0; index < dungeon->markers.count; index++)
        places[markers[index].cell] = 1;
    for (int32_t cell = 1; cell < dungeon->cells.count; cell++)
        places[cell] += places[cell - 1];
    for (int32_t index = 0; index < dungeon->markers.count;) {
        const ddn_marker marker = markers[index];
        const int32_t place = places[marker.cell] - 1;
        markers[index] = markers[place];
        markers[place] = marker;
        index += place == index;
    }
    ddn_scratch_give_back(build->scratch, places);
    return true;
}

/* A loop is a way round some rock: every ring of links but those round a mere grid corner. */
static void count_loops(digdun_dungeon *dungeon) {
    const ddn_cell *cells = dungeon->cells.items;
    dungeon->loops = 1 - dungeon->cells.count;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        const int32_t east = cells[cell].links[DIGDUN_EAST];
        const int32_t south = cells[cell].links[DIGDUN_SOUTH];
        const bool is_square = east >= 0 && south >= 0 && cells[east].links[DIGDUN_SOUTH] >= 0 &&
                               cells[east].links[DIGDUN_SOUTH] == cells[south].links[DIGDUN_EAST];
        dungeon->loops += (east >= 0) + (south >= 0) - is_square;
    }
    dungeon->loops = ddn_max(dungeon->loops, 0);
}

/* Rooms are known only once the shape is, so they are named last. */
static digdun_status lay_out(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    const ddn_map *map = build->map;
    ddn_editor editor = open_editor(build);
    if (map->rows.cells > 0)
        DDN_TRY(ddn_lay_rows(&editor, &map->rows));
    DDN_TRY(ddn_make_changes(&editor, map->changes, DDN_ALL_ACTIONS & ~DDN_NAMING));
    DDN_TRY(ddn_require_one_piece(&editor));
    DDN_TRY(ddn_settle_shape(&editor));
    DDN_TRY(ddn_make_rooms(&editor));
    DDN_TRY(ddn_make_changes(&editor, map->changes, DDN_NAMING));
    DDN_TRY(ddn_settle_markers(&editor));
    if (!order_markers(build) || !ddn_order_barriers(build))
        return ddn_no_memory(build);
    count_loops(build->dungeon);
    ddn_list_all_shafts(build);
    ddn_scratch_give_back(build->scratch, editor.reshaped->items);
    /* The bounds are centred on 0, and a map is not. Landmarks keep within the map instead. */
    build->bounds.plan = build->dungeon->extent.plan;
    build->bounds.lowest_floor = -DDN_FARTHEST_STEP;
    build->bounds.highest_floor = DDN_FARTHEST_STEP;
    build->bounds.limit_the_plan = true;
    return DIGDUN_OK;
}

static digdun_status refuse_option(const ddn_build *build, const char *option, const char *what,
                                   int32_t harmless) {
    return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, option,
                    "it cannot be added to a map that has %s; set it to %d", what, harmless);
}

/* The stages that add gates and ends take the way to be free both ways, and for one team. */
static digdun_status require_room_for_settings(const ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    const ddn_settings *settings = build->settings;
    const bool has_teams = dungeon->starts.items[dungeon->starts.count - 1].team > 0 ||
                           dungeon->goals.items[dungeon->goals.count - 1].team > 0;
    const char *obstacle = has_teams                  ? "several teams"
                           : dungeon->gates.count > 0 ? "gates of its own"
                           : ddn_has_barrier_of_kind(dungeon, DIGDUN_BARRIER_ONE_WAY)
                               ? "one-way barriers"
                               : NULL;
    if (obstacle && settings->gates.count > 0)
        return refuse_option(build, "gates.count", obstacle, 0);
    if (obstacle && settings->route.starts > 1)
        return refuse_option(build, "route.starts", obstacle, 1);
    if (has_teams && settings->route.goals > 1)
        return refuse_option(build, "route.goals", obstacle, 1);
    return DIGDUN_OK;
}

static digdun_status choose_route(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    ddn_editor editor = open_editor(build);
    DDN_TRY(ddn_add_missing_ends(&editor));
    DDN_TRY(ddn_settle_routes(&editor));
    ddn_scratch_give_back(build->scratch, editor.reshaped->items);
    return require_room_for_settings(build);
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    static const char *const remedies[] = {
        [DDN_NEED_ROOMS] = "draw more open areas",
        [DDN_NEED_LOOPS] = "draw more ways round",
        [DDN_NEED_CELLS] = "draw more dry floor",
        [DDN_NEED_LENGTH] = "draw the start farther from the goal",
        [DDN_NEED_CHOKEPOINTS] = ("draw more passages one cell wide that nothing leads round, not "
                                  "even a secret or unsafe ground"),
    };
    (void)settings;
    ddn_suggest(error, true, "%s", remedies[need]);
}

const ddn_steps ddn_drawn_steps = {
    .check = check,
    .lay_out = lay_out,
    .choose_route = choose_route,
    .advise = advise,
};
