/* A tile layer for each storey, lowest first, so that the map is seen from above. */
#include "map.h"

static uint8_t *gid_at(const ddio_map *map, int32_t storey, ddio_column column) {
    digdun_rect frame = map->frame;
    size_t row = (size_t)storey * (size_t)frame.depth + (size_t)(column.z - frame.z);
    return map->gids + row * (size_t)frame.width + (size_t)(column.x - frame.x);
}

/* Puts a wall wherever the eight columns around have nothing yet. */
static void lay(const ddio_map *map, int32_t storey, ddio_column column, int32_t tile) {
    for (int32_t around = 0; around < 9; around++) {
        uint8_t *gid = gid_at(map, storey,
                              (ddio_column){column.x + around % 3 - 1, column.z + around / 3 - 1});
        *gid = *gid ? *gid : DDIO_FIRST_GID + DDIO_TILE_WALL;
    }
    *gid_at(map, storey, column) = (uint8_t)(DDIO_FIRST_GID + tile);
}

static void lay_chasms(const ddio_map *map) {
    for (int32_t i = 0; i < digdun_landmark_count(map->dungeon); i++) {
        digdun_landmark landmark = ddio_landmark(map->dungeon, i);
        if (landmark.kind != DIGDUN_LANDMARK_CHASM) {
            continue;
        }
        int32_t storey =
            ddio_storey_at(&map->storeys, ddio_cell(map->dungeon, landmark.anchor).floor);
        ddio_columns columns = ddio_columns_of(&landmark);
        for (int32_t n = 0; n < columns.count; n++) {
            lay(map, storey, columns.items[n], DDIO_TILE_CHASM);
        }
    }
}

/* Doorways are those of digdun_copy_tiles(), which every method has. */
static int32_t floor_kind(const ddio_map *map, const digdun_cell *cell) {
    if (cell->kind == DIGDUN_CELL_ROOM || cell->kind == DIGDUN_CELL_HUB) {
        return ddio_shown_kind(cell, map->special_rooms);
    }
    for (int32_t side = 0; side < 4; side++) {
        if (cell->links[side] != DIGDUN_NONE &&
            ddio_cell(map->dungeon, cell->links[side]).kind == DIGDUN_CELL_ROOM) {
            return DIGDUN_CELL_DOOR;
        }
    }
    return DIGDUN_CELL_CORRIDOR;
}

static int32_t sign_of(const ddio_map *map, int32_t storey, const digdun_cell *cell) {
    int32_t ways = ddio_ways_out(map->dungeon, &map->storeys.items[storey], cell);
    if (ways) {
        return DDIO_SIGN_EXIT + ways - 1;
    }
    int32_t uphill = ddio_uphill_side(cell);
    if (uphill == DIGDUN_NONE) {
        return DDIO_SIGN_NONE;
    }
    return (cell->via[uphill] == DIGDUN_VIA_STAIRS ? DDIO_SIGN_STAIRS : DDIO_SIGN_RAMP) + uphill;
}

/* A pool's tiles have no signs. A way to another storey matters more than wet feet. */
static int32_t tile_of(const ddio_map *map, int32_t storey, const digdun_cell *cell) {
    int32_t sign = sign_of(map, storey, cell);
    if (ddio_is_unsafe(cell->ground) ||
        (cell->ground != DIGDUN_GROUND_DRY && sign == DDIO_SIGN_NONE)) {
        return DDIO_TILE_WATER + cell->ground - DIGDUN_GROUND_WATER;
    }
    return floor_kind(map, cell) * DDIO_TILESET_COLUMNS + sign;
}

static void lay_floors(const ddio_map *map) {
    for (int32_t i = 0; i < digdun_cell_count(map->dungeon); i++) {
        digdun_cell cell = ddio_cell(map->dungeon, i);
        int32_t storey = ddio_storey_at(&map->storeys, cell.floor);
        lay(map, storey, (ddio_column){cell.x, cell.z}, tile_of(map, storey, &cell));
    }
}

void ddio_begin_layer(ddio_map *map, int32_t index, const char *type, json_t *name) {
    ddio_put_contents(&map->stream, index > 0 ? ",\n{" : "\n{",
                      json_pack("{si ss so si si si sb}", "id", index + 1, "type", type, "name",
                                name, "x", 0, "y", 0, "opacity", 1, "visible", true));
}

/* Plain numbers, since every loader reads those, and a row to a line. */
static void put_gids(ddio_map *map, int32_t storey) {
    const uint8_t *gid = gid_at(map, storey, (ddio_column){map->frame.x, map->frame.z});
    for (int32_t z = 0; z < map->frame.depth && map->stream.status == DIGDUN_OK; z++) {
        json_t *row = json_array();
        for (int32_t x = 0; x < map->frame.width; x++) {
            row = ddio_with_item(row, json_integer(*gid++));
        }
        ddio_put_contents(&map->stream, z > 0 ? ",\n" : "\n", row);
    }
}

void ddio_put_tile_layers(ddio_map *map) {
    lay_chasms(map);
    lay_floors(map);
    for (int32_t i = 0; i < map->storeys.count; i++) {
        const ddio_storey *storey = &map->storeys.items[i];
        json_t *values = json_pack("{si si si}", "storey", i, "lowest_floor", storey->lowest_floor,
                                   "highest_floor", storey->highest_floor);
        ddio_begin_layer(map, i, "tilelayer", json_sprintf("storey %d", i));
        ddio_put_contents(&map->stream, ",",
                          json_pack("{si si so}", "width", map->frame.width, "height",
                                    map->frame.depth, "properties", ddio_properties(values)));
        ddio_put(&map->stream, ",\"data\":[");
        put_gids(map, i);
        ddio_put(&map->stream, "]}");
    }
}
