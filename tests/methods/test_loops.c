#include "support/graph.h"

typedef struct tunnel {
    int32_t first, end; /* its cells, without `end` */
    int32_t origin, target;
} tunnel;

/* Begin with all zero. The verifier has made sure that tunnels are straight and come last. */
static bool next_tunnel(const sample *s, tunnel *t) {
    t->first = t->end;
    while (t->first < s->count && !s->cells[t->first].loop)
        t->first++;
    if (t->first == s->count)
        return false;
    int32_t heading = heading_of(s, t->first);
    t->origin = parent_of(s, t->first);
    t->end = t->first + 1;
    while (s->cells[t->end - 1].links[heading] == t->end)
        t->end++;
    t->target = s->cells[t->end - 1].links[heading];
    return true;
}

static digdun_tally loop_tally(const sample *s) {
    digdun_tally tally;
    assert_int_equal(digdun_copy_tallies(s->dungeon, 0, 1, &tally, sizeof tally), 1);
    assert_string_equal(tally.name, "loops");
    assert_string_equal(tally.option, "loops.count");
    return tally;
}

TEST(count_is_met_where_there_is_space_and_reported_where_not) {
    static const int32_t counts[] = {0, 1, 7, 5000};
    for (int32_t i = 0; i < DDN_COUNT(counts); i++) {
        bool fits = counts[i] < 100;
        for (sample s = samples_of(formatted("dig.cells=2000 loops.count=%d", counts[i]).text, 5);
             next_sample(&s);) {
            assert_of(&s, fits ? s.stats.loops == counts[i] : s.stats.loops > 7);
            assert_of(&s,
                      loop_tally(&s).wanted == counts[i] && loop_tally(&s).made == s.stats.loops);
            assert_of(&s, s.report.shortfalls == !fits);
        }
    }
}

TEST(min_count_turns_a_shortfall_into_another_attempt) {
    const char *scarce = "dig.cells=120 loops.count=3";
    assert_at_most(MEAN_STAT(scarce, 50, loops), 2.9);
    short_text insisting = formatted("%s loops.min_count=3 dungeon.attempts=500", scarce);
    assert_at_least(MEAN_STAT(insisting.text, 50, loops), 3);
}

TEST(fewer_attempts_find_fewer_loops) {
    double one = MEAN_STAT("loops.count=50 loops.attempts=1", 100, loops);
    double some = MEAN_STAT("loops.count=50 loops.attempts=30", 100, loops);
    double all = MEAN_STAT("loops.count=50 loops.attempts=0", 100, loops);
    assert_between(one, 0.01, 1);
    assert_between(some, 2 * one, all - 1);
}

/* As the origin was before its tunnel was dug; DIGDUN_ORIGINS_ANY for none of the three shapes. */
static int32_t shape_of_origin(const sample *s, const tunnel *t) {
    uint32_t sides = sides_before(&s->cells[t->origin], t->first);
    if (s->cells[t->origin].kind != DIGDUN_CELL_CORRIDOR || __builtin_popcount(sides) > 2)
        return DIGDUN_ORIGINS_ANY;
    if (__builtin_popcount(sides) == 1)
        return DIGDUN_ORIGINS_DEAD_ENDS;
    return sides & sides >> 2 ? DIGDUN_ORIGINS_STRAIGHTS : DIGDUN_ORIGINS_CORNERS;
}

static double share_of_origins(const char *recipe, int32_t shape) {
    double matching = 0;
    int32_t all = 0;
    for (sample s = samples_of(formatted("loops.min_length=2 %s", recipe).text, 40);
         next_sample(&s);)
        for (tunnel t = {0}; next_tunnel(&s, &t); all++)
            matching += shape_of_origin(&s, &t) == shape;
    assert_at_least(all, 20);
    return matching / all;
}

TEST(loops_set_out_from_the_origins_asked_for) {
    assert_at_least(
        share_of_origins("loops.count=20 loops.origins=dead_ends", DIGDUN_ORIGINS_DEAD_ENDS), 1);
    assert_at_least(
        share_of_origins("loops.count=20 loops.origins=corners", DIGDUN_ORIGINS_CORNERS), 1);
    assert_at_least(
        share_of_origins("loops.count=20 loops.origins=straights", DIGDUN_ORIGINS_STRAIGHTS), 1);
}

TEST(any_origin_means_dead_ends_first) {
    assert_at_least(share_of_origins("loops.count=1 dig.cells=3000", DIGDUN_ORIGINS_DEAD_ENDS), 1);
    assert_at_most(share_of_origins("loops.count=50", DIGDUN_ORIGINS_DEAD_ENDS), 0.7);
}

TEST(tunnels_take_every_length_from_min_to_max) {
    static const int32_t ranges[][2] = {{1, 1}, {3, 6}, {7, 12}};
    for (int32_t i = 0; i < DDN_COUNT(ranges); i++) {
        short_text recipe = formatted("loops.count=20 loops.min_length=%d loops.max_length=%d",
                                      ranges[i][0], ranges[i][1]);
        uint64_t lengths = 0;
        for (sample s = samples_of(recipe.text, 40); next_sample(&s);)
            for (tunnel t = {0}; next_tunnel(&s, &t);)
                lengths |= UINT64_C(1) << (t.end - t.first);
        assert_int_equal(lengths, ddn_bit_range(ranges[i][0], ranges[i][1]));
    }
}

TEST(min_detour_is_reached_and_never_undercut) {
    for (int32_t detour = 8; detour <= 32; detour += 12) {
        int32_t shortest = DIGDUN_MAX_CELLS;
        for (sample s =
                 samples_of(formatted("loops.count=20 loops.min_detour=%d", detour).text, 60);
             next_sample(&s);)
            for (tunnel t = {0}; next_tunnel(&s, &t);)
                shortest = ddn_min(shortest, walking_distance(&s, t.origin, t.target, t.first));
        assert_int_equal(shortest, detour);
    }
}

static double climbing_tunnels(const sample *s) {
    int32_t count = 0;
    for (tunnel t = {0}; next_tunnel(s, &t);)
        count += s->cells[t.origin].floor != s->cells[t.target].floor;
    return count;
}

TEST(tunnels_climb_only_where_there_are_slopes) {
    assert_at_least(mean_of("leveling.terrace=off", 50, climbing_tunnels), 0.5);
    assert_at_most(mean_of("leveling.max_slope_rise=0", 50, climbing_tunnels), 0);
}

static double first_tunnel_joins_zones(const sample *s) {
    tunnel t = {0};
    return next_tunnel(s, &t) && s->cells[t.origin].zone != s->cells[t.target].zone;
}

TEST(cross_links_are_tried_first_and_only_when_on) {
    assert_at_least(mean_of("crossroads dig.cross_links=on", 50, first_tunnel_joins_zones), 0.9);
    assert_at_most(mean_of("crossroads dig.cross_links=off", 50, first_tunnel_joins_zones), 0);
}

TEST(cross_links_have_a_tally_that_says_whether_zones_were_joined) {
    int32_t joined = 0;
    for (sample s = samples_of("bare crossroads dig.cross_links=on", 30); next_sample(&s);) {
        digdun_tally tally = tally_named(&s, "cross_links");
        bool crosses = false;
        for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++)
            for (int32_t side = 0; cell->loop && side < 4; side++)
                crosses |= cell->links[side] != DIGDUN_NONE &&
                           s.cells[cell->links[side]].zone != cell->zone;
        assert_string_equal(tally.option, "dig.cross_links");
        assert_of(&s, tally.wanted == 1 && tally.made == crosses);
        joined += crosses;
    }
    assert_at_least(joined, 10);
}

RUN_TESTS(cmocka_unit_test(count_is_met_where_there_is_space_and_reported_where_not),
          cmocka_unit_test(min_count_turns_a_shortfall_into_another_attempt),
          cmocka_unit_test(fewer_attempts_find_fewer_loops),
          cmocka_unit_test(loops_set_out_from_the_origins_asked_for),
          cmocka_unit_test(any_origin_means_dead_ends_first),
          cmocka_unit_test(tunnels_take_every_length_from_min_to_max),
          cmocka_unit_test(min_detour_is_reached_and_never_undercut),
          cmocka_unit_test(tunnels_climb_only_where_there_are_slopes),
          cmocka_unit_test(cross_links_are_tried_first_and_only_when_on),
          cmocka_unit_test(cross_links_have_a_tally_that_says_whether_zones_were_joined))
