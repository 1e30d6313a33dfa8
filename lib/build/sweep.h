/* Offers cells in random order, each at most once, to a stage that wants to make a number of
 * things.
 *
 * Jumping about a large dungeon would miss the cache at every cell. So the cells are cut into
 * stretches, taken in random order, and each is left once it has given its share of the things or
 * has no more cells. A second lap takes what is still owed from the cells not yet offered. */
#ifndef DDN_BUILD_SWEEP_H
#define DDN_BUILD_SWEEP_H

#include "build.h"

enum {
    DDN_STRETCH_CELLS = 2048, /* at least, unless there are fewer in all */
    DDN_MOST_STRETCHES = DIGDUN_MAX_CELLS / DDN_STRETCH_CELLS
};

typedef struct ddn_sweep {
    const ddn_cell *cells;
    const int32_t *by_cell[2];
    ddn_random random;
    int32_t count, made_before, wanted;
    ddn_tour stretches;
    int32_t turns;

    /* Of the stretch in hand. */
    ddn_tour tour;
    int32_t first, left, quota;

    uint16_t unoffered[DDN_MOST_STRETCHES]; /* by stretch, once it has had a turn */
} ddn_sweep;

/* Over the first `count` cells, until `made` has grown to `wanted`. */
void ddn_sweep_begin(ddn_sweep *sweep, ddn_build *build, int32_t count, int32_t made,
                     int32_t wanted);

/* Names arrays by cell that are worth fetching with each stretch. Either may be NULL. */
static inline void ddn_sweep_will_read(ddn_sweep *sweep, const int32_t *one, const int32_t *other) {
    sweep->by_cell[0] = one;
    sweep->by_cell[1] = other;
}

/* False if there is no stretch to go on with. */
bool ddn_sweep_turn(ddn_sweep *sweep, int32_t made);

/* DIGDUN_NONE once enough are made, or every cell has been offered. */
static inline int32_t ddn_sweep_next(ddn_sweep *sweep, int32_t made) {
    if ((sweep->left == 0 || made >= sweep->quota) && !ddn_sweep_turn(sweep, made))
        return DIGDUN_NONE;
    sweep->left--;
    return sweep->first + ddn_tour_next(&sweep->tour);
}

#endif
