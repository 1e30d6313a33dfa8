#include "ways_rules.h"

#include "../../../options/name_lists.h"
#include "../../../options/ways.h"

#include <string.h>

typedef struct comparison {
    const ddn_found_graph *found;
    const digdun_dungeon *dungeon;
    ddn_ways ways;
    int32_t start_stop, goal_stop;
    int16_t named_rooms[DIGDUN_MAX_GRAPH_ROOMS]; /* by stop */
} comparison;

static const ddn_way_join open_join = {.kind = DIGDUN_WAY_OPEN};

static bool has_gates_of(const comparison *state, const ddn_found_passage *passage,
                         const ddn_way_join *join, int32_t from) {
    if (passage->gate_count != join->key_count + (join->kind == DIGDUN_WAY_SHORTCUT))
        return false;
    for (int32_t at = 0; at < passage->gate_count; at++) {
        const int32_t place = passage->rooms[0] == from ? at : passage->gate_count - 1 - at;
        const digdun_gate *gate =
            &state->dungeon->gates.items[state->found->gate_order[passage->first_gate + place]];
        if (join->kind == DIGDUN_WAY_SHORTCUT
                ? gate->kind != DIGDUN_GATE_SHORTCUT
                : gate->kind != DIGDUN_GATE_KEY ||
                      !ddn_text_is(state->ways.keys[join->first_key + at], gate->name))
            return false;
    }
    return true;
}

/* `doors.*` may add doors and secrets to any passage. */
static bool are_joined(const comparison *state, const ddn_way_join *join, int32_t from,
                       int32_t to) {
    const ddn_found_passage *passage = ddn_passage_between(state->found, from, to);
    const digdun_door_config *more = &state->dungeon->settings.doors;
    if (!passage || passage->one_ways != (join->kind == DIGDUN_WAY_ONE_WAY) ||
        !has_gates_of(state, passage, join, from))
        return false;
    if ((join->kind == DIGDUN_WAY_ONE_WAY || join->kind == DIGDUN_WAY_SHORTCUT) &&
        passage->leads_from != from)
        return false;
    const bool may_have_secret = more->percent > 0 && more->secret_percent > 0;
    return (join->kind == DIGDUN_WAY_DOOR ? passage->doors > 0
                                          : passage->doors == 0 || more->percent > 0) &&
           (join->kind == DIGDUN_WAY_SECRET ? passage->secrets > 0
                                            : passage->secrets == 0 || may_have_secret);
}

static bool is_named(const comparison *state, int32_t stop) {
    return state->ways.stops.items[stop].name.length > 0;
}

static digdun_status find_named_rooms(comparison *state) {
    const ddn_inspection *inspection = state->found->inspection;
    for (int32_t stop = 0; stop < state->ways.stops.count; stop++)
        state->named_rooms[stop] = DIGDUN_NONE;
    for (int32_t room = 0; room < state->dungeon->rooms.count; room++) {
        const ddn_text name = ddn_text_of(digdun_room_name(state->dungeon, room));
        const int32_t stop = ddn_stop_named(&state->ways, name);
        if (name.length > 0 && (stop == DIGDUN_NONE || state->named_rooms[stop] != DIGDUN_NONE))
            return ddn_broken(inspection, "graph", DIGDUN_NONE, "room %d is one too many called %s",
                              room, ddn_quote(name).text);
        if (name.length > 0)
            state->named_rooms[stop] = (int16_t)room;
    }
    for (int32_t stop = 0; stop < state->ways.stops.count; stop++) {
        if (is_named(state, stop) && state->named_rooms[stop] == DIGDUN_NONE)
            return ddn_broken(inspection, "graph", DIGDUN_NONE, "no room is called %s",
                              ddn_quote(state->ways.stops.items[stop].name).text);
    }
    return DIGDUN_OK;
}

static digdun_status verify_named_joins(const comparison *state) {
    for (int32_t index = 0; index < state->ways.joins.count; index++) {
        const ddn_way_join *join = &state->ways.joins.items[index];
        const int32_t from = state->named_rooms[join->from], to = state->named_rooms[join->to];
        if (from != DIGDUN_NONE && to != DIGDUN_NONE && !are_joined(state, join, from, to))
            return ddn_broken(state->found->inspection, "graph", DIGDUN_NONE,
                              "%s and %s are not joined as graph.ways says",
                              digdun_room_name(state->dungeon, from),
                              digdun_room_name(state->dungeon, to));
    }
    return DIGDUN_OK;
}

static int32_t room_of_goal(const comparison *state) {
    return state->found->room_of[state->dungeon->goals.items[0].cell];
}

/* An unnamed stop has at most one join in and one out. Either may be NULL. */
typedef struct row {
    int32_t stop;
    const ddn_way_join *in, *out;
} row;

static row row_at(const comparison *state, int32_t stop) {
    row found = {stop, NULL, NULL};
    for (int32_t index = 0; index < state->ways.joins.count; index++) {
        const ddn_way_join *join = &state->ways.joins.items[index];
        found.in = join->to == stop ? join : found.in;
        found.out = join->from == stop ? join : found.out;
    }
    return found;
}

/* Marks each room that could come next, if the row begins at `first`. */
static void mark_ends_of_row(const comparison *state, row joins, int32_t first, bool *may_follow) {
    const ddn_stop *stop = &state->ways.stops.items[joins.stop];
    const int32_t end = ddn_min(first + stop->most, state->dungeon->rooms.count);
    for (int32_t last = first; last < end && *digdun_room_name(state->dungeon, last) == '\0';
         last++) {
        const ddn_way_join *in = last > first ? &open_join : joins.in;
        const bool follows_named = last == first && in && is_named(state, in->from);
        if (in &&
            !are_joined(state, in, follows_named ? state->named_rooms[in->from] : last - 1, last))
            return;
        const bool leads_on = !joins.out || !is_named(state, joins.out->to) ||
                              are_joined(state, joins.out, last, state->named_rooms[joins.out->to]);
        may_follow[last + 1] |= last - first + 1 >= stop->least && leads_on &&
                                (joins.stop != state->goal_stop || room_of_goal(state) == last);
    }
}

/* Rooms are in order of first mention, and where one row ends and the next begins may be open. */
static digdun_status verify_rows(const comparison *state) {
    const int32_t rooms = state->dungeon->rooms.count;
    bool may_begin[DIGDUN_MAX_GRAPH_ROOMS + 1] = {true};
    for (int32_t stop = 0; stop < state->ways.stops.count; stop++) {
        bool may_follow[DIGDUN_MAX_GRAPH_ROOMS + 1] = {false};
        if (is_named(state, stop)) {
            may_follow[state->named_rooms[stop] + 1] = may_begin[state->named_rooms[stop]];
        } else {
            const row joins = row_at(state, stop);
            for (int32_t first = 0; first < rooms; first++) {
                if (may_begin[first])
                    mark_ends_of_row(state, joins, first, may_follow);
            }
        }
        memcpy(may_begin, may_follow, sizeof may_begin);
    }
    if (!may_begin[rooms])
        return ddn_broken(state->found->inspection, "graph", DIGDUN_NONE,
                          "the unnamed rooms are not those of graph.ways");
    const int32_t due = state->ways.joins.count + rooms - state->ways.stops.count;
    if (state->found->passage_count != due)
        return ddn_broken(state->found->inspection, "graph", DIGDUN_NONE,
                          "there are %d passages, and graph.ways has %d",
                          state->found->passage_count, due);
    return DIGDUN_OK;
}

static void find_end_stops(comparison *state) {
    const ddn_way_join *joins = state->ways.joins.items;
    for (int32_t index = 0;
         index < state->ways.joins.count && (index == 0 || !joins[index].begins_way); index++)
        state->goal_stop = joins[index].to;
    const ddn_nodes *nodes = &state->dungeon->settings.nodes;
    for (int32_t index = 0; index < nodes->count; index++) {
        const int32_t stop =
            ddn_stop_named(&state->ways, ddn_text_of(ddn_node_name(&nodes->items[index])));
        if (stop != DIGDUN_NONE && nodes->items[index].role != DIGDUN_ROLE_NONE)
            *(nodes->items[index].role == DIGDUN_ROLE_START ? &state->start_stop
                                                            : &state->goal_stop) = stop;
    }
}

static digdun_status verify_ends_and_keys(const comparison *state) {
    const ddn_inspection *inspection = state->found->inspection;
    const int32_t start = state->dungeon->starts.items[0].cell;
    if (state->found->room_of[start] != ddn_max(0, state->named_rooms[state->start_stop]))
        return ddn_broken(inspection, "ends", start, "is the start, in the wrong room");
    if (is_named(state, state->goal_stop) &&
        room_of_goal(state) != state->named_rooms[state->goal_stop])
        return ddn_broken(inspection, "ends", state->dungeon->goals.items[0].cell,
                          "is the goal, in the wrong room");
    const digdun_gate *gates = state->dungeon->gates.items;
    for (int32_t index = 0; index < state->dungeon->gates.count; index++) {
        const digdun_gate *gate = &gates[index];
        if (gate->kind != DIGDUN_GATE_KEY)
            continue;
        const char *room = digdun_room_name(state->dungeon, state->found->room_of[gate->key]);
        const ddn_graph_node *node = ddn_find_node(&inspection->settings->nodes, ddn_text_of(room));
        if (!node || !ddn_lists_name(ddn_kept(&node->keys), ddn_text_of(gate->name)))
            return ddn_broken(inspection, "keys", gate->key,
                              "holds key %s, which belongs in another room", gate->name);
    }
    return DIGDUN_OK;
}

static digdun_status compare(comparison *state) {
    find_end_stops(state);
    DDN_TRY(find_named_rooms(state));
    DDN_TRY(verify_named_joins(state));
    DDN_TRY(verify_rows(state));
    return verify_ends_and_keys(state);
}

digdun_status ddn_verify_given_ways(const ddn_found_graph *found) {
    const ddn_inspection *inspection = found->inspection;
    ddn_memory *memory = inspection->scratch->memory;
    comparison state = {.found = found, .dungeon = inspection->dungeon};
    digdun_status status = ddn_parse_ways(
        &state.ways, memory, ddn_text_of(ddn_kept(&inspection->settings->ways)), inspection->error);
    if (status == DIGDUN_OK)
        status = compare(&state);
    ddn_free_ways(&state.ways, memory);
    return status;
}
