/* The regions method's lattice: squares that hold the largest room, with a gap between them. */
#ifndef DDN_REGIONS_LATTICE_H
#define DDN_REGIONS_LATTICE_H

#include "../../../build/builder.h"

/* A door in each room's wall and a cell between them. */
enum {
    DDN_LATTICE_GAP = 3
};

typedef struct ddn_region_lattice {
    ddn_box first; /* the square of column 0 and row 0 */
    int32_t pitch;
} ddn_region_lattice;

static inline ddn_box ddn_square_of(const ddn_region_lattice *lattice, ddn_place place) {
    return ddn_box_moved(lattice->first, place.x * lattice->pitch, place.z * lattice->pitch);
}

static inline ddn_place ddn_region_place(const digdun_region *region) {
    return (ddn_place){region->column, region->row};
}

/* Fills the dungeon's list of regions. */
digdun_status ddn_grow_regions(ddn_build *build, const ddn_region_lattice *lattice);

/* Gives each its room, and each door its corridor. */
digdun_status ddn_carve_regions(ddn_build *build, const ddn_region_lattice *lattice);

#endif
