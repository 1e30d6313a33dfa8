/* A navigation mesh straight from the cells, which needs no baking. A cell is one polygon, since
 * Godot's agents search only 4,096 unless told otherwise. One with a prop is a ring of them. */
#include "level.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* Of one cell. */
enum {
    MOST_POLYGONS = 8,
    MOST_CORNERS = 28
};

/* In columns. The ends of links lie in the middle part. */
#define WIDEST_MARGIN 0.3

typedef struct cell_notes {
    uint8_t cut; /* 1 << each side that only a link may cross */
    double prop; /* its radius in columns, or 0 */
} cell_notes;

typedef struct walkway {
    const level *source;
    cell_notes *notes;
    double margin;
    float (*corners)[3]; /* clockwise seen from above */
    int32_t *sizes;
    int64_t corner_count, polygon_count;
} walkway;

static bool is_safe(const walkway *way, int32_t cell) {
    const int32_t ground = cell_of(way->source, cell).ground;
    return ground != DIGDUN_GROUND_DEEP && ground != DIGDUN_GROUND_LAVA;
}

/* The cell that can be walked to on a side, or DIGDUN_NONE. */
static int32_t step(const walkway *way, int32_t from, int32_t side) {
    if (from == DIGDUN_NONE || way->notes[from].cut >> side & 1) {
        return DIGDUN_NONE;
    }
    const digdun_cell cell = cell_of(way->source, from);
    const bool is_walked = cell.links[side] != DIGDUN_NONE && cell.via[side] < DIGDUN_VIA_LADDER;
    return is_walked && is_safe(way, cell.links[side]) ? cell.links[side] : DIGDUN_NONE;
}

static void cut(const walkway *way, int32_t from, int32_t to, int32_t side) {
    way->notes[from].cut |= (uint8_t)(1 << side);
    way->notes[to].cut |= (uint8_t)(1 << (side ^ 2));
}

/* Paths lead through shut doors, as the library's do. */
static void take_notes(const walkway *way) {
    const digdun_dungeon *dungeon = way->source->dungeon;
    digdun_gate gate;
    digdun_barrier barrier;
    digdun_marker marker;
    for (int32_t i = 0; digdun_copy_gates(dungeon, i, 1, &gate, sizeof gate); i++) {
        cut(way, gate.from, gate.to, gate.side);
    }
    for (int32_t i = 0; digdun_copy_barriers(dungeon, i, 1, &barrier, sizeof barrier); i++) {
        if (barrier.kind != DIGDUN_BARRIER_DOOR) {
            cut(way, barrier.from, barrier.to, barrier.side);
        }
    }
    for (int32_t i = 0; digdun_copy_markers(dungeon, i, 1, &marker, sizeof marker); i++) {
        if (marker.radius_mm > 0) {
            way->notes[marker.cell].prop = (double)marker.radius_mm / way->source->info.cell_mm;
        }
    }
}

/* In columns from the middle of a cell. */
typedef struct point {
    double east, south;
} point;

/* The outline at the corner that follows a side: one point twice, or a bevel. */
typedef struct corner {
    point first, second;
} corner;

static point turned(int32_t side, double east, double south) {
    const double parts[] = {east, -south, -east, south};
    return (point){parts[side], parts[(side + 3) & 3]};
}

static corner corner_after(const walkway *way, int32_t cell, int32_t side) {
    const double in = 0.5 - way->margin;
    const int32_t ahead = step(way, cell, side);
    const int32_t right = step(way, cell, (side + 1) & 3);
    const int32_t across = step(way, ahead, (side + 1) & 3);
    if (ahead != DIGDUN_NONE && right != DIGDUN_NONE &&
        (across == DIGDUN_NONE || across != step(way, right, side))) {
        return (corner){turned(side, in, -0.5), turned(side, 0.5, -in)};
    }
    const point only =
        turned(side, right == DIGDUN_NONE ? in : 0.5, ahead == DIGDUN_NONE ? -in : -0.5);
    return (corner){only, only};
}

/* A point that repeats the one before is left out. */
static void add_polygon(walkway *way, int32_t cell, const point *points, int32_t count) {
    int32_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        double position[3] = {0};
        ground_of(way->source, cell, 0.5 + points[i].east, 0.5 + points[i].south, position);
        for (int32_t axis = 0; axis < 3; axis++) {
            way->corners[way->corner_count + size][axis] = (float)position[axis];
        }
        size += i == 0 || hypot(points[i].east - points[i - 1].east,
                                points[i].south - points[i - 1].south) > 0;
    }
    if (size >= 3) {
        way->corner_count += size;
        way->sizes[way->polygon_count++] = size;
    }
}

static void add_cell(walkway *way, int32_t cell) {
    point outline[8];
    for (int32_t i = 0; i < 8; i += 2) {
        const corner next = corner_after(way, cell, i / 2);
        outline[i] = next.first;
        outline[i + 1] = next.second;
    }
    if (way->notes[cell].prop == 0) {
        add_polygon(way, cell, outline, 8);
        return;
    }
    const double hole = fmin(way->notes[cell].prop + way->margin, 0.48 - way->margin);
    for (int32_t i = 0; i < 8; i += 2) {
        const point inner = turned(i / 2, hole, -hole);
        add_polygon(way, cell,
                    (point[]){outline[(i + 7) & 7], outline[i], inner, turned(i / 2, -hole, -hole)},
                    4);
        add_polygon(way, cell, (point[]){outline[i], outline[i + 1], inner}, 3);
    }
}

/* For an agent of a radius in metres. */
variant build_navigation(level *self, variant *const *arguments) {
    const size_t cells = (size_t)digdun_cell_count(self->dungeon);
    walkway way = {.source = self,
                   .notes = calloc(cells + 1, sizeof *way.notes),
                   .margin = fmin(fmax(float_of(arguments[0]) * 1000 / self->info.cell_mm, 0.02),
                                  WIDEST_MARGIN),
                   .corners = calloc(cells * MOST_CORNERS + 1, sizeof *way.corners),
                   .sizes = calloc(cells * MOST_POLYGONS + 1, sizeof *way.sizes)};
    if (way.notes && way.corners && way.sizes) {
        take_notes(&way);
        for (int32_t cell = 0; cell < (int32_t)cells; cell++) {
            if (is_safe(&way, cell)) {
                add_cell(&way, cell);
            }
        }
    }
    variant mesh = empty(TYPE_DICTIONARY);
    put(&mesh, "corners", of_items(TYPE_VECTOR3S, way.corners, way.corner_count));
    put(&mesh, "sizes", of_items(TYPE_INTS, way.sizes, way.polygon_count));
    free(way.sizes);
    free(way.notes);
    free(way.corners);
    return mesh;
}
