/* Finds cells by where they are.
 *
 * A chained hash table whose chains run through one index per cell, so its size follows the cells
 * and not their bounding box. Columns that hold many cells, as in a tower, are cut into bands of
 * height, which keeps the chains short. */
#ifndef DDN_DUNGEON_COLUMNS_H
#define DDN_DUNGEON_COLUMNS_H

#include "../base/memory.h"
#include "cell.h"

typedef struct ddn_columns {
    ddn_indices heads; /* by bucket */
    ddn_indices next;  /* by cell */
    int32_t base;      /* where band 0 begins; the outermost bands are open-ended */
    int32_t band_shift;
    int32_t last_band;
} ddn_columns;

/* Visits the cells of one column whose floors lie in a range, in no useful order. */
typedef struct ddn_column_scan {
    const ddn_columns *columns;
    const ddn_cell *cells;
    int32_t x, z, lowest, highest;
    int32_t band, last_band;
    int32_t next;
} ddn_column_scan;

/* Indexes every cell of the dungeon. Looking for a tall part beside a wide one costs a pass over
 * the cells, which only a dungeon from elsewhere needs. */
bool ddn_columns_build(digdun_dungeon *dungeon, bool may_be_lopsided);

/* Indexes the cell after the last one indexed. */
bool ddn_columns_add(digdun_dungeon *dungeon, int32_t cell);

/* Changes the floor of an indexed cell. */
void ddn_columns_set_floor(digdun_dungeon *dungeon, int32_t cell, int32_t floor);

ddn_column_scan ddn_scan_column(const digdun_dungeon *dungeon, int32_t x, int32_t z,
                                int32_t lowest_floor, int32_t highest_floor);

/* The next cell, or DIGDUN_NONE. */
int32_t ddn_scan_next(ddn_column_scan *scan);

#endif
