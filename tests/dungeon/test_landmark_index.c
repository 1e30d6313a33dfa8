/* The index finds what looking at every landmark would, also in a tower's layers. */
#include "dungeon/dungeon.h"
#include "support/recipe.h"

static void check_index(const char *recipe, bool in_layers) {
    digdun_dungeon *dungeon = dungeon_from(recipe, 1);
    assert_int_equal(dungeon->landmarks_in_layers, in_layers);
    int32_t found_in_all = 0;
    for (const ddn_cell *cell = dungeon->cells.items;
         cell < dungeon->cells.items + dungeon->cells.count; cell++) {
        const ddn_box box = ddn_box_grown(ddn_box_at(ddn_place_of(cell)), 2);
        int32_t due = 0;
        for (int32_t i = 0; i < dungeon->landmarks.count; i++) {
            const digdun_landmark *it = &dungeon->landmarks.items[i].record;
            due += ddn_boxes_overlap(ddn_box_of(it->area), box) && it->floor <= cell->floor &&
                   it->ceiling >= cell->floor;
        }
        int32_t found = 0;
        ddn_landmark_scan scan = ddn_scan_landmarks(dungeon, box, cell->floor, cell->floor);
        for (const digdun_landmark *it; (it = ddn_next_landmark(&scan)) != NULL;)
            found += it->floor <= cell->floor && it->ceiling >= cell->floor;
        assert_int_equal(found, due);
        found_in_all += found;
    }
    assert_at_least(found_in_all, 20);
    digdun_dungeon_destroy(dungeon);
}

TEST(a_scan_misses_nothing_and_repeats_nothing) {
    check_index("dig.cells=5000 landmarks.hollows=99 landmarks.chasms=99", false);
    check_index("tower dig.cells=5000 landmarks.hollows=99 landmarks.chasms=99", true);
    check_index("tower dig.cells=5000 landmarks.hollows=30 landmarks.chasms=99 "
                "landmarks.chasm_depth=32 landmarks.chasm_size=2",
                true);
}

RUN_TESTS(cmocka_unit_test(a_scan_misses_nothing_and_repeats_nothing))
