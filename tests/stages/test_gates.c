/* Gates and keys, played through by a solver that knows only the public records. */
#include "support/graph.h"
#include "support/units.h"

typedef struct player {
    const sample *s;
    int32_t withheld; /* the key that is never picked up */
    uint32_t keys;
    bool *seen;
    int32_t *visited;
    int32_t count;
} player;

static bool is_locked(const player *p, int32_t a, int32_t b) {
    for (int32_t i = 0; i < p->s->gate_count; i++) {
        const digdun_gate *gate = &p->s->gates[i];
        if ((gate->from == a && gate->to == b) || (gate->from == b && gate->to == a))
            return !(p->keys >> i & 1);
    }
    return false;
}

/* Walks wherever the keys in hand allow, and then picks up those it saw. */
static void explore(player *p) {
    for (int32_t head = 0; head < p->count; head++) {
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = p->s->cells[p->visited[head]].links[side];
            if (next == DIGDUN_NONE || p->seen[next] || is_locked(p, p->visited[head], next))
                continue;
            p->seen[next] = true;
            p->visited[p->count++] = next;
        }
    }
    for (int32_t i = 0; i < p->s->gate_count; i++)
        if (i != p->withheld && p->seen[p->s->gates[i].key])
            p->keys |= 1U << i;
}

static int32_t goals_reached(const sample *s, int32_t start, int32_t withheld) {
    player p = {
        s, withheld, 0, new_array(s->count, sizeof(bool)), new_array(s->count, sizeof(int32_t)), 1};
    p.seen[start] = true;
    p.visited[0] = start;
    for (uint32_t before = 1; before != p.keys;) {
        before = p.keys;
        explore(&p);
    }
    int32_t reached = 0;
    for (int32_t i = 0; i < digdun_goal_count(s->dungeon); i++)
        reached += p.seen[s->goals[i].cell];
    free(p.seen);
    free(p.visited);
    return reached;
}

static void assert_needs_every_key(const sample *s) {
    for (int32_t i = 0; i < digdun_start_count(s->dungeon); i++) {
        assert_of(s, goals_reached(s, s->starts[i].cell, DIGDUN_NONE) ==
                         digdun_goal_count(s->dungeon));
        for (int32_t key = 0; key < s->gate_count; key++)
            assert_of(s, goals_reached(s, s->starts[i].cell, key) == 0);
    }
}

TEST(three_gates_among_twenty_loops_need_every_key_on_every_seed) {
    for (sample s = samples_of("bare gates.count=3 loops.count=20", 10000); next_sample(&s);) {
        assert_of(&s, s.gate_count == 3);
        assert_needs_every_key(&s);
    }
}

static void assert_blames_the_route(const digdun_error *error) {
    assert_int_equal(error->status, DIGDUN_ERROR_ATTEMPTS);
    assert_string_equal(error->subject, "gates.count");
    assert_contains(error->message, "the route cannot hold");
}

/* The sample's next seed, which is passed over if it is refused. */
static bool skips_a_refusal(sample *s) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    digdun_status status = digdun_generate(s->generator, (uint64_t)s->seed + 1, &dungeon, &error);
    digdun_dungeon_destroy(dungeon);
    if (status == DIGDUN_OK)
        return false;
    assert_blames_the_route(&error);
    s->seed++;
    return true;
}

TEST(any_layout_needs_every_key_or_says_that_it_cannot_hold_the_gates) {
    static const char *const recipes[] = {"maze",
                                          "maze maze.braid_percent=30",
                                          "prefab",
                                          "regions",
                                          "tower",
                                          "labyrinth",
                                          "halls",
                                          "route.starts=8 route.goals=3",
                                          "route.starts=40 dig.cells=1500",
                                          "crossroads dig.cross_links=on loops.count=12",
                                          "gates.count=32 dig.cells=3000",
                                          ("prefab prefab.rooms=30" SMALL_SET CROOKED_ROOM)};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        int32_t seeds = strstr(recipes[i], "dig.cells") ? 5 : 60;
        int32_t solved = 0;
        for (sample s = samples_of(formatted("gates.count=3 %s", recipes[i]).text, seeds);;) {
            if (s.seed + 1 < seeds && skips_a_refusal(&s))
                continue;
            if (!next_sample(&s))
                break;
            assert_needs_every_key(&s);
            solved++;
        }
        print_message("%d of %d seeds hold the gates: %.50s\n", solved, seeds, recipes[i]);
        assert_at_least(solved, 0.5 * seeds);
    }
}

TEST(a_route_too_short_for_its_gates_is_refused) {
    digdun_error error = refusal_of("dig.cells=20 gates.count=32", 1);
    assert_blames_the_route(&error);
    assert_contains(error.message, "32");
}

TEST(gates_are_spread_along_the_route) {
    enum {
        SEEDS = 100
    };
    double along[3] = {0};
    for (sample s = samples_of("bare loops.count=0 gates.count=3", SEEDS); next_sample(&s);)
        for (int32_t i = 0; i < 3; i++)
            along[i] += (double)walking_distance(&s, s.starts[0].cell, s.gates[i].to, s.count) /
                        s.stats.route_length;
    for (int32_t i = 0; i < 3; i++)
        assert_between(along[i] / SEEDS, 0.25 * i + 0.15, 0.25 * i + 0.35);
}

/* By cell: how many gates lie between it and the start. To be freed. */
static int32_t *stretches_of(const sample *s) {
    int32_t *stretches = new_array(s->count, sizeof *stretches);
    player p = {
        s, DIGDUN_NONE, 0, new_array(s->count, sizeof(bool)), new_array(s->count, sizeof(int32_t)),
        1};
    p.seen[p.visited[0] = s->starts[0].cell] = true;
    for (int32_t gate = 0; gate < s->gate_count; gate++) {
        p.keys = (1U << gate) - 1;
        explore(&p);
        for (int32_t cell = 0; cell < s->count; cell++)
            stretches[cell] += !p.seen[cell];
    }
    free(p.seen);
    free(p.visited);
    return stretches;
}

static bool is_on_route(const sample *s, int32_t cell) {
    int32_t step = DIGDUN_NONE;
    for (int32_t i = 0; step != cell && digdun_copy_route(s->dungeon, i, 1, &step) == 1; i++)
        continue;
    return step == cell;
}

static bool is_free(const sample *s, int32_t cell) {
    bool taken = cell == s->info.hub;
    for (int32_t i = 0; i < s->gate_count; i++)
        taken |= s->gates[i].key == cell;
    for (int32_t i = 0; i < s->marker_count; i++)
        taken |= s->markers[i].cell == cell;
    return !taken;
}

/* Whether the route passes the cell, or its room, unit or arena. */
static bool is_beside_route(const sample *s, int32_t cell) {
    const digdun_cell *own = &s->cells[cell];
    for (int32_t i = 0, step; digdun_copy_route(s->dungeon, i, 1, &step) == 1; i++) {
        const digdun_cell *passed = &s->cells[step];
        if (step == cell || (own->room != DIGDUN_NONE && own->room == passed->room) ||
            (own->placement != DIGDUN_NONE && own->placement == passed->placement) ||
            (own->kind == DIGDUN_CELL_HUB && passed->kind == DIGDUN_CELL_HUB))
            return true;
    }
    return false;
}

/* Lower is better. */
static int32_t rank_for_key(const sample *s, const int32_t *stretches, int32_t gate, int32_t cell) {
    return 16 * (s->cells[cell].kind == DIGDUN_CELL_DOOR) + 8 * is_beside_route(s, cell) +
           4 * is_on_route(s, cell) + 2 * (stretches[cell] != gate) +
           (link_count(&s->cells[cell]) != 1);
}

static void assert_has_the_best_place(const sample *s, const int32_t *stretches, int32_t gate) {
    const int32_t rank = rank_for_key(s, stretches, gate, s->gates[gate].key);
    assert_of(s, s->cells[s->gates[gate].key].kind != DIGDUN_CELL_DOOR);
    for (int32_t cell = 0; cell < s->count; cell++)
        if (stretches[cell] <= gate && is_free(s, cell) && !is_on_route(s, cell))
            assert_of(s, rank_for_key(s, stretches, gate, cell) >= rank);
}

TEST(a_key_lies_in_a_side_room_or_branch_and_never_in_a_doorway) {
    static const char *const recipes[] = {"", "maze", "prefab", "regions", "halls hub.size=7"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        for (sample s = samples_of(formatted("%s bare gates.count=3", recipes[i]).text, 30);
             next_sample(&s);) {
            int32_t *stretches = stretches_of(&s);
            for (int32_t gate = 0; gate < s.gate_count; gate++)
                assert_has_the_best_place(&s, stretches, gate);
            free(stretches);
        }
    }
}

TEST(dressing_moves_no_gate_or_key) {
    static const char *const recipes[] = {"gates.count=3", "maze gates.count=3",
                                          "prefab gates.count=2"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        sample bare = samples_of(formatted("%s bare", recipes[i]).text, 20);
        for (sample s = samples_of(recipes[i], 20); (void)next_sample(&bare), next_sample(&s);)
            assert_of(&s, memcmp(s.gates, bare.gates, (size_t)s.gate_count * sizeof *s.gates) == 0);
    }
}

TEST(gates_keep_their_distance) {
    static const char *const recipes[] = {"", "maze maze.braid_percent=10",
                                          "maze maze.braid_percent=50", "regions",
                                          "regions dungeon.width=78 dungeon.depth=23"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        for (sample s = samples_of(formatted("%s bare gates.count=3", recipes[i]).text, 200);
             next_sample(&s);) {
            const int32_t spacing = s.stats.route_length / 4;
            const int32_t least = ddn_max(3, s.report.attempts <= 32 ? spacing / 4 : 0);
            for (int32_t gate = 1; gate < 3; gate++)
                assert_of(&s, walking_distance(&s, s.gates[gate - 1].from, s.gates[gate].from,
                                               s.count) >= least);
        }
    }
}

TEST(a_lack_of_cells_for_keys_is_named) {
    digdun_error error = refusal_of("dig.cells=3 gates.count=1", 1);
    assert_contains(error.message, "free for keys");
}

RUN_TESTS(cmocka_unit_test(gates_keep_their_distance),
          cmocka_unit_test(a_lack_of_cells_for_keys_is_named),
          cmocka_unit_test(three_gates_among_twenty_loops_need_every_key_on_every_seed),
          cmocka_unit_test(any_layout_needs_every_key_or_says_that_it_cannot_hold_the_gates),
          cmocka_unit_test(a_route_too_short_for_its_gates_is_refused),
          cmocka_unit_test(gates_are_spread_along_the_route),
          cmocka_unit_test(a_key_lies_in_a_side_room_or_branch_and_never_in_a_doorway),
          cmocka_unit_test(dressing_moves_no_gate_or_key))
