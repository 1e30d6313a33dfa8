/* The plan. As on a road map, a cell is drawn narrower than its column and reaches out only where
 * it is linked, so a passage that crosses over another shows as a bridge with walls of its own. */
#include "scene.h"

#include <math.h>
#include <stdlib.h>

/* Pixels along a column, below which signs and fine lines would only be noise. */
#define DETAIL_SCALE 8.0

static bool is_linked(const digdun_cell *cell, int32_t side) {
    return cell->links[side & 3] != DIGDUN_NONE;
}

/* Whether four linked cells surround the corner between a side and the next, as in a room. */
static bool is_open_corner(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    int32_t next = (side + 1) & 3;
    if (!is_linked(cell, side) || !is_linked(cell, next)) {
        return false;
    }
    int32_t across = ddio_cell(scene->dungeon, cell->links[side]).links[next];
    return across != DIGDUN_NONE &&
           across == ddio_cell(scene->dungeon, cell->links[next]).links[side];
}

static ddio_footprint footprint_of(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_footprint shape = {.filled[1][1] = true};
    for (int32_t side = 0; side < 4; side++) {
        int32_t row = 1 + ddio_side_z(side);
        int32_t column = 1 + ddio_side_x(side);
        int32_t next = (side + 1) & 3;
        shape.filled[row][column] = is_linked(cell, side);
        shape.filled[row + ddio_side_z(next)][column + ddio_side_x(next)] =
            is_open_corner(scene, cell, side);
    }
    return shape;
}

static ddio_point north_west_of(const ddio_scene *scene, const digdun_cell *cell) {
    return ddio_project(scene, (ddio_place){cell->x, cell->floor, cell->z});
}

static ddio_point middle_of(const ddio_scene *scene, const digdun_cell *cell) {
    return ddio_moved(north_west_of(scene, cell), scene->scale / 2, scene->scale / 2);
}

static void fill_footprint(const ddio_scene *scene, const digdun_cell *cell, ddio_footprint shape,
                           double inset, ddio_color color) {
    ddio_point corner = north_west_of(scene, cell);
    double cuts[] = {0, inset, scene->scale - inset, scene->scale};
    for (int32_t row = 0; row < 3; row++) {
        for (int32_t column = 0; column < 3; column++) {
            if (shape.filled[row][column]) {
                ddio_rectangle(scene->canvas, ddio_moved(corner, cuts[column], cuts[row]),
                               cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row], color);
            }
        }
    }
}

/* Pixels from the edge of a column to the floor. */
static double floor_inset(const ddio_scene *scene) {
    return round(scene->scale * 0.3) / 2;
}

/* A line along one side of a cell, `inset` pixels inside it, between two fractions of its length.
 */
static void draw_along(const ddio_scene *scene, ddio_point middle, int32_t side, double inset,
                       const double part[2], double width, ddio_color color) {
    double right = ddio_side_x(side);
    double down = ddio_side_z(side);
    double reach = scene->scale / 2 - inset;
    ddio_point edge = ddio_moved(middle, right * reach, down * reach);
    ddio_point from = ddio_moved(edge, down * scene->scale / 2, -right * scene->scale / 2);
    ddio_point to = ddio_between(from, edge, 2);
    ddio_line(scene->canvas, ddio_between(from, to, part[0]), ddio_between(from, to, part[1]),
              width, color);
}

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_footprint shape = footprint_of(scene, cell);
    double inset = floor_inset(scene);
    double wall = fmax(0.5, round(scene->scale * 0.22) / 2);
    fill_footprint(scene, cell, shape, inset - wall, DDIO_INK);
    fill_footprint(scene, cell, shape, inset, ddio_cell_color(scene, cell));
}

static void draw_details(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_point middle = middle_of(scene, cell);
    double width = scene->scale - 2 * floor_inset(scene);
    int32_t uphill = ddio_uphill_side(cell);
    if (uphill != DIGDUN_NONE) {
        ddio_draw_slope_sign(scene->canvas, middle, width, uphill);
    }
    if (cell->kind == DIGDUN_CELL_ROOM || cell->kind == DIGDUN_CELL_HUB) {
        static const double whole[] = {0.04, 0.96};
        for (int32_t side = 0; side < 4; side++) {
            if (is_linked(cell, side)) {
                draw_along(scene, middle, side, 0.25, whole, 0.5, 0xC0000000 | DDIO_INK);
            }
        }
    }
}

static void draw_pool(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_draw_pool(scene, cell, footprint_of(scene, cell), floor_inset(scene) / scene->scale);
}

/* A shadow on whatever passes under the cell, and the cell's own walls dashed where it passes just
 * under something else. Deeper passages are left out, or a tower would be all dashes. */
static void draw_crossing(const ddio_scene *scene, const digdun_cell *cell) {
    static const double whole[] = {0, 1};
    static const double dashes[][2] = {{0.12, 0.38}, {0.62, 0.88}};
    ddio_point below = middle_of(scene, cell);
    ddio_point above = below;
    double cover = ddio_nearness_at(scene->canvas, below) - cell->floor;
    below.nearness -= scene->info.headroom;
    above.nearness += cover;
    bool dashed =
        cover > 0 && cover < 2 * (scene->info.headroom + 1) && scene->scale >= DETAIL_SCALE;
    for (int32_t side = 0; side < 4; side++) {
        if (is_linked(cell, side)) {
            continue;
        }
        for (int32_t layer = 1; layer <= 2; layer++) {
            double width = scene->scale * 0.17 * layer;
            draw_along(scene, below, side, floor_inset(scene) / 2 - width / 2, whole, width,
                       0xC8000000 | DDIO_INK);
            if (dashed) {
                draw_along(scene, above, side, floor_inset(scene) * 1.3, dashes[layer - 1],
                           scene->scale * 0.05, 0x80000000 | DDIO_INK);
            }
        }
    }
}

static void draw_lifts(const ddio_scene *scene, const digdun_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddio_has_lift(scene->dungeon, cell, side)) {
            ddio_place place = ddio_edge(cell, side);
            place.x -= 0.2 * ddio_side_x(side);
            place.z -= 0.2 * ddio_side_z(side);
            /* Above the route, which would otherwise strike it out. */
            place.y = ddio_cell(scene->dungeon, cell->links[side]).floor + 1.5;
            ddio_draw_lift_sign(scene->canvas, ddio_project(scene, place), scene->scale * 0.7);
        }
    }
}

/* Last and lowest, so that it also clears the shadows that fell on no floor. */
static void draw_rock(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_point middle = middle_of(scene, cell);
    middle.nearness = -DDIO_FRONT;
    ddio_square(scene->canvas, middle, scene->scale * 2, DDIO_ROCK);
}

/* Hardly a pixel shows of a cell under several others, and a tower is made of little else. */
static bool find_buried(const ddio_scene *scene, bool *buried) {
    enum {
        DRAWN_IN_A_COLUMN = 6
    };
    const int32_t count = digdun_cell_count(scene->dungeon);
    int32_t *column = malloc((size_t)count * sizeof *column);
    const digdun_rect area = scene->info.area;
    for (int32_t at = 0; column && at < area.width * area.depth; at++) {
        int32_t stacked = digdun_column_cells(scene->dungeon, area.x + at % area.width,
                                              area.z + at / area.width, column, count);
        for (int32_t i = 0; i < stacked - DRAWN_IN_A_COLUMN; i++) {
            buried[column[i]] = true;
        }
    }
    const bool is_done = column != NULL;
    free(column);
    return is_done;
}

bool ddio_draw_plan(const ddio_scene *whole) {
    ddio_scene scene = *whole;
    bool *buried = calloc((size_t)digdun_cell_count(scene.dungeon), sizeof *buried);
    if (!buried || !find_buried(&scene, buried)) {
        free(buried);
        return false;
    }
    scene.buried = buried;
    ddio_each_cell(&scene, draw_floor);
    if (scene.scale >= DETAIL_SCALE) {
        ddio_each_cell(&scene, draw_details);
    }
    if (scene.has_pools) {
        ddio_each_cell(&scene, draw_pool);
    }
    ddio_each_cell(&scene, draw_crossing);
    ddio_each_cell(&scene, draw_lifts);
    ddio_each_cell(&scene, draw_rock);
    free(buried);
    return true;
}
