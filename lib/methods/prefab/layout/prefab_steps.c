/* The steps that the pipeline takes. */
#include "../../../stages/single_route.h"
#include "../../../stages/unit_roles.h"
#include "../../method.h"
#include "assembly.h"
#include "unit_checks.h"

#include <string.h>

/* Enough for a coefficient of 99, at which a room takes about a hundred passages. */
enum {
    UNITS_PER_ROOM = 250
};

/* A little above what the defaults come to, so that the lists seldom have to move. */
enum {
    USUAL_UNITS_PER_ROOM = 4,
    USUAL_OPEN_DOORS_PER_ROOM = 2
};

/* `notes` gets the cell that the start must be able to walk to. */
static digdun_status assemble(ddn_assembly *assembly, ddn_indices *notes) {
    ddn_build *build = assembly->build;
    /* The dungeon's own copy, since its placements point at the names. */
    if (!ddn_catalogue_read(&assembly->catalogue, build,
                            ddn_units_in_use(&build->dungeon->settings.units)))
        return ddn_no_memory(build);
    if (build->dungeon->attempts == 1)
        DDN_TRY(ddn_check_catalogue(&assembly->catalogue, build));
    const int32_t rooms = build->settings->prefab.rooms;
    assembly->candidates = ddn_scratch_take_list(build->scratch, assembly->catalogue.shapes.count);
    if (!assembly->candidates ||
        !ddn_list_variants(&assembly->variants, &assembly->catalogue, build) ||
        !DDN_RESERVE(build->memory, assembly->pieces, USUAL_UNITS_PER_ROOM * rooms) ||
        !DDN_RESERVE(build->memory, assembly->open, USUAL_OPEN_DOORS_PER_ROOM * rooms))
        return ddn_no_memory(build);
    DDN_TRY(ddn_lay_first_room(assembly));
    if (!DDN_PUSH(build->memory, *notes,
                  ddn_variant_at(assembly, assembly->pieces.items->site)->shape->entrance))
        return ddn_no_memory(build);
    DDN_TRY(ddn_lay_units(assembly));
    ddn_scratch_give_back(build->scratch, assembly->candidates->items);
    DDN_TRY(ddn_join_leftover_doors(assembly));
    DDN_TRY(ddn_list_placements(assembly));
    /* Freed first, so that the cells can have their memory. */
    DDN_FREE(build->memory, assembly->pieces);
    DDN_FREE(build->memory, assembly->open);
    return ddn_make_unit_cells(assembly);
}

static digdun_status lay_out(ddn_build *build, ddn_indices *notes) {
    const digdun_prefab_config *config = &build->settings->prefab;
    ddn_assembly assembly = {.build = build,
                             .max_units = config->max_units > 0
                                              ? config->max_units
                                              : UNITS_PER_ROOM * (config->rooms + 1)};
    digdun_status status = assemble(&assembly, notes);
    ddn_catalogue_free(&assembly.catalogue, build->memory);
    ddn_variants_free(&assembly.variants, build->memory);
    DDN_FREE(build->memory, assembly.pieces);
    DDN_FREE(build->memory, assembly.open);
    return status;
}

/* The goal shares the start's room only if no other could hold it. */
static bool is_goal_in_place(const digdun_dungeon *dungeon) {
    for (int32_t index = 1; index < dungeon->placements.count; index++) {
        if (dungeon->placements.items[index].record.room != DIGDUN_NONE &&
            ddn_role_of(dungeon, index) != DIGDUN_ROLE_SIDE)
            return ddn_placement_of(dungeon, dungeon->goals.items[0].cell) > 0;
    }
    return true;
}

static digdun_status explain_lack_of_route(const ddn_build *build) {
    const ddn_unit_set units = ddn_units_in_use(&build->settings->units);
    const int32_t hub = ddn_placement_with_role(build->dungeon, DIGDUN_ROLE_HUB);
    if (hub != DIGDUN_NONE)
        ddn_fail_in_unit(build->error, DIGDUN_ERROR_ATTEMPTS,
                         &units.items[build->dungeon->placements.items[hub].unit].record,
                         DIGDUN_NONE, 0,
                         "no room for the goal could be reached beyond this hub; give it two doors "
                         "whose width and socket other units have");
    else
        ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, "prefab.rooms",
                 "no floor that could hold the goal can be reached without finding a secret; add "
                 "plain rooms with two doors or more");
    for (int32_t index = 0; index < units.count; index++) {
        if (strchr(units.items[index].record.drawing, 's')) {
            ddn_suggest(build->error, true, "draw fewer secret doors, as in unit %s",
                        units.items[index].record.name);
            break;
        }
    }
    return DIGDUN_ERROR_ATTEMPTS;
}

static digdun_status choose_route(ddn_build *build, ddn_indices *notes) {
    const digdun_dungeon *dungeon = build->dungeon;
    /* Only now that it is leveled is the ground under the letters known. */
    const int32_t goal = ddn_placement_with_role(dungeon, DIGDUN_ROLE_GOAL);
    const digdun_status status = ddn_route_from_around(
        build, notes->items[0],
        goal != DIGDUN_NONE ? dungeon->placements.items[goal].record.room : DIGDUN_NONE);
    return status == DIGDUN_ERROR_ATTEMPTS || (status == DIGDUN_OK && !is_goal_in_place(dungeon))
               ? explain_lack_of_route(build)
               : status;
}

/* The checks that need the catalogue are part of laying out. */
static digdun_status check(ddn_build *build) {
    const ddn_settings *settings = build->settings;
    if (settings->loops.min_count > 0 && settings->prefab.join_distance == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "loops.min_count",
                        "no leftover doors are joined; set it to 0, or raise prefab.join_distance");
    return ddn_require_order("rooms.min_count", settings->rooms.min_count, "prefab.rooms",
                             settings->prefab.rooms, build->error);
}

static bool warn(ddn_build *build, ddn_warnings *warnings) {
    ddn_catalogue catalogue = {0};
    const bool is_complete =
        ddn_catalogue_read(&catalogue, build, ddn_units_in_use(&build->settings->units)) &&
        ddn_warn_of_units(&catalogue, build, warnings);
    ddn_catalogue_free(&catalogue, build->memory);
    return is_complete;
}

static bool has_narrow_door(ddn_drawing drawing) {
    for (int32_t at = 0; at < drawing.width * drawing.depth; at++) {
        ddn_drawn_door door;
        const ddn_place place = {at % drawing.width, at / drawing.width};
        if (ddn_door_begins_at(drawing, place.x, place.z, &door) && door.width == 1)
            return true;
    }
    return false;
}

/* Loops are made of passages, and a gate needs a door of width 1. */
static bool has_unit_with(const ddn_settings *settings, ddn_need need) {
    const ddn_unit_set units = ddn_units_in_use(&settings->units);
    for (int32_t index = 0; index < units.count; index++) {
        const digdun_unit *unit = &units.items[index].record;
        if (need == DDN_NEED_LOOPS ? unit->group == DIGDUN_GROUP_PASSAGE
                                   : has_narrow_door(ddn_drawing_of(unit->drawing)))
            return true;
    }
    return need != DDN_NEED_LOOPS && need != DDN_NEED_CHOKEPOINTS;
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    const digdun_prefab_config *prefab = &settings->prefab;
    const bool is_bounded = settings->bounds.width > 0 && settings->bounds.depth > 0;
    const bool has_own_units = settings->units.count > 0;
    ddn_suggest(error, need == DDN_NEED_LOOPS && has_own_units,
                "add short straight and bent passages");
    ddn_suggest(error, need == DDN_NEED_CHOKEPOINTS && has_own_units, "use doors of width 1");
    if (!has_unit_with(settings, need))
        return;
    ddn_suggest(error, need == DDN_NEED_LOOPS && prefab->join_distance < 12,
                "raise prefab.join_distance");
    ddn_suggest(error, need == DDN_NEED_CHOKEPOINTS && prefab->join_distance > 0,
                "lower prefab.join_distance");
    ddn_suggest(error, true,
                is_bounded ? "raise prefab.rooms and the bounds" : "raise prefab.rooms");
}

const ddn_steps ddn_prefab_steps = {
    .check = check,
    .warn = warn,
    .lay_out = lay_out,
    .choose_route = choose_route,
    .advise = advise,
};
