/* Cells and the ground at positions in metres. */
#include "levels.h"

#include <math.h>

static double ground_in(const level *l, int32_t cell, double east, double south) {
    const digdun_cell *c = &l->s.cells[cell];
    double height;
    assert_ok(digdun_ground_height(l->s.dungeon, cell, (c->x + east) * l->column,
                                   (c->z + south) * l->column, &height));
    return height / l->step - c->floor;
}

/* The diagonals cut a floor into four flat quarters, each between a side and the middle. */
TEST(the_ground_is_split_along_the_diagonal_whose_corners_differ_more) {
    static const double east[] = {0, 1, 1, 0};
    static const double south[] = {0, 0, 1, 1};
    int32_t folded = 0;
    for (level l = levels(2); next_level(&l);) {
        for (int32_t cell = 0; cell < l.s.count; cell++) {
            const int32_t *rises = l.s.cells[cell].corners;
            const double middle = abs(rises[1] - rises[3]) > abs(rises[0] - rises[2])
                                      ? (rises[1] + rises[3]) / 2.0
                                      : (rises[0] + rises[2]) / 2.0;
            folded += rises[0] + rises[2] != rises[1] + rises[3];
            for (int32_t a = 0; a < 4; a++) {
                const int32_t b = (a + 1) % 4;
                const double u = any_between(&l, 0, 1);
                const double v = any_between(&l, 0, 1 - u);
                const double w = 1 - u - v;
                const double height = ground_in(&l, cell, u * east[a] + v * east[b] + w / 2,
                                                u * south[a] + v * south[b] + w / 2);
                assert_of(&l.s, fabs(height - (u * rises[a] + v * rises[b] + w * middle)) < 1e-9);
            }
            assert_of(&l.s, fabs(ground_in(&l, cell, INFINITY, -1e300) - rises[1]) < 1e-9);
        }
    }
    assert_at_least(folded, 100);
}

TEST(a_cell_holds_its_air_and_half_a_step_of_its_floor) {
    for (level l = levels(2); next_level(&l);) {
        for (int32_t cell = 0; cell < l.s.count; cell++) {
            const digdun_cell *c = &l.s.cells[cell];
            double middle[3];
            assert_ok(digdun_cell_middle(l.s.dungeon, cell, middle));
            assert_of(&l.s, digdun_cell_at(l.s.dungeon, middle[0], middle[1], middle[2]) == cell);
            const double x = any_between(&l, c->x, c->x + 1) * l.column;
            const double z = any_between(&l, c->z, c->z + 1) * l.column;
            assert_of(&l.s, digdun_cell_at(l.s.dungeon, x, (c->floor - 0.4) * l.step, z) == cell);
            assert_of(&l.s, digdun_cell_at(l.s.dungeon, x, (c->ceiling - 0.1) * l.step, z) == cell);
            assert_of(&l.s,
                      digdun_cell_at(l.s.dungeon, x, (c->floor - 0.6) * l.step, z) == DIGDUN_NONE);
            assert_of(&l.s, digdun_cell_at(l.s.dungeon, x, (c->ceiling + 0.1) * l.step, z) ==
                                DIGDUN_NONE);
        }
    }
}

RUN_TESTS(cmocka_unit_test(the_ground_is_split_along_the_diagonal_whose_corners_differ_more),
          cmocka_unit_test(a_cell_holds_its_air_and_half_a_step_of_its_floor))
