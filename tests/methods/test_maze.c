/* The maze method, and each of its options. */
#include "support/graph.h"

static int32_t link_total(const sample *s) {
    int32_t ends = 0;
    for (int32_t cell = 0; cell < s->count; cell++)
        ends += link_count(&s->cells[cell]);
    return ends / 2;
}

static bool is_floor(const sample *s, int32_t x, int32_t z) {
    return digdun_column_cells(s->dungeon, x, z, NULL, 0) > 0;
}

TEST(odd_even_and_thin_mazes_are_sealed_and_have_one_way_to_every_node) {
    static const int32_t sizes[][2] = {{20, 20}, {20, 21}, {5, 200}, {1, 3},
                                       {3, 1},   {2, 4},   {25, 25}};
    for (int32_t i = 0; i < DDN_COUNT(sizes); i++) {
        int32_t width = sizes[i][0];
        int32_t depth = sizes[i][1];
        digdun_rect area = {-(width / 2), -(depth / 2), (width - 1) | 1, (depth - 1) | 1};
        int32_t nodes = (width + 1) / 2 * ((depth + 1) / 2);
        for (sample s =
                 samples_of(formatted("maze maze.width=%d maze.depth=%d", width, depth).text, 20);
             next_sample(&s);) {
            assert_memory_equal(&s.info.area, &area, sizeof area);
            assert_of(&s, s.count == 2 * nodes - 1 && link_total(&s) == s.count - 1);
            assert_of(&s, s.stats.loops == 0 && s.stats.rooms == 0 && s.stats.height == 1);
            assert_of(&s, walking_distance(&s, 0, s.count - 1, s.count) > 0);
        }
    }
}

TEST(the_start_is_any_node) {
    int32_t starts[9] = {0};
    for (sample s = samples_of("maze maze.width=5 maze.depth=5", 450); next_sample(&s);) {
        const digdun_cell *start = &s.cells[s.starts[0].cell];
        starts[(start->z + 2) / 2 * 3 + (start->x + 2) / 2]++;
    }
    for (int32_t node = 0; node < DDN_COUNT(starts); node++)
        assert_between(starts[node], 25, 80);
}

TEST(one_walk_is_one_passage_from_the_start_to_the_goal) {
    for (sample s = samples_of("maze maze.goal=first_walk maze.walks=1", 50); next_sample(&s);)
        assert_of(&s, s.stats.route_length == s.count - 1 && s.stats.dead_ends == 2);
}

TEST(each_further_walk_adds_a_branch_and_leaves_the_goal) {
    for (sample s = samples_of("maze maze.goal=first_walk maze.walks=1", 20); next_sample(&s);) {
        int32_t cells = s.count;
        for (int32_t walks = 2; walks <= 4; walks++) {
            digdun_dungeon *more = dungeon_from(
                formatted("maze maze.goal=first_walk maze.walks=%d", walks).text, s.info.seed);
            assert_of(&s, digdun_cell_count(more) > cells && digdun_route_count(more) == s.count);
            cells = digdun_cell_count(more);
            digdun_dungeon_destroy(more);
        }
    }
    assert_at_least(MEAN_STAT("maze maze.walks=9999", 5, cells), 2 * 13 * 13 - 1);
}

TEST(braiding_opens_its_share_of_the_dead_ends) {
    double unbraided = MEAN_STAT("maze maze.width=51", 30, dead_ends);
    for (int32_t percent = 25; percent <= 100; percent += 25) {
        short_text recipe = formatted("maze maze.width=51 maze.braid_percent=%d", percent);
        double due = unbraided * (100 - percent) / 100;
        assert_between(MEAN_STAT(recipe.text, 30, dead_ends), due - 1.5, due);
        for (sample s = samples_of(recipe.text, 5); next_sample(&s);)
            assert_of(&s, s.stats.loops > 0 && s.stats.loops == link_total(&s) - s.count + 1);
    }
    assert_between(MEAN_STAT("maze maze.width=1 maze.braid_percent=100", 5, dead_ends), 2, 2);
}

TEST(the_farthest_goal_has_no_cell_beyond_it) {
    const char *recipe =
        "maze maze.width=13 maze.depth=13 maze.braid_percent=30 maze.goal=farthest";
    for (sample s = samples_of(recipe, 20); next_sample(&s);)
        for (int32_t cell = 0; cell < s.count; cell++)
            assert_of(&s, walking_distance(&s, s.starts[0].cell, cell, s.count) <=
                              s.stats.route_length);
    assert_at_least(MEAN_STAT("maze maze.goal=farthest", 50, route_length),
                    1.2 * MEAN_STAT("maze maze.goal=first_walk", 50, route_length));
}

TEST(bounds_and_keep_out_areas_cut_nodes_out) {
    for (sample s = samples_of("maze dungeon.width=13 dungeon.keep_out=-2,-2,5,5", 30);
         next_sample(&s);)
        for (int32_t z = -12; z <= 12; z += 2)
            for (int32_t x = -12; x <= 12; x += 2)
                assert_of(&s, is_floor(&s, x, z) == (abs(x) <= 6 && (abs(x) > 2 || abs(z) > 2)));
}

TEST(a_maze_that_is_cut_apart_fills_the_largest_part) {
    for (sample s = samples_of("maze dungeon.keep_out=1,-20,1,40", 30); next_sample(&s);)
        assert_of(&s, s.count == 2 * 13 * 7 - 1);
    for (sample s = samples_of("maze dungeon.keep_out=6,-13,2,26", 30); next_sample(&s);)
        assert_of(&s, s.count == 233);
    for (sample s = samples_of("maze dungeon.keep_out=-4,-4,9,1/-4,4,9,1/-4,-4,1,9/4,-4,1,9", 100);
         next_sample(&s);)
        assert_of(&s, s.count == 287);
}

RUN_TESTS(cmocka_unit_test(odd_even_and_thin_mazes_are_sealed_and_have_one_way_to_every_node),
          cmocka_unit_test(the_start_is_any_node),
          cmocka_unit_test(one_walk_is_one_passage_from_the_start_to_the_goal),
          cmocka_unit_test(each_further_walk_adds_a_branch_and_leaves_the_goal),
          cmocka_unit_test(braiding_opens_its_share_of_the_dead_ends),
          cmocka_unit_test(the_farthest_goal_has_no_cell_beyond_it),
          cmocka_unit_test(bounds_and_keep_out_areas_cut_nodes_out),
          cmocka_unit_test(a_maze_that_is_cut_apart_fills_the_largest_part))
