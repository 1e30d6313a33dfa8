/* Turns lifts into slopes by cutting down the corridor above them or filling the one below. */
#ifndef DDN_STAGES_TERRACES_H
#define DDN_STAGES_TERRACES_H

#include "../build/build.h"

/* The space must hold the cells. A lift that stays grows no higher than `max_rise`. */
digdun_status ddn_terrace(ddn_build *build, int32_t max_rise);

#endif
