#include "areas.h"

#include "../keys.h"

#include <stdlib.h>

/* The area of a corridor cell that has none yet. */
enum {
    UNSEEN = -1,
    IN_THIS_PIECE = -2
};

static int32_t add_area(ddio_areas *areas, int32_t kind, int32_t room) {
    areas->items[areas->count] = (ddio_area){.kind = kind, .room = room, .first_cell = DIGDUN_NONE};
    return areas->count++;
}

/* A room's area has the room's index. */
static void copy_cells(ddio_areas *areas, const digdun_dungeon *dungeon) {
    for (int32_t room = 0; room < digdun_room_count(dungeon); room++) {
        add_area(areas, DIGDUN_CELL_ROOM, room);
    }
    int32_t hub = DIGDUN_NONE;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        const digdun_cell cell = ddio_cell(dungeon, i);
        if (cell.kind == DIGDUN_CELL_HUB && hub == DIGDUN_NONE) {
            hub = add_area(areas, DIGDUN_CELL_HUB, DIGDUN_NONE);
        }
        areas->cells[i] =
            (ddio_area_cell){.links = {cell.links[0], cell.links[1], cell.links[2], cell.links[3]},
                             .area = cell.kind == DIGDUN_CELL_ROOM  ? cell.room
                                     : cell.kind == DIGDUN_CELL_HUB ? hub
                                                                    : UNSEEN};
    }
}

static void put_hurdle(ddio_area_cell *cells, int32_t from, int32_t side, ddio_hurdle hurdle) {
    cells[from].hurdles[side] = hurdle;
    hurdle.is_backwards = true;
    cells[cells[from].links[side]].hurdles[(side + 2) % 4] = hurdle;
}

static void note_hurdles(ddio_area_cell *cells, const digdun_dungeon *dungeon) {
    static const uint8_t kinds[] = {[DIGDUN_BARRIER_DOOR] = DDIO_HURDLE_DOOR,
                                    [DIGDUN_BARRIER_SECRET] = DDIO_HURDLE_SECRET,
                                    [DIGDUN_BARRIER_ONE_WAY] = DDIO_HURDLE_ONE_WAY};
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(dungeon, i);
        put_hurdle(cells, barrier.from, barrier.side, (ddio_hurdle){.kind = kinds[barrier.kind]});
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        const digdun_gate gate = ddio_gate(dungeon, i);
        const uint8_t kind = gate.kind == DIGDUN_GATE_KEY ? DDIO_HURDLE_LOCK : DDIO_HURDLE_SHORTCUT;
        put_hurdle(cells, gate.from, gate.side, (ddio_hurdle){.kind = kind, .gate = (uint8_t)i});
    }
}

static void mark_holders(const ddio_areas *areas, const digdun_dungeon *dungeon) {
    ddio_area_cell *cells = areas->cells;
    for (int32_t i = 0; i < areas->start_count; i++) {
        cells[ddio_start(dungeon, i).cell].holds_something = true;
    }
    for (int32_t i = 0; i < areas->goal_count; i++) {
        cells[ddio_goal(dungeon, i).cell].holds_something = true;
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        cells[ddio_gate(dungeon, i).key].holds_something |= ddio_is_key(dungeon, i);
    }
}

/* The cell beyond a side on which nothing stands. Either may be DIGDUN_NONE. */
static int32_t freely_beyond(const ddio_area_cell *cells, int32_t cell, int32_t side) {
    return cell == DIGDUN_NONE || cells[cell].hurdles[side].kind != DDIO_NO_HURDLE
               ? DIGDUN_NONE
               : cells[cell].links[side];
}

/* Whether the link is one of four that run round a corner of the grid. */
static bool is_wide(const ddio_area_cell *cells, int32_t cell, int32_t side) {
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const int32_t across = (side + turn) % 4;
        const int32_t diagonal = freely_beyond(cells, cells[cell].links[side], across);
        if (diagonal != DIGDUN_NONE &&
            diagonal == freely_beyond(cells, freely_beyond(cells, cell, across), side)) {
            return true;
        }
    }
    return false;
}

/* Gives `area` to a cell and to those with its old one that it leads to, and lists them. */
static int32_t flood(ddio_area_cell *cells, int32_t first, int32_t area, bool only_wide,
                     int32_t *listed) {
    const int32_t old = cells[first].area;
    int32_t count = 0;
    cells[listed[count++] = first].area = area;
    for (int32_t head = 0; head < count; head++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = freely_beyond(cells, listed[head], side);
            if (next != DIGDUN_NONE && cells[next].area == old &&
                (!only_wide || is_wide(cells, listed[head], side))) {
                cells[listed[count++] = next].area = area;
            }
        }
    }
    return count;
}

/* Whether a piece of corridor holds nothing and has at most two ways out. A room counts once,
 * however wide the opening. */
static bool is_one_passage(const ddio_area_cell *cells, const int32_t *piece, int32_t count) {
    int32_t exits[2] = {IN_THIS_PIECE, IN_THIS_PIECE};
    int32_t exit_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const ddio_area_cell *cell = &cells[piece[i]];
        if (cell->holds_something) {
            return false;
        }
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = freely_beyond(cells, piece[i], side);
            const int32_t beyond = next == DIGDUN_NONE ? IN_THIS_PIECE : cells[next].area;
            const bool is_new = beyond != IN_THIS_PIECE && beyond != exits[0] && beyond != exits[1];
            if (!is_new && cell->hurdles[side].kind == DDIO_NO_HURDLE) {
                continue;
            }
            if (exit_count == DDIO_COUNT(exits)) {
                return false;
            }
            exits[exit_count++] = beyond;
        }
    }
    return true;
}

/* A piece is the corridor between rooms, barriers and gates. */
static bool divide_corridors(ddio_areas *areas, int32_t cell_count) {
    ddio_area_cell *cells = areas->cells;
    int32_t *piece = calloc((size_t)cell_count, 2 * sizeof *piece);
    if (!piece) {
        return false;
    }
    for (int32_t first = 0; first < cell_count; first++) {
        if (cells[first].area != UNSEEN) {
            continue;
        }
        const int32_t count = flood(cells, first, IN_THIS_PIECE, false, piece);
        const bool is_divided = !is_one_passage(cells, piece, count);
        for (int32_t i = 0; i < count; i++) {
            if (cells[piece[i]].area == IN_THIS_PIECE) {
                flood(cells, piece[i], add_area(areas, DIGDUN_CELL_CORRIDOR, DIGDUN_NONE),
                      is_divided, piece + cell_count);
            }
        }
    }
    free(piece);
    return true;
}

static void note_contents(const ddio_areas *areas, const digdun_dungeon *dungeon) {
    ddio_area_cell *cells = areas->cells;
    for (int32_t i = digdun_cell_count(dungeon) - 1; i >= 0; i--) {
        cells[i].next_in_area = areas->items[cells[i].area].first_cell;
        areas->items[cells[i].area].first_cell = i;
    }
    for (int32_t i = 0; i < areas->start_count; i++) {
        const digdun_start start = ddio_start(dungeon, i);
        areas->items[cells[start.cell].area].starts |= 1U << start.team;
    }
    for (int32_t i = 0; i < areas->goal_count; i++) {
        const digdun_goal goal = ddio_goal(dungeon, i);
        areas->items[cells[goal.cell].area].goals |= 1U << goal.team;
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        areas->items[cells[ddio_gate(dungeon, i).key].area].keys |=
            ddio_is_key(dungeon, i) ? 1U << i : 0;
    }
}

bool ddio_find_areas(ddio_areas *areas, const digdun_dungeon *dungeon, ddio_ends ends) {
    const int32_t cell_count = digdun_cell_count(dungeon);
    *areas = (ddio_areas){.cells = calloc((size_t)cell_count, sizeof *areas->cells),
                          .items = calloc((size_t)cell_count, sizeof *areas->items),
                          .start_count = ends == DDIO_ALL_ENDS ? digdun_start_count(dungeon) : 1,
                          .goal_count = ends == DDIO_ALL_ENDS ? digdun_goal_count(dungeon) : 1};
    if (!areas->cells || !areas->items) {
        return false;
    }
    copy_cells(areas, dungeon);
    note_hurdles(areas->cells, dungeon);
    mark_holders(areas, dungeon);
    if (!divide_corridors(areas, cell_count)) {
        return false;
    }
    note_contents(areas, dungeon);
    return true;
}

void ddio_free_areas(const ddio_areas *areas) {
    free(areas->cells);
    free(areas->items);
}
