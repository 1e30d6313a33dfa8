/* A dungeon's records one at a time, so that no writer needs a copy of them all. */
#ifndef DDIO_RECORDS_H
#define DDIO_RECORDS_H

#include <digdun/digdun.h>
#include <stdbool.h>

#define DDIO_COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))

digdun_info ddio_info(const digdun_dungeon *dungeon);
digdun_stats ddio_stats(const digdun_dungeon *dungeon);
digdun_cell ddio_cell(const digdun_dungeon *dungeon, int32_t index);
digdun_room ddio_room(const digdun_dungeon *dungeon, int32_t index);
digdun_start ddio_start(const digdun_dungeon *dungeon, int32_t index);
digdun_goal ddio_goal(const digdun_dungeon *dungeon, int32_t index);
digdun_door ddio_door(const digdun_dungeon *dungeon, int32_t index);
digdun_placement ddio_placement(const digdun_dungeon *dungeon, int32_t index);
digdun_region ddio_region(const digdun_dungeon *dungeon, int32_t index);
digdun_marker ddio_marker(const digdun_dungeon *dungeon, int32_t index);
digdun_landmark ddio_landmark(const digdun_dungeon *dungeon, int32_t index);
digdun_gate ddio_gate(const digdun_dungeon *dungeon, int32_t index);
digdun_barrier ddio_barrier(const digdun_dungeon *dungeon, int32_t index);
int32_t ddio_route_cell(const digdun_dungeon *dungeon, int32_t index);
digdun_option_info ddio_option(int32_t index);

int32_t ddio_team_count(const digdun_dungeon *dungeon);

/* Whether a lift stands in this cell, against that side. */
bool ddio_has_lift(const digdun_dungeon *dungeon, const digdun_cell *cell, int32_t side);

/* A side to which the cell's floor climbs as a ramp or stairs, or DIGDUN_NONE. */
int32_t ddio_uphill_side(const digdun_cell *cell);

/* Whether a column, which may lie anywhere, is part of the landmark. */
bool ddio_covers(const digdun_landmark *landmark, int32_t x, int32_t z);

typedef struct ddio_column {
    int32_t x, z;
} ddio_column;

/* A landmark's columns, in reading order. */
typedef struct ddio_columns {
    int32_t count;
    ddio_column items[DIGDUN_MAX_LANDMARK_SIZE * DIGDUN_MAX_LANDMARK_SIZE];
} ddio_columns;

ddio_columns ddio_columns_of(const digdun_landmark *landmark);

/* As every format spells them. */
const char *ddio_side_name(int32_t side);
const char *ddio_via_name(int32_t via);
const char *ddio_mount_name(int32_t mount);
const char *ddio_marker_kind_name(int32_t kind);
const char *ddio_ground_name(int32_t ground);
const char *ddio_barrier_kind_name(int32_t kind);
const char *ddio_gate_kind_name(int32_t kind);

/* One line of the main stats, for a caption. */
typedef struct ddio_summary {
    char text[160];
    int32_t stacked_percent; /* of its cells, which lie over another */
} ddio_summary;

ddio_summary ddio_summarize(const digdun_dungeon *dungeon);

static inline bool ddio_is_unsafe(int32_t ground) {
    return ground == DIGDUN_GROUND_DEEP || ground == DIGDUN_GROUND_LAVA;
}

static inline int32_t ddio_side_x(int32_t side) {
    return (side == DIGDUN_EAST) - (side == DIGDUN_WEST);
}

static inline int32_t ddio_side_z(int32_t side) {
    return (side == DIGDUN_SOUTH) - (side == DIGDUN_NORTH);
}

#endif
