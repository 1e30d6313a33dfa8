#include "given_graph.h"

#include "../../../../options/name_lists.h"
#include "../../../../options/ways.h"
#include "../../../../options/ways_option.h"
#include "room_wishes.h"

#include <string.h>

typedef struct reading {
    ddn_build *build;
    ddn_room_graph *graph;
    ddn_ways ways;
    int32_t *first_room; /* by stop, and one more */
    const ddn_graph_node *with_role[DIGDUN_ROLE_GOAL + 1];
} reading;

static bool add_rooms(reading *state, ddn_random *random) {
    ddn_room_graph *graph = state->graph;
    for (int32_t index = 0; index < state->ways.stops.count; index++) {
        const ddn_stop *stop = &state->ways.stops.items[index];
        ddn_graph_room room = ddn_usual_room(state->build->settings);
        memcpy(room.name, stop->name.start, stop->name.length);
        const int32_t count = random && stop->least < stop->most
                                  ? ddn_random_between(random, stop->least, stop->most)
                                  : stop->least;
        state->first_room[index] = graph->rooms.count;
        for (int32_t made = 0; made < count; made++) {
            const ddn_graph_way way = {graph->rooms.count - 1, graph->rooms.count, DIGDUN_WAY_OPEN};
            if (!DDN_PUSH(state->build->memory, graph->rooms, room) ||
                (made > 0 && !DDN_PUSH(state->build->memory, graph->ways, way)))
                return false;
        }
    }
    state->first_room[state->ways.stops.count] = graph->rooms.count;
    return true;
}

static int32_t key_named(const ddn_room_graph *graph, ddn_text name) {
    for (int32_t key = 0; key < graph->key_count; key++) {
        if (ddn_text_is(name, graph->keys[key].name))
            return key;
    }
    return DIGDUN_NONE;
}

static void add_gate(ddn_room_graph *graph, ddn_text name) {
    int32_t key = key_named(graph, name);
    if (key == DIGDUN_NONE) {
        key = graph->key_count++;
        graph->keys[key] = (ddn_graph_key){.room = DIGDUN_NONE};
        memcpy(graph->keys[key].name, name.start, name.length);
    }
    graph->gates[graph->gate_count++] = (ddn_graph_gate){graph->ways.count, key};
}

/* The first way gives the ends, until a node says otherwise. */
static bool add_ways(const reading *state) {
    ddn_room_graph *graph = state->graph;
    int32_t ways_begun = 0;
    for (int32_t index = 0; index < state->ways.joins.count; index++) {
        const ddn_way_join *join = &state->ways.joins.items[index];
        const ddn_graph_way way = {state->first_room[join->from + 1] - 1,
                                   state->first_room[join->to], join->kind};
        for (int32_t key = 0; key < join->key_count; key++)
            add_gate(graph, state->ways.keys[join->first_key + key]);
        if (way.kind == DIGDUN_WAY_SHORTCUT)
            graph->gates[graph->gate_count++] = (ddn_graph_gate){graph->ways.count, DIGDUN_NONE};
        if (!DDN_PUSH(state->build->memory, graph->ways, way))
            return false;
        ways_begun += join->begins_way;
        if (ways_begun == 1)
            graph->goal = state->first_room[join->to + 1] - 1;
    }
    return true;
}

static digdun_status place_keys(const reading *state, const ddn_graph_node *node, int32_t room) {
    ddn_room_graph *graph = state->graph;
    for (ddn_text rest = ddn_text_of(ddn_kept(&node->keys)), name; ddn_next_name(&rest, &name);) {
        const int32_t key = key_named(graph, name);
        if (key == DIGDUN_NONE)
            return ddn_fail(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
                            "its key %s opens no gate; put [%s] between two rooms of graph.ways, "
                            "and mind its letter case",
                            ddn_quote(name).text, ddn_quote(name).text);
        if (graph->keys[key].room != DIGDUN_NONE)
            return ddn_fail(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
                            "key %s lies in both %s and %s; take it from one",
                            graph->keys[key].name, graph->rooms.items[graph->keys[key].room].name,
                            ddn_node_name(node));
        graph->keys[key].room = room;
    }
    return DIGDUN_OK;
}

static digdun_status take_role(reading *state, const ddn_graph_node *node, int32_t room) {
    const ddn_graph_node *other = state->with_role[node->role];
    if (other)
        return ddn_fail(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
                        "both %s and %s are the %s; take the role from one", ddn_node_name(other),
                        ddn_node_name(node), node->role == DIGDUN_ROLE_START ? "start" : "goal");
    state->with_role[node->role] = node;
    *(node->role == DIGDUN_ROLE_START ? &state->graph->start : &state->graph->goal) = room;
    return DIGDUN_OK;
}

static digdun_status take_node(reading *state, const ddn_graph_node *node) {
    const ddn_text name = ddn_text_of(ddn_node_name(node));
    const int32_t stop = ddn_stop_named(&state->ways, name);
    if (stop == DIGDUN_NONE) {
        ddn_fail(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label, "no way mentions %s",
                 ddn_node_name(node));
        ddn_suggest_nearest_room(&state->build->settings->ways, name, state->build->error);
        return DIGDUN_ERROR_IMPOSSIBLE;
    }
    const int32_t room = state->first_room[stop];
    ddn_apply_node(&state->graph->rooms.items[room], node);
    if (node->role != DIGDUN_ROLE_NONE)
        DDN_TRY(take_role(state, node, room));
    return place_keys(state, node, room);
}

static digdun_status check_whole(const ddn_build *build, const ddn_room_graph *graph) {
    for (int32_t index = 0; index < build->settings->nodes.count; index++)
        DDN_TRY(ddn_check_node(build, &build->settings->nodes.items[index]));
    for (int32_t key = 0; key < graph->key_count; key++) {
        if (graph->keys[key].room == DIGDUN_NONE)
            return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                            "key %s lies in no room; give some [node.ROOM] key = %s",
                            graph->keys[key].name, graph->keys[key].name);
    }
    if (graph->start != graph->goal)
        return DIGDUN_OK;
    return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, DDN_WAYS_OPTION,
                    "%s is both the start and the goal, which are the ends of the first way unless "
                    "nodes say otherwise; give another room's node that role",
                    graph->rooms.items[graph->start].name);
}

static digdun_status check_counts(const reading *state) {
    const ddn_settings *settings = state->build->settings;
    int32_t rooms = 0;
    for (int32_t stop = 0; stop < state->ways.stops.count; stop++)
        rooms += state->ways.stops.items[stop].most;
    if (settings->rooms.min_count > rooms)
        return ddn_fail(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, "rooms.min_count",
                        "it is %d, and graph.ways has at most %d rooms; lower it, or add some",
                        settings->rooms.min_count, rooms);
    const int32_t loops = ddn_max(0, state->graph->ways.count - state->graph->rooms.count + 1);
    if (settings->loops.min_count > loops)
        return ddn_fail(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, "loops.min_count",
                        "it is %d, and the cycles of graph.ways are %d; lower it, or add some",
                        settings->loops.min_count, loops);
    return DIGDUN_OK;
}

static digdun_status fill_graph(reading *state, ddn_random *random) {
    ddn_build *build = state->build;
    state->first_room = ddn_scratch_take(build->scratch, state->ways.stops.count + 1);
    if (!state->first_room || !add_rooms(state, random) || !add_ways(state))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < build->settings->nodes.count; index++)
        DDN_TRY(take_node(state, &build->settings->nodes.items[index]));
    if (random)
        return DIGDUN_OK;
    DDN_TRY(check_counts(state));
    return check_whole(build, state->graph);
}

digdun_status ddn_read_given_graph(ddn_build *build, ddn_random *random, ddn_room_graph *graph) {
    const int32_t taken = build->scratch->taken;
    reading state = {.build = build, .graph = graph};
    digdun_status status = ddn_parse_ways(
        &state.ways, build->memory, ddn_text_of(ddn_kept(&build->settings->ways)), build->error);
    if (status == DIGDUN_OK)
        status = fill_graph(&state, random);
    ddn_free_ways(&state.ways, build->memory);
    ddn_scratch_unwind(build->scratch, taken);
    return status;
}
