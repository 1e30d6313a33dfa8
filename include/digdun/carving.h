/** @file
 * Carving, which trims, widens and erodes the layout of any method. Its config struct is used as
 * config.h describes. It never joins places that were far apart on foot.
 */
#ifndef DIGDUN_CARVING_H
#define DIGDUN_CARVING_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The `carve.*` options. */
typedef struct digdun_carve_config {
    uint32_t struct_size;  /**< `sizeof(digdun_carve_config)` */
    int32_t trim_percent;  /**< Share of the corridors that lead to nothing which are filled in. */
    int32_t width;         /**< Passages are widened to this, 1 to 3, where the rock allows. */
    int32_t erode_percent; /**< Cells wanted from the walls, as a share of the layout's. */
} digdun_carve_config;

/** Reads the carving settings. */
DIGDUN_API digdun_status digdun_get_carve(const digdun_generator *generator,
                                          digdun_carve_config *config);
/** Changes the carving settings. */
DIGDUN_API digdun_status digdun_set_carve(digdun_generator *generator,
                                          const digdun_carve_config *config, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
