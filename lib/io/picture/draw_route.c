/* The route, and the lifts on which it changes floors. */
#include "scene.h"

#include <math.h>

/* Steps by which the route floats, so that the slope it lies on does not hide it. */
#define ROUTE_CLEARANCE 0.2

/* Just transparent, so that it hides nothing drawn after it. */
#define EDGING (0x01000000 | DDIO_WHITE)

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
void ddio_draw_route(const ddio_scene *scene) {
    double width = fmax(1.5, fmin(fmax(scene->scale * 0.16, ddio_longer_side(scene) / 700), 4));
    int32_t count = digdun_route_count(scene->dungeon);
    for (int32_t step = 1; step < count; step++) {
        draw_route_link(scene, step, width * 1.7, EDGING);
    }
    for (int32_t step = 1; step < count; step++) {
        draw_route_link(scene, step, width, DDIO_ROUTE);
    }
}
