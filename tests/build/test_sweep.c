/* A sweep offers each cell at most once, and spreads what is made over the whole dungeon. */
#include "build/sweep.h"
#include "support/recipe.h"

enum {
    CELLS = 20 * DDN_STRETCH_CELLS + 77,
    TENTHS = 10
};

typedef struct outcome {
    int32_t offered, made;
    int32_t by_tenth[TENTHS];
} outcome;

/* Something is made of every `every`th cell from `first` on. */
static outcome sweep_over(int32_t count, int32_t wanted, int32_t first, int32_t every) {
    digdun_dungeon dungeon = {.cells.items = new_array(count, sizeof(ddn_cell))};
    int32_t *offers = new_array(count, sizeof *offers);
    ddn_build build = {.dungeon = &dungeon, .random = {(uint64_t)wanted}};
    outcome result = {0};
    ddn_sweep sweep;
    ddn_sweep_begin(&sweep, &build, count, 0, wanted);
    for (int32_t cell; (cell = ddn_sweep_next(&sweep, result.made)) != DIGDUN_NONE;) {
        assert_between(cell, 0, count - 1);
        assert_int_equal(offers[cell]++, 0);
        result.offered++;
        if (cell >= first && cell % every == 0) {
            result.made++;
            result.by_tenth[cell * TENTHS / count]++;
        }
    }
    free(dungeon.cells.items);
    free(offers);
    return result;
}

TEST(every_cell_is_offered_before_it_gives_up) {
    const int32_t counts[] = {
        1, 300, 2 * DDN_STRETCH_CELLS - 1, 2 * DDN_STRETCH_CELLS, CELLS, DIGDUN_MAX_CELLS};
    for (int32_t i = 0; i < DDN_COUNT(counts); i++)
        assert_int_equal(sweep_over(counts[i], 3, counts[i], 1).offered, counts[i]);
}

TEST(what_one_stretch_lacks_is_taken_from_others) {
    for (int32_t wanted = 1; wanted <= 100; wanted++)
        assert_int_equal(sweep_over(CELLS, wanted, CELLS - 100, 1).made, wanted);
    assert_int_equal(sweep_over(CELLS, CELLS, 0, 7).made, (CELLS + 6) / 7);
}

TEST(things_are_spread_over_all_the_cells) {
    const outcome result = sweep_over(CELLS, 1000, 0, 7);
    for (int32_t tenth = 0; tenth < TENTHS; tenth++)
        assert_between(result.by_tenth[tenth], 90, 110);
    assert_at_most(result.offered, CELLS / 4.0);
}

RUN_TESTS(cmocka_unit_test(every_cell_is_offered_before_it_gives_up),
          cmocka_unit_test(what_one_stretch_lacks_is_taken_from_others),
          cmocka_unit_test(things_are_spread_over_all_the_cells))
