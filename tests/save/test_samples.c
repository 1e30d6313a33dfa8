/* Files of each released format, which every later release must open. Add to them, and never make
 * one again: a failure here means that players' saves no longer load. */
#include "saving.h"
#include "support/option_table.h"

static const struct {
    const char *name;
    int32_t format;
    uint64_t seed, hash, settings_hash;
} dungeons[] = {
    {"builtin-units.digdun", 1, 4U, 0xF1C40A777CB640ADU, 0x895EFA5AF68A10A4U},
    {"keep.digdun", 1, 18446744073709551615U, 0xE838CF2DCB5AAA82U, 0x849E35C9E0FDE05CU},
    {"maze.digdun", 1, 3U, 0x31F9F16CFB540448U, 0xE774CCC81DCBA739U},
    {"regions.digdun", 1, 6U, 0x2373B9A7ECB54CBFU, 0x8C0EDFDF362E43D0U},
    {"temple.digdun", 1, 5U, 0xEE18B10858146CEFU, 0x42CB2017CF4AC217U},
    {"tower.digdun", 1, 2U, 0x74185508A771BD49U, 0x6A98B90B81A1C234U},
    /* 1.0 made these, and no later release would. */
    {"keys-in-doorways.digdun", 1, 10U, 0x8AE9D8839E7B555AU, 0x5FFA9EC3BC4D820CU},
    {"maze-in-a-ring.digdun", 1, 8U, 0x3C338BCA5A344CBFU, 0xA7172F45FCCDFD56U},
    {"requirements-ignored.digdun", 1, 1U, 0x3E7DED5DD89662CEU, 0x421206FA4302CF7FU},
    /* Between them, these have every section. */
    {"cistern.digdun", 2, 5U, 0x2E5AAB132049CB8BU, 0xD35ECDE56BB4AAF7U},
    {"edited.digdun", 2, 7U, 0x04889ACEC5E5F9E8U, 0x64E236D329320E07U},
    {"imported.digdun", 2, 6U, 0x8D5157CA5C7D57BDU, 0x0E90DEB7E570D9E6U},
    {"lair.digdun", 2, 3U, 0x8960B573587ED03AU, 0x0D3A2B866E2C9A74U},
    {"quest.digdun", 2, 2U, 0x0115F6376D6B0211U, 0xDC742E378AED5249U},
    {"rogue.digdun", 2, 4U, 0xDA89F3FD49B1A5C5U, 0x6C5DE16EA6743BE3U},
    {"shrine.digdun", 2, 1U, 0xA3AE5071C723C7D1U, 0x1F072024F1DCC38BU},
};

static saved sample_file(const char *name) {
    FILE *file = fopen(formatted(DIGDUN_SOURCE_DIR "/tests/save/samples/%s", name).text, "rb");
    assert_that(file, "%s is missing", name);
    uint8_t bytes[16384];
    const uint32_t size = (uint32_t)fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return resized((saved){bytes, size}, size);
}

TEST(each_saved_dungeon_opens_with_its_hashes_and_saves_the_same) {
    digdun_generator *generator = generator_with("");
    for (int32_t index = 0; index < DDN_COUNT(dungeons); index++) {
        saved save = sample_file(dungeons[index].name);
        assert_int_equal(save.bytes[8], dungeons[index].format);
        digdun_dungeon *dungeon = loaded_dungeon(save);
        assert_ok(digdun_verify(dungeon, NULL));
        digdun_info info = {.struct_size = sizeof info};
        assert_ok(digdun_get_info(dungeon, &info));
        assert_int_equal(info.seed, dungeons[index].seed);
        assert_int_equal(digdun_hash(dungeon), dungeons[index].hash);
        assert_ok(digdun_copy_dungeon_settings(generator, dungeon, NULL));
        assert_same_bytes(dungeon_bytes(dungeon), save);
        assert_int_equal(digdun_settings_hash(generator), dungeons[index].settings_hash);
        digdun_dungeon_destroy(dungeon);
        free(save.bytes);
    }
    digdun_generator_destroy(generator);
}

TEST(saved_settings_open_with_their_hash_and_save_the_same) {
    saved save = sample_file("temple.settings");
    digdun_generator *generator = generator_with("");
    assert_ok(digdun_load_settings(generator, save.bytes, save.size, NULL));
    assert_int_equal(digdun_settings_hash(generator), 0xC9315037A292ED65U);
    assert_int_equal(digdun_unit_count(generator), 14);
    assert_string_equal(option_text(generator, "dungeon.keep_out").text, "-40,30,5,6");
    assert_string_equal(option_text(generator, "marker.tr\xC3\xA4p.where").text, "corner, room");
    assert_same_bytes(settings_bytes(generator), save);
    digdun_generator_destroy(generator);
    free(save.bytes);
}

TEST(so_do_settings_with_a_graph) {
    saved save = sample_file("shrine.settings");
    digdun_generator *generator = generator_with("");
    assert_ok(digdun_load_settings(generator, save.bytes, save.size, NULL));
    assert_int_equal(digdun_settings_hash(generator), 0x1F072024F1DCC38BU);
    assert_int_equal(digdun_node_count(generator), 4);
    assert_string_equal(option_text(generator, "node.crypt.floor").text, "-3");
    assert_int_equal(hash_of_next(generator, 1), 0xA3AE5071C723C7D1U);
    assert_same_bytes(settings_bytes(generator), save);
    digdun_generator_destroy(generator);
    free(save.bytes);
}

static int32_t format_of(const char *recipe, uint64_t seed) {
    digdun_dungeon *dungeon = dungeon_from(recipe, seed);
    saved save = dungeon_bytes(dungeon);
    digdun_dungeon *loaded = loaded_dungeon(save);
    const int32_t format = save.bytes[8];
    assert_same_bytes(dungeon_bytes(loaded), save);
    digdun_dungeon_destroy(loaded);
    digdun_dungeon_destroy(dungeon);
    free(save.bytes);
    return format;
}

TEST(eight_attempts_give_format_1_unless_1_0_would_refuse_the_dungeon) {
    assert_int_equal(format_of("", 1), 2);
    assert_int_equal(format_of("dungeon.attempts=8 gates.count=2", 1), 1);
    assert_int_equal(format_of("dungeon.attempts=8 regions loops.min_count=1", 1), 1);
    assert_int_equal(format_of("dungeon.attempts=8 regions route.starts=2", 1), 2);
    assert_int_equal(format_of("dungeon.attempts=8 route.min_length=1", 1), 2);
    assert_int_equal(format_of("dungeon.attempts=8 marker.m.where=route", 1), 2);
    int32_t later = 0;
    for (uint64_t seed = 0; seed < 40; seed++)
        later += format_of("dungeon.attempts=8 regions gates.count=3", seed) == 2;
    assert_between(later, 1, 39);
}

RUN_TESTS(cmocka_unit_test(so_do_settings_with_a_graph),
          cmocka_unit_test(eight_attempts_give_format_1_unless_1_0_would_refuse_the_dungeon),
          cmocka_unit_test(each_saved_dungeon_opens_with_its_hashes_and_saves_the_same),
          cmocka_unit_test(saved_settings_open_with_their_hash_and_save_the_same))
