/* One pool while it is being filled. */
#ifndef DDN_STAGES_POOLS_BASIN_H
#define DDN_STAGES_POOLS_BASIN_H

#include "../../build/build.h"

/* Bits of a cell's facts. */
enum {
    DDN_STAYS_DRY = 1,
    DDN_STAYS_SAFE = 2,   /* a needed way passes it */
    DDN_ON_THE_SHORE = 4, /* it waits in the list of the search in hand */
    DDN_IN_A_LAKE = 8     /* in or beside its bed */
};

typedef struct ddn_basin {
    ddn_build *build;
    const ddn_cell *cells;
    uint8_t *grounds;     /* by cell */
    int32_t *facts;       /* by cell */
    ddn_indices *members; /* in the order they were flooded */
    ddn_indices *shore;
} ddn_basin;

/* Floods up to `size` cells round a dry one with shallow water, or with lava. */
void ddn_fill_basin(const ddn_basin *basin, int32_t seed, int32_t size, int32_t ground);

/* Makes the inside of a shallow pool deep. False if it has none. */
bool ddn_deepen_basin(const ddn_basin *basin);

/* Lays a bridge across the deep water or lava, if one saves a long walk. */
digdun_status ddn_bridge_basin(const ddn_basin *basin);

static inline bool ddn_is_safe(const ddn_basin *basin, int32_t cell) {
    return cell != DIGDUN_NONE && !ddn_hazard(basin->build->dungeon, cell);
}

#endif
