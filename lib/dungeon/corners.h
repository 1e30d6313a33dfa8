/* The floors that meet at a grid corner, which decide the shape of slopes. */
#ifndef DDN_DUNGEON_CORNERS_H
#define DDN_DUNGEON_CORNERS_H

#include "../base/numbers.h"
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

/* Sets the corner in `cell` and in each of those cells to a height, which is not below its floor.
 */
void ddn_set_corner(ddn_cell *cells, int32_t cell, int32_t corner, int32_t height,
                    int32_t max_slope_rise);

/* A floor is split along the diagonal whose corners differ more. */
static inline bool ddn_splits_from_north_east(const ddn_cell *cell) {
    return ddn_abs(ddn_corner_rise(cell, 1) - ddn_corner_rise(cell, 3)) >
           ddn_abs(ddn_corner_rise(cell, 0) - ddn_corner_rise(cell, 2));
}

/* Twice the height of the ground in the middle of a cell, above its floor. */
static inline int32_t ddn_twice_middle_rise(const ddn_cell *cell) {
    int32_t first = ddn_splits_from_north_east(cell);
    return ddn_corner_rise(cell, first) + ddn_corner_rise(cell, first + 2);
}

#endif
