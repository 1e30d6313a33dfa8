/* The parts of laying out chambers. No cell lies above another, so the space is a single layer. */
#ifndef DDN_METHODS_CHAMBERS_LAYOUT_CHAMBERS_STEPS_H
#define DDN_METHODS_CHAMBERS_LAYOUT_CHAMBERS_STEPS_H

#include "../../../build/stencils.h"

/* Leaves in `walls` each side of a shaped room that may be opened, as 4 * cell + side. */
digdun_status ddn_grow_chambers(ddn_build *build, ddn_indices *walls);

digdun_status ddn_open_walls(ddn_build *build, ddn_indices *walls);

#endif
