/* The [marker.NAME] sections of config files. */
#include "configs.h"

#include <stdio.h>

static digdun_marker_rule rule_at(const digdun_generator *generator, int32_t index) {
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    assert_int_equal(digdun_get_marker_rule(generator, index, &rule), DIGDUN_OK);
    return rule;
}

static void assert_rule(const digdun_generator *generator, int32_t index,
                        const digdun_marker_rule *wanted) {
    digdun_marker_rule rule = rule_at(generator, index);
    assert_memory_equal(&rule, wanted, offsetof(digdun_marker_rule, name));
    assert_string_equal(rule.name, wanted->name);
}

static void every_form_gives_the_same_rule(void **state) {
    (void)state;
    static const char *const forms[] = {
        "[marker.Trap]\nper_100=2\nwhere=dead_end,room\nmin_spacing=3\nfrom_percent=10\nto_percent="
        "90",
        "\xEF\xBB\xBF[MARKER.Trap]\r\nTo_Percent=90%\r\nPER_100=2\r\nWhere=ROOM, Dead_End\r\n"
        "min_spacing=3\r\nfrom_percent=10%\r\n",
        " [ marker. Trap ] ; a\n  per_100: '2'\n\n\twhere: \"dead_end, room\" # b\n#...#\n"
        "min_spacing = 3 ; c\nfrom_percent = 10\nto_percent = 90\n[dig]\ncells = 99",
    };
    const digdun_marker_rule wanted = {
        sizeof wanted,    .per_100 = 2,       .where = DIGDUN_WHERE_DEAD_END | DIGDUN_WHERE_ROOM,
        .min_spacing = 3, .from_percent = 10, .to_percent = 90,
        .name = "Trap"};
    for (int32_t i = 0; i < DDIO_COUNT(forms); i++) {
        digdun_generator *generator = generator_from(forms[i]);
        assert_int_equal(digdun_marker_rule_count(generator), 1);
        assert_rule(generator, 0, &wanted);
        digdun_generator_destroy(generator);
    }
}

static void names_differ_by_case_and_from_those_of_units(void **state) {
    (void)state;
    digdun_generator *generator =
        generator_from("[marker.a]\ncount=1\n[unit.a]\ngroup=room\nrow=#+#\nrow=#.#\nrow=###\n"
                       "[marker.A]\ncount=2\n");
    assert_option(generator, "marker.a.count", "1");
    assert_option(generator, "marker.A.count", "2");
    assert_option(generator, "unit.a.group", "room");
    digdun_generator_destroy(generator);
}

static void a_later_file_replaces_a_rule_whole(void **state) {
    (void)state;
    digdun_generator *generator =
        generator_from("[marker.a]\ncount=9\nwhere=hub\nto_percent=5\n[marker.b]\ncount=8\n");
    const char later[] = "[marker.a]\nper_100 = 1\n";
    assert_int_equal(digdun_read_config(generator, later, strlen(later), NULL, NULL), DIGDUN_OK);
    assert_rule(generator, 0,
                &(digdun_marker_rule){sizeof(digdun_marker_rule), .per_100 = 1, .to_percent = 100,
                                      .name = "a"});
    assert_option(generator, "marker.b.count", "8");
    digdun_generator_destroy(generator);
}

static void mistakes_are_placed_and_nothing_is_applied(void **state) {
    (void)state;
    /* Each follows a sound rule on lines 1 and 2. */
    static const struct {
        const char *text;
        digdun_status status;
        const char *place, *cause;
    } cases[] = {
        {"where = cellar\n[dig]", DIGDUN_ERROR_OPTION, ":3: marker.a.where", "chokepoint"},
        {"from_percent = 0.3", DIGDUN_ERROR_OPTION, ":3: marker.a.from_percent", "write 30"},
        {"row = #.#", DIGDUN_ERROR_OPTION, ":3: marker.a.row", "no such key"},
        {"[marker.B]\ncuont = 1", DIGDUN_ERROR_OPTION, ":4: marker.B.cuont", "nearest is count"},
        {"[marker.b.c]\ncount = 1", DIGDUN_ERROR_OPTION, ":3: ", "'b.c' cannot be a name"},
        {"[marker.B]\nwhere = room\n[dig]", DIGDUN_ERROR_FORMAT, ":3: marker.B: ", "add count"},
        {"COUNT = 2", DIGDUN_ERROR_FORMAT, ":3: marker.a.count: ", "twice, first on line 2"},
        {"[marker.a]\ncount = 1", DIGDUN_ERROR_FORMAT, ":3: marker.a: ", "twice, first on line 1"},
        {"[marker]", DIGDUN_ERROR_FORMAT, ":3: ", "needs a name"},
        {"[markers.B]\ncount = 1", DIGDUN_ERROR_FORMAT, ":4: ", "[marker.trap]"},
        {"[marker B]\ncount = 1", DIGDUN_ERROR_FORMAT, ":4: ", "[marker.trap]"},
    };
    for (int32_t i = 0; i < DDIO_COUNT(cases); i++) {
        char text[128];
        int size = snprintf(text, sizeof text, "[marker.a]\ncount = 1\n%s", cases[i].text);
        assert_refused(text, (size_t)size, cases[i].status, cases[i].place, cases[i].cause);
    }
}

static void written_rules_read_back(void **state) {
    (void)state;
    static const char *const names[] = {"\"", "%s: \xC3\xA9", "'Q'", "a/",
                                        "z123456789b123456789c123456789d123456789"};
    digdun_marker_rule rules[DDIO_COUNT(names)];
    digdun_generator *original = generator_from("");
    for (int32_t i = 0; i < DDIO_COUNT(names); i++) {
        /* From no kind of cell to all of them, which is the longest value. */
        rules[i] = (digdun_marker_rule){sizeof *rules,
                                        .count = i % 2,
                                        .per_100 = i % 2 ? 0 : i,
                                        .where = (1 << 2 * i) - 1,
                                        .min_spacing = 7,
                                        .from_percent = i,
                                        .to_percent = 50,
                                        .name = names[i]};
        assert_int_equal(digdun_add_marker_rule(original, &rules[i], NULL), DIGDUN_OK);
    }
    char *text = written(original);
    digdun_generator *copy = generator_from(text);
    assert_int_equal(digdun_marker_rule_count(copy), DDIO_COUNT(names));
    for (int32_t i = 0; i < DDIO_COUNT(names); i++) {
        assert_rule(copy, i, &rules[i]);
    }
    free(text);
    digdun_generator_destroy(copy);
    digdun_generator_destroy(original);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_rule),
        cmocka_unit_test(names_differ_by_case_and_from_those_of_units),
        cmocka_unit_test(a_later_file_replaces_a_rule_whole),
        cmocka_unit_test(mistakes_are_placed_and_nothing_is_applied),
        cmocka_unit_test(written_rules_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
