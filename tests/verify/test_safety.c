/* digdun_verify() reads any content safely, at any size, and leaves the dungeon alone. */
#include "base/random.h"
#include "support/damage.h"
#include "support/ledger.h"
#include "support/units.h"

static const char busy_recipe[] = "dig.cells=120 hub.size=3 route.teams=2 dungeon.keep_out=5,5,2,2";

static int32_t wild_value(ddn_random *random, int32_t near) {
    static const int32_t extremes[] = {
        INT32_MIN, INT32_MAX, -(1 << 30), 1 << 30, (1 << 30) - 2000, 2000 - (1 << 30), -2,
        -1,        0,         1,          4};
    switch (ddn_random_below(random, 3)) {
    case 0:
        return extremes[ddn_random_below(random, DDN_COUNT(extremes))];
    case 1:
        return ddn_random_below(random, 200);
    default:
        return near + ddn_random_between(random, -2, 2);
    }
}

typedef struct region {
    void *bytes;
    size_t size;
} region;

#define ITEMS(array)                                                                               \
    { (array).items, (size_t)(array).count * sizeof *(array).items }

/* A word of anything but pointers and the lengths that go with them. */
static int32_t *any_word(digdun_dungeon *dungeon, ddn_random *random) {
    const region regions[] = {
        ITEMS(dungeon->cells),
        ITEMS(dungeon->rooms),
        ITEMS(dungeon->doorways),
        ITEMS(dungeon->starts),
        ITEMS(dungeon->goals),
        ITEMS(dungeon->route),
        ITEMS(dungeon->settings.keep_out),
        {&dungeon->settings, offsetof(ddn_settings, keep_out)},
        {&dungeon->hub, sizeof dungeon->hub},
        {dungeon->max_distance, sizeof dungeon->max_distance},
        {&dungeon->loops, sizeof dungeon->loops},
        ITEMS(dungeon->regions),
        ITEMS(dungeon->placements),
        ITEMS(dungeon->doors),
        ITEMS(dungeon->markers),
        ITEMS(dungeon->landmarks),
        ITEMS(dungeon->landmark_chains),
        ITEMS(dungeon->gates),
    };
    region chosen = {0};
    while (chosen.size == 0) {
        int32_t drawn = ddn_random_below(random, 2 * DDN_COUNT(regions));
        chosen = regions[drawn < DDN_COUNT(regions) ? drawn : 0];
    }
    return (int32_t *)chosen.bytes + ddn_random_below(random, (int32_t)(chosen.size / 4));
}

static void overwrite_words_of(const char *recipe, int32_t rounds) {
    digdun_dungeon *dungeon = dungeon_from(recipe, 1);
    ddn_random random = {1};
    int32_t refused = 0;
    for (int32_t round = 0; round < rounds; round++) {
        int32_t *word = any_word(dungeon, &random);
        int32_t sound = *word;
        *word = wild_value(&random, sound);
        digdun_error error;
        digdun_status status = digdun_verify(dungeon, &error);
        assert_true(status == DIGDUN_OK || (status == DIGDUN_ERROR_RULE && error.subject[0]));
        refused += status != DIGDUN_OK;
        *word = sound;
    }
    assert_at_least(refused, 0.75 * rounds);
    digdun_dungeon_destroy(dungeon);
}

TEST(any_overwritten_word_gives_a_verdict) {
    overwrite_words_of(busy_recipe, 20000);
    overwrite_words_of("dig.cells=120 gates.count=3 marker.trap.count=4 marker.trap.min_spacing=5",
                       10000);
    overwrite_words_of("maze maze.width=9 maze.depth=9 maze.braid_percent=50", 10000);
    overwrite_words_of("prefab prefab.rooms=6" SMALL_SET CROOKED_ROOM " unit.crooked.min_uses=2",
                       20000);
    overwrite_words_of("regions regions.count=8 regions.max_size=4 regions.loop_percent=90", 15000);
}

TEST(no_change_of_a_column_or_link_goes_unseen) {
    digdun_dungeon *dungeon = dungeon_from(busy_recipe, 2);
    ddn_random random = {2};
    for (int32_t index = 0; index < dungeon->cells.count; index++) {
        ddn_cell *cell = &dungeon->cells.items[index];
        int32_t *words[] = {&cell->x,        &cell->z,        &cell->links[0],
                            &cell->links[1], &cell->links[2], &cell->links[3]};
        for (int32_t i = 0; i < DDN_COUNT(words); i++) {
            int32_t sound = *words[i];
            while (*words[i] == sound)
                *words[i] = wild_value(&random, sound);
            assert_int_equal(digdun_verify(dungeon, NULL), DIGDUN_ERROR_RULE);
            *words[i] = sound;
        }
    }
    digdun_dungeon_destroy(dungeon);
}

TEST(what_cannot_be_followed_breaks_records) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    dungeon->cells.items[7].links[2] = dungeon->cells.count;
    assert_breaks_at(dungeon, "records", 7, "links to");

    dungeon = dungeon_from("", 1);
    dungeon->cells.items[7].floor = INT32_MAX;
    assert_breaks_at(dungeon, "records", 7, "lies outside the world");

    dungeon = dungeon_from("", 1);
    dungeon->route.count = dungeon->route.capacity + 1;
    assert_breaks(dungeon, "records", "count");

    dungeon = dungeon_from("", 1);
    dungeon->cells.count = 0;
    assert_breaks(dungeon, "records", "0 cells");

    assert_int_equal(digdun_verify(NULL, NULL), DIGDUN_ERROR_ARGUMENT);
}

/* Comparing the cells of these columns pair by pair would take hours. */
TEST(one_fault_is_found_in_two_very_tall_columns) {
    enum {
        STOREYS = 150000
    };
    digdun_dungeon *dungeon = dungeon_from("", 1);
    for (int32_t storey = STOREYS; storey > 0; storey--) {
        add_stray_cell(dungeon, 1000, 0, 8 * storey);
        add_stray_cell(dungeon, 1001, 0, 8 * storey + 4);
    }
    int32_t topmost = add_stray_cell(dungeon, 1000, 0, 8 * STOREYS + 7);
    assert_breaks_at(dungeon, "links", topmost, "is beside cell");
}

TEST(scratch_memory_follows_the_cells_and_is_given_back) {
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, "");
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    digdun_generator_destroy(generator);
    add_stray_cell(dungeon, 1000000000, -1000000000, 1000000000);

    ddn_memory account = dungeon->memory;
    size_t held = book.peak = book.held;
    assert_int_equal(digdun_verify(dungeon, NULL), DIGDUN_ERROR_RULE);
    assert_in_range(book.peak - held, 1, 16 * dungeon->cells.count);
    assert_int_equal(book.held, held);

    book.failing_request = book.requests + 1;
    assert_int_equal(digdun_verify(dungeon, NULL), DIGDUN_ERROR_MEMORY);
    assert_int_equal(dungeon->memory.held, account.held);
    assert_int_equal(dungeon->memory.refused, account.refused);
    assert_breaks(dungeon, "connected", "x 1000000000");
}

TEST(each_allocation_of_the_rules_may_fail) {
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, "prefab prefab.rooms=60");
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    digdun_generator_destroy(generator);
    size_t held = book.held;
    int32_t request = 0;
    for (digdun_status status = DIGDUN_ERROR_MEMORY; status != DIGDUN_OK;) {
        assert_int_equal(status, DIGDUN_ERROR_MEMORY);
        book.failing_request = book.requests + ++request;
        status = digdun_verify(dungeon, NULL);
        assert_int_equal(book.held, held);
    }
    assert_at_least(request, 5);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(any_overwritten_word_gives_a_verdict),
          cmocka_unit_test(no_change_of_a_column_or_link_goes_unseen),
          cmocka_unit_test(what_cannot_be_followed_breaks_records),
          cmocka_unit_test(one_fault_is_found_in_two_very_tall_columns),
          cmocka_unit_test(scratch_memory_follows_the_cells_and_is_given_back),
          cmocka_unit_test(each_allocation_of_the_rules_may_fail))
