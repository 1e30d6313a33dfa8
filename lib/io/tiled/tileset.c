#include "tileset.h"

int32_t ddio_tile_ground(int32_t tile) {
    bool is_pool = tile >= DDIO_TILE_WATER && tile < DDIO_TILE_DOOR;
    return is_pool ? DIGDUN_GROUND_WATER + tile - DDIO_TILE_WATER : DIGDUN_GROUND_DRY;
}

int32_t ddio_tile_barrier(int32_t tile) {
    if (tile < DDIO_TILE_DOOR || tile >= DDIO_TILE_START) {
        return DIGDUN_NONE;
    }
    if (tile >= DDIO_TILE_ONE_WAY) {
        return DIGDUN_BARRIER_ONE_WAY;
    }
    return tile == DDIO_TILE_DOOR ? DIGDUN_BARRIER_DOOR : DIGDUN_BARRIER_SECRET;
}

const char *ddio_tile_type(int32_t tile) {
    static const char *const floors[] = {"corridor", "room", "hub", "doorway", "special_room"};
    static const char *const single[DDIO_TILE_COUNT] = {
        [DDIO_TILE_WALL] = "wall", [DDIO_TILE_CHASM] = "chasm", [DDIO_TILE_GATE] = "gate",
        [DDIO_TILE_KEY] = "key",   [DDIO_TILE_LIFT] = "lift",   [DDIO_TILE_SHORTCUT] = "shortcut"};
    if (tile < DDIO_TILE_WALL) {
        return floors[tile / DDIO_TILESET_COLUMNS];
    }
    if (ddio_tile_ground(tile) != DIGDUN_GROUND_DRY) {
        return ddio_ground_name(ddio_tile_ground(tile));
    }
    if (ddio_tile_barrier(tile) != DIGDUN_NONE) {
        return ddio_barrier_kind_name(ddio_tile_barrier(tile));
    }
    if (tile >= DDIO_TILE_START && tile < DDIO_TILE_GATE) {
        return tile < DDIO_TILE_GOAL ? "start" : "goal";
    }
    if (tile >= DDIO_TILE_MARKER && tile <= DDIO_TILE_MARKER + DIGDUN_MARKER_QUEST) {
        return ddio_marker_kind_name(tile - DDIO_TILE_MARKER);
    }
    return single[tile];
}

static json_t *with_sign(json_t *values, int32_t sign) {
    static const char *const ways[] = {"up", "down", "both"};
    if (sign >= DDIO_SIGN_EXIT) {
        return ddio_with_member(values, "exit", json_string(ways[sign - DDIO_SIGN_EXIT]));
    }
    if (sign >= DDIO_SIGN_RAMP) {
        int32_t via = sign < DDIO_SIGN_STAIRS ? DIGDUN_VIA_RAMP : DIGDUN_VIA_STAIRS;
        values = ddio_with_member(values, "slope", json_string(ddio_via_name(via)));
        return ddio_with_member(values, "uphill",
                                json_string(ddio_side_name((sign - DDIO_SIGN_RAMP) % 4)));
    }
    return values;
}

/* Icons have no properties, since their objects would inherit them. */
static json_t *describe_tile(int32_t tile) {
    json_t *record = json_pack("{si ss}", "id", tile, "type", ddio_tile_type(tile));
    if (tile >= DDIO_TILE_DOOR) {
        return record;
    }
    bool is_floor = tile < DDIO_TILE_WALL;
    bool is_walkable =
        is_floor || (tile >= DDIO_TILE_WATER && !ddio_is_unsafe(ddio_tile_ground(tile)));
    json_t *values =
        json_pack("{sb sb}", "walkable", is_walkable, "blocks_sight", tile == DDIO_TILE_WALL);
    values = with_sign(values, is_floor ? tile % DDIO_TILESET_COLUMNS : DDIO_SIGN_NONE);
    return ddio_with_member(record, "properties", ddio_properties(values));
}

json_t *ddio_describe_tileset(json_t *image, bool has_shortcuts) {
    json_t *tiles = json_array();
    for (int32_t tile = 0; tile < DDIO_TILE_COUNT; tile++) {
        if (ddio_tile_type(tile) && (tile != DDIO_TILE_SHORTCUT || has_shortcuts)) {
            tiles = ddio_with_item(tiles, describe_tile(tile));
        }
    }
    return json_pack("{si ss so si si si si si si si si so}", "firstgid", DDIO_FIRST_GID, "name",
                     "digdun", "image", image, "imagewidth", DDIO_TILESET_WIDTH, "imageheight",
                     DDIO_TILESET_HEIGHT, "tilewidth", DDIO_TILE_SIZE, "tileheight", DDIO_TILE_SIZE,
                     "margin", 0, "spacing", 0, "columns", DDIO_TILESET_COLUMNS, "tilecount",
                     DDIO_TILE_COUNT, "tiles", tiles);
}
