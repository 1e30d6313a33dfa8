/* Every count that may fall short. Stages report by these numbers, and saves go by the names. */
#ifndef DDN_DUNGEON_TALLIES_H
#define DDN_DUNGEON_TALLIES_H

#include "dungeon.h"

enum {
    DDN_NO_TALLY,
    DDN_TALLY_CROSS_LINKS,
    DDN_TALLY_LOOPS,
    DDN_TALLY_DRAWN_ROOMS,
    DDN_TALLY_ERODED,
    DDN_TALLY_HOLLOWS,
    DDN_TALLY_CHASMS,
    DDN_TALLY_POOLS,
    DDN_TALLY_SECRETS,
    DDN_TALLY_TREASURES,
    DDN_TALLY_MONSTERS,
    DDN_TALLY_ITEMS,
    DDN_TALLY_LIGHTS,
    DDN_FIRST_RULE_TALLY /* then one for each of the dungeon's marker rules */
};

/* With texts that live as long as the dungeon, and both counts 0. DDN_NO_TALLY has no texts. */
digdun_tally ddn_blank_tally(const digdun_dungeon *dungeon, int32_t kind);

/* DDN_NO_TALLY if the dungeon can have none of that name. */
int32_t ddn_tally_named(const digdun_dungeon *dungeon, const char *name);

#endif
