/* The air of a dungeon, cells and landmarks alike, as unbroken spans of its columns. Every mesh is
 * the surface of these. */
#ifndef DDN_MESH_SPANS_H
#define DDN_MESH_SPANS_H

#include "../dungeon/scale.h"
#include "sites.h"

/* Bits of `traits`. */
enum {
    DDN_SPAN_CHASM = 0x01,
    DDN_SPAN_HOLLOW = 0x02, /* from `lip` up */
    DDN_SPAN_ROOM = 0x04,
    DDN_SPAN_PILLAR = 0x08,
    DDN_SPAN_FOUNTAIN = 0x10,
    DDN_SPAN_SPLITS_FROM_NORTH_EAST = 0x20,
    DDN_SPAN_VAULTED = 0x40, /* its top step is an arch */
    DDN_SPAN_OPEN_SKY = 0x80
};

/* In `fixtures`, after one bit for each side. */
enum {
    DDN_ON_CEILING = 4,
    DDN_HAS_BARRIER = 5, /* it is the `from` of one */
    DDN_HAS_GATE = 6     /* the same, noted only where walls are worn */
};

typedef struct ddn_span {
    ddn_place place;
    int32_t floor, top;
    int32_t cell; /* DIGDUN_NONE if it is all landmark */
    /* By side, the lowest span of the next column that reaches this one's floor, or DIGDUN_NONE. */
    int32_t beside[4];
    int32_t posts[4]; /* by corner, where the ground's height stands among the posts' heights */
    uint8_t rises[4];
    uint16_t lip; /* steps from `floor` to a hollow's floor or a chasm's edge */
    uint8_t traits;
    uint8_t fixtures; /* where a light, a lift or a barrier is fixed */
} ddn_span;

typedef struct ddn_air {
    /* By place, then upwards. One more follows the last, at a place beyond all others. */
    DDN_ARRAY(ddn_span) spans;
    /* For each grid corner in turn, the heights at which a floor or ceiling meets it, ascending. A
     * wall with a vertex at each of them leaves no T-junction. */
    ddn_indices posts;
} ddn_air;

/* All but `beside` and `posts`. False if memory ran out. */
bool ddn_gather_spans(ddn_air *air, ddn_memory *memory, const digdun_dungeon *dungeon);

/* Adds those. */
bool ddn_join_spans(ddn_air *air, ddn_memory *memory);

/* The lowest span of a column whose top is at or above a height, or NULL. */
const ddn_span *ddn_span_reaching(const ddn_air *air, ddn_place place, int32_t height);

/* The highest span of a column, or NULL. */
const ddn_span *ddn_topmost_span(const ddn_air *air, ddn_place place);

/* The next span up its column, or NULL. */
static inline const ddn_span *ddn_span_above(const ddn_span *span) {
    return span[1].place.x == span->place.x && span[1].place.z == span->place.z ? span + 1 : NULL;
}

static inline const ddn_span *ddn_span_beside(const ddn_air *air, const ddn_span *span,
                                              int32_t side) {
    return span->beside[side] == DIGDUN_NONE ? NULL : &air->spans.items[span->beside[side]];
}

static inline int32_t ddn_span_ground(const ddn_span *span, int32_t corner) {
    return span->floor + span->rises[corner & 3];
}

static inline bool ddn_span_is_level(const ddn_span *span) {
    uint32_t rises;
    memcpy(&rises, span->rises, sizeof rises);
    return rises == span->rises[0] * UINT32_C(0x01010101);
}

/* Where a corner lies in its column: 0 or 1 along each axis. */
static inline ddn_place ddn_corner_offset(int32_t corner) {
    return (ddn_place){(corner + 1) >> 1 & 1, corner >> 1 & 1};
}

static inline ddn_place ddn_span_corner(const ddn_span *span, int32_t corner) {
    const ddn_place offset = ddn_corner_offset(corner);
    return (ddn_place){span->place.x + offset.x, span->place.z + offset.z};
}

/* The first of the two corners that the floor's diagonal joins. */
static inline int32_t ddn_span_diagonal(const ddn_span *span) {
    return (span->traits & DDN_SPAN_SPLITS_FROM_NORTH_EAST) != 0;
}

/* The place `along` a side from its first corner and `inwards` from it, both in columns. */
static inline ddn_point ddn_point_by_side(ddn_place place, int32_t side, double along,
                                          double inwards, double height) {
    const ddn_place offset = ddn_corner_offset(side);
    const int32_t dx = ddn_side_x(side & 3);
    const int32_t dz = ddn_side_z(side & 3);
    return (ddn_point){place.x + offset.x - along * dz - inwards * dx, height,
                       place.z + offset.z + along * dx - inwards * dz};
}

#endif
