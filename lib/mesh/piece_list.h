/* The caller's list of pieces, which counts what it has no room for. */
#ifndef DDN_MESH_PIECE_LIST_H
#define DDN_MESH_PIECE_LIST_H

#include "../base/sized.h"
#include "mesher.h"

typedef struct ddn_piece_list {
    const digdun_mesher *mesher;
    digdun_piece *records;
    int32_t capacity, count;
    uint32_t record_size;
} ddn_piece_list;

/* Fills in the piece's position, height and cell. */
static inline void ddn_add_piece(ddn_piece_list *list, const ddn_span *span, ddn_point at,
                                 double steps, digdun_piece piece) {
    const ddn_output *scale = &list->mesher->output;
    piece.position[0] = at.x * scale->column;
    piece.position[1] = at.y * scale->step;
    piece.position[2] = at.z * scale->column;
    piece.height = steps * scale->step;
    piece.cell = span->cell;
    if (list->count < list->capacity)
        ddn_write_record(list->records, list->record_size, list->count, &piece, sizeof piece);
    list->count++;
}

#endif
