#include "graph_rules.h"

#include "../../../verify/promises/promises.h"
#include "../mission_names.h"
#include "node_rules.h"
#include "play_rules.h"
#include "ways_rules.h"

#include <string.h>

/* Gates of one name share a key, and no others do. */
static digdun_status verify_shared_keys(const ddn_inspection *inspection) {
    const digdun_gate *gates = inspection->dungeon->gates.items;
    for (int32_t index = 0; index < inspection->dungeon->gates.count; index++) {
        for (const digdun_gate *gate = &gates[index], *other = gates; other < gate; other++) {
            if (gate->kind == DIGDUN_GATE_KEY && other->kind == DIGDUN_GATE_KEY &&
                (gate->key == other->key) != (strcmp(gate->name, other->name) == 0))
                return ddn_broken(inspection, "keys", gate->key, "holds key %s, which is %s",
                                  gate->name,
                                  gate->key == other->key ? "another too" : "elsewhere too");
        }
    }
    return DIGDUN_OK;
}

static bool touches_gate(const ddn_found_graph *found, int32_t room, int32_t gate) {
    for (int32_t index = 0; index < found->passage_count; index++) {
        const ddn_found_passage *passage = &found->passages[index];
        for (int32_t at = 0; at < passage->gate_count; at++) {
            if (found->gate_order[passage->first_gate + at] == gate)
                return room == passage->rooms[0] || room == passage->rooms[1];
        }
    }
    return false;
}

static digdun_status verify_mission_keys(const ddn_found_graph *found) {
    const ddn_inspection *inspection = found->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t keys = 0;
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        const digdun_gate *gate = &dungeon->gates.items[index];
        const int32_t room = found->room_of[gate->key];
        if (gate->kind != DIGDUN_GATE_KEY)
            continue;
        keys++;
        if (room == DIGDUN_NONE || room == found->room_of[dungeon->starts.items[0].cell] ||
            touches_gate(found, room, index))
            return ddn_broken(inspection, "keys", gate->key,
                              "holds key %s, in no room or too near its gate or the start",
                              gate->name);
    }
    if (keys != inspection->settings->gates.count)
        return ddn_broken(inspection, "gates", DIGDUN_NONE,
                          "there are %d with keys, not gates.count %d", keys,
                          inspection->settings->gates.count);
    return DIGDUN_OK;
}

static bool is_beside_boss(const ddn_found_graph *found, int32_t room) {
    const digdun_dungeon *dungeon = found->inspection->dungeon;
    for (int32_t other = 0; other < dungeon->rooms.count; other++) {
        if (ddn_passage_between(found, room, other))
            return found->degrees[room] == 1 &&
                   strcmp(digdun_room_name(dungeon, other), DDN_BOSS_NAME) == 0;
    }
    return false;
}

static digdun_status verify_mission(const ddn_found_graph *found, int32_t loops) {
    const ddn_inspection *inspection = found->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    const ddn_settings *settings = inspection->settings;
    if (dungeon->rooms.count != settings->graph.rooms)
        return ddn_broken(inspection, "graph", DIGDUN_NONE,
                          "there are %d rooms, not graph.rooms %d", dungeon->rooms.count,
                          settings->graph.rooms);
    if (loops > settings->loops.count)
        return ddn_broken(inspection, "loops", DIGDUN_NONE, "there are %d, over loops.count %d",
                          loops, settings->loops.count);
    const int32_t goal = dungeon->goals.items[0].cell;
    if (found->room_of[goal] == DIGDUN_NONE || !is_beside_boss(found, found->room_of[goal]))
        return ddn_broken(inspection, "ends", goal, "is the goal, and not behind the boss");
    return verify_mission_keys(found);
}

digdun_status ddn_verify_graph(const ddn_inspection *inspection) {
    const bool is_mission = inspection->settings->ways.count == 0;
    ddn_found_graph found;
    DDN_TRY(ddn_find_graph(&found, inspection));
    const int32_t loops = found.passage_count - inspection->dungeon->rooms.count + 1;
    DDN_TRY(is_mission ? verify_mission(&found, loops) : ddn_verify_given_ways(&found));
    DDN_TRY(verify_shared_keys(inspection));
    DDN_TRY(ddn_verify_loop_count(inspection, loops));
    DDN_TRY(ddn_verify_nodes(&found));
    return ddn_verify_play(&found, is_mission);
}
