/* Where a unit stands and which way round: from its drawing's positions to the world's. */
#ifndef DDN_PREFAB_POSES_H
#define DDN_PREFAB_POSES_H

#include "catalogue.h"

typedef struct ddn_pose {
    ddn_place origin; /* where the drawing's first column ends up */
    int32_t floor;
    int32_t turns; /* quarters clockwise, after mirroring */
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

/* Walls included. */
static inline ddn_box ddn_posed_outline(ddn_pose pose, const ddn_shape *shape) {
    return ddn_posed_box(pose, (ddn_box){0, 0, shape->drawing.width - 1, shape->drawing.depth - 1});
}

static inline ddn_box ddn_door_box(const digdun_door *door) {
    ddn_place first = {door->x, door->z};
    return ddn_box_between(first, ddn_along_door(first, door->facing, door->width - 1));
}

/* With no placement and no partner. */
static inline digdun_door ddn_posed_door(ddn_pose pose, const ddn_drawn_door *drawn) {
    ddn_place last =
        ddn_along_door((ddn_place){drawn->x, drawn->z}, drawn->facing, drawn->width - 1);
    ddn_box box = ddn_posed_box(pose, (ddn_box){drawn->x, drawn->z, last.x, last.z});
    return (digdun_door){DIGDUN_NONE,  box.west,
                         box.north,    pose.floor + drawn->level,
                         drawn->width, ddn_posed_side(pose, drawn->facing),
                         DIGDUN_NONE};
}

/* The pose that sets one of a unit's doors against an open door. */
static inline ddn_pose ddn_pose_against(const digdun_door *open, const ddn_drawn_door *entry,
                                        int32_t mirrored) {
    ddn_pose pose = {.floor = open->floor - entry->level, .mirrored = mirrored};
    pose.turns = (ddn_opposite(open->facing) + 4 - ddn_posed_side(pose, entry->facing)) & 3;
    digdun_door unmoved = ddn_posed_door(pose, entry);
    pose.origin =
        ddn_offset((ddn_place){open->x - unmoved.x, open->z - unmoved.z}, open->facing, 1, 0);
    return pose;
}

static inline ddn_pose ddn_pose_of(const digdun_placement *placement, const ddn_shape *shape) {
    ddn_pose pose = {
        .floor = placement->floor, .turns = placement->turn / 90, .mirrored = placement->mirrored};
    ddn_box unmoved = ddn_posed_outline(pose, shape);
    pose.origin = (ddn_place){placement->area.x - unmoved.west, placement->area.z - unmoved.north};
    return pose;
}

#endif
