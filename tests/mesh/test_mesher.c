/* The handle's promises: the same bytes each time, memory, threads, and refusing bad arguments. */
#include "support/ledger.h"
#include "support/meshes.h"

#include <limits.h>
#include <pthread.h>

#define RECIPE "dig.cells=80 leveling.slope=stairs dressing.props_percent=100"

static const char *const themed[] = {RECIPE, RECIPE " dressing.theme=building",
                                     RECIPE " dressing.theme=street"};

/* 0 if it fails. It asserts nothing, so any thread may call it. */
static uint64_t hash_of_build(digdun_mesher *mesher, int32_t kind, int32_t chunk) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    return digdun_build_mesh(mesher, kind, chunk, &mesh, NULL) == DIGDUN_OK ? hash_of_mesh(&mesh)
                                                                            : 0;
}

static uint64_t hash_of_everything(digdun_mesher *mesher, bool backwards) {
    uint64_t sum = 0;
    const int32_t builds = 2 * (digdun_chunk_count(mesher) + 1);
    for (int32_t i = 0; i < builds; i++) {
        const int32_t build = backwards ? builds - 1 - i : i;
        sum += ddn_absorb((uint64_t)build, hash_of_build(mesher, build % 2, build / 2 - 1));
    }
    return sum;
}

typedef struct worker {
    pthread_t thread;
    const digdun_dungeon *dungeon;
    bool backwards;
    uint64_t hash;
} worker;

static void *work(void *argument) {
    worker *w = argument;
    digdun_mesher *mesher = NULL;
    if (digdun_mesher_create(w->dungeon, NULL, &mesher, NULL) == DIGDUN_OK)
        w->hash = hash_of_everything(mesher, w->backwards);
    digdun_mesher_destroy(mesher);
    return NULL;
}

TEST(meshers_on_small_stacks_share_a_dungeon_and_agree_in_any_order) {
    pthread_attr_t small;
    pthread_attr_init(&small);
    assert_false(pthread_attr_setstacksize(&small, (size_t)ddn_max(65536, PTHREAD_STACK_MIN)));
    for (int32_t theme = 0; theme < DDN_COUNT(themed); theme++) {
        digdun_dungeon *dungeon = dungeon_from(themed[theme], 2);
        digdun_mesher *mesher = mesher_of(dungeon, NULL);
        const uint64_t expected = hash_of_everything(mesher, false);
        assert_int_equal(hash_of_everything(mesher, false), expected);
        worker team[4];
        for (worker *w = team; w < team + DDN_COUNT(team); w++) {
            *w = (worker){.dungeon = dungeon, .backwards = (w - team) % 2};
            assert_false(pthread_create(&w->thread, &small, work, w));
        }
        for (const worker *w = team; w < team + DDN_COUNT(team); w++)
            assert_false(pthread_join(w->thread, NULL));
        for (const worker *w = team; w < team + DDN_COUNT(team); w++)
            assert_int_equal(w->hash, expected);
        digdun_mesher_destroy(mesher);
        digdun_dungeon_destroy(dungeon);
    }
    pthread_attr_destroy(&small);
}

static digdun_dungeon *dungeon_on(ledger *book, size_t max_bytes, const char *recipe) {
    digdun_generator *generator = generator_on(book, max_bytes, recipe);
    digdun_dungeon *made = verified_dungeon(generator, 1);
    digdun_generator_destroy(generator);
    return made;
}

/* Returns whether the request that was to fail was ever made. */
static bool survives_failure(ledger *book, const digdun_dungeon *dungeon, int32_t request,
                             int32_t kind, uint64_t expected) {
    const size_t held = book->held;
    book->failing_request = book->requests + request;
    digdun_mesher *mesher = (digdun_mesher *)book;
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    digdun_error error;
    digdun_status status = digdun_mesher_create(dungeon, NULL, &mesher, &error);
    assert_true((status == DIGDUN_OK) == (mesher != NULL));
    if (mesher)
        status = digdun_build_mesh(mesher, kind, DIGDUN_ALL_CHUNKS, &mesh, &error);
    const bool failed = book->requests >= book->failing_request;
    book->failing_request = 0;
    assert_int_equal(status, failed ? DIGDUN_ERROR_MEMORY : DIGDUN_OK);
    if (failed) {
        assert_contains(error.message, "out of memory");
        assert_null(mesh.positions);
    }
    if (mesher)
        assert_int_equal(hash_of_build(mesher, kind, DIGDUN_ALL_CHUNKS), expected);
    digdun_mesher_destroy(mesher);
    assert_int_equal(book->held, held);
    return failed;
}

TEST(each_allocation_may_fail_with_no_leak_and_no_harm_to_the_mesher) {
    for (int32_t i = 0; i < 2 * DDN_COUNT(themed); i++) {
        ledger book = {0};
        digdun_dungeon *dungeon = dungeon_on(&book, 0, themed[i / 2]);
        digdun_mesher *mesher = mesher_of(dungeon, NULL);
        const uint64_t expected = hash_of_build(mesher, i % 2, DIGDUN_ALL_CHUNKS);
        digdun_mesher_destroy(mesher);
        int32_t request = 1;
        while (survives_failure(&book, dungeon, request, i % 2, expected))
            request++;
        assert_at_least(request, 4);
        digdun_dungeon_destroy(dungeon);
        assert_int_equal(book.held, 0);
    }
}

TEST(under_a_cap_that_refuses_the_whole_mesh_the_chunks_still_come) {
    const size_t cap = 2000000;
    ledger book = {0};
    digdun_dungeon *dungeon = dungeon_on(&book, cap, "dig.cells=3000");
    digdun_mesher *mesher = mesher_of(dungeon, NULL);
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    assert_int_equal(digdun_build_mesh(mesher, DIGDUN_MESH_VISIBLE, DIGDUN_ALL_CHUNKS, &mesh, NULL),
                     DIGDUN_ERROR_MEMORY);
    for (int32_t i = 0; i < 2 * digdun_chunk_count(mesher); i++)
        built_mesh(mesher, i % 2, i / 2);
    assert_in_range(book.peak, 1, cap);
    digdun_mesher_destroy(mesher);
    digdun_dungeon_destroy(dungeon);
}

static ledger shared_book;
static digdun_dungeon *level;
static digdun_mesher *handle;
static digdun_error why;

static int open_mesher(void **state __attribute__((unused))) {
    level = dungeon_on(&shared_book, 0, RECIPE);
    return digdun_mesher_create(level, NULL, &handle, NULL);
}

static int close_mesher(void **state __attribute__((unused))) {
    digdun_mesher_destroy(handle);
    digdun_dungeon_destroy(level);
    return shared_book.held != 0;
}

static void assert_bad_argument(digdun_status status, const char *word) {
    assert_int_equal(status, DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(why.status, status);
    assert_contains(why.message, word);
    why = (digdun_error){0};
}

static void assert_bad_config(digdun_mesh_config config, const char *word) {
    digdun_mesher *made = handle;
    assert_bad_argument(digdun_mesher_create(level, &config, &made, &why), word);
    assert_null(made);
}

TEST(bad_arguments_are_refused_by_name) {
    const uint32_t size = sizeof(digdun_mesh_config);
    digdun_mesher *made = handle;
    assert_bad_argument(digdun_mesher_create(NULL, NULL, &made, &why), "dungeon");
    assert_null(made);
    assert_bad_argument(digdun_mesher_create(level, NULL, NULL, &why), "mesher");
    assert_bad_config((digdun_mesh_config){0, 0, 0, 0, 0}, "struct_size");
    assert_bad_config((digdun_mesh_config){size, -1, 0, 0, 0}, "chunk_columns");
    assert_bad_config((digdun_mesh_config){size, DIGDUN_MAX_CHUNK_SIZE + 1, 0, 0, 0},
                      "chunk_columns");
    assert_bad_config((digdun_mesh_config){size, 0, INT32_MIN, 0, 0}, "chunk_steps");
    assert_bad_config((digdun_mesh_config){size, 0, DIGDUN_MAX_CHUNK_SIZE + 1, 0, 0},
                      "chunk_steps");
    assert_bad_config((digdun_mesh_config){size, 0, 0, 2, 0}, "local");

    digdun_mesh mesh = {.struct_size = sizeof mesh};
    const int32_t chunks = digdun_chunk_count(handle);
    assert_bad_argument(digdun_build_mesh(NULL, 0, 0, &mesh, &why), "mesher");
    assert_bad_argument(digdun_build_mesh(handle, 0, 0, NULL, &why), "mesh");
    assert_bad_argument(digdun_build_mesh(handle, -1, 0, &mesh, &why), "kind");
    assert_bad_argument(digdun_build_mesh(handle, 2, 0, &mesh, &why), "kind");
    assert_bad_argument(digdun_build_mesh(handle, 0, DIGDUN_NONE, &mesh, &why), "chunk");
    assert_bad_argument(digdun_build_mesh(handle, 0, chunks, &mesh, &why), "chunk");
    assert_bad_argument(digdun_build_mesh(handle, 0, 0, &(digdun_mesh){0}, &why), "struct_size");
    assert_null(mesh.positions);
}

TEST(lists_give_nothing_for_a_bad_argument) {
    const int32_t chunks = digdun_chunk_count(handle);
    digdun_chunk chunk;
    digdun_piece piece;
    assert_int_equal(digdun_chunk_count(NULL), 0);
    assert_int_equal(digdun_copy_chunks(NULL, 0, 1, &chunk, sizeof chunk), 0);
    assert_int_equal(digdun_copy_chunks(handle, -1, 1, &chunk, sizeof chunk), 0);
    assert_int_equal(digdun_copy_chunks(handle, chunks, 1, &chunk, sizeof chunk), 0);
    assert_int_equal(digdun_copy_chunks(handle, 0, 1, NULL, sizeof chunk), 0);
    assert_int_equal(digdun_copy_chunks(handle, chunks - 1, INT32_MAX, &chunk, sizeof chunk), 1);
    assert_int_equal(digdun_chunk_of_cell(NULL, 0), DIGDUN_NONE);
    assert_int_equal(digdun_chunk_of_cell(handle, -1), DIGDUN_NONE);
    assert_int_equal(digdun_chunk_of_cell(handle, digdun_cell_count(level)), DIGDUN_NONE);
    assert_int_equal(digdun_list_pieces(NULL, 0, &piece, 1, sizeof piece), 0);
    assert_int_equal(digdun_list_pieces(handle, DIGDUN_NONE, &piece, 1, sizeof piece), 0);
    assert_int_equal(digdun_list_pieces(handle, chunks, &piece, 1, sizeof piece), 0);
    assert_int_equal(digdun_list_pieces(handle, 0, NULL, 1, sizeof piece), 0);
    assert_int_equal(digdun_list_pieces(handle, 0, &piece, -1, sizeof piece), 0);
    assert_int_equal(digdun_list_pieces(handle, 0, &piece, 1, 0), 0);
}

TEST(older_and_newer_structs_are_read_and_written_to_their_size) {
    struct {
        digdun_mesh_config config;
        int32_t newer;
    } longer = {{offsetof(digdun_mesh_config, chunk_steps), 8, -5, 7, 7}, 0};
    digdun_mesher *made = mesher_of(level, &longer.config);
    assert_int_equal(digdun_chunk_count(made), digdun_chunk_count(handle));
    digdun_mesher_destroy(made);
    longer.config = (digdun_mesh_config){sizeof longer, 0, 0, 0, 0};
    digdun_mesher_destroy(mesher_of(level, &longer.config));
    longer.newer = 1;
    assert_int_not_equal(digdun_mesher_create(level, &longer.config, &made, &why), DIGDUN_OK);
    assert_contains(why.message, "newer");

    digdun_mesh two[2] = {{offsetof(digdun_mesh, surface_count), .surface_count = -7},
                          {.struct_size = 7, .vertex_count = 7}};
    assert_ok(digdun_build_mesh(handle, DIGDUN_MESH_VISIBLE, 0, two, NULL));
    assert_true(two[0].index_count > 0 && two[0].surface_count == -7 && !two[0].positions);
    two[0].struct_size = sizeof *two + 4;
    assert_ok(digdun_build_mesh(handle, DIGDUN_MESH_VISIBLE, 0, two, NULL));
    assert_true(two[0].struct_size == sizeof *two + 4 && two[0].surfaces);
    assert_true(two[1].struct_size == 0 && two[1].vertex_count == 7);
}

/* `list` writes two records, `size` bytes apart. */
static void check_record_sizes(void (*list)(void *, uint32_t), uint32_t full) {
    double usual[32];
    list(usual, full);
    for (uint32_t size = 8; size <= full + 8; size += 8) {
        unsigned char *records = new_array(2, size);
        memset(records, 0xEE, 2 * (size_t)size);
        list(records, size);
        for (uint32_t at = 0; at < 2 * size; at++)
            assert_int_equal(
                records[at],
                at % size < full ? ((unsigned char *)usual)[at / size * full + at % size] : 0);
        free(records);
    }
}

static void list_two_chunks(void *records, uint32_t size) {
    assert_int_equal(digdun_copy_chunks(handle, 0, 2, records, size), 2);
}

static void list_two_pieces(void *records, uint32_t size) {
    assert_at_least(digdun_list_pieces(handle, DIGDUN_ALL_CHUNKS, records, 2, size), 300);
}

TEST(records_are_cut_or_padded_without_allocating_or_touching_the_mesh) {
    const digdun_mesh mesh = built_mesh(handle, DIGDUN_MESH_VISIBLE, 0);
    const uint64_t hash = hash_of_mesh(&mesh);
    const int32_t requests = shared_book.requests;
    check_record_sizes(list_two_chunks, sizeof(digdun_chunk));
    check_record_sizes(list_two_pieces, sizeof(digdun_piece));
    assert_int_equal(shared_book.requests, requests);
    assert_int_equal(hash_of_mesh(&mesh), hash);
}

#define WITH_MESHER(test) cmocka_unit_test_setup_teardown(test, open_mesher, close_mesher)

RUN_TESTS(cmocka_unit_test(meshers_on_small_stacks_share_a_dungeon_and_agree_in_any_order),
          cmocka_unit_test(each_allocation_may_fail_with_no_leak_and_no_harm_to_the_mesher),
          cmocka_unit_test(under_a_cap_that_refuses_the_whole_mesh_the_chunks_still_come),
          WITH_MESHER(bad_arguments_are_refused_by_name),
          WITH_MESHER(lists_give_nothing_for_a_bad_argument),
          WITH_MESHER(older_and_newer_structs_are_read_and_written_to_their_size),
          WITH_MESHER(records_are_cut_or_padded_without_allocating_or_touching_the_mesh))
