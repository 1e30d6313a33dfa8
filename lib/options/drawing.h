/* The outline of a unit's drawing: its size, and the doors in its outer wall. */
#ifndef DDN_OPTIONS_DRAWING_H
#define DDN_OPTIONS_DRAWING_H

#include "../base/error.h"
#include "../drawing/legend.h"
#include "units.h"

typedef struct ddn_drawn_door {
    int32_t x, z; /* of its first column in reading order */
    int32_t width;
    int32_t facing;
} ddn_drawn_door;

ddn_drawing ddn_drawing_of(const char *text);

static inline char ddn_drawn_towards(ddn_drawing drawing, int32_t x, int32_t z, int32_t side) {
    return ddn_drawn_character(drawing, x + ddn_side_x(side), z + ddn_side_z(side));
}

bool ddn_touches_outside(ddn_drawing drawing, int32_t x, int32_t z);

/* Such a `+` joins the unit to another. Any other is floor with a door on it. */
static inline bool ddn_is_outer_door(ddn_drawing drawing, int32_t x, int32_t z) {
    return ddn_drawn_character(drawing, x, z) == '+' && ddn_touches_outside(drawing, x, z);
}

/* Of an outer door: the side with the outside before it and floor behind, or DIGDUN_NONE. */
int32_t ddn_door_facing(ddn_drawing drawing, int32_t x, int32_t z);

/* Whether a column of an outer door has wall, or more of the door, at both ends. */
bool ddn_door_is_framed(ddn_drawing drawing, int32_t x, int32_t z, int32_t facing);

/* Whether an outer door begins at this column of a drawing that has passed its checks. */
bool ddn_door_begins_at(ddn_drawing drawing, int32_t x, int32_t z, ddn_drawn_door *door);

/* Whether 1.0 would refuse a unit that has passed its checks. */
bool ddn_drawing_is_new_since_1_0(const digdun_unit *unit);

/* Fills `error` with "unit.NAME: row 2, column 5 (SOURCE): message". A negative x names no place.
 */
digdun_status ddn_fail_in_unit(digdun_error *error, digdun_status status, const digdun_unit *unit,
                               int32_t x, int32_t z, const char *format, ...) DDN_PRINTF(6, 7);

#endif
