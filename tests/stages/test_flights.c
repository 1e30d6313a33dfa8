/* leveling.straight, judged by the pieces and doorways that a game gets. */
#include "support/damage.h"
#include "support/meshes.h"

typedef struct figures {
    int32_t flights, corners, doorways, uneven_doorways, lifts, loops, rooms, height;
} figures;

static void count_pieces(const sample *s, figures *sum) {
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    const int32_t count =
        digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, NULL, 0, sizeof(digdun_piece));
    digdun_piece *pieces = new_array(count, sizeof *pieces);
    digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, pieces, count, sizeof *pieces);
    for (int32_t i = 0; i < count; i++) {
        sum->flights += pieces[i].kind == DIGDUN_PIECE_RAMP;
        sum->corners += pieces[i].kind > DIGDUN_PIECE_RAMP && pieces[i].kind < DIGDUN_PIECE_WALL;
    }
    free(pieces);
    digdun_mesher_destroy(mesher);
}

static void count_doorways(const sample *s, figures *sum) {
    for (int32_t i = 0; i < 4 * s->count; i++) {
        const digdun_cell *c = &s->cells[i / 4];
        const int32_t side = i % 4;
        if (c->kind != DIGDUN_CELL_ROOM || c->links[side] == DIGDUN_NONE ||
            s->cells[c->links[side]].room == c->room)
            continue;
        sum->doorways++;
        sum->uneven_doorways +=
            c->via[side] != DIGDUN_VIA_FLAT || c->corners[side] || c->corners[(side + 1) % 4];
    }
}

static figures figures_of(const char *recipe, const char *straight) {
    const char *given = getenv("DIGDUN_SEEDS");
    const int32_t seeds = given ? (int32_t)strtol(given, NULL, 10) : 30;
    const short_text options = formatted("%s leveling.straight=%s", recipe, straight);
    figures sum = {0};
    for (sample s = samples_of(options.text, seeds); next_sample(&s);) {
        count_pieces(&s, &sum);
        count_doorways(&s, &sum);
        sum.lifts += s.stats.lifts;
        sum.loops += s.stats.loops;
        sum.rooms += digdun_room_count(s.dungeon);
        sum.height += s.info.highest_floor - s.info.lowest_floor;
    }
    print_message("%s: %.1f%% corners, %.1f%% uneven doorways; each has %.1f slopes, %.2f lifts, "
                  "%.1f loops, %.1f rooms, %.1f steps\n",
                  options.text, 100.0 * sum.corners / (sum.corners + sum.flights),
                  100.0 * sum.uneven_doorways / sum.doorways,
                  (double)(sum.corners + sum.flights) / seeds, (double)sum.lifts / seeds,
                  (double)sum.loops / seeds, (double)sum.rooms / seeds, (double)sum.height / seeds);
    return sum;
}

TEST(straight_leaves_flights_but_no_corner_and_no_uneven_doorway) {
    static const char *const recipes[] = {
        "",
        "descent",
        "tower",
        "halls",
        "dig.max_rise=1",
        "dig.cells=800 dig.max_rise=1 rooms.ratio_percent=75 rooms.min_size=4 rooms.max_size=8",
        "loops.count=20 dungeon.headroom=5 leveling.max_slope_rise=3 dig.max_rise=6",
        "dungeon.overpasses=off"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        const figures off = figures_of(recipes[i], "off");
        const figures on = figures_of(recipes[i], "on");
        assert_true(off.corners > 0 && off.uneven_doorways > 0);
        assert_true(on.corners == 0 && on.uneven_doorways == 0);
        assert_at_least(on.flights, 0.2 * off.flights);
        assert_at_least(on.rooms, 0.8 * off.rooms);
        assert_true(!strstr(recipes[i], "dig.max_rise=1") || on.lifts == 0);
    }
}

TEST(flat_methods_and_drawn_units_stay_as_they_are) {
    static const char *const recipes[] = {"maze", "regions", "prefab prefab.rooms=30"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        sample off = samples_of(recipes[i], 10);
        const short_text options = formatted("%s leveling.straight=on", recipes[i]);
        sample on = samples_of(options.text, off.seeds);
        while (next_sample(&off) && next_sample(&on)) {
            assert_int_equal(on.count, off.count);
            assert_memory_equal(on.cells, off.cells, (size_t)on.count * sizeof *on.cells);
        }
        assert_false(next_sample(&on));
    }
}

TEST(a_slope_up_from_the_hub_is_refused_only_if_it_would_tilt_floor) {
    static const char *const recipes[] = {"hub.size=3", "dig.excavators=3"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        digdun_generator *generator = generator_with(
            formatted("%s leveling.straight=on excavator.0.start_rise=1", recipes[i]).text);
        digdun_dungeon *dungeon = NULL;
        digdun_error error;
        assert_int_equal(digdun_generate(generator, 1, &dungeon, &error), DIGDUN_ERROR_IMPOSSIBLE);
        assert_contains(error.message, "leveling.straight");
        apply_recipe(generator, "excavator.0.start_rise=-1");
        digdun_dungeon_destroy(verified_dungeon(generator, 1));
        digdun_generator_destroy(generator);
    }
    digdun_dungeon_destroy(dungeon_from("leveling.straight=on excavator.0.start_rise=1", 1));
}

TEST(the_rule_finds_corners_and_uneven_doorways) {
    static const false_claim claims[] = {
        {"descent", "leveling.straight=on", "straight", "is a corner of a slope"},
        {"descent dig.cells=1000 leveling.max_slope_rise=0", "leveling.straight=on", "straight",
         "not flat"}};
    assert_all_found_out(claims, DDN_COUNT(claims));
}

RUN_TESTS(cmocka_unit_test(straight_leaves_flights_but_no_corner_and_no_uneven_doorway),
          cmocka_unit_test(flat_methods_and_drawn_units_stay_as_they_are),
          cmocka_unit_test(a_slope_up_from_the_hub_is_refused_only_if_it_would_tilt_floor),
          cmocka_unit_test(the_rule_finds_corners_and_uneven_doorways))
