/* The route, and the lifts and exits by which ways change floors. */
#include "scene.h"
#include "signs.h"

#include <math.h>

/* Steps by which the route floats over its floor. */
#define ROUTE_CLEARANCE 0.2

static void draw_lift(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    double top = ddio_cell(scene->dungeon, cell->links[side]).floor + 0.8;
    const ddio_place foot = ddio_pushed(ddio_edge(cell, side), side, -0.2);
    if (ddio_is_from_above(scene->view)) {
        ddio_draw_lift_sign(scene->canvas, ddio_project(scene, ddio_pushed(foot, side, -0.15)),
                            scene->scale * 0.7);
        return;
    }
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
        if (ddio_has_lift(scene->dungeon, cell, side) && !ddio_is_secret_way(scene, cell, side)) {
            draw_lift(scene, cell, side);
        }
    }
}

bool ddio_is_exit(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    return scene->storeys && cell->via[side] > DIGDUN_VIA_FLAT &&
           !ddio_shows_cell(scene, cell->links[side]) && !ddio_is_secret_way(scene, cell, side);
}

bool ddio_exit_runs_on(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                       int32_t along) {
    if (cell->via[along & 3] != DIGDUN_VIA_FLAT ||
        !ddio_shows_cell(scene, cell->links[along & 3])) {
        return false;
    }
    const digdun_cell beside = ddio_cell(scene->dungeon, cell->links[along & 3]);
    return ddio_is_exit(scene, &beside, side) &&
           ddio_cell(scene->dungeon, beside.links[side]).floor ==
               ddio_cell(scene->dungeon, cell->links[side]).floor;
}

/* A wide way has one sign. */
void ddio_draw_exits(const ddio_scene *scene, const digdun_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddio_is_exit(scene, cell, side) && !ddio_exit_runs_on(scene, cell, side, side + 1)) {
            const int32_t floor = ddio_cell(scene->dungeon, cell->links[side]).floor;
            ddio_draw_exit_sign(scene->canvas,
                                ddio_project(scene, ddio_pushed(ddio_edge(cell, side), side, 0.36)),
                                scene->scale * 0.85, side, ddio_storey_at(scene->storeys, floor));
        }
    }
}

static double route_width(const ddio_scene *scene) {
    return fmax(1.5, fmin(fmax(scene->scale * 0.16, fmax(scene->size.x, scene->size.y) / 700), 4));
}

static ddio_point route_point(const ddio_scene *scene, ddio_place place) {
    return ddio_project(scene, ddio_raised(place, ROUTE_CLEARANCE));
}

/* From the middle of a step's cell to its two ways, and up any lift that stands there. */
static void stroke_step(const ddio_scene *scene, int32_t step, double width, ddio_color color) {
    const digdun_cell cell = ddio_cell(scene->dungeon, ddio_route_cell(scene->dungeon, step));
    const ddio_point centre = route_point(scene, ddio_centre(&cell));
    for (int32_t i = 0; i < 8; i++) {
        const int32_t side = i / 2;
        const int32_t other = i % 2 ? step + 1 : step - 1;
        if (other < 0 || other == digdun_route_count(scene->dungeon) ||
            cell.links[side] != ddio_route_cell(scene->dungeon, other)) {
            continue;
        }
        ddio_place edge = ddio_edge(&cell, side);
        const ddio_point foot = route_point(scene, edge);
        ddio_line(scene->canvas, centre, foot, width, color);
        edge.y = fmax(edge.y, ddio_cell(scene->dungeon, cell.links[side]).floor);
        ddio_line(scene->canvas, foot, route_point(scene, edge), width, color);
    }
    ddio_square(scene->canvas, centre, ddio_is_from_above(scene->view) ? width : 0.75 * width,
                color);
}

/* White, so that it stands out from floors of any colour. */
void ddio_draw_route_edging(const ddio_scene *scene, int32_t step) {
    stroke_step(scene, step, 1.7 * route_width(scene), DDIO_WHITE);
}

void ddio_draw_route(const ddio_scene *scene, int32_t step) {
    stroke_step(scene, step, route_width(scene), DDIO_ROUTE);
}

static void draw_dot(const ddio_scene *scene, int32_t step) {
    const digdun_cell cell = ddio_cell(scene->dungeon, ddio_route_cell(scene->dungeon, step));
    if (ddio_is_covered(scene, &cell)) {
        const ddio_point centre = route_point(scene, ddio_centre(&cell));
        ddio_circle(ddio_cairo(scene->canvas), centre.x, centre.y, 0.6 * route_width(scene));
        ddio_edging(scene->canvas, 0.3 * route_width(scene), DDIO_WHITE);
        ddio_fill(scene->canvas, DDIO_ROUTE);
    }
}

void ddio_draw_hidden_route(const ddio_scene *scene) {
    static const ddio_layer dotted[] = {{.draw = draw_dot, DDIO_ROUTE_STEPS}};
    static const ddio_layer whole[] = {{.draw = ddio_draw_route_edging, DDIO_ROUTE_STEPS},
                                       {.draw = ddio_draw_route, DDIO_ROUTE_STEPS}};
    const bool is_crowded =
        scene->scale < 5 || (!scene->storeys && digdun_cell_count(scene->dungeon) > 4000);
    ddio_draw_in_turn(scene, is_crowded ? whole : dotted,
                      is_crowded ? DDIO_COUNT(whole) : DDIO_COUNT(dotted));
}
