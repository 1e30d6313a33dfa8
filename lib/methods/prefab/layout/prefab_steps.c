/* The steps that the pipeline takes. */
#include "../../../dungeon/corners.h"
#include "../../../stages/single_route.h"
#include "../../method.h"
#include "assembly.h"

/* Enough for a coefficient of 99, at which a room takes about a hundred passages. */
enum {
    UNITS_PER_ROOM = 250
};

/* A little above what the defaults come to, so that the lists seldom have to move. */
enum {
    USUAL_UNITS_PER_ROOM = 4,
    USUAL_OPEN_DOORS_PER_ROOM = 2
};

static digdun_status assemble(ddn_assembly *assembly) {
    ddn_build *build = assembly->build;
    if (!ddn_catalogue_read(&assembly->catalogue, build))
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
    (void)notes;
    const digdun_prefab_config *config = &build->settings->prefab;
    ddn_assembly assembly = {.build = build,
                             .max_units = config->max_units > 0
                                              ? config->max_units
                                              : UNITS_PER_ROOM * (config->rooms + 1)};
    digdun_status status = assemble(&assembly);
    ddn_catalogue_free(&assembly.catalogue, build->memory);
    ddn_variants_free(&assembly.variants, build->memory);
    DDN_FREE(build->memory, assembly.pieces);
    DDN_FREE(build->memory, assembly.open);
    return status;
}

static digdun_status choose_route(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    const digdun_dungeon *dungeon = build->dungeon;
    /* Only now that it is leveled is the ground under the letters known. */
    for (int32_t index = 0; index < dungeon->markers.count; index++) {
        ddn_marker *marker = &dungeon->markers.items[index];
        marker->offset[1] = (int16_t)(ddn_twice_middle_rise(&dungeon->cells.items[marker->cell]) *
                                      DDN_MARKER_PARTS / 2);
    }
    const ddn_unit_set units = ddn_units_in_use(&dungeon->settings.units);
    int32_t goal_room = DIGDUN_NONE;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        if (units.items[dungeon->placements.items[index].unit].record.role == DIGDUN_ROLE_GOAL)
            goal_room = dungeon->placements.items[index].record.room;
    }
    return ddn_route_between_rooms(build, 0, goal_room);
}

/* Its checks need the catalogue, and so are part of laying out. */
const ddn_steps ddn_prefab_steps = {
    .lay_out = lay_out,
    .choose_route = choose_route,
};
