/* Where a lift stands. */
#ifndef DDN_MESH_LIFTS_H
#define DDN_MESH_LIFTS_H

#include "../dungeon/crossings.h"
#include "spans.h"

/* The ground's height in the middle of the side, below and above. */
typedef struct ddn_lift {
    double foot, head;
} ddn_lift;

/* False unless a lift leads up from this side of the span. */
static inline bool ddn_find_lift(const digdun_dungeon *dungeon, const ddn_span *span, int32_t side,
                                 ddn_lift *lift) {
    const ddn_cell *cells = dungeon->cells.items;
    const int32_t link = span->cell == DIGDUN_NONE ? DIGDUN_NONE : cells[span->cell].links[side];
    if (link == DIGDUN_NONE || cells[link].floor < span->floor ||
        !ddn_is_lift(dungeon, &cells[span->cell], side))
        return false;
    const ddn_cell *upper = &cells[link];
    const int32_t rises = ddn_corner_rise(upper, ddn_opposite(side)) +
                          ddn_corner_rise(upper, ddn_anticlockwise(side));
    lift->foot = (ddn_span_ground(span, side) + ddn_span_ground(span, side + 1)) / 2.0;
    lift->head = upper->floor + rises / 2.0;
    return true;
}

#endif
