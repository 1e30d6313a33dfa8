/* Random legal options, drawn from the option table: each run verifies or names its cause. */
#include "support/random_options.h"

static bool is_confined(const digdun_generator *generator) {
    digdun_bounds_config bounds = {.struct_size = sizeof bounds};
    assert_ok(digdun_get_bounds(generator, &bounds));
    char keep_out[8];
    digdun_get_option(generator, "dungeon.keep_out", keep_out, sizeof keep_out);
    return (bounds.width != 0 || bounds.depth != 0) && strcmp(keep_out, "none") != 0;
}

/* Both outcomes have to be common, or the test shows little. */
static void try_method(int32_t method, int32_t runs, double most_succeeding) {
    digdun_generator *generator = generator_with("");
    int32_t succeeded = 0;
    int32_t confined = 0;
    for (int32_t run = 0; run < runs; run++) {
        ddn_random random = {(uint64_t)run};
        draw_options(&random, generator, method);
        if (!verifies_or_names_its_cause(generator, run))
            continue;
        succeeded++;
        confined += is_confined(generator);
    }
    digdun_generator_destroy(generator);
    print_message("%d of %d random settings gave a dungeon, %d with bounds and keep-out areas\n",
                  succeeded, runs, confined);
    assert_between(succeeded, 0.4 * runs, most_succeeding * runs);
    assert_at_least(confined, 0.02 * runs);
}

TEST(each_excavator_run_verifies_or_names_an_option) {
    try_method(DIGDUN_METHOD_EXCAVATOR, 3000, 0.95);
}

/* Once its contradictions are repaired, a maze cannot fail. */
TEST(each_maze_run_verifies_or_names_an_option) {
    try_method(DIGDUN_METHOD_MAZE, 1500, 1);
}

TEST(each_prefab_run_verifies_or_names_an_option_or_unit) {
    try_method(DIGDUN_METHOD_PREFAB, 1500, 0.98);
}

TEST(each_regions_run_verifies_or_names_an_option) {
    try_method(DIGDUN_METHOD_REGIONS, 1500, 0.995);
}

TEST(each_chambers_run_verifies_or_names_an_option) {
    try_method(DIGDUN_METHOD_CHAMBERS, 1500, 0.995);
}

TEST(each_graph_run_verifies_or_names_an_option) {
    try_method(DIGDUN_METHOD_GRAPH, 300, 0.995);
}

RUN_TESTS(cmocka_unit_test(each_graph_run_verifies_or_names_an_option),
          cmocka_unit_test(each_chambers_run_verifies_or_names_an_option),
          cmocka_unit_test(each_excavator_run_verifies_or_names_an_option),
          cmocka_unit_test(each_maze_run_verifies_or_names_an_option),
          cmocka_unit_test(each_prefab_run_verifies_or_names_an_option_or_unit),
          cmocka_unit_test(each_regions_run_verifies_or_names_an_option))
