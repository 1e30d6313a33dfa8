/** @file
 * The regions method: rooms grown on a coarse lattice. Its config struct is used as config.h
 * describes, and its list as dungeon.h describes.
 */
#ifndef DIGDUN_REGIONS_H
#define DIGDUN_REGIONS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Which region holds the goal. */
enum digdun_regions_goal {
    DIGDUN_REGIONS_GOAL_LAST = 0,    /**< The one with the last ordinal. */
    DIGDUN_REGIONS_GOAL_FARTHEST = 1 /**< The one farthest from the start on foot. */
};

/** The `regions.*` options. */
typedef struct digdun_regions_config {
    uint32_t struct_size;    /**< `sizeof(digdun_regions_config)` */
    int32_t count;           /**< Exactly this many regions. */
    int32_t min_size;        /**< Cells along each side of a room. */
    int32_t max_size;        /**< Cells along each side of a room. */
    int32_t grow_percent;    /**< Chance of a child at each free place beside a region. */
    int32_t max_ordinal_gap; /**< Neighbours, but for a parent, differ by less; 0 is no limit. */
    int32_t loop_percent;    /**< Chance of a door to each neighbour other than the parent. */
    int32_t special_percent; /**< Chance that a region that may be special is. */
    int32_t special_first;   /**< The first ordinal that may be special. */
    int32_t special_last;    /**< The last; 0 is open-ended. */
    int32_t special_max;     /**< The most special regions. */
    int32_t special_spacing; /**< Least ordinary ordinals between two special ones. */
    int32_t
        special_pity; /**< After this many ordinary ones in a row, the next is special; 0 is off. */
    int32_t pity_overrides; /**< Switch. On lets pity ignore the range and `special_max`. */
    int32_t goal;           /**< One of ::digdun_regions_goal. */
} digdun_regions_config;

/** A place on the lattice. Its index in the list is its ordinal, and the first holds the start. */
typedef struct digdun_region {
    int32_t room;     /**< Its room. */
    int32_t column;   /**< Lattice places east of the first region. */
    int32_t row;      /**< Lattice places south of the first region. */
    int32_t parent;   /**< The region it grew from, or ::DIGDUN_NONE. */
    int32_t doors[4]; /**< By ::digdun_side, the region that a door leads to, or ::DIGDUN_NONE. */
    int32_t special;  /**< 1 for a shop, a treasure room or the like, else 0. */
} digdun_region;

/** Reads the regions settings. */
DIGDUN_API digdun_status digdun_get_regions(const digdun_generator *generator,
                                            digdun_regions_config *config);
/** Changes the regions settings. */
DIGDUN_API digdun_status digdun_set_regions(digdun_generator *generator,
                                            const digdun_regions_config *config,
                                            digdun_error *error);

/** How many regions there are: none with any other method. */
DIGDUN_API int32_t digdun_region_count(const digdun_dungeon *dungeon);
/** Copies regions. */
DIGDUN_API int32_t digdun_copy_regions(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                       digdun_region *records, uint32_t record_size);

#ifdef __cplusplus
}
#endif

#endif
