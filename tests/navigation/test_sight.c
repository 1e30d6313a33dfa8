/* Lines of sight against a plain reference, and fields of view against lines of sight. */
#include "levels.h"

#include <math.h>

/* In columns and steps. */
typedef struct point {
    double x, y, z;
} point;

static point along(point a, point b, double share) {
    return (point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share};
}

static double ground_at(const level *l, int32_t cell, point p) {
    double height;
    assert_ok(digdun_ground_height(l->s.dungeon, cell, p.x * l->column, p.z * l->column, &height));
    return height / l->step;
}

static bool in_landmark(const level *l, point p) {
    digdun_landmark mark;
    for (int32_t i = 0; digdun_copy_landmarks(l->s.dungeon, i, 1, &mark, sizeof mark); i++) {
        const int32_t x = (int32_t)floor(p.x) - mark.area.x;
        const int32_t z = (int32_t)floor(p.z) - mark.area.z;
        if (x >= 0 && x < mark.area.width && z >= 0 && z < mark.area.depth &&
            mark.rows[z] >> x & 1 && p.y >= mark.floor && p.y <= mark.ceiling)
            return true;
    }
    return false;
}

static bool in_air(const level *l, point p, bool *by_landmark) {
    int32_t cells[64];
    const int32_t count =
        digdun_column_cells(l->s.dungeon, (int32_t)floor(p.x), (int32_t)floor(p.z), cells, 64);
    assert_at_most(count, 64);
    for (int32_t i = 0; i < count; i++)
        if (p.y >= l->s.cells[cells[i]].floor && p.y <= l->s.cells[cells[i]].ceiling)
            return p.y >= ground_at(l, cells[i], p);
    *by_landmark = true;
    return in_landmark(l, p);
}

static bool hits_gate(const level *l, point a, point b, const digdun_gate *gate) {
    const digdun_cell *from = &l->s.cells[gate->from];
    const digdun_cell *to = &l->s.cells[gate->to];
    const double x = (from->x + to->x + 1) / 2.0;
    const double z = (from->z + to->z + 1) / 2.0;
    const double share = from->z == to->z ? (x - a.x) / (b.x - a.x) : (z - a.z) / (b.z - a.z);
    const point p = along(a, b, share);
    return share > 0 && share < 1 && fabs(p.x - x) < 0.5 && fabs(p.z - z) < 0.5 &&
           p.y >= from->floor && p.y <= ddn_min(from->ceiling, to->ceiling);
}

/* Every surface begins where X, Y, Z, X + Z or X - Z is whole, so a line that meets rock is in it
 * just before or just after one of those places, or at an end. */
static bool plainly_clear(const level *l, point a, point b, uint32_t open, bool *by_landmark) {
    for (int32_t i = 0; i < l->gate_count; i++)
        if (!(open >> i & 1) && hits_gate(l, a, b, &l->gates[i]))
            return false;
    const double ends[][2] = {
        {a.x, b.x}, {a.y, b.y}, {a.z, b.z}, {a.x + a.z, b.x + b.z}, {a.x - a.z, b.x - b.z}};
    for (int32_t i = 0; i < DDN_COUNT(ends); i++) {
        const double last = fmax(ends[i][0], ends[i][1]);
        for (int32_t whole = (int32_t)ceil(fmin(ends[i][0], ends[i][1])); whole < last; whole++) {
            const double share = (whole - ends[i][0]) / (ends[i][1] - ends[i][0]);
            if (!in_air(l, along(a, b, share - 1e-9), by_landmark) ||
                !in_air(l, along(a, b, share + 1e-9), by_landmark))
                return false;
        }
    }
    return in_air(l, a, by_landmark) && in_air(l, b, by_landmark);
}

/* Now and then above the ceiling, where a hollow may be. */
static point any_point_in(level *l, int32_t cell) {
    const digdun_cell *c = &l->s.cells[cell];
    point p;
    p.x = any_between(l, c->x, c->x + 1);
    p.y = any_between(l, c->floor, c->ceiling + 0.5);
    p.z = any_between(l, c->z, c->z + 1);
    return p;
}

static int32_t sees(const level *l, point a, point b, uint32_t open) {
    return digdun_line_of_sight(l->navigator,
                                (double[]){a.x * l->column, a.y * l->step, a.z * l->column},
                                (double[]){b.x * l->column, b.y * l->step, b.z * l->column}, open);
}

TEST(lines_of_sight_agree_with_a_plain_reference) {
    int32_t clear = 0;
    int32_t through_landmarks = 0;
    int32_t stopped_by_gates = 0;
    for (level l = levels(2); next_level(&l);) {
        for (int32_t round = 0; round < 8000; round++) {
            const uint32_t open = any_gates(&l);
            int32_t cell = any_cell(&l);
            const point a = any_point_in(&l, cell);
            for (int32_t walk = round % 40; walk > 0; walk--) {
                const int32_t next = l.s.cells[cell].links[ddn_random_below(&l.random, 4)];
                cell = next == DIGDUN_NONE ? cell : next;
            }
            point b = any_point_in(&l, cell);
            b = along(a, b, round % 4 == 0 ? 1.7 : 1);
            bool by_landmark = false;
            const bool expected = plainly_clear(&l, a, b, open, &by_landmark);
            assert_of(&l.s, sees(&l, a, b, open) == expected && sees(&l, b, a, open) == expected);
            clear += expected;
            through_landmarks += expected && by_landmark;
            stopped_by_gates += !expected && sees(&l, a, b, DIGDUN_ALL_GATES);
        }
    }
    assert_at_least(clear, 50000);
    assert_at_least(through_landmarks, 1000);
    assert_at_least(stopped_by_gates, 100);
}

static point eye_in(const level *l, int32_t cell, double height) {
    point p = {l->s.cells[cell].x + 0.5, 0, l->s.cells[cell].z + 0.5};
    p.y = ground_at(l, cell, p) + height / l->step;
    return p;
}

static void check_view(level *l, int32_t cell, int32_t radius, double height, uint32_t open) {
    int32_t count;
    assert_ok(digdun_field_of_view(l->navigator, cell, radius, height, open, l->list, l->s.count,
                                   &count, NULL));
    assert_of(&l->s, count <= l->s.count && l->list[0] == cell);
    int32_t *listed = new_array(l->s.count, sizeof *listed);
    for (int32_t i = 1; i < count; i++)
        listed[l->list[i]]++;
    const point eye = eye_in(l, cell, height);
    for (int32_t other = 0; other < l->s.count; other++) {
        const point p = eye_in(l, other, height);
        const bool near = other != cell && hypot(p.x - eye.x, p.z - eye.z) < radius + 1e-6;
        assert_of(&l->s, listed[other] == (near && sees(l, eye, p, open)));
        assert_of(&l->s, listed[other] == (near && sees(l, p, eye, open)));
    }
    free(listed);
}

TEST(a_view_lists_once_each_cell_with_a_line_of_sight_either_way) {
    static const int32_t radii[] = {0, 1, 2, 5, 5, 10, 13, DIGDUN_MAX_VIEW_RADIUS};
    static const double heights[] = {0, 0.4, 0.9, 1, 2.5}; /* steps */
    for (level l = levels(2); next_level(&l);)
        for (int32_t round = 0; round < 200; round++) {
            const int32_t cell = any_cell(&l);
            check_view(&l, cell, radii[round % 8], heights[round % 5] * l.step, any_gates(&l));
        }
}

TEST(a_level_corner_is_grazed_and_a_point_on_a_wall_is_seen) {
    int32_t corners = 0;
    for (level l = levels(1); next_level(&l);) {
        for (int32_t cell = 0; l.s.stats.height == 1 && cell < l.s.count; cell++) {
            const int32_t *links = l.s.cells[cell].links;
            for (int32_t side = 0; side < 4; side++) {
                const point eye = eye_in(&l, cell, 1);
                const point edge = {eye.x + step_x[side] / 2.0, eye.y, eye.z + step_z[side] / 2.0};
                assert_of(&l.s, sees(&l, eye, edge, 0) && sees(&l, edge, eye, 0));
                if (links[side] == DIGDUN_NONE || links[(side + 1) % 4] == DIGDUN_NONE)
                    continue;
                assert_of(&l.s, sees(&l, eye_in(&l, links[side], 1),
                                     eye_in(&l, links[(side + 1) % 4], 1), DIGDUN_ALL_GATES));
                corners++;
            }
        }
    }
    assert_at_least(corners, 100);
}

RUN_TESTS(cmocka_unit_test(lines_of_sight_agree_with_a_plain_reference),
          cmocka_unit_test(a_view_lists_once_each_cell_with_a_line_of_sight_either_way),
          cmocka_unit_test(a_level_corner_is_grazed_and_a_point_on_a_wall_is_seen))
