/* A dungeon so large that a cell is a pixel or two: its shape and heights, with no walls. */
#include "scene.h"

#include <math.h>

static void draw_speck(const ddio_scene *scene, const digdun_cell *cell, double edge,
                       ddio_color color) {
    const ddio_point centre = ddio_project(scene, ddio_centre(cell));
    const double size = ceil(scene->scale);
    /* On whole pixels and one at a time, which is by far the quickest. */
    cairo_rectangle(ddio_cairo(scene->canvas), round(centre.x - size / 2) - edge,
                    round(centre.y - size / 2) - edge, size + 2 * edge, size + 2 * edge);
    ddio_fill(scene->canvas, color);
}

static void draw_edge(const ddio_scene *scene, const digdun_cell *cell) {
    draw_speck(scene, cell, 1, DDIO_INK);
}

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell) {
    draw_speck(scene, cell, 0,
               cell->ground == DIGDUN_GROUND_DRY ? ddio_cell_color(scene, cell)
                                                 : ddio_ground_color(cell->ground));
}

void ddio_draw_specks(const ddio_scene *scene) {
    static const ddio_layer layers[] = {{.draw = ddio_draw_rock_under_hollow, DDIO_LANDMARKS},
                                        {.draw = ddio_draw_chasm, DDIO_LANDMARKS},
                                        {.draw_cell = draw_edge},
                                        {.draw_cell = draw_floor}};
    ddio_draw_in_turn(scene, layers, DDIO_COUNT(layers));
    ddio_draw_hidden_route(scene);
}
