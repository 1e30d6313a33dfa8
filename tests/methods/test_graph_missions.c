/* The missions that the library writes, before they are laid out. */
#include "missions.h"

typedef struct census {
    int32_t missions, rooms, crowded_rooms, most_ways, short_of_loops;
    int32_t with_kind[DIGDUN_WAY_LOCKED + 1], with_two_keys, with_hoard, with_key_cycle;
    uint64_t shapes[10000];
} census;

static game game_of(const ddn_room_graph *graph) {
    game rules = {graph->rooms.count, graph->start,     graph->goal,
                  graph->ways.count,  graph->key_count, .key_count = graph->key_count};
    for (int32_t i = 0; i < graph->ways.count; i++)
        rules.ways[i] = (played_way){graph->ways.items[i].from, graph->ways.items[i].to,
                                     (int32_t)graph->ways.items[i].kind, 0};
    for (const ddn_graph_gate *gate = graph->gates; gate < graph->gates + graph->gate_count; gate++)
        rules.ways[gate->way].needs |= 1U << (gate->key == DIGDUN_NONE ? rules.bits++ : gate->key);
    for (int32_t key = 0; key < graph->key_count; key++)
        rules.key_rooms[key] = graph->keys[key].room;
    return rules;
}

/* With secrets open, and with every other key that can then be reached. */
static void reach_without(const ddn_room_graph *graph, int32_t key, int32_t shut_way,
                          bool *reached) {
    memset(reached, 0, DIGDUN_MAX_GRAPH_ROOMS);
    reached[graph->start] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t i = 0; i < graph->ways.count; i++) {
            const ddn_graph_way *way = &graph->ways.items[i];
            bool is_shut = i == shut_way || reached[way->from] == reached[way->to] ||
                           (reached[way->to] &&
                            (way->kind == DIGDUN_WAY_ONE_WAY || way->kind == DIGDUN_WAY_SHORTCUT));
            for (const ddn_graph_gate *gate = graph->gates;
                 !is_shut && gate < graph->gates + graph->gate_count; gate++)
                is_shut = gate->way == i && gate->key != DIGDUN_NONE &&
                          (gate->key == key || !reached[graph->keys[gate->key].room]);
            if (!is_shut)
                has_grown = reached[way->from] = reached[way->to] = true;
        }
    }
}

static void check_gates(const ddn_room_graph *graph) {
    bool reached[DIGDUN_MAX_GRAPH_ROOMS];
    const ddn_graph_way *last = NULL;
    for (const ddn_graph_gate *gate = graph->gates; gate < graph->gates + graph->gate_count;
         gate++) {
        if (gate->key == DIGDUN_NONE)
            continue;
        last = &graph->ways.items[gate->way];
        const int32_t vault = graph->keys[gate->key].room;
        assert_true(vault != graph->start && vault != last->from && vault != last->to);
        assert_string_equal(graph->rooms.items[vault].name,
                            formatted("%s_vault", graph->keys[gate->key].name).text);
        reach_without(graph, gate->key, DIGDUN_NONE, reached);
        assert_true(reached[vault] && reached[last->from] && !reached[last->to] &&
                    !reached[graph->goal]);
    }
    if (last)
        assert_string_equal(graph->rooms.items[last->to].name, "boss");
}

/* That they need not cross is shown by laying them out flat. */
static void check_ways(const ddn_room_graph *graph, census *seen) {
    int32_t degrees[DIGDUN_MAX_GRAPH_ROOMS] = {0}, kinds = 0;
    for (const ddn_graph_way *way = graph->ways.items; way < graph->ways.items + graph->ways.count;
         way++) {
        assert_int_not_equal(way->from, way->to);
        for (const ddn_graph_way *other = graph->ways.items; other < way; other++)
            assert_false(other->from + other->to == way->from + way->to &&
                         (other->from == way->from || other->from == way->to));
        degrees[way->from]++;
        degrees[way->to]++;
        kinds |= 1 << way->kind;
        if (way->to == graph->goal)
            assert_string_equal(graph->rooms.items[way->from].name, "boss");
    }
    assert_int_equal(degrees[graph->goal], 1);
    for (int32_t kind = 0; kind <= DIGDUN_WAY_LOCKED; kind++)
        seen->with_kind[kind] += kinds >> kind & 1;
    bool has_hoard = false;
    for (int32_t room = 0; room < graph->rooms.count; room++) {
        seen->crowded_rooms += degrees[room] > 4;
        seen->most_ways = ddn_max(seen->most_ways, degrees[room]);
        has_hoard |= strcmp(graph->rooms.items[room].name, "hoard") == 0;
    }
    seen->with_hoard += has_hoard;
    seen->rooms += graph->rooms.count;
}

/* The same for graphs that differ only in the numbers of their rooms. */
static uint64_t shape_of(const ddn_room_graph *graph) {
    uint64_t colours[DIGDUN_MAX_GRAPH_ROOMS] = {0}, sums[DIGDUN_MAX_GRAPH_ROOMS] = {0}, whole = 0;
    colours[graph->start] = 1;
    for (int32_t round = 0; round < 6; round++) {
        for (const ddn_graph_way *way = graph->ways.items;
             way < graph->ways.items + graph->ways.count; way++) {
            sums[way->from] += ddn_absorb(colours[way->to], (uint64_t)way->kind);
            sums[way->to] += ddn_absorb(colours[way->from], (uint64_t)way->kind);
        }
        for (int32_t room = 0; room < graph->rooms.count; room++)
            whole += colours[room] = ddn_absorb(colours[room], sums[room]);
    }
    return whole;
}

/* Whether the key lies on a cycle that begins and ends in its gate's room. */
static bool has_key_cycle(const ddn_room_graph *graph) {
    for (const ddn_graph_gate *gate = graph->gates; gate < graph->gates + graph->gate_count; gate++)
        for (const ddn_graph_way *way = graph->ways.items;
             gate->key != DIGDUN_NONE && way < graph->ways.items + graph->ways.count; way++)
            if (way->kind == DIGDUN_WAY_DOOR && way->from == graph->ways.items[gate->way].from &&
                way->to == graph->keys[gate->key].room)
                return true;
    return false;
}

static const census *census_of(const char *recipe, int32_t seeds) {
    static census seen;
    seen = (census){.missions = seeds};
    digdun_generator *generator = generator_with(formatted("quest %s", recipe).text);
    const ddn_settings *settings = &generator->settings;
    for (int32_t seed = 0; seed < seeds; seed++) {
        ddn_room_graph graph;
        digdun_error error;
        assert_that(make_graph(generator, (uint64_t)seed, &graph, &error) == DIGDUN_OK,
                    "[%s] seed %d: %s", recipe, seed, error.message);
        assert_int_equal(graph.rooms.count, settings->graph.rooms);
        assert_int_equal(graph.key_count, settings->gates.count);
        assert_at_most(graph.gate_count, DIGDUN_MAX_GATES);
        const int32_t loops = graph.ways.count - graph.rooms.count + 1;
        assert_between(loops, 0, settings->loops.count);
        seen.short_of_loops += loops < settings->loops.count;
        check_gates(&graph);
        check_ways(&graph, &seen);
        bool has_two_keys = false;
        for (int32_t gate = 1; gate < graph.gate_count; gate++)
            has_two_keys |= graph.gates[gate].way == graph.gates[gate - 1].way;
        seen.with_two_keys += has_two_keys;
        seen.with_key_cycle += has_key_cycle(&graph);
        seen.shapes[seed] = shape_of(&graph);
        if (graph.rooms.count < 30 && graph.gate_count <= 6) {
            const game rules = game_of(&graph);
            const verdict found = play_every_way(&rules);
            assert_false(found.misses_a_room || found.needs_a_secret || found.strands);
        }
        ddn_free_room_graph(&graph, &generator->memory);
    }
    digdun_generator_destroy(generator);
    return &seen;
}

static int by_value(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

TEST(quest_on_ten_thousand_seeds) {
    static census seen;
    seen = *census_of("", 10000);
    qsort(seen.shapes, (size_t)seen.missions, sizeof *seen.shapes, by_value);
    int32_t different = 1;
    for (int32_t i = 1; i < seen.missions; i++)
        different += seen.shapes[i] != seen.shapes[i - 1];
    print_message("%d shapes, %d short of loops, %d rooms with over 4 ways; with a secret %d, "
                  "one-way %d, shortcut %d, two keys %d, hoard %d, key cycle %d\n",
                  different, seen.short_of_loops, seen.crowded_rooms,
                  seen.with_kind[DIGDUN_WAY_SECRET], seen.with_kind[DIGDUN_WAY_ONE_WAY],
                  seen.with_kind[DIGDUN_WAY_SHORTCUT], seen.with_two_keys, seen.with_hoard,
                  seen.with_key_cycle);
    assert_at_least(different, 9800);
    assert_at_most(seen.short_of_loops, 100);
    assert_at_most(seen.crowded_rooms, seen.rooms / 100.0);
    const int32_t shares[] = {seen.with_kind[DIGDUN_WAY_SECRET],
                              seen.with_kind[DIGDUN_WAY_ONE_WAY],
                              seen.with_kind[DIGDUN_WAY_SHORTCUT],
                              seen.with_two_keys,
                              seen.with_hoard,
                              seen.with_key_cycle};
    for (int32_t i = 0; i < DDN_COUNT(shares); i++)
        assert_between(shares[i], 1000, 9000);
}

TEST(a_pattern_appears_if_and_only_if_it_is_allowed) {
    static const char *const patterns[] = {"alternatives", "lock_and_key", "two_keys",
                                           "shortcut",     "no_retreat",   "secret"};
    for (int32_t i = 0; i < DDN_COUNT(patterns); i++) {
        const census *seen = census_of(formatted("graph.patterns=%s", patterns[i]).text, 200);
        const int32_t pattern = 1 << i;
        assert_int_equal(seen->with_key_cycle > 0, pattern == DIGDUN_PATTERN_LOCK_AND_KEY);
        assert_int_equal(seen->with_two_keys > 0, pattern == DIGDUN_PATTERN_TWO_KEYS);
        assert_int_equal(seen->with_kind[DIGDUN_WAY_SHORTCUT] > 0,
                         pattern == DIGDUN_PATTERN_SHORTCUT);
        assert_int_equal(seen->with_kind[DIGDUN_WAY_ONE_WAY] > 0,
                         pattern == DIGDUN_PATTERN_NO_RETREAT);
        assert_int_equal(seen->with_kind[DIGDUN_WAY_SECRET] > 0, pattern == DIGDUN_PATTERN_SECRET);
        if (pattern == DIGDUN_PATTERN_ALTERNATIVES)
            assert_at_most(seen->short_of_loops, 4);
    }
}

TEST(every_size_has_exactly_its_rooms_and_gates) {
    static const int32_t gates[] = {0, 1, 2, 7, 31, 32}, spare[] = {0, 1, 4, 20, 256},
                         loops[] = {0, 2, 12, 100000};
    for (int32_t run = 0; run < DDN_COUNT(gates) * DDN_COUNT(spare) * DDN_COUNT(loops); run++) {
        const int32_t keys = gates[run % 6],
                      rooms = ddn_min(256, 2 * keys + 3 + spare[run / 6 % 5]);
        const census *seen = census_of(
            formatted("gates.count=%d graph.rooms=%d loops.count=%d", keys, rooms, loops[run / 30])
                .text,
            rooms > 60 ? 3 : 30);
        assert_at_most(seen->most_ways, 6);
    }
}

TEST(nodes_shape_the_rooms_that_a_mission_names) {
    digdun_generator *generator = generator_with("quest node.boss.min_size=12 node.boss.floor=-3");
    ddn_room_graph graph;
    assert_ok(make_graph(generator, 1, &graph, NULL));
    const ddn_graph_room *boss = graph.rooms.items;
    assert_that(boss, "there are no rooms");
    while (strcmp(boss->name, "boss") != 0)
        boss++;
    assert_true(boss->min_size == 12 && boss->max_size == 12 && boss->has_floor &&
                boss->floor == -3);
    ddn_free_room_graph(&graph, &generator->memory);
    digdun_generator_destroy(generator);
}

TEST(what_cannot_work_is_refused_with_the_remedy) {
    static const char *const cases[][2] = {
        {"gates.count=8",
         "8 gates need 19 rooms, and graph.rooms is 18; raise that, or lower this to 7"},
        {"graph.patterns=two_keys loops.min_count=1", "add alternatives"},
        {"rooms.min_count=19", "raise graph.rooms"},
        {"node.crypt.floor=1", "a mission has only entry, boss"},
        {"node.boss.key=iron", "places its own ends and keys"}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        const digdun_error error = refusal_of(formatted("quest %s", cases[i][0]).text, 1);
        assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
        assert_contains(error.message, cases[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(quest_on_ten_thousand_seeds),
          cmocka_unit_test(a_pattern_appears_if_and_only_if_it_is_allowed),
          cmocka_unit_test(every_size_has_exactly_its_rooms_and_gates),
          cmocka_unit_test(nodes_shape_the_rooms_that_a_mission_names),
          cmocka_unit_test(what_cannot_work_is_refused_with_the_remedy))
