/* Settings that have no effect are listed, and no others. */
#include "support/ledger.h"
#include "support/option_table.h"
#include "support/recipe.h"
#include "support/units.h"

static int32_t warnings_of(const char *recipe, digdun_error *first) {
    digdun_generator *generator = generator_with(recipe);
    const int32_t count = digdun_list_warnings(generator, first, 1);
    assert_int_equal(digdun_list_warnings(generator, NULL, 0), count);
    digdun_generator_destroy(generator);
    return count;
}

TEST(each_kind_of_idle_setting_is_named) {
    static const char *const cases[][3] = {
        {"maze.width=41", "maze.width", "set dungeon.method to maze"},
        {"regions loops.count=9", "loops.count", "set dungeon.method to excavator"},
        {"excavator.2.up=9", "excavator.2.up", "raise dig.excavators"},
        {CROSS_ROOM, "dungeon.method", "set it to prefab"},
        {"bare marker.m.count=1", "marker.m", "dressing.enabled is off"},
        {"marker.m.count=1 marker.m.where=special", "marker.m", "no such cells"},
        {"marker.m.count=1 marker.m.where=hub", "marker.m", "quest marker fills the hub"},
        {"labyrinth marker.m.count=1 marker.m.where=room", "marker.m", "rooms.ratio_percent"},
        {"regions marker.m.count=1 marker.m.where=dead_end", "marker.m", "no dead ends"},
        {"marker.m.required=on", "marker.m", "give it a count"},
        {"prefab marker.m.count=1" SMALL_SET, "marker.m", "dress to on"},
        {"prefab" CROSS_ROOM " unit.wide=####/+..+/+..+/#### unit.wide.group=passage", "unit.wide",
         "never laid"},
        {"prefab" SMALL_SET NOOK_ROOM, "unit.nook", "row 2, column 4"},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_error warning;
        assert_that(warnings_of(cases[i][0], &warning) == 1, "[%s]", cases[i][0]);
        assert_int_equal(warning.status, DIGDUN_ERROR_OPTION);
        assert_string_equal(warning.subject, cases[i][1]);
        assert_contains(warning.message, cases[i][2]);
    }
}

TEST(settings_that_have_an_effect_are_not) {
    digdun_error warning = {0};
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++)
        assert_that(warnings_of(digdun_preset_name(preset), &warning) == 0, "%s", warning.message);
    assert_int_equal(
        warnings_of("maze route.starts=2 loops.min_count=1 route.min_length=9", &warning), 0);
    /* The door lies in a notch that a narrow passage fits. */
    assert_int_equal(warnings_of("prefab" SMALL_SET
                                 " unit.notch=###___###/#.##+##.#/#.......#/#########",
                                 &warning),
                     0);
    assert_int_equal(warnings_of("prefab" CROSS_ROOM
                                 " unit.notch=###___###/#.##+##.#/#.......#/#########",
                                 &warning),
                     1);
}

TEST(a_bad_argument_or_a_lack_of_memory_gives_none) {
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 4096, "prefab");
    assert_int_equal(digdun_list_warnings(NULL, NULL, 0), DIGDUN_NONE);
    assert_int_equal(digdun_list_warnings(generator, NULL, 1), DIGDUN_NONE);
    assert_int_equal(digdun_list_warnings(generator, NULL, 0), DIGDUN_NONE);
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(each_kind_of_idle_setting_is_named),
          cmocka_unit_test(settings_that_have_an_effect_are_not),
          cmocka_unit_test(a_bad_argument_or_a_lack_of_memory_gives_none))
