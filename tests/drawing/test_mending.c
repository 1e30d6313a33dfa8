/* Finding the pieces of a drawing, and joining them. */
#include "base/random.h"
#include "drawing/mending.h"
#include "drawing/pieces.h"
#include "rows.h"

static int32_t pieces_in(const sheet *map, ddn_joining joining) {
    ddn_pieces pieces = {new_array(ddn_drawing_size(map->drawing), sizeof(int32_t)), 0};
    ddn_find_pieces(&pieces, map->drawing, joining);
    free(pieces.parents);
    return pieces.count;
}

TEST(pieces_are_parted_by_walls_corners_unsafe_ground_and_secrets) {
    sheet *map = sheet_of(".#...l.s./#.#######");
    assert_int_equal(pieces_in(map, DDN_ALL_CELLS), 3);
    assert_int_equal(pieces_in(map, DDN_SAFE_CELLS), 4);
    assert_int_equal(pieces_in(map, DDN_PLAIN_CELLS), 5);
    int32_t parents[20];
    ddn_pieces pieces = {parents, 0};
    ddn_find_pieces(&pieces, map->drawing, DDN_PLAIN_CELLS);
    assert_int_equal(ddn_first_in_largest_piece(&pieces, map->drawing), 2);
    assert_int_equal(ddn_piece_size(&pieces, 4), 3);
    assert_int_equal(ddn_first_in_other_piece(&pieces, map->drawing), 0);
    free_sheet(map);
}

TEST(mending_opens_the_fewest_columns_in_simple_cases) {
    static const char *const cases[][2] = {
        {"..#/#..", "..#/#.."},
        {".#./###", ".../###"},
        {".#/#.", "../#."},
        {"#.#/.#./#.#", "#.#/.../#.#"},
        {".###./.#...", ".###./....."},
        {".+#./..#.", ".+#./...."},
        {".+#.", ".+.."},
        {".####.", "......"},
        {"2###2", "22222"},
        {".ldl.", ".===."},
        {".#./lll", ".#./==="},
        {".#l.", "..=."},
        {".#d", "..d"},
        {".l#d", ".=.d"},
        {".#_#.", ".#_#."},
        {"###", "###"},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        sheet *map = sheet_of(cases[i][0]);
        assert_true(ddn_mend(map->text, map->drawing, &map->scratch));
        assert_string_equal(slashed(map->text).text, cases[i][1]);
        free_sheet(map);
    }
}

static void assert_mends_noise(int32_t size, const char *characters, uint64_t seed) {
    ddn_random random = {seed};
    sheet *map = blank_sheet(size, size);
    const int32_t count = ddn_drawing_size(map->drawing);
    for (int32_t column = 1; column < count; column++) {
        if (map->text[column] == '#')
            map->text[column] = characters[ddn_random_below(&random, (int32_t)strlen(characters))];
    }
    map->text[0] = '.';
    char *before = memcpy(new_array(count, 1), map->text, (size_t)count);
    assert_true(ddn_mend(map->text, map->drawing, &map->scratch));
    assert_int_equal(pieces_in(map, DDN_ALL_CELLS), 1);
    assert_int_equal(pieces_in(map, DDN_SAFE_CELLS), 1);
    for (int32_t column = 0; column < count; column++) {
        const char now = map->text[column];
        assert_true(now == before[column] || (now == '=' && ddn_is_drawn_hazard(before[column])) ||
                    (before[column] == '#' && (now == '.' || now == '1')));
    }
    memcpy(before, map->text, (size_t)count);
    assert_true(ddn_mend(map->text, map->drawing, &map->scratch));
    assert_memory_equal(before, map->text, (size_t)count);
    free(before);
    free_sheet(map);
}

TEST(noise_is_joined_by_opening_walls_and_bridging_alone_and_then_left_as_it_is) {
    static const char *const mixes[] = {"#.", "########.", "####ld.", "###l", "#####.1+s~dl=A"};
    for (int32_t run = 0; run < 1000; run++)
        assert_mends_noise(2 + run % 23, mixes[run % DDN_COUNT(mixes)], (uint64_t)run);
    assert_mends_noise(1000, "####l..", 1);
}

RUN_TESTS(
    cmocka_unit_test(pieces_are_parted_by_walls_corners_unsafe_ground_and_secrets),
    cmocka_unit_test(mending_opens_the_fewest_columns_in_simple_cases),
    cmocka_unit_test(noise_is_joined_by_opening_walls_and_bridging_alone_and_then_left_as_it_is))
