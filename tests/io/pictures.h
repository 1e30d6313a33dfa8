/* Decoding pictures, and finding a dungeon's places in them. */
#ifndef TESTS_IO_PICTURES_H
#define TESTS_IO_PICTURES_H

#include "capture.h"

#include <io/picture/legend.h>
#include <io/picture/view.h>
#include <math.h>
#include <stb_image.h>

typedef struct image {
    int width, height;
    uint8_t *pixels;
} image;

static inline image decode(capture png) {
    image result;
    result.pixels = stbi_load_from_memory((const uint8_t *)png.text, (int)png.size, &result.width,
                                          &result.height, NULL, 3);
    assert_non_null(result.pixels);
    free(png.text);
    return result;
}

/* Frees the canvas. */
static inline image develop(ddio_canvas *canvas) {
    capture png = {0};
    assert_int_equal(ddio_write_canvas(canvas, capture_write, &png, NULL), DIGDUN_OK);
    ddio_canvas_free(canvas);
    return decode(png);
}

static inline image legend_of(const ddio_shown *shown) {
    ddio_legend legend = {DIGDUN_VIEW_PLAN, shown, NULL};
    ddio_canvas page;
    assert_true(ddio_page_init(&page, DDIO_MIN_PAGE_WIDTH, 0, &legend));
    return develop(&page);
}

static inline ddio_color pixel_at(const image *picture, double x, double y) {
    assert_true(x >= 0 && x < picture->width && y >= 0 && y < picture->height);
    const uint8_t *pixel = picture->pixels + 3 * ((size_t)y * (size_t)picture->width + (size_t)x);
    return (ddio_color)pixel[0] << 16 | (ddio_color)pixel[1] << 8 | pixel[2];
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
    const ddio_frame frame = {1400, 1400, 0};
    view drawn = {.scene = {.dungeon = dungeon, .info = ddio_info(dungeon), .view = from}};
    ddio_fit_scene(&drawn.scene, frame);
    ddio_canvas canvas;
    assert_true(ddio_draw_view(&canvas, dungeon, from, frame, &drawn.shown));
    drawn.picture = develop(&canvas);
    return drawn;
}

static inline ddio_color color_at(const view *drawn, double x, double y, double z) {
    ddio_point point = ddio_project(&drawn->scene, (ddio_place){x, y, z});
    return pixel_at(&drawn->picture, point.x, point.y);
}

#endif
