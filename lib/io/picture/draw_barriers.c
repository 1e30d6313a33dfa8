/* Doors, secret doors and one-way barriers. A floor hides those under it, as it does markers. */
#include "scene.h"
#include "signs.h"

#include <math.h>

/* Pixels along a column. */
#define LEAST_SCALE 4.0

/* Steps. Taller than the walls, which are cut low. */
#define LEAF_HEIGHT 1.6

static void draw_from_above(const ddio_scene *scene, const digdun_cell *cell,
                            digdun_barrier barrier) {
    /* In line with the wall, which the plan draws inside the room's columns. */
    ddio_point centre = ddio_project(scene, ddio_edge(cell, barrier.side));
    centre.nearness = cell->ceiling;
    ddio_draw_barrier_sign(scene->canvas, centre, fmax(scene->scale, fmin(1.4 * scene->scale, 16)),
                           barrier.kind, barrier.side);
}

/* Returns its middle. From the side it is always turned to the viewer, or it might be only a line.
 */
static ddio_point draw_leaf(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                            ddio_color color) {
    ddio_place a = ddio_corner(cell, side);
    ddio_place b = ddio_corner(cell, side + 1);
    bool from_side = scene->view == DIGDUN_VIEW_SIDE;
    if (from_side) {
        a = b = ddio_edge(cell, side);
        a.x -= 0.3;
        b.x += 0.3;
    }
    ddio_place places[] = {a, b, ddio_raised(b, LEAF_HEIGHT), ddio_raised(a, LEAF_HEIGHT)};
    ddio_point corners[4];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = ddio_project(scene, places[i]);
        /* Just clear of the route, which floats. */
        corners[i].nearness = from_side ? DDIO_FRONT : corners[i].nearness + 0.1;
    }
    ddio_fill(scene->canvas, corners, 4, color);
    for (int32_t i = 0; i < 4; i++) {
        ddio_line(scene->canvas, corners[i], corners[(i + 1) & 3], fmax(0.6, scene->scale * 0.06),
                  DDIO_INK);
    }
    ddio_point middle = ddio_between(corners[0], corners[2], 0.5);
    middle.nearness = corners[2].nearness + 0.5;
    return middle;
}

/* Seen at an angle an arrowhead alone could point three ways, so it gets a shaft. */
static void draw_slanted_arrow(const ddio_scene *scene, ddio_place middle, int32_t side) {
    ddio_point centre = ddio_project(scene, middle);
    middle.x += ddio_side_x(side);
    middle.z += ddio_side_z(side);
    ddio_point ahead = ddio_project(scene, middle);
    double length = hypot(ahead.x - centre.x, ahead.y - centre.y);
    double right = (ahead.x - centre.x) / length * scene->scale;
    double down = (ahead.y - centre.y) / length * scene->scale;
    centre.nearness += LEAF_HEIGHT / 2;
    for (int32_t layer = 0; layer < 2; layer++) {
        ddio_color color = layer ? DDIO_ONE_WAY : DDIO_INK;
        double edge = layer ? 0 : 0.06;
        double tail = 0.6 + edge;
        double tip = 0.55 + 2 * edge;
        double barb = 0.28 + 2 * edge;
        ddio_point base = ddio_moved(centre, -edge * right, -edge * down);
        ddio_point head[] = {ddio_moved(centre, tip * right, tip * down),
                             ddio_moved(base, -barb * down, barb * right),
                             ddio_moved(base, barb * down, -barb * right)};
        ddio_line(scene->canvas, ddio_moved(centre, -tail * right, -tail * down), centre,
                  (0.18 + 2 * edge) * scene->scale, color);
        ddio_fill(scene->canvas, head, 3, color);
    }
}

/* From the side, an arrowhead that points up means north, as in the plan. */
static void draw_arrow(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    ddio_place middle = ddio_raised(ddio_edge(cell, side), LEAF_HEIGHT / 2);
    if (scene->view == DIGDUN_VIEW_ISO) {
        draw_slanted_arrow(scene, middle, side);
        return;
    }
    ddio_point centre = ddio_project(scene, middle);
    centre.nearness = DDIO_FRONT;
    ddio_draw_barrier_sign(scene->canvas, centre, scene->scale, DIGDUN_BARRIER_ONE_WAY, side);
}

void ddio_draw_barriers(const ddio_scene *scene) {
    int32_t count = scene->scale < LEAST_SCALE ? 0 : digdun_barrier_count(scene->dungeon);
    for (int32_t i = 0; i < count; i++) {
        digdun_barrier barrier = ddio_barrier(scene->dungeon, i);
        digdun_cell cell = ddio_cell(scene->dungeon, barrier.from);
        if (scene->view == DIGDUN_VIEW_PLAN) {
            draw_from_above(scene, &cell, barrier);
        } else if (barrier.kind == DIGDUN_BARRIER_DOOR) {
            draw_leaf(scene, &cell, barrier.side, DDIO_LEAF);
        } else if (barrier.kind == DIGDUN_BARRIER_SECRET) {
            ddio_point middle = draw_leaf(scene, &cell, barrier.side, DDIO_FAINT_INK);
            ddio_draw_secret_mark(scene->canvas, middle,
                                  fmax(scene->scale * 0.28, fmin(scene->scale * 0.45, 5)));
        } else {
            draw_arrow(scene, &cell, barrier.side);
        }
        scene->shown->barriers |= 1U << barrier.kind;
    }
}
