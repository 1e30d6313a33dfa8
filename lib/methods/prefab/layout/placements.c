/* From the pieces that are kept to the dungeon's placements and doors. */
#include "assembly.h"

static int32_t door_width(const ddn_assembly *assembly, const ddn_shape *shape, int32_t number) {
    return ddn_doors_of(&assembly->catalogue, shape)[number].drawn.width;
}

static void add_placement(const ddn_assembly *assembly, const ddn_piece *piece) {
    digdun_dungeon *dungeon = assembly->build->dungeon;
    const ddn_unit_site site = piece->site;
    const ddn_variant *variant = ddn_variant_at(assembly, site);
    const ddn_shape *shape = variant->shape;
    const int32_t index = dungeon->placements.count++;
    dungeon->placements.items[index] = (ddn_placement){
        .record = {.name = shape->unit->name,
                   .group = shape->unit->group,
                   .area = ddn_rect_of(ddn_box_moved(variant->outline, site.x, site.z)),
                   .floor = site.floor,
                   .ceiling = site.floor + shape->height,
                   .turn = 90 * variant->pose.turns,
                   .mirrored = variant->pose.mirrored,
                   .room = DIGDUN_NONE,
                   .first_door = dungeon->doors.count,
                   .door_count = shape->door_count},
        .unit = (int32_t)(shape - assembly->catalogue.shapes.items),
        .loop = piece->in_loop,
    };
    for (int32_t number = 0; number < shape->door_count; number++) {
        const ddn_open_door door = ddn_door_at(assembly, site, number);
        dungeon->doors.items[dungeon->doors.count++] = (digdun_door){
            index,       door.x,     door.z, door.floor, door_width(assembly, shape, number),
            door.facing, DIGDUN_NONE};
    }
}

/* Returns the cells that the two doors will take. */
static int32_t join_doors(digdun_door *doors, const int32_t *first_doors, int32_t piece,
                          ddn_joint joint) {
    if (joint.piece == DIGDUN_NONE)
        return 0;
    const int32_t own = first_doors[piece] + joint.own_door;
    const int32_t other = first_doors[joint.piece] + joint.other_door;
    doors[own].partner = other;
    doors[other].partner = own;
    return 2 * doors[own].width;
}

/* Every list is reserved at its final size, since a large one is dear to move. */
digdun_status ddn_list_placements(ddn_assembly *assembly) {
    ddn_build *build = assembly->build;
    digdun_dungeon *dungeon = build->dungeon;
    int32_t placements = 0;
    int32_t doors = 0;
    int32_t cells = 0;
    for (int32_t index = 0; index < assembly->catalogue.shapes.count; index++) {
        const ddn_shape *shape = &assembly->catalogue.shapes.items[index];
        placements += shape->kept;
        doors += shape->kept * shape->door_count;
        cells += shape->kept * shape->cell_count;
    }
    int32_t *first_doors = ddn_scratch_take(build->scratch, assembly->pieces.count);
    if (!first_doors || !DDN_RESERVE(&dungeon->memory, dungeon->placements, placements) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->doors, doors))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < assembly->pieces.count; index++) {
        const ddn_piece *piece = &assembly->pieces.items[index];
        if (!piece->kept)
            continue;
        first_doors[index] = dungeon->doors.count;
        add_placement(assembly, piece);
        cells += join_doors(dungeon->doors.items, first_doors, index, piece->entry);
        cells += join_doors(dungeon->doors.items, first_doors, index, piece->exit);
    }
    assembly->cells = cells;
    ddn_scratch_give_back(build->scratch, first_doors);
    return DIGDUN_OK;
}
