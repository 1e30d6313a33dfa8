/* The levels of doors and pools, and the sides of doors. */
#include "drawing/reading.h"
#include "rows.h"

static short_text levels_in(const char *rows, bool letters_follow) {
    sheet *map = sheet_of(rows);
    uint8_t levels[128];
    assert_true(ddn_read_levels(map->drawing, letters_follow, &map->scratch, levels));
    short_text shown = formatted("%s", rows);
    for (int32_t column = 0; rows[column] != '\0'; column++) {
        if (ddn_is_drawn_cell(rows[column]))
            shown.text[column] = (char)('0' + levels[column]);
    }
    free_sheet(map);
    return shown;
}

TEST(doors_and_pools_lie_level_with_the_lowest_floor_beside_them) {
    assert_string_equal(levels_in("3+3s5", false).text, "33335");
    assert_string_equal(levels_in("4~d/##=/2ll", false).text, "422/##2/222");
    assert_string_equal(levels_in("~~#7/+###", false).text, "00#7/0###");
    assert_string_equal(levels_in("3#7/~#~", false).text, "3#7/3#7");
    assert_string_equal(levels_in("2A~", false).text, "200");
    assert_string_equal(levels_in("2A~", true).text, "222");
}

/* Each door is replaced by an arrow towards its side, or by ! if it has none. */
static short_text doors_in(const char *rows, int32_t entrance) {
    sheet *map = sheet_of(rows);
    uint8_t levels[128];
    uint8_t sides[128];
    assert_true(ddn_read_levels(map->drawing, false, &map->scratch, levels));
    assert_true(ddn_read_door_sides(map->drawing, levels, entrance, &map->scratch, sides));
    short_text shown = formatted("%s", rows);
    for (int32_t column = 0; rows[column] != '\0'; column++) {
        if (ddn_is_drawn_door(rows[column]))
            shown.text[column] = "^>v<!"[sides[column]];
        else
            assert_int_equal(sides[column], DDN_NO_DOOR_SIDE);
    }
    free_sheet(map);
    return shown;
}

TEST(a_door_stands_across_the_way_and_faces_the_entrance) {
    assert_string_equal(doors_in(".+.s.", 0).text, ".<.<.");
    assert_string_equal(doors_in(".+.s.", 4).text, ".>.>.");
    assert_string_equal(doors_in("..../#++#/....", 0).text, "..../#^^#/....");
    assert_string_equal(doors_in("..../#++#/....", 10).text, "..../#vv#/....");
    /* The explorer walks round, and finds the secret only when nothing else is left. */
    assert_string_equal(doors_in("s../.#./###", 2).text, ">../.#./###");
}

TEST(a_door_needs_a_link_of_its_own_to_safe_level_floor) {
    assert_string_equal(doors_in("1+.", 0).text, "1>.");
    assert_string_equal(doors_in(".l+.", 0).text, ".l>.");
    assert_string_equal(doors_in(".l+l", 0).text, ".l!l");
    assert_string_equal(doors_in(".++.", 0).text, ".<<.");
    assert_string_equal(doors_in("++", 0).text, ">!");
}

RUN_TESTS(cmocka_unit_test(doors_and_pools_lie_level_with_the_lowest_floor_beside_them),
          cmocka_unit_test(a_door_stands_across_the_way_and_faces_the_entrance),
          cmocka_unit_test(a_door_needs_a_link_of_its_own_to_safe_level_floor))
