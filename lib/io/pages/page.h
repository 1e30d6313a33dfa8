/* One dungeon on paper, between a caption and a legend. */
#ifndef DDIO_PAGES_PAGE_H
#define DDIO_PAGES_PAGE_H

#include "key_columns.h"

typedef struct ddio_page {
    ddio_view view;
    ddio_shown shown;
    ddio_key_columns key;
    ddio_point size;
    double legend_height;
} ddio_page;

/* Both lay it out: as one page that just holds it, and as pages of a size, either way up. Free it
 * with ddio_free_page() if they succeed, and do not move it. */
digdun_status ddio_plan_page(ddio_page *page, const digdun_dungeon *dungeon, int32_t view,
                             int32_t storey, PangoLayout *layout, digdun_error *error);
digdun_status ddio_plan_pages(ddio_page *page, const digdun_dungeon *dungeon, int32_t view,
                              int32_t storey, ddio_point upright, PangoLayout *layout,
                              digdun_error *error);
void ddio_free_page(ddio_page *page);

void ddio_draw_page(const ddio_page *page, ddio_canvas *canvas);
void ddio_draw_pages(const ddio_page *page, ddio_canvas *canvas);

/* Returns where it ended. `info` may be NULL, as in ::ddio_legend. */
double ddio_draw_legend(ddio_canvas *canvas, int32_t view, const ddio_shown *shown,
                        const digdun_info *info, double width, double top);

/* A canvas that takes no ink, to measure text on. */
ddio_canvas ddio_open_scrap(int32_t view, PangoLayout *layout);

#endif
