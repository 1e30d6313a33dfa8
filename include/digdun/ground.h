/** @file
 * Water and lava. The config struct is used as config.h describes.
 */
#ifndef DIGDUN_GROUND_H
#define DIGDUN_GROUND_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a cell's ground is. Deep water and lava are *unsafe*: their cells keep their links, but
 * paths and bodies enter them only if told to.
 */
enum digdun_ground {
    DIGDUN_GROUND_DRY = 0,   /**< Ordinary floor. */
    DIGDUN_GROUND_WATER = 1, /**< Shallow, and walkable. */
    DIGDUN_GROUND_DEEP = 2,  /**< Deep water. */
    DIGDUN_GROUND_LAVA = 3,  /**< It gives light. */
    DIGDUN_GROUND_BRIDGE = 4 /**< Walkable, across a pool. */
};

/** Bits for a set of liquids. */
enum digdun_liquid {
    DIGDUN_LIQUID_WATER = 1, /**< Shallow water. */
    DIGDUN_LIQUID_DEEP = 2,  /**< Deep water. */
    DIGDUN_LIQUID_LAVA = 4   /**< Lava. */
};

/** The `pools.*` options. */
typedef struct digdun_pool_config {
    uint32_t struct_size; /**< `sizeof(digdun_pool_config)` */
    int32_t count;        /**< Pools wanted. The report says how many were made. */
    int32_t kinds;    /**< Bits of ::digdun_liquid, at least one. Deep water has a shallow rim. */
    int32_t min_size; /**< Cells in one pool. */
    int32_t max_size; /**< Cells in one pool. */
    int32_t bridges;  /**< Switch. On lays a straight bridge where it saves a long walk. */
} digdun_pool_config;

/** Reads the pool settings. */
DIGDUN_API digdun_status digdun_get_pools(const digdun_generator *generator,
                                          digdun_pool_config *config);
/** Changes the pool settings. */
DIGDUN_API digdun_status digdun_set_pools(digdun_generator *generator,
                                          const digdun_pool_config *config, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
