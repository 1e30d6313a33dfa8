/* Distances on foot, counted in links. */
#ifndef DDN_BUILD_DISTANCES_H
#define DDN_BUILD_DISTANCES_H

#include "build.h"

#define DDN_FAR (INT32_MAX - 1)

/* Lowers `distances`, by cell, wherever going through a source is shorter, and visits only the
 * cells that gain. Sources are in ascending order of their distance. */
digdun_status ddn_spread_distances(ddn_build *build, const int32_t *sources, int32_t count,
                                   int32_t *distances);

/* Fills `distances`, by cell, from the nearest source. Unless it is NULL, `order` gets the other
 * cells, nearest first. It must have capacity for one more than all cells. */
digdun_status ddn_measure_from(ddn_build *build, const int32_t *sources, int32_t count,
                               int32_t *distances, ddn_indices *order);

/* The first side that leads to a lower distance. The cell's own is above 0. */
int32_t ddn_side_downhill(const ddn_cell *cells, const int32_t *distances, int32_t cell);

#endif
