/** @file
 * A dungeon as a tile map, for 2D games.
 */
#ifndef DIGDUN_TILES_H
#define DIGDUN_TILES_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A `max_floor` that shows the topmost cell of every column. */
#define DIGDUN_TOP 2147483647

/** What a column looks like from above. */
enum digdun_tile {
    DIGDUN_TILE_ROCK = 0,     /**< Solid, and away from any air. */
    DIGDUN_TILE_WALL = 1,     /**< Solid, with air shown in one of the eight columns around. */
    DIGDUN_TILE_CORRIDOR = 2, /**< Walkable. */
    DIGDUN_TILE_ROOM = 3,     /**< Walkable. */
    DIGDUN_TILE_DOORWAY = 4,  /**< Walkable: the cell in a room's wall, where a door would hang. */
    DIGDUN_TILE_HUB = 5,      /**< Walkable. */
    DIGDUN_TILE_CHASM = 6     /**< Not walkable, but open to sight: also deep water and lava. */
};

/** Fills row-major arrays of `area->width * area->depth` entries, north row first. Allocates
 * nothing, and may be called from many threads.
 *
 * Walkable tiles side by side are always linked if the dungeon is flat or `dungeon.overpasses` is
 * off. Otherwise one may lie above the other: look at the cells' links.
 *
 * @param dungeon The dungeon.
 * @param area Any rectangle within 2^30 columns of the origin; it may reach beyond the dungeon.
 * @param max_floor Each column shows its highest cell with a floor at or below this step.
 * @param[out] tiles A ::digdun_tile for each column. May be NULL.
 * @param[out] cells The index of the cell shown in each column, or ::DIGDUN_NONE. May be NULL.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK or ::DIGDUN_ERROR_ARGUMENT.
 */
DIGDUN_API digdun_status digdun_copy_tiles(const digdun_dungeon *dungeon, const digdun_rect *area,
                                           int32_t max_floor, uint8_t *tiles, int32_t *cells,
                                           digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
