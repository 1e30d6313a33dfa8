/* A requirement is met or refused by every method, and no seed is unlucky. */
#include "support/graph.h"
#include "support/units.h"

#define SCREEN " dungeon.width=78 dungeon.depth=23"
#define CLOSET " unit.closet=#####/#...#/#...#/##+## unit.closet.weight=5"
#define BOSS " marker.boss.count=1 marker.boss.where=chokepoint marker.boss.from_percent=70"

static const char *const methods[] = {"", "maze maze.braid_percent=20", "prefab", "regions"};

static bool succeeds(const char *recipe, int32_t seed, uint64_t *hash) {
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = NULL;
    const bool is_made = digdun_generate(generator, (uint64_t)seed, &dungeon, NULL) == DIGDUN_OK;
    *hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
    return is_made;
}

TEST(automatic_attempts_mend_the_seeds_that_eight_fail_and_change_no_other) {
    static const char *const recipes[] = {"regions" SCREEN,
                                          "route.min_distance=50",
                                          "route.min_distance=60",
                                          "versus route.min_distance=30",
                                          "prefab flat prefab.rooms=20" SCREEN,
                                          "maze maze.braid_percent=100 gates.count=1",
                                          "prefab prefab.rooms=100" CLOSET CROSS_ROOM};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        int32_t mended = 0;
        for (int32_t seed = 0; seed < 30 || mended == 0; seed++) {
            uint64_t hash;
            const uint64_t automatic = hash_from(recipes[i], (uint64_t)seed);
            if (succeeds(formatted("%s dungeon.attempts=8", recipes[i]).text, seed, &hash))
                assert_int_equal(automatic, hash);
            else
                mended++;
            assert_at_most(seed, 1000);
        }
    }
}

TEST(hopeless_settings_get_fewer_attempts_the_more_each_costs_and_at_least_eight) {
    static const int32_t sizes[] = {300, 10000, 1000000};
    long before = INT32_MAX;
    for (int32_t i = 0; i < DDN_COUNT(sizes); i++) {
        digdun_error error = refusal_of(
            formatted("bare dig.cells=%d loops.count=1 loops.min_count=1 loops.attempts=1 "
                      "loops.min_length=64 loops.max_length=64 loops.min_detour=1000",
                      sizes[i])
                .text,
            1);
        assert_contains(error.message, "(after ");
        const long made = strtol(strstr(error.message, "(after ") + strlen("(after "), NULL, 10);
        assert_between((double)made, 8, (double)before / 3);
        before = made;
    }
    assert_int_equal(before, 8);
}

TEST(the_error_is_that_of_the_attempt_that_got_furthest) {
    for (uint64_t seed = 0; seed < 3; seed++)
        assert_string_equal(
            refusal_of("regions dungeon.width=40 dungeon.depth=40 route.min_length=30", seed)
                .subject,
            "route.min_length");
}

static int32_t shortest_route(const sample *s) {
    int32_t shortest = INT32_MAX;
    for (int32_t start = 0; start < digdun_start_count(s->dungeon); start++)
        for (int32_t goal = 0; goal < digdun_goal_count(s->dungeon); goal++)
            if (s->starts[start].team == s->goals[goal].team)
                shortest = ddn_min(shortest, walking_distance(s, s->starts[start].cell,
                                                              s->goals[goal].cell, s->count));
    return shortest;
}

TEST(every_method_gives_the_starts_goals_loops_and_length_required) {
    for (int32_t i = 0; i < DDN_COUNT(methods); i++) {
        const short_text recipe = formatted(
            "%s route.starts=4 route.goals=3 loops.min_count=2 route.min_length=55", methods[i]);
        for (sample s = samples_of(recipe.text, 40); next_sample(&s);) {
            assert_of(&s, digdun_start_count(s.dungeon) == 4 && digdun_goal_count(s.dungeon) == 3);
            assert_of(&s, s.stats.loops >= 2);
            assert_of(&s, shortest_route(&s) >= 55);
        }
    }
    for (sample s = samples_of("versus route.min_length=70", 20); next_sample(&s);)
        assert_of(&s, shortest_route(&s) >= 70);
}

TEST(further_starts_stand_by_the_first_and_further_goals_apart) {
    for (sample s = samples_of("regions route.starts=4 route.goals=2", 40); next_sample(&s);) {
        for (int32_t i = 0; i < 4; i++)
            assert_of(&s, s.cells[s.starts[i].cell].room == 0);
        assert_of(&s, s.cells[s.goals[0].cell].room != s.cells[s.goals[1].cell].room);
    }
    int32_t in_line = 0;
    for (sample s = samples_of("regions route.goals=2", 60); next_sample(&s);) {
        const int32_t start = s.starts[0].cell;
        const int32_t first = walking_distance(&s, start, s.goals[0].cell, s.count);
        const int32_t second = walking_distance(&s, start, s.goals[1].cell, s.count);
        in_line += walking_distance(&s, s.goals[0].cell, s.goals[1].cell, s.count) <
                   abs(first - second) + 8;
    }
    assert_at_most(in_line, 6);
    for (sample s =
             samples_of("prefab route.goals=3" SMALL_SET CLOSET " unit.closet.role=goal", 20);
         next_sample(&s);)
        for (int32_t i = 0; i < 3; i++)
            assert_of(&s,
                      strcmp(s.placements[s.cells[s.goals[i].cell].placement].name, "closet") == 0);
}

TEST(what_only_zones_can_mean_is_refused_by_the_other_methods) {
    static const char *const options[] = {"route.teams", "route.min_distance"};
    for (int32_t i = 1; i < DDN_COUNT(methods); i++) {
        for (int32_t at = 0; at < DDN_COUNT(options); at++) {
            digdun_error error = refusal_of(formatted("%s %s=2", methods[i], options[at]).text, 1);
            assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
            assert_string_equal(error.subject, options[at]);
        }
    }
}

TEST(a_lack_of_rooms_is_tallied_and_rooms_can_be_required) {
    const char *roomless = "dig.cells=100 rooms.min_size=5 rooms.max_size=8";
    for (sample s = samples_of(roomless, 5); next_sample(&s);) {
        const digdun_tally tally = tally_named(&s, "rooms");
        assert_of(&s, s.stats.rooms == 0 && tally.made == 0 && tally.wanted == 1);
        assert_of(&s, s.report.shortfalls > 0);
    }
    for (sample s = samples_of(formatted("%s rooms.min_count=1", roomless).text, 40);
         next_sample(&s);)
        assert_of(&s, s.stats.rooms == 1);
    for (sample s = samples_of("rooms.min_count=18", 40); next_sample(&s);)
        assert_of(&s, s.stats.rooms >= 18);
}

static double bosses_in(const sample *s) {
    return markers_of_kind(s, DIGDUN_MARKER_CUSTOM);
}

TEST(a_required_marker_is_always_there) {
    assert_at_most(mean_of("route.dead_ends=off labyrinth" BOSS, 200, bosses_in), 0.99);
    assert_at_least(
        mean_of("route.dead_ends=off labyrinth marker.boss.required=on" BOSS, 200, bosses_in), 1);
    assert_int_equal(refusal_of("bare marker.boss.required=on" BOSS, 1).status,
                     DIGDUN_ERROR_IMPOSSIBLE);
}

/* Cells of the route that are this cell, or with `room` in its room. */
static int32_t route_cells_at(const sample *s, int32_t cell, bool room) {
    int32_t count = 0;
    for (int32_t i = 0, step; digdun_copy_route(s->dungeon, i, 1, &step) == 1; i++)
        count += room ? s->cells[step].room == s->cells[cell].room : step == cell;
    return count;
}

TEST(a_rule_can_ask_for_the_route_or_a_side_room) {
    static const char *const recipes[] = {"halls", "prefab", "regions"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        const short_text recipe =
            formatted("%s marker.on.count=5 marker.on.where=route marker.off.count=5 "
                      "marker.off.where=side_room marker.off.required=on",
                      recipes[i]);
        for (sample s = samples_of(recipe.text, 20); next_sample(&s);) {
            int32_t found = 0;
            for (const digdun_marker *marker = s.markers; marker < s.markers + s.marker_count;
                 marker++) {
                const bool is_on = strcmp(marker->tag, "on") == 0;
                const bool is_off = strcmp(marker->tag, "off") == 0;
                assert_of(&s, !is_on || route_cells_at(&s, marker->cell, false) == 1);
                assert_of(&s, !is_off || (s.cells[marker->cell].room != DIGDUN_NONE &&
                                          route_cells_at(&s, marker->cell, true) == 0));
                found += is_on + is_off;
            }
            assert_of(&s, found == 10);
        }
    }
}

RUN_TESTS(
    cmocka_unit_test(the_error_is_that_of_the_attempt_that_got_furthest),
    cmocka_unit_test(automatic_attempts_mend_the_seeds_that_eight_fail_and_change_no_other),
    cmocka_unit_test(hopeless_settings_get_fewer_attempts_the_more_each_costs_and_at_least_eight),
    cmocka_unit_test(every_method_gives_the_starts_goals_loops_and_length_required),
    cmocka_unit_test(further_starts_stand_by_the_first_and_further_goals_apart),
    cmocka_unit_test(what_only_zones_can_mean_is_refused_by_the_other_methods),
    cmocka_unit_test(a_lack_of_rooms_is_tallied_and_rooms_can_be_required),
    cmocka_unit_test(a_required_marker_is_always_there),
    cmocka_unit_test(a_rule_can_ask_for_the_route_or_a_side_room))
