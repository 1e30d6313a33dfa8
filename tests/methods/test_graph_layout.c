/* Whatever the graph, the cells have exactly its rooms and passages. DIGDUN_SEEDS raises the number
 * of seeds. */
#include "support/option_table.h"
#include "support/room_graph.h"
#include "support/sample.h"
#include "support/units.h"

#define GRAPH "dungeon.method=graph rooms.min_size=3 rooms.max_size=7"
#define FLAT GRAPH " graph.max_rise=0"

static room_graph graph;

static int32_t seeds(int32_t usual) {
    const char *given = getenv("DIGDUN_SEEDS");
    return given ? (int32_t)strtol(given, NULL, 10) : usual;
}

static void lay(const char *recipe, int32_t first_seed, int32_t count, passage_counts *counts) {
    digdun_generator *generator = generator_with(recipe);
    set_ways(generator, &graph);
    for (int32_t seed = first_seed; seed < first_seed + count; seed++) {
        digdun_dungeon *dungeon = verified_dungeon(generator, (uint64_t)seed);
        assert_has_graph(dungeon, &graph, counts);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
}

static void make_cube(void) {
    memset(&graph, 0, sizeof graph);
    for (int32_t at = 0; at < 8 * 3; at++)
        join_rooms(&graph, at / 3, at / 3 ^ 1 << at % 3);
}

static void make_parallel_chains(int32_t chains, int32_t length) {
    memset(&graph, 0, sizeof graph);
    for (int32_t at = 0; at < chains * length; at++) {
        join_rooms(&graph, 2 + at, at % length == 0 ? 0 : 1 + at);
        join_rooms(&graph, 2 + at, at % length == length - 1 ? 1 : 2 + at);
    }
}

static void make_star(int32_t points) {
    memset(&graph, 0, sizeof graph);
    while (points > 0)
        join_rooms(&graph, 0, points--);
}

TEST(graphs_that_defeat_other_tools_are_laid_flat) {
    passage_counts counts = {0};
    make_cube();
    lay(FLAT, 0, seeds(40), &counts);
    make_parallel_chains(4, 3);
    lay(FLAT, 0, seeds(8), &counts);
    make_star(14);
    lay(FLAT, 0, seeds(8), &counts);
    make_grid_graph(&graph, 5, 5);
    lay(FLAT, 0, seeds(40), &counts);
    assert_int_equal(counts.with_overpasses + counts.with_lifts, 0);
}

TEST(the_passages_of_a_usual_graph_are_short_and_need_no_lift) {
    passage_counts counts = {0};
    make_grid_graph(&graph, 3, 3);
    for (int32_t room = 9; room < 21; room++)
        join_rooms(&graph, room, room % 3 == 0 ? 2 * (room / 3) - 5 : room - 1);
    lay(GRAPH, 0, seeds(100), &counts);
    assert_at_most(length_at_percentile(&counts, 50), 4);
    assert_at_most(length_at_percentile(&counts, 95), 10);
    assert_int_equal(counts.with_overpasses + counts.with_lifts, 0);
}

/* Most are small, since those have the same corners and cost less. */
static int32_t draw_rooms(ddn_random *random, int32_t seed) {
    return ddn_random_between(random, 3, seed % 10 == 9 ? MOST_ROOMS : 30);
}

TEST(random_planar_graphs_up_to_triangulations_never_cross) {
    passage_counts counts = {0};
    for (int32_t seed = 0; seed < seeds(30); seed++) {
        ddn_random random = {(uint64_t)seed};
        const int32_t rooms = draw_rooms(&random, seed);
        make_planar_graph(&graph, &random, rooms,
                          seed % 3 == 0 ? 3 * rooms
                                        : ddn_random_between(&random, rooms - 1, 3 * rooms));
        lay(seed % 4 == 2 ? GRAPH : FLAT, seed, 1, &counts);
    }
    assert_int_equal(counts.with_overpasses, 0);
}

TEST(with_heights_any_graph_is_laid) {
    passage_counts counts = {0};
    for (int32_t seed = 0; seed < seeds(20); seed++) {
        ddn_random random = {(uint64_t)seed};
        const int32_t rooms = draw_rooms(&random, seed);
        make_random_graph(&graph, &random, rooms,
                          ddn_random_between(&random, rooms - 1, 3 * rooms));
        lay(GRAPH, seed, 1, &counts);
        make_complete_graph(&graph, 2 + seed % (seed % 50 == 49 ? 38 : 11));
        lay(GRAPH, seed, 1, &counts);
    }
    assert_at_least(counts.with_overpasses, counts.dungeons / 2.0 - 0.5);
}

TEST(the_largest_star_and_complete_graph_are_laid) {
    passage_counts counts = {0};
    make_star(MOST_ROOMS - 1);
    lay(FLAT " dressing.enabled=off", 0, 1, &counts);
    make_complete_graph(&graph, 39);
    lay(GRAPH " dressing.enabled=off", 0, 1, &counts);
}

static digdun_error refusal_of_graph(const char *recipe) {
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    set_ways(generator, &graph);
    assert_int_not_equal(digdun_generate(generator, 1, &dungeon, &error), DIGDUN_OK);
    digdun_generator_destroy(generator);
    return error;
}

TEST(a_flat_graph_that_must_cross_is_refused_with_ways_that_do) {
    make_complete_graph(&graph, 5);
    join_rooms(&graph, 4, 5);
    join_rooms(&graph, 5, 6);
    const digdun_error error = refusal_of_graph(FLAT);
    assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
    assert_non_null(strstr(error.message, "raise graph.max_rise"));
    assert_non_null(strstr(error.message, "r3 - r4"));
    assert_null(strstr(error.message, "r5"));
    assert_non_null(strstr(refusal_of_graph(GRAPH " dungeon.overpasses=off").message,
                           "set dungeon.overpasses to on"));
    /* No more ways than 3 x rooms - 6 would be allowed. */
    for (int32_t seed = 0; seed < 200; seed++) {
        ddn_random random = {(uint64_t)seed};
        make_planar_graph(&graph, &random, 5 + seed % 40, MOST_WAYS);
        for (const int32_t ways = graph.ways; graph.ways == ways;) {
            const int32_t first = ddn_random_below(&random, graph.rooms);
            join_rooms(&graph, first, ddn_random_below(&random, graph.rooms));
        }
        assert_int_equal(refusal_of_graph(FLAT).status, DIGDUN_ERROR_IMPOSSIBLE);
    }
}

TEST(shapes_units_bounds_and_carving_keep_the_graph) {
    static const char *const mixes[] = {
        "rooms.shapes=round,cross,ring,cave rooms.max_size=9",
        ("rooms.drawn_percent=100" CROSS_ROOM CROOKED_ROOM NOOK_ROOM SPRING_ROOM),
        ("rooms.drawn_percent=100" CROOKED_ROOM CROSS_ROOM CELL_ROOM
         " unit.crooked.turn=off unit.cell.turn=off"),
        "carve.width=2 carve.erode_percent=40",
        "leveling.straight=on graph.max_rise=6 route.start_at=40,-7",
        "leveling.max_slope_rise=0 dungeon.keep_out=-6,-6,12,12",
        "dungeon.headroom=6 leveling.max_slope_rise=3 graph.max_rise=24",
        RICH_WORLD};
    passage_counts counts = {0};
    for (int32_t at = 0; at < DDN_COUNT(mixes) * seeds(6); at++) {
        ddn_random random = {(uint64_t)at};
        const int32_t rooms = ddn_random_between(&random, 3, 16);
        (at / DDN_COUNT(mixes) % 2 ? make_random_graph : make_planar_graph)(
            &graph, &random, rooms, ddn_random_between(&random, rooms - 1, 2 * rooms));
        lay(formatted(GRAPH " %s", mixes[at % DDN_COUNT(mixes)]).text, at, 1, &counts);
    }
    make_grid_graph(&graph, 4, 3);
    lay(FLAT " dungeon.width=60 dungeon.depth=27 dungeon.height=1 route.start_at=-28,-11", 0,
        seeds(20), &counts);
    assert_string_equal(
        refusal_of_graph(FLAT " dungeon.width=14 dungeon.depth=14 dungeon.attempts=2").subject,
        "dungeon.width");
}

TEST(fixed_floors_are_joined_by_stairs_where_a_few_will_do) {
    for (sample s = samples_of(
             GRAPH " graph.ways=a-b-c-d node.a.floor=0 node.b.floor=5 node.c.floor=-60", 30);
         next_sample(&s);) {
        assert_of(&s, s.rooms[0].floor == 0 && s.rooms[1].floor == 5 && s.rooms[2].floor == -60);
        assert_of(&s, s.stats.lifts == 1 && s.stats.slopes >= 5);
    }
}

TEST(free_rooms_between_fixed_floors_share_the_climb) {
    for (sample s = samples_of(GRAPH " graph.ways=a-*2-c node.a.floor=0 node.c.floor=6", 100);
         next_sample(&s);)
        assert_of(&s, s.stats.lifts == 0);
}

TEST(a_barrier_avoids_the_tilted_door_of_a_drawn_room) {
    assert_always_succeeds(GRAPH " graph.ways=a>b-e/b?c/d+b node.b.unit=steps"
                                 " unit.steps=###+###/#.....#/+11111+/#22222#/#33333#/###+###",
                           60);
}

TEST(a_rule_for_a_drawn_room_is_told_to_dress_it) {
    const digdun_error error =
        refusal_of(GRAPH " graph.ways=a-b node.b.unit=cross marker.boss.count=1 "
                         "marker.boss.rooms=b marker.boss.required=on" CROSS_ROOM,
                   1);
    assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
    assert_non_null(strstr(error.message, "dress"));
}

TEST(calls_continue_a_way_however_its_rooms_are_spelt) {
    digdun_generator *generator = generator_with(GRAPH);
    assert_ok(digdun_add_way(generator, "a", DIGDUN_WAY_OPEN, "*2..2", NULL, NULL));
    assert_ok(digdun_add_way(generator, "*2..2", DIGDUN_WAY_DOOR, "b", NULL, NULL));
    assert_string_equal(option_text(generator, "graph.ways").text, "a - *2 + b");
    digdun_generator_destroy(generator);
}

TEST(a_hidden_room_gets_the_first_treasure) {
    for (sample s =
             samples_of(GRAPH " graph.ways=a-*3-z/a-*6-far/a?hoard dressing.treasures=1", 20);
         next_sample(&s);) {
        for (int32_t index = 0; index < digdun_marker_count(s.dungeon); index++)
            assert_of(&s,
                      s.markers[index].kind != DIGDUN_MARKER_TREASURE ||
                          strcmp(digdun_room_name(s.dungeon, s.cells[s.markers[index].cell].room),
                                 "hoard") == 0);
        assert_of(&s, markers_of_kind(&s, DIGDUN_MARKER_TREASURE) == 1);
    }
}

RUN_TESTS(cmocka_unit_test(a_hidden_room_gets_the_first_treasure),
          cmocka_unit_test(free_rooms_between_fixed_floors_share_the_climb),
          cmocka_unit_test(a_barrier_avoids_the_tilted_door_of_a_drawn_room),
          cmocka_unit_test(a_rule_for_a_drawn_room_is_told_to_dress_it),
          cmocka_unit_test(calls_continue_a_way_however_its_rooms_are_spelt),
          cmocka_unit_test(graphs_that_defeat_other_tools_are_laid_flat),
          cmocka_unit_test(the_passages_of_a_usual_graph_are_short_and_need_no_lift),
          cmocka_unit_test(random_planar_graphs_up_to_triangulations_never_cross),
          cmocka_unit_test(with_heights_any_graph_is_laid),
          cmocka_unit_test(the_largest_star_and_complete_graph_are_laid),
          cmocka_unit_test(a_flat_graph_that_must_cross_is_refused_with_ways_that_do),
          cmocka_unit_test(shapes_units_bounds_and_carving_keep_the_graph),
          cmocka_unit_test(fixed_floors_are_joined_by_stairs_where_a_few_will_do))
