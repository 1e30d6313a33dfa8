/** @file
 * The chambers method: rooms grown wall to wall. Its config struct is used as config.h describes.
 * It also uses ::digdun_room_config and ::digdun_loop_config.
 */
#ifndef DIGDUN_CHAMBERS_H
#define DIGDUN_CHAMBERS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The `chambers.*` options. */
typedef struct digdun_chambers_config {
    uint32_t struct_size;    /**< `sizeof(digdun_chambers_config)` */
    int32_t rooms;           /**< Exactly this many; 0 is as many as fit the bounds. */
    int32_t passage_percent; /**< Share of rooms reached by a passage, and not a door alone. */
    int32_t max_rise;        /**< Steps between a room and the next; 0 is flat. */
} digdun_chambers_config;

/** Reads the chambers settings. */
DIGDUN_API digdun_status digdun_get_chambers(const digdun_generator *generator,
                                             digdun_chambers_config *config);
/** Changes the chambers settings. */
DIGDUN_API digdun_status digdun_set_chambers(digdun_generator *generator,
                                             const digdun_chambers_config *config,
                                             digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
