/* A Tiled map, read back. */
#ifndef TESTS_IO_MAP_H
#define TESTS_IO_MAP_H

#include "document.h"

enum {
    SIZE = 32
};

static json_t *map;

static inline void parse_map(void) {
    capture output = {0};
    assert_int_equal(
        digdun_write_tiled(dungeon, "art/\"\xC3\xA9\".png", capture_write, &output, NULL),
        DIGDUN_OK);
    map = json_loads(output.text, JSON_REJECT_DUPLICATES, NULL);
    free(output.text);
    assert_non_null(map);
}

static inline void export_map(const char *config, uint64_t seed) {
    assert_int_equal(parse_json_of(config, seed), 0);
    parse_map();
}

static inline int free_all(void **state) {
    json_decref(map);
    return free_both(state);
}

static inline bool says(const json_t *object, const char *key, const char *text) {
    const char *value = json_string_value(json_object_get(object, key));
    return value && strcmp(value, text) == 0;
}

/* NULL if there is none. */
static inline const json_t *property(const json_t *owner, const char *name, const char *type) {
    const json_t *properties = json_object_get(owner, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        if (says(json_array_get(properties, i), "name", name)) {
            assert_text(json_array_get(properties, i), "type", type);
            return json_array_get(properties, i);
        }
    }
    return NULL;
}

static inline int32_t number_property(const json_t *owner, const char *name) {
    return number_of(property(owner, name, "int"), "value");
}

static inline void assert_property(const json_t *owner, const char *name, const char *text) {
    assert_text(property(owner, name, "string"), "value", text);
}

static inline bool is_set(const json_t *owner, const char *name) {
    return json_is_true(json_object_get(property(owner, name, "bool"), "value"));
}

static inline const json_t *tile_of(json_int_t gid) {
    const json_t *tileset = item_of(map, "tilesets", 0);
    for (int32_t i = 0;; i++) {
        const json_t *tile = item_of(tileset, "tiles", i);
        if (number_of(tile, "id") + number_of(tileset, "firstgid") == gid) {
            return tile;
        }
    }
}

static inline json_int_t gid_at(int32_t storey, int32_t column, int32_t row) {
    return json_integer_value(item_of(item_of(map, "layers", storey), "data",
                                      (json_int_t)row * number_of(map, "width") + column));
}

static inline const json_t *objects(void) {
    return json_object_get(item_of(map, "layers", number_property(map, "storeys")), "objects");
}

/* NULL past the last. */
static inline const json_t *object_of(const char *type, int32_t index) {
    const json_t *all = objects();
    for (size_t i = 0; i < json_array_size(all); i++) {
        if (says(json_array_get(all, i), "type", type) && index-- == 0) {
            return json_array_get(all, i);
        }
    }
    return NULL;
}

static inline void assert_in_cell(const json_t *object, int32_t index) {
    digdun_cell cell = ddio_cell(dungeon, index);
    const json_t *layer = item_of(map, "layers", number_property(object, "storey"));
    assert_true(cell.floor >= number_property(layer, "lowest_floor") &&
                cell.floor <= number_property(layer, "highest_floor"));
    assert_int_equal(number_property(object, "cell"), index);
    assert_int_equal(number_property(object, "floor"), cell.floor);
    assert_int_equal(number_property(object, "column") + number_property(map, "origin_x"), cell.x);
    assert_int_equal(number_property(object, "row") + number_property(map, "origin_z"), cell.z);
}

/* In the middle of the cell, or of one side. */
static inline void assert_icon(const json_t *object, int32_t cell, int32_t side) {
    assert_in_cell(object, cell);
    assert_number(object, "x",
                  number_property(object, "column") * SIZE + ddio_side_x(side) * SIZE / 2);
    assert_number(object, "y",
                  (number_property(object, "row") + 1) * SIZE + ddio_side_z(side) * SIZE / 2);
    assert_true(json_equal(json_object_get(tile_of(number_of(object, "gid")), "type"),
                           json_object_get(object, "type")));
}

#endif
