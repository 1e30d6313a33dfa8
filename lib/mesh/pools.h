/* What lies in a span's column in place of dry floor. */
#ifndef DDN_MESH_POOLS_H
#define DDN_MESH_POOLS_H

#include "spans.h"

/* In hundredths of a step. It leaves rock above all that a passage one step below can reach. */
enum {
    DDN_SHALLOW_BED = 24
};

/* One of digdun_ground. */
static inline int32_t ddn_ground_of_span(const digdun_dungeon *dungeon, const ddn_span *span) {
    return span->cell == DIGDUN_NONE ? DIGDUN_GROUND_DRY : ddn_ground(dungeon, span->cell);
}

static inline bool ddn_span_is_wet(const digdun_dungeon *dungeon, const ddn_span *span) {
    return ddn_ground_of_span(dungeon, span) != DIGDUN_GROUND_DRY;
}

/* How far below the ground, in steps, something must reach to stand on that bed. */
#define DDN_FOOTING (DDN_SHALLOW_BED / 100.0)

#endif
