#include "assembly.h"

bool ddn_door_has_way(const ddn_assembly *assembly, const digdun_door *door) {
    const ddn_build *build = assembly->build;
    const int32_t dx = ddn_side_x(door->facing);
    const int32_t dz = ddn_side_z(door->facing);
    const ddn_box own = ddn_door_box(door);
    const ddn_box way =
        ddn_box_around(ddn_box_moved(own, dx, dz), ddn_box_moved(own, 2 * dx, 2 * dz));
    const ddn_box with_walls =
        ddn_box_around(ddn_box_moved(way, dz, dx), ddn_box_moved(way, -dz, -dx));
    return ddn_bounds_allow(&build->bounds, ddn_box_around(own, way)) &&
           ddn_space_is_free(&build->scratch->space, with_walls, door->floor,
                             door->floor + build->settings->world.headroom);
}

bool ddn_unit_fits(const ddn_assembly *assembly, const ddn_shape *shape, ddn_pose pose) {
    const ddn_build *build = assembly->build;
    if ((pose.turns != 0 && !shape->unit->turn) ||
        pose.floor + shape->lowest_level < build->bounds.lowest_floor ||
        pose.floor + shape->highest_level > build->bounds.highest_floor ||
        (build->bounds.limit_the_plan &&
         !ddn_bounds_allow(&build->bounds, ddn_posed_box(pose, shape->floor_box))))
        return false;
    for (int32_t box = shape->first_box; box < shape->first_box + shape->box_count; box++) {
        if (!ddn_space_is_free(&build->scratch->space,
                               ddn_posed_box(pose, assembly->catalogue.boxes.items[box]),
                               pose.floor, pose.floor + shape->height))
            return false;
    }
    return true;
}

void ddn_join_doors(digdun_dungeon *dungeon, int32_t door, int32_t other) {
    dungeon->doors.items[door].partner = other;
    dungeon->doors.items[other].partner = door;
}

void ddn_keep_placement(ddn_assembly *assembly, int32_t placement) {
    ddn_branch *branches = assembly->branches.items;
    for (; placement != DIGDUN_NONE && !branches[placement].kept;
         placement = branches[placement].parent) {
        branches[placement].kept = true;
        ddn_shape_of(assembly, placement)->kept++;
    }
}

digdun_status ddn_lay_unit(ddn_assembly *assembly, ddn_shape *shape, ddn_pose pose, int32_t entry,
                           int32_t against) {
    ddn_build *build = assembly->build;
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t index = dungeon->placements.count;
    const ddn_placement placement = {
        .record = {.name = shape->unit->name,
                   .group = shape->unit->group,
                   .area = ddn_rect_of(ddn_posed_outline(pose, shape)),
                   .floor = pose.floor,
                   .ceiling = pose.floor + shape->height,
                   .turn = 90 * pose.turns,
                   .mirrored = pose.mirrored,
                   .room = DIGDUN_NONE,
                   .first_door = dungeon->doors.count,
                   .door_count = shape->door_count},
        .unit = (int32_t)(shape - assembly->catalogue.shapes.items),
    };
    const ddn_branch branch = {
        .parent = against == DIGDUN_NONE ? DIGDUN_NONE : dungeon->doors.items[against].placement};
    if (!DDN_PUSH(&dungeon->memory, dungeon->placements, placement) ||
        !DDN_PUSH(build->memory, assembly->branches, branch) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->doors, dungeon->doors.count + shape->door_count))
        return ddn_no_memory(build);
    for (int32_t number = 0; number < shape->door_count; number++) {
        digdun_door *door = &dungeon->doors.items[dungeon->doors.count++];
        *door = ddn_posed_door(pose, &ddn_doors_of(&assembly->catalogue, shape)[number].drawn);
        door->placement = index;
    }
    if (against != DIGDUN_NONE) {
        ddn_join_doors(dungeon, against, placement.record.first_door + entry);
        assembly->cells += 2 * dungeon->doors.items[against].width;
    }
    for (int32_t box = shape->first_box; box < shape->first_box + shape->box_count; box++)
        ddn_space_claim(&build->scratch->space,
                        ddn_posed_box(pose, assembly->catalogue.boxes.items[box]), pose.floor,
                        pose.floor + shape->height);
    shape->laid++;
    assembly->rooms += ddn_is_room(shape);
    assembly->cells += shape->cell_count;
    if (ddn_is_room(shape) || !build->settings->prefab.prune)
        ddn_keep_placement(assembly, index);
    return DIGDUN_OK;
}

ddn_shape *ddn_take_candidate(ddn_assembly *assembly) {
    ddn_indices *candidates = &assembly->build->scratch->candidates;
    ddn_shape *shapes = assembly->catalogue.shapes.items;
    int32_t total = 0;
    for (int32_t at = 0; at < candidates->count; at++)
        total += shapes[candidates->items[at]].unit->weight;
    int32_t draw = ddn_random_below(&assembly->build->random, total);
    int32_t drawn = 0;
    for (int32_t at = 0; at < candidates->count; at++) {
        draw -= shapes[candidates->items[at]].unit->weight;
        drawn += draw >= 0;
    }
    ddn_shape *shape = &shapes[candidates->items[drawn]];
    candidates->items[drawn] = candidates->items[--candidates->count];
    return shape;
}
