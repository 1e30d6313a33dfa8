/* The figures that make the default dungeon worth playing. */
#include "support/sample.h"

enum {
    SEEDS = 1000
};

static double has_all_loops(const sample *s) {
    return s->stats.loops == 3;
}

static double room_share(const sample *s) {
    return (double)s->stats.room_cells / s->stats.cells;
}

static double dead_end_share(const sample *s) {
    return (double)s->stats.dead_ends / s->stats.cells;
}

static double shown_percent(const char *what, double share) {
    print_message("%s: %.1f%%\n", what, 100 * share);
    return 100 * share;
}

TEST(nearly_every_dungeon_has_all_three_loops) {
    assert_at_least(shown_percent("dungeons with 3 loops", mean_of("", SEEDS, has_all_loops)), 95);
}

TEST(rooms_are_a_quarter_of_the_cells) {
    assert_between(shown_percent("cells in rooms", mean_of("", SEEDS, room_share)), 25, 30);
}

TEST(terracing_removes_most_lifts) {
    double without = MEAN_STAT("leveling.terrace=off", SEEDS, lifts);
    double with = MEAN_STAT("", SEEDS, lifts);
    assert_at_least(without, 1);
    assert_at_least(shown_percent("lifts removed by terracing", 1 - with / without), 70);
}

TEST(dead_ends_are_as_common_at_every_size) {
    static const struct {
        const char *recipe;
        int32_t seeds;
    } sizes[] = {{"dig.cells=300", SEEDS}, {"dig.cells=10000", 20}, {"dig.cells=1000000", 1}};
    for (int32_t i = 0; i < DDN_COUNT(sizes); i++) {
        double share = mean_of(sizes[i].recipe, sizes[i].seeds, dead_end_share);
        assert_between(shown_percent(formatted("dead ends at %s", sizes[i].recipe).text, share), 3,
                       10);
    }
}

static double has_all_landmarks(const sample *s) {
    return tally_named(s, "hollows").made == 4 && tally_named(s, "chasms").made == 2;
}

TEST(nearly_every_dungeon_has_all_its_landmarks) {
    assert_at_least(shown_percent("dungeons with all hollows and chasms",
                                  mean_of("", SEEDS, has_all_landmarks)),
                    95);
}

RUN_TESTS(cmocka_unit_test(nearly_every_dungeon_has_all_three_loops),
          cmocka_unit_test(rooms_are_a_quarter_of_the_cells),
          cmocka_unit_test(terracing_removes_most_lifts),
          cmocka_unit_test(dead_ends_are_as_common_at_every_size),
          cmocka_unit_test(nearly_every_dungeon_has_all_its_landmarks))
