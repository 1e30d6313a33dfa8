/* The options of the prefab method, and the coefficients of doors. */
#include "support/sample.h"
#include "support/units.h"

static double passages_per_room(const sample *s) {
    return (double)(s->placement_count - s->stats.rooms) / s->stats.rooms;
}

static bool is_of_room(const sample *s, int32_t door) {
    return door != DIGDUN_NONE && s->placements[s->doors[door].placement].room != DIGDUN_NONE;
}

static double rooms_on_rooms(const sample *s) {
    int32_t joints = 0;
    for (int32_t door = 0; door < s->door_count; door++)
        joints += s->doors[door].partner > door && is_of_room(s, door) &&
                  is_of_room(s, s->doors[door].partner);
    return joints;
}

static double blind_passages(const sample *s) {
    int32_t blind = 0;
    for (int32_t index = 0; index < s->placement_count; index++) {
        const digdun_placement *unit = &s->placements[index];
        int32_t open = 0;
        for (int32_t i = 0; i < unit->door_count; i++)
            open += s->doors[unit->first_door + i].partner != DIGDUN_NONE;
        blind += unit->room == DIGDUN_NONE && open < 2;
    }
    return blind;
}

TEST(the_room_count_is_exact) {
    static const int32_t counts[] = {1, 2, 3, 12, 50, 1000};
    for (int32_t i = 0; i < DDN_COUNT(counts); i++)
        for (sample s = samples_of(formatted("prefab prefab.rooms=%d", counts[i]).text,
                                   counts[i] > 50 ? 2 : 50);
             next_sample(&s);)
            assert_of(&s, s.stats.rooms == counts[i] && s.cells[s.starts[0].cell].room == 0);
}

TEST(a_higher_selection_percent_gives_more_passages_per_room) {
    double previous = -1;
    for (int32_t percent = 0; percent <= 80; percent += 20) {
        double passages = mean_of(formatted("prefab prefab.selection_percent=%d", percent).text,
                                  100, passages_per_room);
        assert_at_least(passages, previous + 0.1);
        previous = passages;
    }
}

TEST(a_higher_room_door_factor_gives_fewer_rooms_on_rooms_and_at_last_none) {
    double previous = 12;
    for (int32_t factor = 0; factor <= 250; factor += 50) {
        double joints = mean_of(formatted("prefab prefab.room_door_factor_percent=%d", factor).text,
                                100, rooms_on_rooms);
        assert_between(joints, factor < 250 ? 0.5 : 0, factor < 250 ? previous - 0.5 : 0);
        previous = joints;
    }
}

/* How many rooms were laid straight on one of the crosses' doors. */
static int32_t rooms_laid_on(const char *options, int32_t door) {
    int32_t rooms = 0;
    for (sample s = samples_of(formatted("prefab %s %s", SMALL_SET, options).text, 40);
         next_sample(&s);) {
        for (int32_t index = 0; index < s.placement_count; index++) {
            int32_t own = s.placements[index].first_door + door;
            rooms += s.placements[index].room != DIGDUN_NONE && s.doors[own].partner > own &&
                     is_of_room(&s, s.doors[own].partner);
        }
    }
    return rooms;
}

TEST(a_doors_own_coefficient_wins) {
    const char *closed = "prefab.selection_percent=0 unit.cross.door.1.selection_percent=100";
    const char *open = "prefab.selection_percent=50 unit.cross.door.1.selection_percent=0";
    assert_int_equal(rooms_laid_on(closed, 1), 0);
    assert_at_least(rooms_laid_on(closed, 2), 40);
    assert_at_least(rooms_laid_on(open, 1), 40);
    assert_int_equal(rooms_laid_on(open, 2), 0);
}

TEST(passages_are_the_fallback_where_no_room_fits) {
    const char *recipe =
        "prefab prefab.rooms=2 prefab.selection_percent=0" CELL_ROOM
        " unit.cell.role=start unit.cell.door.0.socket=hatch" CROSS_ROOM STRAIGHT_PASSAGE
        " unit.straight.door.0.socket=HATCH";
    for (sample s = samples_of(recipe, 20); next_sample(&s);)
        assert_of(&s, s.placement_count == 3 && strcmp(s.placements[1].name, "straight") == 0);
}

TEST(a_longer_join_distance_gives_more_loops) {
    assert_at_most(MEAN_STAT("prefab prefab.rooms=30 prefab.join_distance=0", 30, loops), 0);
    double near = MEAN_STAT("prefab prefab.rooms=30 prefab.join_distance=3", 60, loops);
    double usual = MEAN_STAT("prefab prefab.rooms=30", 60, loops);
    assert_between(usual, near + 0.2,
                   MEAN_STAT("prefab prefab.rooms=30 prefab.join_distance=12", 60, loops) - 0.2);
}

TEST(pruning_takes_out_the_passages_that_lead_nowhere) {
    assert_at_most(mean_of("prefab", 50, blind_passages), 0);
    assert_at_least(mean_of("prefab prefab.prune=off", 50, blind_passages), 1);
}

TEST(max_units_fails_the_attempts_that_lay_more) {
    int32_t retried = 0;
    for (sample s =
             samples_of("prefab prefab.max_units=30 prefab.prune=off dungeon.attempts=200", 40);
         next_sample(&s);) {
        assert_of(&s, s.placement_count <= 30);
        retried += s.report.attempts > 1;
    }
    assert_at_least(retried, 3);
}

TEST(every_opening_is_a_recorded_door_with_floor_on_both_sides) {
    for (sample s = samples_of("prefab", 50); next_sample(&s);) {
        int32_t unexplained = 0;
        for (int32_t i = 0; i < 4 * s.count; i++) {
            int32_t link = s.cells[i / 4].links[i % 4];
            unexplained +=
                link != DIGDUN_NONE && s.cells[link].placement != s.cells[i / 4].placement;
        }
        for (int32_t i = 0; i < s.count; i++) {
            const digdun_cell *cell = &s.cells[i];
            const digdun_placement *unit = &s.placements[cell->placement];
            for (const digdun_door *door = &s.doors[unit->first_door];
                 door < &s.doors[unit->first_door + unit->door_count]; door++) {
                int32_t along = door->facing % 2 ? cell->z - door->z : cell->x - door->x;
                int32_t across = door->facing % 2 ? cell->x - door->x : cell->z - door->z;
                if (across != 0 || along < 0 || along >= door->width)
                    continue;
                assert_of(&s, cell->kind == DIGDUN_CELL_DOOR && door->partner != DIGDUN_NONE);
                assert_of(&s, cell->via[door->facing] == DIGDUN_VIA_FLAT &&
                                  cell->via[door->facing ^ 2] == DIGDUN_VIA_FLAT);
                unexplained--;
            }
        }
        assert_of(&s, unexplained == 0);
    }
}

TEST(the_built_in_set_succeeds_under_the_worlds_other_options) {
    static const char *const options[] = {"dungeon.height=1",
                                          "dungeon.overpasses=off",
                                          "dungeon.headroom=8",
                                          "leveling.max_slope_rise=0",
                                          "dungeon.headroom=5 leveling.max_slope_rise=3",
                                          "dungeon.width=60 dungeon.depth=60",
                                          "dungeon.keep_out=-5,-5,11,11"};
    for (int32_t i = 0; i < DDN_COUNT(options); i++)
        assert_always_succeeds(formatted("prefab %s", options[i]).text, 100);
}

RUN_TESTS(cmocka_unit_test(the_room_count_is_exact),
          cmocka_unit_test(a_higher_selection_percent_gives_more_passages_per_room),
          cmocka_unit_test(a_higher_room_door_factor_gives_fewer_rooms_on_rooms_and_at_last_none),
          cmocka_unit_test(a_doors_own_coefficient_wins),
          cmocka_unit_test(passages_are_the_fallback_where_no_room_fits),
          cmocka_unit_test(a_longer_join_distance_gives_more_loops),
          cmocka_unit_test(pruning_takes_out_the_passages_that_lead_nowhere),
          cmocka_unit_test(max_units_fails_the_attempts_that_lay_more),
          cmocka_unit_test(every_opening_is_a_recorded_door_with_floor_on_both_sides),
          cmocka_unit_test(the_built_in_set_succeeds_under_the_worlds_other_options))
