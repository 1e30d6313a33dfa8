#include "edits.h"

#include "generate.h"
#include "queries.h"

#include <stdlib.h>

enum {
    SITES = 16
};

typedef struct site {
    digdun_dungeon *dungeon;
    digdun_mesher *mesher;
    digdun_change change;
} site;

typedef struct works {
    site sites[SITES];
    int32_t *new_cells, *kept;
    int32_t cells;
} works;

/* The first that is not refused, from a cell that differs by site. A dig goes east. */
static digdun_change legal_change(const digdun_dungeon *dungeon, int32_t action, int32_t number) {
    const int32_t count = digdun_cell_count(dungeon);
    for (int32_t tried = 0; tried < count; tried++) {
        digdun_cell cell;
        digdun_copy_cells(dungeon, (count / SITES * number + tried) % count, 1, &cell, sizeof cell);
        const digdun_change change = {action,
                                      .at = {cell.x + (action == DIGDUN_DIG), cell.z, cell.floor}};
        digdun_dungeon *edited = NULL;
        const digdun_status status =
            digdun_edit(dungeon, &change, 1, sizeof change, &edited, NULL, NULL);
        digdun_dungeon_destroy(edited);
        if (status == DIGDUN_OK)
            return change;
    }
    bench_fail("every edit was refused");
}

static void *open_works(const bench_case *setup, int32_t action) {
    works *w = bench_allocate(1, sizeof *w);
    digdun_generator *generator = bench_generator(setup, NULL);
    int32_t most = 0;
    for (int32_t number = 0; number < SITES; number++) {
        site *at = &w->sites[number];
        at->dungeon = bench_dungeon(generator, (uint64_t)number);
        at->change = legal_change(at->dungeon, action, number);
        if (digdun_mesher_create(at->dungeon, NULL, &at->mesher, NULL) != DIGDUN_OK)
            bench_fail("out of memory");
        const int32_t cells = digdun_cell_count(at->dungeon);
        most = cells > most ? cells : most;
    }
    digdun_generator_destroy(generator);
    w->new_cells = bench_allocate((size_t)most, sizeof *w->new_cells);
    w->kept = bench_allocate((size_t)most, sizeof *w->kept);
    return w;
}

static void *open_digs(const bench_case *setup) {
    return open_works(setup, DIGDUN_DIG);
}

static void *open_fills(const bench_case *setup) {
    return open_works(setup, DIGDUN_FILL);
}

static digdun_dungeon *edit(works *w, const site *at) {
    digdun_error error;
    digdun_dungeon *edited = NULL;
    if (digdun_edit(at->dungeon, &at->change, 1, sizeof at->change, &edited, w->new_cells,
                    &error) != DIGDUN_OK)
        bench_fail(error.message);
    w->cells = digdun_cell_count(edited);
    return edited;
}

static void run_edit(void *state, uint64_t seed) {
    works *w = state;
    digdun_dungeon_destroy(edit(w, &w->sites[seed % SITES]));
}

static void run_edit_and_mesh(void *state, uint64_t seed) {
    works *w = state;
    digdun_dungeon *edited = edit(w, &w->sites[seed % SITES]);
    digdun_error error;
    digdun_mesher *mesher = NULL;
    if (digdun_mesher_create(edited, NULL, &mesher, &error) != DIGDUN_OK)
        bench_fail(error.message);
    digdun_match_chunks(w->sites[seed % SITES].mesher, mesher, w->kept);
    for (int32_t chunk = 0; chunk < digdun_chunk_count(mesher); chunk++) {
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        if (w->kept[chunk] == DIGDUN_NONE &&
            digdun_build_mesh(mesher, DIGDUN_MESH_COLLISION, chunk, &mesh, &error) != DIGDUN_OK)
            bench_fail(error.message);
    }
    digdun_mesher_destroy(mesher);
    digdun_dungeon_destroy(edited);
}

static int64_t cells_edited(void *state) {
    const works *w = state;
    return w->cells;
}

static void close_works(void *state) {
    works *w = state;
    for (int32_t number = 0; number < SITES; number++) {
        digdun_mesher_destroy(w->sites[number].mesher);
        digdun_dungeon_destroy(w->sites[number].dungeon);
    }
    free(w->new_cells);
    free(w->kept);
    free(w);
}

const bench_workload bench_dig = {open_digs, run_edit, cells_edited, close_works, NULL};
const bench_workload bench_fill = {open_fills, run_edit, cells_edited, close_works, NULL};
const bench_workload bench_dig_and_mesh = {open_digs, run_edit_and_mesh, cells_edited, close_works,
                                           NULL};
