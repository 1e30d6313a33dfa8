/* Ways, nodes and lists of names in config files. */
#include "configs.h"

#include <stdio.h>

#define WAYS "entry - hall [iron] guard - exit / hall + crypt / guard >> entry"

static void assert_comes_back(const digdun_generator *generator) {
    char *text = written(generator);
    digdun_generator *again = generator_from(text);
    assert_true(digdun_settings_hash(again) == digdun_settings_hash(generator));
    digdun_generator_destroy(again);
    free(text);
}

static void ways_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const texts[] = {
        "[graph]\nways = " WAYS "\nmax_rise = 0\n[node.crypt]\nkey = iron\n",
        "[Graph]\r\n\tWays=entry-hall[iron]guard-exit/ ; the spine\r\n\r\n; a "
        "side\r\nhall+crypt/#x\r\n        guard>>entry/\r\n"
        "  max_rise: 0\r\n[ Node.crypt ]\r\nKEY : \"iron\" ; here\r\n",
        "graph.ways =\n  entry - hall\n  [iron] guard -\n  exit\n  hall + crypt\n  guard ->> "
        "entry\ngraph.max_rise=0\n[node.crypt]\nkey=iron,\n",
        "[node.crypt]\rkey =\r iron\r[graph]\rmax_rise = 0\rways\xC2\xA0= \"entry \xE2\x80\x93 "
        "hall [iron] guard - exit /\"\r'hall + crypt'\rguard >> entry /"};
    uint64_t first = 0;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        digdun_generator *generator = generator_from(texts[i]);
        assert_option(generator, "graph.ways", WAYS);
        first = i == 0 ? digdun_settings_hash(generator) : first;
        assert_true(digdun_settings_hash(generator) == first);
        assert_comes_back(generator);
        digdun_generator_destroy(generator);
    }
}

static void a_mistake_is_blamed_on_its_line_of_the_file(void **state) {
    (void)state;
    static const struct {
        const char *text;
        digdun_status status;
        const char *place, *cause;
    } cases[] = {
        {"[graph]\nways = a - b /\n\n; note\n  b <- c /\n  c - d\n", DIGDUN_ERROR_OPTION,
         "my.ini:5: graph.ways: word 2: '<-'", "is not a sign"},
        {"[graph]\r\nways =\r\n a - b -\r\nrooms = 9\r\n", DIGDUN_ERROR_OPTION,
         "my.ini:3: graph.ways: word 4", "leads to no room"},
        {"[graph]\nways = a - b\n b - c\nrooms = 2\n", DIGDUN_ERROR_OPTION,
         "my.ini:4:", "graph.rooms"},
        {"[graph]\nways = a - b\n b - c\nrooms = 9\nwhat\n", DIGDUN_ERROR_FORMAT,
         "my.ini:5:", "expected key = value"},
        {"[graph]\nways = a - b\nways = b - c\n", DIGDUN_ERROR_FORMAT,
         "my.ini:3:", "given twice, first on line 2"},
        {"[node.a]\nkey = k\nfloor = 200\n", DIGDUN_ERROR_OPTION, "my.ini:3:", "node.a.floor"},
        {"[node.great hall]\nfloor = 2\n", DIGDUN_ERROR_OPTION, "my.ini:1:", "cannot be a name"},
        {"[node.a]\n[node.a]\n", DIGDUN_ERROR_FORMAT, "my.ini:2:", "given twice"},
        {"node.a.key = k\n", DIGDUN_ERROR_FORMAT, "my.ini:1:", "such as [node.crypt]"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_refused(cases[i].text, strlen(cases[i].text), cases[i].status, cases[i].place,
                       cases[i].cause);
    }
}

static void the_longest_ways_and_lists_come_back(void **state) {
    (void)state;
    digdun_generator *generator = generator_from("[marker.m]\ncount = 1\nrooms = a,\n  b\n");
    assert_option(generator, "marker.m.rooms", "a, b");
    char names[DIGDUN_MAX_GATES * 44] = "", from[48], to[48];
    for (int key = 0; key < DIGDUN_MAX_GATES; key++) {
        sprintf(names + strlen(names), "k%038d',", key);
    }
    for (int way = 0; way < 760; way++) {
        snprintf(from, sizeof from, "r%038d'", way % 255);
        snprintf(to, sizeof to, "r%038d'", (way + 1 + way / 255) % 255);
        assert_int_equal(digdun_add_way(generator, from, way == 9 ? DIGDUN_WAY_LOCKED : way % 4, to,
                                        way == 9 ? names : NULL, NULL),
                         DIGDUN_OK);
    }
    const digdun_node node = {
        sizeof node, DIGDUN_ROLE_START,        3, 4, DIGDUN_SHAPE_CAVE, 1, -5, 0, "a",
        names,       "great hall, \"x\", a:b/"};
    assert_int_equal(digdun_add_node(generator, &node, NULL), DIGDUN_OK);
    assert_int_equal(digdun_set_option(generator, "marker.m.rooms", names, NULL), DIGDUN_OK);
    assert_comes_back(generator);
    digdun_generator_destroy(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ways_are_read_as_people_type_them),
        cmocka_unit_test(a_mistake_is_blamed_on_its_line_of_the_file),
        cmocka_unit_test(the_longest_ways_and_lists_come_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
