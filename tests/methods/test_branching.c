/* Where excavators retreat to. With flat corridors dug in turn, a cell that was not dug from the
 * one before it shows a retreat, and the plan so far shows where digging on was possible. */
#include "support/graph.h"

enum {
    LIMIT = 60 /* cells from the hub */
};

typedef struct retreat {
    const sample *s;
    int32_t next;           /* the first cell dug afterwards */
    int32_t way[LIMIT + 1]; /* from where it stopped back to the cell beside the hub */
    int32_t length;
    int32_t back; /* where on the way it dug on, or DIGDUN_NONE */
} retreat;

static sample corridors_with(const char *options) {
    short_text recipe = formatted("flat dig.order=in_turn rooms.ratio_percent=0 loops.count=0 "
                                  "branch.max_run=12 excavator.0.max_distance=%d %s",
                                  LIMIT, options);
    return samples_of(recipe.text, 100);
}

/* Finds the next retreat of excavator 0. */
static bool next_retreat(retreat *r) {
    const sample *s = r->s;
    while (++r->next < s->count) {
        int32_t stop = r->next - 1;
        if (s->cells[r->next].zone != 0 || s->cells[stop].zone != 0 ||
            parent_of(s, r->next) == stop)
            continue;
        r->length = 0;
        r->back = DIGDUN_NONE;
        for (int32_t cell = stop; cell != s->info.hub; cell = parent_of(s, cell)) {
            if (cell == parent_of(s, r->next))
                r->back = r->length;
            r->way[r->length++] = cell;
        }
        return true;
    }
    return false;
}

static bool was_dug(const retreat *r, int32_t x, int32_t z) {
    int32_t cell = DIGDUN_NONE;
    return digdun_column_cells(r->s->dungeon, x, z, &cell, 1) > 0 && cell < r->next;
}

/* Whether there was solid rock for a new cell and all around it, apart from behind. */
static bool could_dig(const retreat *r, const digdun_cell *from, int32_t side) {
    int32_t dx = step_x[side];
    int32_t dz = step_z[side];
    for (int32_t ahead = 1; ahead <= 2; ahead++)
        for (int32_t aside = -1; aside <= 1; aside++)
            if (was_dug(r, from->x + ahead * dx + aside * dz, from->z + ahead * dz + aside * dx))
                return false;
    return true;
}

/* Excavator 0 never digs east. */
static bool was_open(const retreat *r, int32_t back) {
    if (back >= r->length)
        return false;
    const digdun_cell *cell = &r->s->cells[r->way[back]];
    return could_dig(r, cell, DIGDUN_NORTH) || could_dig(r, cell, DIGDUN_SOUTH) ||
           could_dig(r, cell, DIGDUN_WEST);
}

static bool way_was_used_up(const retreat *r, int32_t from) {
    while (from < r->length && !was_open(r, from))
        from++;
    return from == r->length;
}

/* The rule pointed at `nearest`, or at any cell from there to `farthest`. Counts the retreats that
 * had to end there. */
static int32_t assert_lands(const retreat *r, int32_t nearest, int32_t farthest) {
    if (farthest >= r->length)
        return 0;
    assert_of(r->s, r->back >= nearest || way_was_used_up(r, nearest));
    if (!was_open(r, farthest))
        return 0;
    assert_of(r->s, r->back != DIGDUN_NONE && r->back <= farthest);
    return 1;
}

static bool bends_at(const retreat *r, int32_t back) {
    return heading_of(r->s, r->way[back]) != heading_of(r->s, r->way[back - 1]);
}

/* The first place from `back` on where the way bends, or where it does not. */
static int32_t first_where(const retreat *r, int32_t back, bool bends) {
    while (back < r->length && bends_at(r, back) != bends)
        back++;
    return back;
}

TEST(the_fixed_rule_retreats_by_back) {
    for (int32_t back = 2; back <= 8; back += 3) {
        int32_t checked = 0;
        for (sample s = corridors_with(formatted("branch.rule=fixed branch.back=%d", back).text);
             next_sample(&s);)
            for (retreat r = {.s = &s}; next_retreat(&r);)
                checked += assert_lands(&r, back, back);
        assert_at_least(checked, 200);
    }
}

TEST(the_corner_rule_retreats_to_the_first_corner) {
    int32_t checked = 0;
    for (sample s = corridors_with("branch.rule=corner"); next_sample(&s);) {
        for (retreat r = {.s = &s}; next_retreat(&r);) {
            int32_t corner = first_where(&r, 1, true);
            checked += assert_lands(&r, corner, corner);
        }
    }
    assert_at_least(checked, 200);
}

TEST(the_straight_rule_retreats_to_the_middle_of_the_first_straight) {
    int32_t checked = 0;
    for (sample s = corridors_with("branch.rule=straight"); next_sample(&s);) {
        for (retreat r = {.s = &s}; next_retreat(&r);) {
            int32_t first = first_where(&r, 1, false);
            int32_t last = first_where(&r, first, true) - 1;
            if (last + 1 < r.length)
                checked += assert_lands(&r, (first + last) / 2, (first + last + 1) / 2);
        }
    }
    assert_at_least(checked, 200);
}

TEST(the_random_rule_retreats_anywhere_on_the_way) {
    int32_t by_quarter[4] = {0};
    int32_t all = 0;
    for (sample s = corridors_with("branch.rule=random"); next_sample(&s);) {
        for (retreat r = {.s = &s}; next_retreat(&r); all++)
            if (r.back != DIGDUN_NONE)
                by_quarter[4 * r.back / r.length]++;
    }
    for (int32_t quarter = 0; quarter < 4; quarter++)
        assert_between(by_quarter[quarter], 0.1 * all, 0.4 * all);
}

TEST(max_back_limits_the_random_rule) {
    int32_t by_distance[6] = {0};
    for (sample s = corridors_with("branch.rule=random branch.max_back=5"); next_sample(&s);)
        for (retreat r = {.s = &s}; next_retreat(&r);)
            if (assert_lands(&r, 1, 5))
                by_distance[r.back]++;
    for (int32_t back = 1; back <= 5; back++)
        assert_at_least(by_distance[back], 20);
}

TEST(min_back_makes_each_rule_retreat_farther) {
    static const char *const rules[] = {"random", "corner", "straight"};
    for (int32_t rule = 0; rule < DDN_COUNT(rules); rule++) {
        int32_t near[2] = {0};
        for (int32_t with = 0; with < 2; with++)
            for (sample s = corridors_with(
                     formatted("branch.rule=%s branch.min_back=%d", rules[rule], 6 * with).text);
                 next_sample(&s);)
                for (retreat r = {.s = &s}; next_retreat(&r);)
                    near[with] +=
                        r.length > 8 && ddn_in_range(r.back, 0, 6) && !way_was_used_up(&r, 6);
        assert_at_least(near[0], 50);
        assert_int_equal(near[1], 0);
    }
}

static int32_t longest_run(const char *options) {
    int32_t longest = 0;
    for (sample s = corridors_with(options); next_sample(&s);) {
        int32_t run_began = DIGDUN_NONE;
        for (retreat r = {.s = &s}; next_retreat(&r); run_began = r.next)
            longest = ddn_max(longest, run_began == DIGDUN_NONE ? 0 : r.next - run_began);
    }
    return longest;
}

TEST(max_run_is_reached_and_never_passed) {
    assert_int_equal(longest_run("branch.max_run=7"), 7);
    assert_int_equal(longest_run("branch.max_run=20"), 20);
    assert_at_least(longest_run("branch.max_run=0"), 45);
}

RUN_TESTS(cmocka_unit_test(the_fixed_rule_retreats_by_back),
          cmocka_unit_test(the_corner_rule_retreats_to_the_first_corner),
          cmocka_unit_test(the_straight_rule_retreats_to_the_middle_of_the_first_straight),
          cmocka_unit_test(the_random_rule_retreats_anywhere_on_the_way),
          cmocka_unit_test(max_back_limits_the_random_rule),
          cmocka_unit_test(min_back_makes_each_rule_retreat_farther),
          cmocka_unit_test(max_run_is_reached_and_never_passed))
