/* The ways that pools and secret doors must leave open. */
#ifndef DDN_STAGES_NEEDED_WAYS_H
#define DDN_STAGES_NEEDED_WAYS_H

#include "../build/build.h"

/* Sets `flag` along the route, a shortest way from each start to a goal of its team, and a way
 * from the route to every other start, goal and key. A mission needs all its passages, and ways
 * between them. */
digdun_status ddn_flag_needed_ways(ddn_build *build, int32_t *by_cell, int32_t flag);

#endif
