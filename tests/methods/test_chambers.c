/* What each option of the chambers method does. */
#include "support/damage.h"
#include "support/graph.h"

TEST(the_count_of_rooms_is_exact_or_fills_the_bounds) {
    for (int32_t rooms = 1; rooms <= 1000; rooms *= 10)
        for (sample s = samples_of(formatted("chambers chambers.rooms=%d", rooms).text, 3);
             next_sample(&s);)
            assert_of(&s, s.stats.rooms == rooms && s.stats.overpasses == 0);
    for (sample s = samples_of("chambers chambers.rooms=0 dungeon.width=60 dungeon.depth=40 "
                               "dungeon.keep_out=-5,-5,10,10",
                               20);
         next_sample(&s);)
        assert_of(&s, s.stats.floor_percent >= 33 && s.stats.width >= 55 && s.stats.depth >= 36);
}

static double share_of_passages(const sample *s) {
    int32_t doors = 0;
    for (int32_t cell = 0; cell < s->count; cell++)
        doors += s->cells[cell].kind == DIGDUN_CELL_DOOR;
    return 100 - 100.0 * doors / (s->stats.rooms - 1);
}

TEST(the_share_of_passages_is_kept) {
    for (int32_t percent = 0; percent <= 100; percent += 25)
        assert_between(
            mean_of(
                formatted("chambers chambers.rooms=41 loops.count=0 chambers.passage_percent=%d",
                          percent)
                    .text,
                5, share_of_passages),
            percent, percent);
}

TEST(rooms_stay_flat_whatever_the_rise) {
    static const char *const recipes[] = {"chambers chambers.max_rise=4",
                                          "chambers leveling.max_slope_rise=0",
                                          ("chambers chambers.max_rise=9 dungeon.headroom=5 "
                                           "leveling.max_slope_rise=3 dungeon.height=9")};
    for (int32_t index = 0; index < DDN_COUNT(recipes); index++) {
        for (sample s = samples_of(recipes[index], 20); next_sample(&s);) {
            assert_of(&s, s.stats.height > 1 && (s.stats.lifts > 0) == (index == 1));
            for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++)
                assert_of(&s, cell->room < 0 || cell->corners[0] + cell->corners[1] +
                                                        cell->corners[2] + cell->corners[3] ==
                                                    0);
        }
    }
    assert_between(MEAN_STAT("chambers chambers.max_rise=0", 5, height), 1, 1);
}

/* Cells are numbered as they were dug, so those before a loop show the walk that it saves. */
TEST(loops_join_places_that_were_far_apart) {
    for (sample s = samples_of("chambers chambers.rooms=40 loops.count=4 loops.min_count=4 "
                               "loops.min_detour=30 loops.max_length=1",
                               20);
         next_sample(&s);) {
        for (int32_t cell = s.count - 4; cell < s.count; cell++) {
            const int32_t side =
                s.cells[cell].links[DIGDUN_NORTH] >= 0 ? DIGDUN_NORTH : DIGDUN_EAST;
            assert_of(&s, s.cells[cell].loop &&
                              walking_distance(&s, s.cells[cell].links[side],
                                               s.cells[cell].links[side + 2], cell) >= 30);
        }
    }
}

TEST(what_cannot_be_met_names_its_option) {
    assert_contains(refusal_of("chambers chambers.rooms=0 dungeon.width=40", 1).message,
                    "set both dungeon.width and dungeon.depth");
    assert_contains(refusal_of("chambers dungeon.width=20 dungeon.depth=12", 1).message,
                    "set it to 0 for as many as fit");
    assert_contains(
        refusal_of("chambers rooms.shapes=box dungeon.width=9 dungeon.depth=9", 1).message,
        "cannot hold 16 rooms");
    assert_string_equal(refusal_of("chambers dungeon.width=2", 1).subject, "dungeon.width");
    assert_string_equal(refusal_of("chambers rooms.min_count=17", 1).subject, "rooms.min_count");
}

TEST(false_claims_are_found_out) {
    static const false_claim claims[] = {
        {"chambers", "chambers.rooms=15", "size", "16 rooms"},
        {"chambers", "chambers.max_rise=0", "rise", "chambers.max_rise 0"},
        {"chambers", "rooms.shapes=box", "rooms", "no rectangle"},
        {"chambers", "rooms.max_size=5", "rooms", "not 3 to 5"},
        {"caverns", "dig.cells=699", "size", "not dig.cells 699"},
        {"caverns", "route.start_zone=1", "teams", "outside zone 1"},
        {"caverns", "route.min_distance=200", "distance", "not at least 200"}};
    assert_all_found_out(claims, DDN_COUNT(claims));
}

/* Floods the pool round a cell, turning it dry, and returns the rooms that it lay in, a bit each.
 */
static uint64_t drain(const sample *s, int32_t first, int32_t *queue) {
    uint64_t rooms = 0;
    queue[0] = first;
    for (int32_t at = 0, count = 1; at < 4 * count; at++) {
        const int32_t next = s->cells[queue[at / 4]].links[at % 4];
        if (next == DIGDUN_NONE || s->cells[next].ground == DIGDUN_GROUND_DRY)
            continue;
        s->cells[queue[count++] = next].ground = DIGDUN_GROUND_DRY;
        rooms |= s->cells[next].room == DIGDUN_NONE ? 0 : UINT64_C(1) << s->cells[next].room % 64;
    }
    return rooms;
}

static double has_lake_over_rooms(const sample *s) {
    int32_t *queue = new_array(s->count + 1, sizeof *queue);
    bool found = false;
    for (int32_t cell = 0; cell < s->count; cell++) {
        const uint64_t rooms =
            s->cells[cell].ground == DIGDUN_GROUND_DRY ? 0 : drain(s, cell, queue);
        found |= (rooms & (rooms - 1)) != 0;
    }
    free(queue);
    return found;
}

/* That no gate is bypassed is a rule that each sample is verified by. */
TEST(a_lake_takes_walls_with_it_where_the_dungeon_is_flat) {
    assert_at_least(mean_of("rogue gates.count=2", 100, has_lake_over_rooms), 0.7);
    assert_at_most(mean_of("chambers pools.count=3 pools.max_size=120", 40, has_lake_over_rooms),
                   0);
    for (sample s = samples_of("rogue pools.count=0", 10); next_sample(&s);)
        assert_of(&s, s.report.cells_added == 0);
}

RUN_TESTS(cmocka_unit_test(a_lake_takes_walls_with_it_where_the_dungeon_is_flat),
          cmocka_unit_test(the_count_of_rooms_is_exact_or_fills_the_bounds),
          cmocka_unit_test(the_share_of_passages_is_kept),
          cmocka_unit_test(rooms_stay_flat_whatever_the_rise),
          cmocka_unit_test(loops_join_places_that_were_far_apart),
          cmocka_unit_test(what_cannot_be_met_names_its_option),
          cmocka_unit_test(false_claims_are_found_out))
