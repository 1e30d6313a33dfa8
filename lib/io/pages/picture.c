/* A page as a file: PNG, SVG or PDF. */
#include "../drawing/png_file.h"
#include "../sized.h"
#include "../stream.h"
#include "page.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <stdlib.h>
#include <string.h>

/* On paper: points to a pixel, and points that a printer may not reach. */
#define PIXEL 0.54
#define PAPER_EDGE 14.0

_Static_assert(sizeof(digdun_picture_config) == 6 * sizeof(int32_t),
               "size of digdun_picture_config");

static cairo_status_t to_list(void *list, const unsigned char *bytes, unsigned size) {
    return ddio_append(list, bytes, size) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

static cairo_status_t to_stream(void *stream, const unsigned char *bytes, unsigned size) {
    ddio_put_bytes(stream, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static bool finish_document(ddio_canvas *canvas) {
    cairo_surface_t *surface = ddio_close_canvas(canvas);
    if (surface) {
        cairo_surface_finish(surface);
    }
    const bool is_whole = surface && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return is_whole;
}

/* Cairo numbers surfaces and images through the whole process, so what the host has drawn would
 * show in their names. Here they are numbered from 0. */
static void put_renumbered(ddio_stream *stream, const char *svg, const char *end) {
    GRegex *names = g_regex_new("(?<=id=\"|#)(surface|image|source-)(\\d+)", G_REGEX_RAW, 0, NULL);
    GHashTable *numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GMatchInfo *match = NULL;
    gint done = 0;
    for (g_regex_match_full(names, svg, end - svg, 0, 0, &match, NULL); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        gint start = 0;
        const gint from = done;
        g_match_info_fetch_pos(match, 2, &start, &done);
        ddio_put_bytes(stream, svg + from, (size_t)(start - from));
        char *name = g_match_info_fetch(match, 0);
        gpointer number = GUINT_TO_POINTER(g_hash_table_size(numbers));
        g_hash_table_lookup_extended(numbers, name, NULL, &number);
        g_hash_table_insert(numbers, name, number);
        ddio_print(stream, "%u", GPOINTER_TO_UINT(number));
    }
    ddio_put_bytes(stream, svg + done, (size_t)(end - svg - done));
    g_match_info_free(match);
    g_hash_table_unref(numbers);
    g_regex_unref(names);
}

static void put_svg(ddio_stream *stream, const ddio_page *page, PangoLayout *layout) {
    ddio_list shapes = {0};
    ddio_list text = {0};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(to_list, &shapes, page->size.x, page->size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    ddio_canvas canvas = ddio_open_canvas(surface, layout);
    canvas.svg_text = &text;
    ddio_draw_page(page, &canvas);
    const char *end = finish_document(&canvas)
                          ? g_strrstr_len(shapes.items, (gssize)shapes.size, "</svg>")
                          : NULL;
    if (end) {
        put_renumbered(stream, shapes.items, end);
        ddio_put_bytes(stream, text.items, text.size);
        ddio_put(stream, "</svg>\n");
    } else {
        stream->status = DIGDUN_ERROR_MEMORY;
    }
    free(shapes.items);
    free(text.items);
}

static void put_pdf(ddio_stream *stream, const ddio_page *page, PangoLayout *layout) {
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        to_stream, stream, page->size.x * PIXEL + 2 * PAPER_EDGE,
        page->size.y * PIXEL + 2 * PAPER_EDGE);
    /* With no date, the same dungeon gives the same file. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    ddio_canvas canvas = ddio_open_canvas(surface, layout);
    ddio_enter(&canvas, (ddio_point){PAPER_EDGE, PAPER_EDGE}, PIXEL, 0);
    ddio_draw_pages(page, &canvas);
    if (!finish_document(&canvas) && stream->status == DIGDUN_OK) {
        stream->status = DIGDUN_ERROR_MEMORY;
    }
}

static digdun_status write_page(const ddio_page *page, int32_t format, PangoLayout *layout,
                                digdun_write_fn write, void *user, digdun_error *error) {
    if (format == DIGDUN_PICTURE_PNG) {
        ddio_canvas canvas = ddio_open_canvas(ddio_new_image(page->size), layout);
        ddio_draw_page(page, &canvas);
        return ddio_write_canvas(&canvas, write, user, error);
    }
    ddio_stream stream = {.write = write, .user = user};
    (format == DIGDUN_PICTURE_SVG ? put_svg : put_pdf)(&stream, page, layout);
    return ddio_finish(&stream, error);
}

static digdun_status read_config(digdun_picture_config *own, const digdun_picture_config *callers,
                                 digdun_error *error) {
    digdun_status status =
        ddio_read_sized(own, sizeof *own, callers, "digdun_picture_config", error);
    const struct {
        const char *name;
        int32_t value, most;
    } fields[] = {{"format", own->format, DIGDUN_PICTURE_PDF},
                  {"one_storey", own->one_storey, 1},
                  {"storey", own->storey, own->one_storey ? INT32_MAX : 0},
                  {"paper", own->paper, DIGDUN_PAPER_LETTER}};
    for (int32_t i = 0; status == DIGDUN_OK && i < DDIO_COUNT(fields); i++) {
        if (fields[i].value < 0 || fields[i].value > fields[i].most) {
            status = ddio_fail(error, DIGDUN_ERROR_ARGUMENT,
                               fields[i].most == 0 ? "%s: %d needs one_storey to be on"
                                                   : "%s: %d is out of range",
                               fields[i].name, fields[i].value);
        }
    }
    return status == DIGDUN_OK ? ddio_check_view(own->view, error) : status;
}

digdun_status digdun_write_picture(const digdun_dungeon *dungeon,
                                   const digdun_picture_config *config, digdun_write_fn write,
                                   void *user, digdun_error *error) {
    static const ddio_point papers[] = {
        [DIGDUN_PAPER_A4] = {595.276, 841.89}, [DIGDUN_PAPER_LETTER] = {612, 792}};
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    digdun_picture_config own;
    digdun_status status = read_config(&own, config, error);
    if (status != DIGDUN_OK) {
        return status;
    }
    const int32_t storey = own.one_storey ? own.storey : DIGDUN_NONE;
    const ddio_point paper = {(papers[own.paper].x - 2 * PAPER_EDGE) / PIXEL,
                              (papers[own.paper].y - 2 * PAPER_EDGE) / PIXEL};
    PangoLayout *layout = ddio_new_layout();
    ddio_page page;
    status = own.format == DIGDUN_PICTURE_PDF
                 ? ddio_plan_pages(&page, dungeon, own.view, storey, paper, layout, error)
                 : ddio_plan_page(&page, dungeon, own.view, storey, layout, error);
    if (status == DIGDUN_OK) {
        status = write_page(&page, own.format, layout, write, user, error);
        ddio_free_page(&page);
    }
    g_object_unref(layout);
    return status;
}

digdun_status digdun_write_png(const digdun_dungeon *dungeon, int32_t view, digdun_write_fn write,
                               void *user, digdun_error *error) {
    const digdun_picture_config config = {.struct_size = sizeof config, .view = view};
    return dungeon && write ? digdun_write_picture(dungeon, &config, write, user, error)
                            : ddio_fail_null(error, __func__);
}
