/* digdun_import(): what the rows and changes of a map become. */
#include "base/random.h"
#include "building.h"
#include "support/questions.h"

static const char keep[] = "###############\n"
                           "#S..#...#~~dd~#\n"
                           "#...+.A.s~====#\n"
                           "#...#...#~~ll.#\n"
                           "######.########\n"
                           "######.1122G\n";

static void assert_refused(const char *recipe, digdun_map map, digdun_status status,
                           const char *words) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_int_equal(try_import(recipe, map, &dungeon, &error), status);
    assert_int_equal(error.status, status);
    assert_contains(error.message, words);
    assert_null(dungeon);
    assert_int_equal(try_import(recipe, map, &dungeon, NULL), status);
}

static void assert_bad_rows(const char *rows, const char *words) {
    assert_refused("", map_of(rows, NULL, 0), DIGDUN_ERROR_FORMAT, words);
}

TEST(every_character_of_the_legend_stands_where_it_is_drawn) {
    const sample s = imported("bare", keep);
    assert_int_equal(s.info.method, DIGDUN_METHOD_DRAWN);
    assert_int_equal(s.count, 42);
    assert_int_equal(s.starts[0].cell, index_at(&s, 1, 1));
    assert_int_equal(s.goals[0].cell, index_at(&s, 11, 5));
    assert_int_equal(cell_at(&s, 11, 5)->floor, 2);
    assert_int_equal(cell_at(&s, 8, 5)->corners[1], 1);
    assert_int_equal(cell_at(&s, 9, 1)->ground, DIGDUN_GROUND_WATER);
    assert_int_equal(cell_at(&s, 11, 1)->ground, DIGDUN_GROUND_DEEP);
    assert_int_equal(cell_at(&s, 11, 2)->ground, DIGDUN_GROUND_BRIDGE);
    assert_int_equal(cell_at(&s, 11, 3)->ground, DIGDUN_GROUND_LAVA);
    assert_int_equal(s.marker_count, 1);
    assert_string_equal(s.markers[0].tag, "A");
    assert_int_equal(s.markers[0].cell, index_at(&s, 6, 2));
    const digdun_barrier due[] = {
        {index_at(&s, 4, 2), index_at(&s, 3, 2), DIGDUN_WEST, DIGDUN_BARRIER_DOOR},
        {index_at(&s, 8, 2), index_at(&s, 7, 2), DIGDUN_WEST, DIGDUN_BARRIER_SECRET}};
    assert_int_equal(s.barrier_count, 2);
    assert_memory_equal(s.barriers, due, sizeof due);
    assert_int_equal(s.stats.rooms, 3);
    assert_int_equal(s.stats.loops, 0);
    ask_everything(s.dungeon, &(ddn_random){1});
    free_sample(&s);
}

TEST(open_areas_become_rooms_and_wide_passages_do_not) {
    const sample s = imported("bare", "....###....#..\n"
                                      "...........#..\n"
                                      ".............#\n"
                                      "....###....#.#\n"
                                      "#..#########.#\n"
                                      "#............#\n");
    assert_int_equal(s.stats.rooms, 3);
    assert_int_equal(s.stats.loops, 1);
    assert_int_not_equal(cell_at(&s, 0, 0)->room, cell_at(&s, 10, 0)->room);
    assert_int_equal(cell_at(&s, 5, 1)->kind, DIGDUN_CELL_CORRIDOR);
    assert_int_equal(cell_at(&s, 2, 5)->room, cell_at(&s, 0, 0)->room);
    assert_int_equal(s.rooms[cell_at(&s, 13, 0)->room].cell_count, 4);
    free_sample(&s);
}

TEST(without_ends_far_apart_ones_are_chosen_outside_secrets) {
    const sample s = imported("bare", ".s..........\n###.########\n");
    assert_int_equal(s.stats.route_length, 9);
    free_sample(&s);
    const sample from = imported("bare", "..S......");
    assert_int_equal(from.cells[from.goals[0].cell].x, 8);
    free_sample(&from);
    const sample to = imported("bare", "......G..");
    assert_int_equal(to.cells[to.starts[0].cell].x, 0);
    free_sample(&to);
}

static char *rows_of(const sample *s) {
    const digdun_rect area = s->info.tile_area;
    uint8_t *tiles = new_array(area.width * area.depth, 1);
    char *rows = new_array((area.width + 1) * area.depth + 1, 1);
    assert_ok(digdun_copy_tiles(s->dungeon, &area, DIGDUN_TOP, tiles, NULL, NULL));
    for (int32_t at = 0, length = 0; at < area.width * area.depth; at++) {
        const bool is_solid = tiles[at] == DIGDUN_TILE_WALL || tiles[at] == DIGDUN_TILE_CHASM;
        rows[length++] = (char)(tiles[at] == DIGDUN_TILE_ROCK ? ' ' : is_solid ? '#' : '.');
        if (at % area.width == area.width - 1)
            rows[length++] = '\n';
    }
    free(tiles);
    return rows;
}

TEST(a_flat_dungeons_tiles_give_the_same_floor) {
    static const char *const recipes[] = {"flat", "flat halls", "flat labyrinth", "maze",
                                          "regions"};
    for (int32_t index = 0; index < DDN_COUNT(recipes); index++) {
        for (sample s = samples_of(recipes[index], 20); next_sample(&s);) {
            char *rows = rows_of(&s);
            const sample again = imported(RICH_WORLD " route.starts=2 route.goals=2", rows);
            assert_of(&s, again.count == s.count);
            for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++) {
                const digdun_cell *twin =
                    cell_at(&again, cell->x - s.info.tile_area.x, cell->z - s.info.tile_area.z);
                for (int32_t side = 0; side < 4; side++)
                    assert_of(&s, twin->via[side] == cell->via[side]);
                assert_of(&s,
                          (twin->room >= 0) == (cell->room >= 0) || cell->kind == DIGDUN_CELL_HUB);
            }
            free_sample(&again);
            free(rows);
        }
    }
}

TEST(the_settings_furnish_a_map_within_its_own_area) {
    int32_t landmarks = 0;
    for (sample s = samples_of("flat halls", 10); next_sample(&s);) {
        char *rows = rows_of(&s);
        const sample again = imported("gates.count=1 dungeon.width=9 landmarks.hollows=5 "
                                      "landmarks.chasms=5" RICH_WORLD,
                                      rows);
        assert_of(&s, again.gate_count == 1 && again.barrier_count > 0 && again.marker_count > 10);
        assert_of(&s, again.info.tile_area.x >= 0 && again.info.tile_area.z >= 0);
        landmarks += again.landmark_count;
        ask_everything(again.dungeon, &(ddn_random){1});
        free_sample(&again);
        free(rows);
    }
    assert_at_least(landmarks, 20);
}

TEST(a_map_as_editors_save_it_is_the_same_dungeon) {
    static const char *const forms[] = {"#####\r\n#S..#\r\n###.G\r\n",
                                        "\xEF\xBB\xBF#####\n#S..#\n###.G",
                                        "#####  \n#S..#\t\n###.G \n",
                                        "#####\n#S..#\n###.G\n\n  \r\n\n",
                                        "#####\r#S..#\r###.G\r",
                                        "\n S..\n__ .G",
                                        "#####\r\r\n#S..#\r\r\n###.G\r\r\n"};
    const sample clean = imported("", "#####\n#S..#\n###.G\n");
    for (int32_t index = 0; index < DDN_COUNT(forms); index++) {
        const sample s = imported("", forms[index]);
        assert_int_equal(digdun_hash(s.dungeon), digdun_hash(clean.dungeon));
        free_sample(&s);
    }
    free_sample(&clean);
}

TEST(bad_rows_are_refused_with_their_place) {
    assert_bad_rows("###\r\n#.?#\r\n", "row 2, column 3: '?' is not");
    assert_bad_rows("\xEF\xBB\xBF..\xE2\x96\x88", "row 1, column 3: '\xE2\x96\x88' is not");
    assert_bad_rows("..\n\t..", "row 2, column 1: a tab");
    assert_bad_rows(".\xC2\xA0.", "row 1, column 2: a no-break space");
    assert_bad_rows("..\xB7", "row 1, column 3: the byte 0xB7");
    assert_bad_rows("\xFF\xFE.", "UTF-16");
    assert_bad_rows("", "has 0 bytes");
    assert_bad_rows("###\n", "all rock");
    assert_bad_rows("...#\n###.", "row 2, column 4: this floor is sealed off");
    assert_bad_rows("...d.", "row 1, column 5: this floor can be reached only over unsafe");
    assert_refused("", map_of("S.s.G", NULL, 0), DIGDUN_ERROR_IMPOSSIBLE,
                   "(row 1, column 1): this start would have no way");
    assert_refused("", map_of(".1\n12", NULL, 0), DIGDUN_ERROR_IMPOSSIBLE, "max_slope_rise 1");
    assert_refused("", map_of(".~1", NULL, 0), DIGDUN_ERROR_IMPOSSIBLE, "would not be level");
    assert_refused("", map_of(".", NULL, 0), DIGDUN_ERROR_IMPOSSIBLE, "needs two cells");
    assert_refused("gates.count=1", map_of("..l..\nS.=.G\n..l..", NULL, 0), DIGDUN_ERROR_IMPOSSIBLE,
                   "not even a secret or unsafe ground");
    assert_refused("route.starts=2", map_of("S~~~G", NULL, 0), DIGDUN_ERROR_ATTEMPTS,
                   "free and dry");
    assert_refused("", map_of("S.G\nl##\n+##", NULL, 0), DIGDUN_ERROR_FORMAT, "let mend");
    assert_contains(refusal_of("dungeon.method=drawn", 1).message, "import");
}

TEST(props_keep_away_from_corners_that_are_not_room) {
    static const char *const maps[] = {"3.....3\n.......\nS.....G\n.......\n3.....3",
                                       "+.....+\n.......\nS.....G\n.......\n......."};
    for (int32_t index = 0; index < DDN_COUNT(maps); index++) {
        const sample s = imported("dressing.props_percent=100", maps[index]);
        assert_at_least(markers_of_kind(&s, DIGDUN_MARKER_PILLAR) +
                            markers_of_kind(&s, DIGDUN_MARKER_FOUNTAIN),
                        1);
        free_sample(&s);
    }
}

TEST(a_door_takes_the_side_that_has_no_slope) {
    const sample s = imported("bare", "G..#1..\n...+...\n...#1.S");
    assert_int_equal(s.barriers[0].side, DIGDUN_WEST);
    free_sample(&s);
}

TEST(a_map_past_the_limits_is_refused) {
    char *rows = new_array(DIGDUN_MAX_CELLS + 2, 1);
    memset(rows, '.', DIGDUN_MAX_CELLS + 1);
    assert_bad_rows(rows, "too large");
    memset(rows + 10000, '\n', 10000);
    rows[20001] = '\0';
    assert_bad_rows(rows, "too large");
    free(rows);
}

TEST(mending_noise_adds_little_floor) {
    enum {
        SIZE = 300
    };
    char *rows = new_array((SIZE + 1) * SIZE + 1, 1);
    ddn_random random = {1};
    int32_t floor = 0;
    for (int32_t at = 0; at < (SIZE + 1) * SIZE; at++) {
        rows[at] = (char)(at % (SIZE + 1) == SIZE           ? '\n'
                          : ddn_random_percent(&random, 60) ? '.'
                                                            : '#');
        floor += rows[at] == '.';
    }
    digdun_map map = map_of(rows, NULL, 0);
    assert_refused("", map, DIGDUN_ERROR_FORMAT, "mend");
    map.mend = 1;
    const sample s = imported_map("", map);
    assert_between(s.count, floor + 1, 1.05 * floor);
    free_sample(&s);
    for (int32_t at = 0; at < (SIZE + 1) * SIZE; at++)
        rows[at] = (char)(rows[at] == '#' ? '.' : rows[at]);
    const sample plain = imported_map("bare", map);
    assert_int_equal(plain.stats.room_cells, SIZE * SIZE);
    free_sample(&plain);
    free(rows);
}

TEST(changes_add_what_rows_cannot_show) {
    const sample s = imported_map(
        "bare marker.shrine.count=0",
        map_of("S..#...\n.......\n...#..G",
               CHANGES({DIGDUN_NAME_ROOM, AT(5, 1), .name = "crypt"},
                       {DIGDUN_SET_MARKER, AT(5, 1), .value = DIGDUN_MARKER_PILLAR},
                       {DIGDUN_SET_MARKER, AT(1, 1), DIGDUN_WEST, .name = "shrine"},
                       {DIGDUN_SET_GATE, AT(3, 1), DIGDUN_EAST, .key = AT(0, 2), .name = "boss"},
                       {DIGDUN_SET_BARRIER, AT(2, 1), DIGDUN_EAST, .value = DIGDUN_BARRIER_ONE_WAY},
                       {DIGDUN_SET_MARKER, AT(2, 0), .value = DIGDUN_MARKER_ITEM},
                       {DIGDUN_DIG, .at = {-1, 1, -3}})));
    assert_string_equal(digdun_room_name(s.dungeon, cell_at(&s, 6, 0)->room), "crypt");
    assert_int_equal(s.marker_count, 3);
    assert_string_equal(s.markers[1].tag, "shrine");
    assert_int_equal(s.markers[1].facing, DIGDUN_WEST);
    assert_string_equal(s.gates[0].name, "boss");
    assert_int_equal(s.gates[0].key, index_at(&s, 0, 2));
    assert_int_equal(s.barriers[0].to, index_at(&s, 3, 1));
    assert_int_equal(s.stats.lifts, 1);
    free_sample(&s);
    assert_refused(
        "gates.count=1",
        map_of("S....G", CHANGES({DIGDUN_SET_GATE, AT(3, 0), DIGDUN_EAST, .key = AT(1, 0)})),
        DIGDUN_ERROR_IMPOSSIBLE, "gates of its own");
}

TEST(a_dungeon_with_heights_can_be_dug_again_cell_by_cell) {
    for (sample s = samples_of("tower", 10); next_sample(&s);) {
        digdun_change *digs = new_array(s.count, sizeof *digs);
        for (int32_t cell = 0; cell < s.count; cell++)
            digs[s.count - 1 - cell].at =
                (digdun_spot){s.cells[cell].x, s.cells[cell].z, s.cells[cell].floor};
        const sample again = imported_map("tower", map_of(NULL, digs, s.count));
        assert_of(&s, again.count == s.count && again.stats.lifts == s.stats.lifts &&
                          again.stats.slopes == s.stats.slopes &&
                          again.stats.overpasses == s.stats.overpasses);
        free_sample(&again);
        free(digs);
    }
}

RUN_TESTS(cmocka_unit_test(every_character_of_the_legend_stands_where_it_is_drawn),
          cmocka_unit_test(open_areas_become_rooms_and_wide_passages_do_not),
          cmocka_unit_test(without_ends_far_apart_ones_are_chosen_outside_secrets),
          cmocka_unit_test(a_flat_dungeons_tiles_give_the_same_floor),
          cmocka_unit_test(the_settings_furnish_a_map_within_its_own_area),
          cmocka_unit_test(a_map_as_editors_save_it_is_the_same_dungeon),
          cmocka_unit_test(bad_rows_are_refused_with_their_place),
          cmocka_unit_test(props_keep_away_from_corners_that_are_not_room),
          cmocka_unit_test(a_door_takes_the_side_that_has_no_slope),
          cmocka_unit_test(a_map_past_the_limits_is_refused),
          cmocka_unit_test(mending_noise_adds_little_floor),
          cmocka_unit_test(changes_add_what_rows_cannot_show),
          cmocka_unit_test(a_dungeon_with_heights_can_be_dug_again_cell_by_cell))
