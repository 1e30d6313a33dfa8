/* Each differs in shape as well as colour, and has an edge, since they stand on floors of any
 * colour. They are drawn in units of their size. */
#include "icons.h"

#include <string.h>

static void draw_disc(const ddio_canvas *canvas, double radius, ddio_color color) {
    ddio_circle(canvas->cr, 0, 0, radius);
    ddio_fill(canvas, color);
}

/* A horned head. */
static void draw_monster(const ddio_canvas *canvas) {
    draw_disc(canvas, 0.48, DDIO_WHITE);
    ddio_circle(canvas->cr, 0, 0, 0.4);
    DDIO_TRACE(canvas->cr, -0.46, -0.62, 0, -0.28, 0.46, -0.62, 0.39, -0.05, -0.39, -0.05);
    ddio_fill(canvas, DDIO_MONSTER);
    DDIO_TRACE(canvas->cr, 0.29, -0.15, 0.24, 0.1, 0.05, 0.05);
    DDIO_TRACE(canvas->cr, -0.29, -0.15, -0.24, 0.1, -0.05, 0.05);
    ddio_fill(canvas, DDIO_WHITE);
}

static void draw_chest(ddio_canvas *canvas) {
    ddio_rectangle(canvas, (ddio_point){-0.62, -0.48}, 1.24, 0.96, DDIO_INK);
    ddio_rectangle(canvas, (ddio_point){-0.52, -0.38}, 1.04, 0.24, DDIO_GOLD);
    ddio_rectangle(canvas, (ddio_point){-0.52, -0.06}, 1.04, 0.44, DDIO_GOLD);
    ddio_rectangle(canvas, (ddio_point){-0.1, -0.2}, 0.2, 0.32, DDIO_INK);
}

/* From the tag alone, so that it is the same in every dungeon of a sheet. */
static ddio_color color_of_rule(const char *tag) {
    static const ddio_color colors[] = {0xFFB3C1, 0xFFD9A0, 0xFFF59A, 0xBFF0B0,
                                        0xA8ECF0, 0xB8C8FF, 0xE3BDFF};
    uint32_t sum = 0;
    for (; *tag; tag++) {
        sum = sum * 31 + (unsigned char)*tag;
    }
    return colors[sum % DDIO_COUNT(colors)];
}

/* A unit's letter is on white, and a rule's initial on a colour. */
static void draw_tile(ddio_canvas *canvas, ddio_point centre, double size,
                      const digdun_marker *marker) {
    const bool is_letter = ddio_marker_letter(marker) != '\0';
    ddio_square(canvas, centre, size, DDIO_INK);
    ddio_square(canvas, centre, size - 2, is_letter ? DDIO_WHITE : color_of_rule(marker->tag));
    char initial[12] = {ddio_initial(marker->tag)};
    if (is_letter || !*initial) {
        g_utf8_strncpy(initial, marker->tag, 1);
    }
    /* For want of colour, the last letter tells a trap from a troll. */
    const bool has_two = canvas->is_monochrome && g_utf8_strlen(marker->tag, -1) > 1;
    if (has_two) {
        g_strlcat(initial, g_utf8_prev_char(strchr(marker->tag, '\0')), sizeof initial);
    }
    ddio_letters(canvas, centre, initial, size * (has_two ? 0.6 : 0.7), DDIO_INK);
}

void ddio_draw_icon(ddio_canvas *canvas, ddio_point centre, double size,
                    const digdun_marker *marker) {
    if (marker->kind == DIGDUN_MARKER_CUSTOM) {
        draw_tile(canvas, centre, size, marker);
        return;
    }
    cairo_t *cr = ddio_enter(canvas, centre, size, 0);
    switch (marker->kind) {
    case DIGDUN_MARKER_PILLAR:
        draw_disc(canvas, 0.38, DDIO_INK);
        draw_disc(canvas, 0.3, DDIO_PILLAR);
        break;
    case DIGDUN_MARKER_FOUNTAIN:
        draw_disc(canvas, 0.54, DDIO_INK);
        draw_disc(canvas, 0.46, DDIO_WHITE);
        draw_disc(canvas, 0.36, DDIO_WATER);
        draw_disc(canvas, 0.1, DDIO_WHITE);
        break;
    case DIGDUN_MARKER_LIGHT:
        draw_disc(canvas, 0.48, 0x98000000 | marker->color);
        draw_disc(canvas, 0.26, ddio_mix(marker->color, DDIO_INK, 0.5));
        draw_disc(canvas, 0.2, marker->color);
        break;
    case DIGDUN_MARKER_MONSTER:
        draw_monster(canvas);
        break;
    case DIGDUN_MARKER_ITEM:
        for (int32_t coat = 0; coat < 3; coat++) {
            ddio_regular_polygon(cr, 0.55 - 0.1 * coat, 4);
            ddio_fill(canvas, (const ddio_color[]){DDIO_INK, DDIO_WHITE, DDIO_ITEM}[coat]);
        }
        break;
    default:
        draw_chest(canvas);
    }
    ddio_leave(canvas);
}

void ddio_draw_column(ddio_canvas *canvas, ddio_point foot, ddio_point top, double size) {
    ddio_line(canvas, foot, top, size * 0.5, DDIO_INK);
    ddio_line(canvas, foot, top, size * 0.36, DDIO_PILLAR);
    const ddio_point ends[] = {foot, top};
    for (int32_t i = 0; i < DDIO_COUNT(ends); i++) {
        ddio_line(canvas, ddio_moved(ends[i], -size * 0.36, 0), ddio_moved(ends[i], size * 0.36, 0),
                  size * 0.16, DDIO_INK);
    }
}
