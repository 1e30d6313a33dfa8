/** @file
 * Markers: places for a game to put things. The list is read as dungeon.h describes.
 */
#ifndef DIGDUN_MARKERS_H
#define DIGDUN_MARKERS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a marker stands for. Later versions may add more. */
enum digdun_marker_kind {
    DIGDUN_MARKER_CUSTOM = 0 /**< The game's own, told apart by its tag. */
};

/** What a marker is fixed to. Later versions may add more. */
enum digdun_mount {
    DIGDUN_MOUNT_FLOOR = 0 /**< It stands on the ground. */
};

/** Kind, tag, cell and mount together identify a marker, so a game's saves can refer to it. */
typedef struct digdun_marker {
    int64_t position_mm[3]; /**< X, Y and Z in millimetres. */
    int32_t kind;           /**< One of ::digdun_marker_kind. */
    int32_t cell;           /**< The cell it belongs to. */
    int32_t mount;          /**< One of ::digdun_mount. */
    int32_t facing;         /**< A ::digdun_side. A letter faces the top of its drawing. */
    uint32_t variant;       /**< A stable random number, to pick among assets with. */
    char tag[44];           /**< Terminated UTF-8, such as a prefab unit's letter; may be empty. */
} digdun_marker;

/** How many markers there are. */
DIGDUN_API int32_t digdun_marker_count(const digdun_dungeon *dungeon);
/** Copies markers. */
DIGDUN_API int32_t digdun_copy_markers(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                                       digdun_marker *records, uint32_t record_size);

#ifdef __cplusplus
}
#endif

#endif
