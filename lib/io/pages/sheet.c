/* The contact sheet. Each dungeon is drawn as it arrives, so that only one need exist at a time,
 * and the tiles are sized at the end to suit the shapes that came. */
#include "../drawing/png_file.h"
#include "../fail.h"
#include "../picture/legend.h"
#include "page.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHEET_WIDTH = 2000, /* aimed for; many seeds make it wider */
    SMALLEST_TILE = 170,
    LARGEST_TILE = 720,
    LABEL_HEIGHT = 44,
    INSET = 10
};

typedef struct tile {
    uint64_t seed;
    cairo_surface_t *drawing; /* NULL if the seed failed */
    ddio_point size;
    ddio_summary summary;
} tile;

struct digdun_sheet {
    int32_t view;
    PangoLayout *layout;
    ddio_shown shown;
    int32_t count, capacity;
    tile tiles[];
};

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int32_t columns_for(int32_t count) {
    return (int32_t)ceil(sqrt(count));
}

digdun_status digdun_sheet_create(int32_t view, int32_t capacity, digdun_sheet **sheet,
                                  digdun_error *error) {
    if (!sheet) {
        return ddio_fail_null(error, __func__);
    }
    *sheet = NULL;
    if (capacity < 1 || capacity > DIGDUN_MAX_SHEET_SEEDS) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT,
                         "a contact sheet holds 1 to %d seeds; split the range over several sheets",
                         DIGDUN_MAX_SHEET_SEEDS);
    }
    digdun_status status = ddio_check_view(view, error);
    if (status != DIGDUN_OK) {
        return status;
    }
    *sheet = calloc(1, sizeof **sheet + (size_t)capacity * sizeof(tile));
    if (!*sheet) {
        return ddio_fail_memory(error);
    }
    (*sheet)->view = view;
    (*sheet)->layout = ddio_new_layout();
    (*sheet)->capacity = capacity;
    return DIGDUN_OK;
}

void digdun_sheet_destroy(digdun_sheet *sheet) {
    if (!sheet) {
        return;
    }
    for (int32_t i = 0; i < sheet->count; i++) {
        cairo_surface_destroy(sheet->tiles[i].drawing);
    }
    g_object_unref(sheet->layout);
    free(sheet);
}

static bool draw_dungeon(digdun_sheet *sheet, const digdun_dungeon *dungeon, tile *added) {
    const double side =
        fmin(larger(SMALLEST_TILE, SHEET_WIDTH / columns_for(sheet->capacity)), LARGEST_TILE);
    const ddio_point most = {side, floor(side * 4 / 5)};
    ddio_view view;
    if (ddio_prepare_view(
            &view, dungeon,
            (ddio_view_request){.view = sheet->view, .storey = DIGDUN_NONE, .frame = {most, most}},
            &sheet->shown, NULL) == DIGDUN_OK) {
        ddio_canvas canvas = ddio_open_canvas(ddio_new_image(view.size), sheet->layout);
        ddio_lay_paper(&canvas, sheet->view);
        ddio_draw_view(&view, &canvas);
        added->drawing = ddio_close_canvas(&canvas);
        added->size = view.size;
        added->summary = view.summary;
    }
    ddio_free_view(&view);
    return added->drawing != NULL;
}

digdun_status digdun_sheet_add(digdun_sheet *sheet, uint64_t seed, const digdun_dungeon *dungeon,
                               digdun_error *error) {
    if (!sheet) {
        return ddio_fail_null(error, __func__);
    }
    if (sheet->count == sheet->capacity) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "the contact sheet is full, with %d seeds",
                         sheet->capacity);
    }
    tile added = {.seed = seed, .summary.text = "no dungeon"};
    if (dungeon && !draw_dungeon(sheet, dungeon, &added)) {
        return ddio_fail_memory(error);
    }
    sheet->tiles[sheet->count++] = added;
    return DIGDUN_OK;
}

static void draw_label(ddio_canvas *page, const tile *shown, ddio_point start, int32_t width) {
    char title[32];
    snprintf(title, sizeof title, "Seed %" PRIu64, shown->seed);
    ddio_type type = {16, DDIO_INK, 0, true};
    type.size *= fmin(1, width / ddio_text_width(page, title, type));
    ddio_text(page, start, title, type);

    /* The summary begins with what matters most, so a narrow tile drops its last figures. */
    ddio_summary summary = shown->summary;
    type = (ddio_type){11, shown->drawing ? DDIO_FAINT_INK : DDIO_ROUTE, 0, false};
    for (char *comma = strrchr(summary.text, ',');
         comma && ddio_text_width(page, summary.text, type) > width;
         comma = strrchr(summary.text, ',')) {
        *comma = '\0';
    }
    ddio_text(page, ddio_moved(start, 0, 18), summary.text, type);
}

static void draw_tile(ddio_canvas *page, const tile *shown, digdun_rect place) {
    const ddio_point corner = {place.x, place.z};
    cairo_rectangle(ddio_cairo(page), place.x + 0.5, place.z + 0.5, place.width, place.depth);
    ddio_stroke(page, 1, page->is_monochrome ? 0xCCCCCC : DDIO_ROCK);
    if (shown->drawing) {
        ddio_paste(page, shown->drawing,
                   ddio_moved(corner, floor((place.width + 1 - shown->size.x) / 2),
                              floor((LABEL_HEIGHT + place.depth - shown->size.y) / 2)));
    }
    draw_label(page, shown, ddio_moved(corner, INSET, INSET + 7), place.width - 2 * INSET);
}

digdun_status digdun_write_sheet(const digdun_sheet *sheet, digdun_write_fn write, void *user,
                                 digdun_error *error) {
    if (!sheet || !write) {
        return ddio_fail_null(error, __func__);
    }
    if (sheet->count == 0) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "the contact sheet is empty; add a seed");
    }
    int32_t columns = columns_for(sheet->count);
    int32_t rows = (sheet->count + columns - 1) / columns;
    digdun_rect place = {.width = larger(SMALLEST_TILE, DDIO_MIN_PAGE_WIDTH / columns),
                         .depth = LABEL_HEIGHT};
    for (int32_t i = 0; i < sheet->count; i++) {
        place.width = larger(place.width, (int32_t)sheet->tiles[i].size.x + 1);
        place.depth = larger(place.depth, (int32_t)sheet->tiles[i].size.y + LABEL_HEIGHT);
    }
    ddio_point size = {columns * place.width + 2 * DDIO_PAGE_MARGIN, 0};
    const double top = rows * place.depth + DDIO_PAGE_MARGIN + INSET;
    ddio_canvas page = ddio_open_scrap(sheet->view, sheet->layout);
    size.y = ddio_draw_legend(&page, sheet->view, &sheet->shown, NULL, size.x, top);
    cairo_surface_destroy(ddio_close_canvas(&page));
    page = ddio_open_canvas(ddio_new_image(size), sheet->layout);
    ddio_lay_paper(&page, sheet->view);
    ddio_draw_legend(&page, sheet->view, &sheet->shown, NULL, size.x, top);
    for (int32_t i = 0; i < sheet->count; i++) {
        place.x = DDIO_PAGE_MARGIN + i % columns * place.width;
        place.z = DDIO_PAGE_MARGIN + i / columns * place.depth;
        draw_tile(&page, &sheet->tiles[i], place);
    }
    return ddio_write_canvas(&page, write, user, error);
}
