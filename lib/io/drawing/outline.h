/* The outline of a set of columns, as rings of edges, and as a curve where it is to be round. */
#ifndef DDIO_DRAWING_OUTLINE_H
#define DDIO_DRAWING_OUTLINE_H

#include "canvas.h"

typedef struct ddio_patch_column {
    int32_t x, z;
    uint8_t shut; /* 1 << each side that is an edge whatever lies there */
    uint8_t firm; /* 1 << each side that must stay straight */
    uint8_t open; /* found by tracing: 1 << each side that leads to another column */
    uint8_t traced;
} ddio_patch_column;

/* One side of a column, followed with the column on the right. */
typedef struct ddio_outline_edge {
    const ddio_patch_column *column;
    int32_t side;
    int32_t before, after; /* edges of the same ring */
    bool is_round;         /* where it begins */
} ddio_outline_edge;

/* Begins zeroed. Columns are appended, in any order and perhaps twice, and then traced. */
typedef struct ddio_outline {
    ddio_list columns;
    ddio_outline_edge *edges; /* ring after ring */
    int32_t edge_count;
} ddio_outline;

/* Both return false if memory ran out. */
bool ddio_add_column(ddio_outline *outline, ddio_patch_column column);
bool ddio_trace_outline(ddio_outline *outline);

/* Tracing does this first. It merges the columns that were added twice. */
void ddio_sort_columns(ddio_outline *outline);

void ddio_free_outline(ddio_outline *outline);

/* Once traced; NULL if it is not there. */
ddio_patch_column *ddio_find_column(const ddio_outline *outline, int32_t x, int32_t z);

static inline bool ddio_is_firm(const ddio_outline_edge *edge) {
    return edge->column->firm >> edge->side & 1;
}

/* Where an edge begins, as x and z. */
ddio_point ddio_edge_start(const ddio_outline_edge *edge);

/* Adds the rings to the path, in columns. Firm edges are moved outwards by `reach`. The middle of
 * every column stays on its own side of the curve. */
void ddio_outline_path(cairo_t *cr, const ddio_outline *outline, double reach);

#endif
