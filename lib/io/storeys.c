/* Floors are added from the bottom up, and a new storey begins only at a floor that clashes with
 * the storey so far. Cells of one floor never clash, so rooms stay whole. */
#include "storeys.h"

#include "records.h"

#include <digdun/io.h>
#include <stdlib.h>

/* The highest cell placed so far in each column, with a border so that every cell has neighbours.
 * Holds 1 + the position in the sorted cells, or 0. */
typedef struct skyline {
    int32_t *tops;
    digdun_rect area;
} skyline;

static int32_t *top_at(const skyline *sky, int32_t x, int32_t z) {
    return &sky->tops[(size_t)(z - sky->area.z) * (size_t)sky->area.width +
                      (size_t)(x - sky->area.x)];
}

int ddio_by_floor(const void *first, const void *second) {
    const ddio_placed_cell *a = first;
    const ddio_placed_cell *b = second;
    return a->floor != b->floor ? a->floor - b->floor : a->index - b->index;
}

/* Whether a cell lies over or beside one that it is not linked to, from position `first` on. */
static bool clashes(const skyline *sky, const ddio_placed_cell *cells, int32_t first,
                    const digdun_cell *cell) {
    for (int32_t side = 0; side < 4; side++) {
        int32_t top = *top_at(sky, cell->x + ddio_side_x(side), cell->z + ddio_side_z(side));
        if (top > first && cells[top - 1].index != cell->links[side]) {
            return true;
        }
    }
    return *top_at(sky, cell->x, cell->z) > first;
}

static ddio_storey measure(const digdun_dungeon *dungeon, const ddio_placed_cell *cells,
                           int32_t count) {
    ddio_storey storey = {cells,     count,     cells[0].floor, cells[count - 1].floor,
                          INT32_MIN, INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < count; i++) {
        digdun_cell cell = ddio_cell(dungeon, cells[i].index);
        storey.east = cell.x > storey.east ? cell.x : storey.east;
        storey.north = cell.z < storey.north ? cell.z : storey.north;
        storey.south = cell.z > storey.south ? cell.z : storey.south;
    }
    return storey;
}

static void cut(const digdun_dungeon *dungeon, const bool *hidden, const skyline *sky,
                ddio_storeys *storeys) {
    int32_t count = 0;
    ddio_placed_cell *cells = storeys->cells;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        if (!hidden || !hidden[i]) {
            cells[count++] = (ddio_placed_cell){ddio_cell(dungeon, i).floor, i};
        }
    }
    qsort(cells, (size_t)count, sizeof *cells, ddio_by_floor);

    int32_t storey_start = 0;
    int32_t floor_start = 0;
    for (int32_t i = 0; i < count; i++) {
        digdun_cell cell = ddio_cell(dungeon, cells[i].index);
        if (cell.floor != cells[floor_start].floor) {
            floor_start = i;
        }
        if (floor_start > storey_start && clashes(sky, cells, storey_start, &cell)) {
            storeys->items[storeys->count++] =
                measure(dungeon, cells + storey_start, floor_start - storey_start);
            storey_start = floor_start;
        }
        *top_at(sky, cell.x, cell.z) = i + 1;
    }
    storeys->items[storeys->count++] = measure(dungeon, cells + storey_start, count - storey_start);
}

bool ddio_find_storeys(const digdun_dungeon *dungeon, const bool *hidden, ddio_storeys *storeys) {
    digdun_info info = ddio_info(dungeon);
    digdun_rect area = {info.area.x - 1, info.area.z - 1, info.area.width + 2, info.area.depth + 2};
    skyline sky = {calloc((size_t)area.width * (size_t)area.depth, sizeof(int32_t)), area};
    *storeys = (ddio_storeys){
        .items = calloc((size_t)(info.highest_floor - info.lowest_floor) + 1, sizeof(ddio_storey)),
        .cells = calloc((size_t)digdun_cell_count(dungeon), sizeof(ddio_placed_cell)),
    };
    bool allocated = sky.tops && storeys->items && storeys->cells;
    if (allocated) {
        cut(dungeon, hidden, &sky, storeys);
    }
    free(sky.tops);
    return allocated;
}

void ddio_free_storeys(ddio_storeys *storeys) {
    free(storeys->items);
    free(storeys->cells);
}

static int floor_against_storey(const void *key, const void *item) {
    int32_t floor = *(const int32_t *)key;
    const ddio_storey *storey = item;
    return (floor > storey->highest_floor) - (floor < storey->lowest_floor);
}

int32_t ddio_storey_at(const ddio_storeys *storeys, int32_t floor) {
    const ddio_storey *storey = bsearch(&floor, storeys->items, (size_t)storeys->count,
                                        sizeof *storey, floor_against_storey);
    return (int32_t)(storey - storeys->items);
}

int32_t ddio_ways_out(const digdun_dungeon *dungeon, const ddio_storey *storey,
                      const digdun_cell *cell) {
    int32_t ways = 0;
    for (int32_t side = 0; side < 4; side++) {
        if (cell->via[side] > DIGDUN_VIA_FLAT) {
            int32_t floor = ddio_cell(dungeon, cell->links[side]).floor;
            ways |= floor > storey->highest_floor ? DDIO_LEADS_UP : 0;
            ways |= floor < storey->lowest_floor ? DDIO_LEADS_DOWN : 0;
        }
    }
    return ways;
}

int32_t digdun_storey_count(const digdun_dungeon *dungeon) {
    ddio_storeys storeys = {0};
    const int32_t count = dungeon && ddio_find_storeys(dungeon, NULL, &storeys) ? storeys.count : 0;
    ddio_free_storeys(&storeys);
    return count;
}
