/* All memory comes from the caller's allocator, and running out is an error like any other. */
#include "support/ledger.h"
#include "support/recipe.h"
#include "support/units.h"

/* Running out may cost the dungeon, but never changes it or spoils the generator. */
static digdun_status generate_or_run_out(digdun_generator *generator, uint64_t expected_hash) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    digdun_status status = digdun_generate(generator, 1, &dungeon, &error);
    if (status == DIGDUN_OK) {
        assert_int_equal(digdun_hash(dungeon), expected_hash);
    } else {
        assert_int_equal(status, DIGDUN_ERROR_MEMORY);
        assert_contains(error.message, "bytes");
        assert_null(dungeon);
    }
    digdun_dungeon_destroy(dungeon);
    return status;
}

static void fail_each_allocation_of(const char *recipe) {
    uint64_t hash = hash_from(recipe, 1);
    int32_t refusals = 0;
    bool reached = true;
    for (int32_t request = 1; reached; request++) {
        ledger book = {0};
        digdun_generator *generator = generator_on(&book, 0, recipe);
        book.failing_request = book.requests + request;
        refusals += generate_or_run_out(generator, hash) != DIGDUN_OK;
        reached = book.requests >= book.failing_request;
        book.failing_request = 0;
        assert_int_equal(hash_of_next(generator, 1), hash);
        digdun_generator_destroy(generator);
        assert_int_equal(book.held, 0);
    }
    assert_at_least(refusals, 5);
}

TEST(each_allocation_of_a_generation_may_fail) {
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++)
        fail_each_allocation_of(digdun_preset_name(preset));
    fail_each_allocation_of("dig.cells=3000 dig.cross_links=on dungeon.keep_out=5,5,9,9");
    fail_each_allocation_of(
        "dig.cells=150 loops.min_count=3 loops.attempts=30 dungeon.attempts=99");
    fail_each_allocation_of("maze maze.braid_percent=100 maze.width=61 dungeon.keep_out=1,1,4,4");
    fail_each_allocation_of("prefab prefab.rooms=40" SMALL_SET CROOKED_ROOM);
    fail_each_allocation_of(
        "gates.count=3 landmarks.hollows=40 dressing.theme=building marker.altar.count=3 "
        "marker.altar.where=chokepoint marker.trap.per_100=9 marker.trap.min_spacing=4 "
        "marker.trap.from_percent=20");
    fail_each_allocation_of("regions regions.count=200 regions.goal=farthest");
    fail_each_allocation_of("rogue");
    fail_each_allocation_of("caverns");
}

TEST(each_allocation_of_a_new_generator_may_fail) {
    ledger book = {.failing_request = 1};
    digdun_allocator allocator = allocator_of(&book);
    assert_null(digdun_generator_create(&allocator));

    digdun_generator *generator =
        generator_on(&book, 0, "dungeon.keep_out=5,5,1,1 marker.trap.count=1" SMALL_SET);
    size_t held = book.held;
    digdun_generator *clone = NULL;
    int32_t request = 0;
    while (!clone) {
        assert_int_equal(book.held, held);
        book.failing_request = book.requests + ++request;
        clone = digdun_generator_clone(generator);
    }
    assert_at_least(request, 3);
    digdun_generator_destroy(clone);
    digdun_generator_destroy(generator);
    assert_int_equal(book.held, 0);
}

TEST(settings_stay_as_they_were_when_memory_runs_out) {
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, "dungeon.keep_out=5,5,1,1");
    digdun_generator *source = generator_with("dig.cells=50 dungeon.keep_out=1,2,3,4/5,6,7,8");
    const digdun_rect area = {7, 7, 1, 1};

    book.failing_request = book.requests + 1;
    assert_int_equal(digdun_add_keep_out(generator, &area, NULL), DIGDUN_ERROR_MEMORY);
    book.failing_request++;
    assert_int_equal(digdun_set_option(generator, "dungeon.keep_out", "1,1,1,1/2,2,2,2", NULL),
                     DIGDUN_ERROR_MEMORY);
    book.failing_request++;
    assert_int_equal(digdun_set_option(generator, "marker.trap.count", "1", NULL),
                     DIGDUN_ERROR_MEMORY);
    book.failing_request++;
    assert_int_equal(digdun_copy_settings(generator, source, NULL), DIGDUN_ERROR_MEMORY);

    assert_string_equal(recipe_of(generator), "dungeon.keep_out=5,5,1,1");
    digdun_generator_destroy(source);
    digdun_generator_destroy(generator);
    assert_int_equal(book.held, 0);
}

static size_t peak_bytes(const char *recipe) {
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, recipe);
    digdun_dungeon *dungeon = NULL;
    assert_ok(digdun_generate(generator, 1, &dungeon, NULL));
    size_t peak = book.peak;
    assert_ok(digdun_verify(dungeon, NULL));
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    return peak;
}

TEST(the_cap_is_never_passed_and_is_named) {
    const char *recipe = "dig.cells=3000";
    size_t needed = peak_bytes(recipe);
    uint64_t hash = hash_from(recipe, 1);
    for (size_t tenths = 1; tenths <= 10; tenths++) {
        size_t cap = needed * tenths / 10;
        ledger book = {0};
        digdun_generator *generator = generator_on(&book, cap, recipe);
        digdun_status status = generate_or_run_out(generator, hash);
        assert_true(status == DIGDUN_OK ? tenths > 5 : tenths < 10);
        assert_in_range(book.peak, 1, cap);

        digdun_dungeon *dungeon = NULL;
        digdun_error error;
        apply_recipe(generator, "dig.cells=100000");
        assert_int_equal(digdun_generate(generator, 1, &dungeon, &error), DIGDUN_ERROR_MEMORY);
        assert_string_equal(error.subject, "max_bytes");
        assert_contains(error.message, formatted("%zu", cap).text);
        digdun_generator_destroy(generator);
        assert_int_equal(book.held, 0);
    }
}

TEST(what_fits_under_the_cap_does_not_depend_on_earlier_dungeons) {
    static const char *const recipes[] = {"dig.cells=5000", "maze maze.width=101 maze.depth=101",
                                          "regions regions.count=150", "prefab prefab.rooms=100"};
    size_t cap = 0;
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        const size_t peak = peak_bytes(recipes[i]);
        cap = peak > cap ? peak : cap;
    }
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, cap, "");
    for (int32_t turn = 0; turn < 2 * DDN_COUNT(recipes); turn++) {
        const char *recipe = recipes[turn % DDN_COUNT(recipes)];
        digdun_reset_settings(generator);
        apply_recipe(generator, recipe);
        assert_int_equal(hash_of_next(generator, 1), hash_from(recipe, 1));
    }
    digdun_generator_destroy(generator);
}

TEST(finished_dungeons_do_not_count_against_the_generators_cap) {
    ledger book = {0};
    size_t cap = 3 * peak_bytes("");
    digdun_generator *generator = generator_on(&book, cap, "");
    enum {
        KEPT = 40
    };
    digdun_dungeon *kept[KEPT];
    for (int32_t i = 0; i < KEPT; i++)
        kept[i] = verified_dungeon(generator, (uint64_t)i);
    digdun_generator_destroy(generator);
    assert_true(book.held > cap);
    for (int32_t i = 0; i < KEPT; i++)
        digdun_dungeon_destroy(kept[i]);
    assert_int_equal(book.held, 0);
}

TEST(a_malformed_allocator_is_refused) {
    ledger book = {0};
    digdun_allocator malformed[] = {allocator_of(&book), allocator_of(&book), allocator_of(&book),
                                    allocator_of(&book)};
    malformed[3].struct_size = sizeof(void *);
    malformed[0].struct_size = 0;
    malformed[1].allocate = NULL;
    malformed[2].release = NULL;
    for (int32_t i = 0; i < DDN_COUNT(malformed); i++)
        assert_null(digdun_generator_create(&malformed[i]));
    assert_int_equal(book.requests, 0);
}

static void assert_lean(const char *shape, const char *options) {
    const int32_t cells = 30000;
    size_t peak = peak_bytes(formatted("bare dig.cells=%d %s", cells, options).text);
    print_message("%s: %.1f bytes per cell at the peak\n", shape, (double)peak / cells);
    assert_at_most((double)peak / cells, 128);
}

TEST(memory_follows_the_cells_and_not_their_bounding_box) {
    assert_lean("compact", "");
    assert_lean("tower", "tower");
    assert_lean("thin diagonal",
                "excavator.0.south=0 excavator.0.north=6 excavator.0.max_distance=100000 "
                "excavator.1.north=0 excavator.1.south=6 excavator.1.max_distance=100000 "
                "branch.max_run=0");
}

TEST(each_allocation_of_a_unit_may_fail_and_changes_nothing) {
    static const char *const names[] = {"cell", "another"};
    for (int32_t i = 0; i < DDN_COUNT(names); i++) {
        ledger book = {0};
        digdun_generator *generator = generator_on(&book, 0, CELL_ROOM);
        int32_t request = 0;
        for (digdun_status status = DIGDUN_ERROR_MEMORY; status != DIGDUN_OK;) {
            assert_int_equal(status, DIGDUN_ERROR_MEMORY);
            assert_string_equal(recipe_of(generator), &CELL_ROOM[1]);
            book.failing_request = book.requests + ++request;
            status = add_drawn_unit(generator, names[i], CROOKED_DRAWING, NULL, NULL);
        }
        assert_at_least(request, 2);
        digdun_generator_destroy(generator);
        assert_int_equal(book.held, 0);
    }
}

TEST(a_maze_of_few_walks_costs_little_of_its_area) {
    assert_at_most((double)peak_bytes("maze maze.width=1001 maze.depth=1001 maze.walks=1"),
                   2 * 1001 * 1001);
}

RUN_TESTS(cmocka_unit_test(each_allocation_of_a_generation_may_fail),
          cmocka_unit_test(each_allocation_of_a_new_generator_may_fail),
          cmocka_unit_test(settings_stay_as_they_were_when_memory_runs_out),
          cmocka_unit_test(the_cap_is_never_passed_and_is_named),
          cmocka_unit_test(what_fits_under_the_cap_does_not_depend_on_earlier_dungeons),
          cmocka_unit_test(finished_dungeons_do_not_count_against_the_generators_cap),
          cmocka_unit_test(a_malformed_allocator_is_refused),
          cmocka_unit_test(memory_follows_the_cells_and_not_their_bounding_box),
          cmocka_unit_test(each_allocation_of_a_unit_may_fail_and_changes_nothing),
          cmocka_unit_test(a_maze_of_few_walks_costs_little_of_its_area))
