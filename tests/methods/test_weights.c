/* What steers an excavator: the six weights, straightness and max_rise. */
#include "support/graph.h"

enum {
    UP = 4,
    DOWN = 5,
    DIRECTIONS = 6
};

static const char *direction_name(int32_t direction) {
    if (direction < UP)
        return side_names[direction];
    return direction == UP ? "up" : "down";
}

static int32_t rise_into(const sample *s, int32_t cell) {
    return s->cells[cell].floor - s->cells[parent_of(s, cell)].floor;
}

static bool was_dug_towards(const sample *s, int32_t cell, int32_t direction) {
    if (direction < UP)
        return heading_of(s, cell) == direction;
    return direction == UP ? rise_into(s, cell) > 0 : rise_into(s, cell) < 0;
}

/* The share of a zone's corridor that goes in a direction, when that has this weight. */
static double share_dug(int32_t zone, int32_t direction, int32_t weight) {
    short_text recipe =
        formatted("dig.excavators=4 excavator.%d.%s=%d", zone, direction_name(direction), weight);
    double towards = 0;
    double all = 0;
    for (sample s = samples_of(recipe.text, 25); next_sample(&s);) {
        for (int32_t cell = 0; cell < s.count; cell++) {
            if (s.cells[cell].zone != zone || !was_steered(&s, cell))
                continue;
            towards += was_dug_towards(&s, cell, direction);
            all++;
        }
    }
    return towards / all;
}

TEST(a_zero_weight_is_never_dug_and_a_heavier_one_more_often) {
    static const int32_t away_from_hub[] = {DIGDUN_WEST, DIGDUN_EAST, DIGDUN_NORTH, DIGDUN_SOUTH};
    for (int32_t zone = 0; zone < DIGDUN_MAX_EXCAVATORS; zone++) {
        for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
            /* Four excavators leave no space for one that may not head outwards. */
            if (direction != away_from_hub[zone])
                assert_at_most(share_dug(zone, direction, 0), 0);
            double light = share_dug(zone, direction, 1);
            assert_at_least(light, 0.001);
            assert_at_least(share_dug(zone, direction, 12), 1.3 * light);
        }
    }
}

TEST(moves_are_drawn_in_proportion_to_the_weights) {
    /* Unbranched staircases, which nothing ever blocks. */
    const char *recipe = "flat rooms.ratio_percent=0 dig.straightness=0 branch.max_run=0 "
                         "excavator.0.west=3 excavator.0.north=1 excavator.0.south=0 "
                         "excavator.0.max_distance=9999 dig.cells=2000";
    double west = 0;
    for (sample s = samples_of(recipe, 10); next_sample(&s);)
        west += -s.info.area.x / (double)cells_in_zone(&s, 0) / s.seeds;
    assert_between(west, 0.73, 0.77);
}

TEST(heavier_east_and_west_weights_make_a_wider_dungeon) {
    const char *wide = "excavator.0.west=30 excavator.1.east=30";
    const char *deep = "excavator.0.north=30 excavator.0.south=30 "
                       "excavator.1.north=30 excavator.1.south=30";
    assert_at_least(MEAN_STAT(wide, 100, width), 1.15 * MEAN_STAT("", 100, width));
    assert_at_least(MEAN_STAT(deep, 100, depth), 1.15 * MEAN_STAT("", 100, depth));
}

static double share_going_straight_on(const sample *s) {
    double straight = 0;
    double all = 0;
    for (int32_t cell = 0; cell < s->count; cell++) {
        if (!was_steered(s, cell) || !was_steered(s, parent_of(s, cell)))
            continue;
        straight += heading_of(s, cell) == heading_of(s, parent_of(s, cell));
        all++;
    }
    return straight / all;
}

TEST(straightness_makes_corridors_go_straight_on) {
    double winding = mean_of("dig.straightness=0", 50, share_going_straight_on);
    double middling = mean_of("dig.straightness=2", 50, share_going_straight_on);
    double straight = mean_of("dig.straightness=20", 50, share_going_straight_on);
    assert_at_least(middling, winding + 0.1);
    assert_at_least(straight, middling + 0.1);
}

TEST(max_rise_is_reached_and_never_passed) {
    for (int32_t limit = 0; limit <= 6; limit++) {
        short_text recipe = formatted(
            "leveling.terrace=off excavator.0.up=30 excavator.1.down=30 dig.max_rise=%d", limit);
        int32_t highest = 0;
        int32_t lowest = 0;
        for (sample s = samples_of(recipe.text, 10); next_sample(&s);) {
            for (int32_t cell = 0; cell < s.count; cell++) {
                int32_t rise = was_steered(&s, cell) ? rise_into(&s, cell) : 0;
                highest = ddn_max(highest, rise);
                lowest = ddn_min(lowest, rise);
            }
        }
        assert_int_equal(highest, limit);
        assert_int_equal(-lowest, limit);
    }
}

RUN_TESTS(cmocka_unit_test(a_zero_weight_is_never_dug_and_a_heavier_one_more_often),
          cmocka_unit_test(moves_are_drawn_in_proportion_to_the_weights),
          cmocka_unit_test(heavier_east_and_west_weights_make_a_wider_dungeon),
          cmocka_unit_test(straightness_makes_corridors_go_straight_on),
          cmocka_unit_test(max_rise_is_reached_and_never_passed))
