#include "needs.h"

static bool mark_doors(const ddn_catalogue *catalogue, const ddn_shape *shape, int32_t *kinds,
                       int32_t bit) {
    bool news = false;
    for (int32_t door = 0; door < shape->door_count; door++) {
        int32_t *kind = &kinds[ddn_doors_of(catalogue, shape)[door].kind];
        news |= !(*kind & bit);
        *kind |= bit;
    }
    return news;
}

/* A unit that could supply a lacking door, and fits no open one, makes its own doors lacking too.
 */
static void spread_lack(const ddn_catalogue *catalogue, int32_t *kinds) {
    for (bool news = true; news;) {
        news = false;
        for (int32_t index = 0; index < catalogue->shapes.count; index++) {
            const ddn_shape *shape = &catalogue->shapes.items[index];
            if (shape->laid < shape->max_uses &&
                ddn_has_door_among(catalogue, shape, kinds, DDN_KIND_IS_LACKING) &&
                !ddn_has_door_among(catalogue, shape, kinds, DDN_KIND_IS_OPEN))
                news |= mark_doors(catalogue, shape, kinds, DDN_KIND_IS_LACKING);
        }
    }
}

bool ddn_kind_can_recur(const ddn_catalogue *catalogue, int32_t kind) {
    for (const ddn_shape *shape = catalogue->shapes.items;
         shape < catalogue->shapes.items + catalogue->shapes.count; shape++) {
        for (int32_t door = 0;
             shape->laid < shape->max_uses && shape->door_count > 1 && door < shape->door_count;
             door++) {
            if (ddn_doors_of(catalogue, shape)[door].kind == kind &&
                !ddn_is_single_role(shape->unit->role))
                return true;
        }
    }
    return false;
}

void ddn_review_needs(const ddn_assembly *assembly, ddn_needs *needs) {
    const ddn_catalogue *catalogue = &assembly->catalogue;
    *needs = (ddn_needs){.open_by_kind = needs->open_by_kind, .kinds = needs->kinds};
    for (int32_t kind = 0; kind < catalogue->kinds.count; kind++)
        needs->kinds[kind] = needs->open_by_kind[kind] > 0 ? DDN_KIND_IS_OPEN : 0;
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        const ddn_shape *shape = &catalogue->shapes.items[index];
        if (ddn_uses_owed(shape) == 0)
            continue;
        *(ddn_is_room(shape) ? &needs->rooms : &needs->passages) += ddn_uses_owed(shape);
        const bool is_goal = shape->unit->role == DIGDUN_ROLE_GOAL;
        needs->goal |= is_goal;
        needs->hub |= shape->unit->role == DIGDUN_ROLE_HUB;
        mark_doors(catalogue, shape, needs->kinds, DDN_KIND_IS_OWED);
        if (!ddn_has_door_among(catalogue, shape, needs->kinds, DDN_KIND_IS_OPEN)) {
            needs->goal_waits |= is_goal;
            needs->waiting += is_goal ? 0 : ddn_uses_owed(shape);
            mark_doors(catalogue, shape, needs->kinds, DDN_KIND_IS_LACKING);
        }
    }
    if (ddn_lacks_doors(needs))
        spread_lack(catalogue, needs->kinds);
}

static void name_spent_passage(const ddn_assembly *assembly) {
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[index];
        if (!ddn_is_room(shape) && shape->laid == shape->max_uses) {
            ddn_suggest(assembly->build->error, true, "raise unit.%s.max_uses", shape->unit->name);
            ddn_suggest(assembly->build->error, true, "lower prefab.selection_percent");
            return;
        }
    }
}

digdun_status ddn_explain_unmet_needs(const ddn_assembly *assembly) {
    const ddn_build *build = assembly->build;
    const digdun_prefab_config *config = &build->settings->prefab;
    const ddn_shape *unmet = NULL;
    int32_t rooms_owed = 0;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[index];
        rooms_owed += ddn_is_room(shape) ? ddn_uses_owed(shape) : 0;
        unmet = shape->kept < shape->min_uses ? shape : unmet;
    }
    const bool too_many_units = assembly->pieces.count >= assembly->max_units;
    if (assembly->cells > DIGDUN_MAX_CELLS)
        return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "prefab.rooms",
                        "the limit of %d cells was passed with %d of %d rooms laid; lower it or "
                        "prefab.selection_percent",
                        DIGDUN_MAX_CELLS, assembly->rooms, config->rooms);
    if (unmet && assembly->rooms + ddn_max(rooms_owed, 1) >= config->rooms &&
        !(too_many_units && config->max_units > 0)) {
        ddn_fail_in_unit(build->error, DIGDUN_ERROR_ATTEMPTS, unmet->unit, DIGDUN_NONE, 0,
                         "only %d of its %d required uses found a place; give other units more "
                         "doors that it fits, or make it smaller",
                         unmet->kept, unmet->min_uses);
        ddn_suggest(build->error, !unmet->unit->turn, "let it turn");
        ddn_suggest(build->error,
                    ddn_is_single_role(unmet->unit->role) && assembly->has_hidden_doors,
                    "draw fewer secret doors between units' doors");
    } else if (too_many_units && config->max_units == 0) {
        /* The automatic bound is far beyond any dungeon that is still gaining rooms. */
        ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "prefab.rooms",
                 "only %d of %d rooms stood among %d units, as the doors that were left took only "
                 "passages; lower it, or add rooms that fit them",
                 assembly->rooms, config->rooms, assembly->max_units);
        ddn_suggest(build->error, config->selection_percent > 90, "lower prefab.selection_percent");
        return DIGDUN_ERROR_ATTEMPTS;
    } else if (too_many_units) {
        return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "prefab.max_units",
                        "%d units were laid for only %d of %d rooms; raise it or lower "
                        "prefab.selection_percent (%d)",
                        assembly->max_units, assembly->rooms, config->rooms,
                        config->selection_percent);
    } else {
        ddn_fail(
            build->error, DIGDUN_ERROR_ATTEMPTS, "prefab.rooms",
            "only %d of %d rooms stood when no door was left that a unit fits; lower it, or add "
            "small units with more doors",
            assembly->rooms, config->rooms);
    }
    if (unmet)
        ddn_suggest(build->error, !ddn_is_room(unmet), "lower unit.%s.min_uses", unmet->unit->name);
    name_spent_passage(assembly);
    ddn_suggest_more_space(build->settings, build->error);
    return DIGDUN_ERROR_ATTEMPTS;
}
