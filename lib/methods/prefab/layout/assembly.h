/* Units being put together. The dungeon gets nothing until it is known which of them stay. */
#ifndef DDN_PREFAB_ASSEMBLY_H
#define DDN_PREFAB_ASSEMBLY_H

#include "variants.h"

/* A variant, and where its north-west column and its base are. */
typedef struct ddn_unit_site {
    int32_t variant;
    int32_t x, z, floor;
} ddn_unit_site;

/* A door of a piece, and the door of an earlier piece that it stands against. */
typedef struct ddn_joint {
    int32_t piece; /* or DIGDUN_NONE */
    int16_t own_door, other_door;
} ddn_joint;

/* A unit as laid. */
typedef struct ddn_piece {
    ddn_unit_site site;
    ddn_joint entry;
    ddn_joint exit; /* only where it closes a loop */
    bool kept;      /* safe from pruning */
    bool in_loop;
} ddn_piece;

/* What the way from the start to an open door has passed. */
enum {
    DDN_PAST_A_SECRET = 1,
    DDN_PAST_THE_HUB = 2
};

typedef struct ddn_open_door {
    int32_t x, z, floor, facing, kind;
    int32_t design; /* in the catalogue's doors */
    int32_t piece;
    int32_t anchor; /* the nearest room on the way back, as a piece */
    int32_t passed; /* bits above */
} ddn_open_door;

typedef struct ddn_assembly {
    ddn_build *build;
    ddn_catalogue catalogue;
    ddn_variants variants;
    DDN_ARRAY(ddn_piece) pieces;
    DDN_ARRAY(ddn_open_door) open; /* doors not yet tried, oldest first */
    ddn_indices *candidates;       /* shapes that may be laid next; it has capacity for all */
    int32_t rooms;
    int32_t cells; /* before pruning, until the placements are listed */
    int32_t max_units;
    bool has_hidden_doors; /* some were past a secret */
} ddn_assembly;

/* The steps, in order. */
digdun_status ddn_lay_first_room(ddn_assembly *assembly);
digdun_status ddn_lay_units(ddn_assembly *assembly);
digdun_status ddn_join_leftover_doors(ddn_assembly *assembly);
digdun_status ddn_list_placements(ddn_assembly *assembly);
digdun_status ddn_make_unit_cells(ddn_assembly *assembly);

/* What is taken of a door's view. */
static inline uint64_t ddn_look_out(const ddn_assembly *assembly, const ddn_open_door *door) {
    const ddn_build *build = assembly->build;
    return ddn_space_tile(build->space,
                          ddn_view_corner((ddn_place){door->x, door->z}, door->facing), door->floor,
                          door->floor + build->settings->world.headroom);
}

/* Whether the door is within the bounds, with rock for what every unit has next to its own. */
bool ddn_door_has_way(const ddn_assembly *assembly, const ddn_open_door *door, uint64_t view);

static inline bool ddn_way_looks_clear(const ddn_way *way, const ddn_open_door *door,
                                       uint64_t view) {
    return ((way->in_view & view) | (uint32_t)(way->kind ^ door->kind)) == 0;
}

/* Whether a way that looks clear is within the bounds, and meets no unit beyond the view. */
bool ddn_way_fits(const ddn_assembly *assembly, const ddn_way *way, const ddn_open_door *door);

static inline ddn_unit_site ddn_site_at_door(const ddn_way *way, const ddn_open_door *door) {
    return (ddn_unit_site){way->variant, door->x + way->dx, door->z + way->dz,
                           door->floor + way->rise};
}

/* Adds a piece that is joined to nothing. False if memory ran out. */
bool ddn_lay_unit(ddn_assembly *assembly, ddn_unit_site site);

/* Adds a piece at an open door. False if memory ran out. */
bool ddn_attach_unit(ddn_assembly *assembly, const ddn_way *way, const ddn_open_door *door);

/* Between the door of that number on a later piece and an open door. */
ddn_joint ddn_joint_with(const ddn_assembly *assembly, int32_t own_door, const ddn_open_door *door);

/* Saves a piece from pruning, and with it the way back to the first room. */
void ddn_keep_piece(ddn_assembly *assembly, int32_t piece);

/* Draws by weight from the candidates, and removes the one drawn. */
int32_t ddn_take_candidate(ddn_assembly *assembly);

static inline const ddn_variant *ddn_variant_at(const ddn_assembly *assembly, ddn_unit_site site) {
    return &assembly->variants.list.items[site.variant];
}

/* With no piece and no anchor. */
static inline ddn_open_door ddn_door_at(const ddn_assembly *assembly, ddn_unit_site site,
                                        int32_t number) {
    const ddn_variant_door *door =
        &assembly->variants.doors.items[ddn_variant_at(assembly, site)->first_door + number];
    return (ddn_open_door){site.x + door->x, site.z + door->z, site.floor + door->level,
                           door->facing,     door->kind,       door->design,
                           DIGDUN_NONE,      DIGDUN_NONE,      0};
}

static inline const ddn_shape_door *ddn_design_of(const ddn_assembly *assembly,
                                                  const ddn_open_door *door) {
    return &assembly->catalogue.doors.items[door->design];
}

#endif
