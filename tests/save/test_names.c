/* Gates' kinds and names, and the names of rooms: how they are kept, hashed, saved and checked. */
#include "saving.h"

#include <dungeon/dungeon.h>
#include <stdio.h>

#define OF_1_0 "dungeon.attempts=8 dig.cells=400 rooms.ratio_percent=50 gates.count=2"
#define LONGEST "A name of forty bytes: \xC3\xA9, \"%s\" & <more>"
_Static_assert(sizeof LONGEST == DIGDUN_MAX_NAME + 1, "as long as a name may be");

static void name_gate(digdun_dungeon *dungeon, int32_t gate, const char *name) {
    snprintf(dungeon->gates.items[gate].name, sizeof dungeon->gates.items->name, "%s", name);
}

static digdun_dungeon *named_dungeon(void) {
    digdun_dungeon *dungeon = dungeon_from(OF_1_0, 1);
    name_gate(dungeon, 0, LONGEST);
    dungeon->gates.items[1].kind = DIGDUN_GATE_SHORTCUT;
    dungeon->gates.items[1].key = dungeon->gates.items[1].from;
    assert_true(ddn_name_room(dungeon, 2, "crypt") && ddn_name_room(dungeon, 0, LONGEST));
    return dungeon;
}

/* Frees the save. */
static void assert_refused(saved save, digdun_status status, const char *words) {
    digdun_dungeon *loaded;
    digdun_error error;
    assert_int_equal(digdun_load_dungeon(save.bytes, save.size, NULL, &loaded, &error), status);
    assert_contains(error.message, words);
    free(save.bytes);
}

TEST(rooms_are_named_renamed_and_unnamed_in_any_order) {
    digdun_dungeon *dungeon = named_dungeon();
    assert_string_equal(digdun_room_name(dungeon, 1), "");
    assert_true(ddn_name_room(dungeon, 1, digdun_room_name(dungeon, 2)));
    assert_true(ddn_name_room(dungeon, 2, "pit") && ddn_name_room(dungeon, 0, "") &&
                ddn_name_room(dungeon, 3, ""));
    assert_int_equal(dungeon->room_names.count, 2);
    assert_string_equal(digdun_room_name(dungeon, 1), "crypt");
    assert_string_equal(digdun_room_name(dungeon, 2), "pit");
    const int32_t nameless[] = {0, 3, DIGDUN_NONE, INT32_MIN, INT32_MAX};
    for (int32_t i = 0; i < DDN_COUNT(nameless); i++)
        assert_string_equal(digdun_room_name(dungeon, nameless[i]), "");
    assert_string_equal(digdun_room_name(NULL, 0), "");
    digdun_dungeon_destroy(dungeon);
}

TEST(kinds_and_names_come_back_from_a_save) {
    digdun_dungeon *dungeon = named_dungeon();
    saved save = dungeon_bytes(dungeon);
    assert_int_equal(save.bytes[8], 2);
    digdun_dungeon *loaded = loaded_dungeon(save);
    digdun_gate gates[2];
    assert_int_equal(digdun_copy_gates(loaded, 0, 2, gates, sizeof *gates), 2);
    assert_memory_equal(gates, dungeon->gates.items, sizeof gates);
    assert_string_equal(digdun_room_name(loaded, 0), LONGEST);
    assert_string_equal(digdun_room_name(loaded, 2), "crypt");
    assert_int_equal(digdun_hash(loaded), digdun_hash(dungeon));
    assert_same_bytes(dungeon_bytes(loaded), save);
    free(save.bytes);
    digdun_dungeon_destroy(loaded);
    digdun_dungeon_destroy(dungeon);
}

TEST(names_count_in_the_hash_and_leave_no_trace_once_taken_away) {
    digdun_dungeon *dungeon = dungeon_from(OF_1_0, 1);
    saved plain = dungeon_bytes(dungeon);
    assert_int_equal(plain.bytes[8], 1);
    uint64_t hashes[5] = {digdun_hash(dungeon)};
    for (int32_t step = 1; step < DDN_COUNT(hashes); step++) {
        const char *name = step % 2 ? "boss" : "bosh";
        if (step <= 2)
            name_gate(dungeon, 1, name);
        else
            assert_true(ddn_name_room(dungeon, 1, name));
        hashes[step] = digdun_hash(dungeon);
        for (int32_t earlier = 0; earlier < step; earlier++)
            assert_int_not_equal(hashes[step], hashes[earlier]);
    }
    name_gate(dungeon, 1, "");
    assert_true(ddn_name_room(dungeon, 1, ""));
    assert_int_equal(digdun_hash(dungeon), hashes[0]);
    assert_same_bytes(dungeon_bytes(dungeon), plain);
    free(plain.bytes);
    digdun_dungeon_destroy(dungeon);
}

#define REFUSES(damage, status, words)                                                             \
    do {                                                                                           \
        digdun_dungeon *d = named_dungeon();                                                       \
        damage;                                                                                    \
        assert_int_equal(digdun_verify(d, NULL), DIGDUN_ERROR_RULE);                               \
        assert_refused(dungeon_bytes(d), DIGDUN_ERROR_##status, words);                            \
        digdun_dungeon_destroy(d);                                                                 \
    } while (0)

TEST(what_cannot_be_a_name_or_a_shortcut_is_refused) {
    static const char too_long[] = LONGEST "!";
    const char *const bad[] = {" a", "a=b", "a\nb", "\033[0m", "\xFF", too_long};
    for (int32_t i = 0; i < DDN_COUNT(bad); i++) {
        REFUSES(name_gate(d, 1, bad[i]), FORMAT, "cannot be a name");
        REFUSES(memcpy(d->room_names.items[1].name, bad[i], strlen(bad[i]) + 1), FORMAT,
                "(in room name 1)");
    }
    REFUSES(d->gates.items[1].kind = 2, FORMAT, "(in gate 1)");
    REFUSES(d->gates.items[1].key = d->gates.items[1].to, RULE, "key is elsewhere");
    REFUSES(d->room_names.items[1].room = 0, RULE, "repeated");
    REFUSES(d->room_names.items[1].name[0] = '\0', RULE, "empty");
    REFUSES(d->room_names.items[1].room = d->rooms.count, RULE, "room name 1");
}

TEST(the_gates_section_has_one_entry_for_each_gate_and_comes_once) {
    digdun_dungeon *dungeon = dungeon_from(OF_1_0, 1);
    name_gate(dungeon, 1, "a");
    saved save = dungeon_bytes(dungeon);
    static const char section[] = "gate_labels\0\6\0\0\0\4\0\0\0a";
    const uint32_t at = place_of_text(save, section), length_at = at + sizeof "gate_labels";
    assert_int_equal(save.size, at + sizeof section + 4);
    assert_memory_equal(save.bytes + at, section, sizeof section);
    assert_refused(spliced(save, at, 0, section, sizeof section), DIGDUN_ERROR_FORMAT, "repeated");
    assert_refused(spliced(save, length_at + 4, 1, "\6", 1), DIGDUN_ERROR_FORMAT, "is 3, not 2");
    assert_refused(spliced(save, length_at, 10, "\5\0\0\0\4\0\0\0\0", 9), DIGDUN_ERROR_FORMAT,
                   "is empty");
    free(save.bytes);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(rooms_are_named_renamed_and_unnamed_in_any_order),
          cmocka_unit_test(kinds_and_names_come_back_from_a_save),
          cmocka_unit_test(names_count_in_the_hash_and_leave_no_trace_once_taken_away),
          cmocka_unit_test(what_cannot_be_a_name_or_a_shortcut_is_refused),
          cmocka_unit_test(the_gates_section_has_one_entry_for_each_gate_and_comes_once))
