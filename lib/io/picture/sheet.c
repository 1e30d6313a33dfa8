/* The contact sheet. Each dungeon is drawn as it arrives, so that only one need exist at a time,
 * and the tiles are sized at the end to suit the shapes that came. */
#include "../fail.h"
#include "legend.h"
#include "view.h"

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
    ddio_canvas drawing; /* of no size if the seed failed */
    ddio_summary summary;
} tile;

struct digdun_sheet {
    int32_t view;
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
    (*sheet)->capacity = capacity;
    return DIGDUN_OK;
}

void digdun_sheet_destroy(digdun_sheet *sheet) {
    for (int32_t i = 0; sheet && i < sheet->count; i++) {
        ddio_canvas_free(&sheet->tiles[i].drawing);
    }
    free(sheet);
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
    tile added = {.seed = seed, .summary = {"no dungeon"}};
    if (dungeon) {
        int32_t side = larger(SMALLEST_TILE, SHEET_WIDTH / columns_for(sheet->capacity));
        side = side > LARGEST_TILE ? LARGEST_TILE : side;
        if (!ddio_draw_view(&added.drawing, dungeon, sheet->view,
                            (ddio_frame){side, side * 4 / 5, 0}, &sheet->shown)) {
            return ddio_fail_memory(error);
        }
        added.summary = ddio_summarize(dungeon);
    }
    sheet->tiles[sheet->count++] = added;
    return DIGDUN_OK;
}

static void draw_label(ddio_canvas *page, const tile *shown, ddio_point start, int32_t width) {
    char title[32];
    snprintf(title, sizeof title, "Seed %" PRIu64, shown->seed);
    ddio_text(page, start, title, ddio_fitting_size(title, 2, width), DDIO_INK);

    /* The summary begins with what matters most, so a narrow tile drops its last figures. */
    ddio_summary summary = shown->summary;
    for (char *comma = strrchr(summary.text, ',');
         comma && ddio_text_width(summary.text, 1) > width; comma = strrchr(summary.text, ',')) {
        *comma = '\0';
    }
    ddio_text(page, ddio_moved(start, 0, 21), summary.text, 1,
              shown->drawing.samples ? DDIO_FAINT_INK : DDIO_ROUTE);
}

static void draw_tile(ddio_canvas *page, const tile *shown, digdun_rect place) {
    ddio_point corner = {place.x, place.z, 0};
    ddio_rectangle(page, corner, place.width + 1, place.depth + 1, DDIO_ROCK);
    ddio_rectangle(page, ddio_moved(corner, 1, 1), place.width - 1, place.depth - 1, DDIO_PAPER);
    ddio_paste(page, &shown->drawing, place.x + 1 + (place.width - 1 - shown->drawing.width) / 2,
               place.z + (LABEL_HEIGHT + place.depth - shown->drawing.height) / 2);
    draw_label(page, shown, ddio_moved(corner, INSET, INSET), place.width - 2 * INSET);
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
        place.width = larger(place.width, sheet->tiles[i].drawing.width + 1);
        place.depth = larger(place.depth, sheet->tiles[i].drawing.height + LABEL_HEIGHT);
    }
    ddio_legend legend = {sheet->view, &sheet->shown, NULL};
    ddio_canvas page;
    if (!ddio_page_init(&page, columns * place.width + 2 * DDIO_PAGE_MARGIN,
                        rows * place.depth + DDIO_PAGE_MARGIN + INSET, &legend)) {
        return ddio_fail_memory(error);
    }
    for (int32_t i = 0; i < sheet->count; i++) {
        place.x = DDIO_PAGE_MARGIN + i % columns * place.width;
        place.z = DDIO_PAGE_MARGIN + i / columns * place.depth;
        draw_tile(&page, &sheet->tiles[i], place);
    }
    digdun_status status = ddio_write_canvas(&page, write, user, error);
    ddio_canvas_free(&page);
    return status;
}
