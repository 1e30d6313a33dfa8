/* The settings hash follows every setting, and nothing else. */
#include "save/parts.h"
#include "saving.h"
#include "support/option_table.h"

static uint64_t settings_hash_of(const char *recipe) {
    digdun_generator *generator = generator_with(recipe);
    uint64_t hash = digdun_settings_hash(generator);
    digdun_generator_destroy(generator);
    return hash;
}

TEST(each_option_changes_the_hash) {
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        int32_t value = option.default_value == option.minimum ? option.maximum : option.minimum;
        short_text text = option.type == DIGDUN_OPTION_RECTANGLES ? formatted("1,1,1,1")
                                                                  : value_text(&option, value);
        short_text recipe = formatted("%s=%s", option.name, text.text);
        assert_that(settings_hash_of(recipe.text) != settings_hash_of(""), "%s", recipe.text);
    }
}

TEST(each_key_of_a_unit_door_or_rule_changes_the_hash_and_comes_back) {
    static const char base[] = "marker.m.count=1 unit.u=#+#/#.#/###";
    static const char *const changes[] = {"unit.u=#+#/#A#/###",
                                          "unit.v=#+#/#.#/###",
                                          "unit.u.group=passage",
                                          "unit.u.weight=2",
                                          "unit.u.min_uses=1",
                                          "unit.u.max_uses=1",
                                          "unit.u.role=goal",
                                          "unit.u.height=9",
                                          "unit.u.turn=off",
                                          "unit.u.mirror=on",
                                          "unit.u.dress=on",
                                          "unit.u.door.0.selection_percent=0",
                                          "unit.u.door.0.socket=\xC3\xA9",
                                          "marker.M.count=1",
                                          "marker.m.count=0",
                                          "marker.m.per_100=1",
                                          "marker.m.where=hub",
                                          "marker.m.min_spacing=1",
                                          "marker.m.from_percent=1",
                                          "marker.m.to_percent=1"};
    digdun_generator *generator = generator_with("");
    for (int32_t index = 0; index < DDN_COUNT(changes); index++) {
        short_text recipe = formatted("%s %s", base, changes[index]);
        assert_that(settings_hash_of(recipe.text) != settings_hash_of(base), "%s", recipe.text);
        saved save = saved_settings_from(recipe.text);
        assert_ok(digdun_load_settings(generator, save.bytes, save.size, NULL));
        free(save.bytes);
        assert_int_equal(digdun_settings_hash(generator), settings_hash_of(recipe.text));
    }
    digdun_generator_destroy(generator);
}

TEST(the_order_of_setting_and_the_source_of_a_unit_do_not) {
    digdun_generator *generator = generator_with("marker.b.count=1 marker.a.count=2" CROSS_ROOM);
    assert_ok(add_drawn_unit(generator, "cell", "#+#/#.#/#.#/###", "home/me/units.ini:3", NULL));
    assert_int_equal(digdun_settings_hash(generator),
                     settings_hash_of("marker.a.count=2 marker.b.count=1" CELL_ROOM CROSS_ROOM));
    digdun_generator_destroy(generator);
}

static uint64_t hash_by_table(const int32_t *values, const ddn_option *table, int32_t count) {
    ddn_writer writer = {.hashing = true};
    ddn_put_options(&writer, values, table, count);
    return writer.hash;
}

TEST(nor_does_a_later_table_with_another_order_and_an_option_at_zero) {
    const ddn_option today[] = {{"a", 0, DDN_INTEGER(0, 9), 1, ""},
                                {"c", 4, DDN_INTEGER(0, 9), 1, ""}};
    const ddn_option later[] = {today[1], {"b", 8, DDN_SWITCH, 0, ""}, today[0]};
    const uint64_t hash = hash_by_table((int32_t[]){1, 2}, today, 2);
    assert_int_equal(hash_by_table((int32_t[]){1, 2, 0}, later, 3), hash);
    assert_int_not_equal(hash_by_table((int32_t[]){1, 2, 1}, later, 3), hash);
}

RUN_TESTS(cmocka_unit_test(each_option_changes_the_hash),
          cmocka_unit_test(each_key_of_a_unit_door_or_rule_changes_the_hash_and_comes_back),
          cmocka_unit_test(the_order_of_setting_and_the_source_of_a_unit_do_not),
          cmocka_unit_test(nor_does_a_later_table_with_another_order_and_an_option_at_zero))
