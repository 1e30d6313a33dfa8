/* A player takes every token from which there is a way back, so a search branches only on which
 * token to fetch across a one-way passage. Each failure says which missing tokens caused it, and
 * is not tried again without one of those. */
#include "explorer.h"

#include <string.h>

static size_t size_for(const ddn_room_graph *graph) {
    return sizeof(ddn_explorer) + 2 * (size_t)graph->rooms.count * sizeof(ddn_room_set);
}

ddn_explorer *ddn_create_explorer(ddn_memory *memory, const ddn_room_graph *graph, int64_t work) {
    ddn_explorer *explorer = ddn_allocate(memory, size_for(graph));
    if (!explorer)
        return NULL;
    explorer->graph = graph;
    explorer->work_left = work;
    explorer->lock_count = 0;
    int32_t tokens = 0;
    for (; tokens < graph->key_count; tokens++)
        explorer->token_rooms[tokens] = graph->keys[tokens].room;
    for (int32_t index = 0; index < graph->gate_count; index++) {
        const ddn_graph_gate *gate = &graph->gates[index];
        const ddn_graph_way *way = &graph->ways.items[gate->way];
        if (index == 0 || gate[-1].way != gate->way)
            explorer->locks[explorer->lock_count++] = (ddn_lock){way->from, way->to, 0};
        explorer->locks[explorer->lock_count - 1].needs |=
            1U << (gate->key == DIGDUN_NONE ? tokens : gate->key);
        if (gate->key == DIGDUN_NONE)
            explorer->token_rooms[tokens++] = way->from;
    }
    explorer->all_tokens = (uint32_t)((UINT64_C(1) << tokens) - 1);
    return explorer;
}

void ddn_destroy_explorer(ddn_explorer *explorer, ddn_memory *memory) {
    ddn_release(memory, explorer, size_for(explorer->graph));
}

/* Warshall's algorithm. */
static void close_transitively(ddn_room_set *sets, int32_t count) {
    for (int32_t via = 0; via < count; via++) {
        ddn_set_add(&sets[via], via);
        for (int32_t room = 0; room < count; room++) {
            if (ddn_set_has(&sets[room], via))
                ddn_set_unite(&sets[room], &sets[via]);
        }
    }
}

void ddn_chart_graph(ddn_explorer *explorer, bool secrets_are_open) {
    const ddn_room_graph *graph = explorer->graph;
    ddn_room_set *onward = explorer->free_walks, *backward = onward + graph->rooms.count;
    memset(onward, 0, 2 * (size_t)graph->rooms.count * sizeof *onward);
    for (int32_t index = 0; index < graph->ways.count; index++) {
        const ddn_graph_way *way = &graph->ways.items[index];
        if (way->kind == DIGDUN_WAY_LOCKED || way->kind == DIGDUN_WAY_SHORTCUT ||
            (way->kind == DIGDUN_WAY_SECRET && !secrets_are_open))
            continue;
        ddn_set_add(&onward[way->from], way->to);
        ddn_set_add(&backward[way->to], way->from);
        if (way->kind != DIGDUN_WAY_ONE_WAY) {
            ddn_set_add(&onward[way->to], way->from);
            ddn_set_add(&backward[way->from], way->to);
        }
    }
    close_transitively(onward, graph->rooms.count);
    close_transitively(backward, graph->rooms.count);
}

static uint32_t tokens_in(ddn_explorer *explorer, const ddn_room_set *rooms, uint32_t among) {
    uint32_t found = 0;
    for (; among != 0; among &= among - 1, explorer->work_left--) {
        const int32_t token = ddn_lowest_bit(among);
        found |= (uint32_t)ddn_set_has(rooms, explorer->token_rooms[token]) << token;
    }
    return found;
}

typedef struct region {
    ddn_room_set rooms;
    uint32_t lacking; /* a token for each lock that leads out of it */
} region;

/* Where a player could walk, or walk from, who got each token in `takes` by merely being able to.
 */
static region region_of(ddn_explorer *explorer, ddn_player player, bool is_backward) {
    const ddn_room_set *walks =
        explorer->free_walks + (is_backward ? explorer->graph->rooms.count : 0);
    region found = {walks[player.room], 0};
    uint32_t shut = (uint32_t)((UINT64_C(1) << explorer->lock_count) - 1);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        found.lacking = 0;
        player.held |= tokens_in(explorer, &found.rooms, player.takes & ~player.held);
        for (uint32_t left = shut; left != 0; left &= left - 1, explorer->work_left--) {
            const ddn_lock *lock = &explorer->locks[ddn_lowest_bit(left)];
            const bool has_from = ddn_set_has(&found.rooms, lock->from);
            const uint32_t missing = lock->needs & ~player.held;
            if (has_from == ddn_set_has(&found.rooms, lock->to)) {
                shut &= ~((uint32_t)has_from << ddn_lowest_bit(left));
            } else if (missing == 0) {
                ddn_set_unite(&found.rooms, &walks[has_from ? lock->to : lock->from]);
                has_grown = true;
            } else if (!(missing & found.lacking)) {
                found.lacking |= 1U << ddn_lowest_bit(missing);
            }
        }
    }
    return found;
}

static region ahead_of(ddn_explorer *explorer, int32_t room, uint32_t held) {
    return region_of(explorer, (ddn_player){room, held, 0}, false);
}

/* Picks up what can be fetched with a way back, and gives all that then lies ahead. */
static region gather(ddn_explorer *explorer, ddn_player *player) {
    for (;;) {
        const region ahead = ahead_of(explorer, player->room, player->held);
        const uint32_t seen = tokens_in(explorer, &ahead.rooms, player->takes & ~player->held);
        if (seen == 0)
            return ahead;
        const region behind =
            region_of(explorer, (ddn_player){player->room, player->held, 0}, true);
        const uint32_t fetched = tokens_in(explorer, &behind.rooms, seen);
        if (fetched == 0)
            return ahead;
        player->held |= fetched;
    }
}

/* Leaves out a token if another can be picked up on the way to it. */
static uint32_t foremost(ddn_explorer *explorer, uint32_t tokens, uint32_t held) {
    for (uint32_t left = tokens; left != 0; left &= left - 1, left &= tokens) {
        const int32_t token = ddn_lowest_bit(left);
        const region beyond = ahead_of(explorer, explorer->token_rooms[token], held);
        tokens &= ~tokens_in(explorer, &beyond.rooms, tokens & ~(1U << token));
    }
    return tokens;
}

/* A place where the player has to choose. */
typedef struct choice {
    ddn_player player;
    int32_t token; /* which the choice before came here for */
    uint32_t untried, lacking;
} choice;

typedef struct search {
    ddn_explorer *explorer;
    ddn_room_set *wanted;
    choice choices[DIGDUN_MAX_GATES + 1]; /* each holds more tokens than the one before */
    int32_t depth;
} search;

/* Adds a choice, unless nothing is wanted any more. */
static bool arrive(search *state, ddn_player player, int32_t token) {
    ddn_explorer *explorer = state->explorer;
    const region ahead = gather(explorer, &player);
    ddn_set_remove(state->wanted, &ahead.rooms);
    if (ddn_first_in_both(state->wanted, state->wanted) == DIGDUN_NONE)
        return false;
    /* With a way back to an earlier choice, this one is better in every way and takes its place. */
    for (int32_t earlier = 0; earlier < state->depth; earlier++) {
        if (ddn_set_has(&ahead.rooms, state->choices[earlier].player.room)) {
            token = state->choices[earlier].token;
            state->depth = earlier;
        }
    }
    choice *added = &state->choices[state->depth++];
    const region at_best = region_of(explorer, player, false);
    *added = (choice){player, token, 0, at_best.lacking};
    if (ddn_first_in_both(state->wanted, &at_best.rooms) != DIGDUN_NONE) {
        const uint32_t seen = tokens_in(explorer, &ahead.rooms, player.takes & ~player.held);
        added->untried = foremost(explorer, seen, player.held);
        added->lacking = ahead.lacking;
    }
    return true;
}

static bool recall(ddn_explorer *explorer, int32_t token, uint32_t held, uint32_t *lacking) {
    const int32_t count = ddn_min(explorer->lesson_counts[token], DDN_LESSONS_PER_TOKEN);
    explorer->work_left -= 1 + count / 4;
    for (int32_t index = 0; index < count; index++) {
        if (!(explorer->lessons[token][index] & held)) {
            *lacking |= explorer->lessons[token][index];
            return true;
        }
    }
    return false;
}

static void give_up_choice(search *state) {
    const choice *failed = &state->choices[--state->depth];
    const int32_t place = state->explorer->lesson_counts[failed->token]++ % DDN_LESSONS_PER_TOKEN;
    state->explorer->lessons[failed->token][place] = failed->lacking;
    state->choices[state->depth - 1].lacking |= failed->lacking;
}

bool ddn_explore(ddn_explorer *explorer, ddn_player player, ddn_room_set *wanted,
                 uint32_t *lacking) {
    search state = {.explorer = explorer, .wanted = wanted};
    memset(explorer->lesson_counts, 0, sizeof explorer->lesson_counts);
    explorer->work_left -= DIGDUN_MAX_GATES;
    player.takes &= explorer->all_tokens;
    *lacking = 0;
    if (explorer->work_left < 0)
        return false;
    if (!arrive(&state, player, DIGDUN_NONE))
        return true;
    while (explorer->work_left >= 0 && (state.depth > 1 || state.choices[0].untried != 0)) {
        choice *last = &state.choices[state.depth - 1];
        if (last->untried == 0) {
            give_up_choice(&state);
            continue;
        }
        const int32_t token = ddn_lowest_bit(last->untried);
        last->untried &= last->untried - 1;
        const ddn_player next = {explorer->token_rooms[token], last->player.held | 1U << token,
                                 player.takes};
        if (!recall(explorer, token, next.held, &last->lacking) && !arrive(&state, next, token))
            return true;
    }
    *lacking = state.choices[0].lacking;
    return false;
}

bool ddn_can_reach(ddn_explorer *explorer, ddn_player player, int32_t room, uint32_t *lacking) {
    ddn_room_set wanted = {{0}};
    ddn_set_add(&wanted, room);
    return ddn_explore(explorer, player, &wanted, lacking);
}
