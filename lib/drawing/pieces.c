#include "pieces.h"

static bool is_joined(char character, ddn_joining joining) {
    return ddn_is_drawn_cell(character) &&
           (joining == DDN_ALL_CELLS || !ddn_is_drawn_hazard(character)) &&
           (joining != DDN_PLAIN_CELLS || character != 's');
}

void ddn_merge_pieces(ddn_pieces *pieces, int32_t column, int32_t other) {
    int32_t *parents = pieces->parents;
    const int32_t first = ddn_piece_of(pieces, column);
    const int32_t second = ddn_piece_of(pieces, other);
    if (first == second)
        return;
    const int32_t larger = parents[first] <= parents[second] ? first : second;
    const int32_t smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    pieces->count--;
}

void ddn_find_pieces(ddn_pieces *pieces, ddn_drawing drawing, ddn_joining joining) {
    const int32_t stride = drawing.width + 1;
    pieces->count = 0;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        pieces->parents[column] = DDN_IN_NO_PIECE;
        if (!is_joined(drawing.text[column], joining))
            continue;
        pieces->parents[column] = -1;
        pieces->count++;
        if (column > 0 && pieces->parents[column - 1] != DDN_IN_NO_PIECE)
            ddn_merge_pieces(pieces, column - 1, column);
        if (column >= stride && pieces->parents[column - stride] != DDN_IN_NO_PIECE)
            ddn_merge_pieces(pieces, column - stride, column);
    }
}

static int32_t first_column(const ddn_pieces *pieces, ddn_drawing drawing, bool in_largest) {
    const int32_t *parents = pieces->parents;
    int32_t largest = DIGDUN_NONE;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        if (parents[column] < 0 && parents[column] != DDN_IN_NO_PIECE &&
            (largest == DIGDUN_NONE || parents[column] < parents[largest]))
            largest = column;
    }
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        if (parents[column] != DDN_IN_NO_PIECE &&
            (ddn_piece_of(pieces, column) == largest) == in_largest)
            return column;
    }
    return DIGDUN_NONE;
}

int32_t ddn_first_in_largest_piece(const ddn_pieces *pieces, ddn_drawing drawing) {
    return first_column(pieces, drawing, true);
}

int32_t ddn_first_in_other_piece(const ddn_pieces *pieces, ddn_drawing drawing) {
    return pieces->count > 1 ? first_column(pieces, drawing, false) : DIGDUN_NONE;
}
