/* Cuts a dungeon into storeys that can each be shown as a flat tile map. */
#ifndef DDIO_STOREYS_H
#define DDIO_STOREYS_H

#include <digdun/dungeon.h>
#include <stdbool.h>

typedef struct ddio_placed_cell {
    int32_t floor, index;
} ddio_placed_cell;

/* For qsort(). */
int ddio_by_floor(const void *first, const void *second);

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

/* Makes as few storeys as there can be, without the cells that are `hidden`, which may be NULL.
 * Takes four bytes for each column of the bounding box, and returns false if memory ran out. Free
 * the result either way. */
bool ddio_find_storeys(const digdun_dungeon *dungeon, const bool *hidden, ddio_storeys *storeys);
void ddio_free_storeys(ddio_storeys *storeys);

/* The number of the storey that has this floor, which must be that of some cell. */
int32_t ddio_storey_at(const ddio_storeys *storeys, int32_t floor);

enum {
    DDIO_LEADS_UP = 1,
    DDIO_LEADS_DOWN = 2
};

/* Those bits, for the links from a cell of the storey to other storeys. */
int32_t ddio_ways_out(const digdun_dungeon *dungeon, const ddio_storey *storey,
                      const digdun_cell *cell);

#endif
