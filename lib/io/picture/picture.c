/* One dungeon on a page, between a caption and a legend. */
#include "../fail.h"
#include "legend.h"
#include "view.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    CAPTION_HEIGHT = 76
};

static void draw_caption(ddio_canvas *page, const digdun_dungeon *dungeon, int32_t view) {
    static const char *const viewpoints[] = {"plan, north at the top", "from the south",
                                             "from the south-east"};
    char title[32];
    snprintf(title, sizeof title, "Seed %" PRIu64, ddio_info(dungeon).seed);
    ddio_point start = {DDIO_PAGE_MARGIN, DDIO_PAGE_MARGIN - 4, 0};
    ddio_text(page, start, title, 3, DDIO_INK);
    ddio_text(page, ddio_moved(start, 0, 34), ddio_summarize(dungeon).text, 1.5, DDIO_FAINT_INK);
    start.x = page->width - DDIO_PAGE_MARGIN - ddio_text_width(viewpoints[view], 1.5);
    ddio_text(page, ddio_moved(start, 0, 10), viewpoints[view], 1.5, DDIO_FAINT_INK);
}

digdun_status digdun_write_png(const digdun_dungeon *dungeon, int32_t view, digdun_write_fn write,
                               void *user, digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    digdun_status status = ddio_check_view(view, error);
    if (status != DIGDUN_OK) {
        return status;
    }
    ddio_canvas drawing;
    ddio_shown shown = {0};
    if (!ddio_draw_view(&drawing, dungeon, view, (ddio_frame){1500, 1100, 2500}, &shown)) {
        return ddio_fail_memory(error);
    }
    digdun_info info = ddio_info(dungeon);
    ddio_legend legend = {view, &shown, &info};
    int32_t width = drawing.width + DDIO_PAGE_MARGIN;
    width = width < DDIO_MIN_PAGE_WIDTH ? DDIO_MIN_PAGE_WIDTH : width;
    ddio_canvas page;
    if (!ddio_page_init(&page, width, CAPTION_HEIGHT + drawing.height, &legend)) {
        ddio_canvas_free(&drawing);
        return ddio_fail_memory(error);
    }
    ddio_paste(&page, &drawing, (width - drawing.width) / 2, CAPTION_HEIGHT);
    ddio_canvas_free(&drawing);
    draw_caption(&page, dungeon, view);
    status = ddio_write_canvas(&page, write, user, error);
    ddio_canvas_free(&page);
    return status;
}
