/* The opening that a barrier stands in. */
#ifndef DDN_MESH_VISIBLE_DOORWAYS_H
#define DDN_MESH_VISIBLE_DOORWAYS_H

#include "visible.h"

/* In columns. A body's radius keeps it out of a jamb this narrow, which so needs no collision. */
#define DDN_JAMB 0.08

typedef struct ddn_doorway {
    const ddn_span *from, *to;
    int32_t side, kind;
    int32_t sill, top;
    double lintel; /* where a door ends */
} ddn_doorway;

ddn_doorway ddn_doorway_of(const digdun_mesher *mesher, int32_t barrier);

/* Whether a door or secret leads from the span, which must be a cell's, at this side. */
bool ddn_has_leaf(const digdun_dungeon *dungeon, const ddn_span *span, int32_t side);

#endif
