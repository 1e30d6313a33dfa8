/* A dungeon's cells, gathered into areas within which it does not matter where one stands. An area
 * is a room, the hub, or a part of the corridors:
 *
 * - all of those between two places, or behind one, if they hold no start, goal or key;
 * - or else a wide stretch, or one narrow cell. */
#ifndef DDIO_NETWORK_AREAS_H
#define DDIO_NETWORK_AREAS_H

#include "../records.h"

/* In the order of how much they hinder. */
typedef enum ddio_hurdle_kind {
    DDIO_NO_HURDLE,
    DDIO_HURDLE_DOOR,
    DDIO_HURDLE_SECRET,
    DDIO_HURDLE_ONE_WAY,
    DDIO_HURDLE_SHORTCUT,
    DDIO_HURDLE_LOCK
} ddio_hurdle_kind;

/* A barrier or gate, as someone meets it. */
typedef struct ddio_hurdle {
    uint8_t kind;
    uint8_t gate;      /* of a shortcut or lock */
    bool is_backwards; /* met from its `to` side */
} ddio_hurdle;

typedef struct ddio_area {
    int32_t kind; /* DIGDUN_CELL_ROOM, DIGDUN_CELL_HUB or DIGDUN_CELL_CORRIDOR */
    int32_t room; /* or DIGDUN_NONE */
    int32_t first_cell;
    uint32_t starts, goals; /* a bit for each team */
    uint32_t keys;          /* a bit for each key */
} ddio_area;

typedef struct ddio_area_cell {
    int32_t links[4];
    ddio_hurdle hurdles[4];
    int32_t area;
    int32_t next_in_area; /* or DIGDUN_NONE */
    bool holds_something;
} ddio_area_cell;

/* Which starts and goals count as something held. */
typedef enum ddio_ends {
    DDIO_ALL_ENDS,
    DDIO_FIRST_ENDS
} ddio_ends;

typedef struct ddio_areas {
    ddio_area_cell *cells;
    ddio_area *items;
    int32_t count;
    int32_t start_count, goal_count;
} ddio_areas;

/* False if memory ran out. Free them either way. */
bool ddio_find_areas(ddio_areas *areas, const digdun_dungeon *dungeon, ddio_ends ends);
void ddio_free_areas(const ddio_areas *areas);

static inline bool ddio_holds_something(const ddio_area *area) {
    return (area->starts | area->goals | area->keys) != 0;
}

#endif
