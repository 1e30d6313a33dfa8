/* The signs for barriers, ways up and pools, which views, the legend and the tileset share. Sizes
 * are in pixels. */
#ifndef DDIO_PICTURE_SIGNS_H
#define DDIO_PICTURE_SIGNS_H

#include "symbols.h"

/* From above, across a passage that is `size` wide and leads to `side`. */
void ddio_draw_barrier_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t kind,
                            int32_t side);

/* A question mark on a disc. */
void ddio_draw_secret_mark(ddio_canvas *canvas, ddio_point centre, double radius);

/* Each fills a square of `size` as seen from above. */
void ddio_draw_slope_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t uphill_side);
void ddio_draw_lift_sign(ddio_canvas *canvas, ddio_point centre, double size);

/* Points to `side`, where the way goes on in the storey of that number. */
void ddio_draw_exit_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t side,
                         int32_t storey);

/* A small wave on water, deep water or lava. */
void ddio_draw_ripple(ddio_canvas *canvas, ddio_point centre, double width, int32_t ground);

/* How a liquid is painted, which on a monochrome canvas is in greys. */
typedef struct ddio_liquid {
    ddio_color shore, surface, ripple;
} ddio_liquid;

ddio_liquid ddio_liquid_of(const ddio_canvas *canvas, int32_t ground);

/* Planks that lead north, round 0, 0 and one unit long. */
void ddio_draw_planks(ddio_canvas *canvas);

/* For the legend: any ground but dry. */
void ddio_draw_ground_sample(ddio_canvas *canvas, ddio_point centre, double size, int32_t ground);

#endif
