/* The key to a picture's colours and symbols. */
#ifndef DDIO_PICTURE_LEGEND_H
#define DDIO_PICTURE_LEGEND_H

#include "icons.h"

/* Pixels of paper around a page, and the narrowest page. */
#define DDIO_PAGE_MARGIN 24
#define DDIO_MIN_PAGE_WIDTH 920

typedef struct ddio_legend {
    int32_t view;
    const ddio_shown *shown; /* nothing else is explained */
    const digdun_info *info; /* NULL where each dungeon has a range of floors of its own */
} ddio_legend;

/* Makes a page of paper with the legend at its foot, and `height` pixels free above that. Returns
 * false, with nothing to free, if memory ran out. */
bool ddio_page_init(ddio_canvas *page, int32_t width, int32_t height, const ddio_legend *legend);

#endif
