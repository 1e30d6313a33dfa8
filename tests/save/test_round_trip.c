/* What is saved comes back the same. */
#include "dungeon/dungeon.h"
#include "dungeon/tallies.h"
#include "saving.h"
#include "support/random_options.h"

#include <digdun/io.h>

static int32_t absorb_bytes(void *hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at++)
        *(uint64_t *)hash = ddn_absorb(*(uint64_t *)hash, ((const uint8_t *)bytes)[at]);
    return 0;
}

static uint64_t json_digest(const digdun_dungeon *dungeon) {
    uint64_t hash = 0;
    assert_ok(digdun_write_json(dungeon, absorb_bytes, &hash, NULL));
    return hash;
}

/* Of what loading works out afresh, or the content's hash leaves out. */
static uint64_t facts_digest(const digdun_dungeon *dungeon) {
    uint64_t hash = 0;
    digdun_info info = {.struct_size = sizeof info};
    digdun_stats stats = {.struct_size = sizeof stats};
    digdun_report report = {.struct_size = sizeof report};
    assert_ok(digdun_get_info(dungeon, &info));
    assert_ok(digdun_get_stats(dungeon, &stats));
    assert_ok(digdun_get_report(dungeon, &report));
    absorb_bytes(&hash, &info, sizeof info);
    absorb_bytes(&hash, &stats, sizeof stats);
    absorb_bytes(&hash, &report, sizeof report);
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(dungeon, i, 1, &tally, sizeof tally) == 1; i++)
        absorb_bytes(&hash, tally.option, strlen(tally.option));
    uint8_t tiles[48 * 48];
    assert_ok(digdun_copy_tiles(dungeon, &(digdun_rect){-24, -24, 48, 48}, DIGDUN_TOP, tiles, NULL,
                                NULL));
    absorb_bytes(&hash, tiles, sizeof tiles);
    return hash;
}

static void assert_settings_travel(const digdun_generator *generator, uint64_t seed,
                                   uint64_t dungeon_hash) {
    saved save = settings_bytes(generator);
    digdun_generator *other = generator_with("halls marker.old.count=1" CELL_ROOM);
    assert_ok(digdun_load_settings(other, save.bytes, save.size, NULL));
    assert_int_equal(digdun_settings_hash(other), digdun_settings_hash(generator));
    assert_same_bytes(settings_bytes(other), save);
    free(save.bytes);
    assert_int_equal(hash_of_next(other, seed), dungeon_hash);
    digdun_generator_destroy(other);
}

/* False if there is no dungeon. */
static bool round_trip(digdun_generator *generator, uint64_t seed, bool with_json) {
    digdun_dungeon *original = NULL;
    if (digdun_generate(generator, seed, &original, NULL) != DIGDUN_OK)
        return false;
    saved save = dungeon_bytes(original);
    digdun_dungeon *loaded = loaded_dungeon(save);
    assert_same_bytes(dungeon_bytes(loaded), save);
    free(save.bytes);
    assert_int_equal(digdun_hash(loaded), digdun_hash(original));
    assert_int_equal(facts_digest(loaded), facts_digest(original));
    if (with_json)
        assert_int_equal(json_digest(loaded), json_digest(original));

    digdun_generator *other = generator_with("maze");
    assert_ok(digdun_copy_dungeon_settings(other, loaded, NULL));
    digdun_dungeon_destroy(loaded);
    assert_int_equal(digdun_settings_hash(other), digdun_settings_hash(generator));
    assert_settings_travel(other, seed, digdun_hash(original));
    digdun_generator_destroy(other);
    digdun_dungeon_destroy(original);
    return true;
}

TEST(every_preset_and_theme_comes_back) {
    static const char *const themes[] = {"cave", "building", "street"};
    int32_t gated = 0;
    for (int32_t run = 0; run < 3 * digdun_preset_count(); run++) {
        digdun_generator *generator = generator_with(
            formatted("%s dressing.theme=%s", digdun_preset_name(run / 3), themes[run % 3]).text);
        for (uint64_t seed = 0; seed < 5; seed++)
            assert_true(round_trip(generator, UINT64_MAX - seed, seed == 0));
        apply_recipe(generator, "gates.count=2");
        gated += round_trip(generator, (uint64_t)run, true);
        digdun_generator_destroy(generator);
    }
    assert_at_least(gated, 2 * digdun_preset_count());
}

TEST(random_options_units_and_rules_come_back) {
    digdun_generator *generator = generator_with("");
    int32_t made[5] = {0};
    for (int32_t run = 0; run < 300; run++) {
        ddn_random random = {(uint64_t)run};
        const bool has_units = run % 5 == 4;
        draw_options(&random, generator, has_units ? DIGDUN_METHOD_PREFAB : run % 5);
        if (has_units) {
            int32_t weight = ddn_random_between(&random, 1, 1000);
            int32_t selection = ddn_random_between(&random, -1, 100);
            apply_recipe(generator, SMALL_PREFAB);
            apply_recipe(generator, formatted("unit.bend.weight=%d unit.crooked.dress=%d "
                                              "unit.cross.door.2.selection_percent=%d",
                                              weight, weight % 2, selection)
                                        .text);
        }
        made[run % 5] += round_trip(generator, (uint64_t)run, run % 16 == 0);
    }
    digdun_generator_destroy(generator);
    for (int32_t kind = 0; kind < DDN_COUNT(made); kind++)
        assert_at_least(made[kind], 10);
}

TEST(a_dungeon_pushed_far_out_by_a_keep_out_area_comes_back) {
    digdun_generator *generator =
        generator_with("regions dungeon.keep_out=-990000,-990000,2000000,2000000");
    assert_true(round_trip(generator, 1, true));
    digdun_generator_destroy(generator);
}

TEST(a_default_dungeon_takes_at_most_16_bytes_for_each_cell) {
    saved save = saved_dungeon_from("dig.cells=10000");
    print_message("%.2f bytes for each of 10,000 cells\n", save.size / 1e4);
    assert_at_most(save.size, 16 * 10000);
    free(save.bytes);
}

TEST(notes_of_the_stages_stay_out_of_a_save) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    saved save = dungeon_bytes(dungeon);
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        dungeon->cells.items[cell].traits ^= DDN_LISTED_AS_SHAFT | DDN_AT_DOORWAY | DDN_METHOD_NOTE;
    assert_same_bytes(dungeon_bytes(dungeon), save);
    free(save.bytes);
    digdun_dungeon_destroy(dungeon);
}

TEST(a_buffer_that_is_too_small_is_untouched) {
    digdun_dungeon *dungeon = dungeon_from(SMALL_MAZE, 1);
    saved small = blank_save(digdun_save_dungeon(dungeon, NULL, UINT32_MAX) - 1);
    assert_int_equal(digdun_save_dungeon(dungeon, small.bytes, small.size), small.size + 1);
    assert_same_bytes(blank_save(small.size), small);
    free(small.bytes);
    digdun_dungeon_destroy(dungeon);
}

TEST(every_kind_of_tally_comes_back) {
    saved save = saved_dungeon_from(
        "crossroads dig.cross_links=on marker.trap.count=1 carve.erode_percent=9 "
        "rooms.drawn_percent=20 unit.cell=#+#/#.#/###" RICH_WORLD);
    digdun_dungeon *dungeon = loaded_dungeon(save);
    digdun_generator *generator = generator_with("");
    uint32_t missing = (2U << DDN_FIRST_RULE_TALLY) - 2;
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(dungeon, i, 1, &tally, sizeof tally) == 1; i++) {
        const int32_t kind = ddn_tally_named(dungeon, tally.name);
        missing &= ~(1U << kind);
        if (kind < DDN_FIRST_RULE_TALLY)
            assert_ok(digdun_set_option(generator, tally.option, "0", NULL));
    }
    assert_int_equal(missing, 0);
    digdun_generator_destroy(generator);
    digdun_dungeon_destroy(dungeon);
    free(save.bytes);
}

RUN_TESTS(cmocka_unit_test(every_kind_of_tally_comes_back),
          cmocka_unit_test(every_preset_and_theme_comes_back),
          cmocka_unit_test(random_options_units_and_rules_come_back),
          cmocka_unit_test(a_dungeon_pushed_far_out_by_a_keep_out_area_comes_back),
          cmocka_unit_test(a_default_dungeon_takes_at_most_16_bytes_for_each_cell),
          cmocka_unit_test(notes_of_the_stages_stay_out_of_a_save),
          cmocka_unit_test(a_buffer_that_is_too_small_is_untouched))
