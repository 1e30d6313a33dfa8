/* A lattice of uneven four-sided tufts covers the plane. Those near a wall are filled with a few
 * parallel strokes, at an angle that differs from their neighbours'. */
#include "hatching.h"

#include "../records.h"

#include <math.h>

/* Columns. */
#define TUFT 0.56
#define SPACING 0.155
#define STROKE 0.04

/* Radians that the lattice is turned by, so that no wall runs along it. */
#define SLANT 0.45

/* From 0 to 1. */
static double noise(int32_t x, int32_t z, uint32_t salt) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)z * 0x85EBCA77U ^ salt * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return ((bits ^ bits >> 13) * 0x297A2D39U >> 8) / 16777216.0;
}

static ddio_point turned(ddio_point point, double angle) {
    return (ddio_point){point.x * cos(angle) - point.y * sin(angle),
                        point.x * sin(angle) + point.y * cos(angle)};
}

/* The tufts whose middles are near a point, given in tufts along the lattice. */
static bool add_tufts_near(ddio_outline *tufts, ddio_point at) {
    bool is_whole = true;
    for (int32_t i = 0; i < 9; i++) {
        const ddio_patch_column tuft = {.x = (int32_t)floor(at.x) + i % 3 - 1,
                                        .z = (int32_t)floor(at.y) + i / 3 - 1};
        if (hypot(tuft.x + 0.5 - at.x, tuft.z + 0.5 - at.y) <
            0.85 + 0.35 * noise(tuft.x, tuft.z, 0)) {
            is_whole &= ddio_add_column(tufts, tuft);
        }
    }
    return is_whole;
}

static void add_strokes(cairo_t *cr, int32_t x, int32_t z) {
    const double angle = ((x + 2 * z) % 3 + 0.6 * noise(x, z, 1)) * DDIO_FULL_TURN / 6;
    /* Turned so that the strokes are level. */
    ddio_point corners[4];
    for (int32_t i = 0; i < 4; i++) {
        const int32_t right = i == 1 || i == 2;
        const int32_t down = i / 2;
        corners[i] = turned((ddio_point){right - 0.75 + 0.5 * noise(x + right, z + down, 2),
                                         down - 0.75 + 0.5 * noise(x + right, z + down, 3)},
                            -angle);
    }
    for (int32_t stroke = -2; stroke < 2; stroke++) {
        const double y = (stroke + 0.5) * SPACING / TUFT;
        cairo_new_sub_path(cr);
        for (int32_t i = 0; i < 4; i++) {
            const ddio_point a = corners[i];
            const ddio_point b = corners[(i + 1) & 3];
            if ((a.y < y) != (b.y < y)) {
                const ddio_point end = turned(ddio_between(a, b, (y - a.y) / (b.y - a.y)), angle);
                cairo_line_to(cr, x + 0.5 + end.x, z + 0.5 + end.y);
            }
        }
    }
}

void ddio_draw_hatching(ddio_canvas *canvas, const ddio_outline *walls, ddio_point corner) {
    ddio_outline tufts = {0};
    bool is_whole = true;
    for (int32_t i = 0; i < 2 * walls->edge_count; i++) {
        /* At the start and the middle of each edge, a little way into the rock. */
        const ddio_outline_edge *edge = &walls->edges[i / 2];
        const ddio_point on = ddio_between(
            ddio_edge_start(edge), ddio_edge_start(&walls->edges[edge->after]), 0.5 * (i % 2));
        const double depth = edge->is_round ? 0.1 : 0.2;
        const ddio_point at = ddio_moved(on, depth * ddio_side_x(edge->side) - corner.x,
                                         depth * ddio_side_z(edge->side) - corner.y);
        is_whole &= add_tufts_near(&tufts, turned((ddio_point){at.x / TUFT, at.y / TUFT}, -SLANT));
    }
    canvas->has_failed |= !is_whole;
    ddio_sort_columns(&tufts);
    cairo_t *cr = ddio_enter(canvas, corner, TUFT, 0);
    cairo_rotate(cr, SLANT);
    const ddio_patch_column *items = tufts.columns.items;
    for (int32_t i = 0; i < tufts.columns.count; i++) {
        add_strokes(cr, items[i].x, items[i].z);
        if (i % 256 == 255 || i == tufts.columns.count - 1) {
            ddio_stroke(canvas, STROKE / TUFT, 0);
        }
    }
    ddio_leave(canvas);
    ddio_free_outline(&tufts);
}
