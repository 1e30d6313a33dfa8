/* The sunken floor of a wet cell, and the water or lava in it. Depths are blended between the
 * cell's middle, sides and corners, which rounds the shore. The cell's edge stays on the ground
 * wherever the pool ends, so the shell around it needs no change. */
#include "../materials.h"
#include "../pools.h"
#include "lattice.h"
#include "noise.h"

enum {
    HALF = DDN_CAVE_PARTS,
    PARTS = 2 * HALF,
    WHOLE = HALF * HALF, /* the sum of a blend's weights */
    DEEP_BED = 90
};

/* Depths are whole hundredths of a step. These lie between them, so no cut leaves a sliver. */
#define BANK_FROM 4.5
#define DEEP_FROM 33.5

/* Each implies those before it. */
typedef enum wetness {
    DRY,
    SHALLOW,
    DEEP_ON_THIN_ROCK,
    DEEP
} wetness;

typedef struct basin {
    digdun_mesher *mesher;
    ddn_lattice lattice;
    wetness marks[3][3]; /* by row and column: the least of the cells that meet there */
    bool lava;
} basin;

typedef struct sounding {
    ddn_point bed;
    double depth; /* as it looks, which over thin rock is more than the bed's */
} sounding;

static wetness wetness_of(const digdun_mesher *mesher, int32_t cell) {
    const int32_t ground = ddn_ground(mesher->dungeon, cell);
    if (ground == DIGDUN_GROUND_DRY || ground == DIGDUN_GROUND_WATER)
        return ground == DIGDUN_GROUND_DRY ? DRY : SHALLOW;
    const ddn_cell *stored = &mesher->dungeon->cells.items[cell];
    const ddn_span *near = ddn_span_reaching(&mesher->air, ddn_place_of(stored), stored->floor - 1);
    return near->cell == cell ? DEEP : DEEP_ON_THIN_ROCK;
}

/* The least on a walk that turns clockwise at each cell: one move crosses a side, and four go round
 * a corner. */
static wetness least_wetness(const digdun_mesher *mesher, int32_t cell, int32_t side,
                             int32_t moves) {
    wetness least = wetness_of(mesher, cell);
    for (; moves > 0; moves--, side = ddn_clockwise(side)) {
        const int32_t next = ddn_pool_may_reach(mesher->dungeon, cell, side);
        if (next == DIGDUN_NONE)
            return DRY;
        cell = next;
        const wetness own = wetness_of(mesher, cell);
        least = own < least ? own : least;
    }
    return least;
}

static basin basin_of(digdun_mesher *mesher, const ddn_span *span) {
    basin made = {.mesher = mesher,
                  .lattice = ddn_lattice_of(mesher, span),
                  .lava = ddn_holds_lava(mesher->dungeon, span->cell)};
    made.marks[1][1] = wetness_of(mesher, span->cell);
    for (int32_t side = 0; side < 4; side++) {
        const ddn_place corner = ddn_corner_offset(side + 1);
        made.marks[1 + ddn_side_z(side)][1 + ddn_side_x(side)] =
            least_wetness(mesher, span->cell, side, 1);
        made.marks[corner.z ? 2 : 0][corner.x ? 2 : 0] = least_wetness(mesher, span->cell, side, 4);
    }
    return made;
}

/* From 0 to WHOLE: how far a node is within what is at least that wet. */
static int32_t blend(const basin *pool, int32_t east, int32_t south, wetness least) {
    int32_t sum = 0;
    for (int32_t row = 0; row < 3; row++)
        for (int32_t column = 0; column < 3; column++)
            if (pool->marks[row][column] >= least)
                sum += ddn_max(HALF - ddn_abs(east - column * HALF), 0) *
                       ddn_max(HALF - ddn_abs(south - row * HALF), 0);
    return sum;
}

static int32_t bed_depth(int32_t blended) {
    return DDN_SHALLOW_BED + (DEEP_BED - DDN_SHALLOW_BED) * blended / WHOLE;
}

static sounding sounding_at(const basin *pool, int32_t east, int32_t south) {
    const ddn_span *span = pool->lattice.span;
    const int32_t parts = pool->lattice.parts;
    const int32_t wet = blend(pool, east, south, SHALLOW);
    /* The shore has only the lattice's nodes, so the others fall on those. */
    if (wet == 0)
        return (sounding){
            ddn_node_point(&pool->lattice,
                           ddn_ground_node(span, parts, (east * parts + HALF - 1) / PARTS,
                                           (south * parts + HALF - 1) / PARTS)),
            0};
    const int32_t x = span->place.x * PARTS + east;
    const int32_t z = span->place.z * PARTS + south;
    const int32_t wear =
        parts > 1 ? (int32_t)(ddn_noise_at(pool->mesher, x, span->floor, z) % 50) : 0;
    const int32_t bank = DEEP_BED * wet / WHOLE - wear * wet * (WHOLE - wet) / (4 * WHOLE);
    const int32_t sunk = ddn_min(bank, bed_depth(blend(pool, east, south, DEEP)));
    return (sounding){{x / (double)PARTS, span->floor - sunk / 100.0, z / (double)PARTS},
                      ddn_min(bank, bed_depth(blend(pool, east, south, DEEP_ON_THIN_ROCK)))};
}

/* Measured from the shallower end, so that both triangles along an edge get the same point. */
static ddn_point cut_edge(sounding from, sounding to, double level) {
    const sounding low = from.depth < to.depth ? from : to;
    const sounding high = from.depth < to.depth ? to : from;
    const double part = (level - low.depth) / (high.depth - low.depth);
    return (ddn_point){low.bed.x + part * (high.bed.x - low.bed.x),
                       low.bed.y + part * (high.bed.y - low.bed.y),
                       low.bed.z + part * (high.bed.z - low.bed.z)};
}

/* The part of a triangle whose depth is between two levels: the bed, or the surface over it. */
static void add_band(const basin *pool, const sounding *corners, int32_t material, double least,
                     double most) {
    ddn_point band[DDN_MOST_CORNERS];
    int32_t count = 0;
    for (int32_t at = 0; at < 3; at++) {
        const sounding from = corners[at];
        const sounding to = corners[(at + 1) % 3];
        if (from.depth > least && from.depth < most)
            band[count++] = from.bed;
        for (int32_t turn = 0; turn < 2; turn++) {
            const double level = (turn == 0) == (from.depth < to.depth) ? least : most;
            if ((from.depth < level) != (to.depth < level))
                band[count++] = cut_edge(from, to, level);
        }
    }
    for (int32_t at = 0; at < count && material > DIGDUN_MATERIAL_ROOF; at++)
        band[at].y = pool->lattice.span->floor - DDN_POOL_SURFACE / 100;
    ddn_add_face(&pool->mesher->faces, material, DDN_FROM_ABOVE, band, count);
}

static bool coincide(sounding a, sounding b) {
    return a.bed.x == b.bed.x && a.bed.z == b.bed.z;
}

static void add_triangle(const basin *pool, sounding a, sounding b, sounding c) {
    if (coincide(a, b) || coincide(b, c) || coincide(c, a))
        return;
    const sounding corners[3] = {a, b, c};
    add_band(pool, corners, ddn_floor_material(pool->lattice.span), -1, BANK_FROM);
    add_band(pool, corners, ddn_bed_material(pool->lava), BANK_FROM, DEEP_BED + 1);
    if (pool->lava) {
        add_band(pool, corners, DIGDUN_MATERIAL_LAVA, DDN_POOL_SURFACE, DEEP_BED + 1);
        return;
    }
    add_band(pool, corners, DIGDUN_MATERIAL_SHALLOWS, DDN_POOL_SURFACE, DEEP_FROM);
    add_band(pool, corners, DIGDUN_MATERIAL_DEEP, DEEP_FROM, DEEP_BED + 1);
}

void ddn_add_basin(digdun_mesher *mesher, const ddn_span *span) {
    const basin pool = basin_of(mesher, span);
    sounding nodes[PARTS + 1][PARTS + 1];
    for (int32_t south = 0; south <= PARTS; south++)
        for (int32_t east = 0; east <= PARTS; east++)
            nodes[south][east] = sounding_at(&pool, east, south);
    for (int32_t south = 0; south < PARTS; south++) {
        for (int32_t east = 0; east < PARTS; east++) {
            /* Diagonals run towards the middle, so every triangle has a corner off the shore. */
            const int32_t first = (east < HALF) != (south < HALF);
            sounding corners[4];
            for (int32_t at = 0; at < 4; at++) {
                const ddn_place offset = ddn_corner_offset(first + 4 - at);
                corners[at] = nodes[south + offset.z][east + offset.x];
            }
            add_triangle(&pool, corners[0], corners[1], corners[2]);
            add_triangle(&pool, corners[0], corners[2], corners[3]);
        }
    }
}
