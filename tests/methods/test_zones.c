/* The hub, and how the excavators leave it and divide the work. */
#include "support/graph.h"

TEST(dig_cells_is_exact_and_loops_come_on_top) {
    for (int32_t cells = 100; cells < 1000; cells += 233) {
        for (sample s = samples_of(formatted("dig.cells=%d", cells).text, 5); next_sample(&s);) {
            assert_of(&s, 1 + cells_in_zone(&s, 0) + cells_in_zone(&s, 1) == cells);
            assert_of(&s, (s.count > cells) == (s.stats.loops > 0));
        }
    }
}

TEST(each_excavator_digs_an_equal_zone) {
    for (int32_t count = 2; count <= DIGDUN_MAX_EXCAVATORS; count++)
        for (sample s = samples_of(formatted("dig.cells=241 dig.excavators=%d", count).text, 10);
             next_sample(&s);)
            for (int32_t zone = 0; zone < DIGDUN_MAX_EXCAVATORS; zone++)
                assert_of(&s, cells_in_zone(&s, zone) == (zone < count ? 240 / count : 0));
}

TEST(shares_split_the_cells) {
    for (sample s = samples_of("dig.cells=301 excavator.0.share=2", 20); next_sample(&s);)
        assert_of(&s, cells_in_zone(&s, 0) == 200 && cells_in_zone(&s, 1) == 100);

    const char *recipe = "dig.excavators=4 dig.cells=401 excavator.1.share=2 excavator.2.share=3 "
                         "excavator.3.share=4";
    for (sample s = samples_of(recipe, 20); next_sample(&s);)
        for (int32_t zone = 0; zone < 4; zone++)
            assert_of(&s, cells_in_zone(&s, zone) == 40 * (zone + 1));
}

static double changes_of_zone(const sample *s) {
    int32_t changes = 0;
    for (int32_t cell = 1; cell < s->count && !s->cells[cell].loop; cell++)
        changes += was_steered(s, cell) && s->cells[cell].zone != s->cells[cell - 1].zone;
    return changes;
}

TEST(excavators_alternate_or_finish_in_turn) {
    assert_at_least(mean_of("rooms.ratio_percent=0 dig.order=together", 10, changes_of_zone), 290);

    for (sample s = samples_of("dig.order=in_turn dig.excavators=3", 20); next_sample(&s);) {
        int32_t zone = 0;
        for (int32_t cell = 0; cell < s.count; cell++) {
            if (!was_steered(&s, cell))
                continue;
            assert_of(&s, s.cells[cell].zone >= zone);
            zone = s.cells[cell].zone;
        }
        assert_of(&s, zone == 2);
    }
}

TEST(the_hub_is_a_square_of_its_size_and_height) {
    for (int32_t size = 1; size <= 15; size += 2) {
        short_text recipe =
            formatted("dig.cells=500 hub.size=%d hub.extra_height=%d", size, size / 2);
        for (sample s = samples_of(recipe.text, 3); next_sample(&s);) {
            int32_t hub_cells = 0;
            for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++) {
                if (cell->kind != DIGDUN_CELL_HUB)
                    continue;
                hub_cells++;
                assert_of(&s, cell->zone == DIGDUN_NONE && cell->room == DIGDUN_NONE);
                assert_of(&s, cell->floor == 0 && cell->ceiling == 3 + size / 2);
            }
            assert_of(&s, hub_cells == size * size);
            assert_of(&s, s.cells[s.info.hub].x == 0 && s.cells[s.info.hub].z == 0);
        }
    }
}

/* The first cell beyond the hub, straight out from its centre. */
static const digdun_cell *exit_at(const sample *s, int32_t side) {
    const digdun_cell *cell = &s->cells[s->info.hub];
    while (cell->kind == DIGDUN_CELL_HUB) {
        assert_of(s, cell->links[side] != DIGDUN_NONE);
        cell = &s->cells[cell->links[side]];
    }
    return cell;
}

TEST(each_excavator_leaves_by_its_side) {
    for (int32_t turn = 0; turn < 4; turn++) {
        sample s = samples_of("dig.excavators=4 hub.size=5 dig.cells=29", 1);
        for (int32_t zone = 0; zone < 4; zone++)
            apply_recipe(
                s.generator,
                formatted("excavator.%d.side=%s", zone, side_names[(zone + turn) % 4]).text);
        while (next_sample(&s))
            for (int32_t zone = 0; zone < 4; zone++)
                assert_of(&s, exit_at(&s, (zone + turn) % 4)->zone == zone);
    }
}

TEST(each_excavator_starts_at_its_rise) {
    static const int32_t sides[] = {DIGDUN_WEST, DIGDUN_EAST, DIGDUN_NORTH, DIGDUN_SOUTH};
    for (int32_t zone = 0; zone < 4; zone++) {
        for (int32_t rise = -9; rise <= 9; rise += 2) {
            short_text recipe =
                formatted("dig.excavators=4 hub.size=3 excavator.%d.start_rise=%d", zone, rise);
            for (sample s = samples_of(recipe.text, 2); next_sample(&s);)
                assert_of(&s, exit_at(&s, sides[zone])->floor == rise);
        }
    }
}

static int32_t farthest_in_zone(const sample *s, int32_t zone) {
    int32_t *distance = new_array(s->count, sizeof *distance);
    int32_t farthest = 0;
    for (int32_t cell = 1; cell < s->count; cell++) {
        distance[cell] = distance[parent_of(s, cell)] + 1;
        if (s->cells[cell].zone == zone)
            farthest = ddn_max(farthest, distance[cell]);
    }
    free(distance);
    return farthest;
}

TEST(max_distance_is_reached_and_never_passed) {
    for (int32_t zone = 0; zone < 4; zone++) {
        for (int32_t limit = 20; limit <= 40; limit += 20) {
            short_text recipe =
                formatted("dig.excavators=4 rooms.ratio_percent=0 loops.count=0 branch.max_run=0 "
                          "excavator.%d.max_distance=%d",
                          zone, limit);
            int32_t farthest = 0;
            for (sample s = samples_of(recipe.text, 10); next_sample(&s);) {
                assert_of(&s, s.report.max_distance[zone] == limit);
                farthest = ddn_max(farthest, farthest_in_zone(&s, zone));
            }
            assert_int_equal(farthest, limit);
        }
    }
}

TEST(the_automatic_distance_grows_with_the_root_of_the_cells) {
    for (int32_t root = 10; root <= 90; root *= 3) {
        for (sample s = samples_of(formatted("dig.cells=%d", root * root).text, 3);
             next_sample(&s);) {
            assert_between(s.report.max_distance[0], root, 5 * root);
            assert_of(&s, s.report.max_distance[2] == 0 && s.report.max_distance[3] == 0);
        }
    }
}

RUN_TESTS(cmocka_unit_test(dig_cells_is_exact_and_loops_come_on_top),
          cmocka_unit_test(each_excavator_digs_an_equal_zone),
          cmocka_unit_test(shares_split_the_cells),
          cmocka_unit_test(excavators_alternate_or_finish_in_turn),
          cmocka_unit_test(the_hub_is_a_square_of_its_size_and_height),
          cmocka_unit_test(each_excavator_leaves_by_its_side),
          cmocka_unit_test(each_excavator_starts_at_its_rise),
          cmocka_unit_test(max_distance_is_reached_and_never_passed),
          cmocka_unit_test(the_automatic_distance_grows_with_the_root_of_the_cells))
