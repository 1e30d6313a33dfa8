#include "page.h"

#include "../map/signs.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define CAPTION_HEIGHT 76.0
#define LARGEST_PAGE 2800.0
#define NOTE_HEIGHT 30.0

/* On paper, a drawing that came out small may be enlarged by this much. */
#define MOST_ENLARGED 1.25

static const ddio_type note_type = {14, DDIO_FAINT_INK, 0, false};

ddio_canvas ddio_open_scrap(int32_t view, PangoLayout *layout) {
    ddio_canvas scrap = ddio_open_canvas(ddio_new_image((ddio_point){0, 0}), layout);
    ddio_lay_paper(&scrap, view);
    return scrap;
}

double ddio_draw_legend(ddio_canvas *canvas, int32_t view, const ddio_shown *shown,
                        const digdun_info *info, double width, double top) {
    ddio_legend legend = {
        .view = view, .shown = shown, .info = info, .canvas = canvas, .width = width};
    ddio_begin_legend(&legend, top);
    (ddio_is_map(view) ? ddio_explain_map : ddio_explain_picture)(&legend);
    return ddio_end_legend(&legend);
}

static double draw_own_legend(const ddio_page *page, ddio_canvas *canvas, double top) {
    return ddio_draw_legend(canvas, page->view.scene.view, &page->shown, &page->view.scene.info,
                            page->size.x, top);
}

/* Returns the height of the key, or `most`. */
static double set_text(ddio_page *page, PangoLayout *layout, double most) {
    ddio_canvas scrap = ddio_open_scrap(page->view.scene.view, layout);
    page->legend_height = draw_own_legend(page, &scrap, 0);
    page->key = ddio_set_key(&page->view, &scrap, page->size.x);
    cairo_surface_destroy(ddio_close_canvas(&scrap));
    return ddio_draw_key(&page->key, NULL, 0, most - page->legend_height, &(guint){0});
}

static digdun_status prepare(ddio_page *page, const digdun_dungeon *dungeon,
                             ddio_view_request request, digdun_error *error) {
    page->shown = (ddio_shown){0};
    const digdun_status status =
        ddio_prepare_view(&page->view, dungeon, request, &page->shown, error);
    if (status != DIGDUN_OK) {
        ddio_free_view(&page->view);
    }
    return status;
}

digdun_status ddio_plan_page(ddio_page *page, const digdun_dungeon *dungeon, int32_t view,
                             int32_t storey, PangoLayout *layout, digdun_error *error) {
    const ddio_frame frame = ddio_is_map(view) ? (ddio_frame){{1900, 1500}, {2500, 2200}}
                                               : (ddio_frame){{1500, 1100}, {2500, 2500}};
    const digdun_status status = prepare(
        page, dungeon, (ddio_view_request){.view = view, .storey = storey, .frame = frame}, error);
    if (status == DIGDUN_OK) {
        const double above = CAPTION_HEIGHT + page->view.size.y;
        page->size.x = fmax(page->view.size.x + DDIO_PAGE_MARGIN, DDIO_MIN_PAGE_WIDTH);
        const double key = set_text(page, layout, LARGEST_PAGE - NOTE_HEIGHT - above);
        page->size.y = fmin(ceil(above + page->legend_height + (key > 0 ? key + NOTE_HEIGHT : 0)),
                            LARGEST_PAGE);
    }
    return status;
}

digdun_status ddio_plan_pages(ddio_page *page, const digdun_dungeon *dungeon, int32_t view,
                              int32_t storey, ddio_point upright, PangoLayout *layout,
                              digdun_error *error) {
    const ddio_frame frame = {{1500, 1500}, {2500, 2500}};
    const digdun_status status = prepare(
        page, dungeon,
        (ddio_view_request){.view = view, .storey = storey, .frame = frame, .is_paged = true},
        error);
    if (status == DIGDUN_OK) {
        const ddio_point drawing = page->view.scene.size;
        page->size = drawing.x > 1.6 * drawing.y ? (ddio_point){upright.y, upright.x} : upright;
        set_text(page, layout, 0);
    }
    return status;
}

void ddio_free_page(ddio_page *page) {
    ddio_free_key(&page->key);
    ddio_free_view(&page->view);
}

/* The players get no seed and no figures, which would tell them of what is secret. */
static void draw_caption(const ddio_page *page, ddio_canvas *canvas, const char *storey,
                         double zoom) {
    static const char *const viewpoints[] = {"plan, north at the top", "from the south",
                                             "from the south-east"};
    const ddio_scene *scene = &page->view.scene;
    const bool is_for_players = scene->view == DIGDUN_VIEW_PLAYER;
    char title[128];
    snprintf(title, sizeof title, "Seed %" PRIu64 "%s%s", scene->info.seed,
             *storey ? " \u00B7 " : "", storey);
    ddio_text(canvas, (ddio_point){DDIO_PAGE_MARGIN, 30}, is_for_players ? storey : title,
              (ddio_type){24, DDIO_INK, 0, true});
    if (ddio_is_map(scene->view)) {
        ddio_draw_bearings(canvas, (ddio_point){page->size.x - DDIO_PAGE_MARGIN, 48},
                           scene->scale * zoom, scene->info.cell_mm);
        if (page->view.count > 1 && scene->scale * zoom < DDIO_DETAIL_SCALE) {
            ddio_text(canvas, (ddio_point){DDIO_PAGE_MARGIN, 59},
                      "A map of one storey alone has more detail.", note_type);
        }
        return;
    }
    ddio_text(canvas, (ddio_point){DDIO_PAGE_MARGIN, 59}, page->view.summary.text, note_type);
    ddio_text(canvas, (ddio_point){page->size.x - DDIO_PAGE_MARGIN, 59}, viewpoints[scene->view],
              (ddio_type){note_type.size, note_type.color, 1, false});
}

void ddio_draw_page(const ddio_page *page, ddio_canvas *canvas) {
    const ddio_view *view = &page->view;
    ddio_lay_paper(canvas, view->scene.view);
    draw_caption(page, canvas, view->count == 1 ? ddio_name_panel(view, 0).text : "", 1);
    ddio_enter(canvas, (ddio_point){floor((page->size.x - view->size.x) / 2), CAPTION_HEIGHT}, 1,
               0);
    ddio_draw_view(view, canvas);
    ddio_leave(canvas);
    const double top = draw_own_legend(page, canvas, CAPTION_HEIGHT + view->size.y);
    guint next = 0;
    ddio_draw_key(&page->key, canvas, top, page->size.y - NOTE_HEIGHT, &next);
    if (next < page->key.lines->len) {
        ddio_text(canvas, (ddio_point){DDIO_PAGE_MARGIN, page->size.y - NOTE_HEIGHT / 2},
                  "There are more rooms. A PDF lists them all.", note_type);
    }
}

static void turn_page(ddio_canvas *canvas, int32_t view) {
    cairo_show_page(ddio_cairo(canvas));
    ddio_lay_paper(canvas, view);
}

void ddio_draw_pages(const ddio_page *page, ddio_canvas *canvas) {
    const ddio_view *view = &page->view;
    const ddio_point size = view->scene.size;
    const double zoom =
        fmin(MOST_ENLARGED, fmin(page->size.x / size.x,
                                 (page->size.y - CAPTION_HEIGHT - page->legend_height) / size.y));
    double top = 0;
    ddio_lay_paper(canvas, view->scene.view);
    for (int32_t panel = 0; panel < view->count; panel++) {
        if (panel > 0) {
            turn_page(canvas, view->scene.view);
        }
        draw_caption(page, canvas, ddio_name_panel(view, panel).text, zoom);
        ddio_enter(canvas, (ddio_point){(page->size.x - zoom * size.x) / 2, CAPTION_HEIGHT}, zoom,
                   0);
        ddio_draw_panel(view, canvas, panel);
        ddio_leave(canvas);
        top = draw_own_legend(page, canvas, CAPTION_HEIGHT + zoom * size.y);
    }
    /* The key shares the last page if all of it fits there. */
    guint next = 0;
    ddio_draw_key(&page->key, NULL, top, page->size.y, &next);
    const bool shares = next == page->key.lines->len;
    for (next = 0; next < page->key.lines->len;) {
        if (!shares) {
            turn_page(canvas, view->scene.view);
            ddio_text(canvas, (ddio_point){DDIO_PAGE_MARGIN, 30}, "Key",
                      (ddio_type){24, DDIO_INK, 0, true});
        }
        ddio_draw_key(&page->key, canvas, shares ? top : CAPTION_HEIGHT, page->size.y, &next);
    }
}
