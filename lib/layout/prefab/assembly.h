/* Units being put together. Until the cells are made, the dungeon's placements and doors are all
 * there is of it. */
#ifndef DDN_PREFAB_ASSEMBLY_H
#define DDN_PREFAB_ASSEMBLY_H

#include "poses.h"

typedef struct ddn_branch {
    int32_t parent; /* the placement that it was attached to */
    bool kept;      /* safe from pruning */
} ddn_branch;

typedef struct ddn_assembly {
    ddn_build *build;
    ddn_catalogue catalogue;
    DDN_ARRAY(ddn_branch) branches; /* by placement */
    ddn_indices open;               /* doors not yet tried, oldest first */
    int32_t rooms;
    int32_t cells; /* before pruning */
    int32_t max_units;
} ddn_assembly;

/* The steps, in order. */
digdun_status ddn_lay_first_room(ddn_assembly *assembly);
digdun_status ddn_lay_units(ddn_assembly *assembly);
digdun_status ddn_join_leftover_doors(ddn_assembly *assembly);
digdun_status ddn_make_unit_cells(ddn_assembly *assembly);

/* Whether there is rock for what every unit has next to its door. A cheap first test. */
bool ddn_door_has_way(const ddn_assembly *assembly, const digdun_door *door);

/* Whether the unit may stand so: turned legally, within the bounds, and meeting no other. */
bool ddn_unit_fits(const ddn_assembly *assembly, const ddn_shape *shape, ddn_pose pose);

/* Lays a unit with its door `entry` against the door `against`, or DIGDUN_NONE for the first unit.
 * Its doors become the last in the dungeon's list. */
digdun_status ddn_lay_unit(ddn_assembly *assembly, ddn_shape *shape, ddn_pose pose, int32_t entry,
                           int32_t against);

void ddn_join_doors(digdun_dungeon *dungeon, int32_t door, int32_t other);

/* Saves a placement from pruning, and with it the way back to the first room. */
void ddn_keep_placement(ddn_assembly *assembly, int32_t placement);

/* Draws by weight from the scratch's candidates, which are shapes, and removes the one drawn. */
ddn_shape *ddn_take_candidate(ddn_assembly *assembly);

static inline ddn_shape *ddn_shape_of(const ddn_assembly *assembly, int32_t placement) {
    return &assembly->catalogue.shapes
                .items[assembly->build->dungeon->placements.items[placement].unit];
}

/* What the catalogue knows of one of the dungeon's doors. */
static inline const ddn_shape_door *ddn_design_of(const ddn_assembly *assembly, int32_t door) {
    const digdun_dungeon *dungeon = assembly->build->dungeon;
    int32_t placement = dungeon->doors.items[door].placement;
    return &ddn_doors_of(
        &assembly->catalogue,
        ddn_shape_of(assembly,
                     placement))[door - dungeon->placements.items[placement].record.first_door];
}

#endif
