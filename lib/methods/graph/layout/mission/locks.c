#include "locks.h"

/* How readily each is lengthened, against 1 for any other open way. */
enum {
    KEY_BRANCH = 2,
    APPROACH = 3,
    LONG_WAY_OUT = 5
};

typedef struct spine {
    ddn_story *story;
    int32_t act; /* the latest */
    int32_t keys_left;
    int32_t kept_rooms, kept_loops; /* for what is grafted on later */
} spine;

/* A room of these acts that can take more ways. Those far into the mission are likelier. */
static int32_t choose_room(const ddn_story *story, int32_t first_act, int32_t last_act,
                           int32_t ways) {
    int32_t best = DIGDUN_NONE, best_score = INT32_MIN;
    for (int32_t room = 0; room < story->plane.graph->rooms.count; room++) {
        if (story->acts[room] < first_act || story->acts[room] > last_act)
            continue;
        const int32_t excess = ddn_max(0, story->plane.degree[room] + ways - DDN_USUAL_MOST_WAYS);
        const int32_t score = ddn_random_below(story->random, 8) + 2 * story->acts[room] -
                              100 * excess -
                              (story->parts[room] == DDN_PART_PLAIN   ? 0
                               : story->parts[room] == DDN_PART_ENTRY ? 6
                                                                      : 50);
        best = score > best_score ? room : best;
        best_score = ddn_max(score, best_score);
    }
    return best;
}

static int32_t add_vault(ddn_story *story, int32_t corner, int32_t kind, int32_t stretch) {
    ddn_room_graph *graph = story->plane.graph;
    corner = ddn_branch_off(story, corner, kind, DDN_PART_VAULT);
    story->stretch[corner / 2] *= stretch;
    graph->keys[graph->key_count++] =
        (ddn_graph_key){.room = ddn_room_at_end(&story->plane, corner)};
    return corner;
}

static void hide_down_a_branch(ddn_story *story, int32_t room) {
    add_vault(story, ddn_some_corner(story, room), DIGDUN_WAY_OPEN, KEY_BRANCH);
}

/* Each takes one loop, and at least one spare room. */
static void hide_round_a_cycle(ddn_story *story, int32_t room, int32_t pattern) {
    const int32_t home = ddn_some_corner(story, room);
    const bool may_be_one_way = story->patterns & DIGDUN_PATTERN_NO_RETREAT;
    if (pattern == DIGDUN_PATTERN_SHORTCUT) {
        const int32_t out = ddn_lead_on(story, home, 2);
        ddn_close_cycle(story, add_vault(story, out, DIGDUN_WAY_OPEN, LONG_WAY_OUT), home,
                        DIGDUN_WAY_SHORTCUT);
    } else if (pattern == DIGDUN_PATTERN_NO_RETREAT) {
        story->spare_rooms--;
        const int32_t in = ddn_branch_off(story, home, DIGDUN_WAY_ONE_WAY, DDN_PART_PLAIN);
        ddn_close_cycle(story, add_vault(story, in, DIGDUN_WAY_OPEN, LONG_WAY_OUT), home,
                        DIGDUN_WAY_ONE_WAY);
    } else {
        const int32_t vault =
            add_vault(story, ddn_lead_on(story, home, 1), DIGDUN_WAY_OPEN, LONG_WAY_OUT);
        const bool is_valve = may_be_one_way && ddn_random_percent(story->random, 50);
        ddn_close_cycle(story, vault, home, is_valve ? DIGDUN_WAY_ONE_WAY : DIGDUN_WAY_DOOR);
    }
}

static bool has_gate_to_spare(const spine *state) {
    const ddn_room_graph *graph = state->story->plane.graph;
    int32_t gates = graph->key_count + state->keys_left;
    for (int32_t way = 0; way < graph->ways.count; way++)
        gates += graph->ways.items[way].kind == DIGDUN_WAY_SHORTCUT;
    return gates < DIGDUN_MAX_GATES;
}

/* 0 for a key down a plain branch. */
static int32_t choose_pattern(const spine *state) {
    const ddn_story *story = state->story;
    const int32_t loops = state->kept_loops + 1, rooms = state->kept_rooms + 1;
    const struct {
        int32_t pattern, weight;
    } choices[] = {{0, 3},
                   {DIGDUN_PATTERN_LOCK_AND_KEY,
                    4 * ddn_can_afford(story, DIGDUN_PATTERN_LOCK_AND_KEY, loops, rooms)},
                   {DIGDUN_PATTERN_TWO_KEYS,
                    2 * (state->keys_left >= 2 && (story->patterns & DIGDUN_PATTERN_TWO_KEYS))},
                   {DIGDUN_PATTERN_SHORTCUT,
                    2 * (ddn_can_afford(story, DIGDUN_PATTERN_SHORTCUT, loops, rooms + 1) &&
                         has_gate_to_spare(state))},
                   {DIGDUN_PATTERN_NO_RETREAT,
                    2 * ddn_can_afford(story, DIGDUN_PATTERN_NO_RETREAT, loops, rooms)}};
    int32_t total = 0, chosen = 0;
    for (int32_t index = 0; index < DDN_COUNT(choices); index++)
        total += choices[index].weight;
    for (int32_t draw = ddn_random_below(story->random, total); draw >= choices[chosen].weight;
         chosen++)
        draw -= choices[chosen].weight;
    return choices[chosen].pattern;
}

/* Either the gate or the key is in the latest act, which therefore has to be played. Returns the
 * room for the gate. */
static int32_t hide_keys(const spine *state, int32_t pattern) {
    ddn_story *story = state->story;
    const int32_t act = state->act, earlier = ddn_max(0, act - 2);
    const int32_t plot =
        pattern == DIGDUN_PATTERN_LOCK_AND_KEY ? 0 : ddn_random_below(story->random, 4);
    const bool gate_is_earlier = plot == 1, key_is_earlier = plot == 2;
    const int32_t gate_room =
        choose_room(story, gate_is_earlier ? earlier : act, act - (gate_is_earlier && act > 0),
                    pattern == DIGDUN_PATTERN_LOCK_AND_KEY ? 3 : 1);
    if (pattern == DIGDUN_PATTERN_LOCK_AND_KEY) {
        hide_round_a_cycle(story, gate_room, pattern);
        return gate_room;
    }
    const bool is_cycle = pattern != 0 && pattern != DIGDUN_PATTERN_TWO_KEYS;
    int32_t roots[2];
    const int32_t branches = pattern == DIGDUN_PATTERN_TWO_KEYS ? 2 : 1;
    /* The ways to come are counted for the while, so that each choice leaves space for the others.
     */
    story->plane.degree[gate_room]++;
    for (int32_t branch = 0; branch < branches; branch++) {
        roots[branch] =
            choose_room(story, key_is_earlier || branch > 0 ? earlier : act, act, 1 + is_cycle);
        story->plane.degree[roots[branch]]++;
    }
    story->plane.degree[gate_room]--;
    for (int32_t branch = 0; branch < branches; branch++)
        story->plane.degree[roots[branch]]--;
    for (int32_t branch = 0; branch < branches; branch++) {
        if (is_cycle)
            hide_round_a_cycle(story, roots[branch], pattern);
        else
            hide_down_a_branch(story, roots[branch]);
    }
    return gate_room;
}

/* Returns the corner beyond it. */
static int32_t add_lock(spine *state) {
    ddn_story *story = state->story;
    ddn_room_graph *graph = story->plane.graph;
    const int32_t first_key = graph->key_count;
    const int32_t gate_room = hide_keys(state, choose_pattern(state));
    state->keys_left -= graph->key_count - first_key;
    story->spare_rooms += graph->key_count - first_key - 1; /* two keys open one room */
    const int32_t beyond =
        ddn_branch_off(story, ddn_some_corner(story, gate_room), DIGDUN_WAY_LOCKED,
                       state->keys_left == 0 ? DDN_PART_BOSS : DDN_PART_PLAIN);
    story->acts[graph->rooms.count - 1] = ++state->act;
    for (int32_t key = first_key; key < graph->key_count; key++)
        graph->gates[graph->gate_count++] = (ddn_graph_gate){beyond / 2, key};
    return beyond;
}

/* A first way, since every other step needs a corner. */
static int32_t leave_entry(ddn_story *story, ddn_part part) {
    for (int32_t room = 0; room < 2; room++) {
        ddn_add_lone_room(&story->plane, story->usual_room);
        story->acts[room] = 0;
        story->parts[room] = (int32_t)(room == 0 ? DDN_PART_ENTRY : part);
    }
    story->stretch[0] = APPROACH;
    return ddn_join_corners(&story->plane, (ddn_graph_way){0, 1, DIGDUN_WAY_OPEN}, DIGDUN_NONE,
                            DIGDUN_NONE);
}

void ddn_write_locks(ddn_story *story, int32_t keys) {
    spine state = {.story = story, .keys_left = keys};
    state.kept_rooms = story->spare_rooms / 4;
    state.kept_loops =
        ddn_random_between(story->random, story->loops_left / 3, (2 * story->loops_left + 1) / 3);
    int32_t corner = leave_entry(story, keys == 0 ? DDN_PART_BOSS : DDN_PART_PLAIN);

    while (state.keys_left > 0) {
        corner = add_lock(&state);
        const int32_t share = (story->spare_rooms - state.kept_rooms) / ddn_max(1, state.keys_left);
        if (state.keys_left > 0 && share >= 2 && ddn_random_percent(story->random, 60))
            story->stretch[ddn_lead_on(story, corner, 1) / 2] = APPROACH;
    }
    story->plane.graph->goal = ddn_room_at_end(
        &story->plane, ddn_branch_off(story, corner, DIGDUN_WAY_OPEN, DDN_PART_EXIT));
}
