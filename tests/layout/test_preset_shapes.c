/* Each preset gives the kind of dungeon that it promises. */
#include "support/graph.h"

enum {
    SEEDS = 100
};

TEST(bare_has_the_default_layout) {
    for (sample s = samples_of("", 10); next_sample(&s);) {
        digdun_dungeon *bare = dungeon_from("bare", s.info.seed);
        assert_of(&s, digdun_layout_hash(bare) == digdun_layout_hash(s.dungeon));
        digdun_dungeon_destroy(bare);
    }
}

TEST(flat_has_no_height) {
    for (sample s = samples_of("flat", SEEDS); next_sample(&s);)
        assert_of(&s, s.stats.height == 1 && s.stats.overpasses == 0);
}

TEST(descent_ends_lower_than_it_starts) {
    for (sample s = samples_of("descent", 1000); next_sample(&s);)
        assert_of(&s, s.cells[s.goals[0].cell].floor < s.cells[s.starts[0].cell].floor);
}

TEST(tower_is_far_taller_and_narrower_than_the_default) {
    assert_at_least(MEAN_STAT("tower", SEEDS, height), 3 * MEAN_STAT("", SEEDS, height));
    assert_at_most(MEAN_STAT("tower", SEEDS, width), MEAN_STAT("", SEEDS, width) / 2);
    for (sample s = samples_of("tower", SEEDS); next_sample(&s);)
        assert_of(&s,
                  s.info.lowest_floor < 0 && s.info.highest_floor > 0 && s.stats.overpasses > 0);
}

TEST(crossroads_has_four_zones) {
    for (sample s = samples_of("crossroads", 10); next_sample(&s);)
        assert_of(&s, cells_in_zone(&s, 3) > s.count / 6);
}

TEST(versus_has_two_teams_that_swap_zones) {
    for (sample s = samples_of("versus", 10); next_sample(&s);) {
        const digdun_start *last_start = &s.starts[digdun_start_count(s.dungeon) - 1];
        assert_of(&s, last_start->team == 1);
        assert_of(&s, s.cells[last_start->cell].zone == s.cells[s.goals[0].cell].zone);
    }
}

TEST(labyrinth_has_no_rooms_and_many_loops) {
    assert_at_most(MEAN_STAT("labyrinth", SEEDS, rooms), 0);
    assert_at_least(MEAN_STAT("labyrinth", SEEDS, loops), 3 * MEAN_STAT("", SEEDS, loops));
}

TEST(halls_is_mostly_rooms) {
    assert_at_least(MEAN_STAT("halls", SEEDS, room_cells), MEAN_STAT("halls", SEEDS, cells) / 2);
}

RUN_TESTS(cmocka_unit_test(bare_has_the_default_layout), cmocka_unit_test(flat_has_no_height),
          cmocka_unit_test(descent_ends_lower_than_it_starts),
          cmocka_unit_test(tower_is_far_taller_and_narrower_than_the_default),
          cmocka_unit_test(crossroads_has_four_zones),
          cmocka_unit_test(versus_has_two_teams_that_swap_zones),
          cmocka_unit_test(labyrinth_has_no_rooms_and_many_loops),
          cmocka_unit_test(halls_is_mostly_rooms))
