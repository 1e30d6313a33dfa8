/* The key to a picture's colours and symbols. */
#ifndef DDIO_PICTURE_LEGEND_H
#define DDIO_PICTURE_LEGEND_H

#include "icons.h"

/* Pixels of paper around a page, the narrowest page, and the side of a symbol in a legend. */
#define DDIO_PAGE_MARGIN 24
#define DDIO_MIN_PAGE_WIDTH 920
#define DDIO_SAMPLE 20.0

/* Lays out entries in rows, like words. */
typedef struct ddio_legend {
    int32_t view;
    const ddio_shown *shown; /* nothing else is explained */
    const digdun_info *info; /* NULL where each dungeon has a range of floors of its own */
    ddio_canvas *canvas;
    double width;
    ddio_point at; /* on the middle line of the row */
} ddio_legend;

/* Rules it off at `top`. The second returns where it ended. */
void ddio_begin_legend(ddio_legend *legend, double top);
double ddio_end_legend(const ddio_legend *legend);

/* Writes a label, and returns the centre of the space left before it for a symbol. */
ddio_point ddio_add_entry(ddio_legend *legend, double symbol_width, const char *label);

/* All the entries of a plan, side or iso view; and those of them that maps have too. */
void ddio_explain_picture(ddio_legend *legend);
void ddio_explain_ways_and_ground(ddio_legend *legend);
void ddio_explain_contents(ddio_legend *legend);

#endif
