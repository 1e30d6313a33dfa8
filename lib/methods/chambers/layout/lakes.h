/* In a flat dungeon with pools, takes out the walls where a lake is to spread over several rooms.
 * It comes before the route and the gates, which so cannot be bypassed. */
#ifndef DDN_METHODS_CHAMBERS_LAYOUT_LAKES_H
#define DDN_METHODS_CHAMBERS_LAYOUT_LAKES_H

#include "../../../build/builder.h"

/* Notes the beds in the build, for the pools to fill first. `walls` are those of
 * ddn_grow_chambers(). */
digdun_status ddn_open_lake_beds(ddn_build *build, const ddn_indices *walls);

#endif
