/* One view of one dungeon, on a canvas that just holds it. */
#ifndef DDIO_PICTURE_SCENE_H
#define DDIO_PICTURE_SCENE_H

#include "icons.h"

/* Pixels along a column, below which a cell is only a speck. */
#define DDIO_SPECK_SCALE 2.5

/* A place in the dungeon: x and z in columns, y in steps. */
typedef struct ddio_place {
    double x, y, z;
} ddio_place;

typedef struct ddio_scene {
    const digdun_dungeon *dungeon;
    digdun_info info;
    const bool *special_rooms;
    const bool *buried; /* by cell: so far under others that it is not drawn; or NULL */
    bool has_pools;
    int32_t view;
    ddio_canvas *canvas;
    ddio_shown *shown;
    double scale;      /* pixels along a column */
    double step_scale; /* pixels up a step */
    ddio_point origin;
} ddio_scene;

/* Which ninths of its column a cell's floor fills, by row and column. */
typedef struct ddio_footprint {
    bool filled[3][3];
} ddio_footprint;

/* The pixels that a view may take. */
typedef struct ddio_frame {
    int32_t width, height;
    int32_t limit; /* each way, for a dungeon whose cells would otherwise be too small to read */
} ddio_frame;

/* scene.c */

/* Sets the scales and the origin, and returns the size of canvas that they need. */
ddio_point ddio_fit_scene(ddio_scene *scene, ddio_frame frame);

void ddio_each_cell(const ddio_scene *scene, void (*draw)(const ddio_scene *, const digdun_cell *));

ddio_point ddio_project(const ddio_scene *scene, ddio_place place);

/* A convex polygon of up to four corners. */
void ddio_fill_places(const ddio_scene *scene, const ddio_place *places, int32_t count,
                      ddio_color color);

static inline ddio_place ddio_raised(ddio_place place, double steps) {
    place.y += steps;
    return place;
}

double ddio_longer_side(const ddio_scene *scene);

/* The ground at a corner, at the middle of a side and at the centre of a cell. */
ddio_place ddio_corner(const digdun_cell *cell, int32_t corner);
ddio_place ddio_edge(const digdun_cell *cell, int32_t side);
ddio_place ddio_centre(const digdun_cell *cell);

/* The corner, 0 or 1, from which the diagonal runs that splits a floor into triangles. */
int32_t ddio_diagonal(const digdun_cell *cell);

/* Where a height lies in a dungeon's range of colours, from 0 to 1. */
double ddio_shade(const digdun_info *info, double y);
ddio_color ddio_cell_color(const ddio_scene *scene, const digdun_cell *cell);

/* view_*.c: the cells as each view shows them, and as specks where they are too small for that. */

bool ddio_draw_plan(const ddio_scene *scene); /* false if memory ran out */
void ddio_draw_side(const ddio_scene *scene);
void ddio_draw_iso(const ddio_scene *scene);
void ddio_draw_specks(const ddio_scene *scene);

/* pools.c: the part of any pool or bridge that lies on a cell's floor. The outer ninths of the
 * footprint are `inset` columns wide. */
void ddio_draw_pool(const ddio_scene *scene, const digdun_cell *cell, ddio_footprint shape,
                    double inset);

/* draw_*.c: what all views draw over their cells, in this order. */

void ddio_draw_landmarks(const ddio_scene *scene);
void ddio_draw_route(const ddio_scene *scene);
void ddio_draw_barriers(const ddio_scene *scene);
void ddio_draw_markers(const ddio_scene *scene);

/* Gates and keys, the quest, the hub, goals and starts. */
void ddio_draw_badges(const ddio_scene *scene);

void ddio_draw_names(const ddio_scene *scene);

/* The lifts that stand in a cell, as seen from the side or from an angle. */
void ddio_draw_lifts(const ddio_scene *scene, const digdun_cell *cell);

#endif
