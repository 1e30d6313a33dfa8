/* Whether each stage's time per cell holds as a dungeon grows tenfold. A stage is timed from the
 * progress call that begins it to the one that begins the next. */
#include "bench.h"

#include <digdun/digdun.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STAGES = DIGDUN_STAGE_CARVING + 1,
    SIZES = 4, /* 1,000 to 1,000,000 cells */
    USUAL_CELLS = 300,
    CELLS_PER_ROOM = 32,
    CELLS_PER_ROUND = 200000
};

#define MOST_GROWTH 2.0
/* Below this, in ns per cell, a stage has nothing to do and its time is that of the clock. */
#define NOTHING_TO_DO 1.0

static const char *const stage_names[STAGES] = {"layout",    "loops",  "leveling", "route",
                                                "landmarks", "gates",  "dressing", "pools",
                                                "doors",     "carving"};

typedef struct stopwatch {
    int32_t stage;
    double began, ns[STAGES];
} stopwatch;

static void lap(stopwatch *watch, int32_t stage) {
    const double now = bench_now_ns();
    watch->ns[watch->stage] += now - watch->began;
    watch->stage = stage;
    watch->began = now;
}

static int32_t note_stage(void *user, int32_t stage, float fraction) {
    (void)fraction;
    stopwatch *watch = user;
    if (stage != watch->stage)
        lap(watch, stage);
    return 0;
}

static void set(digdun_generator *generator, const char *name, double value) {
    char text[24];
    digdun_error error;
    snprintf(text, sizeof text, "%.0f", value);
    if (digdun_set_option(generator, name, text, &error) != DIGDUN_OK)
        bench_fail(error.message);
}

/* Counts keep the preset's proportion to its cells, as rates do by themselves. */
static digdun_generator *scaled_up(const char *preset, double cells) {
    static const char *const counts[] = {"loops.count", "landmarks.hollows", "landmarks.chasms",
                                         "dressing.treasures"};
    digdun_generator *generator = digdun_generator_create(NULL);
    if (digdun_apply_preset(generator, preset, NULL) != DIGDUN_OK)
        bench_fail("there is no such preset");
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        char text[24];
        digdun_get_option(generator, counts[i], text, sizeof text);
        set(generator, counts[i], strtod(text, NULL) * cells / USUAL_CELLS);
    }
    set(generator, "dig.cells", cells);
    set(generator, "maze.width", 2 * floor(sqrt(cells / 2)) + 1);
    set(generator, "maze.depth", 2 * floor(sqrt(cells / 2)) + 1);
    set(generator, "prefab.rooms", cells / CELLS_PER_ROOM);
    set(generator, "regions.count", cells / CELLS_PER_ROOM);
    if (strcmp(preset, "rogue") == 0) { /* which fills its bounds, about half of them with floor */
        set(generator, "dungeon.width", sqrt(2 * cells));
        set(generator, "dungeon.depth", sqrt(2 * cells));
    } else {
        set(generator, "chambers.rooms", cells / CELLS_PER_ROOM);
    }
    set(generator, "gates.count", strcmp(preset, "versus") != 0); /* they need a single team */
    return generator;
}

/* Keeps each stage's least time per cell, since a busy machine only adds to it. */
static void time_round(digdun_generator *generator, double *least) {
    stopwatch watch = {0};
    double cells = 0;
    digdun_set_progress(generator, note_stage, &watch);
    for (uint64_t seed = 0; cells < CELLS_PER_ROUND; seed++) {
        digdun_dungeon *dungeon = NULL;
        digdun_error error;
        watch.began = bench_now_ns();
        if (digdun_generate(generator, seed, &dungeon, &error) != DIGDUN_OK)
            bench_fail(error.message);
        lap(&watch, DIGDUN_STAGE_LAYOUT);
        cells += digdun_cell_count(dungeon);
        digdun_dungeon_destroy(dungeon);
    }
    for (int stage = 0; stage < STAGES; stage++)
        least[stage] = fmin(least[stage], watch.ns[stage] / cells);
}

bool bench_stages(const char *preset, int rounds) {
    if (strcmp(preset, "quest") == 0) {
        printf("%-11s skipped, since a graph has at most 256 rooms\n", preset);
        return true;
    }
    digdun_generator *generators[SIZES];
    double ns[SIZES][STAGES];
    for (int size = 0; size < SIZES; size++) {
        generators[size] = scaled_up(preset, 1000 * pow(10, size));
        for (int stage = 0; stage < STAGES; stage++)
            ns[size][stage] = INFINITY;
    }
    for (int round = 0; round < rounds * SIZES; round++)
        time_round(generators[round % SIZES], ns[round % SIZES]);
    bool met = true;
    for (int stage = 0; stage < STAGES; stage++) {
        double growth = 0;
        printf("%-11s %-10s", preset, stage_names[stage]);
        for (int size = 0; size < SIZES; size++) {
            printf(" %9.1f", ns[size][stage]);
            if (size > 0)
                growth = fmax(growth, ns[size][stage] / fmax(ns[size - 1][stage], NOTHING_TO_DO));
        }
        printf(" %7.2f%s\n", growth, growth > MOST_GROWTH ? "  TOO SLOW" : "");
        met &= growth <= MOST_GROWTH;
    }
    for (int size = 0; size < SIZES; size++)
        digdun_generator_destroy(generators[size]);
    fflush(stdout);
    return met;
}
