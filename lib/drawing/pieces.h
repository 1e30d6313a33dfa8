/* Which columns of a drawing are joined, as sets that can be merged. */
#ifndef DDN_DRAWING_PIECES_H
#define DDN_DRAWING_PIECES_H

#include "../base/scratch.h"
#include "legend.h"

typedef enum ddn_joining {
    DDN_ALL_CELLS,
    DDN_SAFE_CELLS,
    DDN_PLAIN_CELLS /* safe, and no secret door */
} ddn_joining;

typedef struct ddn_pieces {
    /* By column: another of its piece, or for the one that stands for it, minus the piece's size.
     * DDN_IN_NO_PIECE for the rest. */
    int32_t *parents;
    int32_t count;
} ddn_pieces;

#define DDN_IN_NO_PIECE INT32_MIN

/* `parents` has room for the drawing's size. */
void ddn_find_pieces(ddn_pieces *pieces, ddn_drawing drawing, ddn_joining joining);

/* The column that stands for the piece of one that is in a piece. */
static inline int32_t ddn_piece_of(const ddn_pieces *pieces, int32_t column) {
    int32_t *parents = pieces->parents;
    while (parents[column] >= 0) {
        if (parents[parents[column]] >= 0)
            parents[column] = parents[parents[column]];
        column = parents[column];
    }
    return column;
}

static inline int32_t ddn_piece_size(const ddn_pieces *pieces, int32_t column) {
    return -pieces->parents[ddn_piece_of(pieces, column)];
}

void ddn_merge_pieces(ddn_pieces *pieces, int32_t column, int32_t other);

/* The first column that is in the largest piece, or that is in any other. DIGDUN_NONE if none is.
 */
int32_t ddn_first_in_largest_piece(const ddn_pieces *pieces, ddn_drawing drawing);
int32_t ddn_first_in_other_piece(const ddn_pieces *pieces, ddn_drawing drawing);

#endif
