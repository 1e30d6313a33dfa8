#include "laid_graph.h"

#include "../fail.h"
#include "../keys.h"

#include <stdio.h>
#include <string.h>

/* Each of these returns what ways cannot say, or NULL. */

static const char *take_rooms(ddio_laid_graph *graph, const digdun_dungeon *dungeon,
                              const ddio_network *network) {
    for (const ddio_node *node = network->nodes; node < network->nodes + network->node_count;
         node++) {
        const ddio_area *area = &node->area;
        if (area->kind == DIGDUN_CELL_ROOM) {
            graph->keys_in[area->room] = area->keys;
        } else if (ddio_holds_something(area)) {
            return "a start, goal or key outside the rooms";
        } else if (node->degree > 1) {
            return "a passage that forks";
        }
    }
    graph->start = ddio_cell(dungeon, ddio_start(dungeon, 0).cell).room;
    graph->goal = ddio_cell(dungeon, ddio_goal(dungeon, 0).cell).room;

    return graph->start == graph->goal ? "its start and goal in one room" : NULL;
}

/* A way has one sign, so doors give way to whatever hinders more. */
static const char *take_hurdles(ddio_way *way, const digdun_dungeon *dungeon,
                                const ddio_hurdle *hurdles, int32_t count) {
    ddio_hurdle worst = {0};
    for (const ddio_hurdle *hurdle = hurdles; hurdle < hurdles + count; hurdle++) {
        if (hurdle->kind >= DDIO_HURDLE_ONE_WAY && worst.kind >= DDIO_HURDLE_ONE_WAY &&
            (hurdle->kind != worst.kind ||
             (hurdle->kind != DDIO_HURDLE_LOCK && hurdle->is_backwards != worst.is_backwards))) {
            return "a passage with gates or one-way barriers that no one sign stands for";
        }
        if (hurdle->kind == DDIO_HURDLE_LOCK) {
            way->keys[way->key_count++] = (uint8_t)ddio_key_of(dungeon, hurdle->gate);
        }
        worst = hurdle->kind > worst.kind ? *hurdle : worst;
    }
    way->kind = (ddio_hurdle_kind)worst.kind;
    if (worst.is_backwards &&
        (way->kind == DDIO_HURDLE_ONE_WAY || way->kind == DDIO_HURDLE_SHORTCUT)) {
        *way = (ddio_way){.from = way->to, .to = way->from, .kind = way->kind};
    }
    return NULL;
}

static const char *add_way(ddio_laid_graph *graph, const ddio_way *way) {
    /* Carving leaves bays, and a drawn room may have doors within it. */
    if (way->from == way->to || way->from == DIGDUN_NONE || way->to == DIGDUN_NONE) {
        return way->kind >= DDIO_HURDLE_SHORTCUT ? "a gate that is not between two rooms" : NULL;
    }
    for (const ddio_way *other = graph->ways; other < graph->ways + graph->way_count; other++) {
        if ((other->from == way->from && other->to == way->to) ||
            (other->from == way->to && other->to == way->from)) {
            /* Carving may part one wide opening into several passages. */
            return way->kind == DDIO_NO_HURDLE && other->kind == DDIO_NO_HURDLE
                       ? NULL
                       : "two different passages between the same rooms";
        }
    }
    if (graph->way_count == DIGDUN_MAX_GRAPH_WAYS) {
        return "too many passages";
    }
    graph->ways[graph->way_count++] = *way;
    return NULL;
}

static const char *take_network(ddio_laid_graph *graph, const digdun_dungeon *dungeon,
                                const ddio_network *network) {
    graph->room_count = digdun_room_count(dungeon);
    const char *obstacle = graph->room_count > DIGDUN_MAX_GRAPH_ROOMS
                               ? "too many rooms"
                               : take_rooms(graph, dungeon, network);
    for (int32_t i = 0; !obstacle && i < network->passage_count; i++) {
        const ddio_passage *passage = &network->passages[i];
        ddio_way way = {.from = network->nodes[passage->from].area.room,
                        .to = network->nodes[passage->to].area.room};
        obstacle = take_hurdles(&way, dungeon, network->hurdles + passage->first_hurdle,
                                passage->hurdle_count);
        obstacle = obstacle ? obstacle : add_way(graph, &way);
    }
    return obstacle;
}

static bool is_among(const ddio_name *names, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(names[i].text, name) == 0) {
            return true;
        }
    }
    return false;
}

/* The builder allows names that ways do not, so the generator is asked. */
static digdun_status offer_name(digdun_generator *judge, ddio_name *names, int32_t index,
                                const char *name) {
    const digdun_node node = {.struct_size = sizeof node, .name = name};
    const digdun_status status = digdun_add_node(judge, &node, NULL);
    digdun_remove_nodes(judge);
    if (status == DIGDUN_OK && !is_among(names, index, name)) {
        snprintf(names[index].text, sizeof names->text, "%.*s", DIGDUN_MAX_NAME, name);
    }
    return status;
}

/* Only once all real names are in, so that none is taken from its owner. Where it is free, the
 * number is the one that the other formats show. */
static void make_up_names(ddio_name *names, int32_t count, const char *word, int32_t first) {
    for (int32_t i = 0; i < count; i++) {
        for (int32_t number = first + i; !*names[i].text; number += count) {
            ddio_name made;
            snprintf(made.text, sizeof made.text, "%s%d", word, number);
            names[i] = is_among(names, count, made.text) ? names[i] : made;
        }
    }
}

static bool take_names(ddio_laid_graph *graph, const digdun_dungeon *dungeon) {
    digdun_generator *judge = digdun_generator_create(NULL);
    bool has_memory = judge != NULL;
    for (int32_t i = 0; has_memory && i < graph->room_count; i++) {
        has_memory = offer_name(judge, graph->room_names, i, digdun_room_name(dungeon, i)) !=
                     DIGDUN_ERROR_MEMORY;
    }
    for (int32_t i = 0; has_memory && i < digdun_gate_count(dungeon); i++) {
        const digdun_gate gate = ddio_gate(dungeon, i);
        has_memory = !ddio_is_key(dungeon, i) ||
                     offer_name(judge, graph->key_names, i, gate.name) != DIGDUN_ERROR_MEMORY;
    }
    digdun_generator_destroy(judge);
    make_up_names(graph->room_names, graph->room_count, "room", 0);
    make_up_names(graph->key_names, digdun_gate_count(dungeon), "key", 1);
    return has_memory;
}

digdun_status ddio_find_laid_graph(ddio_laid_graph *graph, const digdun_dungeon *dungeon,
                                   digdun_error *error) {
    ddio_network network;
    const bool is_found = ddio_find_network(&network, dungeon, DDIO_FIRST_ENDS);
    const char *obstacle = is_found ? take_network(graph, dungeon, &network) : NULL;
    ddio_free_network(&network);
    if (obstacle) {
        return ddio_fail(error, DIGDUN_ERROR_UNSUPPORTED,
                         "the dungeon cannot be written as ways, since it has %s", obstacle);
    }
    return is_found && take_names(graph, dungeon) ? DIGDUN_OK : ddio_fail_memory(error);
}
