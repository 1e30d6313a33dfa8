/** @file
 * Paths, distance fields and chokepoints, and the handle that every query of a game runs on.
 *
 * No call allocates once the navigator exists. A call that lists cells writes the first `capacity`
 * of them to `cells`, which may be NULL if that is 0, and sets `count` to how many there are in
 * all. No list is longer than digdun_cell_count().
 */
#ifndef DIGDUN_NAVIGATION_H
#define DIGDUN_NAVIGATION_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_ALL_GATES 0xFFFFFFFFU /**< The set of every gate. */
#define DIGDUN_NO_LIFTS (-1)         /**< A `lift_cost` for those who cannot take lifts. */
#define DIGDUN_MAX_LIFT_COST 1000    /**< So that every distance is an `int32_t`. */
#define DIGDUN_MAX_TRAVEL_WIDTH 4    /**< In cells. */

/** An index of one dungeon, scratch memory and one distance field. Belongs to one thread at a time,
 * and any number may share a dungeon.
 */
typedef struct digdun_navigator digdun_navigator;

/** Where a traveller may go, and at what cost. Each link costs 1. NULL stands for all zero. */
typedef struct digdun_travel {
    uint32_t struct_size; /**< `sizeof(digdun_travel)` */
    uint32_t open_gates;  /**< Bit i is set if gate i is open. */
    /** Added to the cost of a lift's link: 0 to ::DIGDUN_MAX_LIFT_COST, or ::DIGDUN_NO_LIFTS. */
    int32_t lift_cost;
    /** Switch. On keeps out of the cells that hold a pillar or a fountain, unless the way begins
     * or ends in one. There is always floor all round them. */
    int32_t avoid_props;
    int32_t cannot_open_doors; /**< Switch. On, a shut door stops it as a shut secret does. */
    int32_t liquids; /**< Bits of ::digdun_liquid: the unsafe ground that it swims or flies over. */
    /** Cells that it is wide, up to ::DIGDUN_MAX_TRAVEL_WIDTH; 0 means 1. A wider one keeps to
     * squares of that many by that many passable cells, passes no narrower neck and takes no lift.
     */
    int32_t width;
} digdun_travel;

/** Makes a navigator, in time and memory that follow the number of cells.
 *
 * @param dungeon Must outlive all use of the navigator, which takes its allocator. Each may use
 * what the dungeon leaves of `max_bytes`.
 * @param[out] navigator To be freed with digdun_navigator_destroy(); NULL on failure.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_ARGUMENT or ::DIGDUN_ERROR_MEMORY.
 */
DIGDUN_API digdun_status digdun_navigator_create(const digdun_dungeon *dungeon,
                                                 digdun_navigator **navigator, digdun_error *error);

/** Frees a navigator, also after its dungeon, as a garbage collector may. Accepts NULL. */
DIGDUN_API void digdun_navigator_destroy(digdun_navigator *navigator);

/** Opens a door or a secret door for this navigator, or shuts it if `is_open` is 0. All begin shut.
 * Compute the field afresh afterwards. Fails with ::DIGDUN_ERROR_ARGUMENT for any other barrier.
 */
DIGDUN_API digdun_status digdun_open_barrier(digdun_navigator *navigator, int32_t barrier,
                                             int32_t is_open, digdun_error *error);

/** 1 if that barrier has been opened, and otherwise 0. */
DIGDUN_API int32_t digdun_barrier_is_open(const digdun_navigator *navigator, int32_t barrier);

/** Lists the cells of a cheapest path in walking order, both ends included. `count` is 0 if there
 * is no way, which is not an error. Branches that lead elsewhere are not searched.
 */
DIGDUN_API digdun_status digdun_find_path(digdun_navigator *navigator, int32_t from, int32_t to,
                                          const digdun_travel *travel, int32_t *cells,
                                          int32_t capacity, int32_t *count, digdun_error *error);

/** Lists in walking order the cells that every way between two cells passes, without those two.
 * Gates count as open, and lifts as usable.
 */
DIGDUN_API digdun_status digdun_find_chokepoints(digdun_navigator *navigator, int32_t from,
                                                 int32_t to, int32_t *cells, int32_t capacity,
                                                 int32_t *count, digdun_error *error);

/** Replaces the navigator's distance field, which no other call changes.
 *
 * @param navigator The navigator.
 * @param sources The cells at distance 0. They may repeat.
 * @param source_count How many there are; 0 empties the field.
 * @param range The greatest distance in the field, or ::DIGDUN_NONE for no limit.
 * @param travel Optional.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK or ::DIGDUN_ERROR_ARGUMENT.
 */
DIGDUN_API digdun_status digdun_compute_field(digdun_navigator *navigator, const int32_t *sources,
                                              int32_t source_count, int32_t range,
                                              const digdun_travel *travel, digdun_error *error);

/** The cost from a cell to the nearest source, or ::DIGDUN_NONE outside the field. */
DIGDUN_API int32_t digdun_field_distance(const digdun_navigator *navigator, int32_t cell);

/** The next cell on a cheapest way to a source; ::DIGDUN_NONE on a source or outside the field. */
DIGDUN_API int32_t digdun_field_next(const digdun_navigator *navigator, int32_t cell);

/** How many cells the field holds. */
DIGDUN_API int32_t digdun_field_count(const digdun_navigator *navigator);
/** Copies the field's cells, nearest first, as dungeon.h describes, and their distances unless that
 * is NULL.
 */
DIGDUN_API int32_t digdun_copy_field(const digdun_navigator *navigator, int32_t first,
                                     int32_t count, int32_t *cells, int32_t *distances);

#ifdef __cplusplus
}
#endif

#endif
