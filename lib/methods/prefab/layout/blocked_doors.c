/* Doors that lie so deep in their unit's outline that nothing can stand against them. */
#include "unit_checks.h"

typedef struct doorway {
    const ddn_shape *shape;
    const ddn_drawn_door *door;
} doorway;

/* The door's leftmost column, looking out. */
static ddn_place left_end(const ddn_drawn_door *door) {
    const bool reads_rightwards = door->facing == DIGDUN_NORTH || door->facing == DIGDUN_EAST;
    return ddn_along_door((ddn_place){door->x, door->z}, door->facing,
                          reads_rightwards ? 0 : door->width - 1);
}

static bool is_on_the_edge(doorway own) {
    const ddn_place beyond = ddn_offset(left_end(own.door), own.door->facing, 1, 0);
    return !ddn_in_range(beyond.x, 0, own.shape->drawing.width) ||
           !ddn_in_range(beyond.z, 0, own.shape->drawing.depth);
}

static bool overlap(doorway own, doorway other, bool mirrored) {
    const ddn_place origin = left_end(own.door);
    const int32_t facing = own.door->facing;
    const int32_t rightwards = ddn_clockwise(facing);
    for (int32_t z = 0; z < own.shape->drawing.depth; z++) {
        for (int32_t x = 0; x < own.shape->drawing.width; x++) {
            const int32_t ahead =
                (x - origin.x) * ddn_side_x(facing) + (z - origin.z) * ddn_side_z(facing);
            const int32_t right =
                (x - origin.x) * ddn_side_x(rightwards) + (z - origin.z) * ddn_side_z(rightwards);
            const ddn_place there = ddn_offset(left_end(other.door), other.door->facing, 1 - ahead,
                                               mirrored ? right : own.door->width - 1 - right);
            if (ddn_drawn_character(own.shape->drawing, x, z) != '_' &&
                ddn_drawn_character(other.shape->drawing, there.x, there.z) != '_')
                return true;
        }
    }
    return false;
}

static bool can_stand_together(doorway own, doorway other) {
    return (is_on_the_edge(own) && is_on_the_edge(other)) || !overlap(own, other, false) ||
           ((own.shape->unit->mirror || other.shape->unit->mirror) && !overlap(own, other, true));
}

bool ddn_door_is_blocked(const ddn_catalogue *catalogue, const ddn_shape *shape,
                         const ddn_shape_door *door) {
    const doorway own = {shape, &door->drawn};
    if (is_on_the_edge(own))
        return false; /* if nothing fits, the other door is to blame */
    for (const ddn_shape *other = catalogue->shapes.items;
         other < catalogue->shapes.items + catalogue->shapes.count; other++) {
        for (int32_t number = 0; number < other->door_count; number++) {
            const ddn_shape_door *match = &ddn_doors_of(catalogue, other)[number];
            if (match->kind == door->kind &&
                can_stand_together(own, (doorway){other, &match->drawn}))
                return false;
        }
    }
    return true;
}
