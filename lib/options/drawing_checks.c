#include "drawing_checks.h"

#include "unit_plan.h"

#include <string.h>

/* Places are given as the designer drew them, and not as they were mended. */
typedef struct checking {
    digdun_unit as_drawn;
    ddn_mended_drawing mended;
    ddn_unit_plan plan;
    const char *or_mend; /* the end of a message whose fault `mend` would cure */
    digdun_error *error;
} checking;

#define MISTAKE(x, z, ...)                                                                         \
    ddn_fail_in_unit(state->error, DIGDUN_ERROR_OPTION, &state->as_drawn,                          \
                     ddn_max((x)-state->mended.added_west, 0),                                     \
                     ddn_max((z)-state->mended.added_north, 0), __VA_ARGS__)
#define MISTAKE_AT(column, ...)                                                                    \
    MISTAKE((column) % (state->plan.floor.width + 1), (column) / (state->plan.floor.width + 1),    \
            __VA_ARGS__)

static checking begin_checking(const digdun_unit *unit, digdun_error *error) {
    checking state = {*unit, .or_mend = unit->mend ? "" : ", or set mend to on", .error = error};
    state.as_drawn.mend = 0;
    return state;
}

/* Characters come before lengths, since one that takes several bytes also makes its row too long.
 */
static digdun_status check_rows(const checking *state, bool may_be_ragged) {
    const char *row = state->as_drawn.drawing;
    const int32_t width = (int32_t)strcspn(row, "\n");
    for (int32_t z = 0; *row != '\0'; z++) {
        const size_t length = strcspn(row, "\n");
        if (length > DIGDUN_MAX_UNIT_SIZE || z == DIGDUN_MAX_UNIT_SIZE)
            return MISTAKE(z == DIGDUN_MAX_UNIT_SIZE ? 0 : DIGDUN_MAX_UNIT_SIZE, z,
                           "a unit has at most %d rows and columns; split it",
                           DIGDUN_MAX_UNIT_SIZE);
        for (int32_t x = 0; x < (int32_t)length; x++) {
            if (row[x] != '#' && row[x] != '_' && !ddn_is_drawn_cell(row[x]))
                return MISTAKE(x, z,
                               "'%s' means nothing in a drawing; use # wall, . floor, 1 to 9 "
                               "higher, + door, s secret, ~ water, d deep, l lava, = bridge, A to "
                               "Z marker or _ outside",
                               ddn_quote(ddn_first_character(row + x)).text);
        }
        if ((int32_t)length != width && !may_be_ragged)
            return MISTAKE(ddn_min((int32_t)length, width), z,
                           "the drawing is ragged: this row has %d columns and the first has %d; "
                           "fill the shorter with _%s",
                           (int32_t)length, width, state->or_mend);
        row += length + 1;
    }
    return width > 0 ? DIGDUN_OK : MISTAKE(0, 0, "the drawing is empty; give it rows");
}

digdun_status ddn_check_rows(const digdun_unit *unit, digdun_error *error) {
    const checking state = begin_checking(unit, error);
    return check_rows(&state, unit->mend);
}

static digdun_status check_outer_door(const checking *state, int32_t x, int32_t z) {
    const ddn_drawing drawing = state->mended.drawing;
    const int32_t facing = ddn_door_facing(drawing, x, z);
    if (facing == DIGDUN_NONE)
        return MISTAKE(x, z, "this door in the outer wall leads nowhere; draw floor behind it");
    if (!ddn_door_is_framed(drawing, x, z, facing))
        return MISTAKE(x, z, "this door needs a wall at each end; draw # beside it%s",
                       state->or_mend);
    if (ddn_is_drawn_hazard(ddn_drawn_towards(drawing, x, z, ddn_opposite(facing))))
        return MISTAKE(x, z, "this door opens on deep water or lava; draw safe floor behind it%s",
                       state->or_mend);
    const int32_t behind_x = x - ddn_side_x(facing);
    const int32_t behind_z = z - ddn_side_z(facing);
    const int32_t level = ddn_plan_level(&state->plan, behind_x, behind_z);
    for (int32_t side = !(facing & 1); side < 4; side += 2) {
        const int32_t next =
            ddn_plan_level(&state->plan, behind_x + ddn_side_x(side), behind_z + ddn_side_z(side));
        if (ddn_drawn_towards(drawing, x, z, side) == '+' && next >= 0 && next != level)
            return MISTAKE(x, z,
                           "this wide door has floors of %d and %d behind it; make them level",
                           level, next);
    }
    return DIGDUN_OK;
}

static digdun_status check_outline(const checking *state) {
    const ddn_drawing drawing = state->mended.drawing;
    for (int32_t z = 0; z < drawing.depth; z++) {
        for (int32_t x = 0; x < drawing.width; x++) {
            const char character = ddn_drawn_character(drawing, x, z);
            if (!ddn_is_drawn_cell(character) || !ddn_touches_outside(drawing, x, z))
                continue;
            if (character != '+')
                return MISTAKE(
                    x, z, "this floor is open to the outside; put a wall or a door between them%s",
                    state->or_mend);
            DDN_TRY(check_outer_door(state, x, z));
        }
    }
    return DIGDUN_OK;
}

static digdun_status check_one_piece(const checking *state, ddn_scratch *scratch) {
    const ddn_drawing floor = state->plan.floor;
    ddn_pieces pieces = {ddn_scratch_take(scratch, ddn_drawing_size(floor)), 0};
    if (!pieces.parents)
        return ddn_out_of_memory(scratch->memory, state->error);
    ddn_find_pieces(&pieces, floor, DDN_ALL_CELLS);
    int32_t cut_off = ddn_first_in_other_piece(&pieces, floor);
    if (cut_off != DIGDUN_NONE)
        return MISTAKE_AT(cut_off,
                          "the floor is in separate pieces; join this one to the rest, or make it "
                          "wall%s",
                          state->or_mend);
    ddn_find_pieces(&pieces, floor, DDN_SAFE_CELLS);
    if (pieces.count == 0)
        return MISTAKE(0, 0, "it has no floor to stand on; draw . inside its walls");
    cut_off = ddn_first_in_other_piece(&pieces, floor);
    if (cut_off != DIGDUN_NONE)
        return MISTAKE_AT(cut_off,
                          "this floor is cut off by deep water or lava; draw a bridge of = to it%s",
                          state->or_mend);
    ddn_scratch_give_back(scratch, pieces.parents);
    return DIGDUN_OK;
}

static digdun_status check_inner_doors(const checking *state) {
    for (int32_t column = 0; column < ddn_drawing_size(state->plan.floor); column++) {
        if (ddn_plan_has_loose_door(&state->plan, column))
            return MISTAKE_AT(column,
                              "this door has no side of its own with safe, level floor to open on; "
                              "draw such floor beside it%s",
                              state->or_mend);
    }
    return DIGDUN_OK;
}

static int32_t count_outer_doors(ddn_drawing drawing) {
    int32_t count = 0;
    for (int32_t z = 0; z < drawing.depth; z++) {
        for (int32_t x = 0; x < drawing.width; x++) {
            ddn_drawn_door door;
            count += ddn_door_begins_at(drawing, x, z, &door);
        }
    }
    return count;
}

digdun_status ddn_check_drawing(digdun_unit *unit, const ddn_mended_drawing *mended,
                                ddn_scratch *scratch, digdun_error *error) {
    checking state = begin_checking(unit, error);
    state.mended = *mended;
    if (ddn_max(mended->drawing.width, mended->drawing.depth) > DIGDUN_MAX_UNIT_SIZE)
        return ddn_fail_in_unit(error, DIGDUN_ERROR_OPTION, &state.as_drawn, 0, 0,
                                "with the walls that mend adds it has over %d rows or columns; "
                                "split it",
                                DIGDUN_MAX_UNIT_SIZE);
    if (!ddn_open_unit_plan(&state.plan, mended->drawing, scratch))
        return ddn_out_of_memory(scratch->memory, error);
    DDN_TRY(check_outline(&state));
    DDN_TRY(check_one_piece(&state, scratch));
    DDN_TRY(check_inner_doors(&state));
    ddn_close_unit_plan(&state.plan, scratch);
    unit->door_count = count_outer_doors(mended->drawing);
    return DIGDUN_OK;
}
