/* The side view: a section with all the air cut out of the rock, and the floors standing in it. */
#include "scene.h"

#include <math.h>
#include <stdio.h>

/* At each round number of steps, far enough apart for their figures. */
static void draw_heights(const ddio_scene *scene, bool as_figures) {
    int32_t spacing = 1;
    for (int32_t i = 0; spacing * scene->step_scale < 30; i++) {
        spacing = i % 3 == 1 ? spacing / 2 * 5 : spacing * 2;
    }
    const int32_t first = (int32_t)ceil((double)scene->lowest / spacing) * spacing;
    for (int32_t y = first; y <= scene->highest + scene->info.headroom; y += spacing) {
        const double row = round(ddio_project(scene, (ddio_place){0, y, 0}).y);
        char figure[16];
        const double size = snprintf(figure, sizeof figure, "%d", y) > 3 ? 9 : 13;
        if (as_figures) {
            ddio_text(scene->canvas, (ddio_point){30, row}, figure,
                      (ddio_type){size, DDIO_FAINT_INK, 1, false});
        } else {
            ddio_rectangle(scene->canvas, (ddio_point){33, row}, scene->size.x - 66, 1, DDIO_ROCK);
        }
    }
}

void ddio_draw_height_figures(const ddio_scene *scene) {
    draw_heights(scene, true);
}

/* On whole pixels and one at a time, which is by far the quickest where so many overlap. */
static void fill_column(const ddio_scene *scene, int32_t x, double top, double height, double edge,
                        ddio_color color) {
    const ddio_point corner = ddio_project(scene, (ddio_place){x, top, 0});
    cairo_rectangle(ddio_cairo(scene->canvas), round(corner.x) - edge, round(corner.y) - edge,
                    ceil(scene->scale) + 2 * edge,
                    fmax(1, round(corner.y + height) - round(corner.y)) + 2 * edge);
    ddio_fill(scene->canvas, color);
}

static void fill_air(const ddio_scene *scene, const digdun_cell *cell, double edge,
                     ddio_color color) {
    fill_column(scene, cell->x, cell->ceiling, (cell->ceiling - cell->floor) * scene->step_scale,
                edge, color);
}

static void draw_walls(const ddio_scene *scene, const digdun_cell *cell) {
    fill_air(scene, cell, fmax(1, round(scene->scale * 0.1)), DDIO_INK);
}

static bool is_passage(const digdun_cell *cell) {
    return cell->kind != DIGDUN_CELL_ROOM && cell->kind != DIGDUN_CELL_HUB;
}

static void draw_passage(const ddio_scene *scene, const digdun_cell *cell) {
    if (is_passage(cell)) {
        fill_air(scene, cell, 0.0, DDIO_ROCK);
    }
}

static void draw_room(const ddio_scene *scene, const digdun_cell *cell) {
    if (!is_passage(cell)) {
        fill_air(scene, cell, 0.0, ddio_cell_color(scene, cell));
    }
}

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell) {
    const double thickness = fmax(1, fmin(scene->step_scale * 0.45, scene->scale * 0.3));
    const int32_t kind = cell->kind == DIGDUN_CELL_DOOR ? DIGDUN_CELL_DOOR : DIGDUN_CELL_CORRIDOR;
    const ddio_color color = ddio_floor_color(kind, ddio_shade(&scene->info, ddio_centre(cell).y));
    if (scene->scale < 4) {
        fill_column(scene, cell->x, ddio_centre(cell).y, thickness, 0, color);
        return;
    }
    ddio_point west[2];
    ddio_point east[2];
    for (int32_t i = 0; i < 2; i++) {
        west[i] = ddio_project(scene, ddio_corner(cell, 3 * i));
        east[i] = ddio_project(scene, ddio_corner(cell, 1 + i));
    }
    /* A slope that runs away from the viewer shows its whole face. */
    const ddio_point face[] = {{west[0].x, fmin(west[0].y, west[1].y)},
                               {east[0].x, fmin(east[0].y, east[1].y)},
                               {east[0].x, fmax(east[0].y, east[1].y) + thickness},
                               {west[0].x, fmax(west[0].y, west[1].y) + thickness}};
    ddio_polygon(scene->canvas, face, 4, color);
    ddio_line(scene->canvas, face[2], face[3], fmax(0.5, thickness / 4), DDIO_INK);
    ddio_draw_lifts(scene, cell);
}

/* The shallower lies in front, or a rim would be lost in the deep water behind it. */
static void draw_pools(const ddio_scene *scene, const digdun_cell *first) {
    static const struct {
        int32_t ground;
        double steps;
    } depths[] = {{DIGDUN_GROUND_DEEP, 1.1},
                  {DIGDUN_GROUND_LAVA, 1.1},
                  {DIGDUN_GROUND_WATER, 0.7},
                  {DIGDUN_GROUND_BRIDGE, 0.3}};
    for (int32_t i = 0; i < DDIO_COUNT(depths); i++) {
        for (ddio_run run = ddio_things_between(scene, DDIO_CELLS, first->floor, first->floor);
             run.next < run.end; run.next++) {
            const digdun_cell cell = ddio_cell(scene->dungeon, run.next->index);
            if (cell.ground == depths[i].ground) {
                fill_column(scene, cell.x, cell.floor,
                            depths[i].steps * fmin(scene->step_scale, scene->scale * 0.8), 0,
                            ddio_ground_color(cell.ground));
            }
        }
    }
}

/* All air lies behind all floors, so that no passage hides another. Rooms show through. */
void ddio_draw_side(const ddio_scene *scene) {
    static const ddio_layer layers[] = {{.draw_cell = draw_walls},
                                        {.draw = ddio_draw_landmark_from_the_side, DDIO_LANDMARKS},
                                        {.draw_cell = draw_passage},
                                        {.draw_cell = draw_room},
                                        {.draw_cell = draw_floor},
                                        {.draw_cell = draw_pools, .kind = DDIO_POOLS},
                                        {.draw = ddio_draw_route_edging, DDIO_ROUTE_STEPS},
                                        {.draw = ddio_draw_route, DDIO_ROUTE_STEPS},
                                        {.draw = ddio_draw_barrier, DDIO_BARRIERS},
                                        {.draw = ddio_draw_marker, DDIO_LIGHTS},
                                        {.draw = ddio_draw_marker, DDIO_COMMON_MARKERS},
                                        {.draw = ddio_draw_marker, DDIO_RARE_MARKERS}};
    draw_heights(scene, false);
    ddio_draw_in_turn(scene, layers, DDIO_COUNT(layers));
}
