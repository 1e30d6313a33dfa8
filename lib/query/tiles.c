/* A dungeon seen by columns: one column's cells, or a rectangle of tiles. */
#include "../base/error.h"
#include "../base/sort.h"
#include "../dungeon/dungeon.h"

#include <digdun/tiles.h>

enum {
    FARTHEST_COLUMN = 1 << 30
};

static bool is_lower(const void *cells, int32_t first, int32_t second) {
    return ((const ddn_cell *)cells)[first].floor < ((const ddn_cell *)cells)[second].floor;
}

int32_t digdun_column_cells(const digdun_dungeon *dungeon, int32_t x, int32_t z, int32_t *cells,
                            int32_t capacity) {
    if (!dungeon)
        return 0;
    capacity = cells ? ddn_max(capacity, 0) : 0;
    ddn_column_scan scan = ddn_scan_column(dungeon, x, z, INT32_MIN, INT32_MAX);
    int32_t count = 0;
    for (int32_t cell = ddn_scan_next(&scan); cell != DIGDUN_NONE; cell = ddn_scan_next(&scan))
        ddn_keep_first(cells, count++, capacity, cell, is_lower, dungeon->cells.items);
    ddn_sort(cells, ddn_min(count, capacity), is_lower, dungeon->cells.items);
    return count;
}

static int32_t cell_shown(const digdun_dungeon *dungeon, int32_t x, int32_t z, int32_t max_floor) {
    if (!ddn_box_holds(dungeon->extent.plan, ddn_box_at((ddn_place){x, z})))
        return DIGDUN_NONE;
    ddn_column_scan scan = ddn_scan_column(dungeon, x, z, INT32_MIN, max_floor);
    int32_t highest = ddn_scan_next(&scan);
    for (int32_t cell = highest; cell != DIGDUN_NONE; cell = ddn_scan_next(&scan)) {
        if (is_lower(dungeon->cells.items, highest, cell))
            highest = cell;
    }
    return highest;
}

static uint8_t walkable_tile(const ddn_cell *cells, const ddn_cell *cell) {
    if (ddn_kind(cell) == DIGDUN_CELL_HUB)
        return DIGDUN_TILE_HUB;
    if (ddn_kind(cell) == DIGDUN_CELL_ROOM)
        return DIGDUN_TILE_ROOM;
    for (int32_t side = 0; side < 4; side++) {
        if (cell->links[side] != DIGDUN_NONE &&
            ddn_kind(&cells[cell->links[side]]) == DIGDUN_CELL_ROOM)
            return DIGDUN_TILE_DOORWAY;
    }
    return DIGDUN_TILE_CORRIDOR;
}

/* Makes walls of the rock around a place, which may lie just outside the area. */
static void wall_in(uint8_t *tiles, digdun_rect area, int32_t column, int32_t row) {
    for (int32_t z = ddn_max(row - 1, 0); z <= ddn_min(row + 1, area.depth - 1); z++) {
        for (int32_t x = ddn_max(column - 1, 0); x <= ddn_min(column + 1, area.width - 1); x++) {
            uint8_t *tile = &tiles[(size_t)z * (size_t)area.width + (size_t)x];
            if (*tile == DIGDUN_TILE_ROCK)
                *tile = DIGDUN_TILE_WALL;
        }
    }
}

/* Shows a chasm wherever its anchor's storey is shown, and no cell is. */
static void show_chasm(uint8_t *tiles, digdun_rect area, const digdun_landmark *chasm) {
    for (int32_t at = 0; at < chasm->area.width * chasm->area.depth; at++) {
        const ddn_place place = {chasm->area.x + at % chasm->area.width,
                                 chasm->area.z + at / chasm->area.width};
        if (!ddn_landmark_has_column(chasm, place))
            continue;
        wall_in(tiles, area, place.x - area.x, place.z - area.z);
        if (!ddn_box_holds(ddn_box_of(area), ddn_box_at(place)))
            continue;
        uint8_t *tile = &tiles[(place.z - area.z) * area.width + place.x - area.x];
        *tile = *tile == DIGDUN_TILE_WALL ? DIGDUN_TILE_CHASM : *tile;
    }
}

static void show_chasms(uint8_t *tiles, digdun_rect area, const digdun_dungeon *dungeon,
                        int32_t max_floor) {
    const ddn_box near = ddn_box_grown(dungeon->extent.plan, DIGDUN_MAX_LANDMARK_SIZE);
    const ddn_box shown = ddn_box_grown(ddn_box_of(area), 1);
    if (!ddn_boxes_overlap(near, shown))
        return;
    ddn_landmark_scan scan = ddn_scan_landmarks(
        dungeon,
        (ddn_box){ddn_max(near.west, shown.west), ddn_max(near.north, shown.north),
                  ddn_min(near.east, shown.east), ddn_min(near.south, shown.south)},
        INT32_MIN, max_floor);
    for (const digdun_landmark *landmark = ddn_next_landmark(&scan); landmark;
         landmark = ddn_next_landmark(&scan)) {
        if (landmark->kind == DIGDUN_LANDMARK_CHASM &&
            dungeon->cells.items[landmark->anchor].floor <= max_floor)
            show_chasm(tiles, area, landmark);
    }
}

static bool is_span(int32_t start, int32_t size) {
    return size >= 0 && size <= FARTHEST_COLUMN && start >= -FARTHEST_COLUMN &&
           start <= FARTHEST_COLUMN - size;
}

digdun_status digdun_copy_tiles(const digdun_dungeon *dungeon, const digdun_rect *area,
                                int32_t max_floor, uint8_t *tiles, int32_t *cells,
                                digdun_error *error) {
    if (!dungeon || !area)
        return ddn_fail_null(error, "the dungeon or the area");
    const digdun_rect rect = *area;
    if (!is_span(rect.x, rect.width) || !is_span(rect.z, rect.depth) ||
        (int64_t)rect.width * rect.depth > INT32_MAX)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "area",
                        "%d,%d,%d,%d has a negative size, is too large or lies too far out; keep "
                        "within %d columns of 0 and to %d tiles",
                        rect.x, rect.z, rect.width, rect.depth, FARTHEST_COLUMN, INT32_MAX);
    if (rect.width == 0 || rect.depth == 0)
        return DIGDUN_OK;
    for (int32_t at = 0; tiles && at < rect.width * rect.depth; at++)
        tiles[at] = DIGDUN_TILE_ROCK;
    for (int32_t row = -1; row <= rect.depth; row++) {
        for (int32_t column = -1; column <= rect.width; column++) {
            int32_t cell = cell_shown(dungeon, rect.x + column, rect.z + row, max_floor);
            bool inside = row >= 0 && row < rect.depth && column >= 0 && column < rect.width;
            if (cells && inside)
                cells[row * rect.width + column] = cell;
            if (!tiles || cell == DIGDUN_NONE)
                continue;
            wall_in(tiles, rect, column, row);
            if (inside)
                tiles[row * rect.width + column] =
                    ddn_hazard(dungeon, cell)
                        ? DIGDUN_TILE_CHASM
                        : walkable_tile(dungeon->cells.items, &dungeon->cells.items[cell]);
        }
    }
    if (tiles)
        show_chasms(tiles, rect, dungeon, max_floor);
    return DIGDUN_OK;
}
