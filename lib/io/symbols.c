#include "symbols.h"

#include "contents.h"

#include <math.h>

ddio_color ddio_floor_color(int32_t kind, double height) {
    static const ddio_color ramp[] = {0x5470C8, 0x45A5CC, 0x5FC2A0, 0xB4D468, 0xF5CF55, 0xF29446};
    double position = fmin(fmax(height, 0), 1) * (DDIO_COUNT(ramp) - 1);
    int32_t below = (int32_t)fmin(position, DDIO_COUNT(ramp) - 2);
    ddio_color color = ddio_mix(ramp[below], ramp[below + 1], position - below);
    if (kind == DIGDUN_CELL_HUB) {
        return ddio_mix(DDIO_HUB, DDIO_WHITE, 0.6);
    }
    if (kind == DIGDUN_CELL_DOOR || kind == DDIO_CELL_SPECIAL) {
        return kind == DIGDUN_CELL_DOOR ? DDIO_DOOR : DDIO_SPECIAL;
    }
    return kind == DIGDUN_CELL_ROOM ? ddio_mix(color, DDIO_WHITE, 0.5) : color;
}

ddio_color ddio_team_color(int32_t team) {
    static const ddio_color teams[] = {DDIO_ROUTE, 0x1650C8, 0x0F7D3C, 0xB86A00};
    return teams[team % DDIO_COUNT(teams)];
}

/* Left out where it would be too small to read. */
static void draw_letter(ddio_canvas *canvas, ddio_point centre, const char *letter, double size,
                        ddio_color color) {
    if (size >= 1) {
        /* The font leaves a gap of one unit after each letter. */
        double width = ddio_text_width(letter, size) - size;
        ddio_text(canvas, ddio_moved(centre, -width / 2, -DDIO_LETTER_HEIGHT * size / 2), letter,
                  size, color);
    }
}

void ddio_draw_marker(ddio_canvas *canvas, ddio_point centre, double size, char letter) {
    ddio_square(canvas, centre, size, DDIO_INK);
    ddio_square(canvas, centre, size - 2, DDIO_WHITE);
    draw_letter(canvas, centre, (char[]){letter, '\0'}, floor(size / 5.5) / 2, DDIO_INK);
}

void ddio_draw_badge(ddio_canvas *canvas, ddio_point centre, double radius, ddio_badge badge,
                     int32_t team) {

    /* Shapes differ too, for when a badge is too small for its letter. */
    static const struct {
        const char *letter;
        int32_t sides;
        double reach;
    } looks[] = {{"H", 6, 1.1}, {"S", DDIO_ROUND, 1}, {"G", 4, 1.3}};

    ddio_color color = badge == DDIO_BADGE_HUB ? DDIO_HUB : ddio_team_color(team);
    double reach = radius * looks[badge].reach;
    ddio_regular_polygon(canvas, centre, reach * 1.3, looks[badge].sides, DDIO_INK);
    ddio_regular_polygon(canvas, centre, reach * 1.2, looks[badge].sides, DDIO_WHITE);
    ddio_regular_polygon(canvas, centre, reach, looks[badge].sides, color);
    draw_letter(canvas, centre, looks[badge].letter, floor(radius / 2.75) / 2, DDIO_WHITE);
}

void ddio_draw_slope_sign(ddio_canvas *canvas, ddio_point centre, double size,
                          int32_t uphill_side) {
    double right = ddio_side_x(uphill_side) * size;
    double down = ddio_side_z(uphill_side) * size;
    for (int32_t chevron = 0; chevron < 2; chevron++) {
        double along = 0.45 * chevron - 0.05;
        ddio_point tip = ddio_moved(centre, right * along, down * along);
        for (int32_t arm = -1; arm <= 1; arm += 2) {
            ddio_point end =
                ddio_moved(tip, -0.32 * right + 0.4 * arm * down, -0.32 * down + 0.4 * arm * right);
            ddio_line(canvas, tip, end, fmax(0.8, size * 0.1), 0x50000000 | DDIO_INK);
        }
    }
}

void ddio_draw_lift_sign(ddio_canvas *canvas, ddio_point centre, double size) {
    ddio_square(canvas, centre, size, DDIO_LIFT);
    if (size < 7) {
        return;
    }
    double stroke = size * 0.1;
    double rail = size * 0.22;
    for (int32_t i = -1; i <= 1; i++) {
        ddio_line(canvas, ddio_moved(centre, -rail, i * rail), ddio_moved(centre, rail, i * rail),
                  stroke, DDIO_WHITE);
        if (i != 0) {
            ddio_line(canvas, ddio_moved(centre, i * rail, -size * 0.4),
                      ddio_moved(centre, i * rail, size * 0.4), stroke, DDIO_WHITE);
        }
    }
}
