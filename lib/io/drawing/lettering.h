/* Text in UTF-8. Pango finds a font for each script and shapes it, which cairo alone does not. */
#ifndef DDIO_DRAWING_LETTERING_H
#define DDIO_DRAWING_LETTERING_H

#include "canvas.h"

typedef struct ddio_type {
    double size; /* pixels */
    ddio_color color;
    double align; /* 0 to begin at a point, 0.5 to be centred on it, 1 to end there */
    bool is_bold;
} ddio_type;

/* With fonts of its own, which no setting of the host's reaches. Free it with g_object_unref(). */
PangoLayout *ddio_new_layout(void);

/* The point is halfway up the capitals. */
void ddio_text(ddio_canvas *canvas, ddio_point at, const char *text, ddio_type type);
double ddio_text_width(const ddio_canvas *canvas, const char *text, ddio_type type);

/* How many bytes of the text belong on a line of that width. */
size_t ddio_first_line(const ddio_canvas *canvas, const char *text, ddio_type type, double width);

/* Part of a symbol: bold, centred, and left out where it would be too small to read. */
void ddio_letters(ddio_canvas *canvas, ddio_point centre, const char *letters, double size,
                  ddio_color color);

#endif
