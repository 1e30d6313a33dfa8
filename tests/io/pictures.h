/* Decoding pictures, and finding a dungeon's places in them. */
#ifndef TESTS_IO_PICTURES_H
#define TESTS_IO_PICTURES_H

#include "image.h"

#include <io/drawing/png_file.h>
#include <io/pages/page.h>
#include <io/picture/legend.h>
#include <math.h>

static inline ddio_canvas blank_canvas(ddio_point size, int32_t from) {
    ddio_canvas canvas = ddio_open_canvas(ddio_new_image(size), ddio_new_layout());
    ddio_lay_paper(&canvas, from);
    return canvas;
}

/* Frees the canvas. */
static inline image develop(ddio_canvas *canvas) {
    capture png = {0};
    g_object_unref(canvas->layout);
    assert_int_equal(ddio_write_canvas(canvas, capture_write, &png, NULL), DIGDUN_OK);
    return decode(png);
}

static inline image legend_of(const ddio_shown *shown) {
    ddio_canvas page = blank_canvas((ddio_point){DDIO_MIN_PAGE_WIDTH, 300}, DIGDUN_VIEW_PLAN);
    assert_true(ddio_draw_legend(&page, DIGDUN_VIEW_PLAN, shown, NULL, DDIO_MIN_PAGE_WIDTH, 0) <
                300);
    return develop(&page);
}

static inline capture picture_of(const digdun_dungeon *dungeon, digdun_picture_config config) {
    capture file = {0};
    digdun_error error;
    config.struct_size = sizeof config;
    if (digdun_write_picture(dungeon, &config, capture_write, &file, &error) != DIGDUN_OK) {
        fail_msg("%s", error.message);
    }
    return file;
}

/* Within one of `parts` by `parts` rectangles, numbered in reading order. */
static inline int32_t count_color(const image *picture, int32_t parts, int32_t part,
                                  ddio_color color) {
    int32_t width = picture->width / parts;
    int32_t height = picture->height / parts;
    int32_t count = 0;
    for (int32_t i = 0; i < width * height; i++) {
        int32_t y = part / parts * height + i / width;
        count += pixel_at(picture, part % parts * width + i % width, y) == color;
    }
    return count;
}

/* A view with no caption or legend, so that the scene says where each place is. */
typedef struct view {
    ddio_scene scene;
    image picture;
    ddio_shown shown;
} view;

static inline view draw(const digdun_dungeon *dungeon, int32_t from) {
    const ddio_view_request request = {
        .view = from, .storey = DIGDUN_NONE, .frame = {{1400, 1400}, {1400, 1400}}};
    view drawn = {0};
    ddio_view whole;
    assert_int_equal(ddio_prepare_view(&whole, dungeon, request, &drawn.shown, NULL), DIGDUN_OK);
    assert_int_equal(whole.count, 1);
    ddio_canvas canvas = blank_canvas(whole.size, from);
    ddio_draw_view(&whole, &canvas);
    drawn.picture = develop(&canvas);
    drawn.scene = (ddio_scene){.dungeon = dungeon,
                               .info = whole.scene.info,
                               .view = from,
                               .scale = whole.scene.scale,
                               .step_scale = whole.scene.step_scale,
                               .origin = whole.scene.origin};
    ddio_free_view(&whole);
    return drawn;
}

static inline ddio_color color_at(const view *drawn, double x, double y, double z) {
    ddio_point point = ddio_project(&drawn->scene, (ddio_place){x, y, z});
    return pixel_at(&drawn->picture, point.x, point.y);
}

#endif
