/* Units that break the world's rules under these options, and counts that cannot be met. */
#include "unit_checks.h"

/* How far slopes would raise the south-east corner of a column, in the lowest cell there. */
static int32_t corner_rise(ddn_drawing drawing, int32_t x, int32_t z, int32_t limit,
                           ddn_place *lowest) {
    const ddn_place around[4] = {{x, z}, {x + 1, z}, {x + 1, z + 1}, {x, z + 1}};
    int32_t levels[4];
    for (int32_t at = 0; at < 4; at++)
        levels[at] = ddn_drawn_at(drawing, around[at].x, around[at].z);
    int32_t most = 0;
    for (int32_t from = 0; from < 4; from++) {
        for (int32_t sense = 1; levels[from] >= 0 && sense <= 3; sense += 2) {
            for (int32_t at = from, next = (from + sense) & 3;
                 next != from && levels[next] >= 0 && ddn_abs(levels[next] - levels[at]) <= limit;
                 at = next, next = (next + sense) & 3) {
                if (levels[next] - levels[from] > most) {
                    most = levels[next] - levels[from];
                    *lowest = around[from];
                }
            }
        }
    }
    return most;
}

static digdun_status check_heights(const ddn_catalogue *catalogue, const ddn_build *build,
                                   const ddn_shape *shape) {
    const int32_t headroom = build->settings->world.headroom;
    const int32_t limit = build->settings->leveling.max_slope_rise;
    const ddn_drawn_cell *cells = &catalogue->cells.items[shape->first_cell];
    for (const ddn_drawn_cell *cell = cells; cell < cells + shape->cell_count; cell++) {
        if (cell->level + headroom > shape->height)
            return ddn_fail_in_unit(build->error, DIGDUN_ERROR_IMPOSSIBLE, shape->unit, cell->x,
                                    cell->z,
                                    "height %d leaves less than dungeon.headroom %d above this "
                                    "floor; raise it to %d, or set it to 0",
                                    shape->height, headroom, shape->highest_level + headroom);
    }
    const ddn_box box = shape->floor_box;
    for (int32_t z = box.north; shape->highest_level - shape->lowest_level > limit && z < box.south;
         z++) {
        for (int32_t x = box.west; x < box.east; x++) {
            ddn_place lowest = {0};
            int32_t rise = corner_rise(shape->drawing, x, z, limit, &lowest);
            if (rise > limit)
                return ddn_fail_in_unit(
                    build->error, DIGDUN_ERROR_IMPOSSIBLE, shape->unit, lowest.x, lowest.z,
                    "slopes raise a corner of this floor by %d steps, and leveling.max_slope_rise "
                    "is %d; put a wall beside the stairs, or a landing between the slopes",
                    rise, limit);
        }
    }
    return DIGDUN_OK;
}

static digdun_status check_uses(const ddn_build *build, const ddn_shape *shape,
                                const ddn_shape *holders[]) {
    const digdun_unit *unit = shape->unit;
    if (unit->max_uses > 0 && unit->min_uses > unit->max_uses)
        return REFUSE_UNIT(shape, "min_uses %d is more than max_uses %d; change either",
                           unit->min_uses, unit->max_uses);
    if (shape->min_uses > 0 && !ddn_is_room(shape) && unit->role == DIGDUN_ROLE_NONE &&
        build->settings->prefab.prune &&
        (shape->door_count == 1 || build->settings->prefab.rooms == 1))
        return REFUSE_UNIT(shape,
                           "it is required, and can lead to no room with %d door(s) and "
                           "prefab.rooms %d; set prefab.prune off, or its min_uses to 0",
                           shape->door_count, build->settings->prefab.rooms);
    if (unit->role == DIGDUN_ROLE_NONE)
        return DIGDUN_OK;
    if (!ddn_is_room(shape))
        return REFUSE_UNIT(shape, "a passage cannot have a role; make its group room");
    if (unit->min_uses > 1)
        return REFUSE_UNIT(shape, "a role means exactly one use, and min_uses is %d; change either",
                           unit->min_uses);
    if (holders[unit->role])
        return REFUSE_UNIT(shape, "unit %s has the same role; take it from one of them",
                           holders[unit->role]->unit->name);
    holders[unit->role] = shape;
    return DIGDUN_OK;
}

static digdun_status check_counts(const ddn_catalogue *catalogue, const ddn_build *build) {
    const digdun_prefab_config *config = &build->settings->prefab;
    int64_t required = 0;
    int64_t allowed = 0;
    int64_t doors_allow = 2; /* as a tree has two more leaves than it has spare doors */
    int64_t least_cells = DIGDUN_MAX_CELLS;
    for (const ddn_shape *shape = catalogue->shapes.items;
         shape < catalogue->shapes.items + catalogue->shapes.count; shape++) {
        doors_allow +=
            (int64_t)shape->max_uses * ddn_max(shape->door_count - 2 + ddn_is_room(shape), 0);
        if (ddn_is_room(shape)) {
            required += shape->min_uses;
            allowed += shape->max_uses;
            least_cells = shape->cell_count < least_cells ? shape->cell_count : least_cells;
        }
    }
    if (allowed == 0)
        return REFUSE("prefab.rooms",
                      "%d rooms are wanted, and every unit is a passage; add a unit of group room",
                      config->rooms);
    if (required > config->rooms)
        return REFUSE(
            "prefab.rooms",
            "%d is fewer than the %lld that roles and min_uses require; raise it or require fewer",
            config->rooms, (long long)required);
    if (allowed < config->rooms)
        return REFUSE("prefab.rooms",
                      "%d is more than the %lld that roles and max_uses allow; lower it, raise a "
                      "max_uses or add room units",
                      config->rooms, (long long)allowed);
    if (doors_allow < config->rooms)
        return REFUSE("prefab.rooms",
                      "these units have too few doors for %d rooms, and can join only %lld; add a "
                      "room with two doors or a passage with three",
                      config->rooms, (long long)doors_allow);
    /* Each room but the first is entered by two door cells or more. */
    least_cells = (least_cells + 2) * config->rooms - 2;
    if (least_cells > DIGDUN_MAX_CELLS)
        return REFUSE("prefab.rooms",
                      "%d rooms make at least %lld cells, and the limit is %d; lower it",
                      config->rooms, (long long)least_cells, DIGDUN_MAX_CELLS);
    return config->max_units > 0
               ? ddn_require_order("prefab.rooms", config->rooms, "prefab.max_units",
                                   config->max_units, build->error)
               : DIGDUN_OK;
}

digdun_status ddn_check_catalogue(const ddn_catalogue *catalogue, ddn_build *build) {
    const ddn_shape *holders[DIGDUN_ROLE_GOAL + 1] = {0};
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        DDN_TRY(check_heights(catalogue, build, &catalogue->shapes.items[index]));
        DDN_TRY(check_uses(build, &catalogue->shapes.items[index], holders));
    }
    DDN_TRY(check_counts(catalogue, build));
    return build->settings->prefab.rooms > 1 ? ddn_check_fits(catalogue, build) : DIGDUN_OK;
}
