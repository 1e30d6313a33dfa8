/* Reading the drawing of a prefab unit. */
#ifndef DDN_OPTIONS_DRAWING_H
#define DDN_OPTIONS_DRAWING_H

#include "../base/error.h"
#include "../drawing/legend.h"
#include "units.h"

/* What a column of a drawing is, where it is not a floor of level 0 to 9. */
enum {
    DDN_DRAWN_OUTSIDE = -1,
    DDN_DRAWN_WALL = -2,
    DDN_DRAWN_DOOR = -3,
    DDN_DRAWN_UNKNOWN = -4
};

typedef struct ddn_drawn_door {
    int32_t x, z; /* of its first column in reading order */
    int32_t width;
    int32_t facing;
    int32_t level;
} ddn_drawn_door;

ddn_drawing ddn_drawing_of(const char *text);

static inline int32_t ddn_drawn_at(ddn_drawing drawing, int32_t x, int32_t z) {
    char character = ddn_drawn_character(drawing, x, z);
    switch (character) {
    case '_':
        return DDN_DRAWN_OUTSIDE;
    case '#':
        return DDN_DRAWN_WALL;
    case '+':
        return DDN_DRAWN_DOOR;
    case '.':
        return 0;
    default:
        if (character >= '1' && character <= '9')
            return character - '0';
        return ddn_is_letter(character) ? 0 : DDN_DRAWN_UNKNOWN;
    }
}

/* Whether a door begins at this column of a drawing that has passed its checks. */
bool ddn_door_begins_at(ddn_drawing drawing, int32_t x, int32_t z, ddn_drawn_door *door);

/* Refuses a unit whose drawing has a mistake, and otherwise counts its doors. */
digdun_status ddn_check_drawing(digdun_unit *unit, ddn_memory *memory, digdun_error *error);

/* Fills `error` with "unit.NAME: row 2, column 5 (SOURCE): message". A negative x names no place.
 */
digdun_status ddn_fail_in_unit(digdun_error *error, digdun_status status, const digdun_unit *unit,
                               int32_t x, int32_t z, const char *format, ...) DDN_PRINTF(6, 7);

#endif
