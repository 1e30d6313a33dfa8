/* Random legal options, drawn from the option table: each run verifies or names its cause. New
 * options take part as soon as they are in the table. */
#include "base/random.h"
#include "support/option_table.h"
#include "support/recipe.h"

enum {
    RUNS = 3000
};

/* Where a legal value would only make the test slow. */
static int32_t affordable_maximum(const digdun_option_info *option) {
    if (strcmp(option->name, "dig.cells") == 0)
        return 1500;
    if (strcmp(option->name, "dungeon.attempts") == 0)
        return 10;
    return option->maximum;
}

/* Mostly near the default, where dungeons succeed and options interact; sometimes anywhere. */
static int32_t draw_value(ddn_random *random, const digdun_option_info *option) {
    int32_t least = option->minimum;
    int32_t most = affordable_maximum(option);
    int32_t style = ddn_random_below(random, 10);
    if (style == 0)
        return ddn_random_below(random, 2) ? least : most;
    if (style > 1) {
        int32_t spread = option->default_value == 0 && most > 1000 ? 60 : 3 + option->default_value;
        least = ddn_max(least, option->default_value - spread);
        most = ddn_min(most, option->default_value + spread);
    }
    int32_t value = ddn_random_between(random, least, most);
    return value - (value - option->minimum) % option->step;
}

static void draw_keep_outs(ddn_random *random, digdun_generator *generator) {
    for (int32_t left = ddn_random_between(random, 1, 6); left > 0; left--) {
        digdun_rect area;
        area.x = ddn_random_between(random, -25, 20);
        area.z = ddn_random_between(random, -25, 20);
        area.width = ddn_random_between(random, 1, 12);
        area.depth = ddn_random_between(random, 1, 12);
        assert_ok(digdun_add_keep_out(generator, &area, NULL));
    }
}

static void draw_options(ddn_random *random, digdun_generator *generator) {
    digdun_reset_settings(generator);
    const char *preset = digdun_preset_name(ddn_random_below(random, 2 * digdun_preset_count()));
    apply_recipe(generator, preset ? preset : "");

    int32_t percent_changed = ddn_random_between(random, 5, 50);
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        /* The method is the preset's, so that only methods in this build are drawn. */
        if (ddn_random_below(random, 100) >= percent_changed ||
            strcmp(option.name, "dungeon.method") == 0)
            continue;
        if (option.type == DIGDUN_OPTION_RECTANGLES) {
            draw_keep_outs(random, generator);
            continue;
        }
        short_text value = value_text(&option, draw_value(random, &option));
        assert_ok(digdun_set_option(generator, option.name, value.text, NULL));
    }
}

static bool names_its_cause(const digdun_error *error) {
    return (error->status == DIGDUN_ERROR_IMPOSSIBLE || error->status == DIGDUN_ERROR_ATTEMPTS) &&
           option_named(error->subject) != DIGDUN_NONE &&
           strstr(error->message, error->subject) == error->message;
}

/* `error` gets the cause if there is no dungeon. */
static digdun_status checked_run(digdun_generator *generator, int32_t seed, digdun_error *error) {
    digdun_dungeon *dungeon = NULL;
    digdun_status status = digdun_generate(generator, (uint64_t)seed, &dungeon, error);
    bool sound = status == DIGDUN_OK ? digdun_verify(dungeon, error) == DIGDUN_OK
                                     : !dungeon && names_its_cause(error);
    digdun_dungeon_destroy(dungeon);
    assert_that(sound, "[%s] seed %d: %s", recipe_of(generator), seed, error->message);
    return status;
}

static void restore_default(digdun_generator *generator, const char *name) {
    digdun_option_info option = option_at(option_named(name));
    short_text value = value_text(&option, option.default_value);
    bool is_list = option.type == DIGDUN_OPTION_RECTANGLES;
    assert_ok(digdun_set_option(generator, name, is_list ? "none" : value.text, NULL));
}

/* Most draws contradict themselves somewhere. Giving way on the option that is blamed, as a
 * designer would, lets the rest of the draw reach the later stages. */
TEST(each_run_verifies_or_names_an_option) {
    digdun_generator *generator = generator_with("");
    int32_t succeeded = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        ddn_random random = {(uint64_t)run};
        draw_options(&random, generator);
        digdun_error error;
        digdun_status status = checked_run(generator, run, &error);
        for (int32_t repairs = 0; status == DIGDUN_ERROR_IMPOSSIBLE && repairs < 6; repairs++) {
            restore_default(generator, error.subject);
            status = checked_run(generator, run, &error);
        }
        succeeded += status == DIGDUN_OK;
    }
    digdun_generator_destroy(generator);
    print_message("%d of %d random settings gave a dungeon\n", succeeded, RUNS);
    assert_between(succeeded, 0.4 * RUNS, 0.95 * RUNS);
}

RUN_TESTS(cmocka_unit_test(each_run_verifies_or_names_an_option))
