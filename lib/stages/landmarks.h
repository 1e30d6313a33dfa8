/* Cut passages all look alike. Hollows and chasms make a few places unlike the rest. */
#ifndef DDN_STAGES_LANDMARKS_H
#define DDN_STAGES_LANDMARKS_H

#include "../build/build.h"

/* It goes faster if told that the space holds the cells and nothing else. It leaves the space with
 * any content. */
digdun_status ddn_add_landmarks(ddn_build *build, bool cells_are_claimed);

#endif
