/* Pools with curved shores. A spline blends which cells are wet into a smooth field, and each cell
 * fills the part of its floor where that field passes a level. */
#include "scene.h"
#include "signs.h"

/* Pixels along a column, below which ripples and planks would only be noise. */
#define DETAIL_SCALE 8.0

/* Pieces along a cell, within each of which the shore is straight. */
#define PIECES 6

enum {
    DEEP = 1 << DIGDUN_GROUND_DEEP,
    WET = 1 << DIGDUN_GROUND_WATER | DEEP,
    MOLTEN = 1 << DIGDUN_GROUND_LAVA
};

/* A straight shore has the level 0.5. The middle of a lone cell has 0.56, and that of a lone island
 * 0.44, so levels between those never misstate the ground at a cell's middle. */
static const struct {
    uint32_t grounds;
    ddio_color color;
    double level;
} coats[] = {{WET, DDIO_SHORE, 0.45},   {WET, DDIO_SHALLOWS, 0.51},
             {DEEP, DDIO_DEEP, 0.47},   {MOLTEN, DDIO_CRUST, 0.45},
             {MOLTEN, DDIO_LAVA, 0.54}, {MOLTEN, DDIO_LAVA_GLOW, 0.93}};

/* The bit of what lies in a cell and in the eight around it, by row and column. */
typedef struct surroundings {
    uint32_t grounds[3][3];
    uint32_t all;
} surroundings;

typedef struct sample {
    ddio_point point;
    double level;
} sample;

/* Under a bridge lies the worst of what is beside it. */
static uint32_t ground_bit(const ddio_scene *scene, const digdun_cell *cell) {
    if (cell->ground != DIGDUN_GROUND_BRIDGE) {
        return 1U << cell->ground;
    }
    int32_t under = DIGDUN_GROUND_WATER;
    for (int32_t side = 0; side < 4; side++) {
        if (cell->via[side] == DIGDUN_VIA_FLAT) {
            int32_t beside = ddio_cell(scene->dungeon, cell->links[side]).ground;
            under = ddio_is_unsafe(beside) ? beside : under;
        }
    }
    return 1U << under;
}

/* A wall counts as the cell before it, so that a pool reaches right up to walls. */
static digdun_cell step(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    return cell->links[side] == DIGDUN_NONE ? *cell : ddio_cell(scene->dungeon, cell->links[side]);
}

static surroundings surroundings_of(const ddio_scene *scene, const digdun_cell *cell) {
    surroundings around = {.grounds[1][1] = ground_bit(scene, cell)};
    for (int32_t side = 0; side < 4; side++) {
        int32_t next = (side + 1) & 3;
        int32_t row = 1 + ddio_side_z(side);
        int32_t column = 1 + ddio_side_x(side);
        digdun_cell beside = step(scene, cell, side);
        digdun_cell other = step(scene, cell, next);
        bool is_open = cell->links[side] != DIGDUN_NONE;
        digdun_cell across = is_open ? step(scene, &beside, next) : step(scene, &other, side);
        around.grounds[row][column] = ground_bit(scene, &beside);
        around.grounds[row + ddio_side_z(next)][column + ddio_side_x(next)] =
            ground_bit(scene, &across);
    }
    for (int32_t i = 0; i < 9; i++) {
        around.all |= around.grounds[i / 3][i % 3];
    }
    return around;
}

/* A quadratic B-spline, at x and z from 0 to 1 across the cell. */
static double level_at(const surroundings *around, uint32_t grounds, double x, double z) {
    const double across[] = {(1 - x) * (1 - x) / 2, 0.5 + x * (1 - x), x * x / 2};
    const double down[] = {(1 - z) * (1 - z) / 2, 0.5 + z * (1 - z), z * z / 2};
    double level = 0;
    for (int32_t i = 0; i < 9; i++) {
        level += around->grounds[i / 3][i % 3] & grounds ? down[i / 3] * across[i % 3] : 0;
    }
    return level;
}

/* The part of a triangle where the level is not negative. */
static void fill_above(ddio_canvas *canvas, const sample triangle[3], ddio_color color) {
    ddio_point corners[4];
    int32_t count = 0;
    for (int32_t i = 0; i < 3; i++) {
        sample a = triangle[i];
        sample b = triangle[(i + 1) % 3];
        if (a.level >= 0) {
            corners[count++] = a.point;
        }
        if ((a.level >= 0) != (b.level >= 0)) {
            corners[count++] = ddio_between(a.point, b.point, a.level / (a.level - b.level));
        }
    }
    if (count > 0) {
        ddio_fill(canvas, corners, count, color);
    }
}

static ddio_point point_at(const ddio_scene *scene, const digdun_cell *cell, double x, double z) {
    return ddio_project(scene, (ddio_place){cell->x + x, cell->floor, cell->z + z});
}

static int32_t third_of(int32_t piece) {
    return (piece > 0) + (piece == PIECES - 1);
}

static void draw_coat(const ddio_scene *scene, const digdun_cell *cell, const surroundings *around,
                      ddio_footprint shape, double inset, int32_t coat) {
    double cuts[PIECES + 1] = {[PIECES] = 1};
    for (int32_t i = 1; i < PIECES; i++) {
        cuts[i] = inset + (1 - 2 * inset) * (i - 1) / (PIECES - 2);
    }
    sample grid[PIECES + 1][PIECES + 1];
    for (int32_t z = 0; z <= PIECES; z++) {
        for (int32_t x = 0; x <= PIECES; x++) {
            grid[z][x] = (sample){point_at(scene, cell, cuts[x], cuts[z]),
                                  level_at(around, coats[coat].grounds, cuts[x], cuts[z]) -
                                      coats[coat].level};
        }
    }
    for (int32_t z = 0; z < PIECES; z++) {
        for (int32_t x = 0; x < PIECES; x++) {
            if (shape.filled[third_of(z)][third_of(x)]) {
                fill_above(scene->canvas,
                           (sample[]){grid[z][x], grid[z][x + 1], grid[z + 1][x + 1]},
                           coats[coat].color);
                fill_above(scene->canvas,
                           (sample[]){grid[z][x], grid[z + 1][x + 1], grid[z + 1][x]},
                           coats[coat].color);
            }
        }
    }
}

/* How much the cell on that side looks like the way on from a bridge. */
static int32_t way_on(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    static const int32_t scores[] = {
        [DIGDUN_GROUND_DRY] = 2, [DIGDUN_GROUND_WATER] = 1, [DIGDUN_GROUND_BRIDGE] = 3};
    return cell->links[side] == DIGDUN_NONE ? 0 : scores[step(scene, cell, side).ground];
}

/* From `start` to `end` along the bridge, and `width` across it, in columns. */
static void fill_deck(const ddio_scene *scene, const digdun_cell *cell, bool runs_east,
                      double start, double end, double width, ddio_color color) {
    ddio_point corners[4];
    for (int32_t i = 0; i < 4; i++) {
        double along = i < 2 ? start : end;
        double across = i == 1 || i == 2 ? 0.5 + width / 2 : 0.5 - width / 2;
        corners[i] =
            runs_east ? point_at(scene, cell, along, across) : point_at(scene, cell, across, along);
    }
    ddio_fill(scene->canvas, corners, 4, color);
}

static void draw_bridge(const ddio_scene *scene, const digdun_cell *cell) {
    bool runs_east = way_on(scene, cell, DIGDUN_EAST) + way_on(scene, cell, DIGDUN_WEST) >
                     way_on(scene, cell, DIGDUN_NORTH) + way_on(scene, cell, DIGDUN_SOUTH);
    fill_deck(scene, cell, runs_east, 0, 1, 0.8, DDIO_LIFT);
    int32_t planks = scene->scale < DETAIL_SCALE ? 1 : 3;
    for (int32_t i = 0; i < planks; i++) {
        fill_deck(scene, cell, runs_east, (i + 0.08) / planks, (i + 0.92) / planks, 0.62,
                  DDIO_PLANKS);
    }
}

void ddio_draw_pool(const ddio_scene *scene, const digdun_cell *cell, ddio_footprint shape,
                    double inset) {
    if (cell->corners[0] || cell->corners[1] || cell->corners[2] || cell->corners[3]) {
        return; /* A pool is level, so none of it spills on to a slope. */
    }
    surroundings around = surroundings_of(scene, cell);
    for (int32_t coat = 0; coat < DDIO_COUNT(coats); coat++) {
        if (around.all & coats[coat].grounds) {
            draw_coat(scene, cell, &around, shape, inset, coat);
        }
    }
    if (cell->ground == DIGDUN_GROUND_BRIDGE) {
        draw_bridge(scene, cell);
    } else if (cell->ground != DIGDUN_GROUND_DRY && scene->scale >= DETAIL_SCALE &&
               (cell->x + cell->z) & 1) {
        /* Floors come in blue and orange too, but only pools have ripples. */
        ddio_draw_ripple(scene->canvas, point_at(scene, cell, 0.5, 0.5), scene->scale * 0.5,
                         cell->ground);
    }
}
