/* The proof that a mission can be finished. */
#include "missions.h"

#include "methods/graph/layout/mission/proof.h"

#include <time.h>

static digdun_error refusal_of_graph(digdun_generator *generator) {
    ddn_room_graph graph;
    digdun_error error = {0};
    error.status = make_graph(generator, 1, &graph, &error);
    ddn_free_room_graph(&graph, &generator->memory);
    digdun_generator_destroy(generator);
    return error;
}

TEST(each_refusal_names_what_is_at_fault) {
    static const char *const cases[][2] = {
        {"a-b[boss]armoury-c node.armoury.key=boss",
         "key boss lies in armoury, behind its own gate"},
        {"a[x]b/a[y]c node.b.key=y node.c.key=x", "key x lies in c, key y lies in b"},
        {"a-b/c-d", "no way leads from a to c"},
        {"a-b/c>a", "c cannot be reached, since its one-way passage to a leads only out"},
        {"a-b/a-*2/*>>b", "an unnamed room beside b cannot be reached, since its shortcut to b"},
        {"a-b?c-d", "d cannot be reached without a secret door, such as that between b and c"},
        {"a-d/a?b/a[k]e node.b.key=k node.e.role=goal", "such as that between a and b"},
        {"a-b/pit>well/a>pit", "passage from a to pit can no longer reach b; add a way back"},
        {"a>b[k]c node.a.key=k", "from a to b without key k can no longer reach c"},
        {"a-b>c/c-z/z>a/a-k>>y/y>w>z", ""},
        {"a>b>d-e/a>c>d[x][y]f node.b.key=x node.c.key=y",
         "f cannot be reached, since one-way passages keep a player from using key x and key y"},
        {"a>b>d[x][y]f-e/a>c>d?e node.b.key=x node.c.key=y",
         "e cannot be reached without a secret door, since one-way"},
        {"a-*1..3 rooms.min_count=5", "at most 4 rooms"},
        {"a-b-c-a-d loops.min_count=2", "the cycles of graph.ways are 1"},
        {"a-b rooms.min_size=9", "raise rooms.max_size"},
        {"a[k]b", "key k lies in no room"},
        {"a-b node.a.key=k", "node.a: its key k opens no gate"},
        {"a-b[k]c node.a.key=k node.b.key=k", "key k lies in both a and b"},
        {"a-b-c-a", "a is both the start and the goal"},
        {"a-b-c node.b.role=goal node.c.role=goal", "both b and c are the goal"},
        {"a-crypt node.cript.floor=1", "node.cript: no way mentions cript; the nearest is crypt"},
        {"a-b node.a.unit=u", "its unit 'u' has not been added"},
        {"a-b node.a.min_size=9 node.a.max_size=8", "min_size 9 is more than max_size 8"},
        {"a-b node.a.shapes=ring node.a.max_size=4", "too small for any of its shapes"}};
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        const digdun_error error =
            refusal_of_graph(generator_with(formatted("graph.ways=%s", cases[i][0]).text));
        assert_int_equal(error.status, *cases[i][1] ? DIGDUN_ERROR_IMPOSSIBLE : DIGDUN_OK);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(gates_are_ordered_and_ways_lead_away_from_the_start) {
    digdun_generator *generator =
        generator_with("graph.ways=end[c]hall[b][a]entry/hall>>side-entry/nook?hall "
                       "node.entry.role=start node.end.role=goal "
                       "node.entry.key=a node.side.key=b node.hall.key=c");
    ddn_room_graph graph;
    assert_ok(make_graph(generator, 1, &graph, NULL));
    short_text found = {""};
    for (int32_t gate = 0; gate < graph.gate_count; gate++) {
        const int32_t key = graph.gates[gate].key;
        found = formatted("%s%s ", found.text, key == DIGDUN_NONE ? "bar" : graph.keys[key].name);
    }
    for (const ddn_graph_way *way = graph.ways.items; way < graph.ways.items + graph.ways.count;
         way++)
        found = formatted("%s/%s,%s", found.text, graph.rooms.items[way->from].name,
                          graph.rooms.items[way->to].name);
    assert_string_equal(found.text,
                        "a b c bar /hall,end/entry,hall/hall,side/entry,side/hall,nook");
    ddn_free_room_graph(&graph, &generator->memory);
    digdun_generator_destroy(generator);
}

static void add_random_way(ddn_random *random, game *rules, int32_t from, int32_t to,
                           int32_t one_way_percent) {
    for (const played_way *way = rules->ways; way < rules->ways + rules->way_count; way++)
        if (way->from + way->to == from + to && (way->from == from || way->from == to))
            return;
    static const int32_t kinds[] = {DIGDUN_WAY_OPEN,     DIGDUN_WAY_DOOR,   DIGDUN_WAY_SECRET,
                                    DIGDUN_WAY_SHORTCUT, DIGDUN_WAY_LOCKED, DIGDUN_WAY_LOCKED,
                                    DIGDUN_WAY_LOCKED};
    played_way way = {from, to, kinds[ddn_random_below(random, DDN_COUNT(kinds))], 0};
    if (ddn_random_percent(random, one_way_percent) ||
        (way.kind == DIGDUN_WAY_SHORTCUT && rules->bits == rules->key_count + 2))
        way.kind = DIGDUN_WAY_ONE_WAY;
    if (way.kind == DIGDUN_WAY_SHORTCUT)
        way.needs = 1U << rules->bits++;
    for (int32_t gates = ddn_random_between(random, 1, 2);
         way.kind == DIGDUN_WAY_LOCKED && gates > 0; gates--)
        way.needs |= 1U << ddn_random_below(random, rules->key_count);
    rules->ways[rules->way_count++] = way;
}

/* Most ways lead onwards, and most keys lie early, or few missions would get past the easy faults.
 */
static game random_game(ddn_random *random) {
    game rules = {.rooms = ddn_random_between(random, 3, 11)};
    rules.goal = rules.rooms - 1;
    rules.bits = rules.key_count = ddn_random_between(random, 1, 5);
    for (int32_t key = 0; key < rules.key_count; key++)
        rules.key_rooms[key] =
            ddn_random_below(random, ddn_random_between(random, rules.rooms / 2, rules.rooms));
    const int32_t one_way_percent = ddn_random_between(random, 10, 75);
    for (int32_t room = 1; room < rules.rooms; room++)
        add_random_way(random, &rules, ddn_random_between(random, ddn_max(0, room - 3), room - 1),
                       room, one_way_percent);
    for (int32_t room = 0; room < rules.goal; room++) {
        const int32_t other =
            ddn_random_between(random, ddn_random_percent(random, 25) ? 0 : room + 1, rules.goal);
        if (other != room)
            add_random_way(random, &rules, room, other, one_way_percent);
    }
    return rules;
}

static void give_key(digdun_generator *generator, const char *room, const char *key) {
    short_text name = formatted("node.%s.key", room), held = {""};
    digdun_get_option(generator, name.text, held.text, sizeof held.text);
    assert_ok(
        digdun_set_option(generator, name.text, formatted("%s,%s", held.text, key).text, NULL));
}

static digdun_generator *generator_for(const game *rules) {
    static const char *const signs[] = {"-", "+", "?", ">", ">>", ""};
    char text[1024] = "";
    uint32_t used = 0;
    for (const played_way *way = rules->ways; way < rules->ways + rules->way_count; way++) {
        sprintf(text + strlen(text), "/r%d%s", way->from, signs[way->kind]);
        for (int32_t key = 0; key < rules->key_count; key++)
            if (way->needs >> key & 1)
                sprintf(text + strlen(text), "[k%d]", key);
        sprintf(text + strlen(text), "r%d", way->to);
        used |= way->needs;
    }
    digdun_generator *generator =
        generator_with(formatted("node.r0.role=start node.r%d.role=goal", rules->goal).text);
    for (int32_t key = 0; key < rules->key_count; key++)
        if (used >> key & 1)
            give_key(generator, formatted("r%d", rules->key_rooms[key]).text,
                     formatted("k%d", key).text);
    assert_ok(digdun_set_option(generator, "graph.ways", text, NULL));
    return generator;
}

TEST(it_agrees_with_a_search_of_every_state) {
    ddn_random random = {1};
    int32_t proved = 0, stranded_for_a_key = 0, kept_apart = 0;
    for (int32_t run = 0; run < 30000; run++) {
        const game rules = random_game(&random);
        const verdict due = play_every_way(&rules);
        const digdun_error error = refusal_of_graph(generator_for(&rules));
        const bool says_stranded = strstr(error.message, "no longer"),
                   says_secret = strstr(error.message, "secret door");
        const bool agrees = error.status == DIGDUN_OK
                                ? !due.misses_a_room && !due.needs_a_secret && !due.strands
                            : says_stranded ? due.strands
                            : says_secret   ? due.needs_a_secret
                                            : due.misses_a_room;
        assert_that(agrees && !strstr(error.message, "using  on"), "[%s] '%s'",
                    recipe_of(generator_for(&rules)), error.message);
        proved += error.status == DIGDUN_OK;
        stranded_for_a_key += says_stranded && strstr(error.message, "without");
        kept_apart += strstr(error.message, "keep a player") != NULL;
    }
    print_message("%d proved, %d stranded for a key, %d kept apart\n", proved, stranded_for_a_key,
                  kept_apart);
    assert_at_least(proved, 3000);
    assert_at_least(stranded_for_a_key, 1000);
    assert_at_least(kept_apart, 200);
}

static void join(digdun_generator *generator, const char *format, ...) DDN_PRINTF(2, 3);
static void join(digdun_generator *generator, const char *format, ...) {
    static char ways[1 << 15];
    const int32_t length = digdun_get_option(generator, "graph.ways", ways, sizeof ways);
    char *end = strcmp(ways, "none") == 0 ? ways : ways + length;
    *end++ = '/';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(end, 256, format, arguments);
    va_end(arguments);
    digdun_error error;
    assert_that(digdun_set_option(generator, "graph.ways", ways, &error) == DIGDUN_OK, "%s",
                error.message);
}

/* Forks of one-way passages from f0 on, with one key down each prong, and the goal after them. */
static digdun_generator *with_choices(int32_t forks, int32_t prongs) {
    digdun_generator *generator = generator_with("node.f0.role=start node.end.role=goal");
    for (int32_t key = 0; key < forks * prongs; key++) {
        join(generator, "f%d > p%d > f%d", key / prongs, key, key / prongs + 1);
        give_key(generator, formatted("p%d", key).text, formatted("k%d", key).text);
    }
    join(generator, "f%d - end - c0", forks);
    return generator;
}

/* Adds rooms and one-way passages that decide nothing, up to the limits. */
static void fill_up(digdun_generator *generator) {
    for (int32_t room = 0; room < 150; room++)
        join(generator, "n%d > n%d / n%d > n%d / n%d > f0 / n%d > n%d", room, room + 1, room,
             room + 2, room, room, room + 3);
    join(generator, "n150 > f0 / n151 > f0 / n152 > f0");
    assert_ok(digdun_set_option(generator, "node.f0.role", "none", NULL));
    assert_ok(digdun_set_option(generator, "node.n0.role", "start", NULL));
}

static digdun_error judged_in_time(digdun_generator *generator, double *longest) {
    const clock_t before = clock();
    const digdun_error error = refusal_of_graph(generator);
    const double seconds = (double)(clock() - before) / CLOCKS_PER_SEC;
    *longest = seconds > *longest ? seconds : *longest;
    assert_that(!strstr(error.message, "too many choices"), "%s", error.message);
    return error;
}

TEST(many_choices_of_keys_are_settled_within_the_limit_of_work) {
    double longest = 0;
    for (int32_t prongs = 2; prongs <= 4; prongs++) {
        /* Any choice opens the way, but for the last room, which may want two keys of one fork. */
        for (int32_t wants_two = 0; wants_two < 2; wants_two++) {
            const int32_t forks = DIGDUN_MAX_GATES / prongs, keys = forks * prongs;
            digdun_generator *generator = with_choices(forks, prongs);
            for (int32_t key = 0; key < keys - 2 * wants_two; key++)
                join(generator, "c%d [k%d] * - c%d", key / prongs, key, key / prongs + 1);
            if (wants_two)
                join(generator, "c%d [k%d] [k%d] last", forks - 1, keys - 2, keys - 1);
            fill_up(generator);
            const digdun_error error = judged_in_time(generator, &longest);
            assert_contains(error.message,
                            wants_two ? formatted("key k%d and key k%d", keys - 2, keys - 1).text
                                      : "");
            assert_int_equal(error.status, wants_two ? DIGDUN_ERROR_IMPOSSIBLE : DIGDUN_OK);
        }
    }
    print_message("at most %.1f ms\n", 1000 * longest);
}

/* Each is a formula: the forks are its variables, and the gates of a stage are a clause. */
TEST(random_formulas_at_the_limits_are_settled_too) {
    ddn_random random = {2};
    double longest = 0;
    int32_t solved = 0;
    for (int32_t run = 0; run < 300; run++) {
        const int32_t prongs = ddn_random_between(&random, 2, 3), forks = DIGDUN_MAX_GATES / prongs;
        digdun_generator *generator = with_choices(forks, prongs);
        int32_t keys[DIGDUN_MAX_GATES], left = forks * prongs;
        for (int32_t key = 0; key < left; key++)
            keys[key] = key;
        for (int32_t stage = 0; left > 0; stage++)
            for (int32_t ways = ddn_random_between(&random, 2, 3); ways > 0 && left > 0; ways--) {
                const int32_t key = ddn_random_take(&random, keys, &left);
                const bool has_two = left > 0 && ddn_random_percent(&random, 15);
                join(generator, "c%d [k%d] %s * - c%d", stage, key,
                     has_two ? formatted("[k%d]", ddn_random_take(&random, keys, &left)).text : "",
                     stage + 1);
            }
        if (run % 50 == 0)
            fill_up(generator);
        solved += judged_in_time(generator, &longest).status == DIGDUN_OK;
    }
    print_message("%d of 300 can be finished; at most %.1f ms\n", solved, 1000 * longest);
    assert_between(solved, 20, 280);
}

/* Layers that one-way passages join at random, so that most keys can be missed. Stages of three
 * gates follow, any of which will do. */
static digdun_generator *random_cascade(ddn_random *random) {
    digdun_generator *generator = generator_with("node.r0.role=start node.end.role=goal");
    static char ways[1 << 15];
    const int32_t width = ddn_random_between(random, 2, 8),
                  rooms = ddn_random_between(random, 40, 215) / width * width + 1;
    const int32_t keys = ddn_random_between(random, 12, DIGDUN_MAX_GATES);
    char *end = ways;
    for (int32_t room = 1; room < rooms; room++) {
        const int32_t layer = (room - 1) / width, above = 1 + (layer - 1) * width;
        end += sprintf(end, "r%d>r%d/", layer == 0 ? 0 : room - width, room);
        if (layer > 0)
            end += sprintf(
                end, "r%d>r%d/",
                above + (room - above + ddn_random_between(random, 1, width - 1)) % width, room);
        if (room + width >= rooms)
            end += sprintf(end, "r%d>t0/", room);
    }
    int32_t tail = 0;
    for (int32_t gate = 0; gate < DIGDUN_MAX_GATES; gate++) {
        end +=
            sprintf(end, "t%d[k%d]%st%d/", tail, gate % keys, gate % 3 == 0 ? "" : "*-", tail + 1);
        tail += gate % 3 == 2;
    }
    sprintf(end, "t%d-end", ddn_random_percent(random, 50) ? 0 : tail + 1);
    assert_ok(digdun_set_option(generator, "graph.ways", ways, NULL));
    for (int32_t key = 0; key < keys; key++)
        give_key(generator, formatted("r%d", ddn_random_between(random, 1, rooms - 1)).text,
                 formatted("k%d", key).text);
    return generator;
}

TEST(so_are_cascades_in_which_most_keys_can_be_missed) {
    ddn_random random = {3};
    double longest = 0;
    int32_t solved = 0;
    for (int32_t run = 0; run < 200; run++)
        solved += judged_in_time(random_cascade(&random), &longest).status == DIGDUN_OK;
    print_message("%d of 200 can be finished; at most %.1f ms\n", solved, 1000 * longest);
    assert_between(solved, 10, 190);
}

TEST(a_proof_that_runs_out_of_work_says_so) {
    digdun_generator *generator = generator_with("graph.ways=a>b>c[k]d/c>a node.b.key=k");
    ddn_room_graph graph;
    digdun_error error;
    assert_ok(make_graph(generator, 1, &graph, NULL));
    ddn_build build = ddn_build_with(generator, &error);
    assert_int_equal(ddn_prove(&build, &graph, 10), DIGDUN_ERROR_IMPOSSIBLE);
    assert_contains(error.message, "its 3 one-way passages leave too many choices");
    ddn_free_room_graph(&graph, &generator->memory);
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(each_refusal_names_what_is_at_fault),
          cmocka_unit_test(gates_are_ordered_and_ways_lead_away_from_the_start),
          cmocka_unit_test(it_agrees_with_a_search_of_every_state),
          cmocka_unit_test(many_choices_of_keys_are_settled_within_the_limit_of_work),
          cmocka_unit_test(random_formulas_at_the_limits_are_settled_too),
          cmocka_unit_test(so_are_cascades_in_which_most_keys_can_be_missed),
          cmocka_unit_test(a_proof_that_runs_out_of_work_says_so))
