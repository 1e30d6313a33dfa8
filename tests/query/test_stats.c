/* Stats and info, against a plain count of the cell records. */
#include "support/graph.h"

static bool has_cell_below(const sample *s, const digdun_cell *cell) {
    for (const digdun_cell *other = s->cells; other < s->cells + s->count; other++)
        if (other->x == cell->x && other->z == cell->z && other->floor < cell->floor)
            return true;
    return false;
}

static void count_cell(const sample *s, const digdun_cell *cell, digdun_stats *stats) {
    stats->cells++;
    stats->rooms = ddn_max(stats->rooms, cell->room + 1);
    stats->room_cells += cell->kind == DIGDUN_CELL_ROOM;
    stats->dead_ends += link_count(cell) == 1;
    stats->junctions += cell->kind == DIGDUN_CELL_CORRIDOR && link_count(cell) >= 3;
    stats->overpasses += has_cell_below(s, cell);
    /* Each tunnel has one cell that closes its circuit. */
    stats->loops +=
        cell->loop && __builtin_popcount(sides_before(cell, (int32_t)(cell - s->cells))) == 2;
    for (int32_t side = DIGDUN_EAST; side <= DIGDUN_SOUTH; side++) {
        stats->slopes += cell->via[side] == DIGDUN_VIA_RAMP || cell->via[side] == DIGDUN_VIA_STAIRS;
        stats->lifts += cell->via[side] >= DIGDUN_VIA_LADDER;
    }
}

static digdun_info measured_info(const sample *s) {
    digdun_info info = {.struct_size = sizeof info,
                        .seed = (uint64_t)s->seed,
                        .cell_mm = 5000,
                        .step_mm = 1750,
                        .headroom = 3,
                        .tile_area = s->info.tile_area}; /* has a test of its own */
    int32_t east = 0;
    int32_t south = 0;
    for (int32_t index = 0; index < s->count; index++) {
        const digdun_cell *cell = &s->cells[index];
        if (cell->kind == DIGDUN_CELL_HUB && cell->x == 0 && cell->z == 0)
            info.hub = index;
        info.area.x = ddn_min(info.area.x, cell->x);
        info.area.z = ddn_min(info.area.z, cell->z);
        east = ddn_max(east, cell->x);
        south = ddn_max(south, cell->z);
        info.lowest_floor = ddn_min(info.lowest_floor, cell->floor);
        info.highest_floor = ddn_max(info.highest_floor, cell->floor);
        info.highest_ceiling = ddn_max(info.highest_ceiling, cell->ceiling);
    }
    info.area.width = east - info.area.x + 1;
    info.area.depth = south - info.area.z + 1;
    return info;
}

TEST(stats_and_info_are_what_the_cells_show) {
    static const char *const recipes[] = {"",      "flat",       "descent leveling.slope=stairs",
                                          "tower", "crossroads", "labyrinth",
                                          "halls", "dig.cells=3"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        for (sample s = samples_of(recipes[i], 20); next_sample(&s);) {
            digdun_info info = measured_info(&s);
            assert_memory_equal(&s.info, &info, sizeof info);
            digdun_stats stats = {
                .struct_size = sizeof stats,
                .route_length = walking_distance(&s, s.starts[0].cell, s.goals[0].cell, s.count),
                .width = info.area.width,
                .depth = info.area.depth,
                .height = info.highest_floor - info.lowest_floor + 1,
            };
            for (int32_t cell = 0; cell < s.count; cell++)
                count_cell(&s, &s.cells[cell], &stats);
            /* Those of the shape have tests of their own. */
            assert_memory_equal(&s.stats, &stats, offsetof(digdun_stats, floor_percent));
        }
    }
}

typedef union any_struct {
    digdun_info info;
    digdun_stats stats;
    digdun_report report;
    uint32_t words[32];
} any_struct;

enum {
    INFO,
    STATS,
    REPORT
};

static digdun_status fill(const digdun_dungeon *dungeon, int32_t which, uint32_t size,
                          any_struct *out) {
    memset(out, 0xEE, sizeof *out);
    out->words[0] = size;
    if (which == INFO)
        return digdun_get_info(dungeon, &out->info);
    return which == STATS ? digdun_get_stats(dungeon, &out->stats)
                          : digdun_get_report(dungeon, &out->report);
}

TEST(exactly_struct_size_bytes_are_written) {
    static const uint32_t sizes[] = {sizeof(digdun_info), sizeof(digdun_stats),
                                     sizeof(digdun_report)};
    digdun_dungeon *dungeon = dungeon_from("", 1);
    for (int32_t which = INFO; which <= REPORT; which++) {
        any_struct whole;
        any_struct sized;
        assert_ok(fill(dungeon, which, sizes[which], &whole));
        for (uint32_t size = 8; size <= sizes[which] + 16; size += 4) {
            assert_ok(fill(dungeon, which, size, &sized));
            assert_int_equal(sized.words[0], size);
            for (uint32_t word = 1; word < size / 4; word++)
                assert_int_equal(sized.words[word],
                                 word < sizes[which] / 4 ? whole.words[word] : 0);
            assert_int_equal(sized.words[size / 4], 0xEEEEEEEE);
        }
        assert_int_equal(fill(dungeon, which, 0, &sized), DIGDUN_ERROR_ARGUMENT);
        assert_int_equal(fill(NULL, which, sizes[which], &sized), DIGDUN_ERROR_ARGUMENT);
    }
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(stats_and_info_are_what_the_cells_show),
          cmocka_unit_test(exactly_struct_size_bytes_are_written))
