/* Excavators set out from a hub and each digs its own zone, steered by direction weights. Zones
 * touch only at the hub, so a start in one and a goal in another force every route through it. */
#include "../method.h"
#include "rules/excavator_rules.h"

static const char *obstacle_at(const ddn_settings *settings, int32_t where) {
    if (where != 0 && !(where & ~(DIGDUN_WHERE_ROOM | DIGDUN_WHERE_SIDE_ROOM)) &&
        settings->rooms.ratio_percent == 0)
        return "there are no rooms; raise rooms.ratio_percent";
    return where == DIGDUN_WHERE_HUB && settings->hub.size == 1 && settings->dressing.quest
               ? "the quest marker fills the hub; raise hub.size, or set dressing.quest to off"
               : NULL;
}

/* Enough of the largest size to fill half the ratio. */
static int32_t rooms_wanted(const ddn_settings *settings) {
    const digdun_room_config *rooms = &settings->rooms;
    const int32_t cells = rooms->ratio_percent * settings->dig.cells / 100;
    return ddn_max(cells / 2 / (rooms->max_size * rooms->max_size), rooms->ratio_percent > 0);
}

const ddn_method ddn_excavator_method = {
    .name = "excavator",
    .build_switch = "DIGDUN_WITH_EXCAVATOR",
    .options = "dig. hub. excavator. branch. leveling.terrace rooms.ratio_percent rooms.min_size "
               "rooms.shapes rooms.drawn_percent rooms.max_size rooms.extra_height loops.count "
               "loops.attempts loops.origins "
               "loops.min_length loops.max_length loops.min_detour route.teams route.start_zone "
               "route.min_distance route.dead_ends",
    .has_zones = true,
    .takes_drawn_rooms = true,
    .lacks = DIGDUN_WHERE_SPECIAL,
    .obstacle_at = obstacle_at,
    .rooms_wanted = rooms_wanted,
    .verify = ddn_verify_excavator,
    .verify_carved = ddn_verify_zones_and_size,
#ifndef DIGDUN_WITHOUT_EXCAVATOR
    .steps = &ddn_excavator_steps,
#endif
};
