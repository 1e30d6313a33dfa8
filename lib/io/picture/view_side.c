/* The side view: a section with all the air cut out of the rock, and the floors standing in it. */
#include "scene.h"

#include <math.h>
#include <stdio.h>

/* Rules a line at each round number of steps, far enough apart for their figures. */
static void draw_height_lines(const ddio_scene *scene) {
    int32_t spacing = 1;
    for (int32_t i = 0; spacing * scene->step_scale < 30; i++) {
        spacing = i % 3 == 1 ? spacing / 2 * 5 : spacing * 2;
    }
    int32_t first = (int32_t)ceil((double)scene->info.lowest_floor / spacing) * spacing;
    for (int32_t y = first; y <= scene->info.highest_ceiling; y += spacing) {
        char figure[16];
        snprintf(figure, sizeof figure, "%d", y);
        double size = ddio_fitting_size(figure, 1.5, 30);
        ddio_point start = {33, round(ddio_project(scene, (ddio_place){0, y, 0}).y), -DDIO_FRONT};
        ddio_rectangle(scene->canvas, start, scene->canvas->width - 2 * start.x, 1, DDIO_ROCK);
        start.x = fmax(0, start.x - 3 - ddio_text_width(figure, size));
        ddio_text(scene->canvas, ddio_moved(start, 0, -DDIO_LETTER_HEIGHT * size / 2), figure, size,
                  DDIO_FAINT_INK);
    }
}

static void draw_air(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_point corner = ddio_project(scene, (ddio_place){cell->x, cell->ceiling, 0});
    double width = fmax(scene->scale, 1);
    double height = fmax((cell->ceiling - cell->floor) * scene->step_scale, 1);
    double wall = fmax(1, round(scene->scale * 0.1));
    corner.nearness = -DDIO_FRONT;
    ddio_rectangle(scene->canvas, ddio_moved(corner, -wall, -wall), width + 2 * wall,
                   height + 2 * wall, DDIO_INK);

    /* All air lies behind all floors, so that no passage hides another. Rooms show through. */
    bool is_passage = cell->kind != DIGDUN_CELL_ROOM && cell->kind != DIGDUN_CELL_HUB;
    corner.nearness = -DDIO_FRONT / (is_passage ? 2 : 4);
    ddio_color air = is_passage ? DDIO_ROCK : ddio_cell_color(scene, cell);
    ddio_rectangle(scene->canvas, corner, width, height, air);
}

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell) {
    double thickness = fmax(1, fmin(scene->step_scale * 0.45, scene->scale * 0.3));
    int32_t kind = cell->kind == DIGDUN_CELL_DOOR ? DIGDUN_CELL_DOOR : DIGDUN_CELL_CORRIDOR;
    ddio_color color = ddio_floor_color(kind, ddio_shade(&scene->info, ddio_centre(cell).y));
    ddio_point west[2];
    ddio_point east[2];
    for (int32_t i = 0; i < 2; i++) {
        west[i] = ddio_project(scene, ddio_corner(cell, 3 * i));
        east[i] = ddio_project(scene, ddio_corner(cell, 1 + i));
    }
    /* A slope that runs away from the viewer shows its whole face. */
    double right = fmax(east[0].x, west[0].x + 0.5);
    ddio_point face[] = {{west[0].x, fmin(west[0].y, west[1].y), cell->z},
                         {right, fmin(east[0].y, east[1].y), cell->z},
                         {right, fmax(east[0].y, east[1].y) + thickness, cell->z},
                         {west[0].x, fmax(west[0].y, west[1].y) + thickness, cell->z}};
    ddio_fill(scene->canvas, face, 4, color);
    if (scene->scale >= 4) {
        ddio_line(scene->canvas, face[2], face[3], fmax(0.5, thickness / 4), DDIO_INK);
        ddio_draw_lifts(scene, cell);
    }
}

/* Sunk into the floor, so that it shows under the floors in front of it. */
static void draw_pool(const ddio_scene *scene, const digdun_cell *cell) {
    if (cell->ground == DIGDUN_GROUND_DRY) {
        return;
    }
    double steps = ddio_is_unsafe(cell->ground)          ? 1.1
                   : cell->ground == DIGDUN_GROUND_WATER ? 0.7
                                                         : 0.3;
    ddio_point corner = ddio_project(scene, ddio_corner(cell, 0));
    /* The shallower lies in front, or a rim would be lost in the deep water behind it. */
    corner.nearness = DDIO_FRONT / (2 + steps);
    ddio_rectangle(scene->canvas, corner, fmax(scene->scale, 1),
                   fmax(1, steps * fmin(scene->step_scale, scene->scale * 0.8)),
                   ddio_ground_color(cell->ground));
}

void ddio_draw_side(const ddio_scene *scene) {
    draw_height_lines(scene);
    ddio_each_cell(scene, draw_air);
    ddio_each_cell(scene, draw_floor);
    if (scene->has_pools) {
        ddio_each_cell(scene, draw_pool);
    }
}
