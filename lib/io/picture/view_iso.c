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

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell) {
    /* A faint chequer gives the eye a scale, and shows where each slope begins. */
    const ddio_color color =
        ddio_mix(ddio_cell_color(scene, cell), DDIO_INK, (cell->x + cell->z) & 1 ? 0.06 : 0);
    /* It laps over its neighbours, or their smoothed edges would leave seams. */
    const double bleed = 0.5 / scene->scale;
    ddio_place corners[5];
    for (int32_t i = 0; i < 5; i++) {
        const int32_t corner = ddio_diagonal(cell) + i;
        corners[i] =
            ddio_pushed(ddio_pushed(ddio_corner(cell, corner), corner, bleed), corner + 3, bleed);
    }
    ddio_fill_places(scene, corners, 4, lit(color, corners));
    if (cell->corners[0] + cell->corners[2] != cell->corners[1] + cell->corners[3]) {
        ddio_fill_places(scene, corners + 2, 3, lit(color, corners + 2));
    }
}

static bool is_far_side(int32_t side) {
    return side == DIGDUN_NORTH || side == DIGDUN_WEST;
}

/* The end of a wall, on its inner face. It reaches on to close the corner with the next wall. */
static ddio_place wall_end(const digdun_cell *cell, int32_t corner, int32_t next_side) {
    bool turns = cell->links[next_side & 3] == DIGDUN_NONE;
    return ddio_pushed(ddio_corner(cell, corner), next_side, turns ? WALL_THICKNESS : 0);
}

/* It runs clockwise from `side`, so edge i faces side + i. */
static void find_base(const digdun_cell *cell, int32_t side, ddio_place base[4]) {
    base[3] = wall_end(cell, side, side + 3);
    base[2] = wall_end(cell, side + 1, side + 1);
    base[0] = ddio_pushed(base[3], side, WALL_THICKNESS);
    base[1] = ddio_pushed(base[2], side, WALL_THICKNESS);
}

static ddio_color stone_of(const ddio_scene *scene, const digdun_cell *cell) {
    return ddio_mix(ddio_cell_color(scene, cell), STONE, 0.55);
}

static void draw_wall_face(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                           int32_t facing, double bottom) {
    if (cell->links[side] == DIGDUN_NONE) {
        ddio_place base[4];
        find_base(cell, side, base);
        draw_face(scene, base[(facing - side) & 3], base[(facing - side + 1) & 3], bottom,
                  is_far_side(side) ? FAR_WALL : NEAR_WALL, stone_of(scene, cell));
    }
}

static void draw_wall_top(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    if (cell->links[side] == DIGDUN_NONE) {
        ddio_place top[4];
        find_base(cell, side, top);
        for (int32_t i = 0; i < 4; i++) {
            top[i].y += is_far_side(side) ? FAR_WALL : NEAR_WALL;
        }
        ddio_fill_places(scene, top, 4, DDIO_INK);
    }
}

/* What hangs below the floors, and so lies behind them. */
static void draw_slab(const ddio_scene *scene, const digdun_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        /* The end of a far wall, where it does not run on. */
        const int32_t along = side == DIGDUN_NORTH ? DIGDUN_EAST : DIGDUN_SOUTH;
        if (!is_far_side(side) || cell->links[along] == DIGDUN_NONE) {
            draw_wall_face(scene, cell, side, is_far_side(side) ? along : side, -SLAB);
        }
    }
}

static void draw_near_walls(const ddio_scene *scene, const digdun_cell *cell) {
    draw_wall_top(scene, cell, DIGDUN_EAST);
    draw_wall_top(scene, cell, DIGDUN_SOUTH);
}

/* Behind a lift on a far side, the slab above reaches down to this floor. */
static void draw_far_walls(const ddio_scene *scene, const digdun_cell *cell) {
    for (int32_t side = DIGDUN_NORTH; side < 4; side += DIGDUN_WEST) {
        draw_wall_face(scene, cell, side, side ^ 2, 0);
        if (ddio_has_lift(scene->dungeon, cell, side)) {
            const digdun_cell above = ddio_cell(scene->dungeon, cell->links[side]);
            draw_face(scene, ddio_corner(cell, side), ddio_corner(cell, side + 1), 0,
                      above.floor - cell->floor, stone_of(scene, &above));
        }
    }
}

static void draw_far_tops(const ddio_scene *scene, const digdun_cell *cell) {
    draw_wall_top(scene, cell, DIGDUN_NORTH);
    draw_wall_top(scene, cell, DIGDUN_WEST);
}

static void draw_pools(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_draw_pools(scene, cell->floor, 0);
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
    static const ddio_layer layers[] = {{.draw = ddio_draw_chasm, DDIO_LANDMARKS},
                                        {.draw_cell = draw_slab},
                                        {.draw_cell = draw_floor},
                                        {.draw_cell = draw_pools, .kind = DDIO_POOLS},
                                        {.draw_cell = ddio_draw_pool_details},
                                        {.draw_cell = draw_near_walls},
                                        {.draw_cell = draw_far_walls},
                                        {.draw_cell = draw_far_tops},
                                        {.draw_cell = ddio_draw_lifts},
                                        {.draw = ddio_draw_route_edging, DDIO_ROUTE_STEPS},
                                        {.draw = ddio_draw_route, DDIO_ROUTE_STEPS},
                                        {.draw_cell = draw_shadow, .lift = -2},
                                        {.draw = ddio_draw_barrier, DDIO_BARRIERS, 1},
                                        {.draw = ddio_draw_marker, DDIO_LIGHTS, 1},
                                        {.draw = ddio_draw_marker, DDIO_COMMON_MARKERS, 1},
                                        {.draw = ddio_draw_marker, DDIO_RARE_MARKERS, 1},
                                        {.draw = ddio_draw_hollow, DDIO_LANDMARKS, 4}};
    ddio_draw_together(scene, layers, DDIO_COUNT(layers));
    ddio_draw_hidden_route(scene);
}
