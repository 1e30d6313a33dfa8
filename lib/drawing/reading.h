/* What a drawing leaves unsaid: the level of doors and pools, and the side that a door is on. */
#ifndef DDN_DRAWING_READING_H
#define DDN_DRAWING_READING_H

#include "../base/scratch.h"
#include "legend.h"

/* Fills `levels`, by column. Doors and pools have no digit, so those that touch lie level with the
 * lowest floor beside them. So do letters, if `letters_follow`. False if memory ran out. */
bool ddn_read_levels(ddn_drawing drawing, bool letters_follow, ddn_scratch *scratch,
                     uint8_t *levels);

/* Fills `sides`, by column, for each `+` and `s`: the side of its cell that the door is on, or
 * DDN_NO_DOOR_SIDE if it has no safe, level floor beside it. A door faces whoever comes from the
 * column `entrance`, so that a secret is flush with the wall that they see. False if memory ran
 * out. */
bool ddn_read_door_sides(ddn_drawing drawing, const uint8_t *levels, int32_t entrance,
                         ddn_scratch *scratch, uint8_t *sides);

enum {
    DDN_NO_DOOR_SIDE = 4
};

#endif
