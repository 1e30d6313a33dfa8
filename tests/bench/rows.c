/* What is measured, and the targets. */
#include "bench.h"

/* The BSP grids give about 300, 10,000 and 1,000,000 floor cells. */
const bench_row bench_rows[] = {
    {.name = "bare/300",
     .subject = {&bench_generate, .preset = "bare", .options = {{"dig.cells", "300"}}},
     .baseline = {&bench_bsp, .grid = 29},
     .max_ratio = 10,
     .max_peak = 128},
    {.name = "bare/10000",
     .subject = {&bench_generate, .preset = "bare", .options = {{"dig.cells", "10000"}}},
     .baseline = {&bench_bsp, .grid = 162},
     .max_ratio = 15,
     .max_peak = 128},
    {.name = "bare/1000000",
     .subject = {&bench_generate, .preset = "bare", .options = {{"dig.cells", "1000000"}}},
     .baseline = {&bench_bsp, .grid = 1620},
     .max_ratio = 15,
     .max_peak = 128},
};

const size_t bench_row_count = sizeof bench_rows / sizeof bench_rows[0];
