#include "written_graph.h"

#include "../../mission_names.h"
#include "grafts.h"
#include "locks.h"
#include "room_wishes.h"

#include <stdio.h>
#include <string.h>

/* The entry, the room after it and the exit; and for each gate a vault and a room behind it. */
static int32_t least_rooms(int32_t keys) {
    return 2 * keys + 3;
}

static digdun_status check_node(const ddn_build *build, const ddn_graph_node *node) {
    if (!ddn_mission_may_name(ddn_text_of(ddn_node_name(node)), build->settings->gates.count))
        return ddn_fail(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
            "there is no graph.ways to mention %s, and a mission has only " DDN_MISSION_ROOM_NAMES,
            ddn_node_name(node));
    if (node->role != DIGDUN_ROLE_NONE || node->keys.count > 0)
        return ddn_fail(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
            "a mission places its own ends and keys; take away the node's role and key, "
            "or give graph.ways");
    return ddn_check_node(build, node);
}

digdun_status ddn_check_mission_settings(const ddn_build *build) {
    const ddn_settings *settings = build->settings;
    const int32_t rooms = settings->graph.rooms, keys = settings->gates.count;
    if (rooms < least_rooms(keys))
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "gates.count",
                        "%d %s %d rooms, and graph.rooms is %d; raise that, or lower this to %d",
                        keys, keys == 1 ? "gate needs" : "gates need", least_rooms(keys), rooms,
                        (rooms - least_rooms(0)) / 2);
    DDN_TRY(ddn_require_order("rooms.min_count", settings->rooms.min_count, "graph.rooms", rooms,
                              build->error));
    DDN_TRY(ddn_require_order("loops.min_count", settings->loops.min_count, "loops.count",
                              settings->loops.count, build->error));
    const int32_t with_loops = keys > 0 ? ~DIGDUN_PATTERN_TWO_KEYS
                                        : ~(DIGDUN_PATTERN_TWO_KEYS | DIGDUN_PATTERN_LOCK_AND_KEY);
    if (settings->loops.min_count > 0 && !(settings->graph.patterns & with_loops))
        return ddn_fail(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, "graph.patterns",
            "none of them makes a loop here, and loops.min_count is %d; add alternatives",
            settings->loops.min_count);
    for (int32_t index = 0; index < settings->nodes.count; index++)
        DDN_TRY(check_node(build, &settings->nodes.items[index]));
    return DIGDUN_OK;
}

static void name_nth(ddn_graph_room *room, const char *name, int32_t *count) {
    if (++*count > 1)
        (void)snprintf(room->name, sizeof room->name, "%s%d", name, *count);
    else
        memcpy(room->name, name, strlen(name) + 1);
}

/* Rooms where much happens are in the upper half of the sizes, and those that hold one thing in the
 * lower. */
static void cast_rooms(const ddn_story *story) {
    static const char *const names[] = {[DDN_PART_ENTRY] = DDN_ENTRY_NAME,
                                        [DDN_PART_BOSS] = DDN_BOSS_NAME,
                                        [DDN_PART_EXIT] = DDN_EXIT_NAME,
                                        [DDN_PART_HOARD] = DDN_HOARD_NAME,
                                        [DDN_PART_PLAIN] = DDN_HALL_NAME};
    const ddn_room_graph *graph = story->plane.graph;
    int32_t counts[DDN_COUNT(names)] = {0};
    for (int32_t index = 0; index < graph->rooms.count; index++) {
        ddn_graph_room *room = &graph->rooms.items[index];
        const int32_t part = story->parts[index];
        const int32_t middle = (room->min_size + room->max_size + 1) / 2;
        if (part == DDN_PART_PLAIN && story->plane.degree[index] < DDN_USUAL_MOST_WAYS)
            continue;
        if (names[part])
            name_nth(room, names[part], &counts[part]);
        if (part == DDN_PART_BOSS)
            room->min_size = room->max_size;
        else if (part == DDN_PART_PLAIN)
            room->min_size = middle;
        else if (room->shapes & DIGDUN_SHAPE_BOX) /* which fits any size */
            room->max_size = middle;
    }
}

static void name_keys(ddn_room_graph *graph) {
    for (int32_t index = 0; index < graph->key_count; index++) {
        ddn_graph_key *key = &graph->keys[index];
        const char *name =
            index == graph->key_count - 1 ? DDN_BOSS_NAME : ddn_mission_key_name(index);
        char *vault = graph->rooms.items[key->room].name;
        memcpy(key->name, name, strlen(name) + 1);
        memcpy(vault, name, strlen(name) + 1);
        memcpy(vault + strlen(name), DDN_VAULT_ENDING, sizeof DDN_VAULT_ENDING);
    }
}

static void finish(const ddn_story *story, const ddn_nodes *nodes) {
    ddn_room_graph *graph = story->plane.graph;
    for (int32_t way = 0; way < graph->ways.count; way++) {
        if (graph->ways.items[way].kind == DIGDUN_WAY_SHORTCUT)
            graph->gates[graph->gate_count++] = (ddn_graph_gate){way, DIGDUN_NONE};
    }
    cast_rooms(story);
    name_keys(graph);
    for (int32_t room = 0; room < graph->rooms.count && nodes->count > 0; room++) {
        ddn_graph_room *named = &graph->rooms.items[room];
        const ddn_graph_node *node = ddn_find_node(nodes, ddn_text_of(named->name));
        if (!node)
            continue;
        /* A node's sizes and shapes were checked against the usual ones. */
        if (node->min_size > 0 || node->max_size > 0 || node->shapes != 0) {
            named->min_size = story->usual_room.min_size;
            named->max_size = story->usual_room.max_size;
        }
        ddn_apply_node(named, node);
    }
}

digdun_status ddn_write_mission(ddn_build *build, ddn_room_graph *graph) {
    enum {
        ARRAYS_BY_ROOM = 7,
        ENTRIES_BY_WAY = 3
    };
    const ddn_settings *settings = build->settings;
    const int32_t rooms = settings->graph.rooms;
    const int32_t loops = ddn_min(settings->loops.count, 2 * rooms); /* more than the plane holds */
    const int32_t ways = rooms - 1 + loops;
    if (!DDN_RESERVE(build->memory, graph->rooms, rooms) ||
        !DDN_RESERVE(build->memory, graph->ways, ways))
        return ddn_no_memory(build);
    int32_t *block =
        ddn_scratch_take(build->scratch, ARRAYS_BY_ROOM * rooms + ENTRIES_BY_WAY * ways);
    if (!block)
        return ddn_no_memory(build);
    ddn_story story = {.plane.graph = graph,
                       .random = &build->random,
                       .usual_room = ddn_usual_room(settings),
                       .patterns = settings->graph.patterns,
                       .spare_rooms = rooms - least_rooms(settings->gates.count),
                       .loops_left = loops};
    int32_t **const by_room[ARRAYS_BY_ROOM] = {
        &story.plane.some_end, &story.plane.degree, &story.acts, &story.parts,
        &story.distances,      &story.depths,       &story.queue};
    story.stretch = block;
    for (int32_t array = 0; array < ARRAYS_BY_ROOM; array++, story.stretch += rooms)
        *by_room[array] = story.stretch;
    story.plane.next_end = story.stretch + ways;

    ddn_write_locks(&story, settings->gates.count);
    /* Cycles need ways that are long enough to span, and some rooms of their own. */
    ddn_lengthen_ways(&story, story.spare_rooms * ddn_random_between(story.random, 40, 75) / 100);
    ddn_graft_cycles(&story);
    ddn_add_side_rooms(&story);
    ddn_lengthen_ways(&story, 0);
    ddn_graft_cycles(&story);
    finish(&story, &settings->nodes);
    ddn_scratch_give_back(build->scratch, block);
    return DIGDUN_OK;
}
