/* The first room, which holds the start: which unit, and where. */
#include "../../../stages/end_demands.h"
#include "assembly.h"

#include <stdio.h>

enum {
    FARTHEST_SHIFT = 2 * DIGDUN_MAX_UNIT_SIZE
};

/* Marks the kinds of door at which units without a limit could go on for ever. */
static void find_endless_kinds(const ddn_catalogue *catalogue, int32_t *endless) {
    enum {
        SO_FAR = 1,
        CONFIRMED = 2
    };
    for (int32_t kind = 0; kind < catalogue->kinds.count; kind++)
        endless[kind] = SO_FAR;
    for (bool changed = true; changed;) {
        for (const ddn_shape *shape = catalogue->shapes.items;
             shape < catalogue->shapes.items + catalogue->shapes.count; shape++) {
            const ddn_shape_door *doors = ddn_doors_of(catalogue, shape);
            int32_t ways_on = 0;
            for (int32_t door = 0; shape->max_uses == DDN_NO_LIMIT && door < shape->door_count;
                 door++)
                ways_on += endless[doors[door].kind] & SO_FAR;
            for (int32_t door = 0; door < shape->door_count; door++)
                endless[doors[door].kind] |=
                    ways_on > (endless[doors[door].kind] & SO_FAR) ? CONFIRMED : 0;
        }
        changed = false;
        for (int32_t kind = 0; kind < catalogue->kinds.count; kind++) {
            changed |= endless[kind] == SO_FAR;
            endless[kind] = endless[kind] == (SO_FAR | CONFIRMED) ? SO_FAR : 0;
        }
    }
}

/* A vault or an antechamber has a door that leads only to some particular unit. 2 is best. */
static int32_t fitness_to_begin(const ddn_catalogue *catalogue, const ddn_shape *shape,
                                const int32_t *endless) {
    int32_t ways_on = 0;
    for (int32_t door = 0; door < shape->door_count; door++)
        ways_on += endless[ddn_doors_of(catalogue, shape)[door].kind];
    return (ways_on > 0) +
           (ways_on == shape->door_count || (ways_on > 0 && shape->max_uses == DDN_NO_LIMIT));
}

/* The unit that has to come first, or NULL if it is for chance to say. */
static const ddn_shape *forced_first(const ddn_assembly *assembly, const int32_t *endless) {
    /* A large required room is sure of a place only there, so later attempts take turns at that. */
    const int32_t attempts = assembly->build->dungeon->attempts;
    const bool largest_first = attempts > 2 && attempts % 2 == 1;
    const ddn_shape *largest = NULL;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[index];
        if (shape->unit->role == DIGDUN_ROLE_START)
            return shape;
        if (largest_first && ddn_is_room(shape) && shape->min_uses > 0 &&
            shape->unit->role == DIGDUN_ROLE_NONE &&
            ddn_doors_in_plain_reach(&assembly->catalogue, shape) > 0 &&
            fitness_to_begin(&assembly->catalogue, shape, endless) == 2 &&
            (!largest || shape->cell_count > largest->cell_count))
            largest = shape;
    }
    return largest;
}

static void list_candidates(ddn_assembly *assembly, int32_t *endless) {
    const ddn_shape *shapes = assembly->catalogue.shapes.items;
    const int32_t rooms = assembly->build->settings->prefab.rooms;
    find_endless_kinds(&assembly->catalogue, endless);
    const ddn_shape *forced = forced_first(assembly, endless);
    int32_t required = 0;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++)
        required += ddn_is_room(&shapes[index]) ? shapes[index].min_uses : 0;
    ddn_indices *candidates = assembly->candidates;
    int32_t best = 0;
    candidates->count = 0;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        const ddn_shape *shape = &shapes[index];
        const int32_t fitness =
            rooms > 2 ? fitness_to_begin(&assembly->catalogue, shape, endless) : 0;
        bool suits = ddn_may_hold_start(&assembly->catalogue, shape, rooms) &&
                     (required < rooms || shape->min_uses > 0) &&
                     (rooms > 1 || shape->cell_count > 1);
        if (!suits || (forced && shape != forced) || fitness < best)
            continue;
        candidates->count = fitness > best ? 0 : candidates->count;
        candidates->items[candidates->count++] = index;
        best = fitness;
    }
}

/* How far to move something that is centred within a bound. The middle is the worst place if a
 * large unit has yet to fit, so later attempts draw another. */
static int32_t draw_shift(ddn_build *build, int32_t bound, int32_t least, int32_t most) {
    if (bound == 0 || build->dungeon->attempts == 1)
        return ddn_clamp(0, least, most);
    return ddn_random_between(&build->random, ddn_max(least, -FARTHEST_SHIFT),
                              ddn_min(most, FARTHEST_SHIFT));
}

static digdun_status find_site(const ddn_assembly *assembly, ddn_unit_site *site) {
    ddn_build *build = assembly->build;
    const digdun_bounds_config *size = &build->settings->bounds;
    const ddn_box plan = build->bounds.plan;
    const ddn_variant *variant = ddn_variant_at(assembly, *site);
    const ddn_shape *shape = variant->shape;
    char what[sizeof "unit " + DIGDUN_MAX_NAME];
    (void)snprintf(what, sizeof what, "unit %s", shape->unit->name);
    const int32_t lowest = build->bounds.lowest_floor - shape->lowest_level;
    const int32_t highest = build->bounds.highest_floor - shape->highest_level;
    if (lowest > highest)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "dungeon.height",
                        "%d leaves no space for %s; raise it to at least %d",
                        build->settings->bounds.height, what,
                        shape->highest_level - shape->lowest_level + 1);
    site->floor = draw_shift(build, size->height, lowest, highest);
    const digdun_rect unmoved = ddn_rect_of(variant->floor_box);
    ddn_box box =
        ddn_box_of((digdun_rect){ddn_centred_start(unmoved.width), ddn_centred_start(unmoved.depth),
                                 unmoved.width, unmoved.depth});
    DDN_TRY(ddn_find_clear_place(&build->bounds, &box, 1, what, build->error));
    const int32_t dx = draw_shift(build, size->width, plan.west - box.west, plan.east - box.east);
    const int32_t dz =
        draw_shift(build, size->depth, plan.north - box.north, plan.south - box.south);
    if (ddn_bounds_allow(&build->bounds, ddn_box_moved(box, dx, dz)))
        box = ddn_box_moved(box, dx, dz);
    site->x = box.west - unmoved.x;
    site->z = box.north - unmoved.z;
    return DIGDUN_OK;
}

/* Being bare floor counts most, then being central. Any cell may be the one that suits, so later
 * attempts leave it to chance. */
static int32_t cost_as_start(ddn_build *build, const ddn_shape *shape, const ddn_drawn_cell *cell) {
    enum {
        NOT_BARE = 4 * DIGDUN_MAX_UNIT_SIZE
    };
    const ddn_box box = shape->floor_box;
    const bool is_bare = cell->character == '.' || ddn_is_raised_floor(cell->character);
    if (build->dungeon->attempts > 1)
        return ddn_random_below(&build->random, NOT_BARE) +
               (is_bare || build->concessions > 1 ? 0 : NOT_BARE);
    return ddn_abs(2 * cell->x - box.west - box.east) +
           ddn_abs(2 * cell->z - box.north - box.south) + (is_bare ? 0 : NOT_BARE);
}

/* Moves a site until its best cell for the start is in the pinned column. False if none can be. */
static bool pin_site(const ddn_assembly *assembly, ddn_unit_site *site) {
    ddn_build *build = assembly->build;
    const ddn_place column = ddn_pinned_column(build->settings);
    const ddn_variant *variant = ddn_variant_at(assembly, *site);
    const ddn_shape *shape = variant->shape;
    int32_t least = INT32_MAX;
    for (int32_t index = 0; index < shape->cell_count; index++) {
        const ddn_drawn_cell *cell = &assembly->catalogue.cells.items[shape->first_cell + index];
        const ddn_place place = ddn_posed_place(variant->pose, cell->x, cell->z);
        const int32_t cost = cost_as_start(build, shape, cell);
        if (cost < least &&
            ddn_bounds_allow(&build->bounds, ddn_box_moved(variant->floor_box, column.x - place.x,
                                                           column.z - place.z))) {
            least = cost;
            site->x = column.x - place.x;
            site->z = column.z - place.z;
        }
    }
    return least < INT32_MAX;
}

/* One more quarter turn is the only other way that a unit could fit. */
static digdun_status find_site_either_way(const ddn_assembly *assembly, const ddn_shape *shape,
                                          int32_t turns, int32_t mirrored, ddn_unit_site *site) {
    digdun_status status = DIGDUN_ERROR_IMPOSSIBLE;
    for (int32_t more = 0; more <= shape->unit->turn && status != DIGDUN_OK; more++) {
        site->variant = ddn_variant_number(shape, (turns + more) & 3, mirrored);
        status = find_site(assembly, site);
    }
    return status;
}

static digdun_status check_required_fit_bounds(const ddn_assembly *assembly) {
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        ddn_unit_site site = {0};
        if (assembly->catalogue.shapes.items[index].min_uses > 0)
            DDN_TRY(find_site_either_way(assembly, &assembly->catalogue.shapes.items[index], 0, 0,
                                         &site));
    }
    return DIGDUN_OK;
}

digdun_status ddn_lay_first_room(ddn_assembly *assembly) {
    ddn_build *build = assembly->build;
    if (build->dungeon->attempts == 1)
        DDN_TRY(check_required_fit_bounds(assembly));
    int32_t *endless = ddn_scratch_take(build->scratch, assembly->catalogue.kinds.count);
    if (!endless)
        return ddn_no_memory(build);
    list_candidates(assembly, endless);
    ddn_scratch_give_back(build->scratch, endless);
    if (assembly->candidates->count == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "prefab.rooms",
                        "1 room of one cell cannot hold both the start and the goal; raise it or "
                        "draw a larger room");
    bool fits_elsewhere = false;
    while (assembly->candidates->count > 0) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[ddn_take_candidate(assembly)];
        const int32_t mirrored = shape->unit->mirror ? ddn_random_below(&build->random, 2) : 0;
        const int32_t turns = shape->unit->turn ? ddn_random_below(&build->random, 4) : 0;
        ddn_unit_site site = {0};
        if (find_site_either_way(assembly, shape, turns, mirrored, &site) != DIGDUN_OK)
            continue;
        if (!build->settings->route.pins_start || pin_site(assembly, &site))
            return ddn_lay_unit(assembly, site) ? DIGDUN_OK : ddn_no_memory(build);
        fits_elsewhere = true;
    }
    if (fits_elsewhere)
        return ddn_refuse_pinned_column(build, DIGDUN_ERROR_ATTEMPTS,
                                        "no unit that could come first fits there");
    return DIGDUN_ERROR_IMPOSSIBLE; /* as the last unit tried has explained */
}
