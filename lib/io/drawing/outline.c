#include "outline.h"

#include "../records.h"

#include <math.h>
#include <stdlib.h>

/* Columns that smoothing may move the middle of an edge. */
#define MOST_DRIFT 0.17

bool ddio_add_column(ddio_outline *outline, ddio_patch_column column) {
    return ddio_append(&outline->columns, &column, sizeof column);
}

void ddio_free_outline(ddio_outline *outline) {
    free(outline->columns.items);
    free(outline->edges);
}

static int in_reading_order(const void *first, const void *second) {
    const ddio_patch_column *a = first;
    const ddio_patch_column *b = second;
    return a->z != b->z ? a->z - b->z : a->x - b->x;
}

ddio_patch_column *ddio_find_column(const ddio_outline *outline, int32_t x, int32_t z) {
    const ddio_patch_column sought = {.x = x, .z = z};
    return bsearch(&sought, outline->columns.items, (size_t)outline->columns.count, sizeof sought,
                   in_reading_order);
}

static ddio_patch_column *beside(const ddio_outline *outline, const ddio_patch_column *column,
                                 int32_t side) {
    return ddio_find_column(outline, column->x + ddio_side_x(side), column->z + ddio_side_z(side));
}

void ddio_sort_columns(ddio_outline *outline) {
    ddio_patch_column *columns = outline->columns.items;
    if (!columns) {
        return;
    }
    qsort(columns, (size_t)outline->columns.count, sizeof *columns, in_reading_order);
    int32_t count = 1;
    for (int32_t i = 1; i < outline->columns.count; i++) {
        if (in_reading_order(&columns[i], &columns[count - 1]) == 0) {
            columns[count - 1].shut |= columns[i].shut;
            columns[count - 1].firm |= columns[i].firm;
        } else {
            columns[count++] = columns[i];
        }
    }
    outline->columns.count = count;
}

/* Returns how many edges there are. */
static size_t join_columns(ddio_outline *outline) {
    ddio_patch_column *columns = outline->columns.items;
    size_t edges = 0;
    for (int32_t i = 0; i < 4 * outline->columns.count; i++) {
        ddio_patch_column *column = &columns[i / 4];
        const int32_t side = i % 4;
        const ddio_patch_column *other = beside(outline, column, side);
        const bool is_open =
            other && !(column->shut >> side & 1) && !(other->shut >> (side ^ 2) & 1);
        column->open |= (uint8_t)(is_open << side);
        edges += !is_open;
    }
    return edges;
}

static void trace_ring(ddio_outline *outline, ddio_patch_column *column, int32_t side) {
    const int32_t first = outline->edge_count;
    int32_t at = first;
    for (; !(column->traced >> side & 1); at++) {
        column->traced |= (uint8_t)(1 << side);
        outline->edges[at] = (ddio_outline_edge){column, side, at - 1, at + 1, false};
        /* Round the corner where the edge ends, to the first side that is not open. */
        for (side = (side + 1) & 3; column->open >> side & 1; side = (side + 3) & 3) {
            column = beside(outline, column, side);
        }
    }
    outline->edges[first].before = at - 1;
    outline->edges[at - 1].after = first;
    outline->edge_count = at;
}

bool ddio_trace_outline(ddio_outline *outline) {
    ddio_sort_columns(outline);
    outline->edges = calloc(join_columns(outline) + 1, sizeof *outline->edges);
    ddio_patch_column *columns = outline->columns.items;
    for (int32_t i = 0; outline->edges && i < 4 * outline->columns.count; i++) {
        if (!((columns[i / 4].open | columns[i / 4].traced) >> i % 4 & 1)) {
            trace_ring(outline, &columns[i / 4], i % 4);
        }
    }
    return outline->edges != NULL;
}

ddio_point ddio_edge_start(const ddio_outline_edge *edge) {
    return (ddio_point){edge->column->x + (edge->side == 1 || edge->side == 2),
                        edge->column->z + (edge->side >= 2)};
}

static ddio_point pushed(ddio_point point, const ddio_outline_edge *edge, double reach) {
    reach = ddio_is_firm(edge) ? reach : 0;
    return ddio_moved(point, ddio_side_x(edge->side) * reach, ddio_side_z(edge->side) * reach);
}

static ddio_point middle_of(const ddio_outline_edge *edge) {
    return (ddio_point){edge->column->x + (1 + ddio_side_x(edge->side)) / 2.0,
                        edge->column->z + (1 + ddio_side_z(edge->side)) / 2.0};
}

/* What the curve bends towards along an edge: its middle, drawn to those of its neighbours. */
static ddio_point control_of(const ddio_outline_edge *edges, int32_t at) {
    const ddio_outline_edge *edge = &edges[at];
    const ddio_outline_edge *after = &edges[edge->after];
    const ddio_point middle = middle_of(edge);
    const ddio_point mean =
        ddio_between(edge->is_round ? middle_of(&edges[edge->before]) : ddio_edge_start(edge),
                     after->is_round ? middle_of(after) : ddio_edge_start(after), 0.5);
    /* The tip of a bump is left alone, or a lone pillar would vanish. */
    const bool is_tip = (edges[edge->before].side ^ after->side) == 2;
    const double distance = hypot(mean.x - middle.x, mean.y - middle.y);
    return ddio_between(middle, mean, is_tip ? 0 : MOST_DRIFT / fmax(distance, MOST_DRIFT / 0.6));
}

/* Where the curve passes the start of an edge. */
static ddio_point joint_of(const ddio_outline_edge *edges, int32_t at, double reach) {
    const ddio_outline_edge *edge = &edges[at];
    const ddio_outline_edge *before = &edges[edge->before];
    if (edge->is_round) {
        return ddio_between(control_of(edges, edge->before), control_of(edges, at), 0.5);
    }
    if (before->side == edge->side && ddio_is_firm(edge) != ddio_is_firm(before) && reach > 0) {
        return ddio_edge_start(edge); /* or the edge that is in sight would slant */
    }
    const bool is_in_line = before->side == edge->side && ddio_is_firm(edge);
    return pushed(pushed(ddio_edge_start(edge), edge, reach), before, is_in_line ? 0 : reach);
}

static bool is_straight(const ddio_outline_edge *edges, int32_t at) {
    return !edges[at].is_round && !edges[edges[at].after].is_round;
}

void ddio_outline_path(cairo_t *cr, const ddio_outline *outline, double reach) {
    const ddio_outline_edge *edges = outline->edges;
    for (int32_t at = 0; at < outline->edge_count; at++) {
        const int32_t after = edges[at].after;
        const ddio_point from = joint_of(edges, at, reach);
        const ddio_point to = joint_of(edges, after, reach);
        if (edges[at].before > at) {
            cairo_move_to(cr, from.x, from.y);
        }
        if (!is_straight(edges, at)) {
            const ddio_point a = ddio_between(from, control_of(edges, at), 2.0 / 3);
            const ddio_point b = ddio_between(to, control_of(edges, at), 2.0 / 3);
            cairo_curve_to(cr, a.x, a.y, b.x, b.y, to.x, to.y);
        } else if (after < at || !is_straight(edges, after) ||
                   edges[after].side != edges[at].side ||
                   ddio_is_firm(&edges[at]) != ddio_is_firm(&edges[after])) {
            cairo_line_to(cr, to.x, to.y);
        }
        if (after < at) {
            cairo_close_path(cr);
        }
    }
}
