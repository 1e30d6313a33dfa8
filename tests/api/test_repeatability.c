/* One seed, one dungeon, whatever the generator did before; and seeds from text and other seeds. */
#include "support/recipe.h"
#include "support/units.h"

TEST(a_reused_generator_equals_a_fresh_one) {
    static const char *const recipes[] = {"dig.cells=20000",
                                          "",
                                          "tower",
                                          "flat dungeon.keep_out=3,3,9,9",
                                          "dig.cells=5",
                                          "halls",
                                          "dungeon.overpasses=off",
                                          "labyrinth",
                                          "crossroads dig.cross_links=on",
                                          "versus",
                                          "descent",
                                          "maze maze.braid_percent=50",
                                          "prefab",
                                          "regions",
                                          ("prefab" SMALL_SET CROOKED_ROOM),
                                          "maze maze.width=7",
                                          "prefab prefab.rooms=90",
                                          "regions regions.count=90",
                                          "rogue",
                                          "stronghold",
                                          "caverns",
                                          ("rooms.drawn_percent=50" SPRING_ROOM)};
    digdun_generator *generator = generator_with("");
    for (int32_t round = 0; round < 3 * DDN_COUNT(recipes); round++) {
        const char *recipe = recipes[round % DDN_COUNT(recipes)];
        digdun_reset_settings(generator);
        apply_recipe(generator, recipe);
        assert_int_equal(hash_of_next(generator, (uint64_t)round),
                         hash_from(recipe, (uint64_t)round));
    }
    digdun_generator_destroy(generator);
}

TEST(a_failure_at_any_stage_leaves_nothing_behind) {
    static const char *const failing[] = {
        "route.teams=4",
        "excavator.1.max_distance=8",
        "loops.count=99 loops.min_count=99",
        "route.min_distance=140",
        "maze maze.width=1 maze.depth=1",
        "prefab prefab.max_units=13",
        ("prefab" CELL_ROOM),
        "regions regions.max_ordinal_gap=1 dungeon.width=40 dungeon.depth=40"};
    digdun_generator *generator = generator_with("");
    for (int32_t i = 0; i < DDN_COUNT(failing); i++) {
        digdun_dungeon *dungeon = NULL;
        apply_recipe(generator, failing[i]);
        assert_int_not_equal(digdun_generate(generator, 7, &dungeon, NULL), DIGDUN_OK);
        digdun_reset_settings(generator);
        assert_int_equal(hash_of_next(generator, 7), hash_from("", 7));
    }
    digdun_generator_destroy(generator);
}

TEST(a_dungeon_outlives_its_generator_and_later_work) {
    digdun_generator *generator = generator_with("dungeon.keep_out=4,4,3,3");
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    uint64_t hash = digdun_hash(dungeon);
    apply_recipe(generator, "tower dungeon.keep_out=none");
    assert_int_not_equal(hash_of_next(generator, 2), hash);
    digdun_generator_destroy(generator);

    char keep_out[32];
    assert_int_equal(
        digdun_get_dungeon_option(dungeon, "dungeon.keep_out", keep_out, sizeof keep_out), 7);
    assert_string_equal(keep_out, "4,4,3,3");
    assert_int_equal(digdun_hash(dungeon), hash);
    assert_ok(digdun_verify(dungeon, NULL));
    digdun_dungeon_destroy(dungeon);
}

static void assert_all_differ(const uint64_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t j = 0; j < i; j++)
            assert_that(values[i] != values[j], "values %d and %d are equal", j, i);
}

TEST(every_bit_of_the_seed_counts) {
    uint64_t hashes[66] = {[64] = hash_from("", 0), [65] = hash_from("", UINT64_MAX)};
    for (int32_t bit = 0; bit < 64; bit++)
        hashes[bit] = hash_from("", UINT64_C(1) << bit);
    assert_all_differ(hashes, DDN_COUNT(hashes));
}

TEST(every_byte_of_a_text_counts) {
    static const char *const texts[] = {"",         " ",          "a",          "A",
                                        "a ",       "ab",         "ba",         "\xC3\xA9",
                                        "\xC3\xA8", "2031-01-12", "2031-01-21", "2031-12-01"};
    uint64_t seeds[DDN_COUNT(texts)];
    for (int32_t i = 0; i < DDN_COUNT(texts); i++)
        seeds[i] = digdun_seed_from_text(texts[i]);
    assert_all_differ(seeds, DDN_COUNT(seeds));
    assert_int_equal(digdun_seed_from_text(NULL), seeds[0]);
}

/* Floor 2 of run 1 must not be floor 1 of run 2, nor any run's own seed. */
TEST(derived_seeds_are_unrelated) {
    enum {
        SIDE = 40,
        DERIVED = SIDE * SIDE
    };
    uint64_t seeds[DERIVED + SIDE];
    for (uint64_t i = 0; i < DERIVED + SIDE; i++)
        seeds[i] = i < DERIVED ? digdun_seed_derive(i / SIDE, i % SIDE) : i - DERIVED;
    assert_all_differ(seeds, DDN_COUNT(seeds));

    double flipped_bits = 0;
    for (int32_t i = 1; i < DERIVED; i++)
        flipped_bits += __builtin_popcountll(seeds[i] ^ seeds[i - 1]);
    assert_between(flipped_bits / (DERIVED - 1), 31, 33);
}

TEST(each_method_ignores_the_options_of_the_others) {
    static const char *const own[][2] = {
        {"bare", "dig.cells=3 hub.size=5 route.start_zone=3 loops.count=99 "
                 "rooms.min_size=9 branch.rule=fixed excavator.1.side=west"},
        {"maze", "maze.width=1 maze.depth=1"},
        {"prefab", "prefab.max_units=1" CELL_ROOM},
        {"regions", "regions.min_size=9"}};
    for (int32_t method = 0; method < DDN_COUNT(own); method++) {
        digdun_generator *generator = generator_with(own[method][0]);
        for (int32_t other = 0; other < DDN_COUNT(own); other++)
            apply_recipe(generator, other == method ? "" : own[other][1]);
        assert_int_equal(hash_of_next(generator, 1), hash_from(own[method][0], 1));
        digdun_generator_destroy(generator);
    }
}

RUN_TESTS(cmocka_unit_test(a_reused_generator_equals_a_fresh_one),
          cmocka_unit_test(a_failure_at_any_stage_leaves_nothing_behind),
          cmocka_unit_test(a_dungeon_outlives_its_generator_and_later_work),
          cmocka_unit_test(every_bit_of_the_seed_counts),
          cmocka_unit_test(every_byte_of_a_text_counts),
          cmocka_unit_test(derived_seeds_are_unrelated),
          cmocka_unit_test(each_method_ignores_the_options_of_the_others))
