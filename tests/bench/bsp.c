/* The baseline: libtcod's BSP, with a room in each leaf and an L-shaped corridor for each split.
 *
 * Like our generator it makes one map from one seed, and reuses its memory. Of libtcod's two
 * random generators it takes the one that is quicker to seed.
 */
#include "bench.h"

#include <libtcod/bsp.h>
#include <libtcod/mersenne.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEPTH = 30,
    MIN_LEAF = 8,
    MIN_ROOM = 3
};
#define MAX_RATIO 1.5F

typedef struct map {
    int side;
    TCOD_random_t random;
    unsigned char tiles[]; /* 1 is floor. */
} map;

typedef struct point {
    int x, y;
} point;

static size_t area(int side) {
    return (size_t)side * (size_t)side;
}

static void fill_row(map *m, int y, int from, int count) {
    memset(m->tiles + (ptrdiff_t)y * m->side + from, 1, (size_t)count);
}

static point carve_room(map *m, const TCOD_bsp_t *leaf) {
    const int width = TCOD_random_get_int(m->random, MIN_ROOM, leaf->w - 2);
    const int height = TCOD_random_get_int(m->random, MIN_ROOM, leaf->h - 2);
    const int x = leaf->x + TCOD_random_get_int(m->random, 1, leaf->w - width - 1);
    const int y = leaf->y + TCOD_random_get_int(m->random, 1, leaf->h - height - 1);
    for (int row = y; row < y + height; row++)
        fill_row(m, row, x, width);
    return (point){x + width / 2, y + height / 2};
}

static void carve_corridor(map *m, point a, point b) {
    fill_row(m, a.y, a.x < b.x ? a.x : b.x, abs(a.x - b.x) + 1);
    const int top = a.y < b.y ? a.y : b.y;
    const int bottom = a.y < b.y ? b.y : a.y;
    for (int y = top; y <= bottom; y++)
        m->tiles[(ptrdiff_t)y * m->side + b.x] = 1;
}

/* Returns the centre of one of the node's rooms. */
// NOLINTNEXTLINE(misc-no-recursion): the tree is at most DEPTH deep.
static point carve(map *m, TCOD_bsp_t *node) {
    if (TCOD_bsp_is_leaf(node))
        return carve_room(m, node);
    const point left = carve(m, TCOD_bsp_left(node));
    const point right = carve(m, TCOD_bsp_right(node));
    carve_corridor(m, left, right);
    return left;
}

static void *open_map(const bench_case *setup) {
    map *m = malloc(sizeof *m + area(setup->grid));
    if (!m)
        bench_fail("out of memory");
    m->side = setup->grid;
    return m;
}

static void make_map(void *state, uint64_t seed) {
    map *m = state;
    memset(m->tiles, 0, area(m->side));
    m->random = TCOD_random_new_from_seed(TCOD_RNG_MT, (uint32_t)seed);
    TCOD_bsp_t *root = TCOD_bsp_new_with_size(0, 0, m->side, m->side);
    if (!m->random || !root)
        bench_fail("out of memory");
    TCOD_bsp_split_recursive(root, m->random, DEPTH, MIN_LEAF, MIN_LEAF, MAX_RATIO, MAX_RATIO);
    carve(m, root);
    TCOD_bsp_delete(root);
    TCOD_random_delete(m->random);
}

static int64_t count_floor(void *state) {
    const map *m = state;
    int64_t cells = 0;
    for (size_t i = 0; i < area(m->side); i++)
        cells += m->tiles[i];
    return cells;
}

const bench_workload bench_bsp = {
    .open = open_map, .run = make_map, .cells = count_floor, .close = free};
