/* The next room, shaped or drawn, and whether it fits at the end of a passage. */
#ifndef DDN_METHODS_CHAMBERS_LAYOUT_ROOM_PLANS_H
#define DDN_METHODS_CHAMBERS_LAYOUT_ROOM_PLANS_H

#include "../../../build/stencils.h"
#include "../../../stages/drawn_rooms/standing.h"
#include "passages.h"

typedef struct ddn_chamber_plan {
    ddn_stand stand; /* its room is NULL for a shaped one, which uses only its pose */
    const ddn_gateway *way;
    ddn_stencil stencil;
    int32_t entrance;
    int32_t tries;
} ddn_chamber_plan;

/* The least that `most` may be. */
int32_t ddn_smallest_chamber(const ddn_settings *settings);

/* A shaped room of at most this size. */
void ddn_plan_chamber(ddn_build *build, ddn_chamber_plan *plan, int32_t most);

/* Poses it at the end of the passage. */
bool ddn_chamber_fits(ddn_build *build, ddn_chamber_plan *plan, const ddn_passage *passage);

/* Poses it as the first room: over a pinned start, anywhere within bounds that are to be filled,
 * and otherwise as near 0 as it may be. A shaped one is planned afresh, and smaller if need be. */
digdun_status ddn_pose_first_chamber(ddn_build *build, ddn_chamber_plan *plan);

/* Adds it as it is posed, and sets `entrance` to the cell that its passage is to join. */
digdun_status ddn_add_chamber(ddn_build *build, ddn_chamber_plan *plan, int32_t floor, int32_t zone,
                              int32_t *entrance);

#endif
