#include "signs.h"

#include "../records.h"

#include <math.h>

/* A point so far towards a side, and so far to the right of that. */
static ddio_point towards(ddio_point centre, int32_t side, double ahead, double right) {
    return ddio_moved(centre, ddio_side_x(side) * ahead - ddio_side_z(side) * right,
                      ddio_side_z(side) * ahead + ddio_side_x(side) * right);
}

static void draw_bar(ddio_canvas *canvas, ddio_point centre, int32_t side, double length,
                     double thickness, ddio_color color) {
    ddio_line(canvas, towards(centre, side, 0, -length / 2), towards(centre, side, 0, length / 2),
              thickness, color);
}

static void draw_arrowhead(ddio_canvas *canvas, ddio_point centre, int32_t side, double radius,
                           ddio_color color) {
    ddio_point corners[] = {towards(centre, side, radius, 0),
                            towards(centre, side, -radius / 2, radius * 0.87),
                            towards(centre, side, -radius / 2, -radius * 0.87)};
    ddio_fill(canvas, corners, 3, color);
}

void ddio_draw_secret_mark(ddio_canvas *canvas, ddio_point centre, double radius) {
    ddio_regular_polygon(canvas, centre, radius * 1.2, DDIO_ROUND, DDIO_WHITE);
    ddio_regular_polygon(canvas, centre, radius, DDIO_ROUND, DDIO_SECRET);
    ddio_draw_letters(canvas, centre, "?", floor(radius / 2.4) / 2, DDIO_WHITE);
}

/* Shapes differ as well as colours, for small pictures and for print. */
void ddio_draw_barrier_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t kind,
                            int32_t side) {
    double edge = fmax(0.5, size * 0.06);
    if (kind == DIGDUN_BARRIER_DOOR) {
        draw_bar(canvas, centre, side, size * 0.9, size * 0.4 + 2 * edge, DDIO_INK);
        draw_bar(canvas, centre, side, size * 0.9 - 2 * edge, size * 0.4, DDIO_WHITE);
        draw_bar(canvas, centre, side, size * 0.9 - 4 * edge, size * 0.4 - 2 * edge, DDIO_LEAF);
    } else if (kind == DIGDUN_BARRIER_SECRET) {
        draw_bar(canvas, centre, side, size * 1.1, size * 0.2, DDIO_INK);
        ddio_draw_secret_mark(canvas, centre, size * 0.34);
    } else {
        ddio_point middle = towards(centre, side, -size * 0.1, 0);
        draw_arrowhead(canvas, middle, side, size * 0.58, DDIO_INK);
        draw_arrowhead(canvas, middle, side, size * 0.58 - 2.4 * edge, DDIO_ONE_WAY);
    }
}

void ddio_draw_door_front(ddio_canvas *canvas, ddio_point centre, double size) {
    draw_bar(canvas, centre, DIGDUN_NORTH, size * 0.86, size, DDIO_INK);
    draw_bar(canvas, centre, DIGDUN_NORTH, size * 0.72, size * 0.86, DDIO_LEAF);
    ddio_regular_polygon(canvas, ddio_moved(centre, size * 0.2, 0), size * 0.07, DDIO_ROUND,
                         DDIO_WHITE);
}

void ddio_draw_ripple(ddio_canvas *canvas, ddio_point centre, double width, int32_t ground) {
    enum {
        PIECES = 8
    };
    ddio_color color = ground == DIGDUN_GROUND_LAVA    ? 0xFFE066
                       : ground == DIGDUN_GROUND_WATER ? DDIO_WHITE
                                                       : 0x6FA3EC;
    ddio_point from = ddio_moved(centre, -width / 2, 0);
    for (int32_t i = 1; i <= PIECES; i++) {
        double along = (double)i / PIECES;
        ddio_point to =
            ddio_moved(centre, (along - 0.5) * width, -0.12 * width * sin(along * DDIO_FULL_TURN));
        ddio_line(canvas, from, to, fmax(0.8, width * 0.11), color);
        from = to;
    }
}

void ddio_draw_ground_sample(ddio_canvas *canvas, ddio_point centre, double size, int32_t ground) {
    if (ground == DIGDUN_GROUND_BRIDGE) {
        draw_bar(canvas, centre, DIGDUN_NORTH, size, size * 0.8, DDIO_LIFT);
        for (int32_t plank = 0; plank < 4; plank++) {
            draw_bar(canvas, ddio_moved(centre, (plank - 1.5) * size / 4, 0), DIGDUN_EAST,
                     size * 0.6, size * 0.2, DDIO_PLANKS);
        }
        return;
    }
    ddio_regular_polygon(canvas, centre, size * 0.55, DDIO_ROUND,
                         ground == DIGDUN_GROUND_LAVA ? DDIO_CRUST : DDIO_SHORE);
    ddio_regular_polygon(canvas, centre, size * 0.47, DDIO_ROUND, ddio_ground_color(ground));
    ddio_draw_ripple(canvas, centre, size * 0.6, ground);
}
