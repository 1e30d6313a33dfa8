#include "signs.h"

#include "../picture/signs.h"

#include <math.h>
#include <stdio.h>

/* In squares. */
#define PEN 0.07

/* In millimetres. */
#define FIVE_FEET 1524

_Static_assert((int)DDIO_MAP_DOOR == DIGDUN_BARRIER_DOOR &&
                   (int)DDIO_MAP_SECRET == DIGDUN_BARRIER_SECRET &&
                   (int)DDIO_MAP_ONE_WAY == DIGDUN_BARRIER_ONE_WAY,
               "a barrier's kind is its sign");

static void draw_leaf(const ddio_canvas *canvas) {
    DDIO_TRACE(canvas->cr, -0.5, 0, 0.5, 0);
    ddio_stroke(canvas, 2 * PEN, DDIO_BLACK);
    cairo_rectangle(canvas->cr, -0.28, -0.11, 0.56, 0.22);
    ddio_edging(canvas, PEN, DDIO_BLACK);
    ddio_fill(canvas, DDIO_WHITE);
}

/* Seen from above, the treads narrow as they go down. */
static void draw_treads(const ddio_canvas *canvas, double widest, ddio_color color) {
    for (int32_t tread = 0; tread < 4; tread++) {
        const double half = widest * (1 - 0.24 * tread);
        DDIO_TRACE(canvas->cr, -half, (tread - 1.5) * widest * 0.6, half,
                   (tread - 1.5) * widest * 0.6);
    }
    ddio_stroke(canvas, 1.2 * PEN, color);
}

static void draw_upright(const ddio_canvas *canvas, ddio_map_sign sign) {
    cairo_t *cr = canvas->cr;
    switch (sign) {
    case DDIO_MAP_SHORTCUT: /* Its bar is on the side that lifts it. */
        DDIO_TRACE(cr, -0.38, 0.32, 0.38, 0.32);
        ddio_stroke(canvas, 2 * PEN, DDIO_BLACK);
        draw_leaf(canvas);
        break;
    case DDIO_MAP_DOOR:
        draw_leaf(canvas);
        break;
    case DDIO_MAP_SECRET:
        DDIO_TRACE(cr, -0.5, 0, 0.5, 0);
        ddio_stroke(canvas, 2 * PEN, DDIO_BLACK);
        ddio_circle(cr, 0, 0, 0.36);
        ddio_fill(canvas, DDIO_WHITE);
        break;
    case DDIO_MAP_ONE_WAY:
        DDIO_TRACE(cr, 0, -0.38, 0.3, 0.05, 0.09, 0.05, 0.09, 0.4, -0.09, 0.4, -0.09, 0.05, -0.3,
                   0.05);
        ddio_fill(canvas, DDIO_BLACK);
        break;
    case DDIO_MAP_GATE:
        for (int32_t bar = -1; bar <= 1; bar++) {
            ddio_circle(cr, 0.29 * bar, 0, 0.105);
        }
        ddio_fill(canvas, DDIO_BLACK);
        break;
    case DDIO_MAP_STAIRS:
        draw_treads(canvas, 0.4, DDIO_BLACK);
        break;
    case DDIO_MAP_RAMP:
        DDIO_TRACE(cr, -0.24, 0.11, 0, -0.11, 0.24, 0.11);
        ddio_stroke(canvas, PEN, 0x666666);
        break;
    default:
        cairo_rectangle(cr, -0.43, -0.43, 0.86, 0.86);
        ddio_edging(canvas, PEN, DDIO_BLACK);
        ddio_fill(canvas, sign == DDIO_MAP_WAY_IN ? DDIO_WHITE : DDIO_BLACK);
        draw_treads(canvas, 0.31, sign == DDIO_MAP_WAY_IN ? DDIO_BLACK : DDIO_WHITE);
    }
}

void ddio_draw_map_sign(ddio_canvas *canvas, ddio_point centre, double size, ddio_map_sign sign,
                        int32_t side) {
    ddio_enter(canvas, centre, size, side);
    draw_upright(canvas, sign);
    ddio_leave(canvas);
    if (sign == DDIO_MAP_SECRET) {
        ddio_letters(canvas, centre, "S", fmax(6, 0.85 * size), DDIO_BLACK);
    }
}

void ddio_explain_map(ddio_legend *legend) {
    const ddio_shown *shown = legend->shown;
    const struct {
        const char *label;
        ddio_map_sign sign;
        bool is_shown;
    } entries[] = {{"way in", DDIO_MAP_WAY_IN, true},
                   {"way on", DDIO_MAP_WAY_ON, true},
                   {"door", DDIO_MAP_DOOR, shown->barriers >> DIGDUN_BARRIER_DOOR & 1},
                   {"secret door", DDIO_MAP_SECRET, shown->barriers >> DIGDUN_BARRIER_SECRET & 1},
                   {"gate", DDIO_MAP_GATE, shown->gates},
                   {"barred door", DDIO_MAP_SHORTCUT, shown->shortcuts},
                   {"one way", DDIO_MAP_ONE_WAY, shown->barriers >> DIGDUN_BARRIER_ONE_WAY & 1},
                   {"stairs, wide end up", DDIO_MAP_STAIRS, shown->vias >> DIGDUN_VIA_STAIRS & 1},
                   {"uphill", DDIO_MAP_RAMP, shown->vias >> DIGDUN_VIA_RAMP & 1}};
    for (int32_t i = 0; i < DDIO_COUNT(entries); i++) {
        if (entries[i].is_shown) {
            ddio_draw_map_sign(legend->canvas,
                               ddio_add_entry(legend, DDIO_SAMPLE + 4, entries[i].label),
                               DDIO_SAMPLE + 2, entries[i].sign, DIGDUN_NORTH);
        }
    }
    ddio_explain_ways_and_ground(legend);
    ddio_explain_contents(legend);
}

static void draw_compass(ddio_canvas *canvas, ddio_point centre) {
    cairo_t *cr = ddio_enter(canvas, centre, 24, 0);
    ddio_circle(cr, 0, 0, 0.62);
    ddio_stroke(canvas, 0.04, DDIO_BLACK);
    for (int32_t half = 0; half < 8; half++) {
        DDIO_TRACE(cr, 0, 0, 0, -1, half % 2 ? 0.2 : -0.2, -0.2, 0, 0);
        ddio_edging(canvas, 0.03, DDIO_BLACK);
        ddio_fill(canvas, half % 2 ? DDIO_BLACK : DDIO_WHITE);
        cairo_rotate(cr, half % 2 * DDIO_FULL_TURN / 4);
    }
    ddio_leave(canvas);
    ddio_letters(canvas, ddio_moved(centre, 0, -33), "N", 13, DDIO_BLACK);
}

/* From whole numbers, since printf would write a fraction as the locale likes. */
static void name_length(char text[32], int64_t squares, int32_t cell_mm) {
    const long long mm = squares * cell_mm;
    if (cell_mm % FIVE_FEET == 0) {
        snprintf(text, 32, "%lld ft", mm / FIVE_FEET * 5);
        return;
    }
    int length = snprintf(text, 32, "%lld.%03lld", mm / 1000, mm % 1000);
    while (text[length - 1] == '0') {
        length--;
    }
    length -= text[length - 1] == '.';
    snprintf(text + length, (size_t)(32 - length), " m");
}

void ddio_draw_bearings(ddio_canvas *canvas, ddio_point right, double scale, int32_t cell_mm) {
    draw_compass(canvas, ddio_moved(right, -24, 0));
    int64_t squares = 1; /* to a block of the bar */
    while ((double)squares * scale < 10) {
        squares *= 10;
    }
    const double block = (double)squares * scale;
    const int32_t blocks = block > 56 ? 2 : block > 24 ? 4 : 10;
    const ddio_point start = ddio_moved(right, -80 - blocks * block, -4);
    ddio_rectangle(canvas, ddio_moved(start, -1, -1), blocks * block + 2, 9, DDIO_BLACK);
    for (int32_t i = 1; i < blocks; i += 2) {
        ddio_rectangle(canvas, ddio_moved(start, i * block, 0), block, 7, DDIO_WHITE);
    }
    char length[32];
    char label[64];
    const ddio_type type = {13, DDIO_BLACK, 0.5, false};
    name_length(length, blocks * squares, cell_mm);
    ddio_text(canvas, ddio_moved(start, 0, -12), "0", type);
    ddio_text(canvas, ddio_moved(start, blocks * block, -12), length, type);
    name_length(length, 1, cell_mm);
    snprintf(label, sizeof label, "1 square is %s", length);
    ddio_text(canvas, ddio_moved(start, blocks * block / 2, 21), label, type);
}
