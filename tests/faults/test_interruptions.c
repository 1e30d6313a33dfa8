/* Memory runs out at each allocation in turn, and the user cancels at each progress call. */
#include "subjects.h"
#include "support/ledger.h"
#include "support/recipe.h"

/* An allocation that only saves space may fail without an error, but not with another answer. */
static bool is_refused(const leg *part, ledger *book, const digdun_dungeon *dungeon,
                       int32_t request, uint64_t expected) {
    const digdun_allocator allocator = allocator_of(book);
    const size_t held = book->held;
    visit tour = {.dungeon = dungeon, .allocator = &allocator};
    book->requests = 0;
    book->failing_request = request;
    const digdun_status status = part->run(&tour);
    book->failing_request = 0;
    bool is_sound = status == DIGDUN_OK
                        ? tour.digest == expected
                        : book->requests >= request && status == DIGDUN_ERROR_MEMORY &&
                              tour.error.status == status &&
                              strstr(tour.error.message, "out of memory");
    assert_that(is_sound && book->held == held, "%s, request %d: status %d, %zu leaked: %s",
                part->name, request, status, book->held - held, tour.error.message);
    return status != DIGDUN_OK;
}

/* A call that asks again after a refusal is also tried with memory that does not come back. */
static int32_t refusals_of_leg(const leg *part, ledger *book, const digdun_dungeon *dungeon) {
    const uint64_t expected = digest_of_leg(part, dungeon);
    int32_t refusals = 0;
    int32_t request = 0;
    do {
        book->stays_failed = false;
        refusals += is_refused(part, book, dungeon, ++request, expected);
        book->stays_failed = true;
        if (book->requests > request)
            is_refused(part, book, dungeon, request, expected);
    } while (book->requests >= request);
    return refusals;
}

/* Most writers take all their memory from malloc, and are slow. */
static bool uses_the_allocator(const leg *part) {
    return strcmp(part->name, "config files") == 0;
}

TEST(each_allocation_of_each_call_may_fail) {
    for (const char *const *config = subjects; *config; config++) {
        ledger book = {0};
        const digdun_allocator allocator = allocator_of(&book);
        digdun_dungeon *dungeon = dungeon_of_config(*config, &allocator);
        assert_int_equal(digdun_gate_count(dungeon), 2);
        int32_t refusals = 0;
        for (const leg *part = core_legs; part->name; part++)
            refusals += refusals_of_leg(part, &book, dungeon);
        for (const leg *part = io_legs; part->name; part++)
            refusals += uses_the_allocator(part) ? refusals_of_leg(part, &book, dungeon) : 0;
        print_message("%d refusals\n", refusals);
        assert_at_least(refusals, 100);
        digdun_dungeon_destroy(dungeon);
        assert_int_equal(book.held, 0);
    }
}

/* Imports the map, or without one generates. */
static digdun_status make(digdun_generator *generator, const digdun_map *map,
                          digdun_dungeon **dungeon, digdun_error *error) {
    return map ? digdun_import(generator, map, 1, dungeon, error)
               : digdun_generate(generator, 1, dungeon, error);
}

static uint64_t hash_of_made(digdun_generator *generator, const digdun_map *map) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_that(make(generator, map, &dungeon, &error) == DIGDUN_OK, "%s", error.message);
    const uint64_t hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    return hash;
}

static void assert_fails_then_works(digdun_generator *generator, const digdun_map *map,
                                    ledger *book, digdun_status expected, uint64_t hash) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    const digdun_status status = make(generator, map, &dungeon, &error);
    if (status == DIGDUN_OK && expected == DIGDUN_ERROR_MEMORY)
        assert_int_equal(digdun_hash(dungeon), hash);
    else
        assert_true(status == expected && error.status == expected && !dungeon);
    digdun_dungeon_destroy(dungeon);
    book->failing_request = 0;
    assert_int_equal(hash_of_made(generator, map), hash);
    digdun_generator_destroy(generator);
    assert_int_equal(book->held, 0);
}

typedef struct canceller {
    int32_t calls, cancel_at;
} canceller;

static int32_t cancel_once(void *user, int32_t stage, float fraction) {
    canceller *watch = user;
    assert_true(stage >= DIGDUN_STAGE_LAYOUT && fraction >= 0 && fraction <= 1);
    return ++watch->calls == watch->cancel_at;
}

/* Each time with a new generator, so that no scratch memory is there already. */
static void interrupt_everywhere(const char *config, const char *changes, const digdun_map *map) {
    ledger book = {0};
    const digdun_allocator allocator = allocator_of(&book);
    digdun_generator *model = generator_of_config(config, NULL);
    apply_recipe(model, changes);

    digdun_generator *generator = generator_on(&book, 0, "");
    assert_ok(digdun_copy_settings(generator, model, NULL));
    canceller whole = {0};
    digdun_set_progress(generator, cancel_once, &whole);
    book.requests = 0;
    const uint64_t hash = hash_of_made(generator, map);
    const int32_t requests = book.requests;
    digdun_generator_destroy(generator);
    print_message("%d requests, %d progress calls\n", requests, whole.calls);

    for (int32_t point = 1; point <= requests + whole.calls; point++) {
        generator = digdun_generator_create(&allocator);
        assert_ok(digdun_copy_settings(generator, model, NULL));
        const bool cancels = point > requests;
        canceller watch = {.cancel_at = point - requests};
        digdun_set_progress(generator, cancel_once, &watch);
        book.failing_request = cancels ? 0 : book.requests + point;
        assert_fails_then_works(generator, map, &book,
                                cancels ? DIGDUN_ERROR_CANCELLED : DIGDUN_ERROR_MEMORY, hash);
    }
    digdun_generator_destroy(model);
}

TEST(a_generator_gives_the_right_dungeon_after_any_interruption) {
    for (const char *const *config = subjects; *config; config++) {
        interrupt_everywhere(*config, "", NULL);
        /* Large enough to report within the stages. */
        interrupt_everywhere(*config,
                             "dig.cells=4500 maze.width=101 maze.depth=101 "
                             "prefab.rooms=250 regions.count=200 chambers.rooms=150 gates.count=4 "
                             "landmarks.hollows=300 marker.trap.per_100=30",
                             NULL);
    }
}

TEST(so_does_one_that_imports) {
    enum {
        SIDE = 90
    };
    interrupt_everywhere("", "", &tour_map);
    /* Noise, which falls into many pieces to be mended. */
    char rows[SIDE * SIDE];
    for (int32_t at = 0; at < SIDE * SIDE; at++)
        rows[at] =
            (char)(at % SIDE == SIDE - 1 ? '\n' : "#."[digdun_seed_derive(1, (uint64_t)at) % 2]);
    const digdun_map noise = {sizeof noise, .mend = 1, .rows_size = sizeof rows, .rows = rows};
    interrupt_everywhere("", "gates.count=2" RICH_WORLD, &noise);
}

RUN_TESTS(cmocka_unit_test(so_does_one_that_imports),
          cmocka_unit_test(each_allocation_of_each_call_may_fail),
          cmocka_unit_test(a_generator_gives_the_right_dungeon_after_any_interruption))
