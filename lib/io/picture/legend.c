#include "legend.h"

#include "scene.h"
#include "signs.h"

#include <math.h>
#include <stdio.h>

#define ROW_HEIGHT 32.0
#define GAP 7.0
#define BAR_WIDTH 110
#define BADGE_RADIUS 8.5

static const ddio_type label_type = {14, DDIO_INK, 0, false};

void ddio_begin_legend(ddio_legend *legend, double top) {
    ddio_rectangle(legend->canvas, (ddio_point){DDIO_PAGE_MARGIN, top + 2},
                   legend->width - 2 * DDIO_PAGE_MARGIN, 1,
                   legend->canvas->is_monochrome ? 0 : DDIO_ROCK);
    legend->at = (ddio_point){DDIO_PAGE_MARGIN, top + (DDIO_PAGE_MARGIN + ROW_HEIGHT) / 2};
}

double ddio_end_legend(const ddio_legend *legend) {
    return legend->at.y + (DDIO_PAGE_MARGIN + ROW_HEIGHT) / 2;
}

ddio_point ddio_add_entry(ddio_legend *legend, double symbol_width, const char *label) {
    const double width = symbol_width + GAP + ddio_text_width(legend->canvas, label, label_type);
    if (legend->at.x + width > legend->width - DDIO_PAGE_MARGIN) {
        legend->at = (ddio_point){DDIO_PAGE_MARGIN, legend->at.y + ROW_HEIGHT};
    }
    const ddio_point centre = ddio_moved(legend->at, symbol_width / 2, 0);
    ddio_text(legend->canvas, ddio_moved(legend->at, symbol_width + GAP, 0), label, label_type);
    legend->at.x += floor(width + 3 * GAP);
    return centre;
}

static ddio_point add_swatch(ddio_legend *legend, const char *label, ddio_color edge,
                             ddio_color inside) {
    const ddio_point centre = ddio_add_entry(legend, DDIO_SAMPLE, label);
    ddio_square(legend->canvas, centre, DDIO_SAMPLE, edge);
    ddio_square(legend->canvas, centre, DDIO_SAMPLE - 4, inside);
    return centre;
}

static void add_badge(ddio_legend *legend, const char *label, ddio_badge badge) {
    const ddio_box box = ddio_badge_box(badge);
    const ddio_point centre = ddio_add_entry(
        legend, round(2 * box.right * BADGE_RADIUS) - (badge == DDIO_BADGE_KEY ? 10 : 0), label);
    ddio_draw_badge(legend->canvas, ddio_moved(centre, badge == DDIO_BADGE_KEY ? -5 : 0, 0),
                    BADGE_RADIUS, badge, 0);
}

static void add_heights(ddio_legend *legend) {
    const digdun_info *info = legend->info;
    char low[24] = "low";
    char high[24] = "high";
    if (info) {
        snprintf(low, sizeof low, "floor %d", info->lowest_floor);
        snprintf(high, sizeof high, "%d", info->highest_floor);
    }
    const double from = info ? ddio_shade(info, info->lowest_floor) : 0;
    const double width = floor(ddio_text_width(legend->canvas, low, label_type)) + GAP + BAR_WIDTH;
    const ddio_point start = ddio_moved(ddio_add_entry(legend, width, high), -width / 2, 0);
    ddio_text(legend->canvas, start, low, label_type);
    for (int32_t i = 0; i < BAR_WIDTH; i += 2) {
        ddio_rectangle(
            legend->canvas, ddio_moved(start, width - BAR_WIDTH + i, -7), BAR_WIDTH - i, 14,
            ddio_floor_color(DIGDUN_CELL_CORRIDOR, from + (1 - 2 * from) * i / (BAR_WIDTH - 2)));
    }
}

void ddio_explain_ways_and_ground(ddio_legend *legend) {
    const ddio_shown *shown = legend->shown;
    if (shown->vias >> DIGDUN_VIA_LADDER) {
        ddio_draw_lift_sign(legend->canvas, ddio_add_entry(legend, DDIO_SAMPLE, "lift"),
                            DDIO_SAMPLE);
    }
    if (shown->exits) {
        ddio_draw_exit_sign(legend->canvas,
                            ddio_add_entry(legend, DDIO_SAMPLE, "on to that storey"),
                            DDIO_SAMPLE - 2, DIGDUN_EAST, 1);
    }
    if (shown->landmarks & 1U << DIGDUN_LANDMARK_CHASM) {
        add_swatch(legend, "chasm", DDIO_CHASM_EDGE, DDIO_CHASM);
    }
    for (int32_t ground = DIGDUN_GROUND_WATER; ground <= DIGDUN_GROUND_BRIDGE; ground++) {
        if (shown->grounds & 1U << ground) {
            ddio_draw_ground_sample(legend->canvas,
                                    ddio_add_entry(legend, DDIO_SAMPLE, ddio_ground_label(ground)),
                                    DDIO_SAMPLE, ground);
        }
    }
}

static void add_icon(ddio_legend *legend, digdun_marker marker, const char *tag,
                     const char *label) {
    snprintf(marker.tag, sizeof marker.tag, "%s", tag);
    const ddio_point centre = ddio_add_entry(legend, DDIO_SAMPLE, label);
    if (marker.kind == DIGDUN_MARKER_PILLAR && !ddio_is_from_above(legend->view)) {
        ddio_draw_column(legend->canvas, ddio_moved(centre, 0, 9), ddio_moved(centre, 0, -9),
                         DDIO_SAMPLE - 2);
    } else {
        ddio_draw_icon(legend->canvas, centre, DDIO_SAMPLE - 2, &marker);
    }
}

void ddio_explain_contents(ddio_legend *legend) {
    const ddio_shown *shown = legend->shown;
    if (shown->gates && legend->view != DIGDUN_VIEW_PLAYER) {
        add_badge(legend, ddio_is_map(legend->view) ? "lock" : "gate", DDIO_BADGE_GATE);
        add_badge(legend, "its key", DDIO_BADGE_KEY);
    }
    if (shown->markers & 1U << DIGDUN_MARKER_QUEST) {
        add_badge(legend, "quest", DDIO_BADGE_QUEST);
    }
    for (int32_t kind = 0; kind < DIGDUN_MARKER_QUEST; kind++) {
        if (shown->markers & 1U << kind) {
            add_icon(legend, (digdun_marker){.kind = kind, .color = shown->light}, "A",
                     kind == DIGDUN_MARKER_CUSTOM ? "marker" : ddio_marker_kind_name(kind));
        }
    }
    for (int32_t i = 0; i < shown->rules.count; i++) {
        add_icon(legend, (digdun_marker){.kind = DIGDUN_MARKER_CUSTOM}, shown->rules.names[i],
                 shown->rules.names[i]);
    }
}

static void add_floors(ddio_legend *legend) {
    /* The hub is told by its badge. */
    static const char *const labels[] = {[DIGDUN_CELL_CORRIDOR] = "corridor",
                                         [DIGDUN_CELL_ROOM] = "room",
                                         [DIGDUN_CELL_DOOR] = "door",
                                         [DDIO_CELL_SPECIAL] = "special room"};
    const ddio_shown *shown = legend->shown;
    if (shown->heights) {
        add_heights(legend);
    }
    for (int32_t kind = 0; kind < DDIO_COUNT(labels); kind++) {
        if (labels[kind] && shown->cells & 1U << kind) {
            add_swatch(legend, labels[kind], DDIO_INK, ddio_floor_color(kind, 0.5));
        }
    }
    if (shown->vias & (1U << DIGDUN_VIA_RAMP | 1U << DIGDUN_VIA_STAIRS) &&
        legend->view == DIGDUN_VIEW_PLAN) {
        const ddio_point centre =
            add_swatch(legend, "uphill", DDIO_INK, ddio_floor_color(DIGDUN_CELL_CORRIDOR, 0.5));
        ddio_draw_slope_sign(legend->canvas, centre, DDIO_SAMPLE - 4, DIGDUN_EAST);
    }
    if (shown->landmarks & 1U << DIGDUN_LANDMARK_HOLLOW) {
        add_swatch(legend, "hollow overhead", DDIO_HOLLOW_EDGE, DDIO_HOLLOW);
    }
}

void ddio_explain_picture(ddio_legend *legend) {
    static const char *const barriers[] = {[DIGDUN_BARRIER_DOOR] = "shut door",
                                           [DIGDUN_BARRIER_SECRET] = "secret door",
                                           [DIGDUN_BARRIER_ONE_WAY] = "one way"};
    const ddio_shown *shown = legend->shown;
    add_floors(legend);
    ddio_explain_ways_and_ground(legend);
    for (int32_t kind = 0; kind < DDIO_COUNT(barriers); kind++) {
        if (shown->barriers & 1U << kind) {
            ddio_draw_barrier_sign(legend->canvas,
                                   ddio_add_entry(legend, DDIO_SAMPLE, barriers[kind]),
                                   DDIO_SAMPLE + 2, kind, DIGDUN_EAST);
        }
    }
    const ddio_point route = ddio_add_entry(legend, DDIO_SAMPLE, "route");
    ddio_rectangle(legend->canvas, ddio_moved(route, -DDIO_SAMPLE / 2, -2), DDIO_SAMPLE, 4,
                   DDIO_ROUTE);
    if (shown->cells & 1U << DIGDUN_CELL_HUB) {
        add_badge(legend, "hub", DDIO_BADGE_HUB);
    }
    add_badge(legend, "start", DDIO_BADGE_START);
    add_badge(legend, "goal", DDIO_BADGE_GOAL);
    for (int32_t team = 0; shown->teams > 1 && team < shown->teams; team++) {
        char label[24];
        snprintf(label, sizeof label, "team %d", team);
        add_swatch(legend, label, DDIO_PAPER, ddio_team_color(team));
    }
    if (shown->shortcuts) {
        add_badge(legend, "shortcut", DDIO_BADGE_SHORTCUT);
    }
    ddio_explain_contents(legend);
}
