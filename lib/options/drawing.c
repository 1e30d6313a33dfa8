#include "drawing.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MISTAKE(...) ddn_fail_in_unit(error, DIGDUN_ERROR_OPTION, unit, __VA_ARGS__)

digdun_status ddn_fail_in_unit(digdun_error *error, digdun_status status, const digdun_unit *unit,
                               int32_t x, int32_t z, const char *format, ...) {
    char subject[sizeof "unit." + DIGDUN_MAX_NAME];
    (void)snprintf(subject, sizeof subject, "unit.%s", unit->name);
    ddn_fail(error, status, subject, "%s", "");
    if (x >= 0)
        ddn_error_append(error, "row %d, column %d%s", z + 1, x + 1,
                         unit->source[0] != '\0' ? " " : ": ");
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

static int32_t drawn_towards(ddn_drawing drawing, int32_t x, int32_t z, int32_t side) {
    return ddn_drawn_at(drawing, x + ddn_side_x(side), z + ddn_side_z(side));
}

/* The side with the outside before it and floor behind, or DIGDUN_NONE. */
static int32_t facing_of(ddn_drawing drawing, int32_t x, int32_t z) {
    for (int32_t side = 0; side < 4; side++) {
        if (drawn_towards(drawing, x, z, side) == DDN_DRAWN_OUTSIDE &&
            drawn_towards(drawing, x, z, ddn_opposite(side)) >= 0)
            return side;
    }
    return DIGDUN_NONE;
}

bool ddn_door_begins_at(ddn_drawing drawing, int32_t x, int32_t z, ddn_drawn_door *door) {
    if (ddn_drawn_at(drawing, x, z) != DDN_DRAWN_DOOR ||
        ddn_drawn_at(drawing, x - 1, z) == DDN_DRAWN_DOOR ||
        ddn_drawn_at(drawing, x, z - 1) == DDN_DRAWN_DOOR)
        return false;
    int32_t facing = facing_of(drawing, x, z) & 3;
    int32_t southwards = facing & 1;
    int32_t width = 1;
    while (ddn_drawn_at(drawing, x + width * !southwards, z + width * southwards) == DDN_DRAWN_DOOR)
        width++;
    *door =
        (ddn_drawn_door){x, z, width, facing, drawn_towards(drawing, x, z, ddn_opposite(facing))};
    return true;
}

/* Characters come before lengths, since one that takes several bytes also makes its row too long.
 */
static digdun_status check_rows(const digdun_unit *unit, digdun_error *error) {
    const size_t width = strcspn(unit->drawing, "\n");
    int32_t z = 0;
    for (const char *row = unit->drawing; *row != '\0'; row += width + 1, z++) {
        size_t length = strcspn(row, "\n");
        if (length > DIGDUN_MAX_UNIT_SIZE || z == DIGDUN_MAX_UNIT_SIZE)
            return MISTAKE(z == DIGDUN_MAX_UNIT_SIZE ? 0 : DIGDUN_MAX_UNIT_SIZE, z,
                           "a unit has at most %d rows and columns; split it",
                           DIGDUN_MAX_UNIT_SIZE);
        for (int32_t x = 0; x < (int32_t)length; x++) {
            if (ddn_drawn_at((ddn_drawing){row, (int32_t)length, 1}, x, 0) == DDN_DRAWN_UNKNOWN)
                return MISTAKE(x, z,
                               "'%s' means nothing in a drawing; use # wall, . floor, 1 to 9 "
                               "higher floor, + door, A to Z marker or _ outside",
                               ddn_quote(ddn_first_character(row + x)).text);
        }
        if (length != width)
            return MISTAKE((int32_t)(length < width ? length : width), z,
                           "the drawing is ragged: this row has %d columns and the first has %d; "
                           "fill the shorter with _",
                           (int32_t)length, (int32_t)width);
    }
    return width > 0 ? DIGDUN_OK : MISTAKE(0, 0, "the drawing is empty; give it rows");
}

static digdun_status check_door(const digdun_unit *unit, ddn_drawing drawing, int32_t x, int32_t z,
                                digdun_error *error) {
    int32_t facing = facing_of(drawing, x, z);
    if (facing == DIGDUN_NONE)
        return MISTAKE(x, z,
                       "this door leads nowhere; put it in the outer wall, with floor behind it");
    int32_t level = drawn_towards(drawing, x, z, ddn_opposite(facing));
    for (int32_t side = !(facing & 1); side < 4; side += 2) {
        int32_t next_x = x + ddn_side_x(side);
        int32_t next_z = z + ddn_side_z(side);
        int32_t beside = ddn_drawn_at(drawing, next_x, next_z);
        if (beside == DDN_DRAWN_WALL)
            continue;
        if (beside != DDN_DRAWN_DOOR)
            return MISTAKE(x, z, "this door needs a wall at each end; draw # beside it");
        int32_t behind = drawn_towards(drawing, next_x, next_z, ddn_opposite(facing));
        if (behind >= 0 && behind != level)
            return MISTAKE(x, z,
                           "this wide door has floors of %d and %d behind it; make them level",
                           level, behind);
    }
    return DIGDUN_OK;
}

static digdun_status check_outline(const digdun_unit *unit, ddn_drawing drawing,
                                   digdun_error *error) {
    for (int32_t z = 0; z < drawing.depth; z++) {
        for (int32_t x = 0; x < drawing.width; x++) {
            int32_t drawn = ddn_drawn_at(drawing, x, z);
            if (drawn == DDN_DRAWN_DOOR)
                DDN_TRY(check_door(unit, drawing, x, z, error));
            for (int32_t side = 0; drawn >= 0 && side < 4; side++) {
                if (drawn_towards(drawing, x, z, side) == DDN_DRAWN_OUTSIDE)
                    return MISTAKE(
                        x, z,
                        "this floor is open to the outside; put a wall or a door between them");
            }
        }
    }
    return DIGDUN_OK;
}

/* The first floor that cannot be reached from the first of all, or DIGDUN_NONE. `work` has two
 * zeroes for each column. */
static int32_t first_cut_off(ddn_drawing drawing, int32_t *work) {
    const int32_t area = drawing.width * drawing.depth;
    int32_t *reached = work;
    int32_t *stack = work + area;
    bool begun = false;
    for (int32_t first = 0; first < area; first++) {
        if (reached[first] ||
            ddn_drawn_at(drawing, first % drawing.width, first / drawing.width) < 0)
            continue;
        if (begun)
            return first;
        begun = true;
        reached[first] = 1;
        stack[0] = first;
        for (int32_t count = 1; count > 0;) {
            int32_t at = stack[--count];
            for (int32_t side = 0; side < 4; side++) {
                int32_t next = at + ddn_side_x(side) + ddn_side_z(side) * drawing.width;
                if (drawn_towards(drawing, at % drawing.width, at / drawing.width, side) >= 0 &&
                    !reached[next]) {
                    reached[next] = 1;
                    stack[count++] = next;
                }
            }
        }
    }
    return DIGDUN_NONE;
}

static digdun_status check_one_piece(const digdun_unit *unit, ddn_drawing drawing,
                                     ddn_memory *memory, digdun_error *error) {
    size_t size = 2 * sizeof(int32_t) * (size_t)(drawing.width * drawing.depth);
    int32_t *work = ddn_allocate(memory, size);
    if (!work)
        return ddn_out_of_memory(memory, error);
    memset(work, 0, size);
    int32_t cut_off = first_cut_off(drawing, work);
    ddn_release(memory, work, size);
    if (cut_off == DIGDUN_NONE)
        return DIGDUN_OK;
    return MISTAKE(cut_off % drawing.width, cut_off / drawing.width,
                   "the floor is in separate pieces; join this one to the rest, or make it wall");
}

digdun_status ddn_check_drawing(digdun_unit *unit, ddn_memory *memory, digdun_error *error) {
    DDN_TRY(check_rows(unit, error));
    ddn_drawing drawing = ddn_drawing_of(unit->drawing);
    DDN_TRY(check_outline(unit, drawing, error));
    DDN_TRY(check_one_piece(unit, drawing, memory, error));
    unit->door_count = 0;
    for (int32_t z = 0; z < drawing.depth; z++) {
        for (int32_t x = 0; x < drawing.width; x++) {
            ddn_drawn_door door;
            unit->door_count += ddn_door_begins_at(drawing, x, z, &door);
        }
    }
    return unit->door_count > 0 ? DIGDUN_OK
                                : MISTAKE(0, 0, "it has no door; draw + in its outer wall");
}
