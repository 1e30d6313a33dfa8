/* What the views draw alike over their cells: lifts, the route, markers and badges. */
#include "scene.h"

#include <math.h>

/* Steps by which the route floats, so that the slope it lies on does not hide it. */
#define ROUTE_CLEARANCE 0.2

/* Just transparent, so that it hides nothing drawn after it. */
#define EDGING (0x01000000 | DDIO_WHITE)

/* More than this are a crowd whatever is done. */
#define MAX_BADGES_APART 64

static void draw_lift(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    double top = ddio_cell(scene->dungeon, cell->links[side]).floor + 0.8;
    ddio_place foot = ddio_edge(cell, side);
    foot.x -= 0.2 * ddio_side_x(side);
    foot.z -= 0.2 * ddio_side_z(side);
    /* From the side it is turned to face the viewer, who would otherwise see only one rail. */
    bool spans_x = scene->view == DIGDUN_VIEW_SIDE || ddio_side_x(side) == 0;
    double width = fmax(0.8, scene->scale * 0.08);
    ddio_point rails[2][2];
    for (int32_t i = 0; i < 2; i++) {
        double offset = i ? 0.22 : -0.22;
        ddio_place rail = {foot.x + spans_x * offset, foot.y, foot.z + !spans_x * offset};
        rails[i][0] = ddio_project(scene, rail);
        rail.y = top;
        rails[i][1] = ddio_project(scene, rail);
        ddio_line(scene->canvas, rails[i][0], rails[i][1], width, DDIO_LIFT);
    }
    int32_t rungs = (int32_t)((top - foot.y) * scene->step_scale / (width * 2.8));
    for (int32_t i = 0; i < rungs; i++) {
        double along = (i + 0.5) / rungs;
        ddio_line(scene->canvas, ddio_between(rails[0][0], rails[0][1], along),
                  ddio_between(rails[1][0], rails[1][1], along), width * 0.8, DDIO_LIFT);
    }
}

void ddio_draw_lifts(const ddio_scene *scene, const digdun_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddio_has_lift(scene->dungeon, cell, side)) {
            draw_lift(scene, cell, side);
        }
    }
}

static double longer_side(const ddio_scene *scene) {
    return fmax(scene->canvas->width, scene->canvas->height);
}

static ddio_point route_point(const ddio_scene *scene, ddio_place place) {
    place.y += ROUTE_CLEARANCE;
    ddio_point point = ddio_project(scene, place);
    /* Dots would be lost in a small or crowded picture. */
    if (scene->view == DIGDUN_VIEW_SIDE || scene->scale < 5 ||
        digdun_cell_count(scene->dungeon) > 4000) {
        point.nearness = DDIO_FRONT;
    }
    return point;
}

/* Solid where it can be seen, and dotted where it passes under something. */
static void draw_route_link(const ddio_scene *scene, int32_t step, double width, ddio_color color) {
    digdun_cell from = ddio_cell(scene->dungeon, ddio_route_cell(scene->dungeon, step - 1));
    int32_t to_index = ddio_route_cell(scene->dungeon, step);
    digdun_cell to = ddio_cell(scene->dungeon, to_index);
    int32_t side = 0;
    while (side < 3 && from.links[side] != to_index) {
        side++;
    }
    ddio_place places[] = {ddio_centre(&from), ddio_edge(&from, side), ddio_edge(&to, side ^ 2),
                           ddio_centre(&to)};
    for (int32_t i = 0; i < 3; i++) {
        ddio_point start = route_point(scene, places[i]);
        ddio_line(scene->canvas, start, route_point(scene, places[i + 1]), width, color);
        start.nearness = DDIO_FRONT;
        ddio_regular_polygon(scene->canvas, start, width / 2, 8, color);
    }
}

/* Edged with white, to stand out from floors of any colour. */
static void draw_route(const ddio_scene *scene) {
    double width = fmax(1.5, fmin(fmax(scene->scale * 0.16, longer_side(scene) / 700), 4));
    int32_t count = digdun_route_count(scene->dungeon);
    for (int32_t step = 1; step < count; step++) {
        draw_route_link(scene, step, width * 1.7, EDGING);
    }
    for (int32_t step = 1; step < count; step++) {
        draw_route_link(scene, step, width, DDIO_ROUTE);
    }
}

/* In the plan, a marker under another floor stays hidden with its own. */
static void draw_markers(const ddio_scene *scene) {
    double size = fmin(fmax(round(scene->scale * 0.7), fmin(scene->scale, 11)), 22);
    for (int32_t i = 0; size >= 3 && i < digdun_marker_count(scene->dungeon); i++) {
        digdun_marker marker = ddio_marker(scene->dungeon, i);
        digdun_cell cell = ddio_cell(scene->dungeon, marker.cell);
        ddio_point centre = ddio_project(scene, ddio_centre(&cell));
        if (scene->view == DIGDUN_VIEW_PLAN) {
            centre.nearness = cell.ceiling;
        } else {
            centre = (ddio_point){centre.x, centre.y - size / 2, DDIO_FRONT};
        }
        ddio_draw_marker(scene->canvas, centre, size, ddio_marker_letter(&marker));
    }
}

/* The badges drawn so far, which later ones keep clear of. */
typedef struct badge_layout {
    double radius;
    int32_t count;
    ddio_point centres[MAX_BADGES_APART];
} badge_layout;

static bool is_clear(const badge_layout *layout, ddio_point centre) {
    for (int32_t i = 0; i < layout->count; i++) {
        ddio_point other = layout->centres[i];
        if (hypot(other.x - centre.x, other.y - centre.y) < 1.8 * layout->radius) {
            return false;
        }
    }
    return true;
}

/* The place wanted, or else a clear one beside it, towards the middle where there is canvas. */
static ddio_point find_place(const ddio_scene *scene, badge_layout *layout, ddio_point wanted) {
    double across = copysign(2.6 * layout->radius, scene->canvas->width / 2.0 - wanted.x);
    double down = copysign(2.6 * layout->radius, scene->canvas->height / 2.0 - wanted.y);
    ddio_point places[] = {wanted, ddio_moved(wanted, across, down), ddio_moved(wanted, across, 0),
                           ddio_moved(wanted, 0, down)};
    for (int32_t i = 0; i < DDIO_COUNT(places) && layout->count < MAX_BADGES_APART; i++) {
        if (is_clear(layout, places[i])) {
            layout->centres[layout->count++] = places[i];
            return places[i];
        }
    }
    return wanted;
}

static void draw_badge(const ddio_scene *scene, badge_layout *layout, int32_t index,
                       ddio_badge badge, int32_t team) {
    digdun_cell cell = ddio_cell(scene->dungeon, index);
    ddio_point foot = ddio_project(scene, ddio_centre(&cell));
    foot.nearness = DDIO_FRONT;
    /* Except in the plan it stands on a pin, and points at its floor instead of hiding it. */
    double pin = scene->view == DIGDUN_VIEW_PLAN ? 0 : 2.2 * layout->radius;
    ddio_point centre = find_place(scene, layout, ddio_moved(foot, 0, -pin));
    ddio_line(scene->canvas, foot, centre, layout->radius * 0.2, DDIO_INK);
    ddio_regular_polygon(scene->canvas, foot, layout->radius * 0.25, DDIO_ROUND, DDIO_INK);
    ddio_draw_badge(scene->canvas, centre, layout->radius, badge, team);
}

void ddio_draw_overlay(const ddio_scene *scene) {
    const digdun_dungeon *dungeon = scene->dungeon;
    draw_route(scene);
    draw_markers(scene);
    /* As large as a cell, but never lost on a large canvas. */
    double least = fmax(4, fmin(11, longer_side(scene) / 70));
    badge_layout layout = {.radius = fmax(least, fmin(scene->scale * 0.5, 14))};
    if (scene->info.hub != DIGDUN_NONE) {
        draw_badge(scene, &layout, scene->info.hub, DDIO_BADGE_HUB, 0);
    }
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        digdun_goal goal = ddio_goal(dungeon, i);
        draw_badge(scene, &layout, goal.cell, DDIO_BADGE_GOAL, goal.team);
    }
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        digdun_start start = ddio_start(dungeon, i);
        draw_badge(scene, &layout, start.cell, DDIO_BADGE_START, start.team);
    }
}
