#include "view.h"

#include "../fail.h"
#include "../map/map.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* Shares of stacked cells from which one plan is hard to read, and useless. */
    STACKED_PERCENT = 30,
    BURIED_PERCENT = 90,
    /* With more cells than this, walls at an angle are too small to be worth their time. */
    MOST_ISO_CELLS = 50000,
    /* With more cells than this, shapes would make an SVG or PDF too large to open. */
    MOST_VECTOR_CELLS = 30000
};

digdun_status ddio_check_view(int32_t view, digdun_error *error) {
    if (view < DIGDUN_VIEW_PLAN || view > DIGDUN_VIEW_PLAYER) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "view: %d is not a digdun_view", view);
    }
    return DIGDUN_OK;
}

static void show_storeys(ddio_scene *scene, const ddio_storey *first, const ddio_storey *last) {
    scene->lowest = first->lowest_floor;
    scene->highest = last->highest_floor;
}

digdun_status ddio_divide_view(ddio_view *view, const digdun_dungeon *dungeon,
                               ddio_view_request request, digdun_error *error) {
    const digdun_info info = ddio_info(dungeon);
    *view = (ddio_view){.count = 1,
                        .across = 1,
                        .summary = ddio_summarize(dungeon),
                        .scene = {.dungeon = dungeon,
                                  .info = info,
                                  .view = request.view,
                                  .is_tabletop = request.is_tabletop,
                                  .lowest = info.lowest_floor,
                                  .highest = info.highest_floor}};
    if (ddio_is_map(request.view) && !request.is_tabletop) {
        if (!ddio_explore(dungeon, &view->rooms)) {
            return ddio_fail_memory(error);
        }
        view->scene.hidden = request.view == DIGDUN_VIEW_PLAYER ? view->rooms.hidden : NULL;
    }
    if (request.storey == DIGDUN_NONE && !ddio_is_map(request.view) &&
        !(request.view == DIGDUN_VIEW_PLAN &&
          (request.is_paged || view->summary.stacked_percent >= STACKED_PERCENT))) {
        return DIGDUN_OK;
    }
    if (!ddio_find_storeys(dungeon, view->scene.hidden, &view->storeys)) {
        return ddio_fail_memory(error);
    }
    const int32_t count = view->storeys.count;
    if (request.storey >= count) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT,
                         count == 1 ? "storey: there is no storey %d; the only one is %d"
                                    : "storey: there is no storey %d; use 0 to %d",
                         request.storey, count - 1);
    }
    view->scene.storeys = &view->storeys;
    view->first = request.storey == DIGDUN_NONE ? 0 : request.storey;
    view->count = request.storey == DIGDUN_NONE ? count : 1;
    return DIGDUN_OK;
}

/* In as many rows and columns as suit the shapes of the frame and of the dungeon. */
static void arrange_panels(ddio_view *view, ddio_box extent, ddio_frame frame) {
    const double tallness = (extent.bottom - extent.top) / (extent.right - extent.left);
    const double across = fmin(
        fmax(round(sqrt(view->count * tallness * frame.usual.x / frame.usual.y)), 1), view->count);
    const double rows = ceil(view->count / across);
    view->across = (int32_t)ceil(view->count / rows);
    frame = (ddio_frame){{frame.usual.x / view->across, frame.usual.y / rows},
                         {frame.most.x / view->across, frame.most.y / rows}};
    view->heading = view->count > 1 && fmin(frame.usual.x, frame.usual.y) >= 60 ? 16 : 0;
    ddio_fit_scene(&view->scene, extent, frame, view->heading);
    view->size = (ddio_point){view->across * view->scene.size.x, rows * view->scene.size.y};
}

digdun_status ddio_prepare_view(ddio_view *view, const digdun_dungeon *dungeon,
                                ddio_view_request request, ddio_shown *shown, digdun_error *error) {
    const digdun_status status = ddio_divide_view(view, dungeon, request, error);
    if (status != DIGDUN_OK) {
        return status;
    }
    ddio_scene *scene = &view->scene;
    if (scene->storeys) {
        show_storeys(scene, &view->storeys.items[view->first],
                     &view->storeys.items[view->first + view->count - 1]);
    }
    const ddio_box extent = ddio_measure_scene(scene);
    if (request.is_paged) {
        ddio_fit_scene(scene, extent, request.frame, 0);
    } else {
        arrange_panels(view, extent, request.frame);
    }
    if (view->count > 1 && scene->scale < DDIO_SPECK_SCALE && request.view == DIGDUN_VIEW_PLAN &&
        view->summary.stacked_percent < BURIED_PERCENT) {
        scene->storeys = NULL;
        view->count = 1;
        arrange_panels(view, extent, request.frame);
    }
    return ddio_list_things(scene, shown) ? DIGDUN_OK : ddio_fail_memory(error);
}

void ddio_free_view(ddio_view *view) {
    ddio_free_things(&view->scene);
    ddio_free_storeys(&view->storeys);
    ddio_free_rooms(&view->rooms);
}

ddio_panel_name ddio_name_panel(const ddio_view *view, int32_t panel) {
    ddio_panel_name name = {""};
    if (view->scene.storeys && view->storeys.count > 1) {
        const ddio_storey *storey = &view->storeys.items[view->first + panel];
        const bool has_space = view->count == 1 || view->across == 1 || view->scene.size.x >= 220;
        snprintf(name.text, sizeof name.text,
                 !has_space || ddio_is_map(view->scene.view)     ? "Storey %d"
                 : storey->lowest_floor == storey->highest_floor ? "Storey %d: floor %d"
                                                                 : "Storey %d: floors %d to %d",
                 view->first + panel, storey->lowest_floor, storey->highest_floor);
    }
    return name;
}

void ddio_lay_paper(ddio_canvas *canvas, int32_t view) {
    canvas->is_monochrome = ddio_is_map(view);
    ddio_use_color(canvas, canvas->is_monochrome ? DDIO_WHITE : DDIO_PAPER);
    cairo_paint(canvas->cr);
}

static void draw_cells(const ddio_scene *scene) {
    if (scene->view == DIGDUN_VIEW_SIDE) {
        ddio_draw_side(scene);
    } else if (scene->scale < DDIO_SPECK_SCALE ||
               (scene->view == DIGDUN_VIEW_ISO &&
                scene->things[DDIO_CELLS].count > MOST_ISO_CELLS)) {
        ddio_draw_specks(scene);
    } else if (scene->view == DIGDUN_VIEW_PLAN) {
        ddio_draw_plan(scene);
    } else {
        ddio_draw_iso(scene);
    }
}

static void draw_cells_as_image(ddio_scene scene) {
    ddio_canvas *page = scene.canvas;
    ddio_canvas image = ddio_open_canvas(ddio_new_image(scene.size), page->layout);
    scene.canvas = &image;
    ddio_lay_paper(&image, scene.view);
    draw_cells(&scene);
    cairo_surface_t *drawn = ddio_close_canvas(&image);
    page->has_failed |= !drawn;
    if (drawn) {
        ddio_paste(page, drawn, (ddio_point){0, 0});
    }
    cairo_surface_destroy(drawn);
}

void ddio_draw_panel(const ddio_view *view, ddio_canvas *canvas, int32_t panel) {
    ddio_scene scene = view->scene;
    scene.canvas = canvas;
    if (scene.storeys) {
        show_storeys(&scene, &view->storeys.items[view->first + panel],
                     &view->storeys.items[view->first + panel]);
    }
    if (ddio_is_map(scene.view)) {
        ddio_draw_map(&scene, &view->rooms);
        return;
    }
    if (!ddio_is_image(canvas) && scene.things[DDIO_CELLS].count > MOST_VECTOR_CELLS) {
        draw_cells_as_image(scene);
    } else {
        draw_cells(&scene);
    }
    ddio_list taken = {0};
    ddio_draw_badges(&scene, &taken);
    if (scene.view == DIGDUN_VIEW_SIDE) {
        ddio_draw_height_figures(&scene);
    } else {
        ddio_draw_names(&scene, &taken);
    }
    free(taken.items);
}

void ddio_draw_view(const ddio_view *view, ddio_canvas *canvas) {
    const ddio_point size = view->scene.size;
    for (int32_t panel = 0; panel < view->count; panel++) {
        const int32_t row = panel / view->across;
        cairo_t *cr =
            ddio_enter(canvas, (ddio_point){panel % view->across * size.x, row * size.y}, 1, 0);
        if (view->heading > 0) {
            cairo_rectangle(cr, 2.5, 2.5, size.x - 5, size.y - 5);
            ddio_stroke(canvas, 1, canvas->is_monochrome ? 0xCCCCCC : DDIO_ROCK);
            ddio_text(canvas, (ddio_point){9, 14}, ddio_name_panel(view, panel).text,
                      (ddio_type){size.x >= 120 ? 13 : 9, DDIO_INK, 0, true});
        }
        ddio_draw_panel(view, canvas, panel);
        ddio_leave(canvas);
    }
}
