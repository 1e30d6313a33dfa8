/* What is measured, and the targets. */
#include "bench.h"
#include "edits.h"
#include "meshes.h"
#include "queries.h"

/* A query of ours against libtcod's on the same map. */
#define QUERY_ROW(query, map_name, target, ...)                                                    \
    {                                                                                              \
        .name = #query "/" map_name, .subject = {&bench_##query, __VA_ARGS__},                     \
        .baseline = {&bench_tcod_##query, __VA_ARGS__}, .max_ratio = (target)                      \
    }

/* A braided maze is the densest map with the most loops, which suits libtcod best. */
#define FLAT(cells) .preset = "flat", .options = {{"dig.cells", cells}}
#define BRAID(side)                                                                                \
    .preset = "maze",                                                                              \
    .options = {{"maze.width", side}, {"maze.depth", side}, {"maze.braid_percent", "100"}}
#define QUERY_ROWS(query, target)                                                                  \
    QUERY_ROW(query, "10000", target, FLAT("10000")),                                              \
        QUERY_ROW(query, "1000000", target, FLAT("1000000")),                                      \
        QUERY_ROW(query, "maze137", target, BRAID("137")),                                         \
        QUERY_ROW(query, "maze1371", target, BRAID("1371"))

/* A method's layout alone, since the baseline has no landmarks or dressing. */
#define LAYOUT(method, ...)                                                                        \
    {                                                                                              \
        &bench_generate, .preset = "bare", .options = { {"dungeon.method", method}, __VA_ARGS__ }  \
    }

/* With the goal that the preset has. */
#define MAZE(side)                                                                                 \
    LAYOUT("maze", {"maze.width", side}, {"maze.depth", side}, {"maze.goal", "farthest"})

/* A method's preset as it comes, with landmarks and dressing. */
#define PRESET_ROW(method)                                                                         \
    {                                                                                              \
        .name = "complete/" method, .subject = {&bench_generate, .preset = (method)},              \
        .baseline = {&bench_bsp, .grid = 0},                                                       \
    }

/* A mesh or an edit, against generating the dungeon that it is of. */
#define AFTERWARDS_ROW(row_name, kind, target, ...)                                                \
    {                                                                                              \
        .name = (row_name), .subject = {&bench_##kind, .options = {__VA_ARGS__}},                  \
        .baseline = {&bench_generate, .options = {__VA_ARGS__}}, .max_ratio = (target)             \
    }
#define VISIBLE_ROW(theme)                                                                         \
    AFTERWARDS_ROW("visible/" theme, visible, 0, {"dig.cells", "10000"}, {"dressing.theme", theme})

/* With four cycles and twelve side rooms. */
#define FORTY_ONE_ROOMS                                                                            \
    "in - a - *2 - b - c - d - *2 - e - f - g - *3 - h - out / a - *3 - b / c - *4 - d / "         \
    "e - *2 - f / g - *3 - h / a - a1 - a2 / c - c1 - c2 / c1 - c3 / d - d1 - d2 / f - f1 - f2 - " \
    "f3 / f1 - f4 / h - h1"

/* The BSP grids give about 300, 10,000 and 1,000,000 floor cells. Rows named by their rooms
 * take the grid nearest in cells, and a growth row has our own smaller size as its baseline. */
const bench_row bench_rows[] = {
    {.name = "bare/300",
     .subject = {&bench_generate, .preset = "bare", .options = {{"dig.cells", "300"}}},
     .baseline = {&bench_bsp, .grid = 29},
     .max_ratio = 5},
    {.name = "bare/10000",
     .subject = {&bench_generate, .preset = "bare", .options = {{"dig.cells", "10000"}}},
     .baseline = {&bench_bsp, .grid = 162},
     .max_ratio = 8},
    {.name = "bare/1000000",
     .subject = {&bench_generate, .preset = "bare", .options = {{"dig.cells", "1000000"}}},
     .baseline = {&bench_bsp, .grid = 1620},
     .max_ratio = 8},
    {.name = "complete/300",
     .subject = {.workload = &bench_generate},
     .baseline = {&bench_generate, .preset = "bare"},
     .max_ratio = 2},
    {.name = "complete/10000",
     .subject = {&bench_generate, .options = {{"dig.cells", "10000"}}},
     .baseline = {&bench_bsp, .grid = 162}},
    {.name = "complete/1000000",
     .subject = {&bench_generate, .options = {{"dig.cells", "1000000"}}},
     .baseline = {&bench_bsp, .grid = 1620}},
    PRESET_ROW("maze"),
    PRESET_ROW("prefab"),
    PRESET_ROW("regions"),
    PRESET_ROW("chambers"),
    {.name = "complete/quest",
     .subject = {&bench_generate, .preset = "quest"},
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 120},
    {.name = "graph/41",
     .subject = LAYOUT("graph", {"graph.ways", FORTY_ONE_ROOMS}, {"graph.max_rise", "0"},
                       {"rooms.min_size", "3"}, {"rooms.max_size", "7"}),
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 80},
    {.name = "complete/rogue",
     .subject = {&bench_generate, .preset = "rogue"},
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 80},
    {.name = "complete/stronghold",
     .subject = {&bench_generate, .preset = "stronghold"},
     .baseline = {.workload = &bench_generate},
     .max_ratio = 3},
    {.name = "complete/caverns",
     .subject = {&bench_generate, .preset = "caverns"},
     .baseline = {.workload = &bench_generate},
     .max_ratio = 3},
    {.name = "maze/300",
     .subject = MAZE("25"),
     .baseline = {&bench_bsp, .grid = 29},
     .max_ratio = 2},
    {.name = "maze/10000",
     .subject = MAZE("141"),
     .baseline = {&bench_bsp, .grid = 162},
     .max_ratio = 3},
    {.name = "maze/1000000",
     .subject = MAZE("1413"),
     .baseline = {&bench_bsp, .grid = 1620},
     .max_ratio = 3},
    {.name = "prefab/100",
     .subject = LAYOUT("prefab", {"prefab.rooms", "100"}),
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 15},
    {.name = "prefab/10000",
     .subject = LAYOUT("prefab", {"prefab.rooms", "10000"}),
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 15},
    {.name = "prefab/growth",
     .subject = LAYOUT("prefab", {"prefab.rooms", "10000"}),
     .baseline = LAYOUT("prefab", {"prefab.rooms", "100"}),
     .max_ratio = 2},
    {.name = "regions/100",
     .subject = LAYOUT("regions", {"regions.count", "100"}),
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 15},
    {.name = "regions/10000",
     .subject = LAYOUT("regions", {"regions.count", "10000"}),
     .baseline = {&bench_bsp, .grid = 0},
     .max_ratio = 15},
    {.name = "regions/growth",
     .subject = LAYOUT("regions", {"regions.count", "10000"}),
     .baseline = LAYOUT("regions", {"regions.count", "100"}),
     .max_ratio = 2},
    {.name = "chambers/growth",
     .subject = {&bench_generate, .preset = "chambers",
                 .options = {{"chambers.rooms", "2850"}, {"loops.count", "700"}}},
     .baseline = {&bench_generate, .preset = "chambers",
                  .options = {{"chambers.rooms", "285"}, {"loops.count", "70"}}},
     .max_ratio = 2},
    {.name = "caverns/growth",
     .subject = {&bench_generate, .preset = "caverns",
                 .options = {{"dig.cells", "58000"},
                             {"loops.count", "330"},
                             {"pools.count", "330"}}},
     .baseline = {&bench_generate, .preset = "caverns",
                  .options = {{"dig.cells", "5800"}, {"loops.count", "33"}, {"pools.count", "33"}}},
     .max_ratio = 2},
    AFTERWARDS_ROW("collision/300", collision, 10, {"dig.cells", "300"}),
    AFTERWARDS_ROW("collision/10000", collision, 10, {"dig.cells", "10000"}),
    {.name = "collision/growth",
     .subject = {&bench_collision, .options = {{"dig.cells", "100000"}}},
     .baseline = {&bench_collision, .options = {{"dig.cells", "10000"}}},
     .max_ratio = 2},
    AFTERWARDS_ROW("edit/dig", dig, 0.5, {"dig.cells", "10000"}),
    AFTERWARDS_ROW("edit/fill", fill, 0.5, {"dig.cells", "10000"}),
    AFTERWARDS_ROW("edit/fill/rich", fill, 0.5, {"dig.cells", "10000"}, {"doors.percent", "60"},
                   {"pools.count", "30"}, {"gates.count", "3"}),
    AFTERWARDS_ROW("edit/chunks", dig_and_mesh, 3, {"dig.cells", "300"}),
    VISIBLE_ROW("cave"),
    VISIBLE_ROW("building"),
    VISIBLE_ROW("street"),
    {.name = "playable/10000",
     .subject = {&bench_playable, .options = {{"dig.cells", "10000"}}},
     .baseline = {&bench_bsp, .grid = 162},
     .max_ratio = 100},
    QUERY_ROWS(path, 0.5),
    QUERY_ROWS(field, 0.5),
    QUERY_ROWS(view, 0.5),
    QUERY_ROWS(window, 0),
};

const size_t bench_row_count = sizeof bench_rows / sizeof bench_rows[0];
