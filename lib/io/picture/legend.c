#include "legend.h"

#include "scene.h"
#include "signs.h"

#include <stdio.h>

#define TEXT_SIZE 1.5
#define ROW_HEIGHT 32.0
#define SAMPLE 20.0 /* the side of a symbol */
#define GAP 7.0
#define BAR_WIDTH 110

/* Lays out entries in rows, like words. */
typedef struct cursor {
    ddio_canvas *canvas;
    double width;
    ddio_point at; /* on the middle line of the row */
} cursor;

static void put_label(const cursor *pen, ddio_point start, const char *label) {
    ddio_text(pen->canvas, ddio_moved(start, 0, -DDIO_LETTER_HEIGHT * TEXT_SIZE / 2), label,
              TEXT_SIZE, DDIO_INK);
}

/* Writes a label, and returns the centre of the space left before it for a symbol. */
static ddio_point add_entry(cursor *pen, double symbol_width, const char *label) {
    double width = symbol_width + GAP + ddio_text_width(label, TEXT_SIZE);
    if (pen->at.x + width > pen->width - DDIO_PAGE_MARGIN) {
        pen->at = (ddio_point){DDIO_PAGE_MARGIN, pen->at.y + ROW_HEIGHT, 0};
    }
    ddio_point centre = ddio_moved(pen->at, symbol_width / 2, 0);
    put_label(pen, ddio_moved(pen->at, symbol_width + GAP, 0), label);
    pen->at.x += (int32_t)(width + 3 * GAP);
    return centre;
}

static ddio_point add_floor(cursor *pen, int32_t kind, const char *label) {
    ddio_point centre = add_entry(pen, SAMPLE, label);
    ddio_square(pen->canvas, centre, SAMPLE, DDIO_INK);
    ddio_square(pen->canvas, centre, SAMPLE - 4, ddio_floor_color(kind, 0.5));
    return centre;
}

static void add_heights(cursor *pen, const digdun_info *info) {
    char low[24] = "low";
    char high[24] = "high";
    double from = 0;
    double to = 1;
    if (info) {
        snprintf(low, sizeof low, "floor %d", info->lowest_floor);
        snprintf(high, sizeof high, "%d", info->highest_floor);
        from = ddio_shade(info, info->lowest_floor);
        to = ddio_shade(info, info->highest_floor);
    }
    double width = (int32_t)ddio_text_width(low, TEXT_SIZE) + GAP + BAR_WIDTH;
    ddio_point start = ddio_moved(add_entry(pen, width, high), -width / 2, 0);
    put_label(pen, start, low);
    for (int32_t i = 0; i < BAR_WIDTH; i++) {
        double shade = from + (to - from) * i / (BAR_WIDTH - 1);
        ddio_rectangle(pen->canvas, ddio_moved(start, width - BAR_WIDTH + i, -7), 1, 14,
                       ddio_floor_color(DIGDUN_CELL_CORRIDOR, shade));
    }
}

static void add_floors(cursor *pen, const ddio_legend *legend) {
    /* The hub is told by its badge. */
    static const char *const labels[] = {[DIGDUN_CELL_CORRIDOR] = "corridor",
                                         [DIGDUN_CELL_ROOM] = "room",
                                         [DIGDUN_CELL_DOOR] = "door",
                                         [DDIO_CELL_SPECIAL] = "special room"};
    if (legend->shown->contents & DDIO_HAS_HEIGHTS) {
        add_heights(pen, legend->info);
    }
    for (int32_t kind = 0; kind < DDIO_COUNT(labels); kind++) {
        if (labels[kind] && legend->shown->contents & 1U << kind) {
            add_floor(pen, kind, labels[kind]);
        }
    }
}

static void add_signs(cursor *pen, const ddio_legend *legend) {
    if (legend->shown->contents & DDIO_HAS_SLOPES && legend->view == DIGDUN_VIEW_PLAN) {
        ddio_point centre = add_floor(pen, DIGDUN_CELL_CORRIDOR, "uphill");
        ddio_draw_slope_sign(pen->canvas, centre, SAMPLE - 4, DIGDUN_EAST);
    }
    if (legend->shown->contents & DDIO_HAS_LIFTS) {
        ddio_draw_lift_sign(pen->canvas, add_entry(pen, SAMPLE, "lift"), SAMPLE);
    }
}

static void add_landmarks(cursor *pen, const ddio_shown *shown) {
    static const struct {
        const char *label;
        ddio_color edge, inside;
    } looks[] = {{"hollow overhead", DDIO_HOLLOW_EDGE, DDIO_HOLLOW},
                 {"chasm", DDIO_CHASM_EDGE, DDIO_CHASM}};
    for (int32_t kind = 0; kind < DDIO_COUNT(looks); kind++) {
        if (shown->landmarks & 1U << kind) {
            ddio_point centre = add_entry(pen, SAMPLE, looks[kind].label);
            ddio_square(pen->canvas, centre, SAMPLE, looks[kind].edge);
            ddio_square(pen->canvas, centre, SAMPLE - 4, looks[kind].inside);
        }
    }
}

static void add_grounds(cursor *pen, const ddio_shown *shown) {
    static const char *const labels[] = {[DIGDUN_GROUND_WATER] = "shallow water",
                                         [DIGDUN_GROUND_DEEP] = "deep water",
                                         [DIGDUN_GROUND_LAVA] = "lava",
                                         [DIGDUN_GROUND_BRIDGE] = "bridge"};
    for (int32_t ground = 0; ground < DDIO_COUNT(labels); ground++) {
        if (shown->grounds & 1U << ground) {
            ddio_draw_ground_sample(pen->canvas, add_entry(pen, SAMPLE, labels[ground]), SAMPLE,
                                    ground);
        }
    }
}

static void add_barriers(cursor *pen, const ddio_shown *shown) {
    static const char *const labels[] = {[DIGDUN_BARRIER_DOOR] = "shut door",
                                         [DIGDUN_BARRIER_SECRET] = "secret door",
                                         [DIGDUN_BARRIER_ONE_WAY] = "one way"};
    for (int32_t kind = 0; kind < DDIO_COUNT(labels); kind++) {
        if (shown->barriers & 1U << kind) {
            ddio_draw_barrier_sign(pen->canvas, add_entry(pen, SAMPLE, labels[kind]), SAMPLE + 2,
                                   kind, DIGDUN_EAST);
        }
    }
}

static void add_icon(cursor *pen, const digdun_marker *marker, const char *label) {
    ddio_draw_icon(pen->canvas, add_entry(pen, SAMPLE, label), SAMPLE - 2, marker);
}

static void add_rule(cursor *pen, const char *tag) {
    digdun_marker marker = {.kind = DIGDUN_MARKER_CUSTOM};
    snprintf(marker.tag, sizeof marker.tag, "%s", tag);
    char label[sizeof marker.tag];
    ddio_make_printable(label, marker.tag);
    add_icon(pen, &marker, label);
}

static void add_markers(cursor *pen, const ddio_shown *shown, int32_t view) {
    for (int32_t kind = DIGDUN_MARKER_PILLAR; kind < DIGDUN_MARKER_QUEST; kind++) {
        if (!(shown->markers & 1U << kind)) {
            continue;
        }
        if (kind == DIGDUN_MARKER_PILLAR && view != DIGDUN_VIEW_PLAN) {
            ddio_point centre = add_entry(pen, SAMPLE, ddio_marker_kind_name(kind));
            ddio_draw_column(pen->canvas, ddio_moved(centre, 0, 9), ddio_moved(centre, 0, -9),
                             SAMPLE - 2);
        } else {
            add_icon(pen, &(digdun_marker){.kind = kind, .color = shown->light},
                     ddio_marker_kind_name(kind));
        }
    }
    if (shown->markers & 1U << DIGDUN_MARKER_CUSTOM) {
        add_icon(pen, &(digdun_marker){.kind = DIGDUN_MARKER_CUSTOM, .tag = "A"}, "marker");
    }
    for (int32_t i = 0; i < shown->rules.count; i++) {
        add_rule(pen, shown->rules.names[i]);
    }
}

static void add_badges(cursor *pen, const ddio_legend *legend) {
    const double radius = 8.5;
    if (legend->shown->contents & 1U << DIGDUN_CELL_HUB) {
        ddio_draw_badge(pen->canvas, add_entry(pen, SAMPLE, "hub"), radius, DDIO_BADGE_HUB, 0);
    }
    ddio_draw_badge(pen->canvas, add_entry(pen, SAMPLE, "start"), radius, DDIO_BADGE_START, 0);
    ddio_draw_badge(pen->canvas, add_entry(pen, SAMPLE + 4, "goal"), radius, DDIO_BADGE_GOAL, 0);
    if (legend->shown->markers & 1U << DIGDUN_MARKER_QUEST) {
        ddio_draw_badge(pen->canvas, add_entry(pen, SAMPLE, "quest"), radius, DDIO_BADGE_QUEST, 0);
    }
    if (legend->shown->gates) {
        ddio_draw_badge(pen->canvas, ddio_moved(add_entry(pen, SAMPLE, "gate"), 0, 2), radius,
                        DDIO_BADGE_GATE, 0);
        ddio_draw_badge(pen->canvas, ddio_moved(add_entry(pen, SAMPLE + 8, "its key"), -5, 0),
                        radius, DDIO_BADGE_KEY, 0);
    }
    if (legend->shown->shortcuts) {
        ddio_draw_badge(pen->canvas, add_entry(pen, SAMPLE, "shortcut"), radius,
                        DDIO_BADGE_SHORTCUT, 0);
    }
    for (int32_t team = 0; legend->shown->teams > 1 && team < legend->shown->teams; team++) {
        char label[24];
        snprintf(label, sizeof label, "team %d", team);
        ddio_square(pen->canvas, add_entry(pen, SAMPLE - 6, label), SAMPLE - 6,
                    ddio_team_color(team));
    }
}

/* Returns the height that it took. */
static double draw_legend(ddio_canvas *canvas, int32_t width, double top,
                          const ddio_legend *legend) {
    cursor pen = {canvas, width, {DDIO_PAGE_MARGIN, top + ROW_HEIGHT / 2, 0}};
    add_floors(&pen, legend);
    add_landmarks(&pen, legend->shown);
    add_grounds(&pen, legend->shown);
    add_barriers(&pen, legend->shown);
    add_signs(&pen, legend);
    ddio_point route = add_entry(&pen, SAMPLE, "route");
    ddio_rectangle(canvas, ddio_moved(route, -SAMPLE / 2, -2), SAMPLE, 4, DDIO_ROUTE);
    add_badges(&pen, legend);
    add_markers(&pen, legend->shown, legend->view);
    return pen.at.y + ROW_HEIGHT / 2 - top;
}

bool ddio_page_init(ddio_canvas *page, int32_t width, int32_t height, const ddio_legend *legend) {
    /* A canvas of no size takes no ink, so drawing on one only measures. */
    ddio_canvas nowhere = {0};
    int32_t foot = (int32_t)draw_legend(&nowhere, width, 0, legend) + DDIO_PAGE_MARGIN;
    if (!ddio_canvas_init(page, width, height + foot, DDIO_PAPER)) {
        return false;
    }
    ddio_rectangle(page, (ddio_point){DDIO_PAGE_MARGIN, height + 2, 0},
                   width - 2 * DDIO_PAGE_MARGIN, 1, DDIO_ROCK);
    draw_legend(page, width, height + DDIO_PAGE_MARGIN / 2.0, legend);
    return true;
}
