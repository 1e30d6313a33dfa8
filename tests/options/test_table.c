/* What holds for every option in the table. */
#include "support/option_table.h"
#include "support/recipe.h"

TEST(every_option_is_described_once_and_within_its_section) {
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        assert_int_equal(option_named(option.name), index);
        assert_true(option.help[0] != '\0' && !strchr(option.help, '\n'));
        assert_between(option.default_value, option.minimum, option.maximum);
        assert_int_equal(option.keywords[0] != '\0',
                         option.type == DIGDUN_OPTION_KEYWORD || option.type == DIGDUN_OPTION_SET);

        size_t section = (size_t)(strrchr(option.name, '.') - option.name) + 1;
        bool opens_section =
            index == 0 || strncmp(option_at(index - 1).name, option.name, section) != 0;
        for (int32_t earlier = 0; opens_section && earlier < index; earlier++)
            assert_true(strncmp(option_at(earlier).name, option.name, section) != 0);
    }
    digdun_option_info option = {.struct_size = sizeof option};
    assert_int_equal(digdun_get_option_info(-1, &option), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_option_info(digdun_option_count(), &option), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_option_info(0, NULL), DIGDUN_ERROR_ARGUMENT);
}

static void assert_reads_back(digdun_generator *generator, const digdun_option_info *option,
                              int32_t value) {
    short_text text = value_text(option, value);
    assert_ok(digdun_set_option(generator, option->name, text.text, NULL));
    short_text alone = formatted("%s=%s", option->name, text.text);
    assert_string_equal(recipe_of(generator), value == option->default_value ? "" : alone.text);
}

TEST(both_ends_of_a_range_read_back_and_change_no_other_option) {
    digdun_generator *generator = generator_with("");
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        if (option.type == DIGDUN_OPTION_RECTANGLES)
            continue;
        assert_reads_back(generator, &option, option.minimum);
        assert_reads_back(generator, &option, option.maximum);
        assert_reads_back(generator, &option, option.default_value);
    }
    digdun_generator_destroy(generator);
}

TEST(a_number_beyond_its_range_is_refused_with_the_range) {
    digdun_generator *generator = generator_with("");
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        if (option.type != DIGDUN_OPTION_INTEGER && option.type != DIGDUN_OPTION_PERCENT)
            continue;
        const long long beyond[] = {option.minimum - 1, option.maximum + 1,
                                    option.default_value + (1LL << 32)};
        for (int32_t i = 0; i < DDN_COUNT(beyond); i++) {
            short_text value = formatted("%lld", beyond[i]);
            digdun_error error;
            assert_int_equal(digdun_set_option(generator, option.name, value.text, &error),
                             DIGDUN_ERROR_OPTION);
            assert_string_equal(error.subject, option.name);
            assert_contains(error.message, value.text);
            assert_contains(error.message,
                            formatted("%d to %d", option.minimum, option.maximum).text);
        }
    }
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

/* Those that are not tuned by eye. */
TEST(the_defaults_are_as_documented) {
    digdun_generator *generator = generator_with(
        "dungeon.method=excavator dungeon.cell_mm=5000 dungeon.step_mm=1750 dungeon.headroom=3 "
        "dungeon.overpasses=on dungeon.width=0 dungeon.depth=0 dungeon.height=0 "
        "dungeon.keep_out=none dungeon.attempts=0 rooms.min_count=0 route.min_length=0 "
        "dig.cells=300 dig.excavators=2 "
        "dig.order=together dig.max_rise=3 dig.cross_links=off hub.size=1 hub.extra_height=0 "
        "excavator.0.side=west excavator.1.side=east excavator.2.side=north excavator.3.side=south "
        "excavator.0.start_rise=0 excavator.0.share=1 excavator.0.max_distance=0 "
        "branch.rule=random branch.back=3 branch.max_back=0 rooms.ratio_percent=30 "
        "rooms.min_size=2 loops.count=3 loops.min_count=0 loops.attempts=0 loops.origins=any "
        "loops.min_length=3 leveling.max_slope_rise=1 leveling.slope=ramp leveling.lift=ladder "
        "leveling.terrace=on route.teams=1 route.start_zone=0 route.starts=1 route.goals=1 "
        "route.min_distance=0 route.dead_ends=on route.ends=anywhere route.party=off "
        "route.start_at=none maze.width=25 maze.depth=25 maze.walks=0 "
        "maze.braid_percent=0 maze.goal=first_walk prefab.rooms=12 prefab.selection_percent=40 "
        "prefab.room_door_factor_percent=200 prefab.join_distance=6 prefab.prune=on "
        "prefab.max_units=0 regions.count=16 regions.min_size=3 regions.max_size=7 "
        "regions.grow_percent=50 regions.max_ordinal_gap=6 regions.loop_percent=25 "
        "regions.special_percent=20 regions.special_first=2 regions.special_last=0 "
        "regions.special_max=3 regions.special_spacing=1 regions.special_pity=5 "
        "regions.pity_overrides=off regions.goal=last");
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_option_is_described_once_and_within_its_section),
          cmocka_unit_test(both_ends_of_a_range_read_back_and_change_no_other_option),
          cmocka_unit_test(a_number_beyond_its_range_is_refused_with_the_range),
          cmocka_unit_test(the_defaults_are_as_documented))
