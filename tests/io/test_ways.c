/* The graph of a dungeon, written back as ways. */
#include "editing/building.h"

#include <digdun/io.h>
#include <io/network/laid_graph.h>

typedef struct written {
    char text[1 << 14];
    digdun_status status;
    digdun_error error;
} written;

static int32_t append(void *user, const void *bytes, size_t size) {
    written *so_far = user;
    assert_true(strlen(so_far->text) + size < sizeof so_far->text);
    strncat(so_far->text, bytes, size);
    return 0;
}

static written ways_of(const digdun_dungeon *dungeon) {
    written ways = {0};
    ways.status = digdun_write_ways(dungeon, append, &ways, &ways.error);
    return ways;
}

/* Rooms 0 and 1 are in the north, and 2 and 3 in the south. */
static written ways_in_square(const digdun_change *changes, int32_t count) {
    const sample s = imported_map("bare", map_of("...#####...\n"
                                                 ".S.........\n"
                                                 "...##.##...\n"
                                                 "#.#######.#\n"
                                                 "#.#######.#\n"
                                                 "...#####...\n"
                                                 ".........G.\n"
                                                 "...#####...\n",
                                                 changes, count));
    const written ways = ways_of(s.dungeon);
    free_sample(&s);
    return ways;
}

static void assert_read_as(const written *ways, const char *expected) {
    digdun_generator *generator = generator_with("");
    digdun_error error;
    assert_that(digdun_read_config(generator, ways->text, strlen(ways->text), NULL, &error) ==
                    DIGDUN_OK,
                "%s", error.message);
    char read[512];
    digdun_get_option(generator, "graph.ways", read, sizeof read);
    assert_string_equal(read, expected);
    digdun_generator_destroy(generator);
}

TEST(the_first_way_leads_to_the_goal_and_signs_point_the_way_through) {
    const written ways = ways_in_square(
        CHANGES({DIGDUN_NAME_ROOM, AT(0, 0), .name = "entry"},
                {DIGDUN_SET_BARRIER, AT(3, 1), DIGDUN_WEST, .value = DIGDUN_BARRIER_DOOR},
                {DIGDUN_SET_BARRIER, AT(9, 3), DIGDUN_NORTH, .value = DIGDUN_BARRIER_DOOR},
                {DIGDUN_SET_GATE, AT(9, 3), DIGDUN_SOUTH, .key = AT(0, 0), .name = "iron"},
                {DIGDUN_SET_GATE, AT(9, 4), DIGDUN_SOUTH, .key = AT(2, 0), .name = "gold"},
                {DIGDUN_SET_BARRIER, AT(5, 6), DIGDUN_WEST, .value = DIGDUN_BARRIER_SECRET},
                {DIGDUN_SET_GATE, AT(1, 4), DIGDUN_NORTH, .value = DIGDUN_GATE_SHORTCUT}));
    assert_string_equal(ways.text, "[graph]\n"
                                   "ways = entry + room1 [iron] [gold] room3 /\n"
                                   "       room2 >> entry /\n"
                                   "       room2 ? room3\n"
                                   "\n[node.entry]\nrole = start\nkey = iron, gold\n"
                                   "\n[node.room3]\nrole = goal\n");
}

TEST(names_that_are_taken_or_unfit_are_replaced_by_free_ones) {
    const written ways = ways_in_square(
        CHANGES({DIGDUN_NAME_ROOM, AT(0, 0), .name = "two words"},
                {DIGDUN_NAME_ROOM, AT(8, 0), .name = "room1"},
                {DIGDUN_NAME_ROOM, AT(0, 5), .name = "room1"},
                {DIGDUN_NAME_ROOM, AT(8, 5), .name = "room3"},
                {DIGDUN_SET_BARRIER, AT(1, 4), DIGDUN_NORTH, .value = DIGDUN_BARRIER_ONE_WAY},
                {DIGDUN_SET_GATE, AT(9, 3), DIGDUN_SOUTH, .key = AT(0, 0)},
                {DIGDUN_SET_GATE, AT(9, 4), DIGDUN_SOUTH, .key = AT(2, 0), .name = "key1"}));
    assert_read_as(&ways, "room0 - room1 [key3] [key1] room3 / room2 > room0 / room2 - room3");
}

static void assert_refused(written ways, const char *reason) {
    assert_int_equal(ways.status, DIGDUN_ERROR_UNSUPPORTED);
    assert_contains(ways.error.message, reason);
    assert_string_equal(ways.text, "");
}

TEST(only_the_first_start_and_goal_count) {
    const written ways = ways_in_square(
        CHANGES({DIGDUN_SET_GOAL, .at = AT(5, 1)}, {DIGDUN_SET_START, .at = AT(1, 4)},
                {DIGDUN_SET_BARRIER, AT(9, 4), DIGDUN_NORTH, .value = DIGDUN_BARRIER_SECRET},
                {DIGDUN_SET_BARRIER, AT(5, 6), DIGDUN_WEST, .value = DIGDUN_BARRIER_SECRET}));
    assert_read_as(&ways, "room0 - room2 ? room3 ? room1 - room0");
    assert_contains(ways.text, "[node.room3]\nrole = goal");
}

TEST(what_ways_cannot_say_is_refused) {
    assert_refused(
        ways_in_square(CHANGES({DIGDUN_DIG, .at = AT(5, 3)}, {DIGDUN_DIG, .at = AT(5, 4)},
                               {DIGDUN_DIG, .at = AT(5, 5)})),
        "forks");
    assert_refused(
        ways_in_square(CHANGES({DIGDUN_SET_GATE, AT(9, 3), DIGDUN_SOUTH, .key = AT(5, 6)})),
        "key outside");
    assert_refused(
        ways_in_square(CHANGES({DIGDUN_SET_GATE, AT(0, 0), DIGDUN_SOUTH, .key = AT(2, 2)})),
        "not between two rooms");
    assert_refused(
        ways_in_square(
            CHANGES({DIGDUN_SET_GATE, AT(9, 3), DIGDUN_SOUTH, .key = AT(2, 2)},
                    {DIGDUN_SET_BARRIER, AT(9, 4), DIGDUN_SOUTH, .value = DIGDUN_BARRIER_ONE_WAY})),
        "no one sign");
    const sample twice = imported("bare", "....+....\n.S.###.G.\n.........\n");
    assert_refused(ways_of(twice.dungeon), "two different passages");
    free_sample(&twice);
}

static ddio_laid_graph *graph_of(const digdun_dungeon *dungeon) {
    ddio_laid_graph *graph = new_array(1, sizeof *graph);
    digdun_error error;
    assert_that(ddio_find_laid_graph(graph, dungeon, &error) == DIGDUN_OK, "%s", error.message);
    return graph;
}

/* A way by its names, the same from whichever end it was found. */
static short_text spelled(const ddio_laid_graph *graph, const ddio_way *way, bool minds_doors) {
    const char *from = graph->room_names[way->from].text;
    const char *to = graph->room_names[way->to].text;
    const bool is_directed = way->kind == DDIO_HURDLE_ONE_WAY || way->kind == DDIO_HURDLE_SHORTCUT;
    const bool is_turned = !is_directed && strcmp(from, to) > 0;
    const int kind = minds_doors || way->kind != DDIO_HURDLE_DOOR ? (int)way->kind : 0;
    short_text line = formatted("%s %d %s", is_turned ? to : from, kind, is_turned ? from : to);
    for (int32_t i = 0; i < way->key_count; i++) {
        const int32_t key = way->keys[is_turned ? way->key_count - 1 - i : i];
        int32_t room = 0;
        while (!(graph->keys_in[room] >> key & 1))
            room++;
        line = formatted("%s %s in %s", line.text, graph->key_names[key].text,
                         graph->room_names[room].text);
    }
    return line;
}

static void assert_laid_again(const sample *s, bool minds_doors) {
    const written ways = ways_of(s->dungeon);
    assert_that(ways.status == DIGDUN_OK, "[%s] seed %d: %s", recipe_of(s->generator), s->seed,
                ways.error.message);
    digdun_generator *generator = digdun_generator_clone(s->generator);
    digdun_dungeon *again = NULL;
    digdun_error error;
    assert_that(
        digdun_read_config(generator, ways.text, strlen(ways.text), NULL, &error) == DIGDUN_OK &&
            digdun_generate(generator, 1000 + (uint64_t)s->seed, &again, &error) == DIGDUN_OK,
        "[%s] seed %d: %s in\n%s", recipe_of(s->generator), s->seed, error.message, ways.text);
    ddio_laid_graph *first = graph_of(s->dungeon);
    ddio_laid_graph *second = graph_of(again);
    assert_of(s, first->room_count == second->room_count && first->way_count == second->way_count);
    assert_of(s, digdun_gate_count(again) == s->gate_count);
    assert_string_equal(first->room_names[first->start].text,
                        second->room_names[second->start].text);
    assert_string_equal(first->room_names[first->goal].text, second->room_names[second->goal].text);
    for (int32_t i = 0; i < first->way_count; i++) {
        const short_text wanted = spelled(first, &first->ways[i], minds_doors);
        bool is_there = false;
        for (int32_t other = 0; other < second->way_count; other++)
            is_there |=
                strcmp(wanted.text, spelled(second, &second->ways[other], minds_doors).text) == 0;
        assert_that(is_there, "[%s] seed %d: %s is lost", recipe_of(s->generator), s->seed,
                    wanted.text);
    }
    free(first);
    free(second);
    digdun_dungeon_destroy(again);
    digdun_generator_destroy(generator);
}

TEST(a_mission_that_is_taken_over_keeps_its_graph) {
    static const char *const extras[] = {
        "doors.percent=0", "doors.percent=0 graph.max_rise=0",
        "doors.percent=0 graph.rooms=60 gates.count=9 loops.count=8", "doors.percent=100",

        "doors.percent=0 route.starts=4 route.goals=3"};
    const char *wanted = getenv("DIGDUN_SEEDS");
    const int32_t seeds = wanted ? (int32_t)strtol(wanted, NULL, 10) : 10;
    for (int32_t i = 0; i < DDN_COUNT(extras); i++) {
        const short_text recipe = formatted("quest %s", extras[i]);
        for (sample s = samples_of(recipe.text, seeds); next_sample(&s);)
            assert_laid_again(&s, strstr(extras[i], "doors.percent=0") != NULL);
    }
}

RUN_TESTS(cmocka_unit_test(a_mission_that_is_taken_over_keeps_its_graph),
          cmocka_unit_test(the_first_way_leads_to_the_goal_and_signs_point_the_way_through),
          cmocka_unit_test(names_that_are_taken_or_unfit_are_replaced_by_free_ones),

          cmocka_unit_test(only_the_first_start_and_goal_count),
          cmocka_unit_test(what_ways_cannot_say_is_refused))
