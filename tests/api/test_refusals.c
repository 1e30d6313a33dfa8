/* Options that give no dungeon give a message with the option to change and the figures. */
#include "support/option_table.h"
#include "support/sample.h"

typedef struct refusal {
    const char *recipe;
    const char *words[3]; /* all in the message */
} refusal;

static digdun_status status_of_refusal(const refusal *expected) {
    digdun_error error = refusal_of(expected->recipe, 1);
    assert_that(option_named(error.subject) != DIGDUN_NONE, "[%s] blames no option: %s",
                expected->recipe, error.message);
    for (int32_t i = 0; i < DDN_COUNT(expected->words) && expected->words[i]; i++)
        assert_contains(error.message, expected->words[i]);
    return error.status;
}

TEST(contradictions_are_impossible) {
    static const refusal cases[] = {
        {"excavator.0.east=0 excavator.0.west=0 excavator.0.north=0 excavator.0.south=0 "
         "excavator.0.up=0 excavator.0.down=0",
         {"excavator.0.", "weight", "0"}},
        {"excavator.1.east=0 excavator.1.north=0 excavator.1.south=0", {"excavator.1.", "weight"}},
        {"dungeon.keep_out=-2,-2,5,5", {"dungeon.keep_out", "-2,-2,5,5", "hub"}},
        {"hub.size=5 dungeon.keep_out=2,2,1,1", {"dungeon.keep_out", "2,2,1,1", "hub"}},
        {"dungeon.keep_out=1,0,1,1", {"dungeon.keep_out", "1,0,1,1"}},
        {"flat dungeon.width=3 dungeon.depth=3", {"dungeon.width", "3", "300"}},
        {"hub.size=7 dungeon.width=5", {"dungeon.width", "5"}},
        {"hub.size=15 dig.cells=226", {"dig.cells", "226", "227"}},
        {"dig.excavators=4 dig.cells=4", {"dig.cells", "4", "5"}},
        {"excavator.1.side=west", {"excavator.1.side", "west"}},
        {"flat excavator.0.start_rise=2", {"excavator.0.start_rise", "2", "dungeon.height"}},
        {"excavator.0.start_rise=1 excavator.1.start_rise=-1 excavator.1.side=north",
         {"start_rise", "1"}},
        {"rooms.min_size=7 rooms.max_size=4", {"rooms.min_size", "7", "4"}},
        {"loops.min_length=9 loops.max_length=5", {"loops.min_length", "9", "5"}},
        {"loops.min_count=8 loops.count=5", {"loops.min_count", "8", "5"}},
        {"leveling.max_slope_rise=2", {"leveling.max_slope_rise", "2", "dungeon.headroom"}},
        {"route.teams=3", {"route.teams", "3", "dig.excavators"}},
        {"route.start_zone=2", {"route.start_zone", "2", "dig.excavators"}},
        {"route.min_distance=40 excavator.0.max_distance=30",
         {"route.min_distance", "40", "max_distance 30"}},
        {"gates.count=1 route.teams=2", {"gates.count", "route.teams"}},
        {"maze maze.width=1 maze.depth=1", {"maze.width", "maze.depth", "1 x 3"}},
        {"maze maze.width=2 maze.depth=2", {"maze.width", "maze.depth", "1 x 3"}},
        {"maze maze.width=1 maze.depth=2", {"maze.width", "maze.depth", "1 x 3"}},
        {"maze maze.width=3001 maze.depth=3001", {"maze.width", "3001", "2000000"}},
        {"maze dungeon.width=1 dungeon.depth=1", {"dungeon.width", "1"}},
        {"maze dungeon.keep_out=-20,-20,40,40", {"dungeon.keep_out"}},
        {"regions regions.min_size=8", {"regions.min_size", "8", "7"}},
        {"regions regions.special_first=9 regions.special_last=4", {"regions.special_", "9", "4"}},
        {"regions dungeon.width=20 dungeon.depth=20", {"regions.count", "dungeon.width 20", "16"}},
        {"regions regions.count=10000 regions.min_size=30 regions.max_size=30",
         {"regions.count", "2000000"}},
        {"prefab prefab.max_units=11", {"prefab.max_units", "11", "12"}},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++)
        assert_that(status_of_refusal(&cases[i]) == DIGDUN_ERROR_IMPOSSIBLE,
                    "[%s] is not called impossible", cases[i].recipe);
}

/* Whether these are seen before digging or only after it is left to the generator. */
TEST(what_does_not_fit_is_refused_with_the_figures) {
    static const refusal cases[] = {
        {"excavator.0.max_distance=10 excavator.1.max_distance=10",
         {"dig.cells", "300", ".max_distance 10"}},
        {"dungeon.width=3 dungeon.depth=3 dungeon.height=3", {"dungeon.width", "3", "300"}},
        {"dungeon.width=3 dungeon.depth=3", {"dungeon.width", "3", "300"}},
        {"dungeon.keep_out=-9,-9,19,5/-9,5,19,5/-9,-9,5,19/5,-9,5,19 flat",
         {"dungeon.keep_out", "300"}},
        {"dungeon.width=9 dungeon.depth=9", {"dungeon.width", "dungeon.depth 9", "a weight"}},
        {"loops.count=200 loops.min_count=200", {"loops.min_count", "200"}},
        {"route.min_distance=250", {"route.min_distance", "250"}},
        {"dig.cells=40 route.starts=64", {"route.starts", "64"}},
        {"dig.cells=40 route.goals=64", {"route.goals", "64"}},
        {"prefab dungeon.width=15 dungeon.depth=15 dungeon.height=1",
         {"prefab.rooms", "12", "dungeon.width"}},
        {"prefab prefab.max_units=13 prefab.selection_percent=90", {"prefab.max_units", "13"}},
        {"regions dungeon.keep_out=-99,-99,199,90/-99,10,199,90/-99,-99,90,199/10,-99,90,199",
         {"regions.count", "16", "dungeon.keep_out"}},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++)
        assert_in_range(status_of_refusal(&cases[i]), DIGDUN_ERROR_IMPOSSIBLE,
                        DIGDUN_ERROR_ATTEMPTS);
}

TEST(an_unused_excavator_contradicts_nothing) {
    assert_int_equal(hash_from("excavator.2.side=west excavator.3.max_distance=1", 1),
                     hash_from("", 1));
}

TEST(each_method_has_a_preset) {
    digdun_option_info method = option_at(option_named("dungeon.method"));
    for (int32_t value = DIGDUN_METHOD_MAZE; value <= method.maximum; value++) {
        if (value == DIGDUN_METHOD_DRAWN)
            continue;
        short_text name = value_text(&method, value);
        for (sample s = samples_of(value == DIGDUN_METHOD_GRAPH ? "quest" : name.text, 1);
             next_sample(&s);)
            assert_of(&s, s.info.method == value && s.info.hub == DIGDUN_NONE &&
                              s.cells[0].zone == DIGDUN_NONE);
    }
}

TEST(attempts_are_made_until_one_succeeds_and_no_more_than_allowed) {
    const char *unlucky = "dig.cells=150 loops.count=4 loops.min_count=4 loops.attempts=40";
    int32_t retried = 0;
    for (sample s = samples_of(formatted("%s dungeon.attempts=1000", unlucky).text, 30);
         next_sample(&s);) {
        int32_t needed = s.report.attempts;
        short_text enough = formatted("%s dungeon.attempts=%d", unlucky, needed);
        assert_of(&s, hash_from(enough.text, s.info.seed) == digdun_hash(s.dungeon));
        if (needed == 1)
            continue;
        short_text too_few = formatted("%s dungeon.attempts=%d", unlucky, needed - 1);
        assert_of(&s, refusal_of(too_few.text, s.info.seed).status == DIGDUN_ERROR_ATTEMPTS);
        retried++;
    }
    assert_at_least(retried, 5);
}

TEST(missing_arguments_are_refused) {
    digdun_generator *generator = generator_with("");
    digdun_dungeon *kept = verified_dungeon(generator, 1);
    digdun_dungeon *result = kept;
    assert_int_equal(digdun_generate(NULL, 1, &result, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_null(result);
    assert_int_equal(digdun_generate(generator, 1, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    digdun_dungeon_destroy(kept);
    digdun_generator_destroy(generator);
    digdun_generator_destroy(NULL);
}

RUN_TESTS(cmocka_unit_test(contradictions_are_impossible),
          cmocka_unit_test(what_does_not_fit_is_refused_with_the_figures),
          cmocka_unit_test(an_unused_excavator_contradicts_nothing),
          cmocka_unit_test(each_method_has_a_preset),
          cmocka_unit_test(attempts_are_made_until_one_succeeds_and_no_more_than_allowed),
          cmocka_unit_test(missing_arguments_are_refused))
