/* Usage: tiled_pixels DUNGEON.json MAP.tmj TILESET.png
 * Compares each layer of the map, as drawn in the file "NAME.ppm", with the dungeon's JSON. The map
 * gives only its origin and its storeys' floors; the tiles are chosen here, as the manual says. */
#include <jansson.h>
#include <stb/stb_image.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition, ...) ((condition) ? (void)0 : (printf(__VA_ARGS__), puts(""), exit(1)))

enum {
    SIZE = 32,
    COLUMNS = 12,
    NOTHING = -1,
    WALL = 60,
    CHASM = 61,
    WATER = 62 /* and then deep, lava and bridge */
};

typedef struct image {
    int width, height;
    unsigned char *pixels;
} image;

typedef struct storey {
    int lowest, highest;
    int *tiles;
} storey;

static const char *const sides[] = {"north", "east", "south", "west"};
static json_t *dungeon;
static int west, north, width, depth;

static image load(const char *name, const char *extension) {
    char path[4096];
    snprintf(path, sizeof path, "%s%s", name, extension);
    image picture = {0};
    picture.pixels = stbi_load(path, &picture.width, &picture.height, NULL, 3);
    REQUIRE(picture.pixels, "cannot read %s", path);
    return picture;
}

static image load_layer(const json_t *layer) {
    image drawn = load(json_string_value(json_object_get(layer, "name")), ".ppm");
    REQUIRE(drawn.width == width * SIZE && drawn.height == depth * SIZE,
            "a picture's size differs");
    return drawn;
}

static const unsigned char *pixel(image picture, int x, int y) {
    REQUIRE(x >= 0 && x < picture.width && y >= 0 && y < picture.height, "%d,%d is off the map", x,
            y);
    return picture.pixels + 3 * ((size_t)y * (size_t)picture.width + (size_t)x);
}

static int number(const json_t *object, const char *key) {
    REQUIRE(json_is_integer(json_object_get(object, key)), "there is no number '%s'", key);
    return (int)json_integer_value(json_object_get(object, key));
}

static bool says(const json_t *object, const char *key, const char *text) {
    const char *value = json_string_value(json_object_get(object, key));
    return value && strcmp(value, text) == 0;
}

static const json_t *item(const json_t *object, const char *key, size_t index) {
    return json_array_get(json_object_get(object, key), index);
}

static int property(const json_t *owner, const char *name) {
    size_t i = 0;
    while (item(owner, "properties", i) && !says(item(owner, "properties", i), "name", name)) {
        i++;
    }
    return number(item(owner, "properties", i), "value");
}

static const json_t *cell_of(const json_t *object, const char *key) {
    return item(dungeon, "cells", (size_t)number(object, key));
}

static const json_t *link_of(const json_t *cell, int side) {
    return json_object_get(json_object_get(cell, "links"), sides[side]);
}

static bool holds(storey floors, const json_t *cell) {
    return number(cell, "floor") >= floors.lowest && number(cell, "floor") <= floors.highest;
}

static int row_of(const json_t *cell) {
    if (says(cell, "kind", "room")) {
        const json_t *region = NULL;
        for (size_t i = 0; (region = item(dungeon, "regions", i)); i++) {
            if (number(region, "room") == number(cell, "room")) {
                return json_is_true(json_object_get(region, "special")) ? 4 : 1;
            }
        }
        return 1;
    }
    bool doorway = false;
    for (int side = 0; side < 4; side++) {
        doorway |= link_of(cell, side) && says(cell_of(link_of(cell, side), "to"), "kind", "room");
    }
    return says(cell, "kind", "hub") ? 2 : doorway ? 3 : 0;
}

static int column_of(const json_t *cell, storey floors) {
    int rises[4];
    for (size_t corner = 0; corner < 4; corner++) {
        rises[corner] = (int)json_integer_value(item(cell, "corners", corner));
    }
    int slope = 0;
    bool up = false;
    bool down = false;
    for (int side = 0; side < 4; side++) {
        const json_t *link = link_of(cell, side);
        if (!link) {
            continue;
        }
        up |= number(cell_of(link, "to"), "floor") > floors.highest;
        down |= number(cell_of(link, "to"), "floor") < floors.lowest;
        bool climbs = rises[side] == rises[(side + 1) % 4] &&
                      2 * rises[side] > rises[(side + 2) % 4] + rises[(side + 3) % 4];
        if (climbs && !slope) {
            slope = says(link, "via", "ramp")     ? 1 + side
                    : says(link, "via", "stairs") ? 5 + side
                                                  : 0;
        }
    }
    return up && down ? 11 : down ? 10 : up ? 9 : slope;
}

/* The way to another storey shows even in shallow water. */
static int tile_of(const json_t *cell, storey floors) {
    static const char *const grounds[] = {"water", "deep", "lava", "bridge"};
    const int column = column_of(cell, floors);
    for (int at = 0; at < 4; at++) {
        if (says(cell, "ground", grounds[at]) && (column == 0 || at == 1 || at == 2)) {
            return WATER + at;
        }
    }
    return row_of(cell) * COLUMNS + column;
}

static int *tile_at(storey floors, int x, int z) {
    REQUIRE(x >= west && x < west + width && z >= north && z < north + depth,
            "column %d,%d is off the map", x, z);
    return &floors.tiles[(z - north) * width + x - west];
}

static void open_up(storey floors, const json_t *place, int tile) {
    int x = number(place, "x");
    int z = number(place, "z");
    int before = *tile_at(floors, x, z);
    REQUIRE(before == NOTHING || before >= WALL, "two cells of a storey are in %d,%d", x, z);
    for (int near_z = z - 1; near_z <= z + 1; near_z++) {
        for (int near_x = x - 1; near_x <= x + 1; near_x++) {
            if (*tile_at(floors, near_x, near_z) == NOTHING) {
                *tile_at(floors, near_x, near_z) = WALL;
            }
        }
    }
    *tile_at(floors, x, z) = tile;
}

/* Returns how many cells the storey has. */
static size_t plan(storey floors) {
    for (int i = 0; i < width * depth; i++) {
        floors.tiles[i] = NOTHING;
    }
    const json_t *landmark = NULL;
    for (size_t i = 0; (landmark = item(dungeon, "landmarks", i)); i++) {
        bool shown = says(landmark, "kind", "chasm") && holds(floors, cell_of(landmark, "anchor"));
        for (size_t n = 0; shown && item(landmark, "spans", n); n++) {
            open_up(floors, item(landmark, "spans", n), CHASM);
        }
    }
    size_t count = 0;
    const json_t *cell = NULL;
    for (size_t i = 0; (cell = item(dungeon, "cells", i)); i++) {
        if (holds(floors, cell)) {
            open_up(floors, cell, tile_of(cell, floors));
            count++;
        }
    }
    return count;
}

/* In a PPM, what is transparent is black. */
static const unsigned char nothing[3 * SIZE];

static size_t check_storey(const json_t *layer, image tileset) {
    storey floors = {property(layer, "lowest_floor"), property(layer, "highest_floor"),
                     calloc((size_t)width * (size_t)depth, sizeof(int))};
    REQUIRE(floors.tiles, "out of memory");
    size_t cells = plan(floors);
    image drawn = load_layer(layer);
    for (int y = 0; y < drawn.height; y++) {
        for (int x = 0; x < width; x++) {
            int tile = floors.tiles[y / SIZE * width + x];
            const unsigned char *wanted = tile == NOTHING ? nothing
                                                          : pixel(tileset, tile % COLUMNS * SIZE,
                                                                  tile / COLUMNS * SIZE + y % SIZE);
            REQUIRE(memcmp(pixel(drawn, x * SIZE, y), wanted, sizeof nothing) == 0,
                    "floors %d to %d: column %d,%d does not show tile %d", floors.lowest,
                    floors.highest, west + x, north + y / SIZE, tile);
        }
    }
    stbi_image_free(drawn.pixels);
    free(floors.tiles);
    return cells;
}

/* Icons may hide each other, so any will do. An icon is bright, and a room's shading is not. */
static void require_icon(image drawn, double x, double z, const char *what) {
    const unsigned char *color = pixel(drawn, (int)((x - west) * SIZE), (int)((z - north) * SIZE));
    REQUIRE(color[0] + color[1] + color[2] > 100, "no icon shows the %s at %.2f,%.2f", what, x, z);
}

static void require_icons_in_cells(image drawn, const char *list) {
    for (size_t i = 0; item(dungeon, list, i); i++) {
        const json_t *cell = cell_of(item(dungeon, list, i), "cell");
        require_icon(drawn, number(cell, "x") + 0.5, number(cell, "z") + 0.5, list);
    }
}

/* A gate's icon is on the side of its cell. A shortcut has no key. */
static void require_gate_icons(image drawn, const json_t *gate) {
    const json_t *from = cell_of(gate, "from");
    const json_t *to = cell_of(gate, "to");
    require_icon(drawn, (number(from, "x") + number(to, "x") + 1) / 2.0,
                 (number(from, "z") + number(to, "z") + 1) / 2.0, "gate");
    const json_t *key = cell_of(gate, "key");
    if (!says(gate, "kind", "shortcut")) {
        require_icon(drawn, number(key, "x") + 0.5, number(key, "z") + 0.5, "key");
    }
}

static void check_objects(const json_t *layer, double cell_mm) {
    image drawn = load_layer(layer);
    require_icons_in_cells(drawn, "starts");
    require_icons_in_cells(drawn, "goals");
    for (size_t i = 0; item(dungeon, "gates", i); i++) {
        require_gate_icons(drawn, item(dungeon, "gates", i));
    }
    const json_t *marker = NULL;
    for (size_t i = 0; (marker = item(dungeon, "markers", i)); i++) {
        if (strcmp(json_string_value(json_object_get(marker, "mount")), "landmark") == 0) {
            continue;
        }
        require_icon(drawn, json_number_value(item(marker, "position_mm", 0)) / cell_mm,
                     json_number_value(item(marker, "position_mm", 2)) / cell_mm, "marker");
    }
    stbi_image_free(drawn.pixels);
}

int main(int count, char **arguments) {
    REQUIRE(count == 4, "usage: tiled_pixels DUNGEON.json MAP.tmj TILESET.png");
    dungeon = json_load_file(arguments[1], 0, NULL);
    json_t *map = json_load_file(arguments[2], JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(dungeon && map, "cannot read the JSON");
    image tileset = load(arguments[3], "");
    west = property(map, "origin_x");
    north = property(map, "origin_z");
    width = number(map, "width");
    depth = number(map, "height");

    size_t storeys = (size_t)property(map, "storeys");
    size_t cells = 0;
    for (size_t i = 0; i < storeys; i++) {
        cells += check_storey(item(map, "layers", i), tileset);
    }
    REQUIRE(cells == json_array_size(json_object_get(dungeon, "cells")),
            "the storeys hold %zu cells, which is not each cell once", cells);
    check_objects(item(map, "layers", storeys), property(map, "cell_mm"));
    stbi_image_free(tileset.pixels);
    json_decref(map);
    json_decref(dungeon);
    return 0;
}
