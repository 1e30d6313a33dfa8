/* The signs that only maps have, in black on white. */
#ifndef DDIO_MAP_SIGNS_H
#define DDIO_MAP_SIGNS_H

#include "../picture/legend.h"

enum {
    DDIO_BLACK = 0,
    DDIO_GREY = 0xB4B4B4
};

typedef enum ddio_map_sign {
    DDIO_MAP_DOOR,
    DDIO_MAP_SECRET,
    DDIO_MAP_ONE_WAY,
    DDIO_MAP_GATE,
    DDIO_MAP_SHORTCUT,
    DDIO_MAP_STAIRS,
    DDIO_MAP_RAMP,
    DDIO_MAP_WAY_IN,
    DDIO_MAP_WAY_ON
} ddio_map_sign;

/* In a square of `size` pixels. `side` is where a doorway leads, or which way is up. */
void ddio_draw_map_sign(ddio_canvas *canvas, ddio_point centre, double size, ddio_map_sign sign,
                        int32_t side);

void ddio_explain_map(ddio_legend *legend);

/* A scale bar, and a compass that ends at `right`. A column is `scale` pixels. */
void ddio_draw_bearings(ddio_canvas *canvas, ddio_point right, double scale, int32_t cell_mm);

#endif
