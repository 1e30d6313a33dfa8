#include "signs.h"

#include "../records.h"

#include <stdio.h>

void ddio_draw_secret_mark(ddio_canvas *canvas, ddio_point centre, double radius) {
    ddio_circle(ddio_cairo(canvas), centre.x, centre.y, radius);
    ddio_edging(canvas, radius * 0.2, DDIO_WHITE);
    ddio_fill(canvas, DDIO_SECRET);
    ddio_letters(canvas, centre, "?", radius * 1.7, DDIO_WHITE);
}

/* Shapes differ as well as colours, for small pictures and for print. */
void ddio_draw_barrier_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t kind,
                            int32_t side) {
    cairo_t *cr = ddio_enter(canvas, centre, size, side);
    if (kind == DIGDUN_BARRIER_DOOR) {
        cairo_rectangle(cr, -0.33, -0.14, 0.66, 0.28);
        ddio_edging(canvas, 0.12, DDIO_INK);
        ddio_edging(canvas, 0.06, DDIO_WHITE);
        ddio_fill(canvas, DDIO_LEAF);
    } else if (kind == DIGDUN_BARRIER_SECRET) {
        cairo_rectangle(cr, -0.55, -0.1, 1.1, 0.2);
        ddio_fill(canvas, DDIO_INK);
    } else {
        DDIO_TRACE(cr, 0, -0.36, 0.38, 0.32, -0.38, 0.32, 0, -0.36);
        ddio_edging(canvas, 0.07, DDIO_INK);
        ddio_fill(canvas, DDIO_ONE_WAY);
    }
    ddio_leave(canvas);
    if (kind == DIGDUN_BARRIER_SECRET) {
        ddio_draw_secret_mark(canvas, centre, size * 0.34);
    }
}

void ddio_draw_slope_sign(ddio_canvas *canvas, ddio_point centre, double size,
                          int32_t uphill_side) {
    cairo_t *cr = ddio_enter(canvas, centre, size, uphill_side);
    DDIO_TRACE(cr, -0.38, -0.08, 0, -0.38, 0.38, -0.08);
    DDIO_TRACE(cr, -0.38, 0.37, 0, 0.07, 0.38, 0.37);
    ddio_stroke(canvas, 0.1, 0x50000000 | DDIO_INK);
    ddio_leave(canvas);
}

void ddio_draw_lift_sign(ddio_canvas *canvas, ddio_point centre, double size) {
    ddio_square(canvas, centre, size, DDIO_LIFT);
    if (size >= 7) {
        cairo_t *cr = ddio_enter(canvas, centre, size, 0);
        cairo_rectangle(cr, -0.22, -0.22, 0.44, 0.44);
        DDIO_TRACE(cr, -0.22, -0.36, -0.22, 0.36, -0.22, 0, 0.22, 0, 0.22, -0.36, 0.22, 0.36);
        ddio_stroke(canvas, 0.1, DDIO_WHITE);
        ddio_leave(canvas);
    }
}

void ddio_draw_exit_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t side,
                         int32_t storey) {
    cairo_t *cr = ddio_enter(canvas, centre, size, side);
    DDIO_TRACE(cr, -0.44, 0.42, -0.44, -0.25, 0, -0.6, 0.44, -0.25, 0.44, 0.42, -0.44, 0.42);
    ddio_edging(canvas, 0.07, DDIO_INK);
    ddio_fill(canvas, DDIO_WHITE);
    ddio_leave(canvas);
    char figures[12];
    const int length = snprintf(figures, sizeof figures, "%d", storey);
    ddio_letters(canvas, centre, figures, size * (length == 1 ? 0.75 : 1.2 / length), DDIO_INK);
}

ddio_liquid ddio_liquid_of(const ddio_canvas *canvas, int32_t ground) {
    static const ddio_liquid liquids[][2] = {
        [DIGDUN_GROUND_WATER] = {{DDIO_SHORE, DDIO_SHALLOWS, DDIO_WHITE}, {0, 0xE6E6E6, 0x777777}},
        [DIGDUN_GROUND_DEEP] = {{DDIO_DEEP, DDIO_DEEP, 0x6FA3EC}, {0x777777, 0xB0B0B0, DDIO_WHITE}},
        [DIGDUN_GROUND_LAVA] = {{DDIO_CRUST, DDIO_LAVA, 0xFFE066}, {0, 0x555555, DDIO_WHITE}}};
    return liquids[ground][canvas->is_monochrome];
}

void ddio_draw_ripple(ddio_canvas *canvas, ddio_point centre, double width, int32_t ground) {
    cairo_t *cr = ddio_enter(canvas, centre, width, 0);
    if (ground == DIGDUN_GROUND_LAVA && canvas->is_monochrome) { /* a flame, for want of colour */
        DDIO_TRACE(cr, -0.5, 0.2, -0.25, -0.15, -0.1, 0.15, 0.1, -0.35, 0.3, 0.15, 0.5, 0);
    } else {
        cairo_move_to(cr, -0.5, 0);
        cairo_curve_to(cr, -0.15, -0.42, 0.15, 0.42, 0.5, 0);
    }
    ddio_stroke(canvas, 0.11, ddio_liquid_of(canvas, ground).ripple);
    ddio_leave(canvas);
}

void ddio_draw_planks(ddio_canvas *canvas) {
    ddio_rectangle(canvas, (ddio_point){-0.4, -0.5}, 0.8, 1, DDIO_LIFT);
    for (int32_t plank = 0; plank < 3; plank++) {
        ddio_rectangle(canvas, (ddio_point){-0.32, plank / 3.0 - 0.47}, 0.64, 0.273, DDIO_PLANKS);
    }
}

void ddio_draw_ground_sample(ddio_canvas *canvas, ddio_point centre, double size, int32_t ground) {
    if (ground == DIGDUN_GROUND_BRIDGE) {
        ddio_enter(canvas, centre, size, DIGDUN_EAST);
        ddio_draw_planks(canvas);
        ddio_leave(canvas);
        return;
    }
    ddio_circle(ddio_cairo(canvas), centre.x, centre.y, size * 0.48);
    ddio_edging(canvas, size * 0.06, ddio_liquid_of(canvas, ground).shore);
    ddio_fill(canvas, ddio_liquid_of(canvas, ground).surface);
    ddio_draw_ripple(canvas, centre, size * 0.6, ground);
}
