#include "assembly.h"

bool ddn_door_has_way(const ddn_assembly *assembly, const ddn_open_door *door, uint64_t view) {
    /* Three columns by two, ahead of the door's first. */
    static const uint64_t nearest[4] = {UINT64_C(0x1C1C) << 48, UINT64_C(0x030303) << 16,
                                        UINT64_C(0x1C1C), UINT64_C(0xC0C0C0) << 16};
    const ddn_bounds *bounds = &assembly->build->bounds;
    const bool clear = !(view & nearest[door->facing]);
    if (!bounds->limit_the_plan)
        return clear;
    const ddn_place first = {door->x, door->z};
    const ddn_place last =
        ddn_along_door(first, door->facing, ddn_design_of(assembly, door)->drawn.width - 1);
    return clear &&
           ddn_bounds_allow(bounds, ddn_box_between(first, ddn_offset(last, door->facing, 2, 0)));
}

static bool is_within_bounds(const ddn_assembly *assembly, ddn_unit_site site) {
    const ddn_bounds *bounds = &assembly->build->bounds;
    const ddn_variant *variant = ddn_variant_at(assembly, site);
    return site.floor + variant->shape->lowest_level >= bounds->lowest_floor &&
           site.floor + variant->shape->highest_level <= bounds->highest_floor &&
           ddn_bounds_allow(bounds, ddn_box_moved(variant->floor_box, site.x, site.z));
}

static ddn_place corner_at(ddn_unit_site site, const ddn_tile *tile) {
    return (ddn_place){site.x + tile->corner.x, site.z + tile->corner.z};
}

bool ddn_way_fits(const ddn_assembly *assembly, const ddn_way *way, const ddn_open_door *door) {
    const ddn_unit_site site = ddn_site_at_door(way, door);
    if (!is_within_bounds(assembly, site))
        return false;
    if (way->all_in_view)
        return true;
    const ddn_variant *variant = ddn_variant_at(assembly, site);
    const ddn_tile *tiles = &assembly->variants.tiles.items[variant->first_tile];
    const int32_t ceiling = site.floor + variant->shape->height;
    /* No unit is low enough to lie between two steps this far apart. */
    const int32_t stride = assembly->build->settings->world.headroom + 1;
    uint64_t met = 0;
    for (int32_t low = site.floor; low < ceiling && !met; low += stride) {
        for (const ddn_tile *tile = tiles; tile < tiles + variant->tile_count; tile++)
            met |= tile->bits & ddn_space_tile(assembly->build->space, corner_at(site, tile), low,
                                               ddn_min(low + stride, ceiling));
    }
    return !met;
}

void ddn_keep_piece(ddn_assembly *assembly, int32_t piece) {
    ddn_piece *pieces = assembly->pieces.items;
    for (; piece != DIGDUN_NONE && !pieces[piece].kept; piece = pieces[piece].entry.piece) {
        pieces[piece].kept = true;
        ddn_variant_at(assembly, pieces[piece].site)->shape->kept++;
    }
}

static bool add_piece(ddn_assembly *assembly, ddn_unit_site site, ddn_joint entry) {
    ddn_build *build = assembly->build;
    const ddn_piece piece = {.site = site, .entry = entry, .exit = {.piece = DIGDUN_NONE}};
    if (!DDN_PUSH(build->memory, assembly->pieces, piece))
        return false;
    const ddn_variant *variant = ddn_variant_at(assembly, site);
    ddn_shape *shape = variant->shape;
    const ddn_tile *tiles = &assembly->variants.tiles.items[variant->first_tile];
    for (const ddn_tile *tile = tiles; tile < tiles + variant->tile_count; tile++)
        ddn_space_claim_tile(build->space, corner_at(site, tile), tile->bits, site.floor,
                             site.floor + shape->height);
    shape->laid++;
    assembly->rooms += ddn_is_room(shape);
    assembly->cells += shape->cell_count;
    if (ddn_is_room(shape) || !build->settings->prefab.prune)
        ddn_keep_piece(assembly, assembly->pieces.count - 1);
    return true;
}

bool ddn_lay_unit(ddn_assembly *assembly, ddn_unit_site site) {
    return add_piece(assembly, site, (ddn_joint){DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE});
}

ddn_joint ddn_joint_with(const ddn_assembly *assembly, int32_t own_door,
                         const ddn_open_door *door) {
    return (ddn_joint){door->piece, (int16_t)own_door,
                       (int16_t)ddn_design_of(assembly, door)->number};
}

bool ddn_attach_unit(ddn_assembly *assembly, const ddn_way *way, const ddn_open_door *door) {
    assembly->cells += 2 * ddn_design_of(assembly, door)->drawn.width;
    return add_piece(assembly, ddn_site_at_door(way, door),
                     ddn_joint_with(assembly, way->entry, door));
}

int32_t ddn_take_candidate(ddn_assembly *assembly) {
    ddn_indices *candidates = assembly->candidates;
    const ddn_shape *shapes = assembly->catalogue.shapes.items;
    int32_t total = 0;
    for (int32_t at = 0; at < candidates->count; at++)
        total += shapes[candidates->items[at]].unit->weight;
    int32_t draw = ddn_random_below(&assembly->build->random, total);
    int32_t drawn = 0;
    for (int32_t at = 0; at < candidates->count; at++) {
        draw -= shapes[candidates->items[at]].unit->weight;
        drawn += draw >= 0;
    }
    const int32_t shape = candidates->items[drawn];
    candidates->items[drawn] = candidates->items[--candidates->count];
    return shape;
}
