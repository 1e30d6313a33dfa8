/* Where the roles of the units that were laid let a start or a goal be. */
#ifndef DDN_STAGES_UNIT_ROLES_H
#define DDN_STAGES_UNIT_ROLES_H

#include "../build/build.h"

/* Bits, by cell. */
enum {
    DDN_NO_START_HERE = 1,
    DDN_NO_GOAL_HERE = 2,
    DDN_NO_END_HERE = DDN_NO_START_HERE | DDN_NO_GOAL_HERE
};

/* DIGDUN_ROLE_NONE for a `placement` of DIGDUN_NONE. */
int32_t ddn_role_of(const digdun_dungeon *dungeon, int32_t placement);

/* The first, or DIGDUN_NONE. */
int32_t ddn_placement_with_role(const digdun_dungeon *dungeon, int32_t role);

/* Whether the next would set any bit. */
bool ddn_roles_limit_ends(const digdun_dungeon *dungeon);

/* Keeps both ends out of side rooms and the hub, starts on the side of the hub that `start` is on,
 * and goals beyond it. */
digdun_status ddn_flag_by_roles(ddn_build *build, int32_t start, int32_t *by_cell);

#endif
