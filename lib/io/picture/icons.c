/* Each differs in shape as well as colour, and has an edge, since they stand on
 * floors of any colour. */
#include "icons.h"

#include <math.h>

static double edge_of(double size) {
    return fmax(0.6, size * 0.08);
}

static void draw_disc(ddio_canvas *canvas, ddio_point centre, double radius, ddio_color color) {
    ddio_regular_polygon(canvas, centre, radius, DDIO_ROUND, color);
}

/* From fractions of `size`: left, top, width and height. */
static void draw_part(ddio_canvas *canvas, ddio_point centre, double size, const double part[4],
                      ddio_color color) {
    ddio_rectangle(canvas, ddio_moved(centre, part[0] * size, part[1] * size), part[2] * size,
                   part[3] * size, color);
}

static void draw_light(ddio_canvas *canvas, ddio_point centre, double size, ddio_color color) {
    draw_disc(canvas, centre, size * 0.55, 0xC0000000 | color);
    draw_disc(canvas, centre, size * 0.39, 0xA0000000 | color);
    draw_disc(canvas, centre, size * 0.24, ddio_mix(color, DDIO_INK, 0.5));
    draw_disc(canvas, centre, size * 0.19, color);
    draw_disc(canvas, centre, size * 0.08, ddio_mix(color, DDIO_WHITE, 0.85));
}

/* A horned head. */
static void draw_monster(ddio_canvas *canvas, ddio_point centre, double size) {
    draw_disc(canvas, centre, size * 0.4 + edge_of(size), DDIO_WHITE);
    draw_disc(canvas, centre, size * 0.4, DDIO_MONSTER);
    for (int32_t side = -1; side <= 1; side += 2) {
        double out = side * size;
        ddio_point horn[] = {ddio_moved(centre, 0.46 * out, -0.62 * size),
                             ddio_moved(centre, 0.39 * out, -0.05 * size),
                             ddio_moved(centre, 0.08 * out, -0.34 * size)};
        ddio_fill(canvas, horn, 3, DDIO_MONSTER);
        ddio_point eye[] = {ddio_moved(centre, 0.29 * out, -0.15 * size),
                            ddio_moved(centre, 0.24 * out, 0.1 * size),
                            ddio_moved(centre, 0.05 * out, 0.05 * size)};
        ddio_fill(canvas, eye, 3, DDIO_WHITE);
    }
}

static void draw_chest(ddio_canvas *canvas, ddio_point centre, double size) {
    draw_part(canvas, centre, size, (const double[]){-0.62, -0.48, 1.24, 0.96}, DDIO_INK);
    draw_part(canvas, centre, size, (const double[]){-0.52, -0.38, 1.04, 0.24}, DDIO_GOLD);
    draw_part(canvas, centre, size, (const double[]){-0.52, -0.06, 1.04, 0.44}, DDIO_GOLD);
    draw_part(canvas, centre, size, (const double[]){-0.1, -0.2, 0.2, 0.32}, DDIO_INK);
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
    char letter[] = {ddio_marker_letter(marker), '\0'};
    ddio_square(canvas, centre, size, DDIO_INK);
    ddio_square(canvas, centre, size - 2, *letter ? DDIO_WHITE : color_of_rule(marker->tag));
    if (!*letter) {
        *letter = ddio_initial(marker->tag);
    }
    ddio_draw_letters(canvas, centre, letter, floor(size / 5.5) / 2, DDIO_INK);
}

void ddio_draw_icon(ddio_canvas *canvas, ddio_point centre, double size,
                    const digdun_marker *marker) {
    double edge = edge_of(size);
    switch (marker->kind) {
    case DIGDUN_MARKER_PILLAR:
        ddio_regular_polygon(canvas, centre, size * 0.3 + edge, 8, DDIO_INK);
        ddio_regular_polygon(canvas, centre, size * 0.3, 8, DDIO_PILLAR);
        break;
    case DIGDUN_MARKER_FOUNTAIN:
        draw_disc(canvas, centre, size * 0.46 + edge, DDIO_INK);
        draw_disc(canvas, centre, size * 0.46, DDIO_WHITE);
        draw_disc(canvas, centre, size * 0.36, DDIO_WATER);
        draw_disc(canvas, centre, size * 0.1, DDIO_WHITE);
        break;
    case DIGDUN_MARKER_LIGHT:
        draw_light(canvas, centre, size, marker->color);
        break;
    case DIGDUN_MARKER_MONSTER:
        draw_monster(canvas, centre, size);
        break;
    case DIGDUN_MARKER_ITEM:
        ddio_regular_polygon(canvas, centre, size * 0.34 + 2.6 * edge, 4, DDIO_INK);
        ddio_regular_polygon(canvas, centre, size * 0.34 + 1.5 * edge, 4, DDIO_WHITE);
        ddio_regular_polygon(canvas, centre, size * 0.34, 4, DDIO_ITEM);
        break;
    case DIGDUN_MARKER_TREASURE:
        draw_chest(canvas, centre, size);
        break;
    default:
        draw_tile(canvas, centre, size, marker);
    }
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
