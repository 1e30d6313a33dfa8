/* Each key of a user's rule, measured with plain searches. */
#include "support/graph.h"

#define ALONE                                                                                      \
    "bare dressing.enabled=on dressing.props_percent=0 dressing.lights_per_100=0 "                 \
    "dressing.monsters_per_100=0 "                                                                 \
    "dressing.items_per_100=0 dressing.treasures=0 dressing.quest=off "

TEST(count_and_rate_are_met_and_tallied_under_the_rules_name) {
    for (sample s = samples_of(ALONE "loops.count=0 marker.trap.count=7 marker.altar.per_100=5", 5);
         next_sample(&s);) {
        assert_of(&s, s.marker_count == 15 + 7 && s.report.shortfalls == 0);
        for (int32_t i = 0; i < s.marker_count; i++)
            assert_string_equal(s.markers[i].tag, i < 15 ? "altar" : "trap");
        assert_of(&s, tally_named(&s, "marker.trap").made == 7 &&
                          tally_named(&s, "marker.altar").made == 15);
    }
}

static bool cuts_the_route(sample *s, int32_t cell) {
    digdun_cell whole = s->cells[cell];
    for (int32_t side = 0; side < 4; side++)
        s->cells[cell].links[side] = DIGDUN_NONE;
    bool is_cut = walking_distance(s, s->starts[0].cell, s->goals[0].cell, s->count) == DIGDUN_NONE;
    s->cells[cell] = whole;
    return is_cut;
}

static bool is_a(sample *s, int32_t index, int32_t where) {
    const digdun_cell *cell = &s->cells[index];
    uint32_t sides = sides_before(cell, s->count);
    switch (cell->kind == DIGDUN_CELL_DOOR && where < DIGDUN_WHERE_CHOKEPOINT ? 0 : where) {
    case DIGDUN_WHERE_DEAD_END:
        return link_count(cell) == 1;
    case DIGDUN_WHERE_CORNER:
        return link_count(cell) == 2 && sides != 5 && sides != 10;
    case DIGDUN_WHERE_JUNCTION:
        return cell->kind == DIGDUN_CELL_CORRIDOR && link_count(cell) >= 3;
    case DIGDUN_WHERE_CORRIDOR:
        return cell->kind == DIGDUN_CELL_CORRIDOR;
    case DIGDUN_WHERE_ROOM:
        return cell->kind == DIGDUN_CELL_ROOM;
    case DIGDUN_WHERE_HUB:
        return cell->kind == DIGDUN_CELL_HUB;
    case DIGDUN_WHERE_SPECIAL:
        for (int32_t i = 0; i < s->region_count; i++)
            if (s->regions[i].room == cell->room)
                return s->regions[i].special;
        return false;
    default:
        return where == DIGDUN_WHERE_CHOKEPOINT && cuts_the_route(s, index);
    }
}

static bool is_an_end(const sample *s, int32_t cell) {
    return cell == s->starts[0].cell || cell == s->goals[0].cell;
}

static void assert_fills(const char *layout, const char *words, int32_t where) {
    int32_t placed = 0;
    for (sample s = samples_of(
             formatted(ALONE "%s marker.trap.per_100=100 marker.trap.where=%s", layout, words).text,
             3);
         next_sample(&s);) {
        bool *marked = new_array(s.count, sizeof *marked);
        for (int32_t i = 0; i < s.marker_count; i++)
            marked[s.markers[i].cell] = true;
        for (int32_t cell = 0; cell < s.count; cell++) {
            bool suits = where == 0;
            for (int32_t bit = 1; bit <= where; bit *= 2)
                suits |= (where & bit) && is_a(&s, cell, bit);
            assert_of(&s, marked[cell] == (suits && !is_an_end(&s, cell)));
        }
        placed += s.marker_count;
        free(marked);
    }
    assert_at_least(placed, 3);
}

TEST(where_allows_every_cell_of_its_kinds_and_no_other) {
    static const char *const words[] = {"dead_end", "corner", "junction", "corridor",
                                        "room",     "hub",    "special",  "chokepoint"};
    for (int32_t bit = 0; bit < DDN_COUNT(words); bit++)
        assert_fills(1 << bit == DIGDUN_WHERE_SPECIAL ? "regions" : "hub.size=3", words[bit],
                     1 << bit);
    assert_fills("", "dead_end,room", DIGDUN_WHERE_DEAD_END | DIGDUN_WHERE_ROOM);
    assert_fills("regions", "corridor,room", DIGDUN_WHERE_CORRIDOR | DIGDUN_WHERE_ROOM);
    assert_fills("regions", "any", 0);
}

TEST(min_spacing_is_reached_and_never_undercut) {
    for (int32_t spacing = 2; spacing <= 12; spacing += 5) {
        int32_t closest = DIGDUN_MAX_CELLS;
        for (sample s = samples_of(
                 formatted(ALONE "marker.trap.count=30 marker.trap.min_spacing=%d", spacing).text,
                 8);
             next_sample(&s);)
            for (int32_t a = 0; a < s.marker_count; a++)
                for (int32_t b = 0; b < a; b++)
                    closest = ddn_min(closest, walking_distance(&s, s.markers[a].cell,
                                                                s.markers[b].cell, s.count));
        assert_int_equal(closest, spacing);
    }
}

/* In a maze without loops, two distances tell where a cell's branch leaves the route. */
TEST(percents_choose_the_branches_of_a_part_of_the_route) {
    for (sample s = samples_of(
             "maze " ALONE
             "marker.trap.per_100=100 marker.trap.from_percent=30 marker.trap.to_percent=60",
             5);
         next_sample(&s);) {
        int32_t length = s.stats.route_length;
        int32_t inside = 0;
        for (int32_t cell = 0; cell < s.count; cell++) {
            int32_t step = (walking_distance(&s, s.starts[0].cell, cell, s.count) -
                            walking_distance(&s, s.goals[0].cell, cell, s.count) + length) /
                           2;
            inside += 100 * step >= 30 * length && 100 * step <= 60 * length;
        }
        assert_of(&s, inside > 0 && s.marker_count == inside);
    }
}

TEST(a_rule_that_contradicts_itself_is_impossible) {
    static const char *const recipes[] = {
        "marker.trap.count=2 marker.trap.per_100=3",
        "marker.trap.count=2 marker.trap.from_percent=61 marker.trap.to_percent=60"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        digdun_error error = refusal_of(recipes[i], 1);
        assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
        assert_string_equal(error.subject, "marker.trap");
        assert_contains(error.message, i == 0 ? "per_100" : "from_percent");
    }
}

TEST(the_order_in_which_rules_were_added_changes_nothing) {
    assert_int_equal(hash_from("marker.a.count=90 marker.b.count=90", 1),
                     hash_from("marker.b.count=90 marker.a.count=90", 1));
}

TEST(a_chokepoint_lies_between_every_start_and_every_goal) {
    for (sample s = samples_of(
             ALONE "route.starts=4 route.goals=3 marker.boss.count=1 marker.boss.where=chokepoint",
             40);
         next_sample(&s);) {
        assert_of(&s, s.marker_count == 1);
        for (int32_t side = 0; side < 4; side++)
            s.cells[s.markers[0].cell].links[side] = DIGDUN_NONE;
        for (int32_t pair = 0; pair < 4 * 3; pair++)
            assert_of(&s, walking_distance(&s, s.starts[pair % 4].cell, s.goals[pair / 4].cell,
                                           s.count) == DIGDUN_NONE);
    }
}

TEST(a_rule_that_no_unit_admits_is_reported) {
    for (sample s =
             samples_of("prefab unit.room=##+##/#...#/+...+/#...#/##+## marker.trap.per_100=10", 3);
         next_sample(&s);) {
        digdun_tally tally = tally_named(&s, "marker.trap");
        assert_of(&s, s.marker_count == 0 && tally.made == 0 && tally.wanted > 0);
    }
}

RUN_TESTS(cmocka_unit_test(a_chokepoint_lies_between_every_start_and_every_goal),
          cmocka_unit_test(a_rule_that_no_unit_admits_is_reported),
          cmocka_unit_test(count_and_rate_are_met_and_tallied_under_the_rules_name),
          cmocka_unit_test(where_allows_every_cell_of_its_kinds_and_no_other),
          cmocka_unit_test(min_spacing_is_reached_and_never_undercut),
          cmocka_unit_test(percents_choose_the_branches_of_a_part_of_the_route),
          cmocka_unit_test(a_rule_that_contradicts_itself_is_impossible),
          cmocka_unit_test(the_order_in_which_rules_were_added_changes_nothing))
