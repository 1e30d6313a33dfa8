/* A rectangle of columns by its edges, which suits the arithmetic of digging. */
#ifndef DDN_DUNGEON_BOX_H
#define DDN_DUNGEON_BOX_H

#include "../base/numbers.h"
#include "cell.h"

/* Both ends included. */
typedef struct ddn_box {
    int32_t west, north, east, south;
} ddn_box;

typedef struct ddn_place {
    int32_t x, z;
} ddn_place;

static inline ddn_place ddn_place_of(const ddn_cell *cell) {
    return (ddn_place){cell->x, cell->z};
}

/* Where one gets to by going `ahead` towards `side` and then `right` to the right. */
static inline ddn_place ddn_offset(ddn_place from, int32_t side, int32_t ahead, int32_t right) {
    int32_t dx = ddn_side_x(side);
    int32_t dz = ddn_side_z(side);
    return (ddn_place){from.x + ahead * dx - right * dz, from.z + ahead * dz + right * dx};
}

static inline ddn_box ddn_box_at(ddn_place place) {
    return (ddn_box){place.x, place.z, place.x, place.z};
}

static inline ddn_box ddn_box_between(ddn_place a, ddn_place b) {
    return (ddn_box){ddn_min(a.x, b.x), ddn_min(a.z, b.z), ddn_max(a.x, b.x), ddn_max(a.z, b.z)};
}

static inline ddn_box ddn_box_around(ddn_box a, ddn_box b) {
    return (ddn_box){ddn_min(a.west, b.west), ddn_min(a.north, b.north), ddn_max(a.east, b.east),
                     ddn_max(a.south, b.south)};
}

/* The part that is within `outer`, which it must overlap. */
static inline ddn_box ddn_box_within(ddn_box box, ddn_box outer) {
    return (ddn_box){ddn_max(box.west, outer.west), ddn_max(box.north, outer.north),
                     ddn_min(box.east, outer.east), ddn_min(box.south, outer.south)};
}

static inline ddn_box ddn_box_moved(ddn_box box, int32_t dx, int32_t dz) {
    return (ddn_box){box.west + dx, box.north + dz, box.east + dx, box.south + dz};
}

static inline ddn_box ddn_box_grown(ddn_box box, int32_t margin) {
    return (ddn_box){box.west - margin, box.north - margin, box.east + margin, box.south + margin};
}

/* The three columns across the way, `ahead` of a place. */
static inline ddn_box ddn_box_across(ddn_place from, int32_t side, int32_t ahead) {
    return ddn_box_between(ddn_offset(from, side, ahead, -1), ddn_offset(from, side, ahead, 1));
}

static inline ddn_box ddn_box_of(digdun_rect rect) {
    return (ddn_box){rect.x, rect.z, rect.x + rect.width - 1, rect.z + rect.depth - 1};
}

static inline digdun_rect ddn_rect_of(ddn_box box) {
    return (digdun_rect){box.west, box.north, box.east - box.west + 1, box.south - box.north + 1};
}

static inline bool ddn_boxes_overlap(ddn_box a, ddn_box b) {
    return a.west <= b.east && b.west <= a.east && a.north <= b.south && b.north <= a.south;
}

static inline bool ddn_box_holds(ddn_box outer, ddn_box inner) {
    return inner.west >= outer.west && inner.east <= outer.east && inner.north >= outer.north &&
           inner.south <= outer.south;
}

#endif
