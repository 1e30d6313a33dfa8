#include "party.h"

#include "../../../build/distances.h"
#include "../../../build/nearby.h"
#include "../../../stages/end_demands.h"
#include "../../../stages/leveling.h"
#include "../../../stages/room_ends.h"

static bool may_join(const ddn_build *build, const int32_t *from_hub, int32_t first, int32_t cell) {
    const ddn_cell *cells = build->dungeon->cells.items;
    return from_hub[cell] >= ddn_max(build->settings->route.min_distance, 1) &&
           ddn_zone(&cells[cell]) == ddn_zone(&cells[first]) &&
           ddn_suits_route_ends(build->settings, &cells[cell]) &&
           !ddn_holds_an_end(build->dungeon, cell);
}

digdun_status ddn_gather_party(ddn_build *build, const int32_t *from_hub) {
    digdun_dungeon *dungeon = build->dungeon;
    const digdun_start first = dungeon->starts.items[dungeon->starts.count - 1];
    int32_t missing = build->settings->route.starts - 1;
    if (missing == 0)
        return DIGDUN_OK;
    ddn_nearby nearby;
    if (!ddn_nearby_open(&nearby, build))
        return ddn_no_memory(build);
    const int32_t count = ddn_walk_nearby(&nearby, first.cell, ddn_party_reach(build->settings));
    /* Nearest first: once for plain ground, and again for any. */
    for (int32_t at = 0; at < 2 * count && missing > 0; at++) {
        const int32_t cell = nearby.reached[at % count];
        if (!may_join(build, from_hub, first.cell, cell) ||
            (at < count && !ddn_is_plain_ground(build, cell)))
            continue;
        dungeon->starts.items[dungeon->starts.count++] = (digdun_start){
            cell, first.team, ddn_side_downhill(dungeon->cells.items, from_hub, cell)};
        missing--;
    }
    ddn_nearby_close(&nearby);
    return missing == 0 ? DIGDUN_OK : ddn_fail_for_scattered_party(build);
}
