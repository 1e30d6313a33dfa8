/* What the views draw alike over their cells: lifts, the route and badges. */
#include "scene.h"

#include <math.h>

/* Steps by which the route floats, so that the slope it lies on does not hide it. */
#define ROUTE_CLEARANCE 0.3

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

static ddio_point route_point(const ddio_scene *scene, ddio_place place) {
    place.y += ROUTE_CLEARANCE;
    ddio_point point = ddio_project(scene, place);
    if (scene->view == DIGDUN_VIEW_SIDE || scene->scale < 5) {
        point.nearness = DDIO_FRONT;
    }
    return point;
}

/* Solid where it can be seen, and a dot to each cell where it passes under something. */
static void draw_route_link(const ddio_scene *scene, const digdun_cell *from, int32_t to_index) {
    int32_t side = 0;
    while (side < 3 && from->links[side] != to_index) {
        side++;
    }
    digdun_cell to = ddio_cell(scene->dungeon, to_index);
    ddio_point points[] = {
        route_point(scene, ddio_centre(from)), route_point(scene, ddio_edge(from, side)),
        route_point(scene, ddio_edge(&to, side ^ 2)), route_point(scene, ddio_centre(&to))};
    double width = fmax(1.3, fmin(scene->scale * 0.15, 4.5));
    for (int32_t i = 0; i < 3; i++) {
        ddio_line(scene->canvas, points[i], points[i + 1], width, DDIO_ROUTE);
        points[i].nearness = DDIO_FRONT;
        ddio_regular_polygon(scene->canvas, points[i], width / 2, 8, DDIO_ROUTE);
    }
}

static void draw_badge(const ddio_scene *scene, int32_t index, ddio_badge badge, int32_t team) {
    digdun_cell cell = ddio_cell(scene->dungeon, index);
    double smallest = fmin(11, fmax(scene->canvas->width, scene->canvas->height) / 70.0);
    double radius = fmax(fmax(4, smallest), fmin(scene->scale * 0.5, 14));
    ddio_point centre = ddio_project(scene, ddio_centre(&cell));
    centre.nearness = DDIO_FRONT;
    if (scene->view != DIGDUN_VIEW_PLAN) {
        /* On a pin, so that it points at its floor instead of hiding it. */
        ddio_point foot = centre;
        centre.y -= radius * 2.2;
        ddio_line(scene->canvas, foot, centre, radius * 0.2, DDIO_INK);
        ddio_regular_polygon(scene->canvas, foot, radius * 0.25, DDIO_ROUND, DDIO_INK);
    }
    ddio_draw_badge(scene->canvas, centre, radius, badge, team);
}

void ddio_draw_overlay(const ddio_scene *scene) {
    const digdun_dungeon *dungeon = scene->dungeon;
    for (int32_t i = 1; i < digdun_route_count(dungeon); i++) {
        digdun_cell from = ddio_cell(dungeon, ddio_route_cell(dungeon, i - 1));
        draw_route_link(scene, &from, ddio_route_cell(dungeon, i));
    }
    if (scene->info.hub != DIGDUN_NONE) {
        draw_badge(scene, scene->info.hub, DDIO_BADGE_HUB, 0);
    }
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        digdun_goal goal = ddio_goal(dungeon, i);
        draw_badge(scene, goal.cell, DDIO_BADGE_GOAL, goal.team);
    }
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        digdun_start start = ddio_start(dungeon, i);
        draw_badge(scene, start.cell, DDIO_BADGE_START, start.team);
    }
}
