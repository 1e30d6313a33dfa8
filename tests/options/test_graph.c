/* The ways and the nodes as settings. */
#include "save/saving.h"
#include "support/option_table.h"

#define TEMPLE                                                                                     \
    "entry - hall - *1..2 - fork [iron] [gold] guard - exit / hall + den ? * / fork - *3 > hall "  \
    "/ guard >> entry"

static digdun_generator *with_ways(const char *ways) {
    digdun_generator *generator = generator_with("");
    digdun_error error;
    assert_that(digdun_set_option(generator, "graph.ways", ways, &error) == DIGDUN_OK, "%s",
                error.message);
    return generator;
}

static void assert_ways(const char *typed, const char *kept) {
    digdun_generator *generator = with_ways(typed), *plain = with_ways(kept);
    assert_string_equal(option_text(generator, "graph.ways").text, kept);
    assert_true(digdun_settings_hash(generator) == digdun_settings_hash(plain));
    digdun_generator_destroy(generator);
    digdun_generator_destroy(plain);
}

TEST(ways_are_kept_in_one_spelling) {
    assert_ways("entry-hall-*1..2-fork[iron][gold]guard-exit/hall+den?*/fork-*3>hall/guard>>entry/",
                TEMPLE);
    assert_ways("\r\n\t entry - hall - ; first\r\n *1...2 - fork [ iron ]\r\n[gold] guard - exit # "
                "on\r\n\r\n"
                "   hall + den ? *1 /\r/ fork - *3..3 > hall\n guard >> entry",
                TEMPLE);
    /* Dashes, an ellipsis, arrows and a no-break space. */
    assert_ways("entry \xE2\x80\x93 hall\xE2\x80\x94*1\xE2\x80\xA6"
                "2 -- fork [iron] [gold] guard\xC2\xA0\xE2\x88\x92 exit / "
                "hall + den ? * / fork - *3 \xE2\x86\x92 hall / guard \xC2\xBB entry",
                TEMPLE);
    assert_ways("a->b-->c\xE2\x80\x93>d->>e", "a > b > c > d >> e");
    assert_ways("Salle_d'\xC3\xA9t\xC3\xA9-2-D-*2-2nd-none",
                "Salle_d'\xC3\xA9t\xC3\xA9 - 2 - D - *2 - 2nd - none");
    assert_ways("a-*2-a", "a - *2 - a");
    assert_ways(" None ; yet", "none");
    assert_ways(" / ", "none");
}

TEST(a_mistake_is_named_by_line_and_word_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"a - b\n\nc <- d", "line 3, word 2: '<-' is not a sign"},
        {"\r\na \xE2\x86\x94 b", "line 2, word 2: '\xE2\x86\x94' is not a sign"},
        {"a => b", "'=>' is not a sign"},
        {"a >>> b", "'>>>' is not a sign"},
        {"a - great hall", "word 4: 'hall' follows 'great' with no sign"},
        {"a - b -\n/ c - d", "line 1, word 4: '-' leads to no room"},
        {"a - b / > c", "'>' comes from no room"},
        {"a -[k]- b", "'[k]' follows '-' with no room"},
        {"a - b / c", "word 5: 'c' is joined to nothing"},
        {"a - b, c - d", "'b,' has a comma"},
        {"a [k b", "lacks its ]"},
        {"a [k, j] b", "is not one key"},
        {"a [] b", "cannot name a key"},
        {"a [k] [k] b", "word 3: '[k]' stands twice"},
        {"a - a", "is joined to itself"},
        {"a - b / b > a", "'a' is joined to b twice"},
        {"a - *1..2 - a", "is joined to an unnamed room twice"},
        {"a - *2-4 - b", "'*2-4' is not a number of rooms"},
        {"a - *0", "is not a number of rooms"},
        {"a - *4..2", "is not a number of rooms"},
        {"a - *2.4", "is not a number of rooms"},
        {"a - b.c", "'b.c' cannot name a room"},
        {"a - b\xE2\x80\x8B", "'b<U+200B>' cannot name a room"},
        {"a - \xFF", "cannot name a room"},
        {"a - b1234567890123456789012345678901234567890", "give 1 to 40 bytes"},
        {"a - *2..255 - b", "'b' makes more than 256 rooms"}};
    digdun_generator *generator = with_ways(TEMPLE);
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_error error;
        assert_int_equal(digdun_set_option(generator, "graph.ways", cases[i][0], &error),
                         DIGDUN_ERROR_OPTION);
        assert_string_equal(error.subject, "graph.ways");
        assert_contains(error.message, cases[i][1]);
        assert_string_equal(option_text(generator, "graph.ways").text, TEMPLE);
    }
    digdun_generator_destroy(generator);
}

TEST(calls_give_the_same_ways_as_text) {
    static const struct {
        const char *from;
        int32_t kind;
        const char *to, *keys;
    } ways[] = {{"entry", DIGDUN_WAY_OPEN, "hall", NULL},
                {"hall", DIGDUN_WAY_OPEN, "*1..2", ""},
                {"*1..2", DIGDUN_WAY_OPEN, "fork", NULL},
                {"fork", DIGDUN_WAY_LOCKED, "guard", "iron, gold"},
                {"guard", DIGDUN_WAY_OPEN, "exit", NULL},
                {"hall", DIGDUN_WAY_DOOR, "den", NULL},
                {"den", DIGDUN_WAY_SECRET, "*", NULL},
                {"fork", DIGDUN_WAY_OPEN, "*3", NULL},
                {"*3", DIGDUN_WAY_ONE_WAY, "hall", NULL},
                {"guard", DIGDUN_WAY_SHORTCUT, "entry", NULL}},
      bad[] = {{"a - b", DIGDUN_WAY_OPEN, "c", NULL},    {"a", DIGDUN_WAY_OPEN, "", NULL},
               {"a", DIGDUN_WAY_OPEN, "b;", NULL},       {"a", 6, "b", NULL},
               {"a", DIGDUN_WAY_LOCKED, "b", NULL},      {"a", DIGDUN_WAY_DOOR, "b", "k"},
               {"a", DIGDUN_WAY_LOCKED, "b", "k] c [j"}, {"hall", DIGDUN_WAY_DOOR, "entry", NULL}};
    digdun_generator *generator = generator_with("");
    for (int32_t i = 0; i < DDN_COUNT(ways); i++)
        assert_ok(
            digdun_add_way(generator, ways[i].from, ways[i].kind, ways[i].to, ways[i].keys, NULL));
    for (int32_t i = 0; i < DDN_COUNT(bad); i++)
        assert_int_equal(
            digdun_add_way(generator, bad[i].from, bad[i].kind, bad[i].to, bad[i].keys, NULL),
            DIGDUN_ERROR_OPTION);
    assert_int_equal(digdun_add_way(generator, NULL, 0, "b", NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_add_way(NULL, "a", 0, "b", NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_string_equal(option_text(generator, "graph.ways").text, TEMPLE);
    digdun_generator_destroy(generator);
}

/* How many ways of a kind a graph takes, with the message for the next. */
static int32_t ways_that_fit(int32_t kind, digdun_error *error) {
    digdun_generator *generator = generator_with("");
    int32_t count = 0;
    while (digdun_add_way(generator, formatted("a%d", count % 30).text, kind,
                          formatted("b%d", count / 30).text, kind == DIGDUN_WAY_LOCKED ? "k" : NULL,
                          error) == DIGDUN_OK)
        count++;
    digdun_generator_destroy(generator);
    return count;
}

TEST(the_limits_are_exact) {
    digdun_error error;
    assert_int_equal(ways_that_fit(DIGDUN_WAY_OPEN, &error), DIGDUN_MAX_GRAPH_WAYS);
    assert_contains(error.message, "more than 768 passages");
    assert_int_equal(ways_that_fit(DIGDUN_WAY_LOCKED, &error), DIGDUN_MAX_GATES);
    assert_int_equal(ways_that_fit(DIGDUN_WAY_SHORTCUT, &error), DIGDUN_MAX_GATES);
    assert_contains(error.message, "more than 32 gates and shortcuts");
    assert_ways("a-*254-b", "a - *254 - b");

    digdun_generator *generator = generator_with("");
    while (digdun_set_option(generator,
                             formatted("node.n%d.floor", digdun_node_count(generator)).text, "1",
                             &error) == DIGDUN_OK)
        continue;
    assert_int_equal(digdun_node_count(generator), DIGDUN_MAX_GRAPH_ROOMS);
    assert_contains(error.message, "at most 256 nodes");
    digdun_generator_destroy(generator);
}

#define CRYPT                                                                                      \
    "node.crypt.role=goal node.crypt.key=iron,gold node.crypt.min_size=4 node.crypt.max_size=9 "   \
    "node.crypt.shapes=box,ring node.crypt.unit=tomb,pit node.crypt.floor=0"

TEST(a_node_is_the_same_by_struct_and_by_name) {
    digdun_generator *generator = generator_with("node.well.floor=-100 node.crypt.floor=7");
    digdun_node node = {sizeof node,
                        DIGDUN_ROLE_GOAL,
                        4,
                        9,
                        DIGDUN_SHAPE_BOX | DIGDUN_SHAPE_RING,
                        1,
                        0,
                        0,
                        "crypt",
                        " iron ,gold,iron,",
                        "tomb,pit"};
    assert_ok(digdun_add_node(generator, &node, NULL));
    assert_string_equal(recipe_of(generator), CRYPT " node.well.role=none node.well.floor=-100");
    assert_ok(digdun_get_node(generator, 0, &node));
    assert_string_equal(node.key, "iron, gold");
    assert_true(node.has_floor && node.max_size == 9);
    assert_ok(digdun_add_node(generator, &node, NULL)); /* with texts that it is about to free */

    apply_recipe(
        generator,
        "node.well.floor=Auto node.crypt.min_size=auto node.crypt.shapes=auto node.crypt.key=");
    assert_ok(digdun_get_node(generator, 1, &node));
    assert_true(!node.has_floor && node.floor == 0 && !*node.unit);
    assert_ok(digdun_get_node(generator, 0, &node));
    assert_true(node.min_size == 0 && node.shapes == 0 && !*node.key);
    assert_int_equal(digdun_get_node(generator, 2, &node), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_option(generator, "node.Well.floor", NULL, 0), DIGDUN_NONE);
    digdun_remove_nodes(generator);
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

TEST(a_bad_node_is_named_and_not_added) {
    static const char *const cases[][3] = {{"node.a.floor", "101", "-100 to 100, or auto"},
                                           {"node.a.min_size", "1", "2 to 32"},
                                           {"node.a.max_size", "33", "2 to 32"},
                                           {"node.a.role", "hub", "none, start or goal"},
                                           {"node.a.key", "iron key", "cannot be a name"},
                                           {"node.a.unit", "a.b", "cannot be a name"},
                                           {"node.a.keys", "k", "the nearest is key"},
                                           {"node.a-b.key", "k", "cannot be a name"},
                                           {"node.a", "k", "a name and a key"}};
    digdun_generator *generator = generator_with("");
    digdun_error error;
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        assert_int_equal(digdun_set_option(generator, cases[i][0], cases[i][1], &error),
                         DIGDUN_ERROR_OPTION);
        assert_contains(error.message, cases[i][2]);
    }
    const digdun_node bad[] = {{sizeof *bad, .name = "a", .has_floor = 1, .floor = INT32_MIN},
                               {sizeof *bad, .name = "a", .has_floor = 2},
                               {sizeof *bad, .name = "a", .floor = 4},
                               {sizeof *bad, .name = "a", .key = "k", .role = 3},
                               {sizeof *bad, .name = "a", .shapes = 32},
                               {sizeof *bad, .name = "a", .min_size = -1},
                               {sizeof *bad, .name = ""}};
    for (int32_t i = 0; i < DDN_COUNT(bad); i++)
        assert_int_equal(digdun_add_node(generator, &bad[i], NULL), DIGDUN_ERROR_OPTION);
    assert_int_equal(digdun_add_node(generator, &(digdun_node){.struct_size = sizeof *bad}, NULL),
                     DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_node_count(generator), 0);
    digdun_generator_destroy(generator);
}

TEST(each_part_changes_the_hash_and_survives_copies_and_saves) {
    static const char *const recipes[] = {
        "",
        "graph.ways=a-b",
        "graph.ways=b-a",
        "node.a.role=none",
        "node.b.role=none",
        "node.a.role=start",
        "node.a.key=k",
        "node.a.unit=k",
        "node.a.min_size=3",
        "node.a.max_size=3",
        "node.a.shapes=box",
        "node.a.floor=0",
        "marker.m.count=0",
        "marker.m.rooms=a",
        ("marker.m.rooms=a,b marker.m.count=1 marker.n.rooms=c graph.ways=a[k]b " CRYPT)};
    uint64_t hashes[DDN_COUNT(recipes)];
    digdun_generator *other = generator_with("node.z.key=z graph.ways=y-z marker.z.rooms=z");
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        digdun_generator *generator = generator_with(recipes[i]),
                         *clone = digdun_generator_clone(generator);
        const short_text recipe = formatted("%s", recipe_of(generator));
        hashes[i] = digdun_settings_hash(generator);
        for (int32_t earlier = 0; earlier < i; earlier++)
            assert_true(hashes[earlier] != hashes[i]);
        const saved save = settings_bytes(generator);
        digdun_generator_destroy(generator);
        assert_string_equal(recipe_of(clone), recipe.text);
        assert_ok(digdun_load_settings(other, save.bytes, save.size, NULL));
        assert_string_equal(recipe_of(other), recipe.text);
        digdun_reset_settings(clone);
        assert_true(digdun_settings_hash(clone) == hashes[0]);
        assert_ok(digdun_copy_settings(clone, other, NULL));
        assert_true(digdun_settings_hash(clone) == hashes[i]);
        free(save.bytes);
        digdun_generator_destroy(clone);
    }
    digdun_generator_destroy(other);
}

TEST(what_has_no_effect_is_warned_of) {
    static const char *const cases[][2] = {
        {"graph.ways=a-b", "graph.ways: dungeon.method is excavator, which does not use it; set "
                           "dungeon.method to graph"},
        {"maze node.a.floor=1", "node.a: dungeon.method is maze, which uses no nodes"},
        {"quest graph.ways=a-b", "gates.count: only a mission uses it"},
        {"dungeon.method=graph graph.ways=a-b graph.rooms=9", "graph.rooms: only a mission"},
        {"dungeon.method=graph graph.ways=a-b graph.patterns=secret",
         "graph.patterns: only a mission"},
        {"dungeon.method=graph graph.ways=a-b loops.count=9", "loops.count: only a mission"},
        {"dungeon.method=graph graph.ways=a-crypt marker.m.count=1 marker.m.rooms=a,cript",
         "marker.m: its rooms has 'cript', and no room is called that; the nearest is crypt"},
        {"quest marker.m.count=1 marker.m.rooms=hall1", "a mission has entry, boss"},
        {"marker.m.count=1 marker.m.rooms=a", "excavator names no rooms"},
        {"quest graph.patterns=all marker.m.count=1 marker.m.rooms=boss,hall2,iron_vault,hoard",
         NULL},
        {"dungeon.method=graph graph.ways=a-b graph.max_rise=0 node.a.floor=0", NULL}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_generator *generator = generator_with(cases[i][0]);
        digdun_error warning;
        assert_that(digdun_list_warnings(generator, &warning, 1) == (cases[i][1] != NULL), "%s",
                    cases[i][0]);
        if (cases[i][1])
            assert_contains(warning.message, cases[i][1]);
        digdun_generator_destroy(generator);
    }
    const digdun_error error =
        refusal_of("quest marker.m.count=1 marker.m.rooms=crypt marker.m.required=on", 1);
    assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
    assert_contains(error.message, "no room is called that");
}

RUN_TESTS(cmocka_unit_test(ways_are_kept_in_one_spelling),
          cmocka_unit_test(a_mistake_is_named_by_line_and_word_and_changes_nothing),
          cmocka_unit_test(calls_give_the_same_ways_as_text),
          cmocka_unit_test(the_limits_are_exact),
          cmocka_unit_test(a_node_is_the_same_by_struct_and_by_name),
          cmocka_unit_test(a_bad_node_is_named_and_not_added),
          cmocka_unit_test(each_part_changes_the_hash_and_survives_copies_and_saves),
          cmocka_unit_test(what_has_no_effect_is_warned_of))
