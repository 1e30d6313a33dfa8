/* A map's key, set in columns. */
#ifndef DDIO_PAGES_KEY_COLUMNS_H
#define DDIO_PAGES_KEY_COLUMNS_H

#include "view.h"

typedef struct ddio_key_columns {
    GArray *lines;
    int32_t columns;
    double width; /* of the page */
} ddio_key_columns;

/* It has no lines unless the view is a game master's map with numbers. */
ddio_key_columns ddio_set_key(const ddio_view *view, const ddio_canvas *canvas, double width);
void ddio_free_key(ddio_key_columns *key);

/* Draws as many rooms as fit between two heights, from line `*next`, which it moves on. Returns
 * where it ended. */
double ddio_draw_key(const ddio_key_columns *key, ddio_canvas *canvas, double top, double bottom,
                     guint *next);

#endif
