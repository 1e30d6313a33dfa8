/* Places between the lines of the grid, and their size in metres. */
#ifndef DDN_DUNGEON_SCALE_H
#define DDN_DUNGEON_SCALE_H

#include "../base/reals.h"
#include "dungeon.h"

/* X and Z in columns, Y in steps. */
typedef struct ddn_point {
    double x, y, z;
} ddn_point;

static inline double ddn_column_metres(const digdun_dungeon *dungeon) {
    return dungeon->settings.world.cell_mm / 1000.0;
}

static inline double ddn_step_metres(const digdun_dungeon *dungeon) {
    return dungeon->settings.world.step_mm / 1000.0;
}

#endif
