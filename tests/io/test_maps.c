/* The game master's and the players' maps. */
#include "pictures.h"

#include <digdun/builder.h>
#include <io/map/walls.h>
#include <stdio.h>

static digdun_dungeon *imported(const char *rows, uint64_t seed) {
    digdun_generator *generator = generator_from("landmarks.hollows=0\nlandmarks.chasms=0");
    const digdun_map map = {
        .struct_size = sizeof map, .rows = rows, .rows_size = (uint32_t)strlen(rows)};
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    if (digdun_import(generator, &map, seed, &dungeon, &error) != DIGDUN_OK) {
        fail_msg("%s", error.message);
    }
    digdun_generator_destroy(generator);
    return dungeon;
}

static bool look_alike(const digdun_dungeon *a, const digdun_dungeon *b, int32_t from,
                       int32_t format) {
    const digdun_picture_config config = {.format = format, .view = from};
    const capture first = picture_of(a, config);
    const capture second = picture_of(b, config);
    const bool are_alike =
        first.size == second.size && memcmp(first.text, second.text, first.size) == 0;
    free(first.text);
    free(second.text);
    return are_alike;
}

static void the_players_map_is_the_same_whatever_lies_behind_a_secret_door(void **state) {
    (void)state;
    static const char *const maps[] = {"#######\n"
                                       "#S..~~#######\n"
                                       "#...~~+....G#\n"
                                       "#############\n",

                                       "#######\n"
                                       "#S..~~#######\n"
                                       "#...~~+....G#\n"
                                       "####s########\n"
                                       "####.#\n",

                                       "#######\n"
                                       "#S..~~#######\n"
                                       "#...~~+....G#\n"
                                       "##s#####s####\n"
                                       "##.......123#\n"
                                       "####.dd..####\n"
                                       "####..A..#\n",

                                       /* Here the rest has moved, which shows in a vector file's
                                          numbers but not in its picture. */
                                       "#....#\n"
                                       "#.ll.#\n"
                                       "#....#S..~~#######\n"
                                       "#..A.s...~~+....G#\n"
                                       "#....#############\n"};
    digdun_dungeon *plain = imported(maps[0], 1);
    for (int32_t i = 1; i < DDIO_COUNT(maps); i++) {
        digdun_dungeon *other = imported(maps[i], 2);
        const int32_t last = i < DDIO_COUNT(maps) - 1 ? DIGDUN_PICTURE_PDF : DIGDUN_PICTURE_PNG;
        for (int32_t format = DIGDUN_PICTURE_PNG; format <= last; format++) {
            assert_true(look_alike(plain, other, DIGDUN_VIEW_PLAYER, format));
            assert_false(look_alike(plain, other, DIGDUN_VIEW_MAP, format));
        }
        digdun_dungeon_destroy(other);
    }
    digdun_dungeon_destroy(plain);
}

static void a_rise_at_a_secret_door_is_secret_too(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"3S333G\n333333\n", "3S333G\n333333\n##s###\n#...##\n"},
        {"1S111G\n111111\n", "1S111G\n111111\n##s###\n#...##\n"}};
    for (int32_t i = 0; i < DDIO_COUNT(pairs); i++) {
        digdun_dungeon *plain = imported(pairs[i][0], 1);
        digdun_dungeon *other = imported(pairs[i][1], 1);
        assert_true(look_alike(plain, other, DIGDUN_VIEW_PLAYER, DIGDUN_PICTURE_PNG));
        digdun_dungeon_destroy(plain);
        digdun_dungeon_destroy(other);
    }
}

static void the_scale_is_in_metres_or_in_feet(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"dungeon.cell_mm=1524", " is 5 ft<"},
                                           {"dungeon.cell_mm=1500", " is 1.5 m<"},
                                           {"dungeon.cell_mm=10000", " is 10 m<"}};
    for (int32_t i = 0; i < DDIO_COUNT(cases); i++) {
        digdun_dungeon *dungeon = dungeon_of_preset("maze", cases[i][0], 1);
        const capture map =
            picture_of(dungeon, (digdun_picture_config){.format = DIGDUN_PICTURE_SVG,
                                                        .view = DIGDUN_VIEW_PLAYER});
        assert_contains(map.text, cases[i][1]);
        free(map.text);
        digdun_dungeon_destroy(dungeon);
    }
}

/* By cell, whether any way leads there without a secret door. To be freed. */
static bool *find_open_cells(const digdun_dungeon *dungeon) {
    bool *is_open = calloc((size_t)digdun_cell_count(dungeon), sizeof *is_open);
    uint8_t *secret_sides = calloc((size_t)digdun_cell_count(dungeon), 1);
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(dungeon, i);
        if (barrier.kind == DIGDUN_BARRIER_SECRET) {
            secret_sides[barrier.from] |= (uint8_t)(1 << barrier.side);
            secret_sides[barrier.to] |= (uint8_t)(1 << (barrier.side ^ 2));
        }
    }
    is_open[ddio_start(dungeon, 0).cell] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t i = 0; i < 4 * digdun_cell_count(dungeon); i++) {
            const int32_t next =
                is_open[i / 4] ? ddio_cell(dungeon, i / 4).links[i % 4] : DIGDUN_NONE;
            if (next != DIGDUN_NONE && !is_open[next] && !(secret_sides[i / 4] >> i % 4 & 1)) {
                is_open[next] = has_grown = true;
            }
        }
    }
    free(secret_sides);
    return is_open;
}

/* Fills every cell behind a secret door that can be. Returns how many. */
static int32_t fill_secrets(digdun_dungeon **dungeon, const digdun_dungeon *original) {
    bool *is_open = find_open_cells(original);
    int32_t filled = 0;
    for (int32_t i = digdun_cell_count(original) - 1; i >= 0; i--) {
        const digdun_cell cell = ddio_cell(original, i);
        bool is_deep = !is_open[i];
        for (int32_t side = 0; side < 4; side++) {
            is_deep &= cell.links[side] == DIGDUN_NONE || !is_open[cell.links[side]];
        }
        const digdun_change fill = {.action = DIGDUN_FILL, .at = {cell.x, cell.z, cell.floor}};
        digdun_dungeon *edited = NULL;
        if (is_deep &&
            digdun_edit(*dungeon, &fill, 1, sizeof fill, &edited, NULL, NULL) == DIGDUN_OK) {
            digdun_dungeon_destroy(*dungeon);
            *dungeon = edited;
            filled++;
        }
    }
    free(is_open);
    return filled;
}

static void filling_in_secret_rooms_leaves_the_players_map_as_it_was(void **state) {
    (void)state;
    static const char *const presets[] = {"rogue",    "quest", "stronghold",
                                          "chambers", "halls", "prefab"};
    static const char secretive[] = "doors.percent=100\ndoors.secret_percent=60";
    int32_t changed = 0;
    for (int32_t i = 0; i < 3 * DDIO_COUNT(presets); i++) {
        digdun_dungeon *whole = dungeon_of_preset(presets[i / 3], secretive, (uint64_t)i);
        digdun_dungeon *smaller = dungeon_of_preset(presets[i / 3], secretive, (uint64_t)i);
        if (fill_secrets(&smaller, whole) > 0) {
            assert_true(look_alike(whole, smaller, DIGDUN_VIEW_PLAYER, DIGDUN_PICTURE_PNG));
            changed++;
        }
        digdun_dungeon_destroy(whole);
        digdun_dungeon_destroy(smaller);
    }
    assert_true(changed > 2 * DDIO_COUNT(presets));
}

static void the_key_says_what_each_room_holds(void **state) {
    (void)state;
    digdun_dungeon *dungeon = imported("#S...#..~~#...#\n"
                                       "#....+..~~s.A.#\n"
                                       "#....#..G.#...#\n",
                                       1);
    const capture map = picture_of(
        dungeon, (digdun_picture_config){.format = DIGDUN_PICTURE_SVG, .view = DIGDUN_VIEW_MAP});
    const capture players = picture_of(
        dungeon, (digdun_picture_config){.format = DIGDUN_PICTURE_SVG, .view = DIGDUN_VIEW_PLAYER});
    static const char *const secrets[] = {">Seed 1<",    ">3<",        ">The way in",
                                          ">The way on", "ecret door", "arker"};
    for (int32_t i = 0; i < DDIO_COUNT(secrets); i++) {
        assert_contains(map.text, secrets[i]);
        assert_null(strstr(players.text, secrets[i]));
    }
    assert_contains(players.text, ">shallow water<");
    assert_contains(players.text, ">1 square is 5 m<");
    free(map.text);
    free(players.text);
    digdun_dungeon_destroy(dungeon);
}

/* Rounding must not put the middle of a cell in the rock, or that of a column of rock on the floor.
 */
static void curved_walls_keep_to_the_cells(void **state) {
    (void)state;
    static const char *const presets[] = {"rogue", "caverns", "quest"};
    for (int32_t i = 0; i < 10 * DDIO_COUNT(presets); i++) {
        digdun_dungeon *dungeon =
            dungeon_of_preset(presets[i / 10], BARE "dungeon.overpasses=off", (uint64_t)i);
        ddio_view whole;
        const ddio_view_request request = {
            .view = DIGDUN_VIEW_MAP, .storey = DIGDUN_NONE, .frame = {{1400, 1400}, {1400, 1400}}};
        assert_int_equal(ddio_prepare_view(&whole, dungeon, request, &(ddio_shown){0}, NULL),
                         DIGDUN_OK);
        ddio_outline walls;
        assert_true(ddio_trace_walls(&whole.scene, false, &walls));
        ddio_round_walls(&walls);
        ddio_canvas scrap = ddio_open_scrap(DIGDUN_VIEW_MAP, NULL);
        cairo_scale(scrap.cr, 20, 20);
        ddio_outline_path(scrap.cr, &walls, 0);
        for (int32_t at = 0; at < walls.edge_count; at += 3) {
            const ddio_outline_edge *edge = &walls.edges[at];
            const ddio_point middle = {edge->column->x + 0.5, edge->column->z + 0.5};
            assert_true(cairo_in_fill(scrap.cr, middle.x, middle.y));
            assert_false(cairo_in_fill(scrap.cr, middle.x + ddio_side_x(edge->side),
                                       middle.y + ddio_side_z(edge->side)));
        }
        cairo_surface_destroy(ddio_close_canvas(&scrap));
        ddio_free_outline(&walls);
        ddio_free_view(&whole);
        digdun_dungeon_destroy(dungeon);
    }
}

static void assert_config_refused(const digdun_dungeon *dungeon, digdun_picture_config config,
                                  const char *message) {
    capture file = {0};
    digdun_error error;
    config.struct_size = sizeof config;
    assert_int_equal(digdun_write_picture(dungeon, &config, capture_write, &file, &error),
                     DIGDUN_ERROR_ARGUMENT);
    assert_contains(error.message, message);
    assert_null(file.text);
    free(file.text);
}

static void a_storey_must_be_one_that_the_dungeon_has(void **state) {
    (void)state;
    digdun_dungeon *tower = dungeon_of_preset("tower", "", 1);
    const int32_t count = digdun_storey_count(tower);
    assert_in_range(count, 5, 20);
    assert_int_equal(digdun_storey_count(NULL), 0);
    free(picture_of(tower, (digdun_picture_config){.one_storey = 1, .storey = count - 1}).text);
    char range[32];
    snprintf(range, sizeof range, "use 0 to %d", count - 1);
    assert_config_refused(tower, (digdun_picture_config){.one_storey = 1, .storey = count}, range);
    assert_config_refused(tower, (digdun_picture_config){.one_storey = 1, .storey = -1},
                          "storey: -1");
    assert_config_refused(tower, (digdun_picture_config){.storey = 1}, "one_storey");
    assert_config_refused(tower, (digdun_picture_config){.format = 3}, "format: 3");
    assert_config_refused(tower, (digdun_picture_config){.view = 5}, "view: 5");
    assert_config_refused(tower, (digdun_picture_config){.paper = 2}, "paper: 2");
    digdun_dungeon_destroy(tower);
}

static void any_dungeon_makes_a_map_within_the_limit(void **state) {
    (void)state;
    static const char *const configs[][2] = {{NULL, "dig.cells=3"},
                                             {"tower", "dig.cells=3000"},
                                             {"chambers", "chambers.rooms=700"},
                                             {"maze", "maze.width=3001\nmaze.depth=1"},
                                             {"maze", "maze.width=1\nmaze.depth=3001"}};
    for (int32_t i = 0; i < DDIO_COUNT(configs); i++) {
        digdun_dungeon *dungeon = dungeon_of_preset(configs[i][0], configs[i][1], 1);
        for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_MAP; from += DIGDUN_VIEW_MAP) {
            const image picture =
                decode(picture_of(dungeon, (digdun_picture_config){.view = from}));
            assert_in_range(picture.width, 600, 2800);
            assert_in_range(picture.height, 150, 2800);
            free(picture.pixels);
        }
        digdun_dungeon_destroy(dungeon);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_players_map_is_the_same_whatever_lies_behind_a_secret_door),
        cmocka_unit_test(filling_in_secret_rooms_leaves_the_players_map_as_it_was),
        cmocka_unit_test(a_rise_at_a_secret_door_is_secret_too),
        cmocka_unit_test(the_scale_is_in_metres_or_in_feet),
        cmocka_unit_test(the_key_says_what_each_room_holds),
        cmocka_unit_test(curved_walls_keep_to_the_cells),
        cmocka_unit_test(a_storey_must_be_one_that_the_dungeon_has),
        cmocka_unit_test(any_dungeon_makes_a_map_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
