/* Which steps of which columns are taken, as one bit each.
 *
 * A cell claims its floor to its ceiling, both included, so two cells meet exactly when their bits
 * overlap. One word holds 8 x 8 columns at one step, so a whole neighbourhood or room is tested
 * with a mask. Words are kept in chunks of 32 steps, made as needed, so memory follows the cells.
 * Chunks are listed by district and only districts are hashed, which keeps the table in the cache.
 */
#ifndef DDN_BUILD_SPACE_H
#define DDN_BUILD_SPACE_H

#include "../base/memory.h"
#include "../dungeon/box.h"

typedef struct ddn_space {
    ddn_memory *memory;
    DDN_ARRAY(struct ddn_space_slot) slots; /* a power of two, at most a quarter in use */
    int32_t slot_shift;
    int32_t district_count;
    struct ddn_district *newest_district;
    DDN_ARRAY(struct ddn_space_block) blocks; /* kept from one dungeon to the next */
    int32_t blocks_used;
    size_t bytes_left; /* in the last block used */
    /* Stands for every chunk not yet made, so that reading needs no test. Stays all 0. */
    struct ddn_chunk *rock;
    /* Without overpasses, a claim takes its column at every height. */
    bool single_layer;
    /* Set once a claim was lost for lack of memory, so that claims need no checks of their own. */
    bool out_of_memory;
} ddn_space;

/* Empties the space. False if memory ran out. */
bool ddn_space_reset(ddn_space *space, ddn_memory *memory, bool single_layer);
void ddn_space_free(ddn_space *space, ddn_memory *memory);

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling);
void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell);

/* Gives back steps of one column; none if `high` is below `low`. Not for a single layer. */
void ddn_space_release(ddn_space *space, ddn_place place, int32_t low, int32_t high);

/* The columns of a box that are taken at some of these steps, as a tile from its corner. A box that
 * is larger than a tile gives every bit or none. A ceiling below the floor asks about nothing. */
uint64_t ddn_space_taken(const ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling);

static inline bool ddn_space_is_free(const ddn_space *space, ddn_box box, int32_t floor,
                                     int32_t ceiling) {
    return ddn_space_taken(space, box, floor, ceiling) == 0;
}

/* The same, leaving out the columns of `hole`. */
bool ddn_space_is_free_around(const ddn_space *space, ddn_box box, ddn_box hole, int32_t floor,
                              int32_t ceiling);

/* A tile is 8 x 8 columns from any north-west corner, as bit 8 * z + x of a word. */
enum {
    DDN_TILE = 8
};

uint64_t ddn_tile_of_box(ddn_box box, ddn_place corner);

/* The columns of a tile that are taken at either of two steps. */
uint64_t ddn_space_tile(const ddn_space *space, ddn_place corner, int32_t low, int32_t high);

void ddn_space_claim_tile(ddn_space *space, ddn_place corner, uint64_t bits, int32_t floor,
                          int32_t ceiling);

/* The columns within two of a place that are taken at either of two steps, by DDN_WINDOW_BIT; the
 * other bits mean nothing. No cell is lower than a passage, so the floor and ceiling of a passage
 * show every cell that it would meet. */
uint64_t ddn_space_window(const ddn_space *space, ddn_place place, int32_t low, int32_t high);

/* The window at one step. */
uint64_t ddn_space_slice(const ddn_space *space, ddn_place place, int32_t step);

/* Claims a column and returns the window at its floor and ceiling, with one search for both. The
 * window's centre means nothing. */
uint64_t ddn_space_claim_and_look(ddn_space *space, ddn_place place, int32_t floor,
                                  int32_t ceiling);

#define DDN_WINDOW_BIT(dx, dz) ((uint64_t)1 << (8 * ((dz) + 2) + (dx) + 2))
/* Three columns from west to east, and from north to south. */
#define DDN_WINDOW_ROW(dz) (DDN_WINDOW_BIT(-1, dz) | DDN_WINDOW_BIT(0, dz) | DDN_WINDOW_BIT(1, dz))
#define DDN_WINDOW_FILE(dx) (DDN_WINDOW_BIT(dx, -1) | DDN_WINDOW_BIT(dx, 0) | DDN_WINDOW_BIT(dx, 1))

#define DDN_WINDOW_AROUND (DDN_WINDOW_ROW(-1) | DDN_WINDOW_ROW(0) | DDN_WINDOW_ROW(1))

/* The three columns across the way, 0 to 2 ahead of a window's centre. */
static inline uint64_t ddn_window_across(int32_t side, int32_t ahead) {
    return (side & 1) ? DDN_WINDOW_FILE(ahead * ddn_side_x(side))
                      : DDN_WINDOW_ROW(ahead * ddn_side_z(side));
}

#endif
