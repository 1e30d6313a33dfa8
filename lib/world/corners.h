/* The floors that meet at a grid corner, which decide the shape of slopes. */
#ifndef DDN_WORLD_CORNERS_H
#define DDN_WORLD_CORNERS_H

#include "cell.h"

typedef struct ddn_floor_range {
    int32_t lowest, highest;
} ddn_floor_range;

/* Of the cells joined to `cell` around one of its corners by flat or sloped links. */
ddn_floor_range ddn_floors_at_corner(const ddn_cell *cells, int32_t cell, int32_t corner,
                                     int32_t max_slope_rise);

/* Whether a new link to a floor at this height would leave both its corners within the limit. */
bool ddn_corners_allow(const ddn_cell *cells, int32_t cell, int32_t side, int32_t floor,
                       int32_t max_slope_rise);

/* Raises the corner in each of those cells to at least the floor of `cell`. */
void ddn_raise_corner(ddn_cell *cells, int32_t cell, int32_t corner, int32_t max_slope_rise);

#endif
