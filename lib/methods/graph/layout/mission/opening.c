#include "opening.h"

#include "../../../../options/way_words.h"
#include "room_labels.h"

#include <string.h>

/* An end of a way is twice its number, plus 1 for its `to`. Keys and gates are bits. */
typedef struct flood {
    const ddn_room_graph *graph;
    int32_t *first_end, *next_end; /* the ends in each room, as a list */
    int32_t *rank, *queue;         /* in which order the rooms were reached, and its inverse */
    int32_t reached, expanded;
    uint32_t held, opened;
    uint32_t needs[DIGDUN_MAX_GATES]; /* the keys of all the gates of a gate's way */
    int32_t order[DIGDUN_MAX_GATES];  /* ways, as their gates opened */
    int32_t ways_opened;
    int32_t last_secret; /* before the goal; one is taken only when nothing else is left */
} flood;

static bool is_reached(const flood *state, int32_t room) {
    return state->rank[room] != DIGDUN_NONE;
}

static void enter(flood *state, int32_t room) {
    if (is_reached(state, room))
        return;
    state->rank[room] = state->reached;
    state->queue[state->reached++] = room;
}

static void spread(flood *state) {
    while (state->expanded < state->reached) {
        for (int32_t end = state->first_end[state->queue[state->expanded++]]; end != DIGDUN_NONE;
             end = state->next_end[end]) {
            const ddn_graph_way *way = &state->graph->ways.items[end / 2];
            if (way->kind == DIGDUN_WAY_OPEN || way->kind == DIGDUN_WAY_DOOR ||
                way->kind == DIGDUN_WAY_ONE_WAY)
                enter(state, end % 2 == 0 || way->kind == DIGDUN_WAY_ONE_WAY ? way->to : way->from);
        }
    }
}

static bool stands_before(const flood *state, const ddn_graph_way *way) {
    return is_reached(state, way->from) ||
           (way->kind != DIGDUN_WAY_SHORTCUT && is_reached(state, way->to));
}

static bool open_one(flood *state, int32_t kind) {
    const ddn_room_graph *graph = state->graph;
    for (int32_t gate = 0; gate < graph->gate_count; gate++) {
        const int32_t index = graph->gates[gate].way;
        const ddn_graph_way *way = &graph->ways.items[index];
        if (way->kind != kind || (state->opened >> gate & 1) ||
            (state->needs[gate] & ~state->held) || !stands_before(state, way))
            continue;
        for (int32_t other = 0; other < graph->gate_count; other++)
            state->opened |= (uint32_t)(graph->gates[other].way == index) << other;
        state->order[state->ways_opened++] = index;
        enter(state, way->from);
        enter(state, way->to);
        return true;
    }
    return false;
}

static bool find_secret(flood *state) {
    for (int32_t index = 0; index < state->graph->ways.count; index++) {
        const ddn_graph_way *way = &state->graph->ways.items[index];
        if (way->kind != DIGDUN_WAY_SECRET ||
            is_reached(state, way->from) == is_reached(state, way->to))
            continue;
        if (!is_reached(state, state->graph->goal))
            state->last_secret = index;
        enter(state, way->from);
        enter(state, way->to);
        return true;
    }
    return false;
}

/* It begins with the keys `held`, and takes more only if it `picks_up`. */
static void run(flood *state, uint32_t held, bool picks_up) {
    const ddn_room_graph *graph = state->graph;
    for (int32_t room = 0; room < graph->rooms.count; room++)
        state->rank[room] = DIGDUN_NONE;
    state->reached = state->expanded = state->ways_opened = 0;
    state->held = held;
    state->opened = 0;
    state->last_secret = DIGDUN_NONE;
    enter(state, graph->start);
    do {
        spread(state);
        for (int32_t key = 0; key < graph->key_count && picks_up; key++)
            state->held |= (uint32_t)is_reached(state, graph->keys[key].room) << key;
    } while (open_one(state, DIGDUN_WAY_LOCKED) || open_one(state, DIGDUN_WAY_SHORTCUT) ||
             find_secret(state));
}

/* With every key in hand, only a passage that leads the wrong way can be in the way. */
static digdun_status refuse_ways(const flood *state, digdun_error *error) {
    const ddn_room_graph *graph = state->graph;
    for (int32_t index = 0; index < graph->ways.count; index++) {
        const ddn_graph_way *way = &graph->ways.items[index];
        if (is_reached(state, way->to) && !is_reached(state, way->from))
            return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                            "%s cannot be reached, since its %s to %s leads only out; turn that "
                            "round, or add a way in",
                            ddn_label_of_room(graph, way->from).text,
                            way->kind == DIGDUN_WAY_SHORTCUT ? "shortcut" : "one-way passage",
                            ddn_label_of_room(graph, way->to).text);
    }
    int32_t room = 0;
    while (is_reached(state, room))
        room++;
    return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                    "no way leads from %s to %s; join them, and mind the spelling and letter case "
                    "of names",
                    ddn_label_of_room(graph, graph->start).text,
                    ddn_label_of_room(graph, room).text);
}

static digdun_status refuse_keys(flood *state, digdun_error *error) {
    enum {
        MOST_NAMED = 3
    };
    const ddn_room_graph *graph = state->graph;
    run(state, 0, true);
    const uint32_t held = state->held;
    uint32_t missing = 0;
    for (int32_t gate = 0; gate < graph->gate_count; gate++) {
        const ddn_graph_way *way = &graph->ways.items[graph->gates[gate].way];
        if (is_reached(state, way->from) != is_reached(state, way->to))
            missing |= state->needs[gate] & ~held;
    }
    for (uint32_t left = missing; left != 0; left &= left - 1) {
        const ddn_graph_key *key = &graph->keys[ddn_lowest_bit(left)];
        run(state, held | 1U << ddn_lowest_bit(left), false);
        if (is_reached(state, key->room))
            return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                            "key %s lies in %s, behind its own gate; move one of them", key->name,
                            graph->rooms.items[key->room].name);
    }
    ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
             "every gate that leads on needs a key from beyond them: ");
    for (int32_t named = 0; missing != 0 && named < MOST_NAMED; missing &= missing - 1, named++) {
        const ddn_graph_key *key = &graph->keys[ddn_lowest_bit(missing)];
        ddn_error_append(error, "%skey %s lies in %s", named > 0 ? ", " : "", key->name,
                         graph->rooms.items[key->room].name);
    }
    ddn_error_append(error, "%s; move one", missing != 0 ? ", and so on" : "");
    return DIGDUN_ERROR_IMPOSSIBLE;
}

static digdun_status judge(flood *state, digdun_error *error) {
    const ddn_room_graph *graph = state->graph;
    run(state, 0, true);
    if (state->reached < graph->rooms.count) {
        run(state, UINT32_MAX, false);
        return state->reached < graph->rooms.count ? refuse_ways(state, error)
                                                   : refuse_keys(state, error);
    }
    if (state->last_secret == DIGDUN_NONE)
        return DIGDUN_OK;
    const ddn_graph_way *way = &graph->ways.items[state->last_secret];
    return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                    "%s cannot be reached without a secret door, such as that between %s and %s; "
                    "make it a +, or add another way",
                    ddn_label_of_room(graph, graph->goal).text,
                    ddn_label_of_room(graph, way->from).text,
                    ddn_label_of_room(graph, way->to).text);
}

static bool is_turned(const flood *state, const ddn_graph_way *way) {
    return way->kind != DIGDUN_WAY_ONE_WAY && way->kind != DIGDUN_WAY_SHORTCUT &&
           state->rank[way->to] < state->rank[way->from];
}

static void rearrange(const flood *state, ddn_room_graph *graph) {
    ddn_graph_gate given[DIGDUN_MAX_GATES];
    memcpy(given, graph->gates, sizeof given);
    int32_t count = 0;
    for (int32_t at = 0; at < state->ways_opened; at++) {
        const bool is_backwards = is_turned(state, &graph->ways.items[state->order[at]]);
        for (int32_t step = 0; step < graph->gate_count; step++) {
            const ddn_graph_gate gate = given[is_backwards ? graph->gate_count - 1 - step : step];
            if (gate.way == state->order[at])
                graph->gates[count++] = gate;
        }
    }
    for (int32_t index = 0; index < graph->ways.count; index++) {
        ddn_graph_way *way = &graph->ways.items[index];
        if (is_turned(state, way))
            *way = (ddn_graph_way){way->to, way->from, way->kind};
    }
}

static void prepare(flood *state, int32_t *block) {
    const ddn_room_graph *graph = state->graph;
    state->first_end = block;
    state->rank = state->first_end + graph->rooms.count;
    state->queue = state->rank + graph->rooms.count;
    state->next_end = state->queue + graph->rooms.count;
    for (int32_t end = 2 * graph->ways.count - 1; end >= 0; end--) {
        const ddn_graph_way *way = &graph->ways.items[end / 2];
        int32_t *first = &state->first_end[end % 2 == 0 ? way->from : way->to];
        state->next_end[end] = *first;
        *first = end;
    }
    for (int32_t gate = 0; gate < graph->gate_count; gate++) {
        for (const ddn_graph_gate *other = graph->gates; other < graph->gates + graph->gate_count;
             other++) {
            if (other->way == graph->gates[gate].way && other->key != DIGDUN_NONE)
                state->needs[gate] |= 1U << other->key;
        }
    }
}

digdun_status ddn_open_in_order(ddn_build *build, ddn_room_graph *graph) {
    int32_t *block = ddn_scratch_take_filled(
        build->scratch, 3 * graph->rooms.count + 2 * graph->ways.count, DIGDUN_NONE);
    if (!block)
        return ddn_no_memory(build);
    flood state = {.graph = graph};
    prepare(&state, block);
    const digdun_status status = judge(&state, build->error);
    if (status == DIGDUN_OK)
        rearrange(&state, graph);
    ddn_scratch_give_back(build->scratch, block);
    return status;
}
