/* A picture to draw on, in pixels from its top left. It is kept at twice its size and averaged when
 * written, which smooths edges and leaves no seams between shapes that touch. */
#ifndef DDIO_PICTURE_CANVAS_H
#define DDIO_PICTURE_CANVAS_H

#include <digdun/io.h>
#include <stdbool.h>

/* 0xTTRRGGBB, where TT is transparency. */
typedef uint32_t ddio_color;

/* A nearness that nothing hides. */
#define DDIO_FRONT 1e9

typedef struct ddio_point {
    double x, y;
    double nearness; /* the greater hides the lesser, unless it is transparent */
} ddio_point;

typedef struct ddio_canvas {
    int32_t width, height;
    uint8_t *samples;
    float *nearness; /* by sample; without it, later shapes hide earlier ones */
} ddio_canvas;

/* Both return false if memory ran out. Free the canvas either way. */
bool ddio_canvas_init(ddio_canvas *canvas, int32_t width, int32_t height, ddio_color background);
bool ddio_track_nearness(ddio_canvas *canvas);

void ddio_forget_nearness(ddio_canvas *canvas);
void ddio_canvas_free(ddio_canvas *canvas);

/* Of what shows at a point of a canvas that tracks it. */
double ddio_nearness_at(const ddio_canvas *canvas, ddio_point point);

/* The polygon must be convex. */
void ddio_fill(ddio_canvas *canvas, const ddio_point *corners, int32_t count, ddio_color color);

/* The source must fit. */
void ddio_paste(ddio_canvas *canvas, const ddio_canvas *source, int32_t left, int32_t top);

/* Red, green and blue bytes, to be freed; NULL if memory ran out. */
uint8_t *ddio_pixels_of(const ddio_canvas *canvas);

/* Both write a PNG. NULL pixels are reported as memory that ran out. */
digdun_status ddio_write_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                int32_t channels, digdun_write_fn write, void *user,
                                digdun_error *error);
digdun_status ddio_write_canvas(const ddio_canvas *canvas, digdun_write_fn write, void *user,
                                digdun_error *error);

/* From `a` at 0 to `b` at 1. */
ddio_color ddio_mix(ddio_color a, ddio_color b, double amount);

#endif
