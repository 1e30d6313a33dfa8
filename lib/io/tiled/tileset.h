/* Which tile is where in the tileset. Games repaint the image, so no tile may ever move, and
 * the image keeps its size. */
#ifndef DDIO_TILED_TILESET_H
#define DDIO_TILED_TILESET_H

#include "../contents.h"
#include "properties.h"

/* Each kind of floor has a row, as ddio_shown_kind() numbers them, and each sign on it a column. */
enum {
    DDIO_SIGN_NONE,
    DDIO_SIGN_RAMP, /* by its uphill side */
    DDIO_SIGN_STAIRS = DDIO_SIGN_RAMP + 4,
    DDIO_SIGN_EXIT = DDIO_SIGN_STAIRS + 4, /* by ddio_ways_out(), less one */
    DDIO_TILESET_COLUMNS = DDIO_SIGN_EXIT + 3
};

/* The rows after those. Places without a tile are left for later versions. */
enum {
    DDIO_TILE_WALL = (DDIO_CELL_SPECIAL + 1) * DDIO_TILESET_COLUMNS,
    DDIO_TILE_CHASM,
    DDIO_TILE_WATER, /* and the grounds after it, in their order */
    DDIO_TILE_DOOR = DDIO_TILE_WATER + 4,
    DDIO_TILE_SECRET,
    DDIO_TILE_ONE_WAY,                                       /* by the side that it leads to */
    DDIO_TILE_START = DDIO_TILE_WALL + DDIO_TILESET_COLUMNS, /* by team */
    DDIO_TILE_GOAL = DDIO_TILE_START + 4,
    DDIO_TILE_GATE = DDIO_TILE_GOAL + 4,
    DDIO_TILE_KEY,
    DDIO_TILE_LIFT,
    DDIO_TILE_SHORTCUT,
    DDIO_TILE_MARKER = DDIO_TILE_START + DDIO_TILESET_COLUMNS, /* by kind */
    DDIO_TILE_COUNT = DDIO_TILE_MARKER + DDIO_TILESET_COLUMNS
};

enum {
    DDIO_TILE_SIZE = 32,
    DDIO_TILESET_WIDTH = DDIO_TILESET_COLUMNS * DDIO_TILE_SIZE,
    DDIO_TILESET_HEIGHT = DDIO_TILE_COUNT / DDIO_TILESET_COLUMNS * DDIO_TILE_SIZE,
    DDIO_FIRST_GID = 1 /* added to a tile's number in layers and objects, where 0 is no tile */
};

/* The ::digdun_ground that a tile shows; dry for any tile but a pool's. */
int32_t ddio_tile_ground(int32_t tile);

/* The ::digdun_barrier_kind that a tile shows, or DIGDUN_NONE. */
int32_t ddio_tile_barrier(int32_t tile);

/* Such as "corridor", "wall" or "start"; NULL for a place without a tile. */
const char *ddio_tile_type(int32_t tile);

/* The map's entry for the tileset. Takes over the image's path. The shortcut's tile is listed
 * only where it is used. */
json_t *ddio_describe_tileset(json_t *image, bool has_shortcuts);

#endif
