/* The handle's promises: memory, threads, stack, and refusing bad arguments. */
#include "base/random.h"
#include "support/ledger.h"
#include "support/recipe.h"

#include <limits.h>
#include <math.h>
#include <pthread.h>

#define RECIPE "dig.cells=5000 gates.count=3"

static uint64_t absorb_list(uint64_t hash, digdun_status status, const int32_t *cells,
                            const int32_t *count) {
    hash = ddn_absorb(hash, (uint64_t)status);
    for (int32_t i = 0; i < ddn_min(*count, 64); i++)
        hash = ddn_absorb(hash, (uint64_t)cells[i]);
    return hash;
}

/* A hash of the answers to every kind of query. It asserts nothing, so any thread may call it. */
static uint64_t ask_everything(const digdun_dungeon *dungeon, digdun_navigator *n) {
    const digdun_travel travel = {.struct_size = sizeof travel, .open_gates = 5, .lift_cost = 3};
    uint64_t hash = 0;
    int32_t cells[64];
    int32_t count = 0;
    for (int32_t a = 0; a < digdun_cell_count(dungeon); a += 13) {
        const int32_t b = a / 2;
        hash = absorb_list(hash, digdun_find_path(n, a, b, &travel, cells, 64, &count, NULL), cells,
                           &count);
        hash = absorb_list(hash, digdun_find_chokepoints(n, a, b, cells, 64, &count, NULL), cells,
                           &count);
        hash = absorb_list(hash, digdun_field_of_view(n, a, 12, 1.6, 5, cells, 64, &count, NULL),
                           cells, &count);
        digdun_compute_field(n, &a, 1, 200, &travel, NULL);
        hash = ddn_absorb(hash, (uint64_t)digdun_field_next(n, b));

        digdun_body body = {.struct_size = sizeof body, .cell = DIGDUN_NONE, .radius = 0.4};
        digdun_cell_middle(dungeon, a, body.position);
        const digdun_body start = body;
        digdun_move_body(n, &body, 30, -20, 5, NULL);
        digdun_take_lift(n, &body, body.lift, 5, NULL);
        hash = ddn_absorb(hash, (uint64_t)body.cell);
        hash =
            ddn_absorb(hash, (uint64_t)digdun_line_of_sight(n, start.position, body.position, 5));
    }
    return hash;
}

TEST(only_making_a_navigator_allocates) {
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, RECIPE);
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    digdun_generator_destroy(generator);
    const size_t held = book.held;

    digdun_navigator *navigator = NULL;
    digdun_error error;
    book.failing_request = book.requests + 1;
    assert_int_equal(digdun_navigator_create(dungeon, &navigator, &error), DIGDUN_ERROR_MEMORY);
    assert_contains(error.message, "out of memory");
    assert_null(navigator);

    assert_ok(digdun_navigator_create(dungeon, &navigator, NULL));
    assert_in_range(book.held - held, 1, 20000 + 40 * digdun_cell_count(dungeon));
    const int32_t requests = book.requests;
    const uint64_t answers = ask_everything(dungeon, navigator);
    assert_int_equal(ask_everything(dungeon, navigator), answers);
    assert_int_equal(book.requests, requests);
    digdun_navigator_destroy(navigator);
    assert_int_equal(book.held, held);
    digdun_dungeon_destroy(dungeon);
}

typedef struct worker {
    pthread_t thread;
    const digdun_dungeon *dungeon;
    uint64_t answers;
} worker;

static void *work(void *argument) {
    worker *w = argument;
    digdun_navigator *navigator = NULL;
    if (digdun_navigator_create(w->dungeon, &navigator, NULL) == DIGDUN_OK)
        w->answers = ask_everything(w->dungeon, navigator);
    digdun_navigator_destroy(navigator);
    return NULL;
}

TEST(threads_with_small_stacks_share_a_dungeon) {
    digdun_dungeon *dungeon = dungeon_from(RECIPE, 2);
    worker alone = {.dungeon = dungeon};
    work(&alone);
    assert_int_not_equal(alone.answers, 0);

    pthread_attr_t attributes;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(
        pthread_attr_setstacksize(&attributes, (size_t)ddn_max(65536, PTHREAD_STACK_MIN)), 0);
    worker workers[4];
    for (int32_t i = 0; i < DDN_COUNT(workers); i++) {
        workers[i] = (worker){.dungeon = dungeon};
        assert_int_equal(pthread_create(&workers[i].thread, &attributes, work, &workers[i]), 0);
    }
    for (int32_t i = 0; i < DDN_COUNT(workers); i++) {
        assert_int_equal(pthread_join(workers[i].thread, NULL), 0);
        assert_int_equal(workers[i].answers, alone.answers);
    }
    pthread_attr_destroy(&attributes);
    digdun_dungeon_destroy(dungeon);
}

static digdun_dungeon *locked;
static digdun_navigator *nav;
static digdun_error why;

static int open_level(void **state __attribute__((unused))) {
    locked = dungeon_from("flat gates.count=1", 3);
    return digdun_navigator_create(locked, &nav, NULL);
}

static int close_level(void **state __attribute__((unused))) {
    digdun_navigator_destroy(nav);
    digdun_dungeon_destroy(locked);
    return 0;
}

#define assert_refused(call, words)                                                                \
    (assert_int_equal(call, DIGDUN_ERROR_ARGUMENT), assert_contains(why.message, words))

TEST(a_short_list_gets_the_beginning_and_no_travel_keeps_gates_closed) {
    digdun_gate gate;
    digdun_copy_gates(locked, 0, 1, &gate, sizeof gate);
    const digdun_travel with_key = {
        .struct_size = sizeof with_key, .open_gates = 1, .lift_cost = 0};
    int32_t first;
    int32_t count;
    assert_ok(digdun_find_path(nav, gate.from, gate.to, &with_key, &first, 1, &count, NULL));
    assert_true(first == gate.from && count == 2);
    assert_ok(digdun_find_path(nav, gate.from, gate.to, NULL, NULL, 0, &count, NULL));
    assert_int_equal(count, 0);
}

TEST(bad_searches_are_refused_and_change_nothing) {
    const int32_t cells[] = {0, digdun_cell_count(locked)};
    const digdun_travel dear = {
        .struct_size = sizeof dear, .open_gates = 0, .lift_cost = DIGDUN_MAX_LIFT_COST + 1};
    const digdun_travel unsized = {0};
    int32_t count = 77;
    assert_ok(digdun_compute_field(nav, cells, 1, 0, NULL, NULL));
    digdun_navigator *unmade = nav;
    assert_refused(digdun_navigator_create(NULL, &unmade, &why), "dungeon");
    assert_null(unmade);
    assert_refused(digdun_navigator_create(locked, NULL, &why), "navigator");
    assert_refused(digdun_find_path(NULL, 0, 1, NULL, NULL, 0, &count, &why), "navigator");
    assert_refused(digdun_find_path(nav, -1, 1, NULL, NULL, 0, &count, &why), "from");
    assert_refused(digdun_find_path(nav, 0, 1, &dear, NULL, 0, &count, &why), "lift_cost");
    assert_refused(digdun_find_path(nav, 0, 1, &unsized, NULL, 0, &count, &why), "struct_size");
    assert_refused(digdun_find_path(nav, 0, 1, NULL, NULL, 1, &count, &why), "cells");
    assert_refused(digdun_find_path(nav, 0, 1, NULL, NULL, -1, &count, &why), "capacity");
    assert_refused(digdun_find_chokepoints(nav, 0, cells[1], NULL, 0, &count, &why), "to: ");
    assert_refused(digdun_find_chokepoints(nav, 0, 1, NULL, 0, NULL, &why), "count");
    assert_refused(digdun_compute_field(nav, cells, 2, 5, NULL, &why), "sources");
    assert_refused(digdun_compute_field(nav, NULL, 1, 5, NULL, &why), "sources");
    assert_refused(digdun_compute_field(nav, cells, -1, 5, NULL, &why), "source_count");
    assert_refused(digdun_compute_field(nav, cells, 1, -2, NULL, &why), "range");
    assert_refused(digdun_field_of_view(nav, 0, 256, 1, 0, NULL, 0, &count, &why), "radius");
    assert_refused(digdun_field_of_view(nav, 0, 5, NAN, 0, NULL, 0, &count, &why), "eye_height");
    assert_true(count == 77 && digdun_field_count(nav) == 1 && digdun_field_count(NULL) == 0);
    assert_true(digdun_field_next(nav, cells[1]) == DIGDUN_NONE &&
                digdun_field_distance(NULL, 0) == DIGDUN_NONE);
}

TEST(wild_numbers_are_refused_and_move_nothing) {
    static const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -3e10, 2e9};
    digdun_body body = {.struct_size = sizeof body, .radius = 0.4};
    assert_ok(digdun_cell_middle(locked, 0, body.position));
    const digdun_body before = body;
    for (int32_t i = 0; i < 3 * DDN_COUNT(wild); i++) {
        digdun_body lost = before;
        const double *at = lost.position;
        lost.position[i % 3] = wild[i / 3];
        lost.cell = i % 3 == 1 ? DIGDUN_NONE : 0;
        assert_refused(digdun_move_body(nav, &lost, 1, 0, 0, &why), "position");
        assert_true(digdun_cell_at(locked, at[0], at[1], at[2]) == DIGDUN_NONE);
        assert_false(digdun_line_of_sight(nav, at, body.position, 0));
        assert_false(digdun_line_of_sight(nav, body.position, at, 0));
        lost = before;
        lost.radius = wild[i / 3];
        assert_refused(digdun_move_body(nav, &lost, 1, 0, 0, &why), "radius");
    }
    assert_refused(digdun_move_body(nav, &body, NAN, 0, 0, &why), "east");
    assert_refused(digdun_move_body(nav, &body, 1, INFINITY, 0, &why), "south");
    assert_refused(digdun_move_body(nav, NULL, 1, 1, 0, &why), "body");
    for (int32_t side = -1; side <= 4; side++)
        assert_refused(digdun_take_lift(nav, &body, side, 0, &why), "no lift");
    assert_int_equal(digdun_ground_height(locked, 0, NAN, 0, body.position), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_cell_middle(locked, -1, body.position), DIGDUN_ERROR_ARGUMENT);
    assert_memory_equal(&body, &before, sizeof body);
}

#define ON_A_LEVEL(test) cmocka_unit_test_setup_teardown(test, open_level, close_level)

RUN_TESTS(cmocka_unit_test(only_making_a_navigator_allocates),
          cmocka_unit_test(threads_with_small_stacks_share_a_dungeon),
          ON_A_LEVEL(a_short_list_gets_the_beginning_and_no_travel_keeps_gates_closed),
          ON_A_LEVEL(bad_searches_are_refused_and_change_nothing),
          ON_A_LEVEL(wild_numbers_are_refused_and_move_nothing))
