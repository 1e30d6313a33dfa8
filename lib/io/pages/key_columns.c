#include "key_columns.h"

#include "../map/key.h"
#include "../map/map.h"
#include "../picture/legend.h"

#include <math.h>
#include <stdio.h>

#define LEAST_COLUMN 330.0
#define INDENT 44.0
#define LINE_HEIGHT 19.0
#define ROOM_GAP 7.0

/* Lines, so that any one room fits a column. */
#define LONGEST_ENTRY 30

typedef struct line {
    int32_t number; /* of the room that it begins, 0 for the passages; otherwise DIGDUN_NONE */
    bool is_name;
    char *text;
} line;

static ddio_type type_of(bool is_bold, double align) {
    return (ddio_type){14, 0, align, is_bold};
}

static double column_width(const ddio_key_columns *key) {
    return (key->width - 2 * DDIO_PAGE_MARGIN) / key->columns;
}

static void add_lines(const ddio_key_columns *key, const ddio_canvas *canvas, int32_t number,
                      const char *text, bool is_name) {
    for (int32_t count = 0; *text && count < LONGEST_ENTRY; count++) {
        const size_t length =
            ddio_first_line(canvas, text, type_of(is_name, 0), column_width(key) - INDENT - 12);
        const bool is_cut = count == LONGEST_ENTRY - 1 && text[length];
        const line added = {count == 0 ? number : DIGDUN_NONE, is_name,
                            is_cut ? g_strdup("\u2026") : g_strndup(text, length)};
        g_array_append_val(key->lines, added);
        text += length;
    }
}

ddio_key_columns ddio_set_key(const ddio_view *view, const ddio_canvas *canvas, double width) {
    const ddio_key_columns key = {g_array_new(FALSE, FALSE, sizeof(line)),
                                  (int32_t)(width / LEAST_COLUMN), width};
    if (view->scene.view != DIGDUN_VIEW_MAP || view->scene.scale < DDIO_NUMBERED_SCALE) {
        return key;
    }
    GPtrArray *texts = ddio_describe_rooms(&view->scene, &view->rooms);
    for (guint i = 1; i <= texts->len; i++) {
        const int32_t number = (int32_t)(i % texts->len);
        const char *text = g_ptr_array_index(texts, number);
        const int32_t room = number > 0 ? view->rooms.items[number - 1].room : DIGDUN_NONE;
        const char *name = number == 0           ? "Outside the rooms"
                           : room == DIGDUN_NONE ? "The hub"
                                                 : digdun_room_name(view->scene.dungeon, room);
        if (text) {
            add_lines(&key, canvas, number, name, true);
            add_lines(&key, canvas, *name ? DIGDUN_NONE : number, text, false);
        }
    }
    g_ptr_array_unref(texts);
    return key;
}

void ddio_free_key(ddio_key_columns *key) {
    for (guint i = 0; i < key->lines->len; i++) {
        g_free(g_array_index(key->lines, line, i).text);
    }
    g_array_unref(key->lines);
}

/* Where the room that begins at a line ends. */
static guint end_of_room(const ddio_key_columns *key, guint first) {
    guint end = first + 1;
    while (end < key->lines->len && g_array_index(key->lines, line, end).number == DIGDUN_NONE) {
        end++;
    }
    return end;
}

static void draw_room(const ddio_key_columns *key, ddio_canvas *canvas, ddio_point at, guint first,
                      guint end) {
    char figures[12];
    const line *lines = &g_array_index(key->lines, line, first);
    snprintf(figures, sizeof figures, "%d", lines->number);
    if (lines->number > 0) {
        ddio_text(canvas, ddio_moved(at, INDENT - 10, LINE_HEIGHT / 2), figures, type_of(true, 1));
    }
    for (guint i = 0; i < end - first; i++) {
        ddio_text(canvas, ddio_moved(at, INDENT, (i + 0.5) * LINE_HEIGHT), lines[i].text,
                  type_of(lines[i].is_name, 0));
    }
}

/* Fills columns of that height, and returns the first line left over. Without a canvas it only
 * measures. */
static guint flow(const ddio_key_columns *key, ddio_canvas *canvas, double top, double height,
                  guint next) {
    for (int32_t column = 0; column < key->columns; column++) {
        for (double used = 0; next < key->lines->len;) {
            const guint end = end_of_room(key, next);
            const double needed = (end - next) * LINE_HEIGHT + ROOM_GAP;
            if (used + needed > height) {
                break;
            }
            if (canvas) {
                draw_room(key, canvas,
                          (ddio_point){DDIO_PAGE_MARGIN + column * column_width(key), top + used},
                          next, end);
            }
            used += needed;
            next = end;
        }
    }
    return next;
}

double ddio_draw_key(const ddio_key_columns *key, ddio_canvas *canvas, double top, double bottom,
                     guint *next) {
    /* The shortest columns that hold it all, so that they come out even. */
    double height = 0;
    while (height < bottom - top && flow(key, NULL, top, height, *next) < key->lines->len) {
        height = fmin(height + LINE_HEIGHT / 2, bottom - top);
    }
    *next = flow(key, canvas, top, height, *next);
    return top + height;
}
