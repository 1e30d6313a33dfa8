/* Distances on foot, counted in links. */
#ifndef DDN_BUILD_DISTANCES_H
#define DDN_BUILD_DISTANCES_H

#include "build.h"

#define DDN_FAR (INT32_MAX - 1)

/* Lowers the scratch's distances wherever going through a source is shorter, and visits only the
 * cells that gain. Sources are in ascending order of their distance. Leaves those cells in the
 * scratch's queue, nearest first. */
digdun_status ddn_spread_distances(ddn_build *build, const int32_t *sources, int32_t count);

/* Fills the scratch's distances afresh, from the nearest source. */
digdun_status ddn_measure_from(ddn_build *build, const int32_t *sources, int32_t count);

/* The first side that leads to a lower distance. The cell's own is above 0. */
int32_t ddn_side_downhill(const ddn_build *build, int32_t cell);

#endif
