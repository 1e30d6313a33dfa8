#include "spots.h"

#include "../dungeon/lists.h"

enum {
    NO_FLOOR = INT32_MAX,
    FLOORS_LISTED = 8,
    /* Leaves room for a ceiling, and for a landmark's square. */
    EDGE_OF_WORLD = 512
};

typedef int32_t (*next_floor_fn)(const digdun_dungeon *dungeon, ddn_place place, int32_t below);

static int32_t next_floor_in(const digdun_dungeon *dungeon, ddn_place place, int32_t below) {
    int32_t lowest = NO_FLOOR;
    ddn_air_scan scan = ddn_scan_all_air(dungeon, place);
    for (int32_t cell = ddn_next_air(&scan); cell != DIGDUN_NONE; cell = ddn_next_air(&scan)) {
        if (dungeon->cells.items[cell].floor > below)
            lowest = ddn_min(lowest, dungeon->cells.items[cell].floor);
    }
    return lowest;
}

static int32_t next_floor_beside(const digdun_dungeon *dungeon, ddn_place place, int32_t below) {
    int32_t lowest = NO_FLOOR;
    for (int32_t side = 0; side < 4; side++)
        lowest = ddn_min(lowest, next_floor_in(dungeon, ddn_offset(place, side, 1, 0), below));
    return lowest;
}

/* A floor where the column is open already cannot be the one that is meant. */
static int32_t next_floor_to_dig(const digdun_dungeon *dungeon, ddn_place place, int32_t below) {
    for (;;) {
        below = next_floor_beside(dungeon, place, below);
        if (below == NO_FLOOR)
            return NO_FLOOR;
        ddn_air_scan scan = ddn_scan_air(dungeon, place, below, below);
        if (ddn_next_air(&scan) == DIGDUN_NONE)
            return below;
    }
}

/* Sets the floor to the only one that there is, or to NO_FLOOR. */
static digdun_status choose_floor(const ddn_editor *editor, digdun_spot *spot, next_floor_fn next,
                                  const char *whose) {
    const ddn_place place = {spot->x, spot->z};
    const int32_t first = next(editor->dungeon, place, INT32_MIN);
    int32_t floor = next(editor->dungeon, place, first);
    if (floor == NO_FLOOR) {
        spot->floor = first;
        return DIGDUN_OK;
    }
    digdun_error *error = editor->build->error;
    ddn_refuse_at(editor, *spot, "the floor is ambiguous, since the cells %s have the floors %d",
                  whose, first);
    for (int32_t listed = 1; floor != NO_FLOOR && listed < FLOORS_LISTED; listed++) {
        ddn_error_append(error, ", %d", floor);
        floor = next(editor->dungeon, place, floor);
    }
    ddn_error_append(error, "%s; give one of them", floor == NO_FLOOR ? "" : " and more");
    if (error)
        error->status = DIGDUN_ERROR_ARGUMENT;
    return DIGDUN_ERROR_ARGUMENT;
}

static bool is_within(int32_t coordinate, int32_t farthest) {
    return coordinate >= EDGE_OF_WORLD - farthest && coordinate <= farthest - EDGE_OF_WORLD;
}

digdun_status ddn_find_cell(const ddn_editor *editor, digdun_spot spot, int32_t *cell) {
    digdun_spot meant = spot;
    if (spot.floor == DIGDUN_ANY_FLOOR)
        DDN_TRY(choose_floor(editor, &meant, next_floor_in, "of this column"));
    const ddn_place place = {spot.x, spot.z};
    ddn_air_scan scan =
        ddn_scan_air(editor->dungeon, place, ddn_max(meant.floor, -DDN_FARTHEST_STEP), meant.floor);
    *cell = ddn_next_air(&scan);
    if (*cell != DIGDUN_NONE && editor->dungeon->cells.items[*cell].floor == meant.floor)
        return DIGDUN_OK;
    const int32_t lowest = next_floor_in(editor->dungeon, place, INT32_MIN);
    ddn_refuse_at(editor, spot, "there is no cell here");
    if (lowest != NO_FLOOR)
        ddn_error_append(editor->build->error, "; the column's lowest has the floor %d", lowest);
    return DIGDUN_ERROR_IMPOSSIBLE;
}

digdun_status ddn_find_floor_to_dig(const ddn_editor *editor, digdun_spot *spot) {
    const digdun_spot given = *spot;
    if (!is_within(spot->x, DDN_FARTHEST_COLUMN) || !is_within(spot->z, DDN_FARTHEST_COLUMN) ||
        (spot->floor != DIGDUN_ANY_FLOOR && !is_within(spot->floor, DDN_FARTHEST_STEP)))
        return ddn_refuse_at(
            editor, given, "this is outside the world; keep within %d columns and %d steps of 0",
            DDN_FARTHEST_COLUMN - EDGE_OF_WORLD, DDN_FARTHEST_STEP - EDGE_OF_WORLD);
    if (spot->floor != DIGDUN_ANY_FLOOR)
        return DIGDUN_OK;
    DDN_TRY(choose_floor(editor, spot, next_floor_to_dig, "beside it"));
    if (spot->floor == NO_FLOOR)
        spot->floor = next_floor_beside(editor->dungeon, (ddn_place){spot->x, spot->z}, INT32_MIN);
    if (spot->floor != NO_FLOOR)
        return DIGDUN_OK;
    /* A map may be given in any order, and is flat unless it says otherwise. */
    spot->floor = 0;
    return editor->original ? ddn_refuse_at(editor, given, "no cell is beside it to dig from")
                            : DIGDUN_OK;
}
