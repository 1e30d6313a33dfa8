/* Rooms grow from where the floor is three cells wide, so a passage two wide does not make one room
 * of two. What else is two wide joins the one room that it touches, or is a room if it touches
 * none. */
#include "../../dungeon/crossings.h"
#include "../../editing/renumbering.h"
#include "drawn_steps.h"

enum {
    ALL_ROUND = 15,
    /* In place of a room. */
    UNDECIDED = -1,
    NO_ROOM = -2
};

typedef struct finding {
    ddn_build *build;
    const ddn_cell *cells;
    int32_t *squares; /* by cell: a bit for each corner that four open cells surround */
    int32_t *rooms;   /* by cell */
    int32_t *found;   /* the cells of the area in hand */
} finding;

static bool has_open_square(const digdun_dungeon *dungeon, int32_t cell, int32_t corner) {
    for (int32_t step = 0; step < 4; step++) {
        const ddn_cell *own = &dungeon->cells.items[cell];
        const int32_t side = (corner + 3 * step) & 3;
        if (ddn_kind(own) == DIGDUN_CELL_DOOR || own->links[side] == DIGDUN_NONE ||
            ddn_is_lift(dungeon, own, side))
            return false;
        cell = own->links[side];
    }
    return true;
}

/* The cell at a side where the floor is two wide, or the cell itself. */
static int32_t wide_neighbour(const finding *state, int32_t cell, int32_t side) {
    const int32_t ends = 1 << side | 1 << ddn_clockwise(side);
    return state->squares[cell] & ends ? state->cells[cell].links[side] : cell;
}

static bool fits(ddn_box box, int32_t size) {
    return box.east - box.west < size && box.south - box.north < size;
}

static ddn_box box_with(const finding *state, ddn_box box, int32_t cell) {
    return ddn_box_around(box, ddn_box_at(ddn_place_of(&state->cells[cell])));
}

/* Gives `room` the undecided cells that have all of the `squares`, as far as a room can reach. */
static int32_t flood(const finding *state, int32_t first, int32_t squares, int32_t room,
                     ddn_box *box) {
    const int32_t size = DIGDUN_MAX_UNIT_SIZE - (squares == ALL_ROUND ? 2 : 0);
    int32_t count = 0;
    state->rooms[state->found[count++] = first] = room;
    *box = ddn_box_at(ddn_place_of(&state->cells[first]));
    for (int32_t at = 0; at < count; at++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = wide_neighbour(state, state->found[at], side);
            if (state->rooms[next] != UNDECIDED || (state->squares[next] & squares) != squares ||
                !fits(box_with(state, *box, next), size))
                continue;
            *box = box_with(state, *box, next);
            state->rooms[state->found[count++] = next] = room;
        }
    }
    return count;
}

/* Only its area is known so far. */
static bool list_room(const finding *state, ddn_box box) {
    digdun_dungeon *dungeon = state->build->dungeon;
    return DDN_PUSH(&dungeon->memory, dungeon->rooms, (ddn_room){.record.area = ddn_rect_of(box)});
}

static bool grow_hall(const finding *state, int32_t first) {
    const int32_t room = state->build->dungeon->rooms.count;
    ddn_box box;
    for (int32_t count = flood(state, first, ALL_ROUND, room, &box); count > 0; count--) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t beside = state->cells[state->found[count - 1]].links[side];
            const int32_t rim[2] = {beside, state->cells[beside].links[ddn_clockwise(side)]};
            for (int32_t at = 0; at < 2; at++)
                state->rooms[rim[at]] =
                    state->rooms[rim[at]] == UNDECIDED ? room : state->rooms[rim[at]];
        }
    }
    return list_room(state, ddn_box_grown(box, 1));
}

/* The one other room beside the area in hand, UNDECIDED if there is none, or NO_ROOM. */
static int32_t room_touched(const finding *state, int32_t count, int32_t own) {
    int32_t touched = UNDECIDED;
    for (int32_t at = 0; at < 4 * count; at++) {
        const int32_t room = state->rooms[wide_neighbour(state, state->found[at / 4], at % 4)];
        if (room != own && room != UNDECIDED)
            touched = touched == UNDECIDED || touched == room ? room : NO_ROOM;
    }
    return touched;
}

static bool place_narrow_area(const finding *state, int32_t first) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    ddn_box box;
    int32_t count = flood(state, first, 0, dungeon->rooms.count, &box);
    int32_t room = room_touched(state, count, dungeon->rooms.count);
    if (room == UNDECIDED)
        return list_room(state, box);
    if (room != NO_ROOM) {
        digdun_rect *area = &dungeon->rooms.items[room].record.area;
        box = ddn_box_around(box, ddn_box_of(*area));
        if (fits(box, DIGDUN_MAX_UNIT_SIZE))
            *area = ddn_rect_of(box);
        else
            room = NO_ROOM;
    }
    while (count > 0)
        state->rooms[state->found[--count]] = room;
    return true;
}

static digdun_status find_rooms(const finding *state) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        for (int32_t corner = 0; corner < 4 && !ddn_is_filled(&state->cells[cell]); corner++)
            state->squares[cell] |= has_open_square(dungeon, cell, corner) << corner;
        DDN_TRY(ddn_tick_in_place(state->build, 1));
    }
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (state->rooms[cell] == UNDECIDED && state->squares[cell] == ALL_ROUND &&
            !grow_hall(state, cell))
            return ddn_no_memory(state->build);
    }
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (state->rooms[cell] == UNDECIDED && state->squares[cell] != 0 &&
            !place_narrow_area(state, cell))
            return ddn_no_memory(state->build);
    }
    return DIGDUN_OK;
}

/* Rooms come first. Their `first_cell` is still an old index, as renumbering expects. */
static void number_cells(const finding *state, int32_t *next_in_room, int32_t *new_cells) {
    const digdun_dungeon *dungeon = state->build->dungeon;
    ddn_room *rooms = dungeon->rooms.items;
    for (int32_t cell = dungeon->cells.count - 1; cell >= 0; cell--) {
        if (state->rooms[cell] < 0)
            continue;
        ddn_room *room = &rooms[state->rooms[cell]];
        const int32_t ceiling = state->cells[cell].floor + dungeon->settings.world.headroom;
        room->ceiling = room->record.cell_count++ == 0 ? ceiling : ddn_max(room->ceiling, ceiling);
        room->record.first_cell = cell;
        dungeon->cells.items[cell].traits |= DIGDUN_CELL_ROOM;
    }
    int32_t next = 0;
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        next_in_room[room] = next;
        next += rooms[room].record.cell_count;
    }
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        new_cells[cell] = state->rooms[cell] >= 0              ? next_in_room[state->rooms[cell]]++
                          : ddn_is_filled(&state->cells[cell]) ? DIGDUN_NONE
                                                               : next++;
}

digdun_status ddn_make_rooms(ddn_editor *editor) {
    digdun_dungeon *dungeon = editor->dungeon;
    ddn_scratch *scratch = editor->build->scratch;
    finding state = {editor->build, dungeon->cells.items,
                     .squares = ddn_scratch_take_filled(scratch, dungeon->cells.count, 0)};
    state.rooms = ddn_scratch_take_filled(scratch, dungeon->cells.count, UNDECIDED);
    state.found = ddn_scratch_take(scratch, dungeon->cells.count);
    if (!state.squares || !state.rooms || !state.found)
        return ddn_no_memory(editor->build);
    DDN_TRY(find_rooms(&state));
    int32_t *new_cells = state.squares;
    number_cells(&state, state.found, new_cells);
    if (!ddn_renumber_cells(editor, new_cells, false))
        return ddn_no_memory(editor->build);
    for (int32_t room = 0; room < dungeon->rooms.count; room++)
        ddn_measure_room(dungeon, &dungeon->rooms.items[room].record);
    ddn_scratch_give_back(scratch, state.found);
    ddn_scratch_give_back(scratch, state.rooms);
    ddn_scratch_give_back(scratch, state.squares);
    return DIGDUN_OK;
}
