/* Something to draw on with cairo, in pixels from its top left. Later shapes hide earlier ones. */
#ifndef DDIO_DRAWING_CANVAS_H
#define DDIO_DRAWING_CANVAS_H

#include "../list.h"

#include <cairo.h>
#include <pango/pango.h>

#define DDIO_FULL_TURN 6.283185307179586

/* 0xTTRRGGBB, where TT is transparency. */
typedef uint32_t ddio_color;

typedef struct ddio_point {
    double x, y;
} ddio_point;

typedef struct ddio_canvas {
    cairo_t *cr;
    PangoLayout *layout; /* borrowed */
    ddio_list *svg_text; /* if not NULL, text goes here as elements */
    bool is_monochrome;  /* every colour but a grey becomes black or white */
    bool has_failed;     /* memory ran out */
    int32_t waiting;     /* polygons in the path that are still to be filled */
    ddio_color waiting_color;
} ddio_canvas;

/* Takes over the surface. */
ddio_canvas ddio_open_canvas(cairo_surface_t *surface, PangoLayout *layout);
cairo_surface_t *ddio_new_image(ddio_point size);

bool ddio_is_image(const ddio_canvas *canvas);

/* Returns the surface, to be destroyed, or NULL if memory ran out at any time. */
cairo_surface_t *ddio_close_canvas(ddio_canvas *canvas);

/* Polygons of one colour in a row are filled together, which is quick and leaves no seams. */
void ddio_polygon(ddio_canvas *canvas, const ddio_point *corners, int32_t count, ddio_color color);
void ddio_rectangle(ddio_canvas *canvas, ddio_point top_left, double width, double height,
                    ddio_color color);
void ddio_square(ddio_canvas *canvas, ddio_point centre, double side, ddio_color color);
void ddio_line(ddio_canvas *canvas, ddio_point from, ddio_point to, double width, ddio_color color);

/* Any other drawing gets cairo from here, with those polygons done. */
cairo_t *ddio_cairo(ddio_canvas *canvas);

/* The same until ddio_leave(), with 0, 0 at `centre`, a unit of `size`, and up turned to `side`. */
cairo_t *ddio_enter(ddio_canvas *canvas, ddio_point centre, double size, int32_t side);
void ddio_leave(ddio_canvas *canvas);

/* These add to the path. A regular polygon is round 0, 0, with a corner at the top. */
void ddio_trace(cairo_t *cr, const double *coordinates, size_t count);
#define DDIO_TRACE(cr, ...)                                                                        \
    ddio_trace(cr, (const double[]){__VA_ARGS__},                                                  \
               sizeof((const double[]){__VA_ARGS__}) / sizeof(double))
void ddio_circle(cairo_t *cr, double x, double y, double radius);
void ddio_regular_polygon(cairo_t *cr, double radius, int32_t sides);

void ddio_use_color(const ddio_canvas *canvas, ddio_color color);

/* These two use up the path. An edge keeps it, and reaches `width` beyond a fill that follows. */
void ddio_fill(const ddio_canvas *canvas, ddio_color color);
void ddio_stroke(const ddio_canvas *canvas, double width, ddio_color color);
void ddio_edging(const ddio_canvas *canvas, double width, ddio_color color);

void ddio_paste(ddio_canvas *canvas, cairo_surface_t *image, ddio_point top_left);

/* From `a` at 0 to `b` at 1. */
ddio_color ddio_mix(ddio_color a, ddio_color b, double amount);

static inline ddio_point ddio_moved(ddio_point point, double x, double y) {
    return (ddio_point){point.x + x, point.y + y};
}

static inline ddio_point ddio_between(ddio_point a, ddio_point b, double amount) {
    return ddio_moved(a, (b.x - a.x) * amount, (b.y - a.y) * amount);
}

#endif
