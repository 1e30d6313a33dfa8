/* Units that break the world's rules under these options, and counts that cannot be met. */
#include "unit_checks.h"

static digdun_status check_uses(const ddn_build *build, const ddn_shape *shape,
                                const digdun_unit **holders) {
    const digdun_unit *unit = shape->unit;
    DDN_TRY(ddn_check_uses(build, unit, holders));
    if (shape->min_uses > 0 && !ddn_is_room(shape) && unit->role == DIGDUN_ROLE_NONE &&
        build->settings->prefab.prune &&
        (shape->door_count == 1 || build->settings->prefab.rooms == 1))
        return REFUSE_UNIT(shape,
                           "it is required, and can lead to no room with %d door(s) and "
                           "prefab.rooms %d; set prefab.prune off, or its min_uses to 0",
                           shape->door_count, build->settings->prefab.rooms);
    return DIGDUN_OK;
}

/* The route has to leave the start's unit, enter the goal's and pass through the hub. */
static digdun_status check_doors(const ddn_catalogue *catalogue, const ddn_build *build,
                                 const ddn_shape *shape) {
    const int32_t rooms = build->settings->prefab.rooms;
    const bool is_hub = shape->unit->role == DIGDUN_ROLE_HUB;
    if (shape->door_count == 0)
        return REFUSE_UNIT(shape, "it has no door, and the prefab method joins door to door; draw "
                                  "+ in its outer wall");
    if (is_hub && rooms < 3)
        return REFUSE_UNIT(shape,
                           "a hub lies between the rooms of the start and the goal, and "
                           "prefab.rooms is %d; raise it to 3, or take the role away",
                           rooms);
    if (is_hub && shape->door_count == 1)
        return REFUSE_UNIT(shape, "no route can pass through a hub with one door; draw another");
    if (!ddn_is_single_role(shape->unit->role) || rooms == 1)
        return DIGDUN_OK;
    const ddn_shape_door *doors = ddn_doors_of(catalogue, shape);
    for (int32_t door = 0; door < shape->door_count; door++) {
        for (int32_t other = door + is_hub; other < shape->door_count; other++) {
            if (doors[door].part != DIGDUN_NONE && doors[door].part == doors[other].part)
                return DIGDUN_OK;
        }
    }
    return ddn_fail_in_unit(build->error, DIGDUN_ERROR_IMPOSSIBLE, shape->unit, doors->drawn.x,
                            doors->drawn.z,
                            "its role puts it on the route, and a secret door bars the way from "
                            "this door and every other; draw + in place of s");
}

/* Every room that is required and cannot hold the start needs another room that does. */
static digdun_status check_first_room(const ddn_catalogue *catalogue, const ddn_build *build,
                                      bool has_room_to_spare) {
    const int32_t rooms = build->settings->prefab.rooms;
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        const ddn_shape *shape = &catalogue->shapes.items[index];
        if (ddn_may_hold_start(catalogue, shape, rooms) &&
            (has_room_to_spare || shape->min_uses > 0))
            return DIGDUN_OK;
    }
    return REFUSE("prefab.rooms",
                  "none of the %d can hold the start, for their roles or the secret doors at their "
                  "ways out; %s",
                  rooms,
                  has_room_to_spare ? "add a room with neither" : "raise it or require fewer");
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
    DDN_TRY(check_first_room(catalogue, build, required < config->rooms));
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
    const digdun_unit *holders[DIGDUN_ROLE_SIDE] = {0};
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        const ddn_drawn_floor floor = ddn_floor_of(catalogue, &catalogue->shapes.items[index]);
        DDN_TRY(ddn_check_drawn_floor(build, catalogue->shapes.items[index].unit, &floor));
        DDN_TRY(check_uses(build, &catalogue->shapes.items[index], holders));
        DDN_TRY(check_doors(catalogue, build, &catalogue->shapes.items[index]));
    }
    DDN_TRY(check_counts(catalogue, build));
    return build->settings->prefab.rooms > 1 ? ddn_check_fits(catalogue, build) : DIGDUN_OK;
}
