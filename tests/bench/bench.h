/* A row of the benchmark times one workload of ours against one of a peer's. */
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct bench_case bench_case;

typedef struct bench_memory {
    double peak;     /* Bytes per cell while working. */
    double finished; /* Bytes per cell that the result holds. */
} bench_memory;

/* Something to time. Its functions end the program on failure. */
typedef struct bench_workload {
    void *(*open)(const bench_case *setup);
    /* The only part that is timed. */
    void (*run)(void *state, uint64_t seed);
    /* How many cells the last run made. */
    int64_t (*cells)(void *state);
    void (*close)(void *state);
    /* Optional. */
    bench_memory (*memory)(const bench_case *setup);
} bench_workload;

#define BENCH_MAX_OPTIONS 5

struct bench_case {
    const bench_workload *workload;
    int grid;                                  /* Side of a peer's square map; 0 is the nearest. */
    const char *preset;                        /* Optional. */
    const char *options[BENCH_MAX_OPTIONS][2]; /* Names and values, set after the preset. */
};

typedef struct bench_row {
    const char *name;
    bench_case subject;
    bench_case baseline;
    double max_ratio; /* Of time per cell; 0 is no target. */
} bench_row;

/* Medians over the rounds. */
typedef struct bench_timing {
    double subject_ns; /* Per cell. */
    double baseline_ns;
    double subject_cells; /* Per run. */
    double baseline_cells;
    double ratio;
    double ratio_low; /* The quartiles, which show how noisy the machine was. */
    double ratio_high;
} bench_timing;

#define BENCH_MAX_ROUNDS 1000

extern const bench_workload bench_bsp;
extern const bench_workload bench_generate;

extern const bench_row bench_rows[];
extern const size_t bench_row_count;

bench_timing bench_time(const bench_row *row, int rounds);

/* Prints a line for each stage, and returns whether all kept their time per cell. */
bool bench_stages(const char *preset, int rounds);

double bench_now_ns(void);

_Noreturn void bench_fail(const char *message);

#endif
