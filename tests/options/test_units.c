/* Adding, reading and changing prefab units, and what a designer is told about a mistake. */
#include "support/recipe.h"
#include "support/units.h"

TEST(a_unit_begins_with_the_documented_defaults) {
    digdun_unit unit = default_unit();
    assert_true(unit.group == DIGDUN_GROUP_ROOM && unit.weight == 1 && unit.turn == 1);
    assert_false(unit.min_uses || unit.max_uses || unit.role || unit.height || unit.mirror ||
                 unit.dress || unit.mend || unit.name || unit.drawing || unit.source);
    unit.struct_size = 0;
    assert_int_equal(digdun_init_unit(&unit), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_init_unit(NULL), DIGDUN_ERROR_ARGUMENT);
}

TEST(units_are_copied_listed_by_name_and_replaced_by_name) {
    digdun_generator *generator = generator_with(SMALL_SET " unit.cross.door.0.socket=arch");
    assert_ok(add_drawn_unit(generator, "Cross", "\r\n#+#\r\n#.#\r\n###\r\n\r\n", "a.ini:3", NULL));
    apply_recipe(generator, "unit.cross=" CROOKED_DRAWING);
    static const char *const names[] = {"Cross", "bend", "cross", "straight"};
    assert_int_equal(digdun_unit_count(generator), DDN_COUNT(names));
    for (int32_t i = 0; i < DDN_COUNT(names); i++)
        assert_string_equal(unit_at(generator, i).name, names[i]);
    assert_string_equal(unit_at(generator, 0).drawing, "#+#\n#.#\n###\n");
    assert_string_equal(unit_at(generator, 0).source, "a.ini:3");
    assert_int_equal(unit_at(generator, 2).door_count, 3);
    assert_int_equal(digdun_get_option(generator, "unit.cross.door.0.socket", NULL, 0), 0);

    digdun_remove_units(generator);
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

TEST(units_go_with_the_settings_and_a_dungeon_keeps_its_own) {
    const char *recipe =
        "dungeon.method=prefab unit.a=#+#/#.#/#+# unit.a.group=passage unit.b=#+##/+..+/#+## "
        "unit.b.weight=7 unit.b.min_uses=2 unit.b.max_uses=30 unit.b.height=5 unit.b.turn=off "
        "unit.b.mirror=on unit.b.dress=on unit.b.door.1.selection_percent=0 "
        "unit.b.door.1.socket=arch unit.b.door.2.socket=arch";
    digdun_generator *source = generator_with(recipe);
    digdun_generator *copy = generator_with(CELL_ROOM);
    assert_ok(digdun_copy_settings(copy, source, NULL));
    digdun_reset_settings(source);
    assert_int_equal(digdun_unit_count(source), 0);
    digdun_generator_destroy(source);
    assert_string_equal(recipe_of(copy), recipe);

    digdun_dungeon *dungeon = verified_dungeon(copy, 1);
    digdun_generator_destroy(copy);
    digdun_placement first;
    assert_int_equal(digdun_copy_placements(dungeon, 0, 1, &first, sizeof first), 1);
    assert_string_equal(first.name, "b");
    assert_ok(digdun_verify(dungeon, NULL));
    digdun_dungeon_destroy(dungeon);
}

TEST(a_mistake_in_a_drawing_is_reported_with_file_unit_row_and_column) {
    static const char *const cases[][3] = {
        {"#+#/#.##/###", "row 2, column 4", "ragged"},
        {"#+#/#.#/##", "row 3, column 3", "ragged"},
        {"#+##/#.x#/####", "row 2, column 3", "'x'"},
        {"#+##/#.0#/####", "row 2, column 3", "'0'"},
        {"#+##/#.\xC3\xA9#/####", "row 2, column 3", "'\xC3\xA9'"},
        {"###/###", "row 1, column 1", "no floor"},
        {"###/#l#/###", "row 1, column 1", "no floor"},
        {"", "row 1, column 1", "empty"},
        {"#+#+#/#.###/#####", "row 1, column 4", "leads nowhere"},
        {"#+##/#d.#/####", "row 1, column 2", "opens on deep water or lava"},
        {"#+####/#..l.#/######", "row 2, column 5", "draw a bridge"},
        {"#+#/#s#/###", "row 2, column 2", "no side of its own"},
        {"##+/#.#/#+#", "row 1, column 3", "leads nowhere"},
        {"_+#/#.#/###", "row 1, column 2", "wall"},
        {"#++#/#.1#/####", "row 1, column 2", "level"},
        {"#+##/#.../####", "row 2, column 4", "open to the outside"},
        {"#+##/#..#/##_#", "row 2, column 3", "open to the outside"},
        {"#+###/#.###/##.##/#####", "row 3, column 3", "separate pieces"},
    };
    digdun_generator *generator = generator_with("unit.crypt=#+#/#.#/###");
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_error error;
        assert_int_equal(add_drawn_unit(generator, "crypt", cases[i][0], "keep.ini:7", &error),
                         DIGDUN_ERROR_OPTION);
        assert_string_equal(error.subject, "unit.crypt");
        assert_contains(error.message,
                        formatted("unit.crypt: %s (keep.ini:7): ", cases[i][1]).text);
        assert_contains(error.message, cases[i][2]);
        assert_string_equal(recipe_of(generator), "unit.crypt=#+#/#.#/###");
    }
    digdun_generator_destroy(generator);
}

TEST(a_mistake_that_depends_on_options_is_reported_alike_at_generation) {
    digdun_generator *generator = generator_with("prefab prefab.rooms=1");
    assert_ok(add_drawn_unit(generator, "stairs", "#+##/#.1#/#.2#/####", "keep.ini:7", NULL));
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_int_equal(digdun_generate(generator, 1, &dungeon, &error), DIGDUN_ERROR_IMPOSSIBLE);
    assert_contains(error.message, "unit.stairs: row ");
    assert_contains(error.message, ", column 2 (keep.ini:7): ");
    apply_recipe(generator, "dungeon.headroom=4 leveling.max_slope_rise=2");
    digdun_dungeon_destroy(verified_dungeon(generator, 1));
    digdun_generator_destroy(generator);
}

TEST(a_bad_name_number_or_key_is_refused) {
    digdun_generator *generator = generator_with(CELL_ROOM);
    static const char *const names[] = {
        "",     "a.b",  "a=b",
        "[a]",  "a;",   "#a",
        "a\tb", "\xC3", "a name of forty-one bytes, which is long!"};
    for (int32_t i = 0; i < DDN_COUNT(names); i++)
        assert_int_equal(add_drawn_unit(generator, names[i], CROOKED_DRAWING, NULL, NULL),
                         DIGDUN_ERROR_OPTION);

    static const char *const keys[][3] = {
        {"unit.cell.weight", "0", "1 to"},
        {"unit.cell.wieght", "1", "nearest is weight"},
        {"unit.Cell.weight", "1", "no unit called 'Cell'"},
        {"unit.cell.role", "boss", "hub or side"},
        {"unit.cell.door.1.socket", "arch", "no door '1'"},
        {"unit.cell.door.0.selection_percent", "101", "100"},
        {"unit.cell.door.0.socket", "a=b", "cannot be a name"},
    };
    digdun_error error;
    for (int32_t i = 0; i < DDN_COUNT(keys); i++) {
        assert_int_equal(digdun_set_option(generator, keys[i][0], keys[i][1], &error),
                         DIGDUN_ERROR_OPTION);
        assert_string_equal(error.subject, keys[i][0]);
        assert_contains(error.message, keys[i][2]);
    }
    digdun_unit unit = unit_at(generator, 0);
    unit.min_uses = -1;
    assert_int_equal(digdun_add_unit(generator, &unit, &error), DIGDUN_ERROR_OPTION);
    assert_string_equal(error.subject, "unit.cell.min_uses");
    assert_string_equal(recipe_of(generator), &CELL_ROOM[1]);
    digdun_generator_destroy(generator);
}

TEST(a_unit_that_was_read_can_be_added_back) {
    digdun_generator *generator = generator_with(CELL_ROOM);
    digdun_unit unit = unit_at(generator, 0);
    unit.weight = 4;
    assert_ok(digdun_add_unit(generator, &unit, NULL));
    assert_string_equal(recipe_of(generator), &CELL_ROOM " unit.cell.weight=4"[1]);
    digdun_generator_destroy(generator);
}

TEST(missing_arguments_are_refused) {
    digdun_generator *generator = generator_with(CELL_ROOM);
    digdun_unit unit = default_unit();
    assert_int_equal(digdun_add_unit(generator, &unit, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_add_unit(generator, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(add_drawn_unit(NULL, "a", CROOKED_DRAWING, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_unit(generator, 1, &unit), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_unit(generator, 0, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_unit(NULL, 0, &unit), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_get_builtin_unit(-1, &unit), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_unit_count(NULL), 0);
    digdun_remove_units(NULL);
    digdun_generator_destroy(generator);
}

/* A passage of this many rows, with a door at its north end. */
static digdun_status add_long_unit(digdun_generator *generator, const char *name, int32_t rows) {
    char drawing[4 * (DIGDUN_MAX_UNIT_SIZE + 1) + 1] = "#+#/";
    for (int32_t row = 1; row < rows; row++)
        memcpy(&drawing[(ptrdiff_t)4 * row], row < rows - 1 ? "#.#/" : "###/", 5);
    return add_drawn_unit(generator, name, drawing, NULL, NULL);
}

TEST(the_limits_on_size_and_number_are_reached_and_not_passed) {
    digdun_generator *generator = generator_with("prefab prefab.rooms=2");
    assert_int_equal(add_long_unit(generator, "0", DIGDUN_MAX_UNIT_SIZE + 1), DIGDUN_ERROR_OPTION);
    for (int32_t i = 0; i < DIGDUN_MAX_UNITS; i++)
        assert_ok(add_long_unit(generator, formatted("%d", i).text, 3));
    assert_int_equal(add_long_unit(generator, "more", 3), DIGDUN_ERROR_OPTION);
    assert_ok(add_long_unit(generator, "0", DIGDUN_MAX_UNIT_SIZE));
    apply_recipe(generator, "unit.0.min_uses=1 prefab.selection_percent=0");
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    assert_at_least(digdun_cell_count(dungeon), DIGDUN_MAX_UNIT_SIZE);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
}

TEST(the_built_in_set_is_varied_and_can_be_added_like_any_other) {
    digdun_generator *generator = generator_with("prefab");
    int32_t in_group[2] = {0};
    int32_t with_heights = 0;
    for (int32_t index = digdun_builtin_unit_count() - 1; index >= 0; index--) {
        digdun_unit unit = {.struct_size = sizeof unit};
        assert_ok(digdun_get_builtin_unit(index, &unit));
        assert_ok(digdun_add_unit(generator, &unit, NULL));
        assert_true(unit.dress);
        assert_int_equal(unit_at(generator, 0).door_count, unit.door_count);
        in_group[unit.group]++;
        with_heights += strpbrk(unit.drawing, "123456789") != NULL;
    }
    assert_at_least(in_group[DIGDUN_GROUP_PASSAGE], 6);
    assert_at_least(in_group[DIGDUN_GROUP_ROOM], 10);
    assert_at_least(with_heights, 2);
    assert_int_equal(hash_of_next(generator, 1), hash_from("prefab", 1));
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(a_unit_begins_with_the_documented_defaults),
          cmocka_unit_test(units_are_copied_listed_by_name_and_replaced_by_name),
          cmocka_unit_test(units_go_with_the_settings_and_a_dungeon_keeps_its_own),
          cmocka_unit_test(a_mistake_in_a_drawing_is_reported_with_file_unit_row_and_column),
          cmocka_unit_test(a_mistake_that_depends_on_options_is_reported_alike_at_generation),
          cmocka_unit_test(a_bad_name_number_or_key_is_refused),
          cmocka_unit_test(a_unit_that_was_read_can_be_added_back),
          cmocka_unit_test(missing_arguments_are_refused),
          cmocka_unit_test(the_limits_on_size_and_number_are_reached_and_not_passed),
          cmocka_unit_test(the_built_in_set_is_varied_and_can_be_added_like_any_other))
