#include "support/graph.h"

TEST(rooms_come_near_the_ratio_and_never_pass_it) {
    assert_at_most(MEAN_STAT("rooms.ratio_percent=0", 20, rooms), 0);
    for (int32_t percent = 10; percent <= 55; percent += 15) {
        short_text recipe = formatted("dig.cells=1000 rooms.ratio_percent=%d", percent);
        assert_between(MEAN_STAT(recipe.text, 20, room_cells), 8 * percent, 10 * percent);
    }
}

TEST(a_room_waits_until_the_budget_allows_it) {
    int32_t earliest = DIGDUN_MAX_CELLS;
    for (sample s = samples_of("rooms.ratio_percent=25 rooms.min_size=3 rooms.max_size=3", 100);
         next_sample(&s);) {
        for (int32_t room = 0; room < s.stats.rooms; room++)
            assert_of(&s, 100 * 9 * (room + 1) <= 25 * (s.rooms[room].first_cell + 9));
        earliest = ddn_min(earliest, s.rooms[0].first_cell);
    }
    assert_int_equal(earliest, 27);
}

/* One bit for each length that a side of some room has. */
static uint64_t side_lengths(const char *recipe) {
    uint64_t widths = 0;
    uint64_t depths = 0;
    for (sample s = samples_of(recipe, 20); next_sample(&s);) {
        for (int32_t room = 0; room < s.stats.rooms; room++) {
            widths |= UINT64_C(1) << s.rooms[room].area.width;
            depths |= UINT64_C(1) << s.rooms[room].area.depth;
        }
    }
    assert_int_equal(widths, depths);
    return widths;
}

TEST(rooms_take_every_size_from_min_to_max) {
    assert_int_equal(side_lengths("rooms.min_size=2 rooms.max_size=2"), ddn_bit_range(2, 2));
    assert_int_equal(side_lengths("rooms.min_size=2 rooms.max_size=5"), ddn_bit_range(2, 5));
    assert_int_equal(side_lengths("rooms.min_size=6 rooms.max_size=9 dig.cells=2000"),
                     ddn_bit_range(6, 9));
    assert_int_equal(side_lengths("rooms.min_size=32 rooms.max_size=32 dig.cells=5000"),
                     ddn_bit_range(32, 32));
}

TEST(rooms_take_every_extra_height_up_to_the_option) {
    for (int32_t extra = 0; extra <= 4; extra += 2) {
        uint64_t heights = 0;
        for (sample s = samples_of(formatted("flat rooms.extra_height=%d", extra).text, 20);
             next_sample(&s);)
            for (int32_t cell = 0; cell < s.count; cell++)
                if (s.cells[cell].kind == DIGDUN_CELL_ROOM)
                    heights |= UINT64_C(1) << (s.cells[cell].ceiling - s.cells[cell].floor);
        assert_int_equal(heights, ddn_bit_range(3, 3 + extra));
    }
}

static double has_a_room(const sample *s) {
    return s->stats.rooms > 0;
}

TEST(large_rooms_appear_in_most_dungeons_of_the_default_size) {
    double share = mean_of("bare rooms.min_size=8 rooms.max_size=10", 200, has_a_room);
    print_message("dungeons with a room of 8 to 10: %.1f%%\n", 100 * share);
    assert_at_least(share, 0.6);
}

TEST(most_large_rooms_lead_somewhere) {
    int32_t rooms = 0;
    int32_t passed_through = 0;
    for (sample s = samples_of("bare rooms.min_size=6 rooms.max_size=9 dig.cells=1500", 40);
         next_sample(&s);) {
        int32_t *doorways = new_array(s.stats.rooms, sizeof *doorways);
        digdun_doorway doorway;
        for (int32_t i = 0; digdun_copy_doorways(s.dungeon, i, 1, &doorway, sizeof doorway) == 1;
             i++)
            passed_through += ++doorways[doorway.room] == 2;
        rooms += s.stats.rooms;
        free(doorways);
    }
    print_message("large rooms with two or more doorways: %d of %d\n", passed_through, rooms);
    assert_at_least(rooms, 100);
    assert_at_least(passed_through, 0.6 * rooms);
}

RUN_TESTS(cmocka_unit_test(rooms_come_near_the_ratio_and_never_pass_it),
          cmocka_unit_test(a_room_waits_until_the_budget_allows_it),
          cmocka_unit_test(rooms_take_every_size_from_min_to_max),
          cmocka_unit_test(rooms_take_every_extra_height_up_to_the_option),
          cmocka_unit_test(large_rooms_appear_in_most_dungeons_of_the_default_size),
          cmocka_unit_test(most_large_rooms_lead_somewhere))
