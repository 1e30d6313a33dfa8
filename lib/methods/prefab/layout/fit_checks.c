/* Which doors can occur, and so which units can be laid at all. */
#include "unit_checks.h"

#include <string.h>

/* What a kind of door can be, somewhere in a dungeon. */
enum {
    OCCURS = 1,
    ADMITS_ROOMS = 2
};

/* True if that told anything new. */
static bool offer_doors(const ddn_catalogue *catalogue, const ddn_shape *shape, int32_t *offers) {
    bool news = false;
    for (int32_t index = 0; index < shape->door_count; index++) {
        const ddn_shape_door *door = &ddn_doors_of(catalogue, shape)[index];
        int32_t offer = OCCURS | (door->coefficient < 100 ? ADMITS_ROOMS : 0);
        news |= (offer & ~offers[door->kind]) != 0;
        offers[door->kind] |= offer;
    }
    return news;
}

static bool can_attach(const ddn_catalogue *catalogue, const ddn_shape *shape,
                       const int32_t *offers) {
    return shape->unit->role != DIGDUN_ROLE_START &&
           ddn_has_door_among(catalogue, shape, offers, ddn_is_room(shape) ? ADMITS_ROOMS : OCCURS);
}

/* The doors that can occur without the help of `left_out`, which may be NULL. */
static void find_offers(const ddn_catalogue *catalogue, const ddn_shape *start,
                        const ddn_shape *left_out, int32_t *offers) {
    memset(offers, 0, (size_t)catalogue->kinds.count * sizeof *offers);
    for (bool news = true; news;) {
        news = false;
        for (const ddn_shape *shape = catalogue->shapes.items;
             shape < catalogue->shapes.items + catalogue->shapes.count; shape++) {
            bool may_be_first = start ? shape == start
                                      : ddn_is_room(shape) && shape->unit->role == DIGDUN_ROLE_NONE;
            if (shape != left_out &&
                (may_be_first || (shape->door_count > 1 && can_attach(catalogue, shape, offers))))
                news |= offer_doors(catalogue, shape, offers);
        }
    }
}

/* Two units of one door each can make nothing but a dungeon of two rooms. */
static bool fits_only_dead_ends(const ddn_catalogue *catalogue, const ddn_shape *shape) {
    const int32_t kind = ddn_doors_of(catalogue, shape)->kind;
    for (const ddn_shape *other = catalogue->shapes.items;
         other < catalogue->shapes.items + catalogue->shapes.count; other++) {
        for (int32_t door = 0; other->door_count > 1 && door < other->door_count; door++) {
            if (ddn_doors_of(catalogue, other)[door].kind == kind)
                return false;
        }
    }
    return shape->door_count == 1;
}

static digdun_status check_required_fit(const ddn_catalogue *catalogue, const ddn_build *build,
                                        const ddn_shape *start, const ddn_shape *shape,
                                        int32_t *offers) {
    find_offers(catalogue, start, shape, offers);
    bool others_offer = false;
    for (int32_t kind = 0; kind < catalogue->kinds.count; kind++)
        others_offer |= offers[kind] != 0;
    /* If no other unit can come first, this one does. */
    const bool stranded =
        build->settings->prefab.rooms > 2 && fits_only_dead_ends(catalogue, shape);
    if (!stranded && (!others_offer || can_attach(catalogue, shape, offers)))
        return DIGDUN_OK;
    const ddn_shape_door *door = ddn_doors_of(catalogue, shape);
    if (!stranded && ddn_has_door_among(catalogue, shape, offers, OCCURS))
        return REFUSE_UNIT(
            shape, "it is required, and every door that it fits has a coefficient of 100, which "
                   "admits only passages; lower prefab.selection_percent or such a door's own, or "
                   "give it the role start");
    return ddn_fail_in_unit(
        build->error, DIGDUN_ERROR_IMPOSSIBLE, shape->unit, door->drawn.x, door->drawn.z,
        "it is required, and no other unit that can be laid fits any of its doors, such as this "
        "one of width %d and socket '%s'; give another unit such a door",
        door->drawn.width, door->socket);
}

static digdun_status check_reach(const ddn_catalogue *catalogue, const ddn_build *build,
                                 const ddn_shape *start, int32_t *offers) {
    const digdun_prefab_config *config = &build->settings->prefab;
    const ddn_shape *const end = catalogue->shapes.items + catalogue->shapes.count;
    find_offers(catalogue, start, NULL, offers);
    bool room_fits = false;
    bool room_admitted = false;
    for (const ddn_shape *shape = catalogue->shapes.items; shape < end; shape++) {
        room_fits |= ddn_is_room(shape) && shape != start &&
                     ddn_has_door_among(catalogue, shape, offers, OCCURS);
        room_admitted |= ddn_is_room(shape) && can_attach(catalogue, shape, offers);
    }
    if (room_fits && !room_admitted)
        return REFUSE("prefab.selection_percent",
                      "at %d, with prefab.room_door_factor_percent %d, every door that a second "
                      "room could take has a coefficient of 100 and admits only passages; lower "
                      "either or a door's own, or add passages",
                      config->selection_percent, config->room_door_factor_percent);
    for (const ddn_shape *shape = catalogue->shapes.items; shape < end; shape++) {
        if (shape->min_uses > 0 && shape != start)
            DDN_TRY(check_required_fit(catalogue, build, start, shape, offers));
    }
    if (!room_fits)
        return REFUSE("prefab.rooms",
                      "%d rooms are wanted, and no room has the width and socket of a door that "
                      "the first leads to; give a room such a door",
                      config->rooms);
    return DIGDUN_OK;
}

static const ddn_shape *start_of(const ddn_catalogue *catalogue) {
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        if (catalogue->shapes.items[index].unit->role == DIGDUN_ROLE_START)
            return &catalogue->shapes.items[index];
    }
    return NULL;
}

static digdun_status explain_blocked(const ddn_shape *shape, const ddn_shape_door *door,
                                     digdun_status status, digdun_error *error) {
    return ddn_fail_in_unit(
        error, status, shape->unit, door->drawn.x, door->drawn.z,
        "nothing can join this door, as whatever stood against it would overlap "
        "this unit; move the door to the outermost wall");
}

static digdun_status check_open_doors(const ddn_catalogue *catalogue, const ddn_build *build,
                                      const ddn_shape *shape) {
    const ddn_shape_door *doors = ddn_doors_of(catalogue, shape);
    for (int32_t door = 0; door < shape->door_count; door++) {
        if (!ddn_door_is_blocked(catalogue, shape, &doors[door]))
            return DIGDUN_OK;
    }
    return explain_blocked(shape, doors, DIGDUN_ERROR_IMPOSSIBLE, build->error);
}

/* How many doors of a kind the units with more than one door can have between them. */
static int64_t supply_of(const ddn_catalogue *catalogue, int32_t kind, const int32_t *offers) {
    int64_t supply = 0;
    for (const ddn_shape *shape = catalogue->shapes.items;
         shape < catalogue->shapes.items + catalogue->shapes.count; shape++) {
        if (shape->door_count == 1 || !ddn_has_door_among(catalogue, shape, offers, OCCURS))
            continue;
        for (int32_t door = 0; door < shape->door_count; door++)
            supply += ddn_doors_of(catalogue, shape)[door].kind == kind ? shape->max_uses : 0;
    }
    return supply;
}

/* A room counts only if one of its doors occurs, and a room of one door no more often than that. */
static int64_t most_rooms(const ddn_catalogue *catalogue, const int32_t *offers) {
    const ddn_indices rooms = catalogue->groups[true];
    int64_t most = 0;
    for (int32_t at = 0; at < rooms.count && most <= DDN_MAX_ROOMS; at++) {
        const ddn_shape *shape = &catalogue->shapes.items[rooms.items[at]];
        if (!ddn_has_door_among(catalogue, shape, offers, OCCURS))
            continue;
        const int64_t supply =
            shape->door_count == 1
                ? supply_of(catalogue, ddn_doors_of(catalogue, shape)->kind, offers)
                : shape->max_uses;
        most += supply < shape->max_uses ? supply : shape->max_uses;
    }
    return most;
}

static digdun_status check_supply(const ddn_catalogue *catalogue, const ddn_build *build,
                                  int32_t *offers) {
    enum {
        MOST_NAMED = 4
    };
    find_offers(catalogue, start_of(catalogue), NULL, offers);
    const int64_t most = most_rooms(catalogue, offers);
    /* Two rooms of one door each can join each other. */
    if (build->settings->prefab.rooms <= most || build->settings->prefab.rooms == 2)
        return DIGDUN_OK;
    REFUSE("prefab.rooms",
           "%d is more than the %d that max_uses allow, with the doors that those units have; "
           "lower it",
           build->settings->prefab.rooms, (int32_t)most);
    for (int32_t index = 0, named = 0; index < catalogue->shapes.count && named < MOST_NAMED;
         index++) {
        const ddn_shape *shape = &catalogue->shapes.items[index];
        const bool binds = ddn_is_room(shape) && shape->unit->max_uses > 0 &&
                           shape->door_count > 1 && !ddn_is_single_role(shape->unit->role) &&
                           ddn_has_door_among(catalogue, shape, offers, OCCURS);
        ddn_suggest(build->error, binds, "raise unit.%s.max_uses", shape->unit->name);
        named += binds;
    }
    return DIGDUN_ERROR_IMPOSSIBLE;
}

digdun_status ddn_check_fits(const ddn_catalogue *catalogue, ddn_build *build) {
    int32_t *offers = ddn_scratch_take(build->scratch, catalogue->kinds.count);
    if (!offers)
        return ddn_no_memory(build);
    DDN_TRY(check_reach(catalogue, build, start_of(catalogue), offers));
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        if (catalogue->shapes.items[index].min_uses > 0)
            DDN_TRY(check_open_doors(catalogue, build, &catalogue->shapes.items[index]));
    }
    DDN_TRY(check_supply(catalogue, build, offers));
    ddn_scratch_give_back(build->scratch, offers);
    return DIGDUN_OK;
}

bool ddn_warn_of_units(const ddn_catalogue *catalogue, ddn_build *build, ddn_warnings *warnings) {
    if (build->settings->prefab.rooms == 1)
        return true; /* no door is ever joined */
    int32_t *offers = ddn_scratch_take(build->scratch, catalogue->kinds.count);
    if (!offers)
        return false;
    find_offers(catalogue, start_of(catalogue), NULL, offers);
    for (const ddn_shape *shape = catalogue->shapes.items;
         shape < catalogue->shapes.items + catalogue->shapes.count; shape++) {
        const ddn_shape_door *doors = ddn_doors_of(catalogue, shape);
        if (shape->door_count == 0 || (shape->min_uses > 0 && shape->door_count == 1))
            continue; /* any fault is then an error */
        if (!ddn_has_door_among(catalogue, shape, offers, OCCURS))
            ddn_fail_in_unit(
                ddn_next_warning(warnings), DIGDUN_ERROR_OPTION, shape->unit, doors->drawn.x,
                doors->drawn.z,
                "it is never laid, as no unit that can be laid fits any of its doors, "
                "such as this one of width %d and socket '%s'; give another unit such a door",
                doors->drawn.width, doors->socket);
        for (int32_t door = 0; door < shape->door_count; door++) {
            if (ddn_door_is_blocked(catalogue, shape, &doors[door]))
                explain_blocked(shape, &doors[door], DIGDUN_ERROR_OPTION,
                                ddn_next_warning(warnings));
        }
    }
    ddn_scratch_give_back(build->scratch, offers);
    return true;
}
