/* Cuts a dungeon into storeys that can each be shown as a flat tile map. */
#ifndef DDIO_STOREYS_H
#define DDIO_STOREYS_H

#include <digdun/base.h>
#include <stdbool.h>

typedef struct ddio_placed_cell {
    int32_t floor, index;
} ddio_placed_cell;

/* A range of floors in which no cells share a column, and cells side by side are linked. */
typedef struct ddio_storey {
    const ddio_placed_cell *cells; /* lowest first */
    int32_t cell_count;
    int32_t lowest_floor, highest_floor;
    int32_t east, north, south; /* its outermost cells */
} ddio_storey;

typedef struct ddio_storeys {
    ddio_storey *items; /* lowest first */
    int32_t count;
    ddio_placed_cell *cells;
} ddio_storeys;

/* Makes as few storeys as there can be. Takes four bytes for each column of the bounding box, and
 * returns false if memory ran out. Free the result either way. */
bool ddio_find_storeys(const digdun_dungeon *dungeon, ddio_storeys *storeys);
void ddio_free_storeys(ddio_storeys *storeys);

#endif
