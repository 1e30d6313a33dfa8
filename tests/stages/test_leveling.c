#include "support/graph.h"

static int32_t rise_at(const sample *s, int32_t cell, int32_t side) {
    return ddn_abs(s->cells[s->cells[cell].links[side]].floor - s->cells[cell].floor);
}

/* One bit for each rise that is crossed by `via`. */
static uint64_t rises_crossed_by(const char *options, int32_t via) {
    short_text recipe = formatted("dig.max_rise=5 excavator.0.up=9 excavator.1.down=9 "
                                  "leveling.terrace=off %s",
                                  options);
    uint64_t rises = 0;
    for (sample s = samples_of(recipe.text, 10); next_sample(&s);)
        for (int32_t cell = 0; cell < s.count; cell++)
            for (int32_t side = 0; side < 4; side++)
                if (s.cells[cell].via[side] == via)
                    rises |= UINT64_C(1) << rise_at(&s, cell, side);
    return rises;
}

TEST(max_slope_rise_divides_slopes_from_lifts) {
    for (int32_t most = 0; most <= 4; most++) {
        short_text options = formatted("dungeon.headroom=6 leveling.max_slope_rise=%d", most);
        assert_int_equal(rises_crossed_by(options.text, DIGDUN_VIA_FLAT), 1);
        assert_int_equal(rises_crossed_by(options.text, DIGDUN_VIA_RAMP), ddn_bit_range(1, most));
        assert_int_equal(rises_crossed_by(options.text, DIGDUN_VIA_LADDER),
                         ddn_bit_range(most + 1, 5));
    }
}

TEST(slope_and_lift_choose_the_means) {
    assert_int_equal(rises_crossed_by("leveling.slope=stairs", DIGDUN_VIA_STAIRS),
                     ddn_bit_range(1, 1));
    assert_int_equal(rises_crossed_by("leveling.slope=stairs", DIGDUN_VIA_RAMP), 0);
    assert_int_equal(rises_crossed_by("leveling.lift=rope", DIGDUN_VIA_ROPE), ddn_bit_range(2, 5));
    assert_int_equal(rises_crossed_by("leveling.lift=elevator", DIGDUN_VIA_ELEVATOR),
                     ddn_bit_range(2, 5));
    assert_int_equal(rises_crossed_by("leveling.lift=elevator", DIGDUN_VIA_LADDER), 0);
}

static bool may_be_reshaped(const sample *s, int32_t cell) {
    return s->cells[cell].loop || was_steered(s, cell);
}

static void assert_only_corridors_differ(const sample *terraced, const sample *raw) {
    assert_of(terraced, terraced->count == raw->count);
    for (int32_t index = 0; index < raw->count; index++) {
        const digdun_cell *before = &raw->cells[index];
        const digdun_cell *after = &terraced->cells[index];
        assert_of(terraced, after->x == before->x && after->z == before->z);
        assert_of(terraced, memcmp(after->links, before->links, sizeof after->links) == 0);
        assert_of(terraced, after->floor == before->floor || may_be_reshaped(raw, index));
    }
}

TEST(terracing_trades_lifts_for_slopes_and_moves_only_corridor_floors) {
    static const char *const recipes[] = {
        "", "descent", "tower", "halls",
        "dungeon.headroom=5 leveling.max_slope_rise=2 dig.max_rise=6 descent"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        sample raw = samples_of(formatted("%s leveling.terrace=off", recipes[i]).text, 50);
        sample terraced = samples_of(recipes[i], raw.seeds);
        int32_t removed = 0;
        while (next_sample(&raw) && next_sample(&terraced)) {
            assert_only_corridors_differ(&terraced, &raw);
            assert_of(&terraced, terraced.stats.lifts <= raw.stats.lifts);
            removed += raw.stats.lifts - terraced.stats.lifts;
        }
        assert_false(next_sample(&terraced));
        assert_at_least(removed, 10);
    }
}

static double dips(const sample *s) {
    int32_t count = 0;
    for (const digdun_cell *cell = s->cells; cell < s->cells + s->count; cell++)
        count += cell->corners[0] && cell->corners[1] && cell->corners[2] && cell->corners[3];
    return count;
}

TEST(terracing_fills_most_one_cell_dips) {
    double raw = mean_of("leveling.terrace=off", 200, dips);
    assert_at_least(raw, 0.1);
    assert_at_most(mean_of("", 200, dips), raw / 2);
}

TEST(a_corridor_is_no_higher_than_its_openings_need) {
    for (sample s = samples_of("descent", 50); next_sample(&s);) {
        for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++) {
            int32_t highest = cell->floor;
            for (int32_t side = 0; side < 4; side++)
                if (cell->links[side] != DIGDUN_NONE)
                    highest = ddn_max(highest, s.cells[cell->links[side]].floor);
            assert_of(&s, cell->kind != DIGDUN_CELL_CORRIDOR ||
                              cell->ceiling == highest + s.info.headroom);
        }
    }
}

RUN_TESTS(cmocka_unit_test(max_slope_rise_divides_slopes_from_lifts),
          cmocka_unit_test(slope_and_lift_choose_the_means),
          cmocka_unit_test(terracing_trades_lifts_for_slopes_and_moves_only_corridor_floors),
          cmocka_unit_test(terracing_fills_most_one_cell_dips),
          cmocka_unit_test(a_corridor_is_no_higher_than_its_openings_need))
