/** @file
 * Facts about a whole dungeon: stats, the report of its generation, hashes and verification.
 * All may be called from many threads.
 */
#ifndef DIGDUN_REPORT_H
#define DIGDUN_REPORT_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Figures by which to compare dungeons. */
typedef struct digdun_stats {
    uint32_t struct_size; /**< `sizeof(digdun_stats)` */
    int32_t cells;        /**< All cells, those of loops included. */
    int32_t rooms;        /**< Rooms. */
    int32_t loops;        /**< Loops made. */
    int32_t dead_ends;    /**< Cells with one link. */
    int32_t lifts;        /**< Links crossed by ladder, rope or elevator. */
    int32_t route_length; /**< Links walked from the first start to its nearest goal. */
    int32_t room_cells;   /**< Cells in rooms. */
    int32_t junctions;    /**< Corridor cells with three or four links. */
    int32_t slopes;       /**< Links crossed by ramp or stairs. */
    int32_t overpasses;   /**< Cells with another cell somewhere below them. */
    int32_t width;        /**< Columns from the westmost cell to the eastmost, both included. */
    int32_t depth;        /**< The same from north to south. */
    int32_t height;       /**< Steps from the lowest floor to the highest, both included. */
    /** Safe cells, as a share of the plan with its walls. That is the bounds, where there are any.
     */
    int32_t floor_percent;
    int32_t corridor_percent; /**< Share of the safe cells that lie in no 2 x 2 block of them. */
    int32_t safe_cells;       /**< Cells that are neither deep water nor lava. */
    int32_t narrow_cells;     /**< Those of them that lie in no such block. */
    int32_t large_loops;      /**< Ways round 10 or more columns of rock or unsafe ground. */
    int32_t route_rooms;      /**< Rooms that the route passes, those of its ends included. */
    int32_t empty_dead_ends;  /**< Dead ends with no start, goal, key or marker but a light. */
} digdun_stats;

/** How generation went. */
typedef struct digdun_report {
    uint32_t struct_size;    /**< `sizeof(digdun_report)` */
    int32_t attempts;        /**< Attempts used, from 1. */
    int32_t shortfalls;      /**< How many of the tallies made fewer than were wanted. */
    int32_t max_distance[4]; /**< Each excavator's limit, as given or as chosen; 0 if unused. */
    int32_t cells_added;     /**< By widening and eroding, and for lakes. */
    int32_t cells_removed;   /**< By trimming. */
} digdun_report;

/** One of the few counts that may fall short. Its texts live as long as the dungeon. */
typedef struct digdun_tally {
    const char *name;   /**< What is counted, such as "loops". */
    const char *option; /**< What asked for it: "loops.count", or a rule, "marker.trap". */
    int32_t wanted;     /**< How many were asked for. */
    int32_t made;       /**< How many there are. */
} digdun_tally;

/** Counts the stats, in a few passes over the cells. Fails with ::DIGDUN_ERROR_ARGUMENT for NULL or
 * a bad `struct_size`.
 */
DIGDUN_API digdun_status digdun_get_stats(const digdun_dungeon *dungeon, digdun_stats *stats);

/** Fills `report`. Fails with ::DIGDUN_ERROR_ARGUMENT for NULL or a bad `struct_size`. */
DIGDUN_API digdun_status digdun_get_report(const digdun_dungeon *dungeon, digdun_report *report);

/** How many tallies the report has. */
DIGDUN_API int32_t digdun_tally_count(const digdun_dungeon *dungeon);
/** Copies tallies, as dungeon.h describes for every list. */
DIGDUN_API int32_t digdun_copy_tallies(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                       digdun_tally *records, uint32_t record_size);

/** A hash of all the content, and not of the seed or options, so not of the scale in metres. Equal
 * on every platform, so peers can compare it. It is no defence against cheating. Takes one pass
 * over the cells; 0 for NULL.
 */
DIGDUN_API uint64_t digdun_hash(const digdun_dungeon *dungeon);

/** As digdun_hash(), for only the cells, links, starts and goals. */
DIGDUN_API uint64_t digdun_layout_hash(const digdun_dungeon *dungeon);

/** Checks a dungeon's structure, and all that its settings promised, from the finished dungeon
 * alone and with none of the generator's logic. Takes scratch memory from the dungeon's allocator.
 *
 * @param dungeon The dungeon.
 * @param[out] error Optional. Its `subject` is the rule, and its message names the cell.
 * @return ::DIGDUN_OK, ::DIGDUN_ERROR_RULE, ::DIGDUN_ERROR_MEMORY or ::DIGDUN_ERROR_ARGUMENT.
 */
DIGDUN_API digdun_status digdun_verify(const digdun_dungeon *dungeon, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
