/* A dungeon in Tiled's JSON map format, keeping to what loaders have in common: a finite map, no
 * groups, no compression, and the tileset embedded. */
#include "map.h"

#include "../keys.h"
#include "../picture/symbols.h"

#include <inttypes.h>
#include <stdlib.h>

/* Over all storeys. An empty tile takes two bytes of the file, and much more in an editor. */
#define MAX_TILES 25000000

static digdun_rect joined(digdun_rect a, digdun_rect b) {
    int32_t west = a.x < b.x ? a.x : b.x;
    int32_t north = a.z < b.z ? a.z : b.z;
    int32_t east = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int32_t south = a.z + a.depth > b.z + b.depth ? a.z + a.depth : b.z + b.depth;
    return (digdun_rect){west, north, east - west, south - north};
}

/* The cells and chasms, and a wall around them. */
static digdun_rect frame_of(const digdun_dungeon *dungeon) {
    digdun_rect air = ddio_info(dungeon).area;
    for (int32_t i = 0; i < digdun_landmark_count(dungeon); i++) {
        digdun_landmark landmark = ddio_landmark(dungeon, i);
        ddio_columns columns = ddio_columns_of(&landmark);
        for (int32_t n = 0; landmark.kind == DIGDUN_LANDMARK_CHASM && n < columns.count; n++) {
            air = joined(air, (digdun_rect){columns.items[n].x, columns.items[n].z, 1, 1});
        }
    }
    return (digdun_rect){air.x - 1, air.z - 1, air.width + 2, air.depth + 2};
}

static digdun_status fail_too_large(const ddio_map *map, digdun_error *error) {
    return ddio_fail(
        error, DIGDUN_ERROR_UNSUPPORTED,
        "a Tiled map of %d x %d columns and floors %d to %d would have more than %d million "
        "tiles; lower dig.cells, bound dungeon.width, depth and height, or use the json format",
        map->frame.width, map->frame.depth, map->info.lowest_floor, map->info.highest_floor,
        MAX_TILES / 1000000);
}

/* Takes all the memory that grows with the dungeon, before anything is written. */
static digdun_status prepare(ddio_map *map, digdun_error *error) {
    int64_t columns = (int64_t)map->frame.width * map->frame.depth;
    if (columns > MAX_TILES) {
        return fail_too_large(map, error);
    }
    if (!ddio_find_storeys(map->dungeon, NULL, &map->storeys)) {
        return ddio_fail_memory(error);
    }
    if (columns * map->storeys.count > MAX_TILES) {
        return fail_too_large(map, error);
    }
    map->gids = calloc((size_t)columns, (size_t)map->storeys.count);
    map->special_rooms = ddio_find_special_rooms(map->dungeon);
    return map->gids && map->special_rooms ? DIGDUN_OK : ddio_fail_memory(error);
}

static json_t *map_properties(const ddio_map *map) {
    char theme[32] = "";
    digdun_get_dungeon_option(map->dungeon, "dressing.theme", theme, sizeof theme);
    return ddio_properties(
        json_pack("{so so ss si si si si si}", "seed", json_sprintf("%" PRIu64, map->info.seed),
                  "hash", ddio_hash_text(digdun_hash(map->dungeon)), "theme", theme, "storeys",
                  map->storeys.count, "origin_x", map->frame.x, "origin_z", map->frame.z, "cell_mm",
                  map->info.cell_mm, "step_mm", map->info.step_mm));
}

static void put_map(ddio_map *map, json_t *image) {
    ddio_stream *stream = &map->stream;
    ddio_put_contents(stream, "{",
                      json_pack("{ss ss ss ss ss sb si si si si si so}", "type", "map", "version",
                                "1.8", "tiledversion", "1.8.0", "orientation", "orthogonal",
                                "renderorder", "right-down", "infinite", false, "compressionlevel",
                                -1, "width", map->frame.width, "height", map->frame.depth,
                                "tilewidth", DDIO_TILE_SIZE, "tileheight", DDIO_TILE_SIZE,
                                "backgroundcolor", json_sprintf("#%06x", (unsigned)DDIO_ROCK)));
    ddio_put_member(stream, "properties", map_properties(map));
    ddio_put_member(
        stream, "tilesets",
        ddio_with_item(json_array(), ddio_describe_tileset(json_incref(image),
                                                           ddio_has_shortcuts(map->dungeon))));
    ddio_put(stream, ",\"layers\":[");
    ddio_put_tile_layers(map);
    ddio_put_object_layer(map);
    ddio_put(stream, "]");
    ddio_put_member(stream, "nextlayerid", json_integer(map->storeys.count + 2));
    ddio_put_member(stream, "nextobjectid", json_integer(map->object_count + 1));
    ddio_put(stream, "}\n");
}

digdun_status digdun_write_tiled(const digdun_dungeon *dungeon, const char *tileset_path,
                                 digdun_write_fn write, void *user, digdun_error *error) {
    if (!dungeon || !tileset_path || !write) {
        return ddio_fail_null(error, __func__);
    }
    json_error_t problem;
    json_t *image = json_pack_ex(&problem, 0, "s", tileset_path);
    if (!*tileset_path || (!image && json_error_code(&problem) == json_error_invalid_utf8)) {
        json_decref(image);
        return ddio_fail(
            error, DIGDUN_ERROR_ARGUMENT,
            "the path of the tileset is empty or not UTF-8, so a Tiled map cannot name it");
    }
    ddio_map map = {.stream = {.write = write, .user = user},
                    .dungeon = dungeon,
                    .info = ddio_info(dungeon),
                    .frame = frame_of(dungeon)};
    digdun_status status = prepare(&map, error);
    if (status == DIGDUN_OK) {
        put_map(&map, image);
        status = ddio_finish(&map.stream, error);
    }
    free(map.gids);
    free(map.special_rooms);
    ddio_free_storeys(&map.storeys);
    json_decref(image);
    return status;
}
