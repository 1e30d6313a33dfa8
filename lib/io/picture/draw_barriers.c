/* Doors, secret doors and one-way barriers. */
#include "scene.h"
#include "signs.h"

#include <math.h>

/* Steps. Taller than the walls, which are cut low. */
#define LEAF_HEIGHT 1.6

/* From the side it is always turned to the viewer, or it might be only a line. */
static void draw_leaf(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                      ddio_color color) {
    const bool from_side = scene->view == DIGDUN_VIEW_SIDE;
    const ddio_place a =
        from_side ? ddio_pushed(ddio_edge(cell, side), DIGDUN_WEST, 0.3) : ddio_corner(cell, side);
    const ddio_place b = from_side ? ddio_pushed(a, DIGDUN_EAST, 0.6) : ddio_corner(cell, side + 1);
    const ddio_place places[] = {a, b, ddio_raised(b, LEAF_HEIGHT), ddio_raised(a, LEAF_HEIGHT)};
    cairo_t *cr = ddio_cairo(scene->canvas);
    for (int32_t i = 0; i <= 4; i++) {
        const ddio_point corner = ddio_project(scene, places[i & 3]);
        cairo_line_to(cr, corner.x, corner.y);
    }
    ddio_edging(scene->canvas, fmax(0.6, scene->scale * 0.05), DDIO_INK);
    ddio_fill(scene->canvas, color);
}

/* Seen at an angle an arrowhead alone could point three ways, so it gets a shaft. */
static void draw_slanted_arrow(const ddio_scene *scene, ddio_place middle, int32_t side) {
    cairo_t *cr = ddio_enter_floor(scene, middle, side);
    DDIO_TRACE(cr, 0, -0.7, 0.38, 0, 0.12, 0, 0.12, 0.7, -0.12, 0.7, -0.12, 0, -0.38, 0, 0, -0.7);
    ddio_edging(scene->canvas, 0.08, DDIO_INK);
    ddio_fill(scene->canvas, DDIO_ONE_WAY);
    ddio_leave(scene->canvas);
}

void ddio_draw_barrier(const ddio_scene *scene, int32_t index) {
    const digdun_barrier barrier = ddio_barrier(scene->dungeon, index);
    const digdun_cell cell = ddio_cell(scene->dungeon, barrier.from);
    const ddio_place middle = ddio_raised(ddio_edge(&cell, barrier.side), LEAF_HEIGHT / 2);
    const ddio_point centre = ddio_project(scene, middle);
    if (scene->view == DIGDUN_VIEW_PLAN) {
        ddio_draw_barrier_sign(scene->canvas, centre,
                               fmax(scene->scale, fmin(1.4 * scene->scale, 16)), barrier.kind,
                               barrier.side);
    } else if (barrier.kind == DIGDUN_BARRIER_DOOR) {
        draw_leaf(scene, &cell, barrier.side, DDIO_LEAF);
    } else if (barrier.kind == DIGDUN_BARRIER_SECRET) {
        draw_leaf(scene, &cell, barrier.side, DDIO_FAINT_INK);
        ddio_draw_secret_mark(scene->canvas, centre,
                              fmax(scene->scale * 0.28, fmin(scene->scale * 0.45, 5)));
    } else if (scene->view == DIGDUN_VIEW_ISO) {
        draw_slanted_arrow(scene, middle, barrier.side);
    } else { /* An arrowhead that points up means north, as in the plan. */
        ddio_draw_barrier_sign(scene->canvas, centre, scene->scale, barrier.kind, barrier.side);
    }
}
