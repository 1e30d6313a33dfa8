/* The first room, which holds the start: as near the origin as the bounds allow. */
#include "assembly.h"

#include <stdio.h>

/* The unit that has to come first, or NULL if it is for chance to say. */
static const ddn_shape *forced_first(const ddn_assembly *assembly) {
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
            (!largest || shape->cell_count > largest->cell_count))
            largest = shape;
    }
    return largest;
}

static void list_candidates(ddn_assembly *assembly) {
    const ddn_shape *shapes = assembly->catalogue.shapes.items;
    const ddn_shape *forced = forced_first(assembly);
    const int32_t rooms = assembly->build->settings->prefab.rooms;
    int32_t required = 0;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++)
        required += ddn_is_room(&shapes[index]) ? shapes[index].min_uses : 0;
    ddn_indices *candidates = &assembly->build->scratch->candidates;
    candidates->count = 0;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        const ddn_shape *shape = &shapes[index];
        bool suits = ddn_is_room(shape) && (required < rooms || shape->min_uses > 0) &&
                     (rooms > 1 ? shape->unit->role != DIGDUN_ROLE_GOAL : shape->cell_count > 1);
        if (suits && (!forced || shape == forced))
            candidates->items[candidates->count++] = index;
    }
}

static digdun_status find_site(const ddn_assembly *assembly, ddn_site *site) {
    const ddn_build *build = assembly->build;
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
    site->floor = ddn_clamp(0, lowest, highest);
    const digdun_rect unmoved = ddn_rect_of(variant->floor_box);
    ddn_box box =
        ddn_box_of((digdun_rect){ddn_centred_start(unmoved.width), ddn_centred_start(unmoved.depth),
                                 unmoved.width, unmoved.depth});
    DDN_TRY(ddn_find_clear_place(&build->bounds, &box, 1, what, build->error));
    site->x = box.west - unmoved.x;
    site->z = box.north - unmoved.z;
    return DIGDUN_OK;
}

digdun_status ddn_lay_first_room(ddn_assembly *assembly) {
    ddn_build *build = assembly->build;
    list_candidates(assembly);
    if (build->scratch->candidates.count == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "prefab.rooms",
                        "1 room of one cell cannot hold both the start and the goal; raise it or "
                        "draw a larger room");
    while (build->scratch->candidates.count > 0) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[ddn_take_candidate(assembly)];
        const int32_t mirrored = shape->unit->mirror ? ddn_random_below(&build->random, 2) : 0;
        const int32_t turns = shape->unit->turn ? ddn_random_below(&build->random, 4) : 0;
        /* One more quarter turn is the only other way that it could fit. */
        for (int32_t more = 0; more <= shape->unit->turn; more++) {
            ddn_site site = {.variant = ddn_variant_number(shape, (turns + more) & 3, mirrored)};
            if (find_site(assembly, &site) == DIGDUN_OK)
                return ddn_lay_unit(assembly, site) ? DIGDUN_OK : ddn_no_memory(build);
        }
    }
    return DIGDUN_ERROR_IMPOSSIBLE; /* as the last unit tried has explained */
}
