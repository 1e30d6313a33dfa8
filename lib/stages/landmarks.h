/* Cut passages all look alike. Hollows and chasms make a few places unlike the rest. */
#ifndef DDN_STAGES_LANDMARKS_H
#define DDN_STAGES_LANDMARKS_H

#include "../build/nearby.h"

digdun_status ddn_add_landmarks(ddn_build *build);

/* Finds a legal square of this kind and size around an anchor.  */
bool ddn_site_landmark(ddn_nearby *nearby, int32_t kind, int32_t anchor, digdun_landmark *landmark);

#endif
