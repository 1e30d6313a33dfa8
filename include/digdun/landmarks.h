/** @file
 * Landmarks: air that can be seen but never entered, and that makes one place unlike the others.
 * The config struct is used as config.h describes, and the list as dungeon.h describes.
 */
#ifndef DIGDUN_LANDMARKS_H
#define DIGDUN_LANDMARKS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_LANDMARK_SIZE 9 /**< Columns along each side. */

/** Kinds of landmark. */
enum digdun_landmark_kind {
    DIGDUN_LANDMARK_HOLLOW = 0, /**< Overhead, out of reach. */
    DIGDUN_LANDMARK_CHASM = 1   /**< Beside a junction. Solid for movement, so nobody falls in. */
};

/** The `landmarks.*` options. */
typedef struct digdun_landmark_config {
    uint32_t struct_size; /**< `sizeof(digdun_landmark_config)` */
    int32_t hollows;      /**< Wanted. The report says how many were made. */
    int32_t chasms;       /**< Wanted. */
    int32_t hollow_size;  /**< Columns along each side. */
    int32_t chasm_size;   /**< Columns along each side. */
    int32_t chasm_depth;  /**< Steps below the floor beside it. */
} digdun_landmark_config;

/** Air from `floor` to `ceiling` in some or all of the columns of a square. */
typedef struct digdun_landmark {
    int32_t kind;     /**< One of ::digdun_landmark_kind. */
    int32_t anchor;   /**< A cell in the square, from which it is seen. */
    digdun_rect area; /**< The square. */
    int32_t floor;    /**< Steps. */
    int32_t ceiling;  /**< Steps. */
    /** Bit i of `rows[j]` is set if the column at `area.x` + i, `area.z` + j is part of it. */
    uint32_t rows[DIGDUN_MAX_LANDMARK_SIZE];
} digdun_landmark;

/** Reads the landmark settings. */
DIGDUN_API digdun_status digdun_get_landmarks(const digdun_generator *generator,
                                              digdun_landmark_config *config);
/** Changes the landmark settings. */
DIGDUN_API digdun_status digdun_set_landmarks(digdun_generator *generator,
                                              const digdun_landmark_config *config,
                                              digdun_error *error);

/** How many landmarks there are. */
DIGDUN_API int32_t digdun_landmark_count(const digdun_dungeon *dungeon);
/** Copies landmarks. */
DIGDUN_API int32_t digdun_copy_landmarks(const digdun_dungeon *dungeon, int32_t first,
                                         int32_t count, digdun_landmark *records,
                                         uint32_t record_size);

#ifdef __cplusplus
}
#endif

#endif
