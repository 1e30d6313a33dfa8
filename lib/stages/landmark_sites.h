/* Fitting one landmark around its anchor. */
#ifndef DDN_STAGES_LANDMARK_SITES_H
#define DDN_STAGES_LANDMARK_SITES_H

#include "../build/nearby.h"

typedef enum ddn_space_content {
    DDN_SPACE_IS_UNUSED,
    DDN_SPACE_HAS_THE_CELLS,
    DDN_SPACE_HAS_WHAT_STAYS_AS_DRAWN
} ddn_space_content;

typedef struct ddn_siting {
    ddn_nearby nearby;
    ddn_space_content space;
} ddn_siting;

/* Finds a legal square of this kind around an anchor. False if there is none. */
bool ddn_site_landmark(ddn_siting *siting, int32_t kind, int32_t anchor, digdun_landmark *landmark);

#endif
