/* One view of one dungeon, or of some of its floors. */
#ifndef DDIO_PICTURE_SCENE_H
#define DDIO_PICTURE_SCENE_H

#include "../storeys.h"
#include "icons.h"

#include <digdun/io.h>

/* Pixels along a column: below which a cell is only a speck, and fine lines would be noise. */
#define DDIO_SPECK_SCALE 3.0
#define DDIO_DETAIL_SCALE 8.0

/* A place in the dungeon: x and z in columns, y in steps. */
typedef struct ddio_place {
    double x, y, z;
} ddio_place;

/* The kinds of thing that a scene lists. Markers are ranked, and the rarer cover the commoner. */
typedef enum ddio_kind {
    DDIO_CELLS,
    DDIO_POOLS, /* one cell for each floor that has any */
    DDIO_ROUTE_STEPS,
    DDIO_BARRIERS,
    DDIO_LANDMARKS,
    DDIO_LIGHTS,
    DDIO_COMMON_MARKERS,
    DDIO_RARE_MARKERS,
    DDIO_KIND_COUNT
} ddio_kind;

typedef struct ddio_scene {
    const digdun_dungeon *dungeon;
    digdun_info info;
    int32_t view;
    bool is_tabletop; /* the players' view, with every room and what is solid in it */
    bool *special_rooms;
    const bool *hidden;                /* by cell, or NULL */
    const ddio_storeys *storeys;       /* NULL unless it shows one of them */
    int32_t lowest, highest;           /* the floors that it shows */
    ddio_list things[DDIO_KIND_COUNT]; /* of ddio_placed_cell, lowest first */
    bool has_failed;                   /* memory ran out while listing them */
    ddio_canvas *canvas;
    ddio_point size;   /* pixels */
    double scale;      /* pixels along a column */
    double step_scale; /* pixels up a step */
    ddio_point origin;
} ddio_scene;

/* The pixels that a view should take, and may take where cells would be too small to read. */
typedef struct ddio_frame {
    ddio_point usual, most;
} ddio_frame;

/* Draws each cell, or each thing of a kind, after the floors `lift` steps above its own. */
typedef struct ddio_layer {
    void (*draw_cell)(const ddio_scene *scene, const digdun_cell *cell);
    void (*draw)(const ddio_scene *scene, int32_t index);
    ddio_kind kind;
    int32_t lift;
} ddio_layer;

/* scene.c */

static inline bool ddio_is_map(int32_t view) {
    return view == DIGDUN_VIEW_MAP || view == DIGDUN_VIEW_PLAYER;
}

static inline bool ddio_is_from_above(int32_t view) {
    return view != DIGDUN_VIEW_SIDE && view != DIGDUN_VIEW_ISO;
}

static inline ddio_place ddio_raised(ddio_place place, double steps) {
    place.y += steps;
    return place;
}

static inline ddio_place ddio_pushed(ddio_place place, int32_t side, double columns) {
    return (ddio_place){place.x + ddio_side_x(side & 3) * columns, place.y,
                        place.z + ddio_side_z(side & 3) * columns};
}

bool ddio_shows_cell(const ddio_scene *scene, int32_t index);

/* Whether a side of a cell leads to what the players must not know of. */
static inline bool ddio_is_secret_way(const ddio_scene *scene, const digdun_cell *cell,
                                      int32_t side) {
    return scene->hidden && cell->links[side] != DIGDUN_NONE && scene->hidden[cell->links[side]];
}

/* The extent of what it shows, in columns. */
ddio_box ddio_measure_scene(ddio_scene *scene);

/* Sets the scales, the origin and the size. `heading` pixels stay free at the top. */
void ddio_fit_scene(ddio_scene *scene, ddio_box extent, ddio_frame frame, double heading);

ddio_point ddio_project(const ddio_scene *scene, ddio_place place);

/* A polygon of up to four corners. */
void ddio_fill_places(const ddio_scene *scene, const ddio_place *places, int32_t count,
                      ddio_color color);

/* As ddio_enter(), in columns on a level floor. */
cairo_t *ddio_enter_floor(const ddio_scene *scene, ddio_place origin, int32_t side);

/* The ground at a corner, at the middle of a side and at the centre of a cell. */
ddio_place ddio_corner(const digdun_cell *cell, int32_t corner);
ddio_place ddio_edge(const digdun_cell *cell, int32_t side);
ddio_place ddio_centre(const digdun_cell *cell);

/* The corner, 0 or 1, from which the diagonal runs that splits a floor into triangles. */
int32_t ddio_diagonal(const digdun_cell *cell);

/* The highest floor of a column that the scene shows, up to `most`; or INT32_MIN. */
int32_t ddio_top_floor(const ddio_scene *scene, int32_t x, int32_t z, int32_t most);

/* Whether a higher floor hides the middle of a cell. */
bool ddio_is_covered(const ddio_scene *scene, const digdun_cell *cell);

/* Where a height lies in a dungeon's range of colours, from 0 to 1. */
double ddio_shade(const digdun_info *info, double y);
ddio_color ddio_cell_color(const ddio_scene *scene, const digdun_cell *cell);

/* things.c */

/* Lists what a fitted scene has space for, and adds it to `shown`. False if memory ran out. Free
 * them either way. */
bool ddio_list_things(ddio_scene *scene, ddio_shown *shown);
void ddio_free_things(ddio_scene *scene);

/* Those of a kind between two floors, both included. */
typedef struct ddio_run {
    const ddio_placed_cell *next, *end;
} ddio_run;

ddio_run ddio_things_between(const ddio_scene *scene, ddio_kind kind, int32_t lowest,
                             int32_t highest);

/* Floor by floor from the lowest, so that the higher hides the lower. */
void ddio_draw_together(const ddio_scene *scene, const ddio_layer *layers, int32_t count);

/* Each layer whole, over the one before. */
void ddio_draw_in_turn(const ddio_scene *scene, const ddio_layer *layers, int32_t count);

/* view_*.c: all but badges and text. Specks are for cells too small for the plan or iso. */

void ddio_draw_plan(const ddio_scene *scene);
void ddio_draw_side(const ddio_scene *scene);
void ddio_draw_iso(const ddio_scene *scene);
void ddio_draw_specks(const ddio_scene *scene);
void ddio_draw_height_figures(const ddio_scene *scene);

/* draw_*.c: the layers that views share. */

/* All the pools of a floor, reaching so many columns beyond the walls of their cells. */
void ddio_draw_pools(const ddio_scene *scene, int32_t floor, double reach);
void ddio_draw_pool_details(const ddio_scene *scene, const digdun_cell *cell);

void ddio_draw_chasm(const ddio_scene *scene, int32_t index);
void ddio_draw_hollow(const ddio_scene *scene, int32_t index);
void ddio_draw_rock_under_hollow(const ddio_scene *scene, int32_t index);
void ddio_draw_landmark_from_the_side(const ddio_scene *scene, int32_t index);

void ddio_draw_route_edging(const ddio_scene *scene, int32_t step);
void ddio_draw_route(const ddio_scene *scene, int32_t step);

/* Last: dots where floors hide it, or all of it where dots would be lost. */
void ddio_draw_hidden_route(const ddio_scene *scene);

/* The lifts that stand in a cell, and the signs of its ways to other storeys. */
void ddio_draw_lifts(const ddio_scene *scene, const digdun_cell *cell);
void ddio_draw_exits(const ddio_scene *scene, const digdun_cell *cell);

/* Whether a side of a cell leads to another storey, and that of the next cell `along` too. */
bool ddio_is_exit(const ddio_scene *scene, const digdun_cell *cell, int32_t side);
bool ddio_exit_runs_on(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                       int32_t along);

void ddio_draw_barrier(const ddio_scene *scene, int32_t index);
void ddio_draw_marker(const ddio_scene *scene, int32_t index);

/* Gates and keys, the quest, the hub, goals and starts. Appends the ddio_box of each to `taken`. */
void ddio_draw_badges(const ddio_scene *scene, ddio_list *taken);
int32_t ddio_overlaps(const ddio_list *boxes, ddio_box box);

void ddio_draw_names(const ddio_scene *scene, const ddio_list *taken);

#endif
