#include "symbols.h"

#include "../contents.h"

#include <math.h>
#include <stdio.h>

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

ddio_color ddio_ground_color(int32_t ground) {
    static const ddio_color grounds[] = {[DIGDUN_GROUND_WATER] = DDIO_SHALLOWS,
                                         [DIGDUN_GROUND_DEEP] = DDIO_DEEP,
                                         [DIGDUN_GROUND_LAVA] = DDIO_LAVA,
                                         [DIGDUN_GROUND_BRIDGE] = DDIO_PLANKS};
    return grounds[ground];
}

ddio_color ddio_team_color(int32_t team) {
    static const ddio_color teams[] = {DDIO_ROUTE, 0x1650C8, 0x0F7D3C, 0xB86A00};
    return teams[team % DDIO_COUNT(teams)];
}

ddio_color ddio_gate_color(int32_t index) {
    static const ddio_color gates[] = {0x1650C8, 0x0F7D3C, 0xC2188C, 0xA85A00,
                                       0x00798A, 0x5B35B0, 0x66700F, 0x4A5568};
    return gates[index % DDIO_COUNT(gates)];
}

void ddio_draw_letters(ddio_canvas *canvas, ddio_point centre, const char *letters, double size,
                       ddio_color color) {
    if (size >= 1) {
        /* The font leaves a gap of one unit after each letter. */
        double width = ddio_text_width(letters, size) - size;
        ddio_text(canvas, ddio_moved(centre, -width / 2, -DDIO_LETTER_HEIGHT * size / 2), letters,
                  size, color);
    }
}

/* Each of these is drawn three times, ever less `grown`, which gives the whole one outline. */

static void fill_padlock(ddio_canvas *canvas, ddio_point centre, double radius, double grown,
                         ddio_color color) {
    static const double shackle[][2] = {{-0.5, -0.6}, {-0.5, -1.1}, {-0.25, -1.4},
                                        {0.25, -1.4}, {0.5, -1.1},  {0.5, -0.6}};
    double width = radius * 0.26 + 2 * grown;
    for (int32_t i = 1; i < DDIO_COUNT(shackle); i++) {
        ddio_point to = ddio_moved(centre, shackle[i][0] * radius, shackle[i][1] * radius);
        ddio_line(canvas,
                  ddio_moved(centre, shackle[i - 1][0] * radius, shackle[i - 1][1] * radius), to,
                  width, color);
        ddio_regular_polygon(canvas, to, width / 2, 8, color);
    }
    double across = 0.9 * radius + grown;
    double down = 0.75 * radius + grown;
    ddio_rectangle(canvas, ddio_moved(centre, -across, -down), 2 * across, 2 * down, color);
}

static void fill_key(ddio_canvas *canvas, ddio_point centre, double radius, double grown,
                     ddio_color color) {
    ddio_regular_polygon(canvas, centre, 0.85 * radius + grown, DDIO_ROUND, color);
    ddio_rectangle(canvas, ddio_moved(centre, 0, -0.2 * radius - grown), 2.1 * radius + grown,
                   0.4 * radius + 2 * grown, color);
    for (int32_t tooth = 0; tooth < 2; tooth++) {
        ddio_rectangle(canvas, ddio_moved(centre, (1.25 + 0.55 * tooth) * radius - grown, 0),
                       0.3 * radius + 2 * grown, 0.65 * radius + grown, color);
    }
}

static void draw_numbered(ddio_canvas *canvas, ddio_point centre, double radius, ddio_badge badge,
                          int32_t index) {
    const ddio_color layers[] = {DDIO_INK, DDIO_WHITE,
                                 ddio_gate_color(index == DIGDUN_NONE ? 0 : index)};
    const double grown[] = {0.26, 0.16, 0};
    for (int32_t i = 0; i < DDIO_COUNT(layers); i++) {
        (badge == DDIO_BADGE_GATE ? fill_padlock : fill_key)(canvas, centre, radius,
                                                             grown[i] * radius, layers[i]);
    }
    if (index == DIGDUN_NONE) {
        return;
    }
    char figures[12];
    snprintf(figures, sizeof figures, "%d", index + 1);
    ddio_draw_letters(canvas, centre, figures, floor(radius / (figures[1] ? 3.7 : 2.75)) / 2,
                      DDIO_WHITE);
}

/* A plate with a bar that is being lifted off its two rests. */
static void draw_shortcut(ddio_canvas *canvas, ddio_point centre, double radius) {
    ddio_square(canvas, centre, 2.5 * radius, DDIO_INK);
    ddio_square(canvas, centre, 2.3 * radius, DDIO_WHITE);
    ddio_square(canvas, centre, 2 * radius, DDIO_SHORTCUT);
    ddio_line(canvas, ddio_moved(centre, -0.75 * radius, 0.15 * radius),
              ddio_moved(centre, 0.7 * radius, -0.6 * radius), 0.32 * radius, DDIO_WHITE);
    for (int32_t rest = 0; rest < 2; rest++) {
        ddio_rectangle(canvas, ddio_moved(centre, (1.1 * rest - 0.72) * radius, 0.1 * radius),
                       0.34 * radius, 0.65 * radius, DDIO_WHITE);
    }
}

static void fill_star(ddio_canvas *canvas, ddio_point centre, double radius, ddio_color color) {
    for (int32_t ray = 0; ray < 5; ray++) {
        ddio_point kite[4] = {centre};
        for (int32_t i = 1; i < 4; i++) {
            double angle = (2 * ray + i - 2) * DDIO_FULL_TURN / 10;
            double reach = i == 2 ? radius : radius / 2;
            kite[i] = ddio_moved(centre, reach * sin(angle), -reach * cos(angle));
        }
        ddio_fill(canvas, kite, 4, color);
    }
}

static void draw_star(ddio_canvas *canvas, ddio_point centre, double radius) {
    fill_star(canvas, centre, radius * 1.35, DDIO_INK);
    fill_star(canvas, centre, radius, DDIO_QUEST);
}

static void draw_lettered(ddio_canvas *canvas, ddio_point centre, double radius, ddio_badge badge,
                          ddio_color color) {
    /* Shapes differ too, for when a badge is too small for its letter. */
    static const struct {
        const char *letter;
        int32_t sides;
        double reach;
    } looks[] = {{"H", 6, 1.1}, {"S", DDIO_ROUND, 1}, {"G", 4, 1.3}};

    double reach = radius * looks[badge].reach;
    ddio_regular_polygon(canvas, centre, reach * 1.3, looks[badge].sides, DDIO_INK);
    ddio_regular_polygon(canvas, centre, reach * 1.2, looks[badge].sides, DDIO_WHITE);
    ddio_regular_polygon(canvas, centre, reach, looks[badge].sides, color);
    ddio_draw_letters(canvas, centre, looks[badge].letter, floor(radius / 2.75) / 2, DDIO_WHITE);
}

void ddio_draw_badge(ddio_canvas *canvas, ddio_point centre, double radius, ddio_badge badge,
                     int32_t number) {
    switch (badge) {
    case DDIO_BADGE_HUB:
        draw_lettered(canvas, centre, radius, badge, DDIO_HUB);
        if (number) {
            draw_star(canvas, ddio_moved(centre, -radius, -radius), 0.7 * radius);
        }
        break;
    case DDIO_BADGE_START:
    case DDIO_BADGE_GOAL:
        draw_lettered(canvas, centre, radius, badge, ddio_team_color(number));
        break;
    case DDIO_BADGE_QUEST:
        draw_star(canvas, centre, radius);
        break;
    case DDIO_BADGE_SHORTCUT:
        draw_shortcut(canvas, centre, radius);
        break;
    default:
        draw_numbered(canvas, centre, radius, badge, number);
    }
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
