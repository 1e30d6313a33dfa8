/* Rooms grown wall to wall until the space is full, as classic roguelikes have them. */
#include "../method.h"
#include "rules/chambers_rules.h"

const ddn_method ddn_chambers_method = {
    .name = "chambers",
    .build_switch = "DIGDUN_WITH_CHAMBERS",
    .options = "chambers. rooms.min_size rooms.max_size rooms.extra_height rooms.shapes "
               "rooms.drawn_percent loops.count "
               "loops.max_length loops.min_detour",
    .takes_drawn_rooms = true,
    .lacks = DIGDUN_WHERE_HUB | DIGDUN_WHERE_SPECIAL,
    .verify = ddn_verify_chambers,
    .verify_carved = ddn_verify_chamber_count,
#ifndef DIGDUN_WITHOUT_CHAMBERS
    .steps = &ddn_chambers_steps,
#endif
};
