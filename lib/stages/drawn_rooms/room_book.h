/* The added room units, read into the form in which a method stands them among its own rooms. */
#ifndef DDN_STAGES_DRAWN_ROOMS_ROOM_BOOK_H
#define DDN_STAGES_DRAWN_ROOMS_ROOM_BOOK_H

#include "../../build/drawn_floor.h"

/* A way in: an outer door, or where a unit has none, a place in its wall. Positions are as drawn.
 */
typedef struct ddn_gateway {
    int32_t behind; /* the floor cell behind its middle, counted within the drawing */
    int32_t facing;
    int32_t left, right; /* further columns of the door, to each hand of someone who leaves */
    int32_t porch; /* columns from the floor to the edge of the drawing, the door's included */
} ddn_gateway;

typedef struct ddn_drawn_room {
    const digdun_unit *unit;
    int32_t unit_index;
    int32_t width, depth;
    ddn_drawn_floor floor;
    /* No secret door lies between them, and no two of their porches touch. */
    const ddn_gateway *gateways;
    int32_t gateway_count;
    int32_t middle;     /* the free cell nearest the middle that those lead to */
    int32_t most_cells; /* with one way in */
    int32_t owed, left; /* uses that are still required, and allowed */
} ddn_drawn_room;

typedef struct ddn_room_book {
    DDN_ARRAY(ddn_drawn_room) rooms;
    DDN_ARRAY(ddn_drawn_cell) cells;
    DDN_ARRAY(ddn_gateway) gateways;
} ddn_room_book;

/* Fills an empty book, which must be freed whatever happens. Refuses units that could not stand
 * anywhere. */
digdun_status ddn_read_room_units(ddn_room_book *book, ddn_build *build);

/* The same for a method that joins on the rooms of the ends. It stays empty while
 * rooms.drawn_percent is 0. */
digdun_status ddn_read_room_book(ddn_room_book *book, ddn_build *build);
void ddn_free_room_book(ddn_room_book *book, ddn_memory *memory);

/* NULL if none has that single role. */
ddn_drawn_room *ddn_room_with_role(const ddn_room_book *book, int32_t role);

/* Whether the next room should be a drawn one, to keep to rooms.drawn_percent. */
bool ddn_is_drawn_room_due(const ddn_build *build);

/* One by weight that has no single role, may be used again and has at most so many cells, or NULL.
 * Those that are owed come first. */
ddn_drawn_room *ddn_draw_room(ddn_build *build, const ddn_room_book *book, int32_t most_cells);

/* A start, a goal or a side room has one way in. */
static inline bool ddn_is_passed_through(const ddn_drawn_room *room) {
    return room->unit->role == DIGDUN_ROLE_NONE || room->unit->role == DIGDUN_ROLE_HUB;
}

static inline bool ddn_is_dead_end(const ddn_drawn_room *room) {
    return room->gateway_count == 1 || !ddn_is_passed_through(room);
}

/* Fails the attempt. The method adds what would make space. */
digdun_status ddn_fail_to_place(const ddn_build *build, const ddn_drawn_room *room);

#endif
