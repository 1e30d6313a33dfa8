/* Paths, fields, sight and bodies among doors, secrets, one-way barriers and unsafe ground. */
#include "base/random.h"
#include "dungeon/dungeon.h"
#include "support/graph.h"

#include <math.h>

/* Makes some barriers one-way, which no option does, and opens some of the rest. */
static digdun_navigator *navigator_of(sample *s, ddn_random *random) {
    for (int32_t i = 0; i < s->barrier_count; i += 4)
        s->barriers[i].kind = s->dungeon->barriers.items[i].kind = DIGDUN_BARRIER_ONE_WAY;
    digdun_navigator *navigator = NULL;
    assert_ok(digdun_navigator_create(s->dungeon, &navigator, NULL));
    for (int32_t i = 0; i < s->barrier_count; i++) {
        const int32_t opens = ddn_random_below(random, 2);
        const bool is_one_way = s->barriers[i].kind == DIGDUN_BARRIER_ONE_WAY;
        assert_int_equal(digdun_barrier_is_open(navigator, i), 0);
        assert_int_equal(digdun_open_barrier(navigator, i, opens, NULL),
                         is_one_way ? DIGDUN_ERROR_ARGUMENT : DIGDUN_OK);
        assert_int_equal(digdun_barrier_is_open(navigator, i), opens && !is_one_way);
    }
    return navigator;
}

static bool may_be_in(const digdun_cell *cell, int32_t liquids) {
    return !is_unsafe(cell) ||
           (liquids &
            (cell->ground == DIGDUN_GROUND_DEEP ? DIGDUN_LIQUID_DEEP : DIGDUN_LIQUID_LAVA));
}

static bool may_step(const sample *s, const digdun_navigator *navigator, int32_t cell, int32_t next,
                     const digdun_travel *travel) {
    const int32_t index = barrier_between(s, cell, next);
    if (!may_be_in(&s->cells[cell], travel->liquids) ||
        !may_be_in(&s->cells[next], travel->liquids))
        return false;
    if (index == DIGDUN_NONE || digdun_barrier_is_open(navigator, index))
        return true;
    const digdun_barrier *barrier = &s->barriers[index];
    return barrier->kind == DIGDUN_BARRIER_ONE_WAY
               ? barrier->from == cell
               : barrier->kind == DIGDUN_BARRIER_DOOR && !travel->cannot_open_doors;
}

/* Links from each cell to one, or with `outwards` from that one to each. To be freed. */
static int32_t *plain_distances(const sample *s, const digdun_navigator *navigator, int32_t origin,
                                const digdun_travel *travel, bool outwards) {
    int32_t *distances = new_array(s->count, sizeof *distances);
    int32_t *queue = new_array(s->count, sizeof *queue);
    memset(distances, 0xFF, (size_t)s->count * sizeof *distances);
    distances[queue[0] = origin] = 0;
    for (int32_t head = 0, count = 1; head < count; head++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t cell = queue[head];
            const int32_t next = s->cells[cell].links[side];
            if (next != DIGDUN_NONE && distances[next] == DIGDUN_NONE &&
                may_step(s, navigator, outwards ? cell : next, outwards ? next : cell, travel))
                distances[queue[count++] = next] = distances[cell] + 1;
        }
    }
    free(queue);
    return distances;
}

static void assert_agrees(const sample *s, digdun_navigator *navigator, int32_t to,
                          const digdun_travel *travel) {
    int32_t *distances = plain_distances(s, navigator, to, travel, false);
    int32_t *path = new_array(s->count, sizeof *path);
    assert_ok(digdun_compute_field(navigator, &to, 1, DIGDUN_NONE, travel, NULL));
    for (int32_t from = 0; from < s->count; from++) {
        const int32_t next = digdun_field_next(navigator, from);
        assert_of(s, digdun_field_distance(navigator, from) == distances[from]);
        assert_of(s, distances[from] <= 0 || (distances[next] == distances[from] - 1 &&
                                              may_step(s, navigator, from, next, travel)));
    }
    for (int32_t from = to % 7, length; from < s->count; from += 7) {
        assert_ok(digdun_find_path(navigator, from, to, travel, path, s->count, &length, NULL));
        assert_of(s, length == distances[from] + 1);
        for (int32_t i = 1; i < length; i++)
            assert_of(s, may_step(s, navigator, path[i - 1], path[i], travel));
    }
    free(path);
    free(distances);
}

static const char *const recipes[] = {
    "halls loops.count=12" RICH_WORLD, "regions regions.loop_percent=70" RICH_WORLD,
    "prefab" RICH_WORLD, "quest gates.count=0 pools.count=4 pools.kinds=water,deep,lava"};

TEST(paths_and_fields_agree_with_a_plain_search) {
    ddn_random random = {1};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        for (sample s = samples_of(recipes[i], 10); next_sample(&s);) {
            digdun_navigator *navigator = navigator_of(&s, &random);
            for (int32_t round = 0; round < 16; round++) {
                const digdun_travel travel = {.struct_size = sizeof travel,
                                              .open_gates = DIGDUN_ALL_GATES,
                                              .cannot_open_doors = round % 2,
                                              .liquids = round / 2};
                assert_agrees(&s, navigator, ddn_random_below(&random, s.count), &travel);
            }
            digdun_navigator_destroy(navigator);
        }
    }
}

/* Returns how often a barrier stopped it. */
static int32_t push_about(const sample *s, const digdun_navigator *navigator, int32_t first,
                          ddn_random *random) {
    enum {
        MOVES = 2000
    };
    const digdun_travel travel = {.cannot_open_doors = 1,
                                  .liquids = ddn_random_below(random, 2) * DIGDUN_LIQUID_DEEP};
    digdun_body body = {.struct_size = sizeof body, .cell = first, .liquids = travel.liquids};
    body.radius = 0.3 * ddn_random_below(random, 7);
    assert_ok(digdun_cell_middle(s->dungeon, first, body.position));
    int32_t *distances = plain_distances(s, navigator, first, &travel, true);
    int32_t stops = 0;
    for (int32_t move = 0; move < MOVES; move++) {
        const double angle = ddn_random_below(random, 6283) / 1000.0;
        const double length = move % 50 == 0 ? 100 : ddn_random_below(random, 40) / 10.0;
        const int32_t before = body.cell;
        assert_ok(
            digdun_move_body(navigator, &body, length * cos(angle), length * sin(angle), 0, NULL));
        assert_of(s, distances[body.cell] != DIGDUN_NONE);
        assert_of(s, length > 1 || barrier_between(s, before, body.cell) == DIGDUN_NONE ||
                         may_step(s, navigator, before, body.cell, &travel));
        assert_of(s, body.barrier == DIGDUN_NONE || s->barriers[body.barrier].from == body.cell ||
                         s->barriers[body.barrier].to == body.cell);
        stops += body.barrier != DIGDUN_NONE;
    }
    free(distances);
    return stops;
}

TEST(a_body_never_passes_a_shut_barrier_or_enters_unsafe_ground_in_a_million_moves) {
    ddn_random random = {2};
    int32_t stops = 0;
    int32_t bodies = 0;
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        for (sample s = samples_of(recipes[i], 17); next_sample(&s);) {
            digdun_navigator *navigator = navigator_of(&s, &random);
            for (int32_t body = 0; body < 10; body++, bodies++)
                stops += push_about(&s, navigator, s.barriers[body % s.barrier_count].to, &random);
            digdun_navigator_destroy(navigator);
        }
    }
    assert_at_least(bodies, 500);
    assert_at_least(stops, 1000);
}

static bool is_in_view(const sample *s, digdun_navigator *navigator, int32_t from, int32_t to) {
    int32_t cells[64];
    int32_t count = 0;
    double ends[2][3];
    assert_ok(
        digdun_field_of_view(navigator, from, 1, 1, 0, cells, DDN_COUNT(cells), &count, NULL));
    while (count > 0 && cells[count - 1] != to)
        count--;
    for (int32_t end = 0; end < 2; end++) {
        assert_ok(digdun_cell_middle(s->dungeon, end ? to : from, ends[end]));
        ends[end][1] += 1;
    }
    assert_int_equal(digdun_line_of_sight(navigator, ends[0], ends[1], 0), count > 0);
    return count > 0;
}

TEST(only_a_shut_door_or_secret_stops_sight) {
    ddn_random random = {3};
    for (sample s = samples_of(recipes[1], 10); next_sample(&s);) {
        digdun_navigator *navigator = navigator_of(&s, &random);
        for (int32_t i = 0; i < s.barrier_count; i++) {
            const digdun_barrier *barrier = &s.barriers[i];
            const bool is_clear =
                barrier->kind == DIGDUN_BARRIER_ONE_WAY || digdun_barrier_is_open(navigator, i);
            assert_of(&s, is_in_view(&s, navigator, barrier->from, barrier->to) == is_clear);
            assert_of(&s, is_in_view(&s, navigator, barrier->to, barrier->from) == is_clear);
        }
        digdun_navigator_destroy(navigator);
    }
}

RUN_TESTS(
    cmocka_unit_test(paths_and_fields_agree_with_a_plain_search),
    cmocka_unit_test(a_body_never_passes_a_shut_barrier_or_enters_unsafe_ground_in_a_million_moves),
    cmocka_unit_test(only_a_shut_door_or_secret_stops_sight))
