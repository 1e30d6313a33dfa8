/* Starts, goals and the way between them. */
#include "support/graph.h"

static int32_t start_zone(const sample *s) {
    return s->cells[s->starts[0].cell].zone;
}

TEST(each_team_starts_in_its_zone_and_heads_for_the_next) {
    for (int32_t teams = 1; teams <= 4; teams++) {
        for (int32_t first = 0; first < 4; first++) {
            short_text recipe = formatted(
                "crossroads route.starts=3 route.goals=2 route.teams=%d route.start_zone=%d", teams,
                first);
            for (sample s = samples_of(recipe.text, 2); next_sample(&s);) {
                assert_of(&s, digdun_start_count(s.dungeon) == 3 * teams);
                assert_of(&s, digdun_goal_count(s.dungeon) == 2 * teams);
                for (int32_t i = 0; i < 3 * teams; i++)
                    assert_of(&s, s.starts[i].team == i / 3 &&
                                      s.cells[s.starts[i].cell].zone == (first + i / 3) % 4);
                for (int32_t i = 0; i < 2 * teams; i++)
                    assert_of(&s, s.goals[i].team == i / 2 &&
                                      s.cells[s.goals[i].cell].zone == (first + i / 2 + 1) % 4);
            }
        }
    }
}

TEST(the_most_starts_and_goals_fit_a_large_dungeon) {
    assert_always_succeeds("crossroads dig.cells=4000 route.teams=4 route.starts=64 route.goals=64",
                           3);
}

TEST(a_drawn_start_zone_is_any_zone_equally_often) {
    int32_t drawn[3] = {0};
    for (sample s = samples_of("dig.cells=60 dig.excavators=3 route.start_zone=-1", 600);
         next_sample(&s);)
        drawn[start_zone(&s)]++;
    for (int32_t zone = 0; zone < 3; zone++)
        assert_between(drawn[zone], 150, 250);
}

TEST(min_distance_is_reached_and_never_undercut) {
    for (int32_t least = 1; least <= 21; least += 10) {
        short_text recipe = formatted(
            "route.dead_ends=off route.starts=8 route.goals=8 route.min_distance=%d", least);
        int32_t nearest_start = DIGDUN_MAX_CELLS;
        int32_t nearest_goal = DIGDUN_MAX_CELLS;
        for (sample s = samples_of(recipe.text, 100); next_sample(&s);) {
            for (int32_t i = 0; i < 8; i++) {
                nearest_start = ddn_min(
                    nearest_start, walking_distance(&s, s.info.hub, s.starts[i].cell, s.count));
                nearest_goal = ddn_min(nearest_goal,
                                       walking_distance(&s, s.info.hub, s.goals[i].cell, s.count));
            }
        }
        assert_int_equal(nearest_start, least);
        assert_int_equal(nearest_goal, least);
    }
}

static double ends_in_dead_ends(const sample *s) {
    return (link_count(&s->cells[s->starts[0].cell]) == 1) / 2.0 +
           (link_count(&s->cells[s->goals[0].cell]) == 1) / 2.0;
}

TEST(dead_ends_are_preferred_only_when_asked) {
    assert_at_least(mean_of("route.dead_ends=on", 100, ends_in_dead_ends), 0.9);
    assert_at_most(mean_of("route.dead_ends=off", 100, ends_in_dead_ends), 0.3);
}

static double route_passes_hub(const sample *s) {
    int32_t cell = DIGDUN_NONE;
    for (int32_t step = 0; digdun_copy_route(s->dungeon, step, 1, &cell) == 1; step++)
        if (s->cells[cell].kind == DIGDUN_CELL_HUB)
            return 1;
    return 0;
}

TEST(every_route_passes_the_hub_unless_zones_are_cross_linked) {
    const char *neighbours = "crossroads route.start_zone=1 loops.count=12";
    assert_at_least(mean_of(neighbours, 100, route_passes_hub), 1);
    assert_at_most(
        mean_of(formatted("%s dig.cross_links=on", neighbours).text, 100, route_passes_hub), 0.9);
}

TEST(the_route_leads_to_the_nearest_goal_of_the_first_team) {
    for (sample s = samples_of("labyrinth route.teams=2 route.goals=4", 30); next_sample(&s);) {
        int32_t nearest = DIGDUN_MAX_CELLS;
        for (int32_t i = 0; i < 4; i++)
            nearest =
                ddn_min(nearest, walking_distance(&s, s.starts[0].cell, s.goals[i].cell, s.count));
        assert_of(&s, s.stats.route_length == nearest);
        assert_of(&s, digdun_route_count(s.dungeon) == nearest + 1);
    }
}

TEST(a_min_distance_of_40_is_within_reach_of_the_defaults) {
    assert_always_succeeds("bare route.min_distance=40", 500);
}

static int32_t route_of_team(const sample *s, int32_t team) {
    int32_t shortest = DIGDUN_MAX_CELLS;
    for (int32_t i = 0; i < digdun_start_count(s->dungeon); i++)
        if (s->starts[i].team == team)
            shortest = ddn_min(
                shortest, walking_distance(s, s->starts[i].cell, s->goals[team].cell, s->count));
    return shortest;
}

static double is_fair(const sample *s) {
    int32_t first = route_of_team(s, 0);
    int32_t second = route_of_team(s, 1);
    return 4 * ddn_abs(first - second) <= ddn_max(first, second);
}

TEST(two_teams_mostly_have_routes_of_like_length) {
    double share = mean_of("bare versus", 500, is_fair);
    print_message("routes within 25%% of each other: %.1f%%\n", 100 * share);
    assert_at_least(share, 0.85);
}

RUN_TESTS(cmocka_unit_test(each_team_starts_in_its_zone_and_heads_for_the_next),
          cmocka_unit_test(the_most_starts_and_goals_fit_a_large_dungeon),
          cmocka_unit_test(a_drawn_start_zone_is_any_zone_equally_often),
          cmocka_unit_test(min_distance_is_reached_and_never_undercut),
          cmocka_unit_test(dead_ends_are_preferred_only_when_asked),
          cmocka_unit_test(every_route_passes_the_hub_unless_zones_are_cross_linked),
          cmocka_unit_test(the_route_leads_to_the_nearest_goal_of_the_first_team),
          cmocka_unit_test(a_min_distance_of_40_is_within_reach_of_the_defaults),
          cmocka_unit_test(two_teams_mostly_have_routes_of_like_length))
