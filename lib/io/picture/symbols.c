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

const char *ddio_ground_label(int32_t ground) {
    static const char *const labels[] = {[DIGDUN_GROUND_WATER] = "shallow water",
                                         [DIGDUN_GROUND_DEEP] = "deep water",
                                         [DIGDUN_GROUND_LAVA] = "lava",
                                         [DIGDUN_GROUND_BRIDGE] = "bridge"};
    return labels[ground];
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

ddio_box ddio_badge_box(ddio_badge badge) {
    static const ddio_box boxes[] = {
        [DDIO_BADGE_HUB] = {-2, -2, 1.3, 1.45},        [DDIO_BADGE_START] = {-1.3, -1.3, 1.3, 1.3},
        [DDIO_BADGE_GOAL] = {-1.6, -1.6, 1.6, 1.6},    [DDIO_BADGE_QUEST] = {-1.3, -1.3, 1.3, 1.1},
        [DDIO_BADGE_GATE] = {-1.2, -1.8, 1.2, 1.05},   [DDIO_BADGE_KEY] = {-1.15, -1.15, 2.4, 1.15},
        [DDIO_BADGE_SHORTCUT] = {-1.3, -1.3, 1.3, 1.3}};
    return boxes[badge];
}

static void draw_star(ddio_canvas *canvas, ddio_point centre, double radius) {
    cairo_t *cr = ddio_enter(canvas, centre, radius, 0);
    for (int32_t corner = 0; corner < 10; corner++) {
        cairo_line_to(cr, 0, corner % 2 ? -0.5 : -1.05);
        cairo_rotate(cr, DDIO_FULL_TURN / 10);
    }
    cairo_close_path(cr);
    ddio_edging(canvas, 0.18, DDIO_INK);
    ddio_fill(canvas, DDIO_QUEST);
    ddio_leave(canvas);
}

/* Shapes differ as well as letters, for when a badge is too small for those. */
static void trace_badge(cairo_t *cr, ddio_badge badge) {
    if (badge == DDIO_BADGE_HUB || badge == DDIO_BADGE_GOAL) {
        ddio_regular_polygon(cr, badge == DDIO_BADGE_HUB ? 1.15 : 1.3,
                             badge == DDIO_BADGE_HUB ? 6 : 4);
    } else if (badge == DDIO_BADGE_START) {
        ddio_circle(cr, 0, 0, 1);
    } else if (badge == DDIO_BADGE_GATE) {
        cairo_rectangle(cr, -0.9, -0.75, 1.8, 1.5);
        cairo_move_to(cr, -0.63, -0.7);
        cairo_arc(cr, 0, -0.9, 0.63, DDIO_FULL_TURN / 2, 0);
        cairo_line_to(cr, 0.63, -0.7);
        cairo_line_to(cr, 0.37, -0.7);
        cairo_arc_negative(cr, 0, -0.9, 0.37, 0, DDIO_FULL_TURN / 2);
        cairo_line_to(cr, -0.37, -0.7);
    } else if (badge == DDIO_BADGE_KEY) {
        ddio_circle(cr, 0, 0, 0.85);
        DDIO_TRACE(cr, 0, -0.2, 2.1, -0.2, 2.1, 0.65, 1.8, 0.65, 1.8, 0.2, 1.55, 0.2, 1.55, 0.65,
                   1.25, 0.65, 1.25, 0.2, 0, 0.2);
    } else {
        cairo_rectangle(cr, -1, -1, 2, 2);
    }
}

void ddio_draw_badge(ddio_canvas *canvas, ddio_point centre, double radius, ddio_badge badge,
                     int32_t number) {
    if (badge == DDIO_BADGE_QUEST) {
        draw_star(canvas, centre, radius);
        return;
    }
    const bool is_numbered = badge == DDIO_BADGE_GATE || badge == DDIO_BADGE_KEY;
    cairo_t *cr = ddio_enter(canvas, centre, radius, 0);
    trace_badge(cr, badge);
    ddio_edging(canvas, 0.28, DDIO_INK);
    ddio_edging(canvas, 0.17, DDIO_WHITE);
    ddio_fill(canvas, is_numbered ? ddio_gate_color(number == DIGDUN_NONE ? 0 : number)
                      : badge == DDIO_BADGE_HUB      ? DDIO_HUB
                      : badge == DDIO_BADGE_SHORTCUT ? DDIO_SHORTCUT
                                                     : ddio_team_color(number));
    if (badge == DDIO_BADGE_SHORTCUT) { /* a bar that is being lifted off its two rests */
        DDIO_TRACE(cr, -0.65, 0.1, 0.62, -0.55);
        DDIO_TRACE(cr, -0.55, 0.2, -0.55, 0.62);
        DDIO_TRACE(cr, 0.55, 0.2, 0.55, 0.62);
        ddio_stroke(canvas, 0.32, DDIO_WHITE);
    }
    ddio_leave(canvas);
    char letters[12] = "";
    if (badge <= DDIO_BADGE_GOAL) {
        letters[0] = "HSG"[badge];
    } else if (is_numbered && number != DIGDUN_NONE) {
        snprintf(letters, sizeof letters, "%d", number + 1);
    }
    ddio_letters(canvas, centre, letters, radius * (letters[1] ? 1.1 : 1.4), DDIO_WHITE);
    if (badge == DDIO_BADGE_HUB && number) {
        draw_star(canvas, ddio_moved(centre, -radius, -radius), 0.7 * radius);
    }
}
