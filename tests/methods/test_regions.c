/* The regions method, and each of its options. */
#include "support/graph.h"

static int32_t door_total(const sample *s) {
    int32_t ends = 0;
    for (int32_t i = 0; i < 4 * s->region_count; i++)
        ends += s->regions[i / 4].doors[i % 4] != DIGDUN_NONE;
    return ends / 2;
}

/* Side by side on the lattice, where the earlier is not the parent of the later. */
static bool are_neighbours(const sample *s, int32_t earlier, int32_t later) {
    const digdun_region *a = &s->regions[earlier];
    const digdun_region *b = &s->regions[later];
    return abs(a->column - b->column) + abs(a->row - b->row) == 1 && b->parent != earlier;
}

static double neighbour_pairs(const sample *s) {
    int32_t pairs = 0;
    for (int32_t later = 0; later < s->region_count; later++)
        for (int32_t earlier = 0; earlier < later; earlier++)
            pairs += are_neighbours(s, earlier, later);
    return pairs;
}

static int32_t widest_gap(const char *recipe) {
    int32_t widest = 0;
    for (sample s = samples_of(recipe, 40); next_sample(&s);)
        for (int32_t later = 0; later < s.region_count; later++)
            for (int32_t earlier = 0; earlier < later - widest; earlier++)
                widest = are_neighbours(&s, earlier, later) ? later - earlier : widest;
    return widest;
}

static double siblings(const sample *s) {
    int32_t count = 0;
    for (int32_t i = 2; i < s->region_count; i++)
        count += s->regions[i].parent == s->regions[i - 1].parent;
    return count;
}

static double specials(const sample *s) {
    int32_t count = 0;
    for (int32_t i = 0; i < s->region_count; i++)
        count += s->regions[i].special;
    return count;
}

TEST(the_count_is_exact_with_the_start_first_and_the_goal_last) {
    static const int32_t counts[] = {2, 3, 16, 17, 100, 2000};
    for (int32_t i = 0; i < DDN_COUNT(counts); i++) {
        for (sample s = samples_of(formatted("regions regions.count=%d", counts[i]).text, 5);
             next_sample(&s);) {
            assert_of(&s, s.region_count == counts[i] && s.stats.rooms == counts[i]);
            assert_of(&s, s.cells[s.starts[0].cell].room == s.regions[0].room);
            assert_of(&s, s.cells[s.goals[0].cell].room == s.regions[counts[i] - 1].room);
        }
    }
}

TEST(rooms_take_every_size_in_their_range) {
    static const int32_t ranges[][2] = {{1, 1}, {1, 4}, {3, 7}, {9, 10}};
    for (int32_t i = 0; i < DDN_COUNT(ranges); i++) {
        short_text recipe = formatted("regions regions.min_size=%d regions.max_size=%d",
                                      ranges[i][0], ranges[i][1]);
        uint64_t sides = 0;
        for (sample s = samples_of(recipe.text, 10); next_sample(&s);)
            for (int32_t room = 0; room < s.stats.rooms; room++)
                sides |= UINT64_C(1) << s.rooms[room].area.width | UINT64_C(1)
                                                                       << s.rooms[room].area.depth;
        assert_int_equal(sides, ddn_bit_range(ranges[i][0], ranges[i][1]));
    }
}

TEST(a_higher_grow_percent_gives_more_children_at_once) {
    double rarely = mean_of("regions regions.grow_percent=1", 50, siblings);
    double usually = mean_of("regions", 50, siblings);
    assert_at_most(rarely, 1);
    assert_between(usually, rarely + 2,
                   mean_of("regions regions.grow_percent=100", 50, siblings) - 2);
}

TEST(neighbours_come_right_up_to_the_ordinal_gap) {
    assert_int_equal(widest_gap("regions regions.count=40 regions.max_ordinal_gap=1"), 0);
    assert_int_equal(widest_gap("regions regions.count=40 regions.max_ordinal_gap=4"), 3);
    assert_int_equal(widest_gap("regions regions.count=40"), 5);
    assert_at_least(widest_gap("regions regions.count=40 regions.max_ordinal_gap=0"), 20);
}

TEST(a_loop_percent_of_zero_gives_a_tree) {
    for (sample s = samples_of("regions regions.count=50 regions.loop_percent=0", 50);
         next_sample(&s);) {
        assert_of(&s, door_total(&s) == 49 && s.stats.loops == 0);
        assert_of(&s, digdun_doorway_count(s.dungeon) == 2 * 49);
    }
}

TEST(loop_percent_is_the_share_of_neighbours_with_a_door) {
    for (int32_t percent = 25; percent <= 100; percent += 25) {
        short_text recipe = formatted("regions regions.count=60 regions.loop_percent=%d", percent);
        double share =
            MEAN_STAT(recipe.text, 50, loops) / mean_of(recipe.text, 50, neighbour_pairs);
        assert_between(100 * share, percent - 6, percent + 6);
    }
}

TEST(special_percent_is_the_chance_where_nothing_else_decides) {
    for (int32_t percent = 0; percent <= 100; percent += 20) {
        short_text recipe =
            formatted("regions regions.count=103 regions.special_max=999 regions.special_spacing=0 "
                      "regions.special_pity=0 regions.special_percent=%d",
                      percent);
        assert_between(mean_of(recipe.text, 20, specials), percent - 4, percent + 4);
    }
}

TEST(range_cap_spacing_and_pity_decide_which_regions_are_special) {
    static const char *const cases[][2] = {
        {"regions.special_percent=100", "..S.S.S........."},
        {"regions.special_percent=100 regions.special_max=0", "................"},
        {"regions.special_percent=100 regions.special_spacing=0", "..SSS..........."},
        {"regions.special_percent=100 regions.special_spacing=3", "..S...S...S....."},
        {"regions.special_percent=100 regions.special_first=13", ".............S.."},
        {"regions.special_percent=100 regions.special_last=4", "..S.S..........."},
        {"regions.special_percent=0", ".....S.....S...."},
        {"regions.special_percent=0 regions.special_pity=2", "..S..S..S......."},
        {"regions.special_percent=0 regions.special_first=8", "........S.....S."},
        {"regions.special_percent=0 regions.special_pity=1 regions.special_spacing=4",
         "..S....S....S..."},
        {"regions.special_percent=0 regions.special_pity=3 regions.special_first=8 "
         "regions.special_max=1 regions.pity_overrides=on",
         "...S...S...S...."},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        for (sample s = samples_of(formatted("regions %s", cases[i][0]).text, 3); next_sample(&s);)
            for (int32_t ordinal = 0; ordinal < s.region_count; ordinal++)
                assert_of(&s, s.regions[ordinal].special == (cases[i][1][ordinal] == 'S'));
    }
}

TEST(in_tight_bounds_the_farthest_goal_is_farther_than_the_last) {
    const char *tight = "regions dungeon.width=87 dungeon.depth=27";
    assert_at_least(MEAN_STAT(formatted("%s regions.goal=farthest", tight).text, 100, route_length),
                    1.05 * MEAN_STAT(tight, 100, route_length));
}

TEST(bounds_that_hold_just_enough_places_are_filled) {
    assert_always_succeeds("regions regions.max_ordinal_gap=0 dungeon.width=37 dungeon.depth=37",
                           50);
}

TEST(a_keep_out_area_between_neighbours_excuses_their_door) {
    assert_always_succeeds(
        "regions regions.loop_percent=100 regions.grow_percent=100 dungeon.keep_out=4,8,3,3", 40);
}

RUN_TESTS(cmocka_unit_test(a_keep_out_area_between_neighbours_excuses_their_door),
          cmocka_unit_test(the_count_is_exact_with_the_start_first_and_the_goal_last),
          cmocka_unit_test(rooms_take_every_size_in_their_range),
          cmocka_unit_test(a_higher_grow_percent_gives_more_children_at_once),
          cmocka_unit_test(neighbours_come_right_up_to_the_ordinal_gap),
          cmocka_unit_test(a_loop_percent_of_zero_gives_a_tree),
          cmocka_unit_test(loop_percent_is_the_share_of_neighbours_with_a_door),
          cmocka_unit_test(special_percent_is_the_chance_where_nothing_else_decides),
          cmocka_unit_test(range_cap_spacing_and_pity_decide_which_regions_are_special),
          cmocka_unit_test(in_tight_bounds_the_farthest_goal_is_farther_than_the_last),
          cmocka_unit_test(bounds_that_hold_just_enough_places_are_filled))
