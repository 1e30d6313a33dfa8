/* The units in use, read from their drawings into the form that laying needs. */
#ifndef DDN_PREFAB_CATALOGUE_H
#define DDN_PREFAB_CATALOGUE_H

#include "../../../build/drawn_floor.h"
#include "../../../options/unit_plan.h"

#define DDN_NO_LIMIT INT32_MAX

typedef struct ddn_shape_door {
    ddn_drawn_door drawn;
    const char *socket;
    int32_t level;
    int32_t part;         /* of the floor behind it, by ddn_plan_part() */
    int32_t number;       /* within its shape */
    int32_t kind;         /* equal for doors of one width and socket */
    int32_t coefficient;  /* percent */
    int32_t first_behind; /* in the catalogue's `behind` */
} ddn_shape_door;

/* Positions are as drawn. Each `first_` is an index into the catalogue's list of that name. */
typedef struct ddn_shape {
    const digdun_unit *unit;
    ddn_drawing drawing;
    int32_t height;
    int32_t lowest_level, highest_level;
    ddn_box floor_box;
    int32_t first_box, box_count; /* which together are all that it reserves */
    int32_t first_cell, cell_count;
    int32_t first_letter, letter_count;
    int32_t first_door, door_count;
    int32_t first_variant;
    int32_t min_uses, max_uses;
    bool has_fittings; /* inner doors, or ground that is not dry */
    /* The cell that a start must be able to walk to, and its part. */
    int32_t entrance, entrance_part;

    /* How the attempt stands. */
    int32_t laid;
    int32_t kept;     /* of those, how many are safe from pruning */
    int32_t promised; /* and how many lie on the way that is being pursued to a room */
} ddn_shape;

typedef struct ddn_catalogue {
    DDN_ARRAY(ddn_shape) shapes; /* by unit */
    DDN_ARRAY(ddn_box) boxes;
    DDN_ARRAY(ddn_drawn_cell) cells;
    DDN_ARRAY(ddn_shape_door) doors;
    ddn_indices groups[2]; /* the shapes that are passages, and those that are rooms */
    ddn_indices letters;   /* the shapes' cells that have letters */
    ddn_indices behind;    /* for each column of each door, the shape's cell behind it */
    ddn_indices kinds;     /* for each kind, its first door */
} ddn_catalogue;

/* Fills an empty catalogue, which has to be freed even if memory ran out. */
bool ddn_catalogue_read(ddn_catalogue *catalogue, ddn_build *build, ddn_unit_set units);
void ddn_catalogue_free(ddn_catalogue *catalogue, ddn_memory *memory);

static inline ddn_drawn_floor ddn_floor_of(const ddn_catalogue *catalogue, const ddn_shape *shape) {
    return (ddn_drawn_floor){&catalogue->cells.items[shape->first_cell],
                             shape->cell_count,
                             shape->floor_box,
                             shape->lowest_level,
                             shape->highest_level,
                             shape->height};
}

/* A column of a door, counted from its north-west one. */
static inline ddn_place ddn_along_door(ddn_place first, int32_t facing, int32_t column) {
    return ddn_offset(first, (facing & 1) ? DIGDUN_SOUTH : DIGDUN_EAST, column, 0);
}

static inline bool ddn_is_room(const ddn_shape *shape) {
    return shape->unit->group == DIGDUN_GROUP_ROOM;
}

static inline const ddn_shape_door *ddn_doors_of(const ddn_catalogue *catalogue,
                                                 const ddn_shape *shape) {
    return &catalogue->doors.items[shape->first_door];
}

/* How many of its doors can be walked to from its entrance without finding a secret. */
static inline int32_t ddn_doors_in_plain_reach(const ddn_catalogue *catalogue,
                                               const ddn_shape *shape) {
    int32_t count = 0;
    for (int32_t door = 0; door < shape->door_count; door++)
        count += ddn_doors_of(catalogue, shape)[door].part == shape->entrance_part;
    return shape->entrance_part == DIGDUN_NONE ? 0 : count;
}

/* Whether neither its role nor its secrets keep the start out of it. */
static inline bool ddn_may_hold_start(const ddn_catalogue *catalogue, const ddn_shape *shape,
                                      int32_t rooms) {
    const int32_t role = shape->unit->role;
    return ddn_is_room(shape) && role != DIGDUN_ROLE_HUB && role != DIGDUN_ROLE_SIDE &&
           (rooms == 1 ||
            (role != DIGDUN_ROLE_GOAL && ddn_doors_in_plain_reach(catalogue, shape) > 0));
}

/* Whether `by_kind` has one of these bits set for the kind of any of the shape's doors. */
static inline bool ddn_has_door_among(const ddn_catalogue *catalogue, const ddn_shape *shape,
                                      const int32_t *by_kind, int32_t bits) {
    for (int32_t door = 0; door < shape->door_count; door++) {
        if (by_kind[ddn_doors_of(catalogue, shape)[door].kind] & bits)
            return true;
    }
    return false;
}

#endif
