/* What JSON says of units, markers and regions. */
#include "document.h"

static void assert_flag(const json_t *object, const char *key, int32_t flag) {
    assert_ptr_equal(json_object_get(object, key), json_boolean(flag));
}

static void two_rooms_are_as_drawn(void **state) {
    (void)state;
    assert_int_equal(parse_json_of(TWO_ROOMS, 1), 0);
    const json_t *west = json_array_get(list_of("units", 2), 0);
    assert_text(west, "name", "West \"\xC3\xA9\" %s\\");
    const json_t *closed = item_of(west, "doors", 0);
    assert_text(closed, "facing", "north");
    assert_index(closed, "partner", DIGDUN_NONE);

    const json_t *door = item_of(item_of(document, "units", 1), "doors", 0);
    assert_number(door, "x", number_of(west, "x") + 5);
    assert_number(door, "z", number_of(west, "z") + 1);
    assert_text(door, "facing", "west");
    assert_number(json_object_get(door, "partner"), "unit", 0);
    assert_number(json_object_get(door, "partner"), "door", 1);
}

static void assert_door(const json_t *record, int32_t index) {
    digdun_door door = ddio_door(dungeon, index);
    assert_number(record, "x", door.x);
    assert_number(record, "z", door.z);
    assert_number(record, "floor", door.floor);
    assert_number(record, "width", door.width);
    assert_text(record, "facing", sides[door.facing]);
    const json_t *partner = json_object_get(record, "partner");
    if (door.partner == DIGDUN_NONE) {
        assert_true(json_is_null(partner));
    } else {
        digdun_placement other = ddio_placement(dungeon, number_of(partner, "unit"));
        assert_in_range(number_of(partner, "door"), 0, other.door_count - 1);
        assert_int_equal(other.first_door + number_of(partner, "door"), door.partner);
    }
}

static void units_and_their_cells_match(void **state) {
    (void)state;
    assert_int_equal(parse_json_of("dungeon.method=prefab\nprefab.rooms=60", 1), 0);
    const json_t *units = list_of("units", digdun_placement_count(dungeon));
    int32_t door_cells = 0;
    for (int32_t i = 0; i < digdun_placement_count(dungeon); i++) {
        const json_t *record = json_array_get(units, (size_t)i);
        digdun_placement unit = ddio_placement(dungeon, i);
        assert_text(record, "name", unit.name);
        assert_text(record, "group", unit.room == DIGDUN_NONE ? "passage" : "room");
        digdun_rect area = {number_of(record, "x"), number_of(record, "z"),
                            number_of(record, "width"), number_of(record, "depth")};
        assert_memory_equal(&area, &unit.area, sizeof area);
        assert_number(record, "floor", unit.floor);
        assert_number(record, "ceiling", unit.ceiling);
        assert_number(record, "turn", unit.turn);
        assert_flag(record, "mirrored", unit.mirrored);
        assert_index(record, "room", unit.room);
        assert_int_equal(json_array_size(json_object_get(record, "doors")), unit.door_count);
        for (int32_t n = 0; n < unit.door_count; n++) {
            assert_door(item_of(record, "doors", n), unit.first_door + n);
        }
        for (int32_t n = unit.first_cell; n < unit.first_cell + unit.cell_count; n++) {
            const json_t *cell = item_of(document, "cells", n);
            assert_index(cell, "unit", i);
            assert_index(cell, "zone", DIGDUN_NONE);
            if (ddio_cell(dungeon, n).kind == DIGDUN_CELL_DOOR) {
                assert_text(cell, "kind", "door");
                door_cells++;
            }
        }
    }
    assert_true(door_cells >= 2 * 59);
    assert_index(document, "hub", DIGDUN_NONE);
}

static void markers_stand_on_their_letters(void **state) {
    (void)state;
    static const struct {
        const char *tag;
        int32_t x, z;
    } letters[] = {{"A", 1, 1}, {"G", 8, 1}, {"Z", 8, 3}};
    assert_int_equal(parse_json_of(TWO_ROOMS, 1), 0);
    digdun_placement west = ddio_placement(dungeon, 0);
    for (int32_t i = 0; i < 3; i++) {
        const json_t *record = json_array_get(list_of("markers", 3), (size_t)i);
        digdun_marker marker = ddio_marker(dungeon, i);
        assert_text(record, "kind", "custom");
        assert_text(record, "tag", letters[i].tag);
        assert_text(record, "mount", "floor");
        assert_text(record, "facing", "north");
        assert_index(record, "cell", marker.cell);
        assert_int_equal(json_integer_value(json_object_get(record, "variant")), marker.variant);
        const int32_t mm[] = {(west.area.x + letters[i].x) * 5000 + 2500, west.floor * 1750,
                              (west.area.z + letters[i].z) * 5000 + 2500};
        for (int32_t axis = 0; axis < 3; axis++) {
            assert_int_equal(json_integer_value(item_of(record, "position_mm", axis)), mm[axis]);
        }
    }
}

static void regions_match(void **state) {
    (void)state;
    assert_int_equal(parse_json_of(SHOPS, 1), 0);
    int32_t specials = 0;
    for (int32_t i = 0; i < 16; i++) {
        const json_t *record = json_array_get(list_of("regions", 16), (size_t)i);
        digdun_region region = ddio_region(dungeon, i);
        assert_number(record, "ordinal", i);
        assert_index(record, "room", region.room);
        assert_number(record, "column", region.column);
        assert_number(record, "row", region.row);
        assert_index(record, "parent", region.parent);
        assert_flag(record, "special", region.special);
        specials += region.special;
        int32_t doors = 0;
        for (int32_t side = 0; side < 4; side++) {
            if (region.doors[side] != DIGDUN_NONE) {
                const json_t *door = item_of(record, "doors", doors++);
                assert_int_equal(json_integer_value(door), region.doors[side]);
            }
        }
        assert_int_equal(json_array_size(json_object_get(record, "doors")), doors);
    }
    assert_int_equal(specials, 3);
    list_of("units", 0);
}

static void a_maze_has_no_hub_zones_or_rooms(void **state) {
    (void)state;
    assert_int_equal(parse_json_of("dungeon.method=maze", 1), 0);
    assert_index(document, "hub", DIGDUN_NONE);
    assert_index(item_of(document, "cells", 0), "zone", DIGDUN_NONE);
    assert_index(item_of(document, "cells", 0), "unit", DIGDUN_NONE);
    list_of("rooms", 0);
    list_of("regions", 0);
}

static void options_have_the_ways_and_nodes(void **state) {
    (void)state;
    assert_int_equal(
        parse_json_of("[dungeon]\nmethod = graph\n[graph]\nways = a-b[k]c\n[node.b]\nkey = k\n", 1),
        0);
    const json_t *options = json_object_get(document, "options");
    assert_text(options, "graph.ways", "a - b [k] c");
    assert_text(options, "node.b.key", "k");
    assert_text(options, "node.b.floor", "auto");
    assert_null(json_object_get(options, "node.a.key"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(two_rooms_are_as_drawn, free_both),
        cmocka_unit_test_teardown(units_and_their_cells_match, free_both),
        cmocka_unit_test_teardown(markers_stand_on_their_letters, free_both),
        cmocka_unit_test_teardown(regions_match, free_both),
        cmocka_unit_test_teardown(options_have_the_ways_and_nodes, free_both),
        cmocka_unit_test_teardown(a_maze_has_no_hub_zones_or_rooms, free_both),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
