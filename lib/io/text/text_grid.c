#include "text_grid.h"

#include "../keys.h"

#include <stdlib.h>

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static void promote(uint8_t *shown, int32_t glyph) {
    *shown = (uint8_t)most(*shown, glyph);
}

static int32_t marker_glyph(ddio_grids *grids, const digdun_marker *marker) {
    static const ddio_glyph kinds[] = {[DIGDUN_MARKER_PILLAR] = DDIO_GLYPH_PILLAR,
                                       [DIGDUN_MARKER_FOUNTAIN] = DDIO_GLYPH_FOUNTAIN,
                                       [DIGDUN_MARKER_MONSTER] = DDIO_GLYPH_MONSTER,
                                       [DIGDUN_MARKER_ITEM] = DDIO_GLYPH_ITEM,
                                       [DIGDUN_MARKER_TREASURE] = DDIO_GLYPH_TREASURE,
                                       [DIGDUN_MARKER_QUEST] = DDIO_GLYPH_QUEST};
    if (marker->kind == DIGDUN_MARKER_LIGHT) {
        /* Lights are many, so they only add a tail to the floor's own character. */
        bool in_corridor = ddio_cell(grids->dungeon, marker->cell).kind == DIGDUN_CELL_CORRIDOR;
        return in_corridor ? DDIO_GLYPH_LIT_CORRIDOR : DDIO_GLYPH_LIT_ROOM;
    }
    if (marker->kind != DIGDUN_MARKER_CUSTOM) {
        return (int32_t)kinds[marker->kind];
    }
    char letter = ddio_marker_letter(marker);
    return letter ? DDIO_GLYPH_MARKER_A + letter - 'A'
                  : DDIO_GLYPH_FIRST_RULE + ddio_note_tag(&grids->rules, marker->tag);
}

/* A link has no character of its own, so a gate's bar takes whichever of its cells hides less, and
 * its key's number the other if nothing stands there. */
static void mark_gate(uint8_t *roles, digdun_gate gate, int32_t key) {
    bool swapped = roles[gate.to] > roles[gate.from];
    uint8_t *bar = &roles[swapped ? gate.from : gate.to];
    uint8_t *label = &roles[swapped ? gate.to : gate.from];
    if (key == DIGDUN_NONE) {
        promote(bar, DDIO_GLYPH_SHORTCUT);
        return;
    }
    int32_t number = DDIO_GLYPH_NUMBER_1 + key;
    promote(bar, ddio_side_x(gate.side) ? DDIO_GLYPH_GATE_ACROSS_X : DDIO_GLYPH_GATE_ACROSS_Z);
    if (number < DDIO_GLYPH_LATER_KEY && *label <= DDIO_GLYPH_ROUTE) {
        promote(label, number);
    }
}

/* Keys first, since a gate must not take their cells. */
static void mark_gates(const digdun_dungeon *dungeon, uint8_t *roles) {
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        if (ddio_is_key(dungeon, i)) {
            promote(&roles[ddio_gate(dungeon, i).key],
                    least(DDIO_GLYPH_NUMBER_1 + i, DDIO_GLYPH_LATER_KEY));
        }
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        mark_gate(roles, ddio_gate(dungeon, i), ddio_key_of(dungeon, i));
    }
}

static int32_t barrier_glyph(digdun_barrier barrier) {
    static const ddio_glyph kinds[] = {[DIGDUN_BARRIER_DOOR] = DDIO_GLYPH_SHUT_DOOR,
                                       [DIGDUN_BARRIER_SECRET] = DDIO_GLYPH_SECRET,
                                       [DIGDUN_BARRIER_ONE_WAY] = DDIO_GLYPH_ONE_WAY};
    return (int32_t)kinds[barrier.kind];
}

static void mark_barriers(const digdun_dungeon *dungeon, uint8_t *roles) {
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        digdun_barrier barrier = ddio_barrier(dungeon, i);
        promote(&roles[barrier.from], barrier_glyph(barrier));
    }
}

static void mark_roles(ddio_grids *grids) {
    const digdun_dungeon *dungeon = grids->dungeon;
    uint8_t *roles = grids->roles;
    for (int32_t i = 0; i < digdun_route_count(dungeon); i++) {
        roles[ddio_route_cell(dungeon, i)] = DDIO_GLYPH_ROUTE;
    }
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        digdun_marker marker = ddio_marker(dungeon, i);
        promote(&roles[marker.cell], marker_glyph(grids, &marker));
    }
    int32_t hub = ddio_info(dungeon).hub;
    if (hub != DIGDUN_NONE) {
        roles[hub] = roles[hub] == DDIO_GLYPH_QUEST ? DDIO_GLYPH_HUB_WITH_QUEST : DDIO_GLYPH_HUB;
    }
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        roles[ddio_goal(dungeon, i).cell] = DDIO_GLYPH_GOAL;
    }
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        roles[ddio_start(dungeon, i).cell] = DDIO_GLYPH_START;
    }
    mark_barriers(dungeon, roles);
    mark_gates(dungeon, roles);
}

bool ddio_prepare_grids(ddio_grids *grids, const digdun_dungeon *dungeon) {
    *grids = (ddio_grids){.dungeon = dungeon,
                          .west = ddio_info(dungeon).area.x,
                          .roles = calloc((size_t)digdun_cell_count(dungeon), 1),
                          .special_rooms = ddio_find_special_rooms(dungeon)};
    if (!grids->roles || !grids->special_rooms) {
        return false;
    }
    for (int32_t i = 0; i < digdun_landmark_count(dungeon); i++) {
        grids->west = least(grids->west, ddio_landmark(dungeon, i).area.x);
    }
    mark_roles(grids);
    return true;
}

void ddio_free_grids(ddio_grids *grids) {
    free(grids->roles);
    free(grids->special_rooms);
}

static bool has_floor(const ddio_storey *storey, int32_t floor) {
    return floor >= storey->lowest_floor && floor <= storey->highest_floor;
}

/* A landmark is shown with the cell that it is seen from. Those of other storeys get no columns. */
static ddio_columns columns_in(const ddio_grids *grids, const ddio_storey *storey,
                               const digdun_landmark *landmark) {
    int32_t floor = ddio_cell(grids->dungeon, landmark->anchor).floor;
    return has_floor(storey, floor) ? ddio_columns_of(landmark) : (ddio_columns){0};
}

digdun_rect ddio_frame_of(const ddio_grids *grids, const ddio_storey *storey) {
    int32_t north = storey->north;
    int32_t east = storey->east;
    int32_t south = storey->south;
    for (int32_t i = 0; i < digdun_landmark_count(grids->dungeon); i++) {
        digdun_landmark landmark = ddio_landmark(grids->dungeon, i);
        ddio_columns columns = columns_in(grids, storey, &landmark);
        for (int32_t n = 0; n < columns.count; n++) {
            north = least(north, columns.items[n].z);
            east = most(east, columns.items[n].x);
            south = most(south, columns.items[n].z);
        }
    }
    return (digdun_rect){grids->west - 1, north - 1, east - grids->west + 3, south - north + 3};
}

static ddio_glyph glyph_of(const ddio_grids *grids, const ddio_storey *storey,
                           const digdun_cell *cell) {
    static const ddio_glyph floors[] = {DDIO_GLYPH_CORRIDOR, DDIO_GLYPH_ROOM, DDIO_GLYPH_HUB_FLOOR,
                                        DDIO_GLYPH_DOOR, DDIO_GLYPH_SPECIAL};
    static const ddio_glyph grounds[] = {[DIGDUN_GROUND_WATER] = DDIO_GLYPH_WATER,
                                         [DIGDUN_GROUND_DEEP] = DDIO_GLYPH_DEEP,
                                         [DIGDUN_GROUND_LAVA] = DDIO_GLYPH_LAVA,
                                         [DIGDUN_GROUND_BRIDGE] = DDIO_GLYPH_BRIDGE};
    int32_t uphill = ddio_uphill_side(cell);
    ddio_glyph shown = uphill == DIGDUN_NONE ? floors[ddio_shown_kind(cell, grids->special_rooms)]
                                             : (ddio_glyph)(DDIO_GLYPH_UPHILL_NORTH + uphill);
    shown = cell->ground == DIGDUN_GROUND_DRY ? shown : grounds[cell->ground];
    for (int32_t side = 0; side < 4; side++) {
        shown = ddio_has_lift(grids->dungeon, cell, side) ? DDIO_GLYPH_LIFT : shown;
    }
    int32_t ways = ddio_ways_out(grids->dungeon, storey, cell);
    if (ways & DDIO_LEADS_UP) {
        return ways & DDIO_LEADS_DOWN ? DDIO_GLYPH_WAY_UP_AND_DOWN : DDIO_GLYPH_WAY_UP;
    }
    return ways & DDIO_LEADS_DOWN ? DDIO_GLYPH_WAY_DOWN : shown;
}

static void stamp(uint8_t *grid, digdun_rect frame, ddio_column column, int32_t glyph) {
    ptrdiff_t width = frame.width;
    uint8_t *centre = grid + (column.z - frame.z) * width + (column.x - frame.x);
    /* At the height of the floors, a hollow's columns are rock and need no wall. */
    for (int32_t around = 0; around < 9 && glyph != DDIO_GLYPH_HOLLOW; around++) {
        promote(centre + (around / 3 - 1) * width + (around % 3 - 1), DDIO_GLYPH_WALL);
    }
    promote(centre, glyph);
}

static uint8_t *shown_for(uint8_t *grid, digdun_rect frame, const digdun_cell *cell) {
    return grid + (ptrdiff_t)(cell->z - frame.z) * frame.width + (cell->x - frame.x);
}

/* A barrier that something more important would hide takes the cell on its other side. */
static void move_hidden_barriers(const ddio_grids *grids, const ddio_storey *storey, uint8_t *grid,
                                 digdun_rect frame) {
    for (int32_t i = 0; i < digdun_barrier_count(grids->dungeon); i++) {
        digdun_barrier barrier = ddio_barrier(grids->dungeon, i);
        digdun_cell from = ddio_cell(grids->dungeon, barrier.from);
        digdun_cell to = ddio_cell(grids->dungeon, barrier.to);
        if (has_floor(storey, from.floor) && has_floor(storey, to.floor) &&
            *shown_for(grid, frame, &from) > barrier_glyph(barrier)) {
            promote(shown_for(grid, frame, &to), barrier_glyph(barrier));
        }
    }
}

uint8_t *ddio_make_grid(const ddio_grids *grids, const ddio_storey *storey, digdun_rect frame) {
    uint8_t *grid = calloc((size_t)frame.width, (size_t)frame.depth);
    for (int32_t i = 0; grid && i < storey->cell_count; i++) {
        int32_t index = storey->cells[i].index;
        digdun_cell cell = ddio_cell(grids->dungeon, index);
        stamp(grid, frame, (ddio_column){cell.x, cell.z},
              most((int32_t)glyph_of(grids, storey, &cell), grids->roles[index]));
    }
    for (int32_t i = 0; grid && i < digdun_landmark_count(grids->dungeon); i++) {
        digdun_landmark landmark = ddio_landmark(grids->dungeon, i);
        ddio_columns columns = columns_in(grids, storey, &landmark);
        for (int32_t n = 0; n < columns.count; n++) {
            stamp(grid, frame, columns.items[n],
                  landmark.kind == DIGDUN_LANDMARK_CHASM ? DDIO_GLYPH_CHASM : DDIO_GLYPH_HOLLOW);
        }
    }
    if (grid) {
        move_hidden_barriers(grids, storey, grid, frame);
    }
    return grid;
}
