/* What does not load says why, holds no memory afterwards and changes nothing. */
#include "save/parts.h"
#include "saving.h"
#include "support/ledger.h"

enum {
    FORMAT = DIGDUN_ERROR_FORMAT,
    UNSUPPORTED = DIGDUN_ERROR_UNSUPPORTED
};

/* Both free the save. */
static void refuses_dungeon(saved save, digdun_status status, const char *words) {
    ledger book = {0};
    digdun_allocator allocator = allocator_of(&book);
    digdun_dungeon *dungeon = (digdun_dungeon *)(void *)&book;
    digdun_error error;
    assert_int_equal(digdun_load_dungeon(save.bytes, save.size, NULL, &dungeon, NULL), status);
    assert_null(dungeon);
    assert_int_equal(digdun_load_dungeon(save.bytes, save.size, &allocator, &dungeon, &error),
                     status);
    assert_int_equal(error.status, status);
    assert_contains(error.message, words);
    assert_int_equal(book.held, 0);
    assert_at_most((double)book.peak, 4096 + 8 * save.size);
    free(save.bytes);
}

static void refuses_settings(saved save, digdun_status status, const char *words) {
    digdun_generator *generator = generator_with("marker.old.count=1" CELL_ROOM);
    const uint64_t before = digdun_settings_hash(generator);
    digdun_error error;
    assert_int_equal(digdun_load_settings(generator, save.bytes, save.size, &error), status);
    assert_contains(error.message, words);
    assert_int_equal(digdun_settings_hash(generator), before);
    digdun_generator_destroy(generator);
    free(save.bytes);
}

TEST(every_cut_is_refused_even_with_size_and_checksum_repaired) {
    static const char *const recipes[] = {SMALL_KEEP, SMALL_PREFAB, SMALL_REGIONS};
    for (int32_t index = 0; index < DDN_COUNT(recipes); index++) {
        saved save = saved_dungeon_from(recipes[index]);
        for (uint32_t size = 0; size < save.size; size++) {
            refuses_dungeon(resized(save, size), FORMAT, "cut short");
            if (size >= 20 && (index == 0 || size > 1500))
                refuses_dungeon(spliced(save, size - 4, save.size - size, "", 0), FORMAT,
                                "malformed");
        }
        free(save.bytes);
    }
    saved save = saved_settings_from(SMALL_PREFAB " marker.trap.count=1");
    for (uint32_t size = 20; size < save.size; size++)
        refuses_settings(spliced(save, size - 4, save.size - size, "", 0), FORMAT, "malformed");
    free(save.bytes);
}

TEST(a_flipped_bit_anywhere_is_refused) {
    saved save = saved_dungeon_from(SMALL_MAZE);
    for (uint32_t at = 0; at < save.size; at++) {
        saved altered = resized(save, save.size);
        altered.bytes[at] ^= (uint8_t)(1 << at % 8);
        refuses_dungeon(altered, FORMAT, at < 8 ? "not saved by" : at / 4 == 3 ? "" : "checksum");
    }
    free(save.bytes);
}

TEST(the_envelope_says_what_is_wrong) {
    saved save = saved_dungeon_from(SMALL_MAZE);
    assert_int_equal(digdun_saved_size(save.bytes, DIGDUN_SAVE_HEADER_SIZE), save.size);
    assert_int_equal(digdun_saved_size(save.bytes, DIGDUN_SAVE_HEADER_SIZE - 1), 0);
    assert_int_equal(digdun_saved_size(save.bytes + 1, 100), 0);
    refuses_dungeon(resized(save, save.size + 1), FORMAT, "too long");
    refuses_dungeon(spliced(save, save.size - 4, 0, "ab", 2), FORMAT, "the tag of a section");
    saved first = saved_dungeon_from(SMALL_MAZE " dungeon.attempts=8");
    refuses_dungeon(spliced(first, first.size - 4, 0, "ab", 2), FORMAT, "2 bytes are left over");
    free(first.bytes);
    refuses_dungeon(spliced(save, 8, 1, "\3", 1), UNSUPPORTED, "format version 3");
    refuses_dungeon(spliced(save, 8, 1, "", 1), FORMAT, "no version 0");
    refuses_dungeon(spliced(save, 10, 1, "\3", 1), FORMAT, "kind 3");
    refuses_dungeon(saved_settings_from(""), FORMAT, "only settings");
    refuses_settings(save, FORMAT, "holds a dungeon");
}

TEST(a_header_that_cannot_be_has_no_size) {
    saved save = saved_dungeon_from(SMALL_MAZE);
    for (uint8_t size = 0; size <= 20; size++) {
        saved altered = resized(save, save.size);
        memcpy(altered.bytes + 12, (uint8_t[]){size, 0, 0, 0}, 4);
        assert_int_equal(digdun_saved_size(altered.bytes, altered.size), size < 20 ? 0 : 20);
        refuses_dungeon(altered, FORMAT, size < 20 ? "header is damaged" : "too long");
    }
    /* A later version has a size, so that it can be skipped, or loaded for the message. */
    static const uint8_t cases[][3] = {{8, 0, false}, {8, 2, true},   {10, 0, false},
                                       {10, 1, true}, {10, 3, false}, {11, 1, false}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        saved start = resized(save, 100);
        start.bytes[cases[i][0]] = cases[i][1];
        assert_int_equal(digdun_saved_size(start.bytes, start.size), cases[i][2] ? save.size : 0);
        refuses_dungeon(start, FORMAT, cases[i][2] ? "cut short" : "header is damaged");
    }
    free(save.bytes);
}

/* The text, and the byte after it, give way to others. */
static saved reworded(saved save, const char *old, const char *text, uint8_t next_byte) {
    short_text added = formatted("%s", text);
    added.text[strlen(text) + 1] = (char)next_byte;
    return spliced(save, place_of_text(save, old), (uint32_t)strlen(old) + 2, added.text,
                   (uint32_t)strlen(text) + 2);
}

TEST(settings_that_this_release_cannot_hold_are_refused) {
    saved save = saved_settings_from(SMALL_PREFAB " marker.a.count=1 marker.b.count=1");
    refuses_settings(reworded(save, "hub.size", "hub.shape", 2), UNSUPPORTED,
                     "hub.shape: the saved data sets it to 1");
    refuses_settings(reworded(save, "hub.size", "hub.\x1B[2J", 2), UNSUPPORTED, "hub.?[2J");
    refuses_settings(reworded(save, "hub.size", "hub.size", 4), UNSUPPORTED, "no such value");
    refuses_settings(reworded(save, "hub.size", "hub.extra_height", 2), FORMAT,
                     "hub.size is missing");
    refuses_settings(reworded(save, "hub.size", "dig.cells", 8), FORMAT, "out of order");
    refuses_settings(reworded(save, "dungeon.method", "dungeon.keep_out", 2), UNSUPPORTED,
                     "no such option");
    refuses_settings(reworded(save, "cross", "bend", '#'), FORMAT, "repeated");
    refuses_settings(reworded(save, "cross", "cross", '?'), FORMAT, "means nothing in a drawing");
    refuses_settings(reworded(save, "cross", "cross\xFF", '#'), FORMAT, "cannot be a name");
    refuses_settings(reworded(save, "arch", formatted("%060d", 0).text, 1), FORMAT,
                     "cannot be a name");
    refuses_settings(reworded(save, "b", "a", 4), FORMAT, "repeated");
    free(save.bytes);
}

TEST(a_huge_count_is_refused_before_memory_is_asked_for) {
    saved save = saved_dungeon_from(SMALL_MAZE);
    saved settings = saved_settings_from(SMALL_MAZE);
    const uint32_t cells_at = settings.size - 4 + 8;
    refuses_dungeon(spliced(save, cells_at, 1, "\x80\x92\xF4\x01", 4), FORMAT,
                    "2000000 cells, with only");
    refuses_dungeon(spliced(save, cells_at, 1, "\x82\x92\xF4\x01", 4), FORMAT,
                    "2000001 cells, not 0 to 2000000");
    refuses_dungeon(spliced(save, cells_at, 1, "\xFF\xFF\xFF\xFF\xFF\x01", 6), FORMAT,
                    "too many digits");
    free(settings.bytes);
    free(save.bytes);
}

/* Saves a sound dungeon after the statement has damaged it. */
#define REFUSES(recipe, damage, status, words)                                                     \
    do {                                                                                           \
        digdun_dungeon *d = dungeon_from(recipe, 1);                                               \
        damage;                                                                                    \
        refuses_dungeon(dungeon_bytes(d), status, words);                                          \
        digdun_dungeon_destroy(d);                                                                 \
    } while (0)

TEST(content_that_generation_cannot_make_is_refused) {
    REFUSES(SMALL_KEEP, d->cells.items[0].height = 2, DIGDUN_ERROR_RULE, "headroom: cell 0");
    REFUSES(SMALL_MAZE, d->cells.count = 0, DIGDUN_ERROR_RULE, "0 cells");
    REFUSES(SMALL_MAZE, d->settings.leveling.max_slope_rise = 2, FORMAT, "max_slope_rise 2");
    REFUSES(SMALL_MAZE, d->cells.items[0].x = DDN_FARTHEST_COLUMN + 1, FORMAT, "a cell's x");
    REFUSES(SMALL_KEEP, d->cells.items[0].x = DDN_FARTHEST_COLUMN, FORMAT, "outside the world");
    REFUSES(SMALL_MAZE, d->cells.items[5].floor = DDN_FARTHEST_STEP + 1, FORMAT, "a cell's rise");
    REFUSES(SMALL_REGIONS, d->rooms.items[1].record.first_cell = 0, FORMAT, "room 1");
    REFUSES(SMALL_REGIONS, d->rooms.items[5].record.cell_count = INT32_MAX, FORMAT, "room 5");
    REFUSES("tower", d->settings.world.overpasses = 0, DIGDUN_ERROR_RULE, "overpasses is off");
    REFUSES(SMALL_REGIONS, d->regions.items[2].parent = 2, DIGDUN_ERROR_RULE, "region 2");
    REFUSES(SMALL_REGIONS, d->regions.items[0].doors[0] = 0, DIGDUN_ERROR_RULE, "region 0");
    REFUSES(SMALL_PREFAB, d->placements.items[1].record.area.x += 50, DIGDUN_ERROR_RULE, "outside");
    REFUSES(SMALL_KEEP, d->gates.items[0].side = 7, FORMAT, "gate 0");
    REFUSES(SMALL_PREFAB, d->placements.items[1].unit = 4, FORMAT, "placement 1");
    REFUSES(SMALL_KEEP, d->tallies.items[1].name = "loops", FORMAT, "'loops' is unknown or");
    REFUSES(SMALL_KEEP, d->tallies.items[0].name = "marker.x", FORMAT, "'marker.x' is unknown");
}

TEST(a_dungeon_keeps_built_in_units_that_this_release_lacks) {
    saved save = saved_dungeon_from("prefab");
    saved older = spliced(save, place_of_text(save, "vault"), 5, "vaults", 6);
    digdun_dungeon *dungeon = loaded_dungeon(older);
    digdun_generator *generator = generator_with("");
    assert_ok(digdun_copy_dungeon_settings(generator, dungeon, NULL));
    assert_int_equal(digdun_unit_count(generator), digdun_builtin_unit_count());
    assert_int_equal(hash_of_next(generator, 1), digdun_hash(dungeon));
    digdun_generator_destroy(generator);
    digdun_dungeon_destroy(dungeon);
    free(older.bytes);
    free(save.bytes);
}

static void fail_each_allocation(const char *recipe) {
    saved save = saved_dungeon_from(recipe);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    ledger book = {0};
    digdun_allocator allocator = allocator_of(&book);
    int32_t request = 0;
    do {
        assert_int_equal(book.held, 0);
        book = (ledger){.failing_request = ++request};
        if (digdun_load_dungeon(save.bytes, save.size, &allocator, &dungeon, &error) != DIGDUN_OK)
            assert_contains(error.message, "out of memory");
    } while (!dungeon);
    assert_int_equal(book.requests, request - 1);
    digdun_dungeon_destroy(dungeon);
    assert_int_equal(book.held, 0);

    allocator.max_bytes = book.peak - 1;
    book.failing_request = 0;
    assert_int_equal(digdun_load_dungeon(save.bytes, save.size, &allocator, &dungeon, &error),
                     DIGDUN_ERROR_MEMORY);
    assert_string_equal(error.subject, "max_bytes");
    free(save.bytes);
}

TEST(each_allocation_for_a_dungeon_may_fail) {
    fail_each_allocation(SMALL_KEEP);
    fail_each_allocation(SMALL_PREFAB);
    fail_each_allocation(SMALL_REGIONS);
    fail_each_allocation(SMALL_GRAPH);
    fail_each_allocation("prefab");
}

TEST(each_allocation_for_settings_may_fail) {
    saved save = saved_settings_from(SMALL_KEEP SMALL_SET);
    ledger book = {0};
    digdun_generator *generator = generator_on(&book, 0, "marker.old.count=1" CELL_ROOM);
    const uint64_t before = digdun_settings_hash(generator);
    const size_t held = book.held;
    int32_t request = 0;
    for (digdun_status status = DIGDUN_ERROR_MEMORY; status != DIGDUN_OK;) {
        assert_int_equal(status, DIGDUN_ERROR_MEMORY);
        assert_int_equal(digdun_settings_hash(generator), before);
        assert_int_equal(book.held, held);
        book.failing_request = book.requests + ++request;
        status = digdun_load_settings(generator, save.bytes, save.size, NULL);
    }
    assert_at_least(request, 10);
    assert_same_bytes(settings_bytes(generator), save);
    digdun_generator_destroy(generator);
    assert_int_equal(book.held, 0);
    free(save.bytes);
}

TEST(bad_arguments_are_refused) {
    digdun_dungeon *dungeon = NULL;
    digdun_generator *generator = generator_with("");
    const digdun_status statuses[] = {
        digdun_load_dungeon(NULL, 9, NULL, &dungeon, NULL),
        digdun_load_dungeon("", 0, NULL, NULL, NULL),
        digdun_load_dungeon("", 0, &(digdun_allocator){0}, &dungeon, NULL),
        digdun_load_settings(NULL, "", 0, NULL),
        digdun_load_settings(generator, NULL, 9, NULL),
        digdun_copy_dungeon_settings(generator, NULL, NULL)};
    for (int32_t index = 0; index < DDN_COUNT(statuses); index++)
        assert_int_equal(statuses[index], DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_load_dungeon(NULL, 0, NULL, &dungeon, NULL), FORMAT);
    assert_int_equal(digdun_save_dungeon(NULL, NULL, 0), 0);
    assert_int_equal(digdun_save_settings(NULL, NULL, 0), 0);
    assert_int_equal(digdun_settings_hash(NULL), 0);
    assert_int_equal(digdun_saved_size(NULL, 99), 0);
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_cut_is_refused_even_with_size_and_checksum_repaired),
          cmocka_unit_test(a_flipped_bit_anywhere_is_refused),
          cmocka_unit_test(the_envelope_says_what_is_wrong),
          cmocka_unit_test(a_header_that_cannot_be_has_no_size),
          cmocka_unit_test(settings_that_this_release_cannot_hold_are_refused),
          cmocka_unit_test(a_huge_count_is_refused_before_memory_is_asked_for),
          cmocka_unit_test(content_that_generation_cannot_make_is_refused),
          cmocka_unit_test(a_dungeon_keeps_built_in_units_that_this_release_lacks),
          cmocka_unit_test(each_allocation_for_a_dungeon_may_fail),
          cmocka_unit_test(each_allocation_for_settings_may_fail),
          cmocka_unit_test(bad_arguments_are_refused))
