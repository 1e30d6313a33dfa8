/* Flat shapes and lettering. Each lies at the nearness of the points that place it. */
#ifndef DDIO_PICTURE_SHAPES_H
#define DDIO_PICTURE_SHAPES_H

#include "canvas.h"

/* Of capital letters at size 1, in pixels. */
#define DDIO_LETTER_HEIGHT 7.0

#define DDIO_FULL_TURN 6.283185307179586

static inline ddio_point ddio_moved(ddio_point point, double x, double y) {
    return (ddio_point){point.x + x, point.y + y, point.nearness};
}

ddio_point ddio_between(ddio_point a, ddio_point b, double amount);

void ddio_rectangle(ddio_canvas *canvas, ddio_point top_left, double width, double height,
                    ddio_color color);
void ddio_square(ddio_canvas *canvas, ddio_point centre, double side, ddio_color color);
void ddio_line(ddio_canvas *canvas, ddio_point from, ddio_point to, double width, ddio_color color);

/* With a corner at the top, and at most DDIO_ROUND sides. */
#define DDIO_ROUND 24
void ddio_regular_polygon(ddio_canvas *canvas, ddio_point centre, double radius, int32_t sides,
                          ddio_color color);

/* Text is printable ASCII. Sizes that are multiples of 0.5 come out sharp. */
void ddio_text(ddio_canvas *canvas, ddio_point top_left, const char *text, double size,
               ddio_color color);
double ddio_text_width(const char *text, double size);

/* The font has only ASCII, so any other character becomes one question mark. The copy is no longer.
 */
void ddio_make_printable(char *copy, const char *text);

/* The largest sharp size from 1 to `size` at which the text fits a width. */
double ddio_fitting_size(const char *text, double size, double width);

#endif
