/* Which heights of which columns are taken, as one bit for each step.
 *
 * A cell claims its floor to its ceiling, both included, so two cells meet exactly when their bits
 * overlap, and one OR over some columns answers for every height at once. Bits are kept in chunks
 * of 8 x 8 columns by 32 steps, found by hashing, so memory follows the cells. */
#ifndef DDN_WORLD_SPACE_H
#define DDN_WORLD_SPACE_H

#include "../base/memory.h"
#include "box.h"

typedef struct ddn_space {
    ddn_memory *memory;
    DDN_ARRAY(struct ddn_space_slot) slots; /* a power of two, at most a quarter in use */
    int32_t slot_shift;
    DDN_ARRAY(struct ddn_space_block) blocks; /* kept from one dungeon to the next */
    int32_t chunk_count;
    /* Without overpasses, a claim takes its column at every height. */
    bool single_layer;
    /* Set once a claim was lost for lack of memory, so that claims need no checks of their own. */
    bool out_of_memory;
} ddn_space;

/* What lies within two columns of a place. Bit 0 is the step that was asked for as `base`. */
typedef struct ddn_surroundings {
    uint64_t ahead[4]; /* by side: the two rows of three columns beyond it */
    /* With a single layer these are 0: nothing lies above or below a cell's neighbours. */
    uint64_t across[2]; /* by side & 1: the place and the columns to its left and right */
    uint64_t around;    /* the place and its eight neighbours */
} ddn_surroundings;

/* Empties the space. False if memory ran out. */
bool ddn_space_reset(ddn_space *space, ddn_memory *memory, bool single_layer);
void ddn_space_free(ddn_space *space, ddn_memory *memory);

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling);
void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell);

/* Both report the steps from `base` to `top`, at most 64; higher bits mean nothing. */
uint64_t ddn_space_taken(const ddn_space *space, ddn_box box, int32_t base, int32_t top);
ddn_surroundings ddn_space_around(const ddn_space *space, ddn_place place, int32_t base,
                                  int32_t top);

/* The floors at which a passage, 3 to 8 steps high, would meet something taken. */
static inline uint64_t ddn_floors_blocked(uint64_t taken, int32_t headroom) {
    taken |= taken >> 1;
    taken |= taken >> 2;
    return taken | taken >> ((headroom - 3) >> 1) | taken >> (headroom - 3);
}

#endif
