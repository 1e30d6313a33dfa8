#include "drawing.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

digdun_status ddn_fail_in_unit(digdun_error *error, digdun_status status, const digdun_unit *unit,
                               int32_t x, int32_t z, const char *format, ...) {
    char subject[sizeof "unit." + DIGDUN_MAX_NAME];
    (void)snprintf(subject, sizeof subject, "unit.%s", unit->name);
    ddn_fail(error, status, subject, "%s", "");
    if (x >= 0)
        ddn_error_append(error, "row %d, column %d%s%s", z + 1, x + 1,
                         unit->mend ? " as mended" : "", unit->source[0] != '\0' ? " " : ": ");
    if (unit->source[0] != '\0')
        ddn_error_append(error, "(%s)%s ", unit->source, x >= 0 ? ":" : "");
    va_list arguments;
    va_start(arguments, format);
    ddn_error_append_list(error, format, arguments);
    va_end(arguments);
    return status;
}

ddn_drawing ddn_drawing_of(const char *text) {
    size_t width = strcspn(text, "\n");
    return (ddn_drawing){text, (int32_t)width, (int32_t)(strlen(text) / (width + 1))};
}

bool ddn_touches_outside(ddn_drawing drawing, int32_t x, int32_t z) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddn_drawn_towards(drawing, x, z, side) == '_')
            return true;
    }
    return false;
}

static bool is_outer_door_towards(ddn_drawing drawing, int32_t x, int32_t z, int32_t side) {
    return ddn_is_outer_door(drawing, x + ddn_side_x(side), z + ddn_side_z(side));
}

int32_t ddn_door_facing(ddn_drawing drawing, int32_t x, int32_t z) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddn_drawn_towards(drawing, x, z, side) == '_' &&
            ddn_is_drawn_cell(ddn_drawn_towards(drawing, x, z, ddn_opposite(side))) &&
            !is_outer_door_towards(drawing, x, z, ddn_opposite(side)))
            return side;
    }
    return DIGDUN_NONE;
}

bool ddn_door_is_framed(ddn_drawing drawing, int32_t x, int32_t z, int32_t facing) {
    for (int32_t side = !(facing & 1); side < 4; side += 2) {
        if (ddn_drawn_towards(drawing, x, z, side) != '#' &&
            !is_outer_door_towards(drawing, x, z, side))
            return false;
    }
    return true;
}

bool ddn_door_begins_at(ddn_drawing drawing, int32_t x, int32_t z, ddn_drawn_door *door) {
    if (!ddn_is_outer_door(drawing, x, z) || ddn_is_outer_door(drawing, x - 1, z) ||
        ddn_is_outer_door(drawing, x, z - 1))
        return false;
    int32_t facing = ddn_door_facing(drawing, x, z) & 3;
    int32_t southwards = facing & 1;
    int32_t width = 1;
    while (ddn_is_outer_door(drawing, x + width * !southwards, z + width * southwards))
        width++;
    *door = (ddn_drawn_door){x, z, width, facing};
    return true;
}

bool ddn_drawing_is_new_since_1_0(const digdun_unit *unit) {
    const ddn_drawing drawing = ddn_drawing_of(unit->drawing);
    for (const char *door = strchr(drawing.text, '+'); door; door = strchr(door + 1, '+')) {
        const int32_t column = (int32_t)(door - drawing.text);
        if (!ddn_touches_outside(drawing, column % (drawing.width + 1),
                                 column / (drawing.width + 1)))
            return true;
    }
    return unit->door_count == 0 || strpbrk(drawing.text, "s~dl=");
}
