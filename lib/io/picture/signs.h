/* The signs for barriers and pools, which views, the legend and the tileset share. Sizes are in
 * pixels. */
#ifndef DDIO_PICTURE_SIGNS_H
#define DDIO_PICTURE_SIGNS_H

#include "symbols.h"

/* From above, across a passage that is `size` wide and leads to `side`. */
void ddio_draw_barrier_sign(ddio_canvas *canvas, ddio_point centre, double size, int32_t kind,
                            int32_t side);

/* A question mark on a disc. */
void ddio_draw_secret_mark(ddio_canvas *canvas, ddio_point centre, double radius);

/* A door from the front, for where it has to suit any side. */
void ddio_draw_door_front(ddio_canvas *canvas, ddio_point centre, double size);

/* A small wave on water, deep water or lava. */
void ddio_draw_ripple(ddio_canvas *canvas, ddio_point centre, double width, int32_t ground);

/* For the legend: any ground but dry. */
void ddio_draw_ground_sample(ddio_canvas *canvas, ddio_point centre, double size, int32_t ground);

#endif
