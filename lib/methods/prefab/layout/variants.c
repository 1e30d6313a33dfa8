#include "variants.h"

typedef struct listing {
    ddn_variants *variants;
    const ddn_catalogue *catalogue;
    int32_t headroom;
} listing;

static int32_t variant_count(const ddn_shape *shape) {
    return (shape->unit->turn ? 4 : 1) << shape->unit->mirror;
}

static int32_t tiles_along(int32_t columns) {
    return (columns + DDN_TILE - 1) / DDN_TILE;
}

static uint64_t reserved_in(const listing *state, const ddn_variant *variant, ddn_place corner) {
    const ddn_box *boxes = &state->catalogue->boxes.items[variant->shape->first_box];
    uint64_t bits = 0;
    for (int32_t box = 0; box < variant->shape->box_count; box++)
        bits |= ddn_tile_of_box(ddn_posed_box(variant->pose, boxes[box]), corner);
    return bits;
}

static void add_variant(const listing *state, ddn_shape *shape, ddn_pose pose) {
    ddn_variants *variants = state->variants;
    const ddn_box unmoved =
        ddn_posed_box(pose, (ddn_box){0, 0, shape->drawing.width - 1, shape->drawing.depth - 1});
    pose.origin = (ddn_place){-unmoved.west, -unmoved.north};
    ddn_variant *variant = &variants->list.items[variants->list.count++];
    *variant = (ddn_variant){.shape = shape,
                             .pose = pose,
                             .outline = ddn_box_moved(unmoved, pose.origin.x, pose.origin.z),
                             .floor_box = ddn_posed_box(pose, shape->floor_box),
                             .first_tile = variants->tiles.count,
                             .first_door = variants->doors.count};
    for (int32_t z = 0; z <= variant->outline.south; z += DDN_TILE) {
        for (int32_t x = 0; x <= variant->outline.east; x += DDN_TILE) {
            const ddn_tile tile = {{x, z}, reserved_in(state, variant, (ddn_place){x, z})};
            variants->tiles.items[variants->tiles.count] = tile;
            variants->tiles.count += tile.bits != 0;
        }
    }
    variant->tile_count = variants->tiles.count - variant->first_tile;
    for (int32_t index = shape->first_door; index < shape->first_door + shape->door_count;
         index++) {
        const ddn_shape_door *door = &state->catalogue->doors.items[index];
        const ddn_place first = {door->drawn.x, door->drawn.z};
        const ddn_box box =
            ddn_posed_box(pose, ddn_box_between(first, ddn_along_door(first, door->drawn.facing,
                                                                      door->drawn.width - 1)));
        variants->doors.items[variants->doors.count++] = (ddn_variant_door){
            box.west,   box.north, door->level, ddn_posed_side(pose, door->drawn.facing),
            door->kind, index};
    }
}

static ddn_way way_through(const listing *state, int32_t number, int32_t entry) {
    const ddn_variant *variant = &state->variants->list.items[number];
    const ddn_variant_door *door = &state->variants->doors.items[variant->first_door + entry];
    const ddn_place open = ddn_offset((ddn_place){door->x, door->z}, door->facing, 1, 0);
    const ddn_place corner = ddn_view_corner(open, ddn_opposite(door->facing));
    const ddn_box view = ddn_box_of((digdun_rect){corner.x, corner.z, DDN_TILE, DDN_TILE});
    return (ddn_way){.in_view = reserved_in(state, variant, corner),
                     .kind = door->kind,
                     .variant = number,
                     .entry = entry,
                     .dx = -open.x,
                     .dz = -open.z,
                     .rise = -door->level,
                     .all_in_view = ddn_box_holds(view, variant->outline) &&
                                    variant->shape->height == state->headroom};
}

static void add_approach(const listing *state, const ddn_shape *shape, int32_t facing) {
    ddn_variants *variants = state->variants;
    ddn_approach approach = {.in_view = UINT64_MAX, .first_way = variants->ways.count};
    for (int32_t entry = 0; entry < shape->door_count; entry++) {
        const int32_t drawn = ddn_doors_of(state->catalogue, shape)[entry].drawn.facing;
        for (int32_t mirrored = 0; mirrored <= shape->unit->mirror; mirrored++) {
            const int32_t unturned = ddn_posed_side((ddn_pose){.mirrored = mirrored}, drawn);
            const int32_t turns = (ddn_opposite(facing) + 4 - unturned) & 3;
            if (turns != 0 && !shape->unit->turn)
                continue;
            const ddn_way way =
                way_through(state, ddn_variant_number(shape, turns, mirrored), entry);
            variants->ways.items[variants->ways.count++] = way;
            approach.in_view &= way.in_view;
            approach.way_count++;
        }
    }
    variants->approaches.items[variants->approaches.count++] = approach;
}

static bool reserve(ddn_variants *variants, const ddn_catalogue *catalogue, ddn_memory *memory) {
    int32_t count = 0;
    int32_t tiles = 0;
    int32_t doors = 0;
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        const ddn_shape *shape = &catalogue->shapes.items[index];
        count += variant_count(shape);
        tiles += variant_count(shape) * tiles_along(shape->drawing.width) *
                 tiles_along(shape->drawing.depth);
        doors += variant_count(shape) * shape->door_count;
    }
    return DDN_RESERVE(memory, variants->list, count) &&
           DDN_RESERVE(memory, variants->tiles, tiles) &&
           DDN_RESERVE(memory, variants->doors, doors) &&
           DDN_RESERVE(memory, variants->ways, doors) &&
           DDN_RESERVE(memory, variants->approaches, 4 * catalogue->shapes.count);
}

bool ddn_list_variants(ddn_variants *variants, ddn_catalogue *catalogue, ddn_build *build) {
    const listing state = {variants, catalogue, build->settings->world.headroom};
    if (!reserve(variants, catalogue, build->memory))
        return false;
    for (int32_t index = 0; index < catalogue->shapes.count; index++) {
        ddn_shape *shape = &catalogue->shapes.items[index];
        const int32_t mirror = shape->unit->mirror;
        shape->first_variant = variants->list.count;
        for (int32_t at = 0; at < variant_count(shape); at++)
            add_variant(&state, shape, (ddn_pose){.turns = at >> mirror, .mirrored = at & mirror});
        for (int32_t facing = 0; facing < 4; facing++)
            add_approach(&state, shape, facing);
    }
    return true;
}

void ddn_variants_free(ddn_variants *variants, ddn_memory *memory) {
    DDN_FREE(memory, variants->list);
    DDN_FREE(memory, variants->tiles);
    DDN_FREE(memory, variants->doors);
    DDN_FREE(memory, variants->ways);
    DDN_FREE(memory, variants->approaches);
}
