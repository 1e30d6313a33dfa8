/* The dressing options, measured, and what they leave alone. */
#include "support/graph.h"
#include "support/option_table.h"

static const char *const methods[] = {"", "maze", "prefab", "regions"};

static uint64_t layout_hash_from(const char *recipe, uint64_t seed) {
    digdun_dungeon *dungeon = dungeon_from(recipe, seed);
    uint64_t hash = digdun_layout_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    return hash;
}

static void assert_keeps_layouts(const char *change) {
    for (int32_t i = 0; i < 2 * DDN_COUNT(methods); i++) {
        short_text recipe = formatted("%s gates.count=%d", methods[i / 2], i % 2);
        assert_that(layout_hash_from(formatted("%s %s", recipe.text, change).text, 1) ==
                        layout_hash_from(recipe.text, 1),
                    "[%s] %s moved the layout", recipe.text, change);
    }
}

TEST(no_landmark_or_dressing_option_changes_the_layout) {
    int32_t tried = 0;
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        digdun_option_info option = option_at(index);
        if (strncmp(option.name, "landmarks.", 10) != 0 &&
            strncmp(option.name, "dressing.", 9) != 0)
            continue;
        assert_keeps_layouts(
            formatted("%s=%s", option.name, value_text(&option, option.minimum).text).text);
        assert_keeps_layouts(
            formatted("%s=%s", option.name, value_text(&option, option.maximum).text).text);
        tried++;
    }
    assert_at_least(tried, 14);
    assert_keeps_layouts("marker.trap.per_100=100");
}

/* The markers of a kind come in the same order, with every field the same. */
static void assert_leaves_alone(const char *recipe, const char *change, int32_t kind) {
    sample other = samples_of(formatted("%s %s", recipe, change).text, 10);
    for (sample s = samples_of(recipe, 10); (void)next_sample(&other), next_sample(&s);) {
        assert_of(&other, markers_of_kind(&other, kind) == markers_of_kind(&s, kind));
        const digdun_marker *twin = other.markers;
        for (const digdun_marker *it = s.markers; it < s.markers + s.marker_count; it++) {
            if (it->kind != kind)
                continue;
            while (twin->kind != kind)
                twin++;
            assert_of(&other, memcmp(it, twin++, sizeof *it) == 0);
        }
    }
}

TEST(a_later_rule_moves_nothing_of_an_earlier_one) {
    for (int32_t i = 0; i < DDN_COUNT(methods); i++) {
        assert_leaves_alone(methods[i], "dressing.lights_per_100=0", DIGDUN_MARKER_MONSTER);
        assert_leaves_alone(methods[i], "dressing.lights_per_100=100", DIGDUN_MARKER_MONSTER);
    }
    assert_leaves_alone("", "dressing.items_per_100=20", DIGDUN_MARKER_MONSTER);
    assert_leaves_alone("", "dressing.monsters_per_100=20", DIGDUN_MARKER_TREASURE);
    assert_leaves_alone("", "marker.trap.count=50", DIGDUN_MARKER_ITEM);
    assert_leaves_alone("marker.trap.count=9", "dressing.lights_per_100=90", DIGDUN_MARKER_CUSTOM);
}

TEST(rates_and_counts_are_met_and_tallied) {
    static const struct {
        const char *name, *option;
        int32_t kind, value, made;
    } cases[] = {{"lights", "dressing.lights_per_100", DIGDUN_MARKER_LIGHT, 12, 126},
                 {"lights", "dressing.lights_per_100", DIGDUN_MARKER_LIGHT, 60, 630},
                 {"monsters", "dressing.monsters_per_100", DIGDUN_MARKER_MONSTER, 1, 11},
                 {"monsters", "dressing.monsters_per_100", DIGDUN_MARKER_MONSTER, 8, 84},
                 {"items", "dressing.items_per_100", DIGDUN_MARKER_ITEM, 10, 105},
                 {"treasures", "dressing.treasures", DIGDUN_MARKER_TREASURE, 7, 7}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        for (sample s = samples_of(
                 formatted("dig.cells=1050 loops.count=0 %s=%d", cases[i].option, cases[i].value)
                     .text,
                 5);
             next_sample(&s);) {
            assert_of(&s, markers_of_kind(&s, cases[i].kind) == cases[i].made);
            assert_string_equal(tally_named(&s, cases[i].name).option, cases[i].option);
        }
        for (sample s = samples_of(formatted("%s=0", cases[i].option).text, 2); next_sample(&s);)
            assert_of(&s, markers_of_kind(&s, cases[i].kind) == 0);
    }
}

TEST(switches_turn_off_the_quest_and_the_whole_stage) {
    for (int32_t i = 0; i < DDN_COUNT(methods); i++) {
        for (sample s = samples_of(methods[i], 5); next_sample(&s);)
            assert_of(&s, markers_of_kind(&s, DIGDUN_MARKER_QUEST) == 1);
        for (sample s = samples_of(formatted("%s dressing.quest=off", methods[i]).text, 5);
             next_sample(&s);)
            assert_of(&s, markers_of_kind(&s, DIGDUN_MARKER_QUEST) == 0);
        for (sample s = samples_of(formatted("%s dressing.enabled=off", methods[i]).text, 5);
             next_sample(&s);)
            assert_of(&s, markers_of_kind(&s, DIGDUN_MARKER_CUSTOM) == s.marker_count &&
                              s.landmark_count > 0);
    }
}

TEST(monsters_come_up_to_the_safe_distance_and_no_nearer) {
    for (int32_t safe = 0; safe <= 20; safe += 10) {
        int32_t nearest = DIGDUN_MAX_CELLS;
        for (sample s = samples_of(
                 formatted("dressing.monsters_per_100=100 dressing.safe_distance=%d", safe).text,
                 15);
             next_sample(&s);) {
            assert_of(&s, s.report.shortfalls >= 1);
            for (const digdun_marker *it = s.markers; it < s.markers + s.marker_count; it++)
                if (it->kind == DIGDUN_MARKER_MONSTER)
                    nearest =
                        ddn_min(nearest, walking_distance(&s, s.starts[0].cell, it->cell, s.count));
        }
        assert_int_equal(nearest, safe + 1);
    }
}

static double share_of_rooms_with_props(const sample *s) {
    bool *furnished = new_array(s->stats.rooms, sizeof *furnished);
    int32_t count = 0;
    for (const digdun_marker *it = s->markers; it < s->markers + s->marker_count; it++) {
        if (it->radius_mm == 0)
            continue;
        count += !furnished[s->cells[it->cell].room];
        furnished[s->cells[it->cell].room] = true;
    }
    free(furnished);
    return (double)count / s->stats.rooms;
}

TEST(props_percent_is_the_share_of_rooms_that_get_them) {
    static const char *const themes[] = {"cave", "building", "street"};
    const char *roomy = "flat dig.cells=2000 rooms.min_size=4 rooms.max_size=6";
    for (int32_t i = 0; i < 5; i++) {
        short_text recipe = formatted("%s dressing.theme=%s dressing.props_percent=%d", roomy,
                                      themes[i % 3], 25 * i);
        assert_between(100 * mean_of(recipe.text, 20, share_of_rooms_with_props), 25 * i - 6,
                       25 * i + 6);
    }
    assert_at_most(
        mean_of(formatted("%s dungeon.cell_mm=1499", roomy).text, 3, share_of_rooms_with_props), 0);
    assert_at_least(
        mean_of(formatted("%s dungeon.cell_mm=1500", roomy).text, 3, share_of_rooms_with_props),
        0.3);
}

static int32_t remoteness(const sample *s, int32_t cell) {
    return ddn_min(walking_distance(s, s->starts[0].cell, cell, s->count),
                   walking_distance(s, s->goals[0].cell, cell, s->count));
}

TEST(treasures_are_far_from_both_ends_and_from_each_other) {
    enum {
        SEEDS = 20
    };
    int32_t apart = 0;
    for (sample s =
             samples_of("flat dig.cells=200 dressing.props_percent=0 dressing.quest=off", SEEDS);
         next_sample(&s);) {
        int32_t farthest = 0;
        for (int32_t cell = 0; cell < s.count; cell++)
            farthest = ddn_max(farthest, remoteness(&s, cell));
        const digdun_marker *first = s.markers;
        assert_of(&s, first[0].kind == DIGDUN_MARKER_TREASURE &&
                          first[1].kind == DIGDUN_MARKER_TREASURE);
        assert_of(&s, remoteness(&s, first[0].cell) == farthest);
        assert_of(&s, 2 * remoteness(&s, first[1].cell) >= farthest);
        int32_t between = walking_distance(&s, first[0].cell, first[1].cell, s.count);
        assert_of(&s, between > farthest - remoteness(&s, first[1].cell));
        apart += between;
    }
    assert_at_least(apart, 10 * SEEDS);
}

/* With twelve to a hundred placed blindly, about one in seven would come next to an earlier one. */
TEST(lights_are_spread_out) {
    int32_t lights = 0;
    int32_t crowded = 0;
    for (sample s = samples_of("landmarks.hollows=0", 30); next_sample(&s);) {
        bool *lit = new_array(s.count, sizeof *lit);
        for (const digdun_marker *it = s.markers; it < s.markers + s.marker_count; it++) {
            if (it->kind != DIGDUN_MARKER_LIGHT)
                continue;
            const int32_t *links = s.cells[it->cell].links;
            for (int32_t side = 0; side < 4; side++)
                crowded += links[side] != DIGDUN_NONE && lit[links[side]];
            lit[it->cell] = true;
            lights++;
        }
        free(lit);
    }
    assert_at_least(lights, 1000);
    assert_at_most(crowded, 0.02 * lights);
}

RUN_TESTS(cmocka_unit_test(no_landmark_or_dressing_option_changes_the_layout),
          cmocka_unit_test(a_later_rule_moves_nothing_of_an_earlier_one),
          cmocka_unit_test(rates_and_counts_are_met_and_tallied),
          cmocka_unit_test(switches_turn_off_the_quest_and_the_whole_stage),
          cmocka_unit_test(monsters_come_up_to_the_safe_distance_and_no_nearer),
          cmocka_unit_test(props_percent_is_the_share_of_rooms_that_get_them),
          cmocka_unit_test(treasures_are_far_from_both_ends_and_from_each_other),
          cmocka_unit_test(lights_are_spread_out))
