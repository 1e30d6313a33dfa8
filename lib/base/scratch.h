/* Working arrays that are taken and given back, the last taken first.
 *
 * Their memory is kept for the next taker, and their content is not. A function that fails need
 * not give back what it took: whoever handles the failure unwinds the scratch. */
#ifndef DDN_BASE_SCRATCH_H
#define DDN_BASE_SCRATCH_H

#include "memory.h"

enum {
    DDN_SCRATCH_DEPTH = 16
};

/* All zero but for `memory` is an empty scratch. */
typedef struct ddn_scratch {
    ddn_memory *memory;
    ddn_indices arrays[DDN_SCRATCH_DEPTH]; /* first those that are taken, in that order */
    int32_t taken;
} ddn_scratch;

/* An array with any content, or NULL if memory ran out. */
int32_t *ddn_scratch_take(ddn_scratch *scratch, int32_t count);

/* The same, filled with one value. */
int32_t *ddn_scratch_take_filled(ddn_scratch *scratch, int32_t count, int32_t value);

/* An empty list, or NULL if memory ran out. It may grow, with the scratch's memory. */
ddn_indices *ddn_scratch_take_list(ddn_scratch *scratch, int32_t capacity);

/* Empties a taken list and gives it this capacity. False if memory ran out. */
bool ddn_scratch_refit(ddn_scratch *scratch, ddn_indices *list, int32_t capacity);

/* `items` must be those of the array or list that was taken last. */
void ddn_scratch_give_back(ddn_scratch *scratch, const int32_t *items);

/* The same, and frees its memory, so that it does not add to the peak of the next dungeon. */
void ddn_scratch_discard(ddn_scratch *scratch, const int32_t *items);

/* Gives back all but the first `kept` that were taken. */
void ddn_scratch_unwind(ddn_scratch *scratch, int32_t kept);

void ddn_scratch_free(ddn_scratch *scratch);

#endif
