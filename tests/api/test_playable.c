/* Dungeons with doors, secrets, pools and gates together, played by a solver that knows only the
 * public records. DIGDUN_SEEDS takes more seeds. */
#include "support/graph.h"

static bool may_pass(const sample *s, const bool *seen, int32_t cell, int32_t next,
                     bool finds_secrets) {
    const int32_t barrier = barrier_between(s, cell, next);
    for (int32_t i = 0; i < s->gate_count; i++)
        if (s->gates[i].from == cell && s->gates[i].to == next && !seen[s->gates[i].key])
            return false;
    return !is_unsafe(&s->cells[next]) && (barrier == DIGDUN_NONE || finds_secrets ||
                                           s->barriers[barrier].kind == DIGDUN_BARRIER_DOOR);
}

/* By cell, whether a player gets there. To be freed. */
static bool *play(const sample *s, int32_t start, bool finds_secrets) {
    bool *seen = new_array(s->count, sizeof *seen);
    int32_t *visited = new_array(s->count, sizeof *visited);
    int32_t count = 0;
    seen[visited[count++] = start] = true;
    for (int32_t before = 0; before != count;) {
        before = count;
        for (int32_t head = 0; head < count; head++) {
            for (int32_t side = 0; side < 4; side++) {
                const int32_t next = s->cells[visited[head]].links[side];
                if (next != DIGDUN_NONE && !seen[next] &&
                    may_pass(s, seen, visited[head], next, finds_secrets))
                    seen[visited[count++] = next] = true;
            }
        }
    }
    free(visited);
    return seen;
}

/* Returns how many safe cells need a secret. */
static int32_t assert_is_playable(const sample *s, int32_t start) {
    bool *plainly = play(s, start, false);
    bool *at_all = play(s, start, true);
    int32_t hidden = 0;
    for (int32_t goal = 0; goal < digdun_goal_count(s->dungeon); goal++)
        assert_of(s, plainly[s->goals[goal].cell]);
    for (int32_t cell = 0; cell < s->count; cell++) {
        assert_of(s, at_all[cell] == !is_unsafe(&s->cells[cell]));
        hidden += at_all[cell] && !plainly[cell];
    }
    free(plainly);
    free(at_all);
    return hidden;
}

TEST(a_player_finishes_without_secrets_and_sees_all_safe_ground_with_them) {
    static const char *const recipes[] = {"",
                                          "maze maze.braid_percent=20",
                                          "prefab",
                                          "regions",
                                          "chambers",
                                          "carve.width=2 carve.erode_percent=30",
                                          "halls dig.cross_links=on route.starts=3 route.goals=2"};
    const char *wanted = getenv("DIGDUN_SEEDS");
    const int32_t seeds = wanted ? (int32_t)strtol(wanted, NULL, 10) : 200;
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        int32_t hidden = 0;
        int32_t unsafe = 0;
        for (sample s =
                 samples_of(formatted("%s gates.count=2" RICH_WORLD, recipes[i]).text, seeds);
             next_sample(&s);) {
            for (int32_t start = 0; start < digdun_start_count(s.dungeon); start++)
                hidden += assert_is_playable(&s, s.starts[start].cell);
            for (int32_t cell = 0; cell < s.count; cell++)
                unsafe += is_unsafe(&s.cells[cell]);
        }
        assert_at_least(unsafe, seeds);
        /* A maze has no rooms, and so no doors. */
        assert_at_least(hidden, strstr(recipes[i], "maze") ? 0 : seeds);
    }
}

TEST(doors_and_pools_change_no_layout_gate_or_key) {
    sample plain = samples_of("halls gates.count=2", 20);
    for (sample s = samples_of("halls gates.count=2" RICH_WORLD, 20);
         (void)next_sample(&plain), next_sample(&s);) {
        assert_of(&s, digdun_layout_hash(s.dungeon) == digdun_layout_hash(plain.dungeon));
        assert_of(&s, memcmp(s.gates, plain.gates, 2 * sizeof *s.gates) == 0);
        assert_of(&s, digdun_hash(s.dungeon) != digdun_hash(plain.dungeon));
    }
}

RUN_TESTS(cmocka_unit_test(a_player_finishes_without_secrets_and_sees_all_safe_ground_with_them),
          cmocka_unit_test(doors_and_pools_change_no_layout_gate_or_key))
