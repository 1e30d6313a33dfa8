/* Each unit in every turn and mirror image that it allows, worked out once so that trying and
 * laying it take only additions and masks. */
#ifndef DDN_PREFAB_VARIANTS_H
#define DDN_PREFAB_VARIANTS_H

#include "catalogue.h"

/* Positions here count from the variant's north-west column, walls included, and from its base. */

typedef struct ddn_tile {
    ddn_place corner;
    uint64_t bits;
} ddn_tile;

typedef struct ddn_variant_door {
    int32_t x, z, level, facing;
    int32_t kind;
    int32_t design; /* in the catalogue's doors */
} ddn_variant_door;

typedef struct ddn_variant {
    ddn_shape *shape;
    ddn_pose pose;
    ddn_box outline, floor_box;
    int32_t first_tile, tile_count; /* which together are all that it reserves */
    int32_t first_door;
} ddn_variant;

/* One way to set a unit against an open door. */
typedef struct ddn_way {
    uint64_t in_view; /* what it reserves of the door's view */
    int32_t kind;
    int32_t variant, entry;
    int32_t dx, dz, rise; /* from the open door to the variant */
    bool all_in_view;     /* heights included, so the view alone says whether there is space */
} ddn_way;

/* The ways of one shape at doors of one facing. */
typedef struct ddn_approach {
    uint64_t in_view; /* what all of them reserve */
    int32_t first_way, way_count;
} ddn_approach;

typedef struct ddn_variants {
    DDN_ARRAY(ddn_variant) list;
    DDN_ARRAY(ddn_tile) tiles;
    DDN_ARRAY(ddn_variant_door) doors;
    DDN_ARRAY(ddn_way) ways;
    DDN_ARRAY(ddn_approach) approaches; /* by shape, then by the open door's facing */
} ddn_variants;

/* Fills an empty list, which has to be freed even if memory ran out. */
bool ddn_list_variants(ddn_variants *variants, ddn_catalogue *catalogue, ddn_build *build);
void ddn_variants_free(ddn_variants *variants, ddn_memory *memory);

static inline int32_t ddn_variant_number(const ddn_shape *shape, int32_t turns, int32_t mirrored) {
    return shape->first_variant + (turns << shape->unit->mirror) + mirrored;
}

static inline const ddn_approach *ddn_approach_of(const ddn_variants *variants, int32_t shape,
                                                  int32_t facing) {
    return &variants->approaches.items[4 * shape + facing];
}

/* A door's view is the tile straight ahead of it, over the height of its opening. Every unit at
 * that door reserves those steps, so one look rules out most that do not fit. */
static inline ddn_place ddn_view_corner(ddn_place door, int32_t facing) {
    static const ddn_place corners[4] = {{-3, -DDN_TILE}, {1, -3}, {-3, 1}, {-DDN_TILE, -3}};
    return (ddn_place){door.x + corners[facing].x, door.z + corners[facing].z};
}

#endif
