/* From placements to cells: gives each unit its floor, open doors, markers and fittings. */
#include "../../../build/barriers.h"
#include "assembly.h"

static bool add_floor(const ddn_assembly *assembly, const ddn_shape *shape,
                      const digdun_placement *record, uint8_t traits) {
    ddn_build *build = assembly->build;
    const ddn_variant *variant =
        &assembly->variants.list
             .items[ddn_variant_number(shape, record->turn / 90, record->mirrored)];
    ddn_pose pose = variant->pose;
    pose.origin = (ddn_place){record->area.x + pose.origin.x, record->area.z + pose.origin.z};
    const int32_t first = build->dungeon->cells.count;
    const ddn_drawn_floor drawn = ddn_floor_of(&assembly->catalogue, shape);
    ddn_add_drawn_floor(build, &drawn, pose, record->floor, traits);
    for (int32_t at = 0; at < shape->letter_count; at++) {
        const int32_t cell = assembly->catalogue.letters.items[shape->first_letter + at];
        if (!ddn_add_letter(build, first + cell, drawn.cells[cell].character, pose))
            return false;
    }
    return !ddn_is_room(shape) ||
           ddn_record_room(build, ddn_box_moved(variant->floor_box, record->area.x, record->area.z),
                           record->floor + shape->lowest_level, record->ceiling, first);
}

/* `first_cells` has, for each open door so far, the cell of its north-west column. */
static void add_door(const ddn_assembly *assembly, const ddn_shape_door *design, int32_t index,
                     uint8_t traits, int32_t *first_cells) {
    ddn_build *build = assembly->build;
    const digdun_door *door = &build->dungeon->doors.items[index];
    const int32_t floor_cells = build->dungeon->placements.items[door->placement].record.first_cell;
    const int32_t *behind = &assembly->catalogue.behind.items[design->first_behind];
    /* Mirroring and turning may have reversed the door's columns. */
    const ddn_place first_drawn = ddn_offset(
        ddn_place_of(&build->dungeon->cells.items[floor_cells + behind[0]]), door->facing, 1, 0);
    const bool reversed = first_drawn.x != door->x || first_drawn.z != door->z;
    first_cells[index] = build->dungeon->cells.count;
    for (int32_t column = 0; column < door->width; column++) {
        const ddn_place place = ddn_along_door((ddn_place){door->x, door->z}, door->facing, column);
        const int32_t cell = ddn_add_cell(build->dungeon, place.x, place.z, door->floor,
                                          build->settings->world.headroom, traits);
        ddn_join(build, floor_cells + behind[reversed ? door->width - 1 - column : column],
                 door->facing, cell);
        if (column > 0)
            ddn_join(build, cell, (door->facing & 1) ? DIGDUN_NORTH : DIGDUN_WEST, cell - 1);
        if (door->partner < index)
            ddn_join(build, cell, door->facing, first_cells[door->partner] + column);
    }
}

static bool add_fittings(const ddn_assembly *assembly) {
    digdun_dungeon *dungeon = assembly->build->dungeon;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *record = &dungeon->placements.items[index].record;
        const ddn_shape *shape =
            &assembly->catalogue.shapes.items[dungeon->placements.items[index].unit];
        const ddn_pose pose = {.turns = record->turn / 90, .mirrored = record->mirrored};
        if (shape->has_fittings &&
            !ddn_add_drawn_fittings(dungeon, &assembly->catalogue.cells.items[shape->first_cell],
                                    shape->cell_count, pose, record->first_cell))
            return false;
    }
    return dungeon->barriers.count == 0 || ddn_order_barriers(assembly->build);
}

digdun_status ddn_make_unit_cells(ddn_assembly *assembly) {
    ddn_build *build = assembly->build;
    digdun_dungeon *dungeon = build->dungeon;
    int32_t *first_cells = ddn_scratch_take(build->scratch, dungeon->doors.count);
    if (!first_cells || !ddn_reserve_cells(build, assembly->cells) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->rooms, assembly->rooms))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        digdun_placement *record = &dungeon->placements.items[index].record;
        const ddn_shape *shape =
            &assembly->catalogue.shapes.items[dungeon->placements.items[index].unit];
        const uint8_t loop = dungeon->placements.items[index].loop ? DDN_LOOP : 0;
        record->first_cell = dungeon->cells.count;
        record->room = ddn_is_room(shape) ? dungeon->rooms.count : DIGDUN_NONE;
        if (!add_floor(assembly, shape, record,
                       loop | (ddn_is_room(shape) ? DIGDUN_CELL_ROOM : DIGDUN_CELL_CORRIDOR)))
            return ddn_no_memory(build);
        for (int32_t door = record->first_door; door < record->first_door + record->door_count;
             door++) {
            if (dungeon->doors.items[door].partner != DIGDUN_NONE)
                add_door(assembly,
                         &ddn_doors_of(&assembly->catalogue, shape)[door - record->first_door],
                         door, loop | DIGDUN_CELL_DOOR, first_cells);
        }
        record->cell_count = dungeon->cells.count - record->first_cell;
        DDN_TRY(ddn_tick(build, record->cell_count, dungeon->placements.count + index,
                         2 * dungeon->placements.count));
    }
    ddn_scratch_give_back(build->scratch, first_cells);
    return add_fittings(assembly) ? DIGDUN_OK : ddn_no_memory(build);
}
