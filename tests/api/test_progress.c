#include "support/ledger.h"
#include "support/recipe.h"

typedef struct watcher {
    int32_t calls;
    int32_t cancel_at; /* counted from 1; 0 for never */
    int32_t calls_by_stage[DIGDUN_STAGE_DRESSING + 1];
    int32_t stage;
    float fraction;
} watcher;

/* For dungeons whose first attempt succeeds, where progress never goes back. */
static int32_t watch(void *user, int32_t stage, float fraction) {
    watcher *seen = user;
    assert_between(stage, seen->stage, DIGDUN_STAGE_DRESSING);
    assert_between((double)fraction, stage == seen->stage ? (double)seen->fraction : 0, 1);
    seen->stage = stage;
    seen->fraction = fraction;
    seen->calls_by_stage[stage]++;
    return ++seen->calls == seen->cancel_at;
}

static watcher watched_run(const char *recipe) {
    watcher seen = {0};
    digdun_generator *generator = generator_with(recipe);
    digdun_set_progress(generator, watch, &seen);
    assert_int_equal(hash_of_next(generator, 1), hash_from(recipe, 1));
    digdun_generator_destroy(generator);
    return seen;
}

TEST(every_stage_reports_in_order_and_changes_nothing) {
    watcher seen = watched_run("gates.count=1");
    for (int32_t stage = 0; stage <= DIGDUN_STAGE_DRESSING; stage++)
        assert_at_least(seen.calls_by_stage[stage], 1);
}

TEST(a_long_run_reports_every_few_thousand_cells) {
    assert_between(watched_run("dig.cells=50000").calls_by_stage[DIGDUN_STAGE_LAYOUT], 5, 100);
    static const char *const others[] = {"maze maze.width=317 maze.depth=317",
                                         "prefab prefab.rooms=1000", "regions regions.count=1600"};
    for (int32_t i = 0; i < DDN_COUNT(others); i++)
        assert_between(watched_run(others[i]).calls_by_stage[DIGDUN_STAGE_LAYOUT], 5, 300);
}

TEST(a_long_search_for_distances_reports_too) {
    watcher seen = watched_run("bare maze maze.width=317 maze.depth=317 maze.goal=farthest");
    assert_between(seen.calls_by_stage[DIGDUN_STAGE_ROUTE], 5, 100);
    seen = watched_run("bare maze maze.width=317 maze.depth=317 maze.braid_percent=50");
    assert_between(seen.calls_by_stage[DIGDUN_STAGE_ROUTE], 5, 100);
}

static void cancel_each_call_of(const char *recipe) {
    int32_t calls = watched_run(recipe).calls;
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, recipe);
    for (int32_t cancel_at = 1; cancel_at <= calls; cancel_at++) {
        watcher seen = {.cancel_at = cancel_at};
        digdun_dungeon *dungeon = NULL;
        digdun_error error;
        digdun_set_progress(generator, watch, &seen);
        assert_int_equal(digdun_generate(generator, 1, &dungeon, &error), DIGDUN_ERROR_CANCELLED);
        assert_int_equal(error.status, DIGDUN_ERROR_CANCELLED);
        assert_null(dungeon);
        assert_int_equal(seen.calls, cancel_at);
    }
    digdun_set_progress(generator, NULL, NULL);
    assert_int_equal(hash_of_next(generator, 1), hash_from(recipe, 1));
    digdun_generator_destroy(generator);
    assert_int_equal(book.held, 0);
}

TEST(any_call_can_cancel_and_the_generator_lives_on) {
    cancel_each_call_of("dig.cells=12000");
    cancel_each_call_of(
        "dig.cells=6000 gates.count=3 landmarks.hollows=300 marker.trap.per_100=20");
    cancel_each_call_of("maze maze.width=151 maze.depth=151 maze.braid_percent=50");
    cancel_each_call_of("prefab prefab.rooms=200");
    cancel_each_call_of("regions regions.count=400");
    cancel_each_call_of("chambers chambers.rooms=300");
}

TEST(a_clone_has_the_settings_and_not_the_callback) {
    watcher seen = {0};
    digdun_generator *generator = generator_with("halls dungeon.keep_out=6,6,4,4");
    digdun_set_progress(generator, watch, &seen);
    digdun_generator *clone = digdun_generator_clone(generator);
    digdun_generator_destroy(generator);
    assert_int_equal(hash_of_next(clone, 1), hash_from("halls dungeon.keep_out=6,6,4,4", 1));
    assert_int_equal(seen.calls, 0);
    digdun_generator_destroy(clone);
}

RUN_TESTS(cmocka_unit_test(every_stage_reports_in_order_and_changes_nothing),
          cmocka_unit_test(a_long_run_reports_every_few_thousand_cells),
          cmocka_unit_test(a_long_search_for_distances_reports_too),
          cmocka_unit_test(any_call_can_cancel_and_the_generator_lives_on),
          cmocka_unit_test(a_clone_has_the_settings_and_not_the_callback))
