/* Dungeons of every kind, each with a navigator:
 *
 *     for (level l = levels(3); next_level(&l);)
 */
#ifndef TESTS_NAVIGATION_LEVELS_H
#define TESTS_NAVIGATION_LEVELS_H

#include "base/random.h"
#include "support/graph.h"

typedef struct level {
    sample s;
    int32_t recipe, seeds;
    digdun_navigator *navigator;
    int32_t gate_count;
    digdun_gate gates[DIGDUN_MAX_GATES];
    double column, step; /* metres */
    int32_t *list;       /* room for every cell */
    ddn_random random;
} level;

/* The presets, and then what they lack. NULL after the last. */
static inline const char *level_recipe(int32_t index) {
    static const char *const more[] = {
        "gates.count=3 loops.count=20 landmarks.hollows=20 landmarks.chasms=20",
        "flat gates.count=4 landmarks.chasms=10",
        "maze gates.count=32",
        "halls dressing.theme=building dressing.props_percent=100 gates.count=1",
        "dungeon.headroom=5 leveling.max_slope_rise=3 dig.max_rise=5 landmarks.hollows=20",
        "regions dungeon.cell_mm=1500 dressing.theme=street dressing.props_percent=100",
        "regions dungeon.cell_mm=1000 dressing.props_percent=100",
        "leveling.max_slope_rise=0 dungeon.cell_mm=3333 dungeon.step_mm=1111",
        NULL};
    static short_text preset;
    if (index >= digdun_preset_count())
        return more[index - digdun_preset_count()];
    /* test_barriers.c has the references that know of doors and unsafe ground. */
    preset =
        formatted("%s doors.percent=0 pools.count=0 graph.patterns=lock_and_key,two_keys,shortcut",
                  digdun_preset_name(index));
    return preset.text;
}

static inline level levels(int32_t seeds) {
    return (level){.s = samples_of(level_recipe(0), seeds), .seeds = seeds};
}

static inline bool next_level(level *l) {
    digdun_navigator_destroy(l->navigator);
    free(l->list);
    while (!next_sample(&l->s)) {
        const char *recipe = level_recipe(++l->recipe);
        if (!recipe)
            return false;
        l->s = samples_of(recipe, l->seeds);
    }
    assert_ok(digdun_navigator_create(l->s.dungeon, &l->navigator, NULL));
    /* A mission has doors whatever the share. */
    for (int32_t door = 0; door < digdun_barrier_count(l->s.dungeon); door++)
        assert_ok(digdun_open_barrier(l->navigator, door, 1, NULL));
    l->gate_count =
        digdun_copy_gates(l->s.dungeon, 0, DIGDUN_MAX_GATES, l->gates, sizeof *l->gates);
    l->column = l->s.info.cell_mm / 1000.0;
    l->step = l->s.info.step_mm / 1000.0;
    l->list = new_array(l->s.count, sizeof *l->list);
    return true;
}

static inline int32_t any_cell(level *l) {
    return ddn_random_below(&l->random, l->s.count);
}

static inline double any_between(level *l, double least, double most) {
    return least + (most - least) * (double)(ddn_random_word(&l->random) >> 11) * 0x1p-53;
}

/* Three in four are open. */
static inline uint32_t any_gates(level *l) {
    const uint64_t word = ddn_random_word(&l->random);
    return (uint32_t)(word | word >> 32);
}

static inline bool is_lift(const level *l, int32_t cell, int32_t side) {
    const int32_t via = l->s.cells[cell].via[side];
    return via == DIGDUN_VIA_LADDER || via == DIGDUN_VIA_ROPE || via == DIGDUN_VIA_ELEVATOR;
}

/* What crossing a side costs, or 0 if it cannot be done. */
static inline int32_t crossing_cost(const level *l, int32_t cell, int32_t side,
                                    const digdun_travel *travel) {
    const int32_t next = l->s.cells[cell].links[side];
    for (int32_t i = 0; i < l->gate_count; i++) {
        const digdun_gate *gate = &l->gates[i];
        if (((gate->from == cell && gate->to == next) ||
             (gate->to == cell && gate->from == next)) &&
            !(travel->open_gates >> i & 1))
            return 0;
    }
    return next == DIGDUN_NONE ? 0 : is_lift(l, cell, side) ? 1 + travel->lift_cost : 1;
}

static inline int32_t side_to(const level *l, int32_t cell, int32_t next) {
    int32_t side = 0;
    while (side < 3 && l->s.cells[cell].links[side] != next)
        side++;
    assert_of(&l->s, l->s.cells[cell].links[side] == next);
    return side;
}

/* Dijkstra's search with no queue at all, which never enters `without`. The result is for free().
 */
static inline int32_t *plain_costs(const level *l, const int32_t *sources, int32_t source_count,
                                   const digdun_travel *travel, int32_t without) {
    int32_t *costs = new_array(l->s.count, sizeof *costs);
    int32_t *open = new_array(l->s.count + source_count, sizeof *open);
    memset(costs, 0xFF, (size_t)l->s.count * sizeof *costs);
    int32_t count = 0;
    for (; count < source_count; count++)
        costs[open[count] = sources[count]] = 0;
    while (count > 0) {
        int32_t best = 0;
        for (int32_t i = 1; i < count; i++)
            best = costs[open[i]] < costs[open[best]] ? i : best;
        const int32_t cell = open[best];
        open[best] = open[--count];
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = l->s.cells[cell].links[side];
            const int32_t cost = crossing_cost(l, cell, side, travel);
            if (cost == 0 || next == without)
                continue;
            if (costs[next] == DIGDUN_NONE)
                open[count++] = next;
            if (costs[next] == DIGDUN_NONE || costs[cell] + cost < costs[next])
                costs[next] = costs[cell] + cost;
        }
    }
    free(open);
    return costs;
}

/* Into the level's list. Returns its length. */
static inline int32_t find_path(level *l, int32_t from, int32_t to, const digdun_travel *travel) {
    int32_t length = -1;
    assert_ok(digdun_find_path(l->navigator, from, to, travel, l->list, l->s.count, &length, NULL));
    return length;
}

static const digdun_travel anywhere = {
    .struct_size = sizeof anywhere, .open_gates = DIGDUN_ALL_GATES, .lift_cost = 0};

#endif
