#include "gateways.h"

#include <string.h>

typedef struct search {
    const ddn_drawn_floor *floor;
    const ddn_unit_plan *plan;
    ddn_drawing drawing; /* with its outer doors */
    bool has_doors;
    bool must_be_flat;
    int32_t *taken; /* by column: whether a porch runs through it */
} search;

static char character_at(ddn_drawing drawing, ddn_place place) {
    return ddn_drawn_character(drawing, place.x, place.z);
}

static bool is_within(ddn_drawing drawing, ddn_place place) {
    return ddn_in_range(place.x, 0, drawing.width) && ddn_in_range(place.z, 0, drawing.depth);
}

static ddn_place place_of(const ddn_drawn_cell *cell) {
    return (ddn_place){cell->x, cell->z};
}

/* DIGDUN_NONE for a secret door or unsafe ground. */
static int32_t part_of(const search *state, int32_t cell) {
    const ddn_drawn_cell *own = &state->floor->cells[cell];
    return ddn_plan_part(state->plan, ddn_plan_column(state->plan, own->x, own->z));
}

static int32_t door_run(const search *state, ddn_place door, int32_t side) {
    int32_t length = 0;
    for (ddn_place next = ddn_offset(door, side, 1, 0);
         ddn_is_outer_door(state->drawing, next.x, next.z); next = ddn_offset(next, side, 1, 0))
        length++;
    return length;
}

/* The columns that a gateway's door and porch take, one row at a time, with one more to each hand.
 */
static bool is_clear(const search *state, ddn_place middle, const ddn_gateway *way, bool is_door) {
    for (int32_t across = -1 - is_door * way->left; across <= 1 + is_door * way->right; across++) {
        const ddn_place place = ddn_offset(middle, way->facing, 0, across);
        if (is_within(state->drawing, place) &&
            (ddn_is_drawn_cell(character_at(state->plan->floor, place)) ||
             state->taken[ddn_plan_column(state->plan, place.x, place.z)]))
            return false;
    }
    return true;
}

static bool has_slope_beside(const search *state, ddn_place behind, const ddn_gateway *way) {
    const ddn_place left = ddn_offset(behind, way->facing, 0, -1 - way->left);
    const ddn_place right = ddn_offset(behind, way->facing, 0, 1 + way->right);
    return ddn_max(ddn_plan_level(state->plan, left.x, left.z),
                   ddn_plan_level(state->plan, right.x, right.z)) >
           state->floor->cells[way->behind].level;
}

/* False if there is none at that side of the cell. */
static bool read_gateway(const search *state, int32_t cell, int32_t side, ddn_gateway *way) {
    const ddn_place door = ddn_offset(place_of(&state->floor->cells[cell]), side, 1, 0);
    if (state->floor->cells[cell].links[side] != DIGDUN_NONE ||
        part_of(state, cell) == DIGDUN_NONE ||
        state->has_doors != (character_at(state->drawing, door) == '+') ||
        (state->has_doors && ddn_door_facing(state->drawing, door.x, door.z) != side))
        return false;
    *way = (ddn_gateway){cell, side, door_run(state, door, ddn_anticlockwise(side)),
                         door_run(state, door, ddn_clockwise(side)), 0};
    if (!ddn_in_range(way->right - way->left, 0, 2) ||
        (state->must_be_flat && has_slope_beside(state, ddn_offset(door, side, -1, 0), way)))
        return false;
    for (ddn_place place = door; is_within(state->drawing, place);
         place = ddn_offset(place, side, 1, 0)) {
        if (!is_clear(state, place, way, way->porch <= 1))
            return false;
        way->porch++;
    }
    return true;
}

static void take_columns(const search *state, const ddn_gateway *way) {
    const ddn_place behind = place_of(&state->floor->cells[way->behind]);
    for (int32_t ahead = 1; ahead <= way->porch; ahead++) {
        for (int32_t across = ahead == 1 ? -way->left : 0; across <= (ahead == 1 ? way->right : 0);
             across++) {
            const ddn_place place = ddn_offset(behind, way->facing, ahead, across);
            state->taken[ddn_plan_column(state->plan, place.x, place.z)] = true;
        }
    }
}

/* The largest part that has a way in, or DIGDUN_NONE. */
static int32_t choose_part(const search *state) {
    int32_t best = DIGDUN_NONE;
    int32_t most = 0;
    for (int32_t at = 0; at < 4 * state->floor->count; at++) {
        ddn_gateway way;
        if (!read_gateway(state, at / 4, at % 4, &way))
            continue;
        const int32_t part = part_of(state, at / 4);
        const int32_t size =
            state->plan->entrance == DIGDUN_NONE ? 1 : ddn_piece_size(&state->plan->plain, part);
        best = size > most ? part : best;
        most = ddn_max(most, size);
    }
    return best;
}

static int32_t find_middle(const search *state, int32_t part) {
    int32_t best = 0;
    int32_t least = INT32_MAX;
    for (int32_t cell = 0; cell < state->floor->count; cell++) {
        const ddn_drawn_cell *own = &state->floor->cells[cell];
        const bool is_free = own->character == '.' || ddn_is_raised_floor(own->character);
        const int32_t cost = ddn_abs(2 * own->x + 1 - state->drawing.width) +
                             ddn_abs(2 * own->z + 1 - state->drawing.depth) +
                             (is_free ? 0 : 4 * DIGDUN_MAX_UNIT_SIZE);
        if (part_of(state, cell) == part && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

/* Where a wall has floor behind it to both hands as well, a way in is away from the corners. */
static int32_t awkwardness(const search *state, const ddn_gateway *way) {
    const int16_t *links = state->floor->cells[way->behind].links;
    const bool is_at_corner =
        links[ddn_clockwise(way->facing)] < 0 || links[ddn_anticlockwise(way->facing)] < 0;
    return state->has_doors ? 0 : way->porch > 1 ? 2 : is_at_corner;
}

digdun_status ddn_find_gateways(ddn_room_book *book, ddn_build *build, ddn_drawn_room *room,
                                const ddn_unit_plan *plan) {
    const ddn_drawing drawing = ddn_drawing_of(room->unit->drawing);
    const int32_t size = ddn_drawing_size(drawing);
    const search state = {&room->floor,
                          plan,
                          drawing,
                          memcmp(drawing.text, plan->floor.text, (size_t)size) != 0,
                          build->settings->leveling.straight,
                          ddn_scratch_take_filled(build->scratch, size, false)};
    if (!state.taken)
        return ddn_no_memory(build);
    const int32_t part = choose_part(&state);
    if (part == DIGDUN_NONE)
        return ddn_fail_in_unit(
            build->error, DIGDUN_ERROR_IMPOSSIBLE, room->unit, -1, 0,
            "it has no way in; put safe, level floor behind %s, with nothing before it",
            state.has_doors ? "a door" : "its outer wall");
    uint32_t sides = 0;
    for (int32_t grade = 0; grade < 3; grade++) {
        const uint32_t served = sides;
        for (int32_t at = 0; at < 4 * room->floor.count; at++) {
            ddn_gateway way;
            if (served >> at % 4 & 1 || !read_gateway(&state, at / 4, at % 4, &way) ||
                part_of(&state, at / 4) != part || awkwardness(&state, &way) != grade)
                continue;
            if (!DDN_PUSH(build->memory, book->gateways, way))
                return ddn_no_memory(build);
            take_columns(&state, &way);
            sides |= 1U << way.facing;
            room->gateway_count++;
            room->most_cells =
                ddn_max(room->most_cells, room->floor.count + way.left + way.right + way.porch);
        }
    }
    room->middle = find_middle(&state, part);
    ddn_scratch_give_back(build->scratch, state.taken);
    return DIGDUN_OK;
}
