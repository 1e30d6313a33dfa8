/* What a seed means for a map, and what changes make of a dungeon. Add to these, and never change
 * a hash: a failure here means that users' levels have changed. */
#include "editing/building.h"
#include "support/recipe.h"

static const char keep[] = "S....#####.....#....\n"
                           ".....+..1234....#.A.\n"
                           ".....#.###.....#....\n"
                           "##.###.#####.#######\n"
                           "##.....#.......s....\n"
                           "##.#####.~d~...#.ll.\n"
                           "...#####.......#....\n";

static uint64_t hash_of_mended(const char *recipe, const char *rows) {
    digdun_map map = map_of(rows, NULL, 0);
    map.mend = 1;
    digdun_dungeon *dungeon = NULL;
    assert_ok(try_import(recipe, map, &dungeon, NULL));
    const uint64_t hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    return hash;
}

TEST(a_map_gives_its_hash) {
    assert_int_equal(hash_of_mended("bare", keep), 0x7E02D77BC7C77C28U);
    assert_int_equal(
        hash_of_mended("doors.percent=100 route.goals=2 dressing.theme=building", keep),
        0xEDBD03354DA9E72BU);
}

TEST(mended_noise_gives_its_hash) {
    enum {
        SIDE = 40
    };
    char rows[SIDE * SIDE + 1] = "";
    for (int32_t at = 0; at < SIDE * SIDE; at++)
        rows[at] =
            (char)(at % SIDE == SIDE - 1 ? '\n'
                                         : "##...l"[digdun_seed_derive(1, (uint64_t)at) % 6]);
    assert_int_equal(hash_of_mended("gates.count=2", rows), 0x4CED16A4865C3DF5U);
}

/* A refused change is passed over, so the hash also pins which are refused. */
TEST(digging_and_filling_give_their_hash) {
    digdun_dungeon *dungeon = dungeon_from("gates.count=1" RICH_WORLD, 1);
    int32_t made = 0;
    for (uint64_t turn = 0; turn < 200; turn++) {
        const uint64_t draw = digdun_seed_derive(2, turn);
        digdun_cell cell;
        digdun_copy_cells(dungeon, (int32_t)((draw >> 8) % (uint64_t)digdun_cell_count(dungeon)), 1,
                          &cell, sizeof cell);
        const digdun_change change = {
            .action = draw % 3 == 0 ? DIGDUN_FILL : DIGDUN_DIG,
            .at = {cell.x + (draw % 3 == 1), cell.z + (draw % 3 == 2), cell.floor}};
        digdun_dungeon *next = NULL;
        made += digdun_edit(dungeon, &change, 1, sizeof change, &next, NULL, NULL) == DIGDUN_OK;
        digdun_dungeon_destroy(next ? dungeon : NULL);
        dungeon = next ? next : dungeon;
    }
    assert_between(made, 50, 150);
    const uint64_t hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    assert_int_equal(hash, 0x4DD3E9A607118B44U);
}

RUN_TESTS(cmocka_unit_test(a_map_gives_its_hash), cmocka_unit_test(mended_noise_gives_its_hash),
          cmocka_unit_test(digging_and_filling_give_their_hash))
