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
    DIGDUN_MARKER_CUSTOM = 0, /**< A prefab letter or the game's own rule, told apart by its tag. */
    DIGDUN_MARKER_PILLAR = 1, /**< Solid, from floor to ceiling. */
    DIGDUN_MARKER_FOUNTAIN = 2, /**< Solid, and low. */
    DIGDUN_MARKER_LIGHT = 3,    /**< Has a colour and a range. */
    DIGDUN_MARKER_MONSTER = 4,  /**< At a corner or a dead end, away from the starts. */
    DIGDUN_MARKER_ITEM = 5,     /**< In a room or a dead end. */
    DIGDUN_MARKER_TREASURE = 6, /**< Far from the starts and the goals. */
    DIGDUN_MARKER_QUEST = 7     /**< Where every route passes. */
};

/** What a marker is fixed to. Later versions may add more. */
enum digdun_mount {
    DIGDUN_MOUNT_FLOOR = 0, /**< It stands on the ground. A cell has at most one such, or a key. */
    DIGDUN_MOUNT_WALL = 1,  /**< It faces away from its wall. */
    DIGDUN_MOUNT_CEILING = 2,  /**< It hangs. */
    DIGDUN_MOUNT_PILLAR = 3,   /**< It faces away from the pillar in its cell. */
    DIGDUN_MOUNT_LANDMARK = 4, /**< It is inside the hollow whose anchor is its cell. */
    DIGDUN_MOUNT_POOL = 5      /**< It is the glow of the lava in its cell, and needs no model. */
};

/** Kind, tag, cell and mount together identify a marker, so a game's saves can refer to it. */
typedef struct digdun_marker {
    int64_t position_mm[3]; /**< X, Y and Z in millimetres. */
    int32_t kind;           /**< One of ::digdun_marker_kind. */
    int32_t cell;           /**< The cell it belongs to. */
    int32_t mount;          /**< One of ::digdun_mount. */
    int32_t facing;         /**< A ::digdun_side. A letter faces the top of its drawing. */
    uint32_t variant;       /**< A stable random number, to pick among assets with. */
    uint32_t color;         /**< Of a light: 0xRRGGBB in sRGB. Otherwise 0. */
    int32_t range_mm;       /**< How far a light reaches. Otherwise 0. */
    int32_t radius_mm;      /**< Of a solid prop, an upright cylinder. Otherwise 0. */
    int32_t padding;        /**< Has no meaning, and never will. */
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
