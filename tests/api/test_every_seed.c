/* The defaults and the presets never fail. tests/faults/run takes many more seeds, without the
 * sanitizers. */
#include "support/recipe.h"

enum {
    SEEDS = 1000
};

TEST(the_defaults_succeed_on_every_seed) {
    assert_always_succeeds("", SEEDS);
}

TEST(every_preset_succeeds_on_every_seed) {
    assert_true(digdun_preset_count() > 0);
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++)
        assert_always_succeeds(digdun_preset_name(preset), SEEDS);
}

TEST(the_defaults_succeed_at_small_and_awkward_sizes) {
    for (int32_t cells = 3; cells <= 70; cells++)
        assert_always_succeeds(formatted("dig.cells=%d", cells).text, 100);
    static const int32_t sizes[] = {97, 127, 128, 129, 255, 256, 257, 1023, 1024, 1025, 4097};
    for (int32_t i = 0; i < DDN_COUNT(sizes); i++)
        assert_always_succeeds(formatted("dig.cells=%d", sizes[i]).text, 10);
    assert_always_succeeds("dig.cells=65537", 1);
}

RUN_TESTS(cmocka_unit_test(the_defaults_succeed_on_every_seed),
          cmocka_unit_test(every_preset_succeeds_on_every_seed),
          cmocka_unit_test(the_defaults_succeed_at_small_and_awkward_sizes))
