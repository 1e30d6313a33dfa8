/** @file
 * The builder: making a dungeon from a game's own map, or from another dungeon with changes.
 *
 * What it makes keeps the structure that queries, meshes and saves rely on, and none of a method's
 * promises: a player may dig round a gate.
 */
#ifndef DIGDUN_BUILDER_H
#define DIGDUN_BUILDER_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_ANY_FLOOR INT32_MIN   /**< For a ::digdun_spot: work the floor out. */
#define DIGDUN_MAX_MAP_AREA 50000000 /**< The most rows of a map, times its longest row. */

/** Where a cell is, or is to be. Its size never changes. */
typedef struct digdun_spot {
    int32_t x; /**< Its column. */
    int32_t z; /**< Its column. */
    /** Steps. ::DIGDUN_ANY_FLOOR is that of the column's only cell, or for digging that of the
     * cells beside it. Where there are several, the error lists them.
     */
    int32_t floor;
} digdun_spot;

/** What a change does. Each `DIGDUN_SET_` action takes its thing away if `value` is ::DIGDUN_NONE.
 */
enum digdun_action {
    /** Adds a corridor cell, linked to every cell that it meets. */
    DIGDUN_DIG = 0,
    /** Turns a cell into rock, with its markers and barriers. */
    DIGDUN_FILL = 1,
    /** `value` is a ::digdun_ground. */
    DIGDUN_SET_GROUND = 2,
    /** Puts the ::digdun_barrier_kind `value` on the flat link at `side`. `at` is its `from`. */
    DIGDUN_SET_BARRIER = 3,
    /** The same for a ::digdun_gate_kind, with a `name` and, unless it is a shortcut, a `key`. It
     * replaces what is on the link. Gates after one that is taken away move down by one.
     */
    DIGDUN_SET_GATE = 4,
    /** Puts the ::digdun_marker_kind `value` on the floor, facing `side`, in place of what stands
     * there. A custom one has a `name`: a letter from A to Z, or that of a marker rule.
     */
    DIGDUN_SET_MARKER = 5,
    /** Adds a start for the team `value`. */
    DIGDUN_SET_START = 6,
    /** Adds a goal for the team `value`. */
    DIGDUN_SET_GOAL = 7,
    /** Gives the cell's room a `name`. An empty one takes its name away. */
    DIGDUN_NAME_ROOM = 8
};

/** One change. The fields that its action does not use are ignored. */
typedef struct digdun_change {
    int32_t action;   /**< One of ::digdun_action. */
    digdun_spot at;   /**< The cell. */
    int32_t side;     /**< A ::digdun_side of that cell. */
    int32_t value;    /**< As the action says. */
    digdun_spot key;  /**< Where a gate's key lies. It replaces a marker on that floor. */
    int32_t padding;  /**< Has no meaning, and never will. */
    const char *name; /**< Terminated UTF-8, or NULL for none. */
} digdun_change;

/** A game's own level: rows, changes to them, or both. */
typedef struct digdun_map {
    uint32_t struct_size; /**< `sizeof(digdun_map)` */
    int32_t mend;         /**< 1 opens walls and lays bridges until the rows' floor is one piece. */
    uint32_t rows_size;   /**< Bytes in `rows`, without a terminator. */
    int32_t change_count; /**< How many `changes` there are. */
    uint32_t change_size; /**< `sizeof(digdun_change)`, if there are any. */
    int32_t padding;      /**< Has no meaning, and never will. */
    /** Lines of a drawing, as a text file has them, or NULL. The first character is column 0, 0.
     * A space or a short row is rock, `S` is a start and `G` a goal.
     */
    const char *rows;
    const digdun_change *changes; /**< Made in order, after the rows. */
} digdun_map;

/** Makes a dungeon of a map, with the method ::DIGDUN_METHOD_DRAWN.
 *
 * Open areas become rooms. Where the map has no start or no goal, far-apart ones are chosen. The
 * generator's settings give the scale, the leveling, landmarks, gates, pools, doors and dressing.
 *
 * @param generator Stays usable whatever the result.
 * @param map The map.
 * @param seed Decides all that the map leaves open.
 * @param[out] dungeon The result, to be freed with digdun_dungeon_destroy(); NULL on failure.
 * @param[out] error Optional. Names the place at fault, or the option to change.
 * @return As digdun_generate() and digdun_edit(), or ::DIGDUN_ERROR_FORMAT for bad rows.
 */
DIGDUN_API digdun_status digdun_import(digdun_generator *generator, const digdun_map *map,
                                       uint64_t seed, digdun_dungeon **dungeon,
                                       digdun_error *error);

/** Makes a changed copy of a dungeon. The changes are made in order, all or none.
 *
 * Markers, keys and landmarks stay where they are, but for those that a change removes. Dug cells
 * are numbered after the others, and the cells after a filled one move down. Digging alone keeps
 * the index of every cell, room, start, goal, gate and barrier.
 * digdun_match_chunks() tells which meshes to build again.
 *
 * @param dungeon Stays as it is. The copy takes its allocator, and has the whole of `max_bytes`.
 * @param changes May be NULL if `count` is 0.
 * @param count How many changes there are.
 * @param change_size `sizeof(digdun_change)`
 * @param[out] edited The result, to be freed with digdun_dungeon_destroy(); NULL on failure.
 * @param[out] new_cells Optional. Gets, for each cell of `dungeon`, its index in the copy, or
 * ::DIGDUN_NONE if it was filled.
 * @param[out] error Optional. Names the place, if there is one.
 * @return ::DIGDUN_OK; ::DIGDUN_ERROR_IMPOSSIBLE if a change is refused, as one that would cut the
 * dungeon in two; ::DIGDUN_ERROR_ARGUMENT, also for a spot that could mean several floors;
 * ::DIGDUN_ERROR_UNSUPPORTED for a field that this version lacks; or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_edit(const digdun_dungeon *dungeon, const digdun_change *changes,
                                     int32_t count, uint32_t change_size, digdun_dungeon **edited,
                                     int32_t *new_cells, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
