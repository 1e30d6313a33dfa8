/* Paths, fields and chokepoints against plain searches. */
#include "levels.h"

static digdun_travel any_travel(level *l) {
    static const int32_t costs[] = {DIGDUN_NO_LIFTS, 0, 1, 2, 7, 40, DIGDUN_MAX_LIFT_COST};
    digdun_travel travel = {
        .struct_size = sizeof travel, .open_gates = any_gates(l), .lift_cost = 0};
    travel.lift_cost = costs[ddn_random_below(&l->random, DDN_COUNT(costs))];
    return travel;
}

static int32_t step_cost(const level *l, int32_t cell, int32_t next, const digdun_travel *travel) {
    const int32_t cost = crossing_cost(l, cell, side_to(l, cell, next), travel);
    assert_of(&l->s, cost > 0);
    return cost;
}

TEST(paths_are_as_long_as_a_breadth_first_search_says) {
    for (level l = levels(4); next_level(&l);) {
        for (int32_t round = 0; round < 50; round++) {
            const int32_t from = any_cell(&l);
            const int32_t to = round == 0 ? from : any_cell(&l);
            assert_of(&l.s, find_path(&l, from, to, &anywhere) ==
                                walking_distance(&l.s, from, to, l.s.count) + 1);
        }
    }
}

TEST(paths_are_the_cheapest_with_lifts_and_gates) {
    int32_t barred = 0;
    int32_t detours = 0;
    for (level l = levels(4); next_level(&l);) {
        for (int32_t round = 0; round < 200; round++) {
            const digdun_travel travel = any_travel(&l);
            const int32_t from = any_cell(&l);
            const int32_t to = any_cell(&l);
            const int32_t length = find_path(&l, from, to, &travel);
            int32_t cost = length > 0 ? 0 : DIGDUN_NONE;
            for (int32_t i = 1; i < length; i++)
                cost += step_cost(&l, l.list[i - 1], l.list[i], &travel);
            int32_t *costs = plain_costs(&l, &from, 1, &travel, DIGDUN_NONE);
            assert_of(&l.s, cost == costs[to]);
            assert_of(&l.s, length == 0 || (l.list[0] == from && l.list[length - 1] == to));
            free(costs);
            barred += length == 0;
            detours += length > find_path(&l, from, to, &anywhere);
        }
    }
    assert_at_least(barred, 100);
    assert_at_least(detours, 20);
}

static void check_field(level *l, const int32_t *costs, int32_t range,
                        const digdun_travel *travel) {
    int32_t inside = 0;
    for (int32_t cell = 0; cell < l->s.count; cell++) {
        const int32_t cost =
            range != DIGDUN_NONE && costs[cell] > range ? DIGDUN_NONE : costs[cell];
        const int32_t next = digdun_field_next(l->navigator, cell);
        assert_of(&l->s, digdun_field_distance(l->navigator, cell) == cost);
        assert_of(&l->s, (next != DIGDUN_NONE) == (cost > 0));
        if (cost > 0)
            assert_of(&l->s, costs[next] + step_cost(l, cell, next, travel) == cost);
        inside += cost != DIGDUN_NONE;
    }
    int32_t *distances = new_array(l->s.count, sizeof *distances);
    assert_int_equal(digdun_field_count(l->navigator), inside);
    assert_int_equal(digdun_copy_field(l->navigator, 0, l->s.count, l->list, distances), inside);
    for (int32_t i = 0; i < inside; i++)
        assert_of(&l->s, distances[i] == costs[l->list[i]] &&
                             distances[i] >= distances[ddn_max(i - 1, 0)]);
    free(distances);
}

TEST(a_field_is_right_and_outlasts_other_queries) {
    for (level l = levels(2); next_level(&l);) {
        for (int32_t round = 0; round < 40; round++) {
            const digdun_travel travel = any_travel(&l);
            const int32_t range = round % 3 == 0 ? DIGDUN_NONE : ddn_random_below(&l.random, 60);
            int32_t sources[4];
            for (int32_t i = 0; i < 3; i++)
                sources[i] = any_cell(&l);
            sources[3] = sources[0];
            assert_ok(digdun_compute_field(l.navigator, sources, round % 5, range, &travel, NULL));

            int32_t count;
            find_path(&l, sources[1], sources[2], &anywhere);
            assert_ok(digdun_find_chokepoints(l.navigator, 0, sources[1], NULL, 0, &count, NULL));
            assert_ok(digdun_field_of_view(l.navigator, 0, 9, 1, 0, NULL, 0, &count, NULL));

            int32_t *costs = plain_costs(&l, sources, round % 5, &travel, DIGDUN_NONE);
            check_field(&l, costs, range, &travel);
            free(costs);
        }
    }
}

/* Only a cell of the path can part its ends, so removing each of those finds all, in order. */
static int32_t check_chokepoints(level *l, int32_t from, int32_t to) {
    int32_t *found = new_array(l->s.count, sizeof *found);
    int32_t count;
    assert_ok(digdun_find_chokepoints(l->navigator, from, to, found, l->s.count, &count, NULL));
    const int32_t length = find_path(l, from, to, &anywhere);
    int32_t matched = 0;
    for (int32_t place = 1; place < length - 1; place++) {
        int32_t *costs = plain_costs(l, &from, 1, &anywhere, l->list[place]);
        if (costs[to] == DIGDUN_NONE) {
            assert_of(&l->s, matched < count && found[matched] == l->list[place]);
            matched++;
        }
        free(costs);
    }
    assert_of(&l->s, matched == count);
    free(found);
    return count;
}

TEST(chokepoints_are_the_cells_whose_removal_parts_the_ends) {
    int32_t total = 0;
    for (level l = levels(3); next_level(&l);) {
        total += check_chokepoints(&l, l.s.starts[0].cell, l.s.goals[0].cell);
        assert_int_equal(check_chokepoints(&l, 1, 1), 0);
        for (int32_t round = 0; round < 6; round++) {
            const int32_t from = any_cell(&l);
            total += check_chokepoints(&l, from, any_cell(&l));
        }
    }
    assert_at_least(total, 1000);
}

TEST(a_path_round_props_may_begin_or_end_at_one_and_passes_none) {
    digdun_travel travel = anywhere;
    travel.avoid_props = 1;
    int32_t longer = 0;
    for (level l = levels(2); next_level(&l);) {
        bool *has_prop = new_array(l.s.count, sizeof *has_prop);
        for (int32_t i = 0; i < l.s.marker_count; i++)
            has_prop[l.s.markers[i].cell] |= l.s.markers[i].radius_mm > 0;
        const int32_t to = l.s.marker_count > 1 ? l.s.markers[1].cell : 0;
        assert_ok(digdun_compute_field(l.navigator, &to, 1, DIGDUN_NONE, &travel, NULL));
        for (int32_t from = 0; from < l.s.count; from++) {
            const int32_t direct = find_path(&l, from, to, &anywhere);
            const int32_t length = find_path(&l, from, to, &travel);
            assert_of(&l.s,
                      length >= direct && digdun_field_distance(l.navigator, from) == length - 1);
            for (int32_t i = 1; i < length - 1; i++)
                assert_of(&l.s, !has_prop[l.list[i]]);
            longer += length > direct;
        }
        free(has_prop);
    }
    assert_at_least(longer, 10);
}

RUN_TESTS(cmocka_unit_test(a_path_round_props_may_begin_or_end_at_one_and_passes_none),
          cmocka_unit_test(paths_are_as_long_as_a_breadth_first_search_says),
          cmocka_unit_test(paths_are_the_cheapest_with_lifts_and_gates),
          cmocka_unit_test(a_field_is_right_and_outlasts_other_queries),
          cmocka_unit_test(chokepoints_are_the_cells_whose_removal_parts_the_ends))
