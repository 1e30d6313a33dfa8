/* A carved dungeon against the same seed's layout. */
#include "support/meshes.h"

static const char *const layouts[] = {
    "",
    "tower",
    "flat dungeon.width=50 dungeon.depth=21 dungeon.keep_out=6,-3,5,6",
    "dungeon.overpasses=off dig.excavators=4 dig.extra_rock=2",
    "halls rooms.shapes=round,ring,cave dungeon.headroom=5 leveling.max_slope_rise=3",
    "maze maze.walks=12",
    "prefab",
    "regions",
    "chambers"};

static sample carved(const char *layout, const char *carving, int32_t seed) {
    return sample_of(dungeon_from(formatted("%s %s", layout, carving).text, (uint64_t)seed));
}

static int32_t twin_in(const sample *s, const digdun_cell *cell) {
    int32_t column[64];
    const int32_t count =
        digdun_column_cells(s->dungeon, cell->x, cell->z, column, DDN_COUNT(column));
    for (int32_t at = 0; at < count; at++) {
        if (s->cells[column[at]].floor == cell->floor)
            return column[at];
    }
    return DIGDUN_NONE;
}

/* Rings of links, but for those round a mere grid corner. */
static int32_t ways_round(const sample *s) {
    int32_t count = 1 - s->count;
    for (const digdun_cell *cell = s->cells; cell < s->cells + s->count; cell++) {
        const int32_t east = cell->links[DIGDUN_EAST];
        const int32_t south = cell->links[DIGDUN_SOUTH];
        count += (east >= 0) + (south >= 0) -
                 (east >= 0 && south >= 0 && s->cells[east].links[DIGDUN_SOUTH] >= 0 &&
                  s->cells[east].links[DIGDUN_SOUTH] == s->cells[south].links[DIGDUN_EAST]);
    }
    return count;
}

static void assert_is_a_widening_of(const sample *layout, const sample *after) {
    assert_of(layout, after->count == layout->count + after->report.cells_added);
    assert_of(layout, ways_round(after) == ways_round(layout));
    for (const digdun_cell *cell = layout->cells; cell < layout->cells + layout->count; cell++) {
        const int32_t twin = twin_in(after, cell);
        assert_of(layout,
                  twin != DIGDUN_NONE && after->cells[twin].room == cell->room &&
                      after->cells[twin].ceiling == cell->ceiling &&
                      memcmp(after->cells[twin].corners, cell->corners, sizeof cell->corners) == 0);
        if (cell->kind == DIGDUN_CELL_HUB || (cell->room >= 0 && cell->placement >= 0))
            assert_of(layout, link_count(&after->cells[twin]) == link_count(cell));
    }
    for (int32_t from = 0; from < layout->count; from += 37) {
        const int32_t to = (from * 7 + 11) % layout->count;
        assert_of(layout,
                  walking_distance(layout, from, to, layout->count) <=
                      6 * walking_distance(after, twin_in(after, &layout->cells[from]),
                                           twin_in(after, &layout->cells[to]), after->count));
    }
}

TEST(widening_and_eroding_add_no_way_round_and_no_long_shortcut) {
    static const char *const carvings[] = {"carve.width=2", "carve.width=3 carve.erode_percent=20",
                                           "carve.erode_percent=300"};
    for (int32_t index = 0; index < DDN_COUNT(layouts); index++) {
        int32_t added = 0;
        for (sample s = samples_of(layouts[index], 9); next_sample(&s);) {
            const sample after = carved(layouts[index], carvings[s.seed % 3], s.seed);
            assert_is_a_widening_of(&s, &after);
            added += after.report.cells_added;
            free_sample(&after);
        }
        assert_at_least(added, 200);
    }
}

static bool is_bypassed(const sample *s, int32_t from, int32_t to) {
    digdun_cell *cells = s->cells;
    const digdun_cell kept = cells[from];
    for (int32_t side = 0; side < 4; side++)
        cells[from].links[side] =
            to == DIGDUN_NONE || kept.links[side] == to ? DIGDUN_NONE : kept.links[side];
    const int32_t distance = walking_distance(s, s->starts[0].cell, s->goals[0].cell, s->count);
    cells[from] = kept;
    return distance != DIGDUN_NONE;
}

TEST(no_gate_or_hub_is_bypassed_and_meshes_stay_closed) {
    for (int32_t index = 0; index < DDN_COUNT(layouts); index++) {
        const short_text recipe = formatted("%s gates.count=2 carve.trim_percent=50 carve.width=3 "
                                            "carve.erode_percent=60" RICH_WORLD,
                                            layouts[index]);
        for (sample s = samples_of(recipe.text, 6); next_sample(&s);) {
            for (int32_t gate = 0; gate < 2; gate++)
                assert_of(&s, !is_bypassed(&s, s.gates[gate].from, s.gates[gate].to));
            assert_of(&s, s.info.hub == DIGDUN_NONE || !is_bypassed(&s, s.info.hub, DIGDUN_NONE));
            for (const digdun_barrier *door = s.barriers; door < s.barriers + s.barrier_count;
                 door++)
                assert_of(&s, link_count(&s.cells[door->from]) <= 2);
            soup all = whole_soup(&s, DIGDUN_MESH_COLLISION, 0, 0);
            assert_closed(&s, &all);
            free_soup(&all);
        }
    }
}

TEST(trimming_fills_its_share_of_dead_ends_and_keeps_the_route) {
    for (sample s = samples_of("bare", 20); next_sample(&s);) {
        const sample half = carved("bare", "carve.trim_percent=50", s.seed);
        const sample all = carved("bare", "carve.trim_percent=100", s.seed);
        assert_of(&s, all.stats.empty_dead_ends == 0 && all.stats.rooms == s.stats.rooms);
        assert_of(&s,
                  all.count + all.report.cells_removed == s.count && all.report.cells_added == 0);
        assert_of(&s, all.stats.route_length == s.stats.route_length);
        assert_of(&s, half.stats.empty_dead_ends == s.stats.empty_dead_ends / 2);
        free_sample(&all);
        free_sample(&half);
    }
}

TEST(erosion_takes_what_is_wanted_or_says_how_much_it_found) {
    for (sample s = samples_of("flat loops.count=0 dig.extra_rock=2 carve.erode_percent=50", 20);
         next_sample(&s);)
        assert_of(&s, tally_named(&s, "eroded_cells").wanted == 150 && s.count == 450);
    for (sample s = samples_of("maze carve.erode_percent=100", 3); next_sample(&s);)
        assert_of(&s, tally_named(&s, "eroded_cells").made == s.report.cells_added &&
                          s.report.shortfalls > 0);
}

TEST(extra_rock_leaves_space_to_widen) {
    const double packed = MEAN_STAT("flat carve.width=2", 40, corridor_percent);
    const double spaced = MEAN_STAT("flat carve.width=2 dig.extra_rock=2", 40, corridor_percent);
    assert_at_most(spaced, 3);
    assert_at_most(spaced, 0.6 * packed);
    assert_at_least(MEAN_STAT("flat carve.width=3 dig.extra_rock=3", 10, cells),
                    1.25 * MEAN_STAT("flat carve.width=2 dig.extra_rock=3", 10, cells));
}

TEST(a_wide_traveller_can_cross_the_hub_of_widened_caves) {
    int32_t crossed = 0;
    for (sample s =
             samples_of("flat hub.size=5 dig.extra_rock=3 carve.width=3 route.ends=rooms", 40);
         next_sample(&s);) {
        digdun_navigator *navigator = NULL;
        assert_ok(digdun_navigator_create(s.dungeon, &navigator, NULL));
        const digdun_travel travel = {.struct_size = sizeof travel, .width = 2};
        int32_t count = 0;
        digdun_find_path(navigator, s.starts[0].cell, s.goals[0].cell, &travel, NULL, 0, &count,
                         NULL);
        crossed += count > 0;
        digdun_navigator_destroy(navigator);
    }
    assert_at_least(crossed, 30);
}

RUN_TESTS(cmocka_unit_test(a_wide_traveller_can_cross_the_hub_of_widened_caves),
          cmocka_unit_test(widening_and_eroding_add_no_way_round_and_no_long_shortcut),
          cmocka_unit_test(no_gate_or_hub_is_bypassed_and_meshes_stay_closed),
          cmocka_unit_test(trimming_fills_its_share_of_dead_ends_and_keeps_the_route),
          cmocka_unit_test(erosion_takes_what_is_wanted_or_says_how_much_it_found),
          cmocka_unit_test(extra_rock_leaves_space_to_widen))
