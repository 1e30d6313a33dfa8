/* Adding, reading and removing marker rules, by struct and by name. */
#include "support/recipe.h"

static digdun_marker_rule rule_called(const char *name) {
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    assert_ok(digdun_init_marker_rule(&rule));
    rule.name = name;
    return rule;
}

static digdun_marker_rule rule_at(const digdun_generator *generator, int32_t index) {
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    assert_ok(digdun_get_marker_rule(generator, index, &rule));
    return rule;
}

TEST(every_field_is_the_key_of_its_name_and_the_name_is_copied) {
    digdun_generator *generator = generator_with("");
    char name[] = "trap";
    digdun_marker_rule rule = rule_called(name);
    assert_ok(digdun_add_marker_rule(generator, &rule, NULL));
    assert_string_equal(
        recipe_of(generator),
        "marker.trap.count=0 marker.trap.per_100=0 marker.trap.where=any "
        "marker.trap.min_spacing=0 marker.trap.from_percent=0 marker.trap.to_percent=100 "
        "marker.trap.required=off");
    rule = (digdun_marker_rule){
        sizeof rule, 1, 2, DIGDUN_WHERE_DEAD_END | DIGDUN_WHERE_ROOM, 3, 4, 5, 0, name, 1, 0, NULL};
    assert_ok(digdun_add_marker_rule(generator, &rule, NULL));
    name[0] = 'w';
    const char *recipe =
        "marker.trap.count=1 marker.trap.per_100=2 marker.trap.where=dead_end,room "
        "marker.trap.min_spacing=3 marker.trap.from_percent=4 marker.trap.to_percent=5 "
        "marker.trap.required=on";
    assert_string_equal(recipe_of(generator), recipe);
    digdun_generator_destroy(generator);

    generator = generator_with(recipe);
    digdun_marker_rule read = rule_at(generator, 0);
    assert_memory_equal(&read, &rule, offsetof(digdun_marker_rule, name));
    digdun_generator_destroy(generator);
}

TEST(rules_are_listed_by_name_cloned_and_removed) {
    digdun_generator *generator =
        generator_with("marker.b.count=2 marker.c.count=3 marker.a.count=1");
    digdun_generator *clone = digdun_generator_clone(generator);
    digdun_remove_marker_rules(generator);
    assert_int_equal(digdun_marker_rule_count(generator), 0);
    assert_int_equal(hash_of_next(generator, 1), hash_from("", 1));
    for (int32_t i = 0; i < 3; i++)
        assert_true(rule_at(clone, i).name[0] == 'a' + i && rule_at(clone, i).count == i + 1);
    assert_ok(digdun_copy_settings(generator, clone, NULL));
    assert_int_equal(digdun_marker_rule_count(generator), 3);
    digdun_reset_settings(clone);
    assert_int_equal(digdun_marker_rule_count(clone), 0);
    digdun_generator_destroy(clone);
    digdun_generator_destroy(generator);
}

TEST(a_bad_name_key_or_value_is_refused_and_adds_no_rule) {
    static const char *const cases[][3] = {{"marker.trap", "1", "marker.trap.count"},
                                           {"marker..count", "1", "name"},
                                           {"marker.tr;ap.count", "1", "name"},
                                           {"marker.trap.cuont", "1", "count"},
                                           {"marker.trap.count", "-1", "0"},
                                           {"marker.trap.per_100", "101", "100"},
                                           {"marker.trap.to_percent", "101", "100"},
                                           {"marker.trap.to_percent", "0", "100"},
                                           {"marker.trap.where", "room, attic", "dead_end"},
                                           {"marker.trap.where", "", "any"}};
    digdun_generator *generator = generator_with("");
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_error error;
        assert_int_equal(digdun_set_option(generator, cases[i][0], cases[i][1], &error),
                         DIGDUN_ERROR_OPTION);
        assert_contains(error.message, cases[i][2]);
    }
    digdun_marker_rule bad[] = {rule_called(""), rule_called("a.b"), rule_called("trap"),
                                rule_called("trap")};
    bad[2].where = 2 * DIGDUN_WHERE_SIDE_ROOM;
    bad[3].min_spacing = -1;
    for (int32_t i = 0; i < DDN_COUNT(bad); i++)
        assert_int_equal(digdun_add_marker_rule(generator, &bad[i], NULL), DIGDUN_ERROR_OPTION);
    assert_int_equal(digdun_marker_rule_count(generator), 0);
    assert_int_equal(digdun_get_option(generator, "marker.trap.count", NULL, 0), DIGDUN_NONE);
    digdun_generator_destroy(generator);
}

TEST(missing_arguments_and_bad_sizes_are_refused) {
    digdun_generator *generator = generator_with("marker.trap.count=1");
    digdun_marker_rule rule = rule_called("trap");
    digdun_marker_rule nameless = rule_called(NULL);
    digdun_marker_rule unsized = {.name = "trap"};
    const digdun_status statuses[] = {digdun_init_marker_rule(NULL),
                                      digdun_init_marker_rule(&unsized),
                                      digdun_add_marker_rule(NULL, &rule, NULL),
                                      digdun_add_marker_rule(generator, NULL, NULL),
                                      digdun_add_marker_rule(generator, &nameless, NULL),
                                      digdun_add_marker_rule(generator, &unsized, NULL),
                                      digdun_get_marker_rule(generator, -1, &rule),
                                      digdun_get_marker_rule(generator, 1, &rule),
                                      digdun_get_marker_rule(generator, 0, &unsized),
                                      digdun_get_marker_rule(NULL, 0, &rule)};
    for (int32_t i = 0; i < DDN_COUNT(statuses); i++)
        assert_int_equal(statuses[i], DIGDUN_ERROR_ARGUMENT);
    digdun_remove_marker_rules(NULL);
    assert_int_equal(digdun_marker_rule_count(NULL), 0);
    digdun_generator_destroy(generator);
}

TEST(the_most_rules_with_the_longest_names_all_place_their_marker) {
    digdun_generator *generator = generator_with("dig.cells=600");
    for (int32_t i = 0; i < DIGDUN_MAX_MARKER_RULES; i++)
        apply_recipe(generator, formatted("marker.r%0*d.count=1", DIGDUN_MAX_NAME - 2, i).text);
    assert_int_equal(digdun_set_option(generator, "marker.more.count", "1", NULL),
                     DIGDUN_ERROR_OPTION);
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    int32_t found = 0;
    digdun_marker marker;
    for (int32_t i = 0; digdun_copy_markers(dungeon, i, 1, &marker, sizeof marker) == 1; i++)
        if (marker.kind == DIGDUN_MARKER_CUSTOM)
            assert_string_equal(marker.tag, rule_at(generator, found++).name);
    assert_int_equal(found, DIGDUN_MAX_MARKER_RULES);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_field_is_the_key_of_its_name_and_the_name_is_copied),
          cmocka_unit_test(rules_are_listed_by_name_cloned_and_removed),
          cmocka_unit_test(a_bad_name_key_or_value_is_refused_and_adds_no_rule),
          cmocka_unit_test(missing_arguments_and_bad_sizes_are_refused),
          cmocka_unit_test(the_most_rules_with_the_longest_names_all_place_their_marker))
