/* A dungeon as it is stored, while it is being made and afterwards. */
#ifndef DDN_DUNGEON_DUNGEON_H
#define DDN_DUNGEON_DUNGEON_H

#include "../base/memory.h"
#include "../options/settings.h"
#include "box.h"
#include "columns.h"
#include "landmark_index.h"

#include <digdun/markers.h>
#include <digdun/report.h>

/* Cells store their zone in two bits. A team starts in a zone of its own. */
enum {
    DDN_MAX_ZONES = DIGDUN_MAX_EXCAVATORS
};

typedef struct ddn_room {
    digdun_room record;
    int32_t ceiling; /* of its cells that are not shafts */
} ddn_room;

typedef struct ddn_room_name {
    int32_t room;
    char name[DIGDUN_MAX_NAME + 4]; /* terminated, and never empty */
} ddn_room_name;

typedef struct ddn_placement {
    digdun_placement record;
    int32_t unit; /* among the units in use */
    int32_t loop; /* 1 if it joins leftover doors */
} ddn_placement;

/* A marker's offset is in these parts of a column and of a step, so it holds at any scale. */
enum {
    DDN_MARKER_PARTS = 256
};

/* Tags are numbered: none, the letters A to Z, then the settings' marker rules. */
enum {
    DDN_NO_TAG = 0,
    DDN_FIRST_LETTER_TAG = 1,
    DDN_FIRST_RULE_TAG = 27
};

/* Radii of the solid props, which stand in the middle of their cells, in those parts of a column.
 */
enum {
    DDN_PILLAR_RADIUS = 28,
    DDN_FOUNTAIN_RADIUS = 56
};

typedef struct ddn_marker {
    int32_t cell;
    uint32_t variant;
    int16_t offset[3]; /* east, up and south of the cell's north-west corner at its floor */
    uint16_t tag;
    uint8_t kind, mount, facing;
    uint8_t glow; /* for a light, its row in ddn_glows */
} ddn_marker;

static inline bool ddn_is_prop(const ddn_marker *marker) {
    return marker->kind == DIGDUN_MARKER_PILLAR || marker->kind == DIGDUN_MARKER_FOUNTAIN;
}

/* A kind of light. */
typedef struct ddn_glow {
    uint32_t color;
    int32_t range; /* in parts of a column */
} ddn_glow;

/* For each theme: two for lamps, then one for hollows. Lava's comes last. */
enum {
    DDN_GLOWS_PER_THEME = 3,
    DDN_LAVA_GLOW = 3 * DDN_GLOWS_PER_THEME,
    DDN_GLOWS
};
extern const ddn_glow ddn_glows[DDN_GLOWS];

typedef struct ddn_carving {
    int32_t added, removed; /* cells */
} ddn_carving;

/* Both ends included. */
typedef struct ddn_extent {
    ddn_box plan;
    int32_t lowest_floor, highest_floor, highest_ceiling;
} ddn_extent;

/* Each array has a row in lists.c. */
struct digdun_dungeon {
    ddn_memory memory;
    ddn_settings settings;
    uint64_t seed;

    DDN_ARRAY(ddn_cell) cells;
    DDN_ARRAY(ddn_room) rooms; /* in the order of their cells */
    ddn_indices doorways;      /* 4 * cell + side, ascending */
    DDN_ARRAY(digdun_start) starts;
    DDN_ARRAY(digdun_goal) goals;
    ddn_indices route;
    int32_t hub;
    DDN_ARRAY(digdun_region) regions;
    DDN_ARRAY(ddn_placement) placements; /* in the order of their cells */
    DDN_ARRAY(digdun_door) doors;
    DDN_ARRAY(ddn_marker) markers; /* in the order they were placed */
    DDN_ARRAY(ddn_landmark) landmarks;
    ddn_indices landmark_chains;
    bool landmarks_in_layers;
    DDN_ARRAY(digdun_gate) gates;
    DDN_ARRAY(digdun_barrier) barriers;  /* by `from`, then by side */
    DDN_ARRAY(uint8_t) grounds;          /* by cell; empty if all are dry */
    DDN_ARRAY(ddn_room_name) room_names; /* ascending by room */

    ddn_columns columns;
    ddn_extent extent;

    /* The format that it was loaded from. A generated one has 0, or 2 if 1.0 would refuse it for a
     * reason that no option or section shows. */
    int32_t save_format;

    int32_t attempts;
    int32_t loops;
    int32_t max_distance[DDN_MAX_ZONES];
    DDN_ARRAY(digdun_tally) tallies;
    DDN_ARRAY(ddn_carving) carving; /* has one entry if carving changed anything */
    DDN_ARRAY(uint8_t)
    edited; /* has one entry if it was, which frees it of its method's promises */
};

static inline ddn_carving ddn_carving_of(const digdun_dungeon *dungeon) {
    return dungeon->carving.count > 0 ? dungeon->carving.items[0] : (ddn_carving){0, 0};
}

static inline int32_t ddn_cells_before_carving(const digdun_dungeon *dungeon) {
    return dungeon->cells.count - ddn_carving_of(dungeon).added + ddn_carving_of(dungeon).removed;
}

static inline int32_t ddn_ground(const digdun_dungeon *dungeon, int32_t cell) {
    return dungeon->grounds.count > 0 ? dungeon->grounds.items[cell] : DIGDUN_GROUND_DRY;
}

/* The bit of digdun_liquid that it takes to enter a cell, or 0 if its ground is safe. */
static inline int32_t ddn_hazard(const digdun_dungeon *dungeon, int32_t cell) {
    const int32_t ground = ddn_ground(dungeon, cell);
    return ground == DIGDUN_GROUND_DEEP   ? DIGDUN_LIQUID_DEEP
           : ground == DIGDUN_GROUND_LAVA ? DIGDUN_LIQUID_LAVA
                                          : 0;
}

/* An empty dungeon whose memory counts against `sponsor` until it is sealed. */
digdun_dungeon *ddn_dungeon_create(ddn_memory *sponsor, const ddn_settings *settings,
                                   uint64_t seed);

/* A copy like that, with capacity for `more_cells` and no doorways listed. */
digdun_dungeon *ddn_dungeon_copy(ddn_memory *sponsor, const digdun_dungeon *original,
                                 int32_t more_cells);

/* Forgets a failed attempt and keeps its memory for the next. */
void ddn_dungeon_clear(digdun_dungeon *dungeon);

/* Sets `flag` for each cell that has a start, a goal, a key or a marker so far. */
void ddn_flag_occupied(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag);

/* Sets `flag` for each cell that is wet or has a door in it. */
void ddn_flag_doors_and_pools(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag);

/* Sets `flag` for the cells at both ends of each barrier and gate. */
void ddn_flag_bars(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag);

/* Only before dressing, while the markers are letters in the order of their cells. */
bool ddn_has_letter(const digdun_dungeon *dungeon, int32_t cell);

/* The placement that holds a cell, or DIGDUN_NONE. */
int32_t ddn_placement_of(const digdun_dungeon *dungeon, int32_t cell);

/* The room that holds a cell of that kind. */
int32_t ddn_room_of(const digdun_dungeon *dungeon, int32_t cell);

/* Gives a room a name that ddn_check_name() takes, or with "" takes its name away. False if memory
 * ran out. */
bool ddn_name_room(digdun_dungeon *dungeon, int32_t room, const char *name);

#endif
