/* libtcod's side of the queries: A*, Dijkstra and shadow casting, on a map no larger than the
 * dungeon, with no diagonal steps and no lit walls. Only the query is timed, and its answer is not
 * read out. */
#include "queries.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

enum {
    WINDOW = 2 * BENCH_VIEW_RADIUS + 1,
    MOST_WINDOWS = 1024
};

typedef struct peer {
    bench_level level;
    digdun_rect area;
    TCOD_Map *map;
    TCOD_path_t path;
    TCOD_dijkstra_t field;
    TCOD_Map *windows[MOST_WINDOWS]; /* by seed, cut out in the untimed round */
} peer;

typedef struct spot {
    int x, y;
} spot;

static TCOD_Map *map_of(const digdun_dungeon *dungeon, digdun_rect area) {
    uint8_t *tiles = bench_allocate((size_t)area.width, (size_t)area.depth);
    TCOD_Map *map = TCOD_map_new(area.width, area.depth);
    if (!map || digdun_copy_tiles(dungeon, &area, DIGDUN_TOP, tiles, NULL, NULL) != DIGDUN_OK)
        bench_fail("no map for libtcod");
    for (int i = 0; i < area.width * area.depth; i++) {
        const bool air = tiles[i] != DIGDUN_TILE_ROCK && tiles[i] != DIGDUN_TILE_WALL;
        TCOD_map_set_properties(map, i % area.width, i / area.width, air,
                                air && tiles[i] != DIGDUN_TILE_CHASM);
    }
    free(tiles);
    return map;
}

static void *open_peer(const bench_case *setup) {
    peer *p = bench_allocate(1, sizeof *p);
    p->level = bench_open_level(setup);
    digdun_info info = {.struct_size = sizeof info};
    digdun_get_info(p->level.dungeon, &info);
    p->area = info.area;
    p->map = map_of(p->level.dungeon, info.area);
    p->path = TCOD_path_new_using_map(p->map, 0);
    p->field = TCOD_dijkstra_new(p->map, 0);
    if (!p->path || !p->field)
        bench_fail("out of memory");
    return p;
}

static void close_peer(void *state) {
    peer *p = state;
    for (int i = 0; i < MOST_WINDOWS && p->windows[i]; i++)
        TCOD_map_delete(p->windows[i]);
    TCOD_dijkstra_delete(p->field);
    TCOD_path_delete(p->path);
    TCOD_map_delete(p->map);
    digdun_dungeon_destroy(p->level.dungeon);
    free(p);
}

static spot spot_of(const peer *p, uint64_t seed, uint64_t which) {
    digdun_cell cell;
    digdun_copy_cells(p->level.dungeon, bench_cell(&p->level, seed, which), 1, &cell, sizeof cell);
    return (spot){cell.x - p->area.x, cell.z - p->area.z};
}

static void search_a_star(void *state, uint64_t seed) {
    const peer *p = state;
    const spot from = spot_of(p, seed, 0);
    const spot to = spot_of(p, seed, 1);
    if (!TCOD_path_compute(p->path, from.x, from.y, to.x, to.y))
        bench_fail("libtcod found no path");
}

static void search_dijkstra(void *state, uint64_t seed) {
    const peer *p = state;
    const spot source = spot_of(p, seed, 0);
    TCOD_dijkstra_compute(p->field, source.x, source.y);
}

static void cast_shadows(TCOD_Map *map, spot eye) {
    if (TCOD_map_compute_fov(map, eye.x, eye.y, BENCH_VIEW_RADIUS, false, FOV_SHADOW) < 0)
        bench_fail("libtcod gave no field of view");
}

static void look_in_map(void *state, uint64_t seed) {
    const peer *p = state;
    cast_shadows(p->map, spot_of(p, seed, 0));
}

/* libtcod clears its whole map for each view, which this spares it. */
static void look_in_window(void *state, uint64_t seed) {
    peer *p = state;
    if (seed >= MOST_WINDOWS)
        bench_fail("too many windows");
    if (!p->windows[seed]) {
        const spot eye = spot_of(p, seed, 0);
        p->windows[seed] = map_of(
            p->level.dungeon, (digdun_rect){p->area.x + eye.x - BENCH_VIEW_RADIUS,
                                            p->area.z + eye.y - BENCH_VIEW_RADIUS, WINDOW, WINDOW});
    }
    cast_shadows(p->windows[seed], (spot){BENCH_VIEW_RADIUS, BENCH_VIEW_RADIUS});
}

const bench_workload bench_tcod_path = {open_peer, search_a_star, bench_level_cells, close_peer,
                                        NULL};
const bench_workload bench_tcod_field = {open_peer, search_dijkstra, bench_level_cells, close_peer,
                                         NULL};
const bench_workload bench_tcod_view = {open_peer, look_in_map, bench_level_cells, close_peer,
                                        NULL};
const bench_workload bench_tcod_window = {open_peer, look_in_window, bench_window_cells, close_peer,
                                          NULL};
