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

static int32_t shortest_way_of(const sample *s, int32_t team) {
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < digdun_start_count(s->dungeon); i++) {
        if (s->starts[i].team == team)
            least = ddn_min(least,
                            walking_distance(s, s->starts[i].cell, s->goals[team].cell, s->count));
    }
    return least;
}

TEST(versus_is_nearly_always_fair) {
    int32_t unfair = 0;
    for (sample s = samples_of("versus", 200); next_sample(&s);)
        unfair += ddn_abs(shortest_way_of(&s, 0) - shortest_way_of(&s, 1)) > 8;
    assert_at_most(unfair, 10);
}

TEST(maze_has_a_long_way) {
    for (sample s = samples_of("maze", 250); next_sample(&s);)
        assert_of(&s, s.stats.route_length >= 100);
}

TEST(labyrinth_has_no_rooms_and_many_loops) {
    assert_at_most(MEAN_STAT("labyrinth", SEEDS, rooms), 0);
    assert_at_least(MEAN_STAT("labyrinth", SEEDS, loops), 3 * MEAN_STAT("", SEEDS, loops));
}

TEST(halls_is_mostly_high_rooms) {
    assert_at_least(MEAN_STAT("halls", SEEDS, room_cells), MEAN_STAT("halls", SEEDS, cells) / 2);
    for (sample s = samples_of("halls", 10); next_sample(&s);) {
        int32_t high = 0;
        for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++)
            high += cell->kind == DIGDUN_CELL_ROOM && cell->ceiling - cell->floor > s.info.headroom;
        assert_of(&s, high > s.count / 5);
    }
}

RUN_TESTS(cmocka_unit_test(bare_has_the_default_layout), cmocka_unit_test(flat_has_no_height),
          cmocka_unit_test(descent_ends_lower_than_it_starts),
          cmocka_unit_test(tower_is_far_taller_and_narrower_than_the_default),
          cmocka_unit_test(crossroads_has_four_zones),
          cmocka_unit_test(versus_has_two_teams_that_swap_zones),
          cmocka_unit_test(versus_is_nearly_always_fair), cmocka_unit_test(maze_has_a_long_way),
          cmocka_unit_test(labyrinth_has_no_rooms_and_many_loops),
          cmocka_unit_test(halls_is_mostly_high_rooms))
