/* The stats of a level's shape, on drawn maps, and the figures that the presets are held to. */
#include "editing/building.h"

TEST(a_drawn_map_has_the_figures_that_one_counts_by_eye) {
    const sample s = imported("bare", "S.........A\n"
                                      "..#####.#.#\n"
                                      ".######...#\n"
                                      ".........##\n"
                                      "####.###...\n"
                                      "####.###.l.\n"
                                      "########..G\n");
    assert_int_equal(s.stats.safe_cells, 38);
    assert_int_equal(s.stats.narrow_cells, 30);
    assert_int_equal(s.stats.corridor_percent, 79);
    assert_int_equal(s.stats.floor_percent, 32);
    assert_int_equal(s.stats.large_loops, 1);
    assert_int_equal(s.stats.route_rooms, 3);
    assert_int_equal(s.stats.dead_ends, 2);
    assert_int_equal(s.stats.empty_dead_ends, 1);
    free_sample(&s);
}

TEST(a_loop_is_large_from_ten_columns_of_rock_or_lava) {
    const sample s = imported("bare", "...............\n"
                                      ".###.lllll.##..\n"
                                      ".###.#####.###.\n"
                                      ".###.......##..\n"
                                      "...............\n");
    assert_int_equal(s.stats.large_loops, 1);
    free_sample(&s);
}

/* DIGDUN_SEEDS raises it. */
static int32_t seeds(void) {
    const char *given = getenv("DIGDUN_SEEDS");
    return given ? (int32_t)strtol(given, NULL, 10) : 100;
}

static double dead_ends_per_100(const sample *s) {
    return 100.0 * s->stats.dead_ends / s->stats.safe_cells;
}

static double passes_three_rooms(const sample *s) {
    return s->stats.route_rooms >= 3;
}

TEST(the_presets_reach_their_figures) {
    assert_at_least(MEAN_STAT("rogue", seeds(), floor_percent), 37);
    assert_at_most(MEAN_STAT("rogue", seeds(), corridor_percent), 10);
    assert_at_most(mean_of("rogue", seeds(), dead_ends_per_100), 1);
    assert_at_least(MEAN_STAT("rogue", seeds(), large_loops), 2.5);
    assert_at_most(MEAN_STAT("stronghold", seeds(), corridor_percent), 35);
    assert_at_least(MEAN_STAT("stronghold", seeds(), route_rooms), 5);
    assert_at_least(mean_of("stronghold", seeds(), passes_three_rooms), 0.95);
    assert_at_most(MEAN_STAT("stronghold", seeds(), empty_dead_ends), 1);
    assert_at_most(MEAN_STAT("caverns", seeds(), corridor_percent), 20);
}

RUN_TESTS(cmocka_unit_test(a_drawn_map_has_the_figures_that_one_counts_by_eye),
          cmocka_unit_test(a_loop_is_large_from_ten_columns_of_rock_or_lava),
          cmocka_unit_test(the_presets_reach_their_figures))
