/* Every option at 0, 1, its limits and one beyond, under each method that reads it. */
#include "options/nodes.h"
#include "options/table.h"
#include "support/ledger.h"
#include "support/meshes.h"
#include "support/option_table.h"
#include "support/units.h"

/* A progress call comes with every few thousand cells of work. */
enum {
    MOST_PROGRESS_CALLS = 400,
    MOST_REQUESTS = 4000,
    CAP = 4 << 20,
    SMALL_CAP = 64 << 10,
    WITH_UNITS = 1 << DIGDUN_METHOD_PREFAB | 1 << DIGDUN_METHOD_EXCAVATOR |
                 1 << DIGDUN_METHOD_CHAMBERS | 1 << DIGDUN_METHOD_GRAPH
};

static const char *const small_methods[] = {
    [DIGDUN_METHOD_EXCAVATOR] = "dig.cells=120",
    [DIGDUN_METHOD_MAZE] = "maze maze.width=11 maze.depth=11",
    [DIGDUN_METHOD_PREFAB] = "prefab prefab.rooms=4",
    [DIGDUN_METHOD_REGIONS] = "regions regions.count=6",
    [DIGDUN_METHOD_DRAWN] = "dungeon.method=drawn",
    [DIGDUN_METHOD_CHAMBERS] = "chambers chambers.rooms=5",
    [DIGDUN_METHOD_GRAPH] = "quest graph.rooms=6 gates.count=1"};

/* What else an option needs in order to have any effect. The last that fits counts. */
static const struct {
    const char *prefix, *recipe;
} companions[] = {{"excavator.", "dig.excavators=4"},
                  {"route.", "dig.excavators=4"},
                  {"branch.back", "branch.rule=fixed"},
                  {"unit.", SMALL_SET " rooms.drawn_percent=50"},
                  {"rooms.drawn_percent", CROSS_ROOM},
                  {"node.", "graph.ways=a-b-c/b-d gates.count=0 loops.count=0"},
                  {"pools.", "pools.count=2"},
                  {"doors.", "doors.percent=50"},
                  {"marker.", "marker.trap.count=5"},
                  {"marker.trap.per_100", ""}};

static int32_t dungeons, refusals;

static int32_t count_call(void *calls, int32_t stage, float fraction) {
    assert_true(stage >= DIGDUN_STAGE_LAYOUT && fraction >= 0 && fraction <= 1);
    return ++*(int32_t *)calls > MOST_PROGRESS_CALLS;
}

static void assert_usable(const digdun_dungeon *dungeon, const char *what) {
    digdun_error error;
    assert_that(digdun_verify(dungeon, &error) == DIGDUN_OK, "[%s] %s", what, error.message);
    const uint32_t size = digdun_save_dungeon(dungeon, NULL, 0);
    void *bytes = new_array(1, size);
    digdun_save_dungeon(dungeon, bytes, size);
    digdun_dungeon *loaded = NULL;
    assert_that(digdun_load_dungeon(bytes, size, NULL, &loaded, &error) == DIGDUN_OK, "[%s] %s",
                what, error.message);
    assert_int_equal(digdun_hash(loaded), digdun_hash(dungeon));
    digdun_mesher *mesher = mesher_of(loaded, NULL);
    assert_at_least(built_mesh(mesher, DIGDUN_MESH_COLLISION, DIGDUN_ALL_CHUNKS).index_count, 1);
    assert_at_least(built_mesh(mesher, DIGDUN_MESH_VISIBLE, DIGDUN_ALL_CHUNKS).index_count, 1);
    digdun_mesher_destroy(mesher);
    digdun_dungeon_destroy(loaded);
    free(bytes);
}

/* The message begins with an option or a unit. */
static bool blames_an_option(const digdun_generator *generator, const digdun_error *error) {
    const char *subject = error->subject;
    return (error->status == DIGDUN_ERROR_IMPOSSIBLE || error->status == DIGDUN_ERROR_ATTEMPTS) &&
           strstr(error->message, subject) == error->message &&
           (digdun_get_option(generator, subject, NULL, 0) != DIGDUN_NONE ||
            digdun_get_option(generator, formatted("%s.weight", subject).text, NULL, 0) !=
                DIGDUN_NONE);
}

static digdun_status make(digdun_generator *generator, digdun_dungeon **dungeon,
                          digdun_error *error) {
    static const char rows[] =
        ".....#####.....#\n.....+..1234....\n.....#.###.....#\n##.###.#####.###\n"
        "##.....#.......#\n##.#####.~~~...#\n...#####.......#\n";
    const digdun_map map = {sizeof map, .rows_size = sizeof rows - 1, .rows = rows};
    return strcmp(option_text(generator, "dungeon.method").text, "drawn") == 0
               ? digdun_import(generator, &map, 1, dungeon, error)
               : digdun_generate(generator, 1, dungeon, error);
}

static void try_legal(const char *recipe, const char *name, const char *value) {
    const short_text what = formatted("%s %s=%.80s", recipe, name, value);
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, CAP, recipe);
    /* The limits on work below are for this many. */
    apply_recipe(generator, "dungeon.attempts=8");
    digdun_error error;
    assert_that(digdun_set_option(generator, name, value, &error) == DIGDUN_OK, "%s",
                error.message);
    int32_t calls = 0;
    digdun_set_progress(generator, count_call, &calls);
    digdun_dungeon *dungeon = NULL;
    const digdun_status status = make(generator, &dungeon, &error);
    assert_that(calls <= MOST_PROGRESS_CALLS && book.requests <= MOST_REQUESTS,
                "[%s] %d progress calls, %d requests", what.text, calls, book.requests);
    if (status == DIGDUN_OK) {
        assert_usable(dungeon, what.text);
        dungeons++;
    } else if (status == DIGDUN_ERROR_MEMORY && strstr(what.text, " dig.cells=2000000")) {
        /* That is simply large, and `tests/faults/run largest` sees it through. */
        assert_string_equal(error.subject, "max_bytes");
    } else {
        assert_that(blames_an_option(generator, &error) &&
                        strstr(error.message, strrchr(name, '.') + 1),
                    "[%s] %s", what.text, error.message);
        refusals++;
    }
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    assert_int_equal(book.held, 0);
}

static void try_illegal(const char *recipe, const char *name, const char *value) {
    digdun_generator *generator = generator_with(recipe);
    const uint64_t before = digdun_settings_hash(generator);
    digdun_error error;
    assert_that(digdun_set_option(generator, name, value, &error) == DIGDUN_ERROR_OPTION,
                "%s took %s", name, value);
    assert_string_equal(error.subject, name);
    assert_int_equal(digdun_settings_hash(generator), before);
    digdun_generator_destroy(generator);
}

/* Every keyword counts as a limit. */
static void try_numbers(const char *recipe, const digdun_option_info *option) {
    const int32_t least = option->minimum;
    const int32_t most = option->maximum;
    for (int32_t value = least - 1; value <= most + 1; value++) {
        if (value > ddn_max(least, 1) && value < most && option->type != DIGDUN_OPTION_KEYWORD)
            value = most;
        if (value >= least && value <= most && (value - least) % option->step == 0) {
            if (value == least || value >= 0)
                try_legal(recipe, option->name, value_text(option, value).text);
        } else {
            try_illegal(recipe, option->name, formatted("%d", value).text);
        }
    }
    if (least > 1)
        try_illegal(recipe, option->name, "0");
    if (least > 2)
        try_illegal(recipe, option->name, "1");
}

static void try_rectangles(const char *recipe, const digdun_option_info *option) {
    char *list = new_array(option->maximum + 1, 16);
    int length = sprintf(list, "3,3,1,1");
    try_legal(recipe, option->name, "none");
    try_legal(recipe, option->name, list);
    for (int32_t i = 1; i < option->maximum; i++)
        length += sprintf(list + length, "/%d,%d,1,1", 3 + i % 16 * 2, 3 + i / 16 * 2);
    try_legal(recipe, option->name, list);
    sprintf(list + length, "/-9,-9,1,1");
    try_illegal(recipe, option->name, list);
    try_illegal(recipe, option->name, "3,3,0,1");
    free(list);
}

static void try_columns(const char *recipe, const char *name) {
    static const char *const legal[] = {"none", "0,0", "1,1", "1000000,1000000",
                                        "-1000000,-1000000"};
    for (int32_t i = 0; i < DDN_COUNT(legal); i++)
        try_legal(recipe, name, legal[i]);
    try_illegal(recipe, name, "1000001,0");
    try_illegal(recipe, name, "0,-1000001");
    try_illegal(recipe, name, "1");
}

static void try_option(const digdun_option_info *option) {
    const char *also = "";
    for (int32_t i = 0; i < DDN_COUNT(companions); i++) {
        if (strstr(option->name, companions[i].prefix) == option->name)
            also = companions[i].recipe;
    }
    assert_int_not_equal(option->methods, 0);
    for (int32_t method = 0; method < DDN_COUNT(small_methods); method++) {
        if (!(option->methods >> method & 1))
            continue;
        const short_text recipe = formatted("%s %s", small_methods[method], also);
        if (option->type == DIGDUN_OPTION_RECTANGLES)
            try_rectangles(recipe.text, option);
        else if (option->type == DIGDUN_OPTION_COLUMN)
            try_columns(recipe.text, option->name);
        else
            try_numbers(recipe.text, option);
    }
}

static void assert_outcomes(int32_t least_dungeons, int32_t least_refusals) {
    print_message("%d dungeons, %d refusals\n", dungeons, refusals);
    assert_at_least(dungeons, least_dungeons);
    assert_at_least(refusals, least_refusals);
    dungeons = refusals = 0;
}

TEST(every_option_of_the_table) {
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        const digdun_option_info option = option_at(index);
        try_option(&option);
    }
    assert_outcomes(1000, 100);
}

static void try_key(const char *owner, const ddn_option *key, uint32_t methods) {
    const short_text name = formatted("%s.%s", owner, key->name);
    const digdun_option_info option = {.name = name.text,
                                       .type = key->type,
                                       .minimum = key->minimum,
                                       .maximum = key->maximum,
                                       .step = key->step,
                                       .keywords = key->keywords,
                                       .methods = methods};
    try_option(&option);
}

TEST(every_key_of_a_unit) {
    static const ddn_option door = {"door.0.selection_percent", 0, DDN_PERCENT(DIGDUN_NONE, 100),
                                    DIGDUN_NONE, ""};
    static const char *const units[] = {"unit.cross", "unit.bend"};
    for (int32_t i = 0; i < DDN_COUNT(units); i++) {
        for (int32_t key = 0; key < ddn_unit_key_count; key++)
            try_key(units[i], &ddn_unit_keys[key], WITH_UNITS);
        try_key(units[i], &door, 1U << DIGDUN_METHOD_PREFAB);
    }
    assert_outcomes(30, 5);
}

TEST(every_key_of_a_node) {
    for (int32_t key = 0; key < ddn_node_key_count; key++) {
        if (ddn_is_number(&ddn_node_keys[key]))
            try_key("node.b", &ddn_node_keys[key], 1U << DIGDUN_METHOD_GRAPH);
    }
    assert_outcomes(10, 0);
}

TEST(every_key_of_a_marker_rule) {
    for (int32_t key = 0; key < ddn_rule_key_count; key++) {
        if (ddn_is_number(&ddn_rule_keys[key]) && strcmp(ddn_rule_keys[key].name, "where") != 0)
            try_key("marker.trap", &ddn_rule_keys[key], UINT32_MAX);
    }
    static const char *const places[] = {
        "any",
        "dead_end",
        "corner",
        "junction",
        "corridor",
        "room",
        "hub",
        "special",
        "chokepoint",
        "route",
        "side_room",
        "dead_end,corner,junction,corridor,room,hub,special,chokepoint,route,side_room"};
    for (int32_t i = 0; i < DDN_COUNT(small_methods); i++) {
        const short_text recipe = formatted("%s marker.trap.per_100=100", small_methods[i]);
        for (int32_t place = 0; place < DDN_COUNT(places); place++)
            try_legal(recipe.text, "marker.trap.where", places[place]);
        try_illegal(recipe.text, "marker.trap.where", "256");
    }
    assert_outcomes(80, 0);
}

/* Units are checked just after the first stage has reported that it begins. */
TEST(sizes_beyond_the_limits_are_refused_before_any_work) {
    static const char *const recipes[] = {
        "maze maze.width=2000000 maze.depth=2000000",
        "maze maze.width=65537 maze.depth=65537",
        "maze maze.width=2000000",
        "maze maze.width=2003 maze.depth=2003",
        "regions regions.count=200000 regions.min_size=32 regions.max_size=32",
        "regions regions.count=200000",
        "prefab prefab.rooms=200000",
        "chambers chambers.rooms=200000 rooms.min_size=32 rooms.max_size=32",
        ("prefab prefab.rooms=200000" SMALL_SET),
        "dig.cells=2000000 dungeon.width=100 dungeon.depth=100 dungeon.height=1"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        ledger book = {0};
        digdun_generator *generator = generator_on(&book, SMALL_CAP, recipes[i]);
        int32_t calls = 0;
        digdun_set_progress(generator, count_call, &calls);
        digdun_dungeon *dungeon = NULL;
        digdun_error error;
        const digdun_status status = digdun_generate(generator, 1, &dungeon, &error);
        assert_that(status == DIGDUN_ERROR_IMPOSSIBLE && calls <= 1 &&
                        blames_an_option(generator, &error),
                    "[%s] after %d progress calls: %s", recipes[i], calls, error.message);
        digdun_generator_destroy(generator);
    }
}

RUN_TESTS(cmocka_unit_test(every_option_of_the_table), cmocka_unit_test(every_key_of_a_unit),
          cmocka_unit_test(every_key_of_a_marker_rule), cmocka_unit_test(every_key_of_a_node),
          cmocka_unit_test(sizes_beyond_the_limits_are_refused_before_any_work))
