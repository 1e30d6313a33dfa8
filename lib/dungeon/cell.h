/* A cell as it is stored: 32 bytes, so that two share a cache line. */
#ifndef DDN_DUNGEON_CELL_H
#define DDN_DUNGEON_CELL_H

#include "../base/sides.h"

#include <digdun/dungeon.h>
#include <stdbool.h>

/* Bits of `traits`. */
enum {
    DDN_KIND_MASK = 0x03,
    DDN_ZONE_SHIFT = 2, /* has no meaning for the hub, or with a method that has no zones */
    DDN_ZONE_MASK = 0x0C,
    DDN_LOOP = 0x10,
    /* Notes of the builder and of the method, which say nothing about the finished dungeon. */
    DDN_LISTED_AS_SHAFT = 0x20,
    DDN_AT_DOORWAY = 0x40, /* set at least on every room cell with a link out of its room */
    DDN_METHOD_NOTE = 0x80 /* means what the method wants */
};

typedef struct ddn_cell {
    int32_t x, z, floor;
    int32_t links[4]; /* by side; DIGDUN_NONE is the only negative value */
    uint16_t corners; /* four bits for each, north-west lowest */
    uint8_t height;   /* ceiling - floor */
    uint8_t traits;
} ddn_cell;

/* A hint that this memory is wanted soon. */
static inline void ddn_prefetch(const void *address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

/* The front of a search through a large dungeon is spread all over its memory, so this asks for a
 * cell that waits in the queue, and for its entry in an array by cell. */
static inline void ddn_prefetch_queued(const ddn_cell *cells, const int32_t *by_cell,
                                       const int32_t *queue, int32_t head, int32_t tail) {
    enum {
        AHEAD = 16
    };
    if (head + AHEAD < tail) {
        ddn_prefetch(&cells[queue[head + AHEAD]]);
        ddn_prefetch(&by_cell[queue[head + AHEAD]]);
    }
}

static inline int32_t ddn_ceiling(const ddn_cell *cell) {
    return cell->floor + cell->height;
}

static inline int32_t ddn_kind(const ddn_cell *cell) {
    return cell->traits & DDN_KIND_MASK;
}

static inline int32_t ddn_zone(const ddn_cell *cell) {
    return (cell->traits & DDN_ZONE_MASK) >> DDN_ZONE_SHIFT;
}

static inline uint8_t ddn_traits(int32_t kind, int32_t zone) {
    return (uint8_t)(kind | zone << DDN_ZONE_SHIFT);
}

/* Side s runs from corner s to corner s + 1. */
static inline int32_t ddn_corner_rise(const ddn_cell *cell, int32_t corner) {
    return cell->corners >> (4 * corner) & 15;
}

/* One bit for each linked side. */
static inline uint32_t ddn_linked_sides(const ddn_cell *cell) {
    return (uint32_t)(cell->links[0] >= 0) | (uint32_t)(cell->links[1] >= 0) << 1 |
           (uint32_t)(cell->links[2] >= 0) << 2 | (uint32_t)(cell->links[3] >= 0) << 3;
}

/* Sets of ddn_linked_sides() values, one bit for each. */
enum {
    DDN_DEAD_ENDS = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8,
    DDN_CORNERS = 1 << 3 | 1 << 6 | 1 << 12 | 1 << 9,
    DDN_STRAIGHTS = 1 << 5 | 1 << 10
};

/* The side by which a cell is linked to `other`, as it must be. */
static inline int32_t ddn_side_to(const ddn_cell *cell, int32_t other) {
    return (cell->links[1] == other) + 2 * (cell->links[2] == other) +
           3 * (cell->links[3] == other);
}

static inline int32_t ddn_link_count(const ddn_cell *cell) {
    return (cell->links[0] >= 0) + (cell->links[1] >= 0) + (cell->links[2] >= 0) +
           (cell->links[3] >= 0);
}

/* For loops over the sides that need no branch, and so no guess at which sides are linked. */
static inline int32_t ddn_linked_or_self(const ddn_cell *cells, int32_t cell, int32_t side) {
    int32_t link = cells[cell].links[side];
    return link + ((cell + 1) & -(int32_t)(link < 0));
}

#endif
