#include "random_options.h"

#include "option_table.h"

/* Where a legal value would only make the test slow. */
static int32_t affordable_maximum(const digdun_option_info *option) {
    static const struct {
        const char *name;
        int32_t most;
    } limits[] = {{"dig.cells", 1500},      {"dungeon.attempts", 10}, {"maze.width", 90},
                  {"maze.depth", 90},       {"prefab.rooms", 60},     {"prefab.max_units", 2000},
                  {"regions.count", 80},    {"chambers.rooms", 60},   {"rooms.min_count", 6},
                  {"route.min_length", 40}, {"graph.rooms", 60}};
    for (int32_t i = 0; i < DDN_COUNT(limits); i++)
        if (strcmp(option->name, limits[i].name) == 0)
            return limits[i].most;
    return option->maximum;
}

int32_t draw_value(ddn_random *random, const digdun_option_info *option) {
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

/* Mostly even, as the nodes of the default maze are. */
static short_text draw_column(ddn_random *random) {
    const int32_t pitch = ddn_random_below(random, 4) == 0 ? 1 : 2;
    const int32_t x = pitch * ddn_random_between(random, -6, 6);
    const int32_t z = pitch * ddn_random_between(random, -6, 6);
    return formatted("%d,%d", x, z);
}

static void draw_marker_rules(ddn_random *random, digdun_generator *generator) {
    static const char *const names[] = {"trap", "altar", "shop"};
    for (int32_t left = ddn_random_between(random, 0, DDN_COUNT(names)); left > 0; left--) {
        digdun_marker_rule rule = {.struct_size = sizeof rule};
        assert_ok(digdun_init_marker_rule(&rule));
        rule.name = names[left - 1];
        int32_t *amount = ddn_random_below(random, 2) ? &rule.count : &rule.per_100;
        *amount = ddn_random_below(random, 30);
        rule.where = ddn_random_below(random, 2 * DIGDUN_WHERE_SIDE_ROOM);
        rule.where &= ddn_random_below(random, 2 * DIGDUN_WHERE_SIDE_ROOM);
        rule.min_spacing = ddn_max(0, ddn_random_between(random, -10, 20));
        rule.from_percent = ddn_max(0, ddn_random_between(random, -100, 100));
        rule.to_percent = ddn_min(100, ddn_random_between(random, rule.from_percent + 1, 150));
        rule.required = ddn_random_below(random, 16) == 0;
        assert_ok(digdun_add_marker_rule(generator, &rule, NULL));
    }
}

void draw_options(ddn_random *random, digdun_generator *generator, int32_t method) {
    digdun_reset_settings(generator);
    const char *preset = digdun_preset_name(ddn_random_below(random, 2 * digdun_preset_count()));
    apply_recipe(generator, preset ? preset : "");

    int32_t percent_changed = ddn_random_between(random, 5, 50);
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        bool is_method = strcmp(option.name, "dungeon.method") == 0;
        if (!is_method && ddn_random_below(random, 100) >= percent_changed)
            continue;
        if (option.type == DIGDUN_OPTION_RECTANGLES) {
            draw_keep_outs(random, generator);
            continue;
        }
        short_text value =
            option.type == DIGDUN_OPTION_COLUMN
                ? draw_column(random)
                : value_text(&option, is_method ? method : draw_value(random, &option));
        assert_ok(digdun_set_option(generator, option.name, value.text, NULL));
    }
    draw_marker_rules(random, generator);
    /* Automatic attempts take long over hopeless settings, and many of these are. */
    if (strcmp(option_text(generator, "dungeon.attempts").text, "0") == 0 &&
        ddn_random_below(random, 100) > 0)
        apply_recipe(generator, "dungeon.attempts=8");
}

bool names_its_cause(const digdun_generator *generator, const digdun_error *error) {
    bool is_unit = digdun_unit_count(generator) == 0
                       ? strncmp(error->subject, "unit.", 5) == 0
                       : digdun_get_option(generator, formatted("%s.weight", error->subject).text,
                                           NULL, 0) != DIGDUN_NONE;
    bool is_rule = digdun_get_option(generator, formatted("%s.count", error->subject).text, NULL,
                                     0) != DIGDUN_NONE &&
                   strncmp(error->subject, "marker.", 7) == 0;
    return (error->status == DIGDUN_ERROR_IMPOSSIBLE || error->status == DIGDUN_ERROR_ATTEMPTS) &&
           (is_unit || is_rule || strncmp(error->subject, "node.", 5) == 0 ||
            digdun_get_option(generator, error->subject, NULL, 0) != DIGDUN_NONE) &&
           strstr(error->message, error->subject) == error->message;
}

/* `error` gets the cause if there is no dungeon. */
static digdun_status checked_run(digdun_generator *generator, int32_t seed, digdun_error *error) {
    digdun_dungeon *dungeon = NULL;
    digdun_status status = digdun_generate(generator, (uint64_t)seed, &dungeon, error);
    bool sound = status == DIGDUN_OK ? digdun_verify(dungeon, error) == DIGDUN_OK
                                     : !dungeon && names_its_cause(generator, error);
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

bool verifies_or_names_its_cause(digdun_generator *generator, int32_t seed) {
    digdun_error error;
    digdun_status status = checked_run(generator, seed, &error);
    for (int32_t repairs = 0; status == DIGDUN_ERROR_IMPOSSIBLE && repairs < 6 &&
                              option_named(error.subject) != DIGDUN_NONE;
         repairs++) {
        restore_default(generator, error.subject);
        status = checked_run(generator, seed, &error);
    }
    return status == DIGDUN_OK;
}
