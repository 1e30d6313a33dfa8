#include "obstacles.h"

void ddn_note_obstacle(ddn_obstacles *obstacles, const ddn_assembly *assembly,
                       const digdun_door *open, const ddn_shape *shape, ddn_pose pose) {
    const ddn_place jamb =
        ddn_offset(ddn_left_jamb((ddn_place){open->x, open->z}, open->facing, open->width),
                   open->facing, 1, 0);
    for (int32_t box = 0; box < shape->box_count && obstacles->count < DDN_COUNT(obstacles->known);
         box++) {
        const ddn_box posed =
            ddn_posed_box(pose, assembly->catalogue.boxes.items[shape->first_box + box]);
        /* The nearest, at the door's own height, is the one that most other units would meet. */
        const int32_t step = open->floor + assembly->build->settings->world.headroom / 2;
        ddn_place taken = {0};
        if (!ddn_space_nearest_taken(&assembly->build->scratch->space, posed, step, jamb, &taken))
            continue;
        const int32_t dx = taken.x - jamb.x;
        const int32_t dz = taken.z - jamb.z;
        const int32_t right = ddn_clockwise(open->facing);
        obstacles->known[obstacles->count++] =
            (ddn_obstacle){dx * ddn_side_x(open->facing) + dz * ddn_side_z(open->facing),
                           dx * ddn_side_x(right) + dz * ddn_side_z(right)};
        return;
    }
}
