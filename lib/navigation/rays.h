/* Straight lines through the air of cells and landmarks. */
#ifndef DDN_NAVIGATION_RAYS_H
#define DDN_NAVIGATION_RAYS_H

#include "positions.h"

/* Unbroken air in one column: a cell, a landmark, or a cell that opens into a landmark above. */
typedef struct ddn_column_air {
    ddn_place place;
    int32_t cell; /* or DIGDUN_NONE */
    int32_t bottom, top;
} ddn_column_air;

/* Finds the highest air of a column that meets a range of steps. */
bool ddn_find_air(const digdun_navigator *navigator, ddn_place place, int32_t lowest,
                  int32_t highest, ddn_column_air *air);

/* Whether the cell's air is all its own, and goes on only where its links lead. */
static inline bool ddn_is_enclosed(const digdun_navigator *navigator, int32_t cell) {
    return cell != DIGDUN_NONE && !(navigator->features[cell] & DDN_NEAR_LANDMARK);
}

/* `likely` is a guess at the cell in the first point's column, or DIGDUN_NONE. */
bool ddn_ray_is_clear(const digdun_navigator *navigator, ddn_point from, int32_t likely,
                      ddn_point to, uint32_t open_gates);

#endif
