/* What no method could make of a unit under these options. */
#include "drawn_floor.h"

typedef struct slope_checking {
    const ddn_build *build;
    const digdun_unit *unit;
    ddn_unit_plan plan;
    int32_t limit;
} slope_checking;

/* How far slopes raise a corner in the cell `from`. `levels` are of the four columns around it. */
static int32_t corner_rise(const int32_t *levels, int32_t from, int32_t limit) {
    int32_t most = 0;
    for (int32_t sense = 1; levels[from] >= 0 && sense <= 3; sense += 2) {
        for (int32_t at = from, next = (from + sense) & 3;
             next != from && levels[next] >= 0 && ddn_abs(levels[next] - levels[at]) <= limit;
             at = next, next = (next + sense) & 3)
            most = ddn_max(most, levels[next] - levels[from]);
    }
    return most;
}

/* Of a cell that has this corner raised: what it holds that must be level, or NULL. Corner N is
 * where side N begins. */
static const char *tilted_fitting(const ddn_unit_plan *plan, ddn_place place, int32_t corner) {
    const int32_t column = ddn_plan_column(plan, place.x, place.z);
    const int32_t side = plan->door_sides[column];
    if (side == corner || side == ddn_anticlockwise(corner))
        return "door";
    return ddn_drawn_ground(plan->floor.text[column]) != DIGDUN_GROUND_DRY ? "pool" : NULL;
}

/* The south-east corner of a column. */
static digdun_status check_corner(const slope_checking *state, int32_t x, int32_t z) {
    const ddn_place around[4] = {{x, z}, {x + 1, z}, {x + 1, z + 1}, {x, z + 1}};
    int32_t levels[4];
    for (int32_t at = 0; at < 4; at++)
        levels[at] = ddn_plan_level(&state->plan, around[at].x, around[at].z);
    int32_t most = 0;
    int32_t lowest = 0;
    for (int32_t at = 0; at < 4; at++) {
        const int32_t rise = corner_rise(levels, at, state->limit);
        const char *fitting =
            rise > 0 ? tilted_fitting(&state->plan, around[at], ddn_opposite(at)) : NULL;
        if (fitting)
            return ddn_fail_in_unit(state->build->error, DIGDUN_ERROR_IMPOSSIBLE, state->unit,
                                    around[at].x, around[at].z,
                                    "a slope would tilt this %s; put level floor or a wall between "
                                    "it and the higher floor",
                                    fitting);
        lowest = rise > most ? at : lowest;
        most = ddn_max(most, rise);
    }
    if (most <= state->limit)
        return DIGDUN_OK;
    return ddn_fail_in_unit(
        state->build->error, DIGDUN_ERROR_IMPOSSIBLE, state->unit, around[lowest].x,
        around[lowest].z,
        "slopes raise a corner of this floor by %d steps, and leveling.max_slope_rise "
        "is %d; put a wall beside the stairs, or a landing between the slopes",
        most, state->limit);
}

static digdun_status check_slopes(const ddn_build *build, const digdun_unit *unit,
                                  const ddn_drawn_floor *floor) {
    if (floor->highest_level == floor->lowest_level)
        return DIGDUN_OK;
    slope_checking state = {build, unit, .limit = build->settings->leveling.max_slope_rise};
    bool has_fittings = false;
    for (int32_t cell = 0; cell < floor->count; cell++)
        has_fittings |= ddn_is_drawn_door(floor->cells[cell].character) ||
                        ddn_drawn_ground(floor->cells[cell].character) != DIGDUN_GROUND_DRY;
    if (floor->highest_level - floor->lowest_level <= (has_fittings ? 0 : state.limit))
        return DIGDUN_OK;
    if (!ddn_open_unit_plan(&state.plan, ddn_drawing_of(unit->drawing), build->scratch))
        return ddn_no_memory(build);
    for (int32_t z = floor->box.north - 1; z <= floor->box.south; z++) {
        for (int32_t x = floor->box.west - 1; x <= floor->box.east; x++)
            DDN_TRY(check_corner(&state, x, z));
    }
    ddn_close_unit_plan(&state.plan, build->scratch);
    return DIGDUN_OK;
}

digdun_status ddn_check_drawn_floor(const ddn_build *build, const digdun_unit *unit,
                                    const ddn_drawn_floor *floor) {
    const int32_t headroom = build->settings->world.headroom;
    const bool is_too_low = floor->highest_level + headroom > floor->height;
    for (const ddn_drawn_cell *cell = floor->cells;
         is_too_low && cell < floor->cells + floor->count; cell++) {
        if (cell->level + headroom > floor->height)
            return ddn_fail_in_unit(build->error, DIGDUN_ERROR_IMPOSSIBLE, unit, cell->x, cell->z,
                                    "height %d leaves less than dungeon.headroom %d above this "
                                    "floor; raise it to %d, or set it to 0",
                                    floor->height, headroom, floor->highest_level + headroom);
    }
    return check_slopes(build, unit, floor);
}

#define REFUSE(...)                                                                                \
    ddn_fail_in_unit(build->error, DIGDUN_ERROR_IMPOSSIBLE, unit, -1, 0, __VA_ARGS__)

digdun_status ddn_check_uses(const ddn_build *build, const digdun_unit *unit,
                             const digdun_unit **holders) {
    if (unit->max_uses > 0 && unit->min_uses > unit->max_uses)
        return REFUSE("min_uses %d is more than max_uses %d; change either", unit->min_uses,
                      unit->max_uses);
    if (unit->role != DIGDUN_ROLE_NONE && unit->group != DIGDUN_GROUP_ROOM)
        return REFUSE("a passage cannot have a role; make its group room");
    if (!ddn_is_single_role(unit->role))
        return DIGDUN_OK;
    if (unit->min_uses > 1)
        return REFUSE("its role means exactly one use, and min_uses is %d; change either",
                      unit->min_uses);
    if (holders[unit->role])
        return REFUSE("unit %s has the same role; take it from one of them",
                      holders[unit->role]->name);
    holders[unit->role] = unit;
    return DIGDUN_OK;
}
