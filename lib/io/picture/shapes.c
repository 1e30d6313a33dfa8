#include "shapes.h"

#include <math.h>

/* The font is a header of static functions, not all of which are wanted. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
#include <stb_easy_font.h>

ddio_point ddio_between(ddio_point a, ddio_point b, double amount) {
    return (ddio_point){a.x + (b.x - a.x) * amount, a.y + (b.y - a.y) * amount,
                        a.nearness + (b.nearness - a.nearness) * amount};
}

void ddio_rectangle(ddio_canvas *canvas, ddio_point top_left, double width, double height,
                    ddio_color color) {
    ddio_point corners[] = {top_left, ddio_moved(top_left, width, 0),
                            ddio_moved(top_left, width, height), ddio_moved(top_left, 0, height)};
    ddio_fill(canvas, corners, 4, color);
}

void ddio_square(ddio_canvas *canvas, ddio_point centre, double side, ddio_color color) {
    ddio_rectangle(canvas, ddio_moved(centre, -side / 2, -side / 2), side, side, color);
}

void ddio_line(ddio_canvas *canvas, ddio_point from, ddio_point to, double width,
               ddio_color color) {
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length <= 0) {
        return;
    }
    double right = (to.y - from.y) / length * width / 2;
    double down = (from.x - to.x) / length * width / 2;
    ddio_point corners[] = {ddio_moved(from, right, down), ddio_moved(to, right, down),
                            ddio_moved(to, -right, -down), ddio_moved(from, -right, -down)};
    ddio_fill(canvas, corners, 4, color);
}

void ddio_regular_polygon(ddio_canvas *canvas, ddio_point centre, double radius, int32_t sides,
                          ddio_color color) {
    ddio_point corners[DDIO_ROUND];
    for (int32_t i = 0; i < sides; i++) {
        double angle = DDIO_FULL_TURN * i / sides;
        corners[i] = ddio_moved(centre, radius * sin(angle), -radius * cos(angle));
    }
    ddio_fill(canvas, corners, sides, color);
}

void ddio_text(ddio_canvas *canvas, ddio_point top_left, const char *text, double size,
               ddio_color color) {
    top_left.x = round(top_left.x);
    top_left.y = round(top_left.y);
    for (; *text; text++) {
        char letter[] = {*text, '\0'};
        float strokes[16][4][4]; /* by stroke and corner: x, y and two values not needed */
        int count = stb_easy_font_print(0, 0, letter, NULL, strokes, sizeof strokes);
        for (int i = 0; i < count; i++) {
            const float *from = strokes[i][0];
            const float *to = strokes[i][2];
            ddio_rectangle(canvas, ddio_moved(top_left, from[0] * size, from[1] * size),
                           (to[0] - from[0]) * size, (to[1] - from[1]) * size, color);
        }
        top_left.x += stb_easy_font_width(letter) * size;
    }
}

double ddio_text_width(const char *text, double size) {
    double width = 0;
    for (; *text; text++) {
        char letter[] = {*text, '\0'};
        width += stb_easy_font_width(letter) * size;
    }
    return width;
}

double ddio_fitting_size(const char *text, double size, double width) {
    return fmax(1, fmin(size, floor(2 * width / ddio_text_width(text, 1)) / 2));
}

void ddio_make_printable(char *copy, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if ((*at & 0xC0) != 0x80) {
            *copy++ = (char)(*at >= ' ' && *at <= '~' ? *at : '?');
        }
    }
    *copy = '\0';
}
