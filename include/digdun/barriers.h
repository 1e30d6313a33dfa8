/** @file
 * Doors, secret doors and one-way passages. The config struct is used as config.h describes, and
 * the list as dungeon.h describes.
 */
#ifndef DIGDUN_BARRIERS_H
#define DIGDUN_BARRIERS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The `doors.*` options. The doors that they hang are barriers; a ::digdun_door is something else.
 */
typedef struct digdun_door_config {
    uint32_t struct_size;   /**< `sizeof(digdun_door_config)` */
    int32_t percent;        /**< Share of the rooms' flat, one-wide doorways that get a door. */
    int32_t secret_percent; /**< Share of those doors wanted secret. */
} digdun_door_config;

/** What a barrier does. A navigator holds which doors and secrets are open. */
enum digdun_barrier_kind {
    DIGDUN_BARRIER_DOOR = 0,   /**< While shut it stops bodies and sight, but paths pass. */
    DIGDUN_BARRIER_SECRET = 1, /**< While shut it stops paths too, and looks like wall. */
    DIGDUN_BARRIER_ONE_WAY = 2 /**< Can be passed only from `from` to `to`. Sight passes. */
};

/** Something that stands on a flat link. A link has at most one barrier or gate. Barriers are
 * ordered by `from`, then by `side`.
 */
typedef struct digdun_barrier {
    int32_t from; /**< Of a door, the cell in the wall, where a tile game draws it. */
    int32_t to;   /**< The cell at the link's other end. */
    int32_t side; /**< The ::digdun_side of `from` that leads to `to`. */
    int32_t kind; /**< One of ::digdun_barrier_kind. */
} digdun_barrier;

/** Reads the door settings. */
DIGDUN_API digdun_status digdun_get_doors(const digdun_generator *generator,
                                          digdun_door_config *config);
/** Changes the door settings. */
DIGDUN_API digdun_status digdun_set_doors(digdun_generator *generator,
                                          const digdun_door_config *config, digdun_error *error);

/** How many barriers there are. */
DIGDUN_API int32_t digdun_barrier_count(const digdun_dungeon *dungeon);
/** Copies barriers. */
DIGDUN_API int32_t digdun_copy_barriers(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                        digdun_barrier *records, uint32_t record_size);

#ifdef __cplusplus
}
#endif

#endif
