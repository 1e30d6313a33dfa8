/* The cells of a column and the tile map, against a plain search of all cells. */
#include "dungeon/dungeon.h"
#include "support/graph.h"

/* The highest cell of a column with its floor at or below `max_floor`. */
static int32_t search_column(const sample *s, int32_t x, int32_t z, int32_t max_floor) {
    int32_t best = DIGDUN_NONE;
    for (int32_t index = 0; index < s->count; index++) {
        const digdun_cell *cell = &s->cells[index];
        if (cell->x == x && cell->z == z && cell->floor <= max_floor &&
            (best == DIGDUN_NONE || cell->floor > s->cells[best].floor))
            best = index;
    }
    return best;
}

static digdun_rect with_margin(digdun_rect area, int32_t margin) {
    return (digdun_rect){area.x - margin, area.z - margin, area.width + 2 * margin,
                         area.depth + 2 * margin};
}

static void assert_column_listed(const sample *s, int32_t x, int32_t z) {
    int32_t count = digdun_column_cells(s->dungeon, x, z, NULL, 0);
    int32_t *listed = new_array(count, sizeof *listed);
    assert_of(s, digdun_column_cells(s->dungeon, x, z, listed, count) == count);
    int32_t max_floor = DIGDUN_TOP;
    for (int32_t i = count - 1; i >= 0; i--) {
        assert_of(s, listed[i] == search_column(s, x, z, max_floor));
        max_floor = s->cells[listed[i]].floor - 1;
    }
    assert_of(s, search_column(s, x, z, max_floor) == DIGDUN_NONE);

    int32_t lowest[2];
    assert_of(s, digdun_column_cells(s->dungeon, x, z, lowest, 2) == count);
    assert_memory_equal(lowest, listed, (size_t)ddn_min(count, 2) * sizeof *listed);
    free(listed);
}

TEST(a_column_lists_its_cells_lowest_first) {
    static const char *const recipes[] = {"", "tower", "tower dig.cells=2500"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        for (sample s = samples_of(recipes[i], 2); next_sample(&s);) {
            digdun_rect area = with_margin(s.info.area, 1);
            for (int32_t at = 0; at < area.width * area.depth; at++)
                assert_column_listed(&s, area.x + at % area.width, area.z + at / area.width);
            assert_column_listed(&s, INT32_MIN, INT32_MAX);
            assert_column_listed(&s, 65536, -65536);
        }
    }
    assert_int_equal(digdun_column_cells(NULL, 0, 0, NULL, 0), 0);
}

static int32_t tile_of_cell(const sample *s, const digdun_cell *cell) {
    if (cell->kind == DIGDUN_CELL_HUB)
        return DIGDUN_TILE_HUB;
    if (cell->kind == DIGDUN_CELL_ROOM)
        return DIGDUN_TILE_ROOM;
    for (int32_t side = 0; side < 4; side++)
        if (cell->links[side] != DIGDUN_NONE &&
            s->cells[cell->links[side]].kind == DIGDUN_CELL_ROOM)
            return DIGDUN_TILE_DOORWAY;
    return DIGDUN_TILE_CORRIDOR;
}

static bool shows_chasm(const sample *s, int32_t x, int32_t z, int32_t max_floor) {
    for (const digdun_landmark *chasm = s->landmarks; chasm < s->landmarks + s->landmark_count;
         chasm++)
        if (chasm->kind == DIGDUN_LANDMARK_CHASM && s->cells[chasm->anchor].floor <= max_floor &&
            landmark_covers(chasm, x, z))
            return true;
    return false;
}

static int32_t tile_of_rock(const sample *s, int32_t x, int32_t z, int32_t max_floor) {
    if (shows_chasm(s, x, z, max_floor))
        return DIGDUN_TILE_CHASM;
    for (const digdun_cell *cell = s->cells; cell < s->cells + s->count; cell++)
        if (ddn_abs(cell->x - x) <= 1 && ddn_abs(cell->z - z) <= 1 && cell->floor <= max_floor)
            return DIGDUN_TILE_WALL;
    for (int32_t around = 0; around < 9; around++)
        if (shows_chasm(s, x + around % 3 - 1, z + around / 3 - 1, max_floor))
            return DIGDUN_TILE_WALL;
    return DIGDUN_TILE_ROCK;
}

/* The two arrays are asked for together and each by itself. */
static void assert_tiles_match(const sample *s, digdun_rect area, int32_t max_floor) {
    int32_t size = area.width * area.depth;
    uint8_t *tiles = new_array(2 * size, sizeof *tiles);
    int32_t *cells = new_array(2 * size, sizeof *cells);
    assert_ok(digdun_copy_tiles(s->dungeon, &area, max_floor, tiles + size, cells + size, NULL));
    assert_ok(digdun_copy_tiles(s->dungeon, &area, max_floor, tiles, NULL, NULL));
    assert_ok(digdun_copy_tiles(s->dungeon, &area, max_floor, NULL, cells, NULL));
    for (int32_t at = 0; at < size; at++) {
        int32_t x = area.x + at % area.width;
        int32_t z = area.z + at / area.width;
        int32_t cell = search_column(s, x, z, max_floor);
        int32_t tile = cell == DIGDUN_NONE ? tile_of_rock(s, x, z, max_floor)
                                           : tile_of_cell(s, &s->cells[cell]);
        assert_of(s, cells[at] == cell && cells[size + at] == cell);
        assert_of(s, tiles[at] == tile && tiles[size + at] == tile);
    }
    free(tiles);
    free(cells);
}

TEST(tiles_show_the_highest_cell_at_or_below_a_floor) {
    static const char *const recipes[] = {"flat hub.size=3", "descent", "tower"};
    static const int32_t floors[] = {DIGDUN_TOP, 4, 0, -3, INT32_MIN};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
        for (sample s = samples_of(recipes[i], 2); next_sample(&s);)
            for (int32_t floor = 0; floor < DDN_COUNT(floors); floor++)
                assert_tiles_match(&s, with_margin(s.info.area, 2), floors[floor]);
}

TEST(a_window_shows_the_walls_of_cells_beyond_its_edge) {
    for (sample s = samples_of("", 5); next_sample(&s);) {
        for (int32_t corner = -12; corner <= 12; corner++)
            assert_tiles_match(&s, (digdun_rect){corner, corner / 2, 1 + s.seed, 3}, DIGDUN_TOP);
        assert_tiles_match(&s, (digdun_rect){-(1 << 30), (1 << 30) - 4, 3, 3}, DIGDUN_TOP);
    }
}

TEST(a_malformed_window_is_refused) {
    static const digdun_rect malformed[] = {{0, 0, -1, 1},
                                            {0, 0, 1, -1},
                                            {INT32_MAX, 0, 1, 1},
                                            {0, INT32_MIN, 1, 1},
                                            {5, 0, INT32_MAX, 1}};
    digdun_dungeon *dungeon = dungeon_from("", 1);
    uint8_t tile = 99;
    for (int32_t i = 0; i < DDN_COUNT(malformed); i++)
        assert_int_equal(digdun_copy_tiles(dungeon, &malformed[i], 0, &tile, NULL, NULL),
                         DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_copy_tiles(dungeon, NULL, 0, &tile, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_copy_tiles(NULL, &(digdun_rect){0, 0, 1, 1}, 0, &tile, NULL, NULL),
                     DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(tile, 99);
    digdun_dungeon_destroy(dungeon);
}

TEST(a_window_of_one_column_shows_a_chasm_or_its_wall) {
    for (sample s = samples_of("flat landmarks.chasm_size=6 landmarks.hollows=0", 3);
         next_sample(&s);) {
        assert_of(&s, s.landmark_count > 0);
        digdun_rect area = with_margin(s.landmarks[0].area, 2);
        for (int32_t at = 0; at < area.width * area.depth; at++)
            assert_tiles_match(
                &s, (digdun_rect){area.x + at % area.width, area.z + at / area.width, 1, 1},
                DIGDUN_TOP);
    }
}

TEST(a_tall_part_beside_a_wide_one_is_cut_into_bands) {
    digdun_dungeon *dungeon = dungeon_from("tower bare dig.cells=20000", 1);
    digdun_stats before = {.struct_size = sizeof before};
    digdun_stats after = before;
    assert_ok(digdun_get_stats(dungeon, &before));
    dungeon->extent.plan.east += 10000;
    assert_true(ddn_columns_build(dungeon, true));
    assert_at_least(dungeon->columns.last_band, 2);
    assert_ok(digdun_get_stats(dungeon, &after));
    assert_int_equal(after.overpasses, before.overpasses);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(a_tall_part_beside_a_wide_one_is_cut_into_bands),
          cmocka_unit_test(a_column_lists_its_cells_lowest_first),
          cmocka_unit_test(tiles_show_the_highest_cell_at_or_below_a_floor),
          cmocka_unit_test(a_window_shows_the_walls_of_cells_beyond_its_edge),
          cmocka_unit_test(a_malformed_window_is_refused),
          cmocka_unit_test(a_window_of_one_column_shows_a_chasm_or_its_wall))
