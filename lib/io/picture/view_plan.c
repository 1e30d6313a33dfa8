/* The plan. As on a road map, a cell is drawn narrower than its column and reaches out only where
 * it is linked, so a passage that crosses over another shows as a bridge with walls of its own. */
#include "scene.h"

#include "signs.h"

#include <math.h>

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

/* Pixels from the edge of a column to the floor. */
static double floor_inset(const ddio_scene *scene) {
    return fmax(1, round(scene->scale * 0.15));
}

/* The middle of the column, and what joins it to the cells that it is linked to. It laps over
 * those by `bleed`, or a viewer of SVG or PDF would show seams. */
static void fill_footprint(const ddio_scene *scene, const digdun_cell *cell, double inset,
                           double bleed, ddio_color color) {
    const ddio_point corner = ddio_project(scene, (ddio_place){cell->x, 0, cell->z});
    double gaps[4];
    for (int32_t side = 0; side < 4; side++) {
        gaps[side] = is_linked(cell, side) ? -bleed : inset;
    }
    /* The northern and southern strips reach the corners only where those are open. */
    const bool is_open[] = {is_open_corner(scene, cell, 3), is_open_corner(scene, cell, 0),
                            is_open_corner(scene, cell, 2), is_open_corner(scene, cell, 1)};
    ddio_rectangle(scene->canvas, ddio_moved(corner, gaps[DIGDUN_WEST], inset),
                   scene->scale - gaps[DIGDUN_WEST] - gaps[DIGDUN_EAST], scene->scale - 2 * inset,
                   color);
    for (int32_t side = DIGDUN_NORTH; side <= DIGDUN_SOUTH; side += 2) {
        const double left = is_open[side] ? -bleed : inset;
        const double right = is_open[side + 1] ? -bleed : inset;
        if (is_linked(cell, side)) {
            ddio_rectangle(
                scene->canvas,
                ddio_moved(corner, left, side == DIGDUN_NORTH ? -bleed : scene->scale - inset),
                scene->scale - left - right, inset + bleed, color);
        }
    }
}

static void draw_rock(const ddio_scene *scene, const digdun_cell *cell) {
    const double half = round(scene->scale / 2);
    ddio_rectangle(scene->canvas,
                   ddio_moved(ddio_project(scene, ddio_corner(cell, 0)), -half, -half),
                   scene->scale + 2 * half, scene->scale + 2 * half, DDIO_ROCK);
}

static void draw_walls(const ddio_scene *scene, const digdun_cell *cell) {
    fill_footprint(scene, cell, floor_inset(scene) - fmax(1, round(scene->scale * 0.11)), 0,
                   DDIO_INK);
}

static void draw_floor(const ddio_scene *scene, const digdun_cell *cell) {
    fill_footprint(scene, cell, floor_inset(scene), ddio_is_image(scene->canvas) ? 0 : 1,
                   ddio_cell_color(scene, cell));
}

/* A line along one side of a cell, `inset` pixels inside it, between two fractions of its length.
 */
static void draw_along(const ddio_scene *scene, const digdun_cell *cell, int32_t side, double inset,
                       double from, double to, double width, ddio_color color) {
    const ddio_point a =
        ddio_project(scene, ddio_pushed(ddio_corner(cell, side), side, -inset / scene->scale));
    const ddio_point b =
        ddio_project(scene, ddio_pushed(ddio_corner(cell, side + 1), side, -inset / scene->scale));
    ddio_line(scene->canvas, ddio_between(a, b, from), ddio_between(a, b, to), width, color);
}

static void draw_grid(const ddio_scene *scene, const digdun_cell *cell) {
    const bool has_grid = cell->kind == DIGDUN_CELL_ROOM || cell->kind == DIGDUN_CELL_HUB;
    for (int32_t side = DIGDUN_EAST;
         has_grid && scene->scale >= DDIO_DETAIL_SCALE && side <= DIGDUN_SOUTH; side++) {
        if (is_linked(cell, side)) {
            draw_along(scene, cell, side, 0.5, 0, 1, 1, 0xC8000000 | DDIO_INK);
        }
    }
}

static void draw_slope(const ddio_scene *scene, const digdun_cell *cell) {
    const int32_t uphill = ddio_uphill_side(cell);
    if (uphill != DIGDUN_NONE && scene->scale >= DDIO_DETAIL_SCALE) {
        ddio_draw_slope_sign(scene->canvas, ddio_project(scene, ddio_centre(cell)),
                             scene->scale - 2 * floor_inset(scene), uphill);
    }
}

static void draw_pools(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_draw_pools(scene, cell->floor, -floor_inset(scene) / scene->scale);
}

/* On whatever passes under the cell. */
static void draw_shadow(const ddio_scene *scene, const digdun_cell *cell) {
    if (ddio_top_floor(scene, cell->x, cell->z, cell->floor - 1) == INT32_MIN) {
        return;
    }
    for (int32_t i = 0; i < 4; i++) {
        const double width = round(scene->scale * 0.3);
        if (!is_linked(cell, i)) {
            draw_along(scene, cell, i, floor_inset(scene) - width / 2 - 1, 0, 1, width,
                       0xA8000000 | DDIO_INK);
        }
    }
}

/* Where the cell passes just under another. Deeper ones are left out, or all would be dashes. */
static void draw_hidden_walls(const ddio_scene *scene, const digdun_cell *cell) {
    const int32_t cover = ddio_top_floor(scene, cell->x, cell->z, scene->highest) - cell->floor;
    const bool is_dashed =
        cover > 0 && cover < 2 * (scene->info.headroom + 1) && scene->scale >= DDIO_DETAIL_SCALE;
    for (int32_t i = 0; is_dashed && i < 8; i++) {
        const double from = i % 2 ? 0.62 : 0.12;
        if (!is_linked(cell, i / 2)) {
            draw_along(scene, cell, i / 2, floor_inset(scene) * 1.3, from, from + 0.26,
                       scene->scale * 0.05, 0x80000000 | DDIO_INK);
        }
    }
}

void ddio_draw_plan(const ddio_scene *scene) {
    static const ddio_layer under[] = {{.draw_cell = draw_rock},
                                       {.draw = ddio_draw_rock_under_hollow, DDIO_LANDMARKS}};
    static const ddio_layer floors[] = {{.draw = ddio_draw_chasm, DDIO_LANDMARKS},
                                        {.draw_cell = draw_shadow},
                                        {.draw_cell = draw_walls},
                                        {.draw_cell = draw_floor},
                                        {.draw_cell = draw_grid},
                                        {.draw_cell = draw_slope},
                                        {.draw_cell = draw_pools, .kind = DDIO_POOLS},
                                        {.draw_cell = ddio_draw_pool_details},
                                        {.draw = ddio_draw_route_edging, DDIO_ROUTE_STEPS},
                                        {.draw = ddio_draw_route, DDIO_ROUTE_STEPS},
                                        {.draw_cell = ddio_draw_lifts, .lift = 2},
                                        {.draw = ddio_draw_hollow, DDIO_LANDMARKS, 2},
                                        {.draw = ddio_draw_barrier, DDIO_BARRIERS, 2},
                                        {.draw = ddio_draw_marker, DDIO_LIGHTS, 2},
                                        {.draw = ddio_draw_marker, DDIO_COMMON_MARKERS, 2},
                                        {.draw = ddio_draw_marker, DDIO_RARE_MARKERS, 2}};
    static const ddio_layer over[] = {{.draw_cell = draw_hidden_walls},
                                      {.draw_cell = ddio_draw_exits}};
    ddio_draw_in_turn(scene, under, DDIO_COUNT(under));
    ddio_draw_together(scene, floors, DDIO_COUNT(floors));
    ddio_draw_in_turn(scene, over, DDIO_COUNT(over));
    ddio_draw_hidden_route(scene);
}
