/* The options common to all methods: scale, headroom, overpasses and bounds. */
#include "support/sample.h"

TEST(scale_is_reported_and_never_changes_the_layout) {
    for (sample s = samples_of("dungeon.cell_mm=1234 dungeon.step_mm=567", 10); next_sample(&s);) {
        digdun_dungeon *usual = dungeon_from("", s.info.seed);
        assert_of(&s, s.info.cell_mm == 1234 && s.info.step_mm == 567);
        assert_of(&s, digdun_layout_hash(s.dungeon) == digdun_layout_hash(usual));
        digdun_dungeon_destroy(usual);
    }
}

TEST(headroom_is_the_height_of_the_lowest_passage) {
    for (int32_t headroom = 3; headroom <= 8; headroom++) {
        for (sample s = samples_of(formatted("dungeon.headroom=%d", headroom).text, 10);
             next_sample(&s);) {
            int32_t lowest = INT32_MAX;
            for (int32_t cell = 0; cell < s.count; cell++)
                lowest = ddn_min(lowest, s.cells[cell].ceiling - s.cells[cell].floor);
            assert_of(&s, lowest == headroom && s.info.headroom == headroom);
        }
    }
}

TEST(passages_cross_only_with_overpasses) {
    assert_at_least(MEAN_STAT("descent dungeon.overpasses=on", 50, overpasses), 1);
    for (sample s = samples_of("descent dungeon.overpasses=off", 50); next_sample(&s);)
        assert_of(&s, s.stats.overpasses == 0 && s.stats.height > 5);
}

typedef struct range {
    int32_t least, most;
} range;

static void widen(range *r, int32_t least, int32_t most) {
    r->least = ddn_min(r->least, least);
    r->most = ddn_max(r->most, most);
}

static void assert_spans(range r, int32_t size) {
    assert_int_equal(-r.least, size / 2);
    assert_int_equal(r.most, size - 1 - size / 2);
}

TEST(odd_and_even_bounds_are_used_to_the_last_column_and_step) {
    for (int32_t more = 0; more <= 1; more++) {
        short_text recipe = formatted("dungeon.width=%d dungeon.depth=%d dungeon.height=%d",
                                      40 + more, 27 + more, 4 + more);
        range x = {0};
        range z = {0};
        range floor = {0};
        for (sample s = samples_of(recipe.text, 50); next_sample(&s);) {
            widen(&x, s.info.area.x, s.info.area.x + s.info.area.width - 1);
            widen(&z, s.info.area.z, s.info.area.z + s.info.area.depth - 1);
            widen(&floor, s.info.lowest_floor, s.info.highest_floor);
        }
        assert_spans(x, 40 + more);
        assert_spans(z, 27 + more);
        assert_spans(floor, 4 + more);
    }
}

TEST(a_height_of_one_is_flat) {
    assert_at_most(MEAN_STAT("dungeon.height=1", 50, height), 1);
}

TEST(a_terminal_screen_always_holds_a_dungeon) {
    assert_always_succeeds("flat dungeon.width=78 dungeon.depth=23", 500);
}

static int32_t cells_dug_in(const char *recipe, digdun_rect area) {
    int32_t count = 0;
    for (sample s = samples_of(recipe, 50); next_sample(&s);)
        for (int32_t z = area.z; z < area.z + area.depth; z++)
            for (int32_t x = area.x; x < area.x + area.width; x++)
                count += digdun_column_cells(s.dungeon, x, z, NULL, 0);
    return count;
}

TEST(keep_out_areas_stay_solid_and_are_dug_right_up_to) {
    const char *recipe = "loops.count=20 dungeon.keep_out=5,-2,4,6/-9,1,3,2";
    static const digdun_rect kept_out[] = {{5, -2, 4, 6}, {-9, 1, 3, 2}};
    static const digdun_rect edges[] = {{4, -2, 1, 6}, {9, -2, 1, 6}, {5, -3, 4, 1}, {5, 4, 4, 1}};
    for (int32_t i = 0; i < DDN_COUNT(kept_out); i++) {
        assert_at_least(cells_dug_in("", kept_out[i]), 10);
        assert_int_equal(cells_dug_in(recipe, kept_out[i]), 0);
    }
    for (int32_t i = 0; i < DDN_COUNT(edges); i++)
        assert_at_least(cells_dug_in(recipe, edges[i]), 1);
}

RUN_TESTS(cmocka_unit_test(scale_is_reported_and_never_changes_the_layout),
          cmocka_unit_test(headroom_is_the_height_of_the_lowest_passage),
          cmocka_unit_test(passages_cross_only_with_overpasses),
          cmocka_unit_test(odd_and_even_bounds_are_used_to_the_last_column_and_step),
          cmocka_unit_test(a_height_of_one_is_flat),
          cmocka_unit_test(a_terminal_screen_always_holds_a_dungeon),
          cmocka_unit_test(keep_out_areas_stay_solid_and_are_dug_right_up_to))
