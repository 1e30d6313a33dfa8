/* What each part of a span is made of. */
#ifndef DDN_MESH_MATERIALS_H
#define DDN_MESH_MATERIALS_H

#include "spans.h"

#include <digdun/mesh.h>

int32_t ddn_floor_material(const ddn_span *span);

/* Of the part of a wall that begins at this step. */
static inline int32_t ddn_wall_material(const ddn_span *span, int32_t step) {
    const bool above_lip = step >= span->floor + span->lip;
    if (span->traits & DDN_SPAN_CHASM && !above_lip)
        return DIGDUN_MATERIAL_CHASM;
    if (span->traits & DDN_SPAN_HOLLOW && above_lip)
        return DIGDUN_MATERIAL_HOLLOW;
    return span->traits & DDN_SPAN_ROOM ? DIGDUN_MATERIAL_ROOM_WALL : DIGDUN_MATERIAL_WALL;
}

/* Of what a kind of lift is mostly made of. */
int32_t ddn_lift_material(int32_t via);

/* Of what is on top of ground that is not dry. */
int32_t ddn_pool_material(int32_t ground);

/* Of what is under it. */
int32_t ddn_bed_material(bool is_lava);

#endif
