/* The stats by which to judge the shape of a level. */
#ifndef DDN_QUERY_SHAPE_STATS_H
#define DDN_QUERY_SHAPE_STATS_H

#include "../dungeon/dungeon.h"

/* Fills in those from `floor_percent` on. The others are there already. */
void ddn_measure_shape(const digdun_dungeon *dungeon, digdun_stats *stats);

#endif
