/** @file
 * Reading a dungeon. Nothing here allocates, and all of it may be called from many threads.
 *
 * Each list has a count and a copy function. The copy function writes the records from `first`
 * on, at most `count` of them, `record_size` bytes apart, and returns how many it wrote: fewer at
 * the end of the list, and 0 for NULL or a `first` outside it. Pass the `sizeof` of the record:
 * records may grow at their end, and bytes that this version has no field for are zeroed.
 * Records refer to each other by index, with ::DIGDUN_NONE for nothing.
 */
#ifndef DIGDUN_DUNGEON_H
#define DIGDUN_DUNGEON_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a cell is part of. */
enum digdun_cell_kind {
    DIGDUN_CELL_CORRIDOR = 0, /**< A passage. */
    DIGDUN_CELL_ROOM = 1,     /**< A room. */
    DIGDUN_CELL_HUB = 2,      /**< The hub. */
    DIGDUN_CELL_DOOR = 3 /**< In a wall: a unit's open door, a region's, or a map's `+` or `s`. */
};

/** One place to stand. Air fills its column from `floor` to `ceiling`. */
typedef struct digdun_cell {
    int32_t x;         /**< Its column covers x to x + 1. */
    int32_t z;         /**< Its column covers z to z + 1. */
    int32_t floor;     /**< Steps. */
    int32_t ceiling;   /**< Steps. */
    int32_t kind;      /**< One of ::digdun_cell_kind. */
    int32_t zone;      /**< The number of the excavator that dug it, or ::DIGDUN_NONE. */
    int32_t room;      /**< The room it belongs to, or ::DIGDUN_NONE. */
    int32_t placement; /**< The prefab unit it belongs to, or ::DIGDUN_NONE. */
    int32_t loop;      /**< 1 if it is part of a passage that was added to close a loop, else 0. */
    /** Steps that the ground stands above `floor`: north-west, north-east, south-east, south-west.
     */
    int32_t corners[4];
    int32_t links[4]; /**< By ::digdun_side, the cell one can walk to, or ::DIGDUN_NONE. */
    int32_t via[4];   /**< By ::digdun_side, a ::digdun_via: the same from both ends of a link. */
    int32_t ground;   /**< One of ::digdun_ground. */
} digdun_cell;

/** A room. Its cells are numbered consecutively. */
typedef struct digdun_room {
    digdun_rect area;   /**< The bounding box of its cells. */
    int32_t floor;      /**< The lowest floor of its cells. */
    int32_t first_cell; /**< The first of its cells. */
    int32_t cell_count; /**< How many cells it has. */
} digdun_room;

/** A link that leaves a room. Doorways are ordered by cell, then by side. */
typedef struct digdun_doorway {
    int32_t room; /**< The room. */
    int32_t cell; /**< The room's own cell. */
    int32_t side; /**< The ::digdun_side of that cell. */
} digdun_doorway;

/** Where a player begins. Starts are ordered by team. */
typedef struct digdun_start {
    int32_t cell;   /**< The cell. */
    int32_t team;   /**< From 0. */
    int32_t facing; /**< The ::digdun_side that leads towards the team's nearest goal. */
} digdun_start;

/** Where a player is heading. Goals are ordered by team. */
typedef struct digdun_goal {
    int32_t cell; /**< The cell. */
    int32_t team; /**< From 0. */
} digdun_goal;

/** A dungeon's origin, scale and extent. */
typedef struct digdun_info {
    uint32_t struct_size;    /**< `sizeof(digdun_info)` */
    int32_t method;          /**< One of ::digdun_method. */
    uint64_t seed;           /**< As given to digdun_generate(). */
    int32_t cell_mm;         /**< Width of a column in millimetres. */
    int32_t step_mm;         /**< Height of a step in millimetres. */
    int32_t headroom;        /**< Steps. */
    int32_t hub;             /**< The hub's centre cell, or ::DIGDUN_NONE. */
    digdun_rect area;        /**< The bounding box of the cells, without walls and landmarks. */
    int32_t lowest_floor;    /**< Steps. */
    int32_t highest_floor;   /**< Steps. */
    int32_t highest_ceiling; /**< Steps. */
    int32_t theme;           /**< One of ::digdun_theme. */
    digdun_rect tile_area;   /**< The bounding box of every tile but rock: cells, chasms, walls. */
} digdun_info;

/** Frees a dungeon, once no thread is reading it. Accepts NULL. */
DIGDUN_API void digdun_dungeon_destroy(digdun_dungeon *dungeon);

/** Fills `info`. Fails with ::DIGDUN_ERROR_ARGUMENT for NULL or a bad `struct_size`. */
DIGDUN_API digdun_status digdun_get_info(const digdun_dungeon *dungeon, digdun_info *info);

/** How many cells there are. They are numbered in the order they were dug. */
DIGDUN_API int32_t digdun_cell_count(const digdun_dungeon *dungeon);
/** Copies cells. */
DIGDUN_API int32_t digdun_copy_cells(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                     digdun_cell *records, uint32_t record_size);

/** How many rooms there are. */
DIGDUN_API int32_t digdun_room_count(const digdun_dungeon *dungeon);
/** Copies rooms. */
DIGDUN_API int32_t digdun_copy_rooms(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                     digdun_room *records, uint32_t record_size);
/** The name that a graph or the builder gave a room, which lasts as long as the dungeon. It is ""
 * if the room has none or does not exist. */
DIGDUN_API const char *digdun_room_name(const digdun_dungeon *dungeon, int32_t room);

/** How many doorways there are. */
DIGDUN_API int32_t digdun_doorway_count(const digdun_dungeon *dungeon);
/** Copies doorways. */
DIGDUN_API int32_t digdun_copy_doorways(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                        digdun_doorway *records, uint32_t record_size);

/** How many starts there are: at least one. */
DIGDUN_API int32_t digdun_start_count(const digdun_dungeon *dungeon);
/** Copies starts. */
DIGDUN_API int32_t digdun_copy_starts(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                      digdun_start *records, uint32_t record_size);

/** How many goals there are: at least one. */
DIGDUN_API int32_t digdun_goal_count(const digdun_dungeon *dungeon);
/** Copies goals. */
DIGDUN_API int32_t digdun_copy_goals(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                     digdun_goal *records, uint32_t record_size);

/** How many cells the route has, both ends included. The route is a shortest way from the first
 * start to the nearest goal of its team, on safe ground and through no secret door. It passes a
 * shortcut only from the side that opens it.
 */
DIGDUN_API int32_t digdun_route_count(const digdun_dungeon *dungeon);
/** Copies the indices of the route's cells, in walking order. */
DIGDUN_API int32_t digdun_copy_route(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                     int32_t *cells);

/** Lists the cells of one column.
 *
 * @param dungeon The dungeon.
 * @param x, z The column; any values.
 * @param[out] cells Gets the indices of the lowest `capacity` cells, lowest first.
 * @param capacity Indices that fit in `cells`, which may be NULL if this is 0.
 * @return How many cells the column holds, which may be more than `capacity`.
 */
DIGDUN_API int32_t digdun_column_cells(const digdun_dungeon *dungeon, int32_t x, int32_t z,
                                       int32_t *cells, int32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
