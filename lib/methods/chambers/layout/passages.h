/* The ways between chambers. */
#ifndef DDN_METHODS_CHAMBERS_LAYOUT_PASSAGES_H
#define DDN_METHODS_CHAMBERS_LAYOUT_PASSAGES_H

#include "../../../build/builder.h"

/* A straight way out of a room. */
typedef struct ddn_passage {
    ddn_place from; /* the column before its first */
    int32_t side, from_floor;
    int32_t length; /* cells; one alone is a door in the wall */
    int32_t floor;  /* of the room at its other end */
    uint8_t traits; /* but for the kind */
} ddn_passage;

/* One with no length yet. Round a drawn hub, the zone tells which of its sides a cell lies beyond.
 */
static inline ddn_passage ddn_passage_from(const ddn_cell *cell, int32_t side) {
    return (ddn_passage){ddn_place_of(cell), side, cell->floor,
                         .traits = cell->traits & DDN_ZONE_MASK};
}

/* Whether the rock allows it, with a wall on both hands. */
bool ddn_passage_fits(const ddn_build *build, const ddn_passage *passage);

/* Steps that it can rise or fall. */
int32_t ddn_passage_leeway(const ddn_build *build, int32_t length);

/* Appends its cells, for which there must be capacity, between the cells at its ends. */
void ddn_dig_passage(ddn_build *build, const ddn_passage *passage, int32_t from, int32_t to);

#endif
