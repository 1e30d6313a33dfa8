/* What a later list or option does to a save, tried with descriptors of the test's own. */
#include "save/envelope.h"
#include "save/parts.h"
#include "saving.h"

static int32_t version_of(saved save) {
    return save.bytes[8] | save.bytes[9] << 8;
}

static saved saved_by(ddn_put_fn put, const void *content) {
    saved save = blank_save(ddn_save(DDN_SAVED_DUNGEON, put, content, NULL, 0));
    ddn_save(DDN_SAVED_DUNGEON, put, content, save.bytes, save.size);
    return save;
}

/* The gates, as if they had come after 1.0. */
static ddn_list later_list(void) {
    const ddn_list *list = ddn_lists;
    while (list->offset != DDN_LIST(gates))
        list++;
    ddn_list later = *list;
    later.saving = DDN_SAVED_AS_SECTION;
    return later;
}

static void put_section(ddn_writer *writer, const void *dungeon) {
    const ddn_list list = later_list();
    ddn_put_sections(writer, dungeon, &list, 1);
}

/* Frees the save. `original` may be NULL if it is to be refused. */
static digdun_error section_loaded(saved save, const digdun_dungeon *original) {
    digdun_error error = {0};
    digdun_dungeon loaded = {0};
    const ddn_list list = later_list();
    ddn_reader reader;
    ddn_memory_open(&loaded.memory, NULL);
    assert_ok(ddn_open_envelope(&reader, DDN_SAVED_DUNGEON, save.bytes, save.size, &error));
    reader.memory = &loaded.memory;
    ddn_take_sections(&reader, &loaded, &list, 1);
    assert_int_equal(ddn_close_envelope(&reader) == DIGDUN_OK, original != NULL);
    if (original) {
        assert_int_equal(loaded.gates.count, original->gates.count);
        assert_memory_equal(loaded.gates.items, original->gates.items,
                            (size_t)loaded.gates.count * sizeof(digdun_gate));
    }
    DDN_FREE(&loaded.memory, loaded.gates);
    free(save.bytes);
    return error;
}

TEST(a_later_list_is_a_section_of_version_2_only_if_it_has_entries) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    saved save = saved_by(put_section, dungeon);
    assert_int_equal(version_of(save), 1);
    assert_int_equal(save.size, DIGDUN_SAVE_HEADER_SIZE + 4);
    free(save.bytes);
    digdun_dungeon_destroy(dungeon);

    dungeon = dungeon_from("gates.count=3", 1);
    save = saved_by(put_section, dungeon);
    assert_int_equal(version_of(save), 2);
    const uint32_t tag_at = place_of_text(save, "gates");
    const uint32_t size = save.size - 4 - tag_at;
    assert_int_equal(tag_at, DIGDUN_SAVE_HEADER_SIZE);
    assert_int_equal(save.bytes[tag_at + 6], size - 10);
    section_loaded(resized(save, save.size), dungeon);

    digdun_error error = section_loaded(spliced(save, tag_at, 0, save.bytes + tag_at, size), NULL);
    assert_contains(error.message, "'gates' is repeated");
    error = section_loaded(spliced(save, tag_at + 6, 1, "\1", 1), NULL);
    assert_contains(error.message, "stated length");
    error = section_loaded(spliced(save, tag_at + 6, size - 6, "\1\0\0\0", 5), NULL);
    assert_contains(error.message, "is empty");
    error = section_loaded(spliced(save, 8, 1, "\1", 1), NULL);
    assert_contains(error.message, "left over");
    free(save.bytes);
    digdun_dungeon_destroy(dungeon);
}

TEST(an_unknown_section_is_refused_by_name) {
    digdun_error errors[2];
    digdun_dungeon *dungeon = NULL;
    saved save = with_unknown_section(saved_dungeon_from(SMALL_MAZE));
    digdun_load_dungeon(save.bytes, save.size, NULL, &dungeon, &errors[0]);
    free(save.bytes);
    digdun_generator *generator = generator_with("");
    save = with_unknown_section(saved_settings_from(""));
    digdun_load_settings(generator, save.bytes, save.size, &errors[1]);
    free(save.bytes);
    digdun_generator_destroy(generator);
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(errors[i].status, DIGDUN_ERROR_UNSUPPORTED);
        assert_string_equal(errors[i].subject, "comets");
    }
}

/* As a later release would have them, had 1.0 had only the first. */
static const ddn_option table[] = {
    {"grown", 0, DDN_INTEGER(0, 9), 3, "", .range_in_1_0 = {1, 5}},
    {"later", sizeof(int32_t), DDN_INTEGER(1, 9), 4, "", .added_after_1_0 = true},
};

static void put_first_option(ddn_writer *writer, const void *values) {
    ddn_put_options(writer, values, table, 1);
}

static void put_both_options(ddn_writer *writer, const void *values) {
    ddn_put_options(writer, values, table, 2);
}

TEST(an_option_changes_a_save_only_where_1_0_could_not_have_had_it) {
    static const int32_t cases[][3] = {{3, 4, 1}, {5, 4, 1}, {3, 5, 2}, {6, 4, 2}, {0, 4, 2}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        saved save = saved_by(put_both_options, cases[i]);
        assert_int_equal(version_of(save), cases[i][2]);
        if (cases[i][1] == table[1].default_value)
            assert_same_bytes(saved_by(put_first_option, cases[i]), save);
        ddn_reader reader;
        int32_t loaded[2] = {0};
        assert_ok(ddn_open_envelope(&reader, DDN_SAVED_DUNGEON, save.bytes, save.size, NULL));
        ddn_take_options(&reader, loaded, table, 2);
        assert_ok(ddn_close_envelope(&reader));
        assert_memory_equal(loaded, cases[i], sizeof loaded);
        free(save.bytes);
    }
}

RUN_TESTS(cmocka_unit_test(a_later_list_is_a_section_of_version_2_only_if_it_has_entries),
          cmocka_unit_test(an_unknown_section_is_refused_by_name),
          cmocka_unit_test(an_option_changes_a_save_only_where_1_0_could_not_have_had_it))
