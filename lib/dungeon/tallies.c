#include "tallies.h"

#include <string.h>

static const digdun_tally built_in[] = {
    [DDN_TALLY_CROSS_LINKS] = {.name = "cross_links", .option = "dig.cross_links"},
    [DDN_TALLY_LOOPS] = {.name = "loops", .option = "loops.count"},
    [DDN_TALLY_DRAWN_ROOMS] = {.name = "drawn_rooms", .option = "rooms.drawn_percent"},
    [DDN_TALLY_ERODED] = {.name = "eroded_cells", .option = "carve.erode_percent"},
    [DDN_TALLY_HOLLOWS] = {.name = "hollows", .option = "landmarks.hollows"},
    [DDN_TALLY_CHASMS] = {.name = "chasms", .option = "landmarks.chasms"},
    [DDN_TALLY_POOLS] = {.name = "pools", .option = "pools.count"},
    [DDN_TALLY_SECRETS] = {.name = "secrets", .option = "doors.secret_percent"},
    [DDN_TALLY_TREASURES] = {.name = "treasures", .option = "dressing.treasures"},
    [DDN_TALLY_MONSTERS] = {.name = "monsters", .option = "dressing.monsters_per_100"},
    [DDN_TALLY_ITEMS] = {.name = "items", .option = "dressing.items_per_100"},
    [DDN_TALLY_LIGHTS] = {.name = "lights", .option = "dressing.lights_per_100"},
};

_Static_assert(DDN_COUNT(built_in) == DDN_FIRST_RULE_TALLY, "each tally has a row");

digdun_tally ddn_blank_tally(const digdun_dungeon *dungeon, int32_t kind) {
    if (kind < DDN_FIRST_RULE_TALLY)
        return built_in[kind];
    const char *label = dungeon->settings.marker_rules.items[kind - DDN_FIRST_RULE_TALLY].label;
    return (digdun_tally){.name = label, .option = label};
}

int32_t ddn_tally_named(const digdun_dungeon *dungeon, const char *name) {
    const int32_t end = DDN_FIRST_RULE_TALLY + dungeon->settings.marker_rules.count;
    for (int32_t kind = DDN_NO_TALLY + 1; kind < end; kind++) {
        if (strcmp(ddn_blank_tally(dungeon, kind).name, name) == 0)
            return kind;
    }
    return DDN_NO_TALLY;
}
