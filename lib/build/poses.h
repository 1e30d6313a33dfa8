/* Where a drawing stands and which way round: from its own positions to the world's. */
#ifndef DDN_BUILD_POSES_H
#define DDN_BUILD_POSES_H

#include "../dungeon/box.h"

typedef struct ddn_pose {
    ddn_place origin; /* where the drawing's first column ends up */
    int32_t turns;    /* quarters clockwise, after mirroring */
    int32_t mirrored;
} ddn_pose;

static inline int32_t ddn_posed_side(ddn_pose pose, int32_t side) {
    return ((pose.mirrored ? 4 - side : side) + pose.turns) & 3;
}

static inline ddn_place ddn_posed_place(ddn_pose pose, int32_t x, int32_t z) {
    return ddn_offset(pose.origin, pose.turns, -z, pose.mirrored ? -x : x);
}

static inline ddn_box ddn_posed_box(ddn_pose pose, ddn_box box) {
    return ddn_box_between(ddn_posed_place(pose, box.west, box.north),
                           ddn_posed_place(pose, box.east, box.south));
}

#endif
