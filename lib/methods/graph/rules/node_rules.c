#include "node_rules.h"

#include "../../../options/name_lists.h"

/* NULL for a room that is not drawn. */
static const digdun_placement *placement_of(const digdun_dungeon *dungeon, int32_t room) {
    const int32_t index = ddn_placement_of(dungeon, dungeon->rooms.items[room].record.first_cell);
    return index != DIGDUN_NONE ? &dungeon->placements.items[index].record : NULL;
}

/* Any shape has wall for four passages, and floor on half of its area. */
static bool may_outgrow(const ddn_found_graph *found, int32_t room, int32_t size) {
    const digdun_dungeon *dungeon = found->inspection->dungeon;
    int32_t things = 0;
    for (int32_t gate = 0; gate < dungeon->gates.count; gate++)
        things += found->room_of[dungeon->gates.items[gate].key] == room;
    things += found->room_of[dungeon->starts.items[0].cell] == room ? dungeon->starts.count : 0;
    things += found->room_of[dungeon->goals.items[0].cell] == room ? dungeon->goals.count : 0;
    return found->degrees[room] > 4 || 2 * (things + 1) > size * size;
}

static digdun_status verify_outline(const ddn_found_graph *found, int32_t room,
                                    const ddn_graph_node *node) {
    const ddn_inspection *inspection = found->inspection;
    const digdun_room_config *usual = &inspection->settings->rooms;
    const digdun_room *record = &inspection->dungeon->rooms.items[room].record;
    const int32_t most =
        node->max_size > 0 ? node->max_size : ddn_max(usual->max_size, node->min_size);
    const int32_t least = node->min_size > 0 ? node->min_size : ddn_min(usual->min_size, most);
    const int32_t width = record->area.width, depth = record->area.depth;
    if (ddn_min(width, depth) < least ||
        (ddn_max(width, depth) > most && !may_outgrow(found, room, most)))
        return ddn_broken(inspection, "rooms", record->first_cell,
                          "begins a room of %d x %d, not %d to %d", width, depth, least, most);
    if ((node->shapes != 0 ? node->shapes : usual->shapes) == DIGDUN_SHAPE_BOX &&
        record->cell_count != (int64_t)width * depth)
        return ddn_broken(inspection, "rooms", record->first_cell,
                          "begins a room that is no rectangle");
    return DIGDUN_OK;
}

static digdun_status verify_room(const ddn_found_graph *found, int32_t room,
                                 const ddn_graph_node *node) {
    const ddn_inspection *inspection = found->inspection;
    const digdun_room *record = &inspection->dungeon->rooms.items[room].record;
    const digdun_placement *drawn = placement_of(inspection->dungeon, room);
    if (node->units.count > 0 &&
        !(drawn && ddn_lists_name(ddn_kept(&node->units), ddn_text_of(drawn->name))))
        return ddn_broken(inspection, "rooms", record->first_cell,
                          "begins a room that is none of %s.unit", node->label);
    const int32_t floor = drawn ? drawn->floor : record->floor;
    if (node->floor != DDN_AUTO_FLOOR && floor != node->floor)
        return ddn_broken(inspection, "rooms", record->first_cell,
                          "begins a room at floor %d, and %s.floor is %d", floor, node->label,
                          node->floor);
    return drawn || found->inspection->dungeon->carving.count > 0
               ? DIGDUN_OK
               : verify_outline(found, room, node);
}

digdun_status ddn_verify_nodes(const ddn_found_graph *found) {
    static const ddn_graph_node asks_nothing = {.floor = DDN_AUTO_FLOOR};
    const digdun_dungeon *dungeon = found->inspection->dungeon;
    for (int32_t room = 0; room < dungeon->rooms.count; room++) {
        const ddn_graph_node *node =
            ddn_find_node(&dungeon->settings.nodes, ddn_text_of(digdun_room_name(dungeon, room)));
        DDN_TRY(verify_room(found, room, node ? node : &asks_nothing));
    }
    return DIGDUN_OK;
}
