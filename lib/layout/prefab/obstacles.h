/* Taken places that have already stopped a unit at one door. Most units that fail there fail on the
 * same few, and those are ruled out far more cheaply than by posing the unit and asking the space.
 */
#ifndef DDN_PREFAB_OBSTACLES_H
#define DDN_PREFAB_OBSTACLES_H

#include "assembly.h"

/* Counted from the leftmost column just beyond the door, looking out of it. It is taken at a
 * step of the door's opening, which every unit at that door reserves. */
typedef struct ddn_obstacle {
    int32_t ahead, right;
} ddn_obstacle;

typedef struct ddn_obstacles {
    ddn_obstacle known[6];
    int32_t count;
} ddn_obstacles;

/* Notes what a unit that does not fit has run into, if that is another unit. */
void ddn_note_obstacle(ddn_obstacles *obstacles, const ddn_assembly *assembly,
                       const digdun_door *open, const ddn_shape *shape, ddn_pose pose);

/* The leftmost column of a door, seen by someone going through it towards `heading`. */
static inline ddn_place ddn_left_jamb(ddn_place first, int32_t heading, int32_t width) {
    return ddn_along_door(first, heading, heading >= DIGDUN_SOUTH ? width - 1 : 0);
}

static inline bool ddn_meets_obstacle(const ddn_obstacles *obstacles, const ddn_shape *shape,
                                      const ddn_drawn_door *entry, int32_t mirrored) {
    const int32_t inwards = ddn_opposite(entry->facing);
    const ddn_place jamb = ddn_left_jamb((ddn_place){entry->x, entry->z}, inwards, entry->width);
    for (const ddn_obstacle *known = obstacles->known; known < obstacles->known + obstacles->count;
         known++) {
        const ddn_place drawn = ddn_offset(
            jamb, inwards, known->ahead, mirrored ? entry->width - 1 - known->right : known->right);

        if (ddn_drawn_character(shape->drawing, drawn.x, drawn.z) != '_')
            return true;
    }
    return false;
}

#endif
