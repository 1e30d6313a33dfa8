/* The isometric view: floors as slabs, with walls cut low so that they hide little. */
#include "scene.h"

#include <math.h>

/* In steps. */
#define SLAB 0.55
#define FAR_WALL 0.9
#define NEAR_WALL 0.1

/* In columns. */
#define WALL_THICKNESS 0.12

#define STONE 0xB9B0B4

static ddio_place pushed(ddio_place place, int32_t side, double columns) {
    place.x += ddio_side_x(side & 3) * columns;
    place.z += ddio_side_z(side & 3) * columns;
    return place;
}

/* An upright face between two heights above a line. Those that face east are the darker. */
static void draw_face(const ddio_scene *scene, ddio_place a, ddio_place b, double bottom,
                      double top, ddio_color color) {
    ddio_place corners[] = {ddio_raised(a, bottom), ddio_raised(b, bottom), ddio_raised(b, top),
                            ddio_raised(a, top)};
    bool faces_east = fabs(a.x - b.x) < fabs(a.z - b.z);
    ddio_fill_places(scene, corners, 4, ddio_mix(color, DDIO_INK, faces_east ? 0.5 : 0.24));
}

/* Lit from the south-west, like the faces. */
static ddio_color lit(ddio_color color, const ddio_place triangle[3]) {
    ddio_place u = {triangle[1].x - triangle[0].x, triangle[1].y - triangle[0].y,
                    triangle[1].z - triangle[0].z};
    ddio_place v = {triangle[2].x - triangle[0].x, triangle[2].y - triangle[0].y,
                    triangle[2].z - triangle[0].z};
    double area = u.x * v.z - u.z * v.x;
    double east_rise = (u.y * v.z - u.z * v.y) / area;
    double south_rise = (u.x * v.y - u.y * v.x) / area;
    double light = fmax(-0.6, fmin(0.6, 0.2 * east_rise - 0.3 * south_rise));
    return ddio_mix(color, light > 0 ? DDIO_WHITE : DDIO_INK, fabs(light));
}

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell, ddio_color color) {
    /* A faint chequer gives the eye a scale, and shows where each slope begins. */
    color = ddio_mix(color, DDIO_INK, (cell->x + cell->z) & 1 ? 0.06 : 0);
    for (int32_t first = ddio_diagonal(cell); first < 4; first += 2) {
        ddio_place triangle[] = {ddio_corner(cell, first), ddio_corner(cell, first + 1),
                                 ddio_corner(cell, first + 2)};
        ddio_fill_places(scene, triangle, 3, lit(color, triangle));
    }
}

static bool is_far_side(int32_t side) {
    return side == DIGDUN_NORTH || side == DIGDUN_WEST;
}

/* The end of a wall, on its inner face. It reaches on to close the corner with the next wall. */
static ddio_place wall_end(const digdun_cell *cell, int32_t corner, int32_t next_side) {
    bool turns = cell->links[next_side & 3] == DIGDUN_NONE;
    return pushed(ddio_corner(cell, corner), next_side, turns ? WALL_THICKNESS : 0);
}

static void draw_wall(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                      ddio_color color) {
    double height = is_far_side(side) ? FAR_WALL : NEAR_WALL;
    ddio_place a = wall_end(cell, side, side + 3);
    ddio_place b = wall_end(cell, side + 1, side + 1);
    ddio_place base[] = {pushed(a, side, WALL_THICKNESS), pushed(b, side, WALL_THICKNESS), b, a};
    ddio_place top[4];
    for (int32_t i = 0; i < 4; i++) {
        top[i] = ddio_raised(base[i], height);
        /* The base runs clockwise from `side`, so edge i faces side + i. */
        if (!is_far_side((side + i) & 3)) {
            draw_face(scene, base[i], base[(i + 1) & 3], -SLAB, height, color);
        }
    }
    ddio_fill_places(scene, top, 4, DDIO_INK);
}

static void draw_cell(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_color color = ddio_cell_color(scene, cell);
    ddio_color stone = ddio_mix(color, STONE, 0.55);
    draw_floor(scene, cell, color);
    for (int32_t side = 0; side < 4; side++) {
        if (cell->links[side] == DIGDUN_NONE) {
            draw_wall(scene, cell, side, stone);
        } else if (cell->via[side] >= DIGDUN_VIA_LADDER && !is_far_side(side)) {
            /* Where a lift comes up from the near side, the slab reaches down behind it. */
            double drop = ddio_cell(scene->dungeon, cell->links[side]).floor - cell->floor;
            draw_face(scene, ddio_corner(cell, side), ddio_corner(cell, side + 1),
                      fmin(-SLAB, drop), 0, stone);
        }
    }
    ddio_draw_lifts(scene, cell);
}

static void draw_pool(const ddio_scene *scene, const digdun_cell *cell) {
    static const ddio_footprint whole = {
        {{true, true, true}, {true, true, true}, {true, true, true}}};
    ddio_draw_pool(scene, cell, whole, 1.0 / 6);
}

/* Falls on whatever lies behind and well below, which tells a crossing from a junction. */
static void draw_shadow(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_place corners[4];
    for (int32_t i = 0; i < 4; i++) {
        corners[i] = ddio_raised(ddio_corner(cell, i), -SLAB - 0.7);
    }
    ddio_fill_places(scene, corners, 4, 0xCC000000 | DDIO_INK);
}

void ddio_draw_iso(const ddio_scene *scene) {
    ddio_each_cell(scene, draw_cell);
    if (scene->has_pools) {
        ddio_each_cell(scene, draw_pool);
    }
    ddio_each_cell(scene, draw_shadow);
}
