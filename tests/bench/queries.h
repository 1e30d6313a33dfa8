/* Our queries and libtcod's, on the same flat dungeon and between the same cells. A run is one
 * query, and counts as the cells of the dungeon. */
#ifndef BENCH_QUERIES_H
#define BENCH_QUERIES_H

#include "bench.h"

#include <digdun/digdun.h>

enum {
    BENCH_VIEW_RADIUS = 10
};

/* What both sides start from. It comes first in their states. */
typedef struct bench_level {
    digdun_dungeon *dungeon;
    int32_t count;
} bench_level;

/* Zeroed, and never NULL. */
void *bench_allocate(size_t count, size_t size);

bench_level bench_open_level(const bench_case *setup);
int64_t bench_level_cells(void *state);

/* One of a run's two random cells. */
int32_t bench_cell(const bench_level *level, uint64_t seed, uint64_t which);

extern const bench_workload bench_path, bench_field, bench_view;
extern const bench_workload bench_tcod_path, bench_tcod_field, bench_tcod_view;

/* A view that counts as the columns of the square round it, where libtcod's map is only that. */
extern const bench_workload bench_window, bench_tcod_window;
int64_t bench_window_cells(void *state);

#endif
