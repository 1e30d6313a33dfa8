/* What the settings require of every method. Each fails the attempt unless it is met. */
#ifndef DDN_STAGES_REQUIREMENTS_H
#define DDN_STAGES_REQUIREMENTS_H

#include "../build/build.h"

digdun_status ddn_require_rooms(const ddn_build *build);
digdun_status ddn_require_loops(const ddn_build *build);
digdun_status ddn_require_length(ddn_build *build);

/* For ends that were moved, or whose way was shortened, after the method chose them. */
digdun_status ddn_require_distance_from_hub(ddn_build *build);

#endif
