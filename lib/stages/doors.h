/* Hangs doors in the rooms' doorways, and makes secrets of some that nobody needs to pass. */
#ifndef DDN_STAGES_DOORS_H
#define DDN_STAGES_DOORS_H

#include "../build/build.h"

/* `quest` is the cell kept for that marker, or DIGDUN_NONE. */
digdun_status ddn_add_doors(ddn_build *build, int32_t quest);

#endif
