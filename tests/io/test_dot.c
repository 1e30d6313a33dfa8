/* The network of rooms and passages, and how it is written for Graphviz. */
#include "editing/building.h"
#include "games/fort.h"

#include <digdun/io.h>
#include <io/network/network.h>

enum {
    MOST_BYTES = 4096
};

static int32_t append(void *text, const void *bytes, size_t size) {
    assert_true(strlen(text) + size < MOST_BYTES);
    strncat(text, bytes, size);
    return 0;
}

/* The nodes and edges, without the lines round them. To be freed. */
static char *statements_of(const digdun_dungeon *dungeon) {
    char *text = new_array(MOST_BYTES, 1);
    text[0] = '\0';
    assert_ok(digdun_write_dot(dungeon, append, text, NULL));
    const char *first = strchr(strstr(text, "edge ["), '\n') + 1;
    *strrchr(text, '}') = '\0';
    return memmove(text, first, strlen(first) + 1);
}

static void assert_statements(const char *rows, const digdun_change *changes, int32_t count,
                              const char *expected) {
    const sample s = imported_map("bare", map_of(rows, changes, count));
    char *written = statements_of(s.dungeon);
    assert_string_equal(written, expected);
    free(written);
    free_sample(&s);
}

#define START_AND_GOAL_ROOMS                                                                       \
    "    room_0 [label=\"room 0\\nSTART\", fillcolor=palegreen];\n"                                \
    "    room_1 [label=\"room 1\\nGOAL\", fillcolor=gold];\n"

TEST(a_passage_is_one_edge_whatever_its_width_and_bays) {
    assert_statements("...##.##...\n"
                      ".S.......G.\n"
                      "...........\n",
                      NULL, 0, START_AND_GOAL_ROOMS "    room_0 -- room_1;\n");
}

TEST(passages_side_by_side_are_an_edge_each) {
    assert_statements(".........\n"
                      ".S.###.G.\n"
                      "....s....\n",
                      NULL, 0,
                      START_AND_GOAL_ROOMS
                      "    room_0 -- room_1 [label=\" secret door\", style=dashed];\n"
                      "    room_0 -- room_1;\n");
}

TEST(forks_and_dead_ends_are_points) {
    assert_statements("S...G\n"
                      "##.##\n"
                      "##.##\n",
                      NULL, 0,
                      "    cell_0 [label=\"START\", shape=ellipse, fillcolor=palegreen];\n"
                      "    cell_2 [shape=point, fillcolor=black];\n"
                      "    cell_6 [shape=point, fillcolor=black];\n"
                      "    cell_4 [label=\"GOAL\", shape=ellipse, fillcolor=gold];\n"
                      "    cell_0 -- cell_2;\n"
                      "    cell_2 -- cell_6;\n"
                      "    cell_2 -- cell_4;\n");
}

TEST(a_gate_within_a_room_is_a_loop) {
    assert_statements(
        "...#...\n"
        ".S...G.\n"
        "...#...\n",
        CHANGES({DIGDUN_SET_GATE, AT(0, 0), DIGDUN_EAST, .value = DIGDUN_GATE_SHORTCUT}),
        START_AND_GOAL_ROOMS "    room_0 -- room_1;\n"
                             "    room_0 -- room_0 [label=\" shortcut\", dir=back, "
                             "color=\"#7a2e12\", penwidth=2];\n");
}

TEST(hurdles_are_in_walking_order_and_arrows_point_the_way_through) {
    digdun_dungeon *fort = fort_import();
    char *written = statements_of(fort);
    assert_contains(written, "[label=\"key 3: inner\", shape=ellipse");
    assert_contains(written, "[label=\" one way\\n door\\n gate 3: outer\", dir=back,");
    assert_contains(written, "[label=\" shortcut: back\", dir=back,");
    assert_contains(written, "[label=\" gate 3: inner\\n one way\", dir=forward,");
    assert_contains(written, "[label=\" gate 1\", color=");
    free(written);
    digdun_dungeon_destroy(fort);
}

static bool may_pass(const ddio_network *network, const ddio_passage *passage,
                     uint32_t open_gates) {
    for (int32_t i = 0; i < passage->hurdle_count; i++) {
        const ddio_hurdle hurdle = network->hurdles[passage->first_hurdle + i];
        if (hurdle.kind == DDIO_HURDLE_SECRET ||
            (hurdle.kind == DDIO_HURDLE_LOCK && !(open_gates >> hurdle.gate & 1))) {
            return false;
        }
    }
    return true;
}

static void assert_same_reach(const sample *s, const ddio_network *network, uint32_t open_gates) {
    bool *reached = new_array(network->node_count, sizeof *reached);
    reached[0] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (const ddio_passage *at = network->passages;
             at < network->passages + network->passage_count; at++) {
            if (reached[at->from] != reached[at->to] && may_pass(network, at, open_gates)) {
                has_grown = reached[at->from] = reached[at->to] = true;
            }
        }
    }
    digdun_navigator *navigator = NULL;
    assert_ok(digdun_navigator_create(s->dungeon, &navigator, NULL));
    const digdun_travel travel = {.struct_size = sizeof travel,
                                  .open_gates = open_gates,
                                  .liquids = DIGDUN_LIQUID_DEEP | DIGDUN_LIQUID_LAVA};
    assert_ok(digdun_compute_field(navigator, &s->starts[0].cell, 1, INT32_MAX, &travel, NULL));
    for (int32_t node = 0; node < network->node_count; node++) {
        const int32_t cell = network->nodes[node].area.first_cell;
        assert_of(s, reached[node] == (digdun_field_distance(navigator, cell) != DIGDUN_NONE));
    }
    digdun_navigator_destroy(navigator);
    free(reached);
}

#define HINDERED " gates.count=2 doors.percent=60 doors.secret_percent=50"

TEST(the_network_leads_where_the_cells_do) {
    static const char *const recipes[] = {
        "halls" HINDERED,   "tower" HINDERED,    "maze" HINDERED,       "prefab" HINDERED,
        "regions" HINDERED, "chambers" HINDERED, "stronghold" HINDERED, "caverns" HINDERED};
    for (int32_t i = 0; i < DDIO_COUNT(recipes); i++) {
        for (sample s = samples_of(recipes[i], 10); next_sample(&s);) {
            ddio_network network;
            assert_true(ddio_find_network(&network, s.dungeon, DDIO_ALL_ENDS));
            int32_t rooms = 0;
            for (int32_t node = 0; node < network.node_count; node++) {
                rooms += network.nodes[node].area.kind == DIGDUN_CELL_ROOM;
            }
            assert_of(&s, rooms == s.stats.rooms);
            for (uint32_t open_gates = 0; open_gates < 4; open_gates++) {
                assert_same_reach(&s, &network, open_gates);
            }
            ddio_free_network(&network);
        }
    }
}

TEST(a_maze_has_a_point_for_each_fork_and_dead_end) {
    for (sample s = samples_of("maze", 10); next_sample(&s);) {
        ddio_network network;
        assert_true(ddio_find_network(&network, s.dungeon, DDIO_ALL_ENDS));
        int32_t forks = 0;
        int32_t dead_ends = 0;
        for (int32_t node = 0; node < network.node_count; node++) {
            forks += network.nodes[node].degree > 2;
            dead_ends += network.nodes[node].degree == 1;
        }
        assert_of(&s, forks == s.stats.junctions && dead_ends == s.stats.dead_ends);
        assert_of(&s, network.passage_count == network.node_count - 1);
        ddio_free_network(&network);
    }
}

RUN_TESTS(cmocka_unit_test(a_passage_is_one_edge_whatever_its_width_and_bays),
          cmocka_unit_test(passages_side_by_side_are_an_edge_each),
          cmocka_unit_test(forks_and_dead_ends_are_points),
          cmocka_unit_test(a_gate_within_a_room_is_a_loop),
          cmocka_unit_test(hurdles_are_in_walking_order_and_arrows_point_the_way_through),
          cmocka_unit_test(the_network_leads_where_the_cells_do),
          cmocka_unit_test(a_maze_has_a_point_for_each_fork_and_dead_end))
