/* Floods level ground with water or lava, and cuts off no safe cell. */
#ifndef DDN_STAGES_POOLS_POOLS_H
#define DDN_STAGES_POOLS_POOLS_H

#include "../../build/build.h"

digdun_status ddn_check_pools(const ddn_build *build);

/* `quest` is the cell kept for that marker, or DIGDUN_NONE. */
digdun_status ddn_add_pools(ddn_build *build, int32_t quest);

#endif
