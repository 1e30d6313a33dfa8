/* Bodies: pushed about at random, and led along paths. */
#include "levels.h"
#include "support/damage.h"

#include <float.h>
#include <math.h>

#define PLAYER_RADIUS 0.4

static digdun_body body_in(const digdun_dungeon *dungeon, int32_t cell, double radius) {
    digdun_body body = {.struct_size = sizeof body, .cell = DIGDUN_NONE, .radius = radius};
    assert_ok(digdun_cell_middle(dungeon, cell, body.position));
    return body;
}

/* By cell, in metres. The result is for free(). */
static double *prop_radii(const level *l) {
    double *radii = new_array(l->s.count, sizeof *radii);
    for (int32_t i = 0; i < l->s.marker_count; i++)
        if (l->s.markers[i].radius_mm > 0)
            radii[l->s.markers[i].cell] = l->s.markers[i].radius_mm / 1000.0;
    return radii;
}

/* Each column that the body overlaps must be a short walk away, and it must be clear of its prop.
 */
static void check_clearance(const level *l, const digdun_body *body, const digdun_travel *on_foot,
                            const double *props) {
    const digdun_cell *own = &l->s.cells[body->cell];
    const double east = body->position[0] - (own->x + 0.5) * l->column;
    const double south = body->position[2] - (own->z + 0.5) * l->column;
    const double gaps[] = {l->column / 2 - fabs(east), l->column / 2 - fabs(south)};
    const int32_t sides[] = {east > 0 ? DIGDUN_EAST : DIGDUN_WEST,
                             south > 0 ? DIGDUN_SOUTH : DIGDUN_NORTH};
    const double radius = body->radius - 1e-6;
    for (int32_t i = 0; i < 2; i++) {
        assert_of(&l->s, gaps[i] > -1e-6);
        if (gaps[i] >= radius)
            continue;
        assert_of(&l->s, crossing_cost(l, body->cell, sides[i], on_foot) > 0);
        const int32_t next = own->links[sides[i]];
        if (hypot(gaps[0], gaps[1]) < radius)
            assert_of(&l->s, crossing_cost(l, next, sides[1 - i], on_foot) > 0);
    }
    /* A wide body may not fit beside a prop at all. Markers are rounded to millimetres. */
    if (props[body->cell] > 0 && body->radius < l->column / 8)
        assert_of(&l->s, hypot(east, south) > props[body->cell] + radius - 1e-3);
    double ground;
    assert_ok(digdun_ground_height(l->s.dungeon, body->cell, body->position[0], body->position[2],
                                   &ground));
    assert_of(&l->s, fabs(body->position[1] - ground) < 1e-6);
}

static int32_t push_about(level *l, digdun_body body, int32_t moves, const double *props) {
    static const double speeds[] = {DBL_MIN, 1e-4, 0.1, 0.1, 0.5, 1, 3, 10, 1e3, 1e9, DBL_MAX};
    const digdun_travel on_foot = {
        .struct_size = sizeof on_foot, .open_gates = any_gates(l), .lift_cost = DIGDUN_NO_LIFTS};
    assert_ok(digdun_move_body(l->navigator, &body, 0, 0, on_foot.open_gates, NULL));
    int32_t *costs = plain_costs(l, &body.cell, 1, &on_foot, DIGDUN_NONE);
    int32_t gates_met = 0;
    for (int32_t move = 0; move < moves; move++) {
        /* The last three slide far, and are drawn less often to keep the test quick. */
        const double speed =
            speeds[ddn_random_below(&l->random, DDN_COUNT(speeds) - (move % 5 == 0 ? 0 : 3))];
        const double angle =
            move % 4 == 0 ? ddn_random_below(&l->random, 8) * atan(1) : any_between(l, 0, 7);
        assert_ok(digdun_move_body(l->navigator, &body, speed * cos(angle), speed * sin(angle),
                                   on_foot.open_gates, NULL));
        assert_of(&l->s, costs[body.cell] != DIGDUN_NONE);
        check_clearance(l, &body, &on_foot, props);
        if (body.gate != DIGDUN_NONE) {
            const digdun_gate *gate = &l->gates[body.gate];
            assert_of(&l->s, !(on_foot.open_gates >> body.gate & 1) &&
                                 (gate->from == body.cell || gate->to == body.cell));
            gates_met++;
        }
    }
    free(costs);
    return gates_met;
}

TEST(a_million_moves_never_end_in_rock_or_beyond_a_closed_gate) {
    static const double radii[] = {0, 0.01, 0.08, 0.08, 0.12, 0.3, 0.45}; /* columns */
    int32_t moves = 0;
    int32_t gates_met = 0;
    for (level l = levels(2); next_level(&l);) {
        double *props = prop_radii(&l);
        for (int32_t round = 0; round < 60; round++, moves += 500) {
            const int32_t cell = round < l.gate_count ? l.gates[round].from : any_cell(&l);
            gates_met +=
                push_about(&l, body_in(l.s.dungeon, cell, radii[round % 7] * l.column), 500, props);
        }
        free(props);
    }
    assert_at_least(moves, 1000000);
    assert_at_least(gates_met, 100);
}

/* Heads straight for each next cell's middle, and takes a lift only on walking into it. */
static void walk_to(level *l, digdun_body *body, int32_t goal, double pace) {
    /* A body wider than this cannot get into a prop's cell. */
    digdun_travel travel = anywhere;
    travel.avoid_props = body->radius > 0.28 * l->column;
    const int32_t length = find_path(l, body->cell, goal, &travel);
    for (int32_t place = 1; place < length; place++) {
        const int32_t next = l->list[place];
        double target[3];
        assert_ok(digdun_cell_middle(l->s.dungeon, next, target));
        for (int32_t frame = 0; body->cell != next; frame++) {
            assert_of(&l->s, frame * pace < 4 * l->column);
            const double east = target[0] - body->position[0];
            const double south = target[2] - body->position[2];
            const double share = fmin(1, pace / hypot(east, south));
            assert_ok(digdun_move_body(l->navigator, body, east * share, south * share,
                                       DIGDUN_ALL_GATES, NULL));
            if (body->lift != DIGDUN_NONE && l->s.cells[body->cell].links[body->lift] == next)
                assert_ok(digdun_take_lift(l->navigator, body, body->lift, DIGDUN_ALL_GATES, NULL));
        }
    }
    assert_of(&l->s, body->cell == goal);
}

static digdun_body player_at_start(const level *l) {
    digdun_body body = body_in(l->s.dungeon, l->s.starts[0].cell, PLAYER_RADIUS);
    body.cell = l->s.starts[0].cell;
    return body;
}

TEST(a_body_that_follows_the_path_reaches_the_goal) {
    static const double paces[] = {0.02, 0.3, 2};
    for (level l = levels(10); next_level(&l);) {
        for (int32_t i = 0; i < DDN_COUNT(paces); i++) {
            digdun_body body = player_at_start(&l);
            walk_to(&l, &body, l.s.goals[0].cell, paces[i]);
        }
    }
}

TEST(a_wide_body_arrives_by_a_path_round_props) {
    for (level l = levels(10); next_level(&l);) {
        digdun_body body = player_at_start(&l);
        body.radius = 0.44 * l.column;
        walk_to(&l, &body, l.s.goals[0].cell, 0.1 * l.column);
    }
}

TEST(a_player_reaches_every_cell_despite_props) {
    int32_t props = 0;
    for (level l = levels(3); next_level(&l);) {
        digdun_body body = player_at_start(&l);
        for (int32_t cell = 0; cell < l.s.count; cell++)
            walk_to(&l, &body, cell, 0.5);
        for (int32_t i = 0; i < l.s.marker_count; i++)
            props += l.s.markers[i].radius_mm > 0;
    }
    assert_at_least(props, 100);
}

TEST(a_body_gets_round_a_prop_that_it_meets_head_on) {
    int32_t passed = 0;
    for (level l = levels(2); next_level(&l);) {
        double *props = prop_radii(&l);
        for (int32_t cell = 0; cell < l.s.count; cell++) {
            for (int32_t side = 0; props[cell] > 0 && side < 4; side++) {
                digdun_body body = body_in(l.s.dungeon, cell, PLAYER_RADIUS);
                const digdun_body middle = body;
                body.position[0] -= 0.45 * l.column * step_x[side];
                body.position[2] -= 0.45 * l.column * step_z[side];
                assert_ok(digdun_move_body(l.navigator, &body, 1.5 * l.column * step_x[side],
                                           1.5 * l.column * step_z[side], 0, NULL));
                assert_of(&l.s, (body.position[0] - middle.position[0]) * step_x[side] +
                                        (body.position[2] - middle.position[2]) * step_z[side] >
                                    0.3 * l.column);
                passed++;
            }
        }
        free(props);
    }
    assert_at_least(passed, 100);
}

/* Two million cells in a row would reach as far. */
TEST(small_moves_along_a_wall_add_up_exactly_far_from_the_origin) {
    digdun_dungeon *dungeon = dungeon_from("flat dressing.enabled=off", 1);
    const int32_t cell = outermost_cell(dungeon, 1, 0);
    for (int32_t i = 0; i < dungeon->cells.count; i++) {
        dungeon->cells.items[i].x += DIGDUN_MAX_CELLS;
        dungeon->cells.items[i].z -= DIGDUN_MAX_CELLS;
    }
    digdun_navigator *navigator = NULL;
    assert_ok(digdun_navigator_create(dungeon, &navigator, NULL));
    digdun_body body = body_in(dungeon, cell, PLAYER_RADIUS);
    const digdun_body start = body;
    body.cell = cell;
    for (int32_t move = 0; move < 1000; move++)
        assert_ok(digdun_move_body(navigator, &body, 0.01, 0.001, 0, NULL));
    assert_between(body.position[0] - start.position[0], 2.1 - 1e-8, 2.1 + 1e-8);
    assert_between(body.position[2] - start.position[2], 1 - 1e-5, 1 + 1e-5);
    digdun_navigator_destroy(navigator);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(a_million_moves_never_end_in_rock_or_beyond_a_closed_gate),
          cmocka_unit_test(a_body_that_follows_the_path_reaches_the_goal),
          cmocka_unit_test(a_wide_body_arrives_by_a_path_round_props),
          cmocka_unit_test(a_player_reaches_every_cell_despite_props),
          cmocka_unit_test(a_body_gets_round_a_prop_that_it_meets_head_on),
          cmocka_unit_test(small_moves_along_a_wall_add_up_exactly_far_from_the_origin))
