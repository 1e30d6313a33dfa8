/* Our side of the queries, with one navigator that is made beforehand. */
#include "queries.h"

#include <stdlib.h>

typedef struct asker {
    bench_level level;
    digdun_navigator *navigator;
    int32_t *cells;
    digdun_error error;
} asker;

static void require(digdun_status status, const digdun_error *error) {
    if (status != DIGDUN_OK)
        bench_fail(error->message);
}

void *bench_allocate(size_t count, size_t size) {
    void *block = calloc(count, size);
    if (!block)
        bench_fail("out of memory");
    return block;
}

bench_level bench_open_level(const bench_case *setup) {
    digdun_error error;
    bench_level level;
    digdun_generator *generator = digdun_generator_create(NULL);
    require(digdun_apply_preset(generator, setup->preset, &error), &error);
    for (int i = 0; i < BENCH_MAX_OPTIONS && setup->options[i][0]; i++)
        require(digdun_set_option(generator, setup->options[i][0], setup->options[i][1], &error),
                &error);
    require(digdun_generate(generator, 1, &level.dungeon, &error), &error);
    digdun_generator_destroy(generator);
    level.count = digdun_cell_count(level.dungeon);
    return level;
}

int64_t bench_level_cells(void *state) {
    const bench_level *level = state;
    return level->count;
}

int64_t bench_window_cells(void *state) {
    (void)state;
    const int64_t side = 2 * BENCH_VIEW_RADIUS + 1;
    return side * side;
}

int32_t bench_cell(const bench_level *level, uint64_t seed, uint64_t which) {
    return (int32_t)(digdun_seed_derive(seed, which) % (uint64_t)level->count);
}

static void *open_asker(const bench_case *setup) {
    asker *a = bench_allocate(1, sizeof *a);
    a->level = bench_open_level(setup);
    a->cells = bench_allocate((size_t)a->level.count, sizeof *a->cells);
    require(digdun_navigator_create(a->level.dungeon, &a->navigator, &a->error), &a->error);
    return a;
}

static void close_asker(void *state) {
    asker *a = state;
    digdun_navigator_destroy(a->navigator);
    digdun_dungeon_destroy(a->level.dungeon);
    free(a->cells);
    free(a);
}

static void find_path(void *state, uint64_t seed) {
    asker *a = state;
    int32_t length;
    require(digdun_find_path(a->navigator, bench_cell(&a->level, seed, 0),
                             bench_cell(&a->level, seed, 1), NULL, a->cells, a->level.count,
                             &length, &a->error),
            &a->error);
    if (length == 0)
        bench_fail("digdun found no path");
}

static void compute_field(void *state, uint64_t seed) {
    asker *a = state;
    const int32_t source = bench_cell(&a->level, seed, 0);
    require(digdun_compute_field(a->navigator, &source, 1, DIGDUN_NONE, NULL, &a->error),
            &a->error);
}

static void look(void *state, uint64_t seed) {
    asker *a = state;
    int32_t seen;
    require(digdun_field_of_view(a->navigator, bench_cell(&a->level, seed, 0), BENCH_VIEW_RADIUS,
                                 1.6, 0, a->cells, a->level.count, &seen, &a->error),
            &a->error);
}

const bench_workload bench_path = {open_asker, find_path, bench_level_cells, close_asker, NULL};
const bench_workload bench_field = {open_asker, compute_field, bench_level_cells, close_asker,
                                    NULL};
const bench_workload bench_view = {open_asker, look, bench_level_cells, close_asker, NULL};
const bench_workload bench_window = {open_asker, look, bench_window_cells, close_asker, NULL};
