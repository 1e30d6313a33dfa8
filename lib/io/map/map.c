#include "map.h"

#include "../keys.h"
#include "hatching.h"
#include "signs.h"
#include "walls.h"

#include <math.h>
#include <stdio.h>

/* Columns. Most of a wall lies in the rock, so that a passage keeps its width. */
#define WALL_OUTSIDE 0.14
#define WALL_INSIDE 0.04

/* Far enough for any floor that rounding added. */
#define POOL_REACH 0.35

static ddio_point corner_in_columns(const ddio_scene *scene, ddio_point pixels) {
    return (ddio_point){round((pixels.x - scene->origin.x) / scene->scale),
                        round((pixels.y - scene->origin.y) / scene->scale)};
}

static void draw_grid(const ddio_scene *scene) {
    const ddio_point first = corner_in_columns(scene, (ddio_point){0, 0});
    const ddio_point last = corner_in_columns(scene, scene->size);
    cairo_t *cr = ddio_enter_floor(scene, (ddio_place){0, 0, 0}, 0);
    for (int32_t x = (int32_t)first.x; x <= last.x; x++) {
        DDIO_TRACE(cr, x, first.y, x, last.y);
    }
    for (int32_t z = (int32_t)first.y; z <= last.y; z++) {
        DDIO_TRACE(cr, first.x, z, last.x, z);
    }
    ddio_stroke(scene->canvas, fmax(0.03, 0.8 / scene->scale), DDIO_GREY);
    ddio_leave(scene->canvas);
}

static void draw_pools(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_draw_pools(scene, cell->floor, POOL_REACH);
}

/* Black, with a lip where the floor ends. */
static void draw_chasm(const ddio_scene *scene, int32_t index) {
    ddio_outline brink = {0};
    scene->canvas->has_failed |=
        !ddio_add_chasm(scene, index, &brink) || !ddio_trace_outline(&brink);
    cairo_t *cr = ddio_enter_floor(scene, (ddio_place){0, 0, 0}, 0);
    ddio_outline_path(cr, &brink, 0);
    cairo_clip_preserve(cr);
    ddio_use_color(scene->canvas, DDIO_BLACK);
    cairo_paint(cr);
    ddio_edging(scene->canvas, 0.2, 0x888888);
    ddio_stroke(scene->canvas, 0.1, DDIO_BLACK);
    ddio_leave(scene->canvas);
    ddio_free_outline(&brink);
}

/* A way to another storey is a gap in the wall. */
static void open_exits(const ddio_scene *scene, const digdun_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddio_is_exit(scene, cell, side)) {
            const bool runs_on[] = {ddio_exit_runs_on(scene, cell, side, side + 3),
                                    ddio_exit_runs_on(scene, cell, side, side + 1)};
            const double left = runs_on[0] ? 0.55 : 0.5 - WALL_INSIDE;
            const double right = runs_on[1] ? 0.55 : 0.5 - WALL_INSIDE;
            cairo_rectangle(ddio_enter_floor(scene, ddio_edge(cell, side), side), -left, -0.75,
                            left + right, 0.75 + 2 * WALL_INSIDE);
            ddio_fill(scene->canvas, DDIO_WHITE);
            ddio_leave(scene->canvas);
        }
    }
}

static void add_walls(const ddio_scene *scene, const ddio_outline *walls) {
    ddio_outline_path(ddio_enter_floor(scene, (ddio_place){0, 0, 0}, 0), walls, 0);
    ddio_leave(scene->canvas);
}

static void draw_floor_and_walls(const ddio_scene *scene, const ddio_outline *walls) {
    static const ddio_layer pools[] = {{.draw_cell = draw_pools, .kind = DDIO_POOLS}};
    static const ddio_layer details[] = {{.draw_cell = ddio_draw_pool_details},
                                         {.draw = draw_chasm, DDIO_LANDMARKS}};
    ddio_canvas *canvas = scene->canvas;
    const bool is_detailed = scene->scale >= DDIO_DETAIL_SCALE;
    if (is_detailed) {
        ddio_enter_floor(scene, (ddio_place){0, 0, 0}, 0);
        ddio_draw_hatching(canvas, walls, corner_in_columns(scene, (ddio_point){0, 0}));
        ddio_leave(canvas);
    }
    cairo_save(ddio_cairo(canvas));
    add_walls(scene, walls);
    if (!is_detailed) {
        ddio_edging(canvas, 0.6 * scene->scale, DDIO_GREY);
    }
    ddio_edging(canvas, fmax(0.5, WALL_OUTSIDE * scene->scale), DDIO_BLACK);
    ddio_use_color(canvas, DDIO_WHITE);
    cairo_fill_preserve(canvas->cr);
    cairo_clip(canvas->cr);
    ddio_draw_in_turn(scene, pools, DDIO_COUNT(pools));
    if (is_detailed) {
        draw_grid(scene);
    }
    ddio_draw_in_turn(scene, details, DDIO_COUNT(details));
    cairo_restore(ddio_cairo(canvas));
    add_walls(scene, walls);
    ddio_stroke(canvas, 2 * WALL_INSIDE * scene->scale, DDIO_BLACK);
}

static ddio_point centre_of(const ddio_scene *scene, int32_t index) {
    const digdun_cell cell = ddio_cell(scene->dungeon, index);
    return ddio_project(scene, ddio_centre(&cell));
}

static void draw_slope(const ddio_scene *scene, const digdun_cell *cell) {
    const int32_t uphill = ddio_uphill_side(cell);
    if (uphill != DIGDUN_NONE && !ddio_is_secret_way(scene, cell, uphill) &&
        scene->scale >= DDIO_NUMBERED_SCALE) {
        ddio_draw_map_sign(scene->canvas, ddio_project(scene, ddio_centre(cell)), scene->scale,
                           cell->via[uphill] == DIGDUN_VIA_STAIRS ? DDIO_MAP_STAIRS : DDIO_MAP_RAMP,
                           uphill);
    }
}

/* Set back into the wall, unless stairs are there. On a tabletop both sides must see it shut. */
static ddio_place doorway_of(const ddio_scene *scene, int32_t from, int32_t side) {
    const digdun_cell cell = ddio_cell(scene->dungeon, from);
    return ddio_pushed(ddio_edge(&cell, side), side,
                       scene->is_tabletop || cell.room != DIGDUN_NONE ||
                               ddio_uphill_side(&cell) != DIGDUN_NONE
                           ? 0
                           : -0.4);
}

static void draw_barrier(const ddio_scene *scene, int32_t index) {
    const digdun_barrier barrier = ddio_barrier(scene->dungeon, index);
    ddio_draw_map_sign(scene->canvas,
                       ddio_project(scene, doorway_of(scene, barrier.from, barrier.side)),
                       scene->scale, (ddio_map_sign)barrier.kind, barrier.side);
}

static void draw_gate(const ddio_scene *scene, int32_t index) {
    const digdun_gate gate = ddio_gate(scene->dungeon, index);
    const int32_t key = ddio_key_of(scene->dungeon, index);
    const bool tells_keys = scene->view == DIGDUN_VIEW_MAP && key != DIGDUN_NONE;
    const double radius = fmax(0.36 * scene->scale, 6);
    if (ddio_shows_cell(scene, gate.from) && ddio_shows_cell(scene, gate.to)) {
        const digdun_cell from = ddio_cell(scene->dungeon, gate.from);
        const ddio_place place = ddio_edge(&from, gate.side);
        ddio_draw_map_sign(scene->canvas, ddio_project(scene, place), scene->scale,
                           key == DIGDUN_NONE ? DDIO_MAP_SHORTCUT : DDIO_MAP_GATE, gate.side);
        if (tells_keys) { /* in the wall to its north or west */
            const int32_t aside = ddio_side_x(gate.side) ? DIGDUN_NORTH : DIGDUN_WEST;
            ddio_draw_badge(
                scene->canvas,
                ddio_project(scene, ddio_pushed(place, aside, 0.55 + 1.2 * radius / scene->scale)),
                radius, DDIO_BADGE_GATE, key);
        }
    }
    if (tells_keys && key == index && ddio_shows_cell(scene, gate.key)) {
        ddio_draw_badge(scene->canvas, ddio_moved(centre_of(scene, gate.key), -0.6 * radius, 0),
                        radius, DDIO_BADGE_KEY, key);
    }
}

static void draw_end(const ddio_scene *scene, int32_t cell, ddio_map_sign sign) {
    if (ddio_shows_cell(scene, cell)) {
        ddio_draw_map_sign(scene->canvas, centre_of(scene, cell), fmax(scene->scale, 10), sign,
                           DIGDUN_NORTH);
    }
}

static void draw_numbers_and_quest(const ddio_scene *scene, const ddio_rooms *rooms) {
    for (int32_t i = 0; i < digdun_marker_count(scene->dungeon); i++) {
        const digdun_marker marker = ddio_marker(scene->dungeon, i);
        if (marker.kind == DIGDUN_MARKER_QUEST && ddio_shows_cell(scene, marker.cell)) {
            ddio_draw_badge(scene->canvas, centre_of(scene, marker.cell),
                            fmax(0.4 * scene->scale, 5), DDIO_BADGE_QUEST, 0);
        }
    }
    const ddio_type type = {fmin(fmax(floor(0.75 * scene->scale), 10), 28), DDIO_BLACK, 0.5, true};
    for (int32_t i = 0; scene->scale >= DDIO_NUMBERED_SCALE && i < rooms->count; i++) {
        if (ddio_shows_cell(scene, rooms->items[i].label)) {
            char figures[12];
            const double half =
                (snprintf(figures, sizeof figures, "%d", i + 1) - 1) * 0.35 * type.size;
            const ddio_point centre = centre_of(scene, rooms->items[i].label);
            DDIO_TRACE(ddio_cairo(scene->canvas), centre.x - half, centre.y, centre.x + half,
                       centre.y);
            ddio_stroke(scene->canvas, 1.05 * type.size, DDIO_WHITE);
            ddio_text(scene->canvas, centre, figures, type);
        }
    }
}

void ddio_draw_map(const ddio_scene *scene, const ddio_rooms *rooms) {
    static const ddio_layer signs[] = {{.draw_cell = open_exits},
                                       {.draw_cell = draw_slope},
                                       {.draw_cell = ddio_draw_lifts},
                                       {.draw_cell = ddio_draw_exits},
                                       {.draw = draw_barrier, DDIO_BARRIERS},
                                       {.draw = ddio_draw_marker, DDIO_COMMON_MARKERS},
                                       {.draw = ddio_draw_marker, DDIO_RARE_MARKERS}};
    ddio_outline walls;
    if (ddio_trace_walls(scene, scene->view == DIGDUN_VIEW_PLAYER, &walls)) {
        if (!scene->is_tabletop) { /* There the picture has to match what blocks sight. */
            ddio_round_walls(&walls);
        }
        draw_floor_and_walls(scene, &walls);
    } else {
        scene->canvas->has_failed = true;
    }
    ddio_free_outline(&walls);
    ddio_draw_in_turn(scene, signs, DDIO_COUNT(signs));
    for (int32_t i = 0; i < digdun_start_count(scene->dungeon); i++) {
        draw_end(scene, ddio_start(scene->dungeon, i).cell, DDIO_MAP_WAY_IN);
    }
    for (int32_t i = 0; i < digdun_goal_count(scene->dungeon); i++) {
        draw_end(scene, ddio_goal(scene->dungeon, i).cell, DDIO_MAP_WAY_ON);
    }
    for (int32_t i = 0; i < digdun_gate_count(scene->dungeon); i++) {
        draw_gate(scene, i);
    }
    if (scene->view == DIGDUN_VIEW_MAP) {
        draw_numbers_and_quest(scene, rooms);
    }
}
