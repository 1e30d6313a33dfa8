/* Graphs of rooms with no layout, and a search of every state that a player can get into. */
#ifndef TESTS_METHODS_MISSIONS_H
#define TESTS_METHODS_MISSIONS_H

#include "api/handle.h"
#include "methods/graph/layout/mission/mission.h"
#include "support/recipe.h"

/* The graph has to be freed with the generator's memory. */
static inline digdun_status make_graph(digdun_generator *generator, uint64_t seed,
                                       ddn_room_graph *graph, digdun_error *error) {
    ddn_build build = ddn_build_with(generator, error);
    *graph = (ddn_room_graph){0};
    DDN_TRY(ddn_check_mission(&build));
    build.dungeon = ddn_dungeon_create(build.memory, build.settings, seed);
    build.random = (ddn_random){seed};
    const digdun_status status = ddn_make_room_graph(&build, graph);
    assert_int_equal(build.scratch->taken, 0);
    digdun_dungeon_destroy(build.dungeon);
    return status;
}

typedef struct played_way {
    int32_t from, to, kind; /* of digdun_way_kind */
    uint32_t needs;         /* keys, or a bit of its own for a shortcut's bar */
} played_way;

typedef struct game {
    int32_t rooms, start, goal, way_count, bits;
    played_way ways[64];
    int32_t key_count, key_rooms[32];
} game;

/* A state is a room, with the keys held and the bars lifted. Returns how many follow from one. */
static inline int32_t moves_from(const game *rules, int32_t from, bool secrets, int32_t *next) {
    const int32_t room = from >> rules->bits, held = from & ((1 << rules->bits) - 1);
    int32_t count = 0;
    for (int32_t key = 0; key < rules->key_count; key++)
        if (rules->key_rooms[key] == room)
            next[count++] = from | 1 << key;
    for (const played_way *way = rules->ways; way < rules->ways + rules->way_count; way++) {
        const bool is_open =
            !(way->needs & ~(uint32_t)held) && (secrets || way->kind != DIGDUN_WAY_SECRET);
        if (way->from == room && way->kind == DIGDUN_WAY_SHORTCUT) {
            next[count++] = from | (int32_t)way->needs;
            next[count++] = way->to << rules->bits | held | (int32_t)way->needs;
        } else if (way->from == room && is_open) {
            next[count++] = way->to << rules->bits | held;
        } else if (way->to == room && is_open && way->kind != DIGDUN_WAY_ONE_WAY) {
            next[count++] = way->from << rules->bits | held;
        }
    }
    return count;
}

typedef struct verdict {
    bool misses_a_room, needs_a_secret, strands;
} verdict;

/* Lists the states that can be reached, and returns how many. */
static inline int32_t states_of(const game *rules, bool secrets, int32_t *states) {
    bool *seen = new_array(rules->rooms << rules->bits, sizeof *seen);
    int32_t count = 1, next[160];
    states[0] = rules->start << rules->bits;
    seen[states[0]] = true;
    for (int32_t done = 0; done < count; done++)
        for (int32_t move = moves_from(rules, states[done], secrets, next) - 1; move >= 0; move--)
            if (!seen[next[move]]) {
                seen[next[move]] = true;
                states[count++] = next[move];
            }
    free(seen);
    return count;
}

static inline verdict play_every_way(const game *rules) {
    int32_t *states = new_array(rules->rooms << rules->bits, sizeof *states), next[160];
    bool *wins = new_array(rules->rooms << rules->bits, sizeof *wins);
    verdict found = {.needs_a_secret = true};
    for (int32_t at = states_of(rules, false, states) - 1; at >= 0; at--)
        found.needs_a_secret &= states[at] >> rules->bits != rules->goal;
    const int32_t count = states_of(rules, true, states);
    uint64_t rooms = 0;
    for (bool has_grown = true; has_grown;) {
        has_grown = found.strands = false;
        for (int32_t at = count - 1; at >= 0; at--) {
            const int32_t from = states[at];
            rooms |= UINT64_C(1) << (from >> rules->bits);
            if (wins[from])
                continue;
            wins[from] = from >> rules->bits == rules->goal;
            for (int32_t move = moves_from(rules, from, true, next) - 1; move >= 0; move--)
                wins[from] |= wins[next[move]];
            has_grown |= wins[from];
            found.strands |= !wins[from];
        }
    }
    found.misses_a_room = rooms != (UINT64_C(1) << rules->rooms) - 1;
    free(states);
    free(wins);
    return found;
}

#endif
