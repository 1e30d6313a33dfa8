#include "room_wishes.h"

#include "../../../../build/stencils.h"
#include "../../../../options/name_lists.h"

ddn_graph_room ddn_usual_room(const ddn_settings *settings) {
    return (ddn_graph_room){.min_size = settings->rooms.min_size,
                            .max_size = settings->rooms.max_size,
                            .shapes = settings->rooms.shapes,
                            .units = ""};
}

void ddn_apply_node(ddn_graph_room *room, const ddn_graph_node *node) {
    if (node->min_size > 0) {
        room->min_size = node->min_size;
        room->max_size = ddn_max(room->max_size, node->min_size);
    }
    if (node->max_size > 0) {
        room->max_size = node->max_size;
        room->min_size = ddn_min(room->min_size, node->max_size);
    }
    room->shapes = node->shapes != 0 ? node->shapes : room->shapes;
    room->has_floor = node->floor != DDN_AUTO_FLOOR;
    room->floor = room->has_floor ? node->floor : 0;
    room->units = ddn_kept(&node->units);
}

static digdun_status check_shapes(const ddn_build *build, const ddn_graph_node *node) {
    ddn_graph_room room = ddn_usual_room(build->settings);
    ddn_apply_node(&room, node);
    const digdun_room_config sizes = {.min_size = room.min_size};
    const int32_t least = ddn_least_size_of(&sizes, room.shapes & -room.shapes);
    if (least <= room.max_size || node->units.count > 0)
        return DIGDUN_OK;
    return ddn_fail(
        build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
        "a max_size of %d is too small for any of its shapes; give it one of %d, or add "
        "box to those",
        room.max_size, least);
}

digdun_status ddn_check_node(const ddn_build *build, const ddn_graph_node *node) {
    if (node->max_size > 0 && node->min_size > node->max_size)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label,
                        "min_size %d is more than max_size %d; change either", node->min_size,
                        node->max_size);
    for (ddn_text rest = ddn_text_of(ddn_kept(&node->units)), name; ddn_next_name(&rest, &name);) {
        const ddn_unit *unit = ddn_find_unit(&build->settings->units, name);
        if (!unit || unit->record.group != DIGDUN_GROUP_ROOM)
            return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, node->label, "its unit '%s' %s",
                            ddn_quote(name).text,
                            unit ? "is a passage; set that unit's group to room"
                                 : "has not been added; add it, and mind its letter case");
    }
    return check_shapes(build, node);
}
