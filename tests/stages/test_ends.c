/* route.ends, route.party and route.start_at. */
#include "editing/building.h"
#include "save/saving.h"
#include "support/damage.h"
#include "support/graph.h"
#include "support/option_table.h"

#define SCREEN " dungeon.width=41 dungeon.depth=17 dungeon.height=1"

static void assert_ends_in_rooms(const sample *s) {
    for (int32_t i = 0; i < digdun_start_count(s->dungeon); i++)
        assert_int_not_equal(s->cells[s->starts[i].cell].room, DIGDUN_NONE);
    for (int32_t i = 0; i < digdun_goal_count(s->dungeon); i++)
        assert_int_not_equal(s->cells[s->goals[i].cell].room, DIGDUN_NONE);
}

TEST(every_start_and_goal_is_in_a_room) {
    static const char *const recipes[] = {"", "flat", "versus", "tower", "prefab", "regions"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        const short_text recipe =
            formatted("%s route.ends=rooms route.starts=3 route.goals=5", recipes[i]);
        for (sample s = samples_of(recipe.text, 20); next_sample(&s);)
            assert_ends_in_rooms(&s);
    }
}

/* The most links from the first start of a team to another. */
static double spread_of(const sample *s) {
    int32_t most = 0;
    for (int32_t i = 0, first = 0; i < digdun_start_count(s->dungeon); i++) {
        first = s->starts[i].team == s->starts[first].team ? first : i;
        most =
            ddn_max(most, walking_distance(s, s->starts[first].cell, s->starts[i].cell, s->count));
    }
    return most;
}

TEST(a_party_stands_together) {
    assert_at_least(mean_of("route.starts=4", 30, spread_of), 20);
    assert_at_most(mean_of("route.starts=4 route.party=on", 30, spread_of), 4);
    assert_at_most(mean_of("route.starts=4 route.party=on route.ends=rooms", 30, spread_of), 2);
    static const char *const recipes[] = {"versus", "tower", "maze", "prefab", "regions"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        const short_text recipe = formatted("%s route.party=on route.starts=6", recipes[i]);
        for (sample s = samples_of(recipe.text, 20); next_sample(&s);)
            assert_of(&s, spread_of(&s) <= 8);
    }
}

/* Tries the columns of a rectangle round 0,0, and returns how many were refused. */
static int32_t refusals_within(const char *recipe, int32_t half_width, int32_t half_depth) {
    digdun_generator *generator = generator_with(recipe);
    int32_t refusals = 0;
    for (int32_t z = -half_depth; z <= half_depth; z++) {
        for (int32_t x = -half_width; x <= half_width; x++) {
            apply_recipe(generator, formatted("route.start_at=%d,%d", x, z).text);
            digdun_dungeon *dungeon = NULL;
            digdun_error error;
            if (digdun_generate(generator, 1, &dungeon, &error) != DIGDUN_OK) {
                assert_that(strstr(error.message, "route.start_at"), "[%s] %s",
                            recipe_of(generator), error.message);
                refusals++;
                continue;
            }
            assert_that(digdun_verify(dungeon, &error) == DIGDUN_OK, "[%s] %s",
                        recipe_of(generator), error.message);
            const sample s = sample_of(dungeon);
            assert_int_equal(s.cells[s.starts[0].cell].x, x);
            assert_int_equal(s.cells[s.starts[0].cell].z, z);
            free_sample(&s);
        }
    }
    digdun_generator_destroy(generator);
    return refusals;
}

TEST(with_storeys_any_column_will_do_even_that_of_the_hub) {
    assert_int_equal(refusals_within("", 6, 6), 0);
    assert_int_equal(refusals_within("tower", 6, 6), 0);
    assert_int_equal(refusals_within("tower route.ends=rooms", 6, 6), 0);
}

TEST(on_a_flat_screen_any_column_will_do_but_the_hub_and_its_walls) {
    assert_int_equal(refusals_within("dig.cells=200 dungeon.attempts=100" SCREEN, 20, 8), 3);
}

TEST(rooms_reach_the_edges_and_corners_of_the_bounds) {
    static const char *const columns[] = {"-20,-8", "20,-8", "-20,8", "20,8", "0,8", "20,0"};
    static const char *const recipes[] = {"dig.cells=200", "prefab prefab.rooms=4",
                                          "regions regions.count=4"};
    for (int32_t i = 0; i < DDN_COUNT(columns) * DDN_COUNT(recipes); i++)
        assert_always_succeeds(formatted("%s route.ends=rooms route.start_at=%s" SCREEN,
                                         recipes[i / DDN_COUNT(columns)],
                                         columns[i % DDN_COUNT(columns)])
                                   .text,
                               10);
}

TEST(units_and_regions_take_any_column_and_a_maze_its_nodes) {
    assert_int_equal(refusals_within("prefab", 3, 3), 0);
    assert_int_equal(refusals_within("regions", 6, 6), 0);
    assert_int_equal(refusals_within("maze maze.width=5 maze.depth=5", 3, 3), 49 - 9);
}

TEST(a_pinned_route_passes_the_hub_whatever_the_weights_and_start_zone) {
    static const char *const columns[] = {"0,20", "25,-3", "-70,30", "2,1"};
    for (int32_t i = 0; i < DDN_COUNT(columns); i++) {
        const short_text recipe = formatted("route.start_zone=1 route.start_at=%s", columns[i]);
        for (sample s = samples_of(recipe.text, 20); next_sample(&s);) {
            int32_t passes = 0;
            for (int32_t at = 0, cell; digdun_copy_route(s.dungeon, at, 1, &cell); at++)
                passes += s.cells[cell].kind == DIGDUN_CELL_HUB;
            assert_of(&s, passes == 1);
            assert_of(&s, s.cells[s.starts[0].cell].zone != s.cells[s.goals[0].cell].zone);
        }
    }
}

TEST(what_cannot_be_is_refused_at_once) {
    static const char *const cases[][3] = {
        {"maze route.ends=rooms", "route.ends", "makes none"},
        {"labyrinth route.ends=rooms", "route.ends", "raise rooms.ratio_percent"},
        {"route.start_at=21,0" SCREEN, "route.start_at", "out of bounds"},
        {"prefab route.start_at=9,9 dungeon.keep_out=8,8,2,2", "route.start_at", "kept out"},
        {"flat hub.size=3 route.start_at=2,1", "route.start_at", "the hub or its wall"},
        {"flat route.start_at=0,1", "route.start_at", "the hub or its wall"},
        {"route.start_at=200,0", "route.start_at", "raise dig.cells"},
        {"maze route.start_at=3,40", "route.start_at", "such as 2,12"},
        {"maze route.start_at=12,0 dungeon.keep_out=9,-20,1,40", "route.start_at", "cuts it off"},
        {"regions route.start_at=20,0 dungeon.keep_out=18,-9,1,18 regions.count=2" SCREEN,
         "route.start_at", "no room of regions.max_size"}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        const digdun_error error = refusal_of(cases[i][0], 1);
        assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
        assert_string_equal(error.subject, cases[i][1]);
        assert_contains(error.message, cases[i][2]);
    }
}

#define TWO_ROOMS(west_tail, east_room)                                                            \
    "####...######...####\n" west_tail ".........." east_room ".....\n"                            \
    "####...######...####\n"

static void assert_map_refused(const char *recipe, const char *rows, const char *words) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_int_equal(try_import(recipe, map_of(rows, NULL, 0), &dungeon, &error),
                     DIGDUN_ERROR_IMPOSSIBLE);
    assert_contains(error.message, words);
}

TEST(a_map_gets_its_missing_ends_as_asked) {
    sample s = imported("route.ends=rooms route.party=on route.starts=3", TWO_ROOMS("....", "."));
    assert_ends_in_rooms(&s);
    assert_at_most(spread_of(&s), 2);
    free_sample(&s);
    s = imported("route.start_at=12,1 dungeon.width=3", TWO_ROOMS("....", "."));
    assert_int_equal(s.starts[0].cell, index_at(&s, 12, 1));
    assert_int_equal(s.goals[0].cell, index_at(&s, 0, 1));
    free_sample(&s);
    s = imported("route.start_at=1,1", TWO_ROOMS(".S..", "."));
    assert_int_equal(s.starts[0].cell, index_at(&s, 1, 1));
    free_sample(&s);
}

TEST(a_map_that_contradicts_the_options_is_refused) {
    assert_map_refused("route.start_at=0,0", TWO_ROOMS("....", "."), "no free, safe floor");
    assert_map_refused("route.start_at=2,1", TWO_ROOMS(".S..", "."), "first start elsewhere");
    assert_map_refused("route.ends=rooms", TWO_ROOMS(".S..", "."), "route.ends");
    assert_map_refused("route.ends=rooms", "........\n", "route.ends");
    assert_map_refused("route.party=on", TWO_ROOMS("S...", "S"), "route.party");
}

TEST(verifying_holds_the_options_against_the_ends) {
    static const false_claim claims[] = {
        {"route.start_at=-9,4", "route.start_at=-9,5", "start_at", "route.start_at -9,5"},
        {"regions route.start_at=0,0", "route.start_at=1,0", "start_at", "route.start_at 1,0"},
        {"", "route.ends=rooms", "ends", "in no room"},
        {"route.starts=6", "route.party=on", "party", "more than 8 links"}};
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(the_column_is_three_fields_of_the_struct) {
    digdun_generator *generator = generator_with("");
    const uint64_t unpinned = digdun_settings_hash(generator);
    assert_ok(digdun_set_option(generator, "route.start_at", " -7 , 1000000 ", NULL));
    digdun_route_config route = {.struct_size = sizeof route};
    assert_ok(digdun_get_route(generator, &route));
    assert_true(route.pins_start == 1 && route.start_x == -7 && route.start_z == 1000000);

    digdun_error error;
    route.start_z++;
    assert_int_equal(digdun_set_route(generator, &route, &error), DIGDUN_ERROR_OPTION);
    assert_string_equal(error.subject, "route.start_at");
    route.start_z = 3;
    assert_ok(digdun_set_route(generator, &route, NULL));
    static const char *const faulty[] = {"", "4", "4,", "1,2,3", "1.5,2", "on", "0,-1000001"};
    for (int32_t i = 0; i < DDN_COUNT(faulty); i++)
        assert_int_equal(digdun_set_option(generator, "route.start_at", faulty[i], NULL),
                         DIGDUN_ERROR_OPTION);
    assert_string_equal(option_text(generator, "route.start_at").text, "-7,3");

    route.pins_start = 0;
    assert_ok(digdun_set_route(generator, &route, NULL));
    assert_int_equal(digdun_settings_hash(generator), unpinned);
    digdun_generator_destroy(generator);
}

TEST(saves_keep_the_options) {
    static const char *const recipes[] = {"route.ends=rooms route.party=on route.start_at=-7,3",
                                          "route.start_at=0,0", ""};
    digdun_generator *generator = generator_with("route.start_at=5,5");
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        const saved save = saved_settings_from(recipes[i]);
        assert_ok(digdun_load_settings(generator, save.bytes, save.size, NULL));
        assert_string_equal(recipe_of(generator), recipes[i]);
        free(save.bytes);
        digdun_dungeon *dungeon = verified_dungeon(generator, 1);
        assert_sound(dungeon);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
}

TEST(a_start_zone_that_the_column_overrides_is_warned_of) {
    digdun_generator *generator = generator_with("route.start_at=5,5");
    digdun_error warning;
    assert_int_equal(digdun_list_warnings(generator, &warning, 1), 0);
    apply_recipe(generator, "route.start_zone=1");
    assert_int_equal(digdun_list_warnings(generator, &warning, 1), 1);
    assert_string_equal(warning.subject, "route.start_zone");
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_start_and_goal_is_in_a_room),
          cmocka_unit_test(a_party_stands_together),
          cmocka_unit_test(with_storeys_any_column_will_do_even_that_of_the_hub),
          cmocka_unit_test(on_a_flat_screen_any_column_will_do_but_the_hub_and_its_walls),
          cmocka_unit_test(rooms_reach_the_edges_and_corners_of_the_bounds),
          cmocka_unit_test(units_and_regions_take_any_column_and_a_maze_its_nodes),
          cmocka_unit_test(a_pinned_route_passes_the_hub_whatever_the_weights_and_start_zone),
          cmocka_unit_test(what_cannot_be_is_refused_at_once),
          cmocka_unit_test(a_map_gets_its_missing_ends_as_asked),
          cmocka_unit_test(a_map_that_contradicts_the_options_is_refused),
          cmocka_unit_test(verifying_holds_the_options_against_the_ends),
          cmocka_unit_test(the_column_is_three_fields_of_the_struct),
          cmocka_unit_test(saves_keep_the_options),
          cmocka_unit_test(a_start_zone_that_the_column_overrides_is_warned_of))
