/* Changes to many settings at once: presets, copies, resets and the list of keep-out areas. */
#include "support/option_table.h"
#include "support/recipe.h"

TEST(every_preset_has_help_and_a_dungeon_of_its_own) {
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++) {
        assert_true(strlen(digdun_preset_help(preset)) > 10);
        for (int32_t earlier = 0; earlier < preset; earlier++)
            assert_int_not_equal(hash_from(digdun_preset_name(preset), 1),
                                 hash_from(digdun_preset_name(earlier), 1));
    }
    assert_null(digdun_preset_name(-1));
    assert_null(digdun_preset_name(digdun_preset_count()));
    assert_null(digdun_preset_help(digdun_preset_count()));
}

TEST(a_preset_leaves_other_options_alone) {
    digdun_generator *generator = generator_with("dungeon.cell_mm=77 flat crossroads");
    assert_contains(recipe_of(generator), "dungeon.cell_mm=77");
    assert_contains(recipe_of(generator), "dig.max_rise=0");
    assert_contains(recipe_of(generator), "dig.excavators=4");
    digdun_generator_destroy(generator);
}

TEST(an_unknown_preset_is_refused_with_the_known_ones) {
    digdun_generator *generator = generator_with("");
    digdun_error error;
    assert_int_equal(digdun_apply_preset(generator, "towre", &error), DIGDUN_ERROR_OPTION);
    assert_contains(error.message, "towre");
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++)
        assert_contains(error.message, digdun_preset_name(preset));
    assert_int_equal(digdun_apply_preset(generator, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

TEST(the_order_of_setting_never_matters) {
    assert_int_equal(
        hash_from("rooms.min_size=7 rooms.max_size=8 route.teams=3 dig.excavators=3", 1),
        hash_from("dig.excavators=3 route.teams=3 rooms.max_size=8 rooms.min_size=7", 1));
}

TEST(a_copy_replaces_everything_and_shares_nothing) {
    const char *recipe = "dungeon.keep_out=1,2,3,4/5,6,7,8 dig.cells=77";
    digdun_generator *source = generator_with(recipe);
    digdun_generator *copy = generator_with("tower dungeon.keep_out=9,9,9,9");
    assert_ok(digdun_copy_settings(copy, source, NULL));
    digdun_reset_settings(source);
    assert_string_equal(recipe_of(source), "");
    digdun_generator_destroy(source);

    assert_ok(digdun_copy_settings(copy, copy, NULL));
    assert_int_equal(digdun_copy_settings(copy, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_string_equal(recipe_of(copy), recipe);
    digdun_generator_destroy(copy);
}

TEST(a_dungeons_options_make_it_again) {
    digdun_dungeon *dungeon = dungeon_from("versus descent dungeon.keep_out=9,3,4,4", 5);
    digdun_generator *generator = generator_with("tower");
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        const char *name = option_at(index).name;
        char value[100];
        assert_between(digdun_get_dungeon_option(dungeon, name, value, sizeof value), 1, 99);
        assert_ok(digdun_set_option(generator, name, value, NULL));
    }
    assert_int_equal(hash_of_next(generator, 5), digdun_hash(dungeon));
    digdun_generator_destroy(generator);
    digdun_dungeon_destroy(dungeon);
}

TEST(keep_out_areas_add_up_to_a_limit) {
    digdun_generator *generator = generator_with("dungeon.keep_out=1,2,3,4");
    const digdun_rect area = {-5, 6, 7, 8};
    assert_ok(digdun_add_keep_out(generator, &area, NULL));
    assert_int_equal(digdun_add_keep_out(generator, &(digdun_rect){0, 0, 0, 1}, NULL),
                     DIGDUN_ERROR_OPTION);
    assert_int_equal(digdun_add_keep_out(generator, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_string_equal(recipe_of(generator), "dungeon.keep_out=1,2,3,4/-5,6,7,8");

    for (int32_t count = 2; count < DIGDUN_MAX_KEEP_OUTS; count++)
        assert_ok(digdun_add_keep_out(generator, &area, NULL));
    digdun_error error;
    assert_int_equal(digdun_add_keep_out(generator, &area, &error), DIGDUN_ERROR_OPTION);
    assert_contains(error.message, "256");
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_preset_has_help_and_a_dungeon_of_its_own),
          cmocka_unit_test(a_preset_leaves_other_options_alone),
          cmocka_unit_test(an_unknown_preset_is_refused_with_the_known_ones),
          cmocka_unit_test(the_order_of_setting_never_matters),
          cmocka_unit_test(a_copy_replaces_everything_and_shares_nothing),
          cmocka_unit_test(a_dungeons_options_make_it_again),
          cmocka_unit_test(keep_out_areas_add_up_to_a_limit))
