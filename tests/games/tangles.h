/* Random small missions, built on a lattice of passages, and whether they can be finished. Many
 * cannot, and many more can be lost by a wrong turn. */
#ifndef TESTS_GAMES_TANGLES_H
#define TESTS_GAMES_TANGLES_H

#include "base/random.h"
#include "support/sample.h"

enum {
    TANGLE_FORKS = 4, /* along each side */
    TANGLE_PITCH = 3,
    TANGLE_GATES = 8,
    TANGLE_IDOL = 1 << TANGLE_GATES
};

typedef struct tangle {
    ddn_random random;
    digdun_change changes[256];
    int32_t count, gates;
} tangle;

static inline digdun_spot any_fork(tangle *t) {
    const int32_t fork = 1 + ddn_random_below(&t->random, TANGLE_FORKS * TANGLE_FORKS - 2);
    return (digdun_spot){fork % TANGLE_FORKS * TANGLE_PITCH, fork / TANGLE_FORKS * TANGLE_PITCH, 0};
}

/* Perhaps puts something on a link of a cell, facing either way. */
static inline void hinder(tangle *t, digdun_spot at, int32_t side) {
    static const int32_t barriers[] = {DIGDUN_BARRIER_ONE_WAY, DIGDUN_BARRIER_ONE_WAY,
                                       DIGDUN_BARRIER_ONE_WAY, DIGDUN_BARRIER_ONE_WAY,
                                       DIGDUN_BARRIER_SECRET,  DIGDUN_BARRIER_DOOR};
    const int32_t drawn = ddn_random_below(&t->random, 16);
    if (ddn_random_below(&t->random, 4) == 0) {
        at = (digdun_spot){at.x + (side == DIGDUN_EAST), at.z + (side == DIGDUN_SOUTH), 0};
        side ^= 2;
    }
    if (drawn < DDN_COUNT(barriers)) {
        t->changes[t->count++] =
            (digdun_change){DIGDUN_SET_BARRIER, at, side, .value = barriers[drawn]};
    } else if (drawn < DDN_COUNT(barriers) + 3 && t->gates++ < TANGLE_GATES) {
        const int32_t kind = drawn == DDN_COUNT(barriers) ? DIGDUN_GATE_SHORTCUT : DIGDUN_GATE_KEY;
        t->changes[t->count++] =
            (digdun_change){DIGDUN_SET_GATE, at, side, kind, .key = any_fork(t)};
    }
}

/* NULL if the builder refuses it, for want of a route. */
static inline digdun_dungeon *tangle_import(uint64_t seed) {
    static const char rows[] = "S.........\n.##.##.##.\n.##.##.##.\n"
                               "..........\n.##.##.##.\n.##.##.##.\n"
                               "..........\n.##.##.##.\n.##.##.##.\n"
                               ".........G\n";
    tangle t = {.random = {seed}};
    t.changes[t.count++] =
        (digdun_change){DIGDUN_SET_MARKER, any_fork(&t), .value = DIGDUN_MARKER_QUEST};
    for (int32_t line = 0; line < TANGLE_FORKS * TANGLE_PITCH; line += TANGLE_PITCH) {
        for (int32_t along = 0; along < (TANGLE_FORKS - 1) * TANGLE_PITCH; along++) {
            if (along % TANGLE_PITCH != TANGLE_PITCH - 1) {
                hinder(&t, (digdun_spot){along, line, 0}, DIGDUN_EAST);
                hinder(&t, (digdun_spot){line, along, 0}, DIGDUN_SOUTH);
            }
        }
    }
    const digdun_map map = {.struct_size = sizeof map,
                            .rows = rows,
                            .rows_size = sizeof rows - 1,
                            .changes = t.changes,
                            .change_count = t.count,
                            .change_size = sizeof *t.changes};
    digdun_generator *generator = generator_with("bare");
    digdun_dungeon *dungeon = NULL;
    digdun_import(generator, &map, seed, &dungeon, NULL);
    digdun_generator_destroy(generator);
    return dungeon;
}

/* What is held after a step to a linked cell, or DIGDUN_NONE if it cannot be taken. */
static inline int32_t held_after(const sample *s, int32_t from, int32_t to, int32_t held) {
    for (const digdun_barrier *b = s->barriers; b < s->barriers + s->barrier_count; b++)
        if (b->kind == DIGDUN_BARRIER_ONE_WAY && b->from == to && b->to == from)
            return DIGDUN_NONE;
    int32_t found = s->marker_count > 0 && s->markers[0].cell == to ? TANGLE_IDOL : 0;
    for (int32_t i = 0; i < s->gate_count; i++) {
        const digdun_gate *gate = &s->gates[i];
        const bool is_here =
            (gate->from == from && gate->to == to) || (gate->from == to && gate->to == from);
        if (is_here && !(held >> i & 1) && gate->key != from)
            return DIGDUN_NONE;
        found |= gate->key == to || gate->key == from ? 1 << i : 0;
    }
    return held | found;
}

/* By trying every cell with every set of things held. */
static inline bool tangle_can_be_finished(const sample *s) {
    const int32_t states = s->count * 2 * TANGLE_IDOL;
    bool *is_seen = new_array(states, sizeof *is_seen);
    int32_t *pending = new_array(states + 1, sizeof *pending);
    bool is_finished = false;
    pending[0] = s->starts[0].cell + (s->marker_count > 0 ? 0 : TANGLE_IDOL * s->count);
    for (int32_t count = 1; count > 0 && !is_finished;) {
        const int32_t state = pending[--count];
        const int32_t cell = state % s->count;
        is_finished = cell == s->goals[0].cell && (state / s->count & TANGLE_IDOL);
        for (int32_t side = 0; side < 4; side++) {
            const int32_t to = s->cells[cell].links[side];
            const int32_t held =
                to == DIGDUN_NONE ? DIGDUN_NONE : held_after(s, cell, to, state / s->count);
            if (held != DIGDUN_NONE && !is_seen[held * s->count + to]) {
                pending[count++] = held * s->count + to;
                is_seen[held * s->count + to] = true;
            }
        }
    }
    free(is_seen);
    free(pending);
    return is_finished;
}

#endif
