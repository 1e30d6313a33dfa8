/* Between metres and the grid, and the height of the ground. */
#ifndef DDN_NAVIGATION_POSITIONS_H
#define DDN_NAVIGATION_POSITIONS_H

#include "../dungeon/scale.h"
#include "navigator.h"

/* False for NaN, and for what lies far beyond any dungeon. */
bool ddn_point_of(const digdun_dungeon *dungeon, const double *position, ddn_point *point);

/* Steps, at a place that is measured in columns from the cell's north-west corner. */
double ddn_ground_in(const ddn_cell *cell, double east, double south);

/* The position in metres of the ground at such a place. */
void ddn_ground_position(const digdun_dungeon *dungeon, const ddn_cell *cell, double east,
                         double south, double *position);

/* Which side of the diagonal that splits the floor such a place is on, and how far. */
double ddn_off_diagonal(const ddn_cell *cell, double east, double south);

/* The highest cell of a column with its floor in a range, or DIGDUN_NONE. */
int32_t ddn_highest_cell(const digdun_dungeon *dungeon, ddn_place place, int32_t lowest,
                         int32_t highest);

#endif
