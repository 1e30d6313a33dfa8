/* Tiled maps, parsed back. tests/exports has Tiled itself draw them. */
/* First, or the core's parameters would shadow the globals below. */
#include "labels.h"
#include "world.h"

#include "image.h"
#include "map.h"

#include <stdio.h>

static void the_map_says_where_it_came_from(void **state) {
    (void)state;
    export_map("dungeon.cell_mm=3000\n" FURNISHED, UINT64_MAX);
    assert_property(map, "seed", "18446744073709551615");
    assert_property(map, "hash", json_string_value(json_object_get(document, "hash")));
    assert_property(map, "theme", "building");
    assert_int_equal(number_property(map, "cell_mm"), 3000);
    assert_int_equal(number_property(map, "step_mm"), 1750);
    assert_text(item_of(map, "tilesets", 0), "image", "art/\"\xC3\xA9\".png");
    assert_number(item_of(map, "layers", 1), "id", 2);
    assert_number(map, "nextlayerid", 3);
    int32_t count = (int32_t)json_array_size(objects());
    for (int32_t i = 0; i < count; i++) {
        assert_number(json_array_get(objects(), (size_t)i), "id", i + 1);
    }
    assert_number(map, "nextobjectid", count + 1);
}

static void one_storey_is_the_librarys_tile_map(void **state) {
    (void)state;
    static const char *const types[] = {"", "wall", "corridor", "room", "doorway", "hub", "chasm"};
    export_map("leveling.slope=stairs\n" FURNISHED, 3);
    uint32_t seen = 0;
    int32_t slopes = 0;
    int32_t width = number_of(map, "width");
    for (int32_t at = 0; at < width * number_of(map, "height"); at++) {
        digdun_rect column = {number_property(map, "origin_x") + at % width,
                              number_property(map, "origin_z") + at / width, 1, 1};
        uint8_t wanted = 0;
        int32_t index = 0;
        digdun_copy_tiles(dungeon, &column, DIGDUN_TOP, &wanted, &index, NULL);
        seen |= 1U << wanted;
        json_int_t gid = gid_at(0, at % width, at / width);
        if (wanted == DIGDUN_TILE_ROCK) {
            assert_int_equal(gid, 0);
            continue;
        }
        const json_t *tile = tile_of(gid);
        assert_text(tile, "type", types[wanted]);
        assert_int_equal(is_set(tile, "walkable"), index != DIGDUN_NONE);
        assert_int_equal(is_set(tile, "blocks_sight"), wanted == DIGDUN_TILE_WALL);
        digdun_cell cell = ddio_cell(dungeon, index);
        if (ddio_uphill_side(&cell) != DIGDUN_NONE) {
            assert_property(tile, "uphill", sides[ddio_uphill_side(&cell)]);
            assert_property(tile, "slope", "stairs");
            slopes++;
        }
    }
    assert_int_equal(seen, 127);
    assert_true(slopes > 0);
}

static void gates_keys_rooms_and_ends_are_objects(void **state) {
    (void)state;
    export_map(FURNISHED, 3);
    assert_icon(object_of("start", 0), ddio_start(dungeon, 0).cell, DIGDUN_NONE);
    assert_property(object_of("start", 0), "facing", sides[ddio_start(dungeon, 0).facing]);
    assert_icon(object_of("goal", 0), ddio_goal(dungeon, 0).cell, DIGDUN_NONE);
    for (int32_t i = 0; i < 3; i++) {
        digdun_gate gate = ddio_gate(dungeon, i);
        assert_icon(object_of("gate", i), gate.from, gate.side);
        assert_icon(object_of("key", i), gate.key, DIGDUN_NONE);
        assert_int_equal(number_property(object_of("key", i), "gate"), i);
        assert_number(property(object_of("gate", i), "key", "object"), "value",
                      number_of(object_of("key", i), "id"));
    }
    for (int32_t i = 0; i < digdun_room_count(dungeon); i++) {
        digdun_rect area = ddio_room(dungeon, i).area;
        const json_t *room = object_of("room", i);
        assert_number(room, "x", (area.x - number_property(map, "origin_x")) * SIZE);
        assert_number(room, "y", (area.z - number_property(map, "origin_z")) * SIZE);
        assert_number(room, "width", area.width * SIZE);
        assert_number(room, "height", area.depth * SIZE);
    }
}

static void markers_keep_their_details(void **state) {
    (void)state;
    export_map(FURNISHED, 3);
    int32_t counts[DIGDUN_MARKER_QUEST + 1] = {0};
    int32_t in_hollows = 0;
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        digdun_marker marker = ddio_marker(dungeon, i);
        if (marker.mount == DIGDUN_MOUNT_LANDMARK) {
            in_hollows++;
            continue;
        }
        const json_t *record = item_of(document, "markers", i);
        const json_t *object = object_of(ddio_marker_kind_name(marker.kind), counts[marker.kind]++);
        char text[16];
        assert_in_cell(object, marker.cell);
        assert_in_range(number_of(object, "x") + SIZE / 2 -
                            number_property(object, "column") * SIZE,
                        0, SIZE - 1);
        assert_in_range(number_of(object, "y") - SIZE / 2 - number_property(object, "row") * SIZE,
                        0, SIZE - 1);
        assert_property(object, "tag", marker.tag);
        assert_property(object, "facing", sides[marker.facing]);
        assert_property(object, "mount", json_string_value(json_object_get(record, "mount")));
        snprintf(text, sizeof text, "%u", (unsigned)marker.variant);
        assert_property(object, "variant", text);
        if (marker.kind == DIGDUN_MARKER_LIGHT) {
            snprintf(text, sizeof text, "#ff%06x", (unsigned)marker.color);
            assert_text(property(object, "color", "color"), "value", text);
            assert_int_equal(number_property(object, "range_mm"), marker.range_mm);
        } else if (marker.radius_mm > 0) {
            assert_int_equal(number_property(object, "radius_mm"), marker.radius_mm);
        }
    }
    assert_true(counts[DIGDUN_MARKER_LIGHT] && counts[DIGDUN_MARKER_PILLAR] &&
                counts[DIGDUN_MARKER_CUSTOM] && in_hollows);
    assert_null(object_of("light", counts[DIGDUN_MARKER_LIGHT]));
}

static int32_t side_of(const json_t *object) {
    int32_t side = 0;
    while (side < 3 && !says(property(object, "side", "string"), "value", sides[side])) {
        side++;
    }
    return side;
}

/* Walks as a game would that has only the map. Returns how many tiles it reached. */
static int32_t flood(int32_t storey, int32_t column, int32_t row) {
    int32_t width = number_of(map, "width");
    int32_t area = width * number_of(map, "height");
    size_t size = (size_t)area * (size_t)number_property(map, "storeys");
    int32_t(*steps)[4] = calloc(size, sizeof *steps); /* storeys climbed, by tile and side */
    int32_t *queue = calloc(size, sizeof *queue);
    bool *seen = calloc(size, sizeof *seen);
    const json_t *way = NULL;
    for (int32_t i = 0; (way = object_of("exit", i)); i++) {
        int32_t from = number_property(way, "storey");
        steps[from * area + number_property(way, "row") * width + number_property(way, "column")]
             [side_of(way)] = number_property(way, "to_storey") - from;
        assert_non_null(property(
            tile_of(gid_at(from, number_property(way, "column"), number_property(way, "row"))),
            "exit", "string"));
    }
    int32_t count = 1;
    queue[0] = storey * area + row * width + column;
    seen[queue[0]] = true;
    for (int32_t i = 0; i < 4 * count; i++) {
        int32_t at = queue[i / 4];
        int32_t next =
            at + steps[at][i % 4] * area + ddio_side_z(i % 4) * width + ddio_side_x(i % 4);
        if (!seen[next] &&
            is_set(tile_of(gid_at(next / area, next % width, next % area / width)), "walkable")) {
            seen[next] = true;
            queue[count++] = next;
        }
    }
    free(seen);
    free(queue);
    free(steps);
    return count;
}

static void exits_and_lifts_join_the_storeys(void **state) {
    (void)state;
    export_map("leveling.lift=rope\nleveling.terrace=off\n" CROWDED, 1);
    assert_true(number_property(map, "storeys") > 2);
    const json_t *start = object_of("start", 0);
    assert_int_equal(flood(number_property(start, "storey"), number_property(start, "column"),
                           number_property(start, "row")),
                     digdun_cell_count(dungeon));
    int32_t lifts = 0;
    for (const json_t *lift = NULL; (lift = object_of("lift", lifts)); lifts++) {
        int32_t index = number_property(lift, "cell");
        digdun_cell cell = ddio_cell(dungeon, index);
        assert_icon(lift, index, side_of(lift));
        assert_property(lift, "via", "rope");
        assert_int_equal(number_property(lift, "rise"),
                         ddio_cell(dungeon, cell.links[side_of(lift)]).floor - cell.floor);
    }
    assert_true(lifts > 0);
    assert_int_equal(lifts, ddio_stats(dungeon).lifts);
}

static void pools_are_tiles_and_barriers_objects(void **state) {
    (void)state;
    static const char *const grounds[] = {"", "water", "deep", "lava", "bridge"};
    static const char *const kinds[] = {[DIGDUN_BARRIER_DOOR] = "door",
                                        [DIGDUN_BARRIER_SECRET] = "secret",
                                        [DIGDUN_BARRIER_ONE_WAY] = "one_way"};
    dungeon = world_dungeon();
    document = NULL;
    parse_map();
    int32_t safe = 0;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        json_int_t gid = gid_at(0, cell.x - number_property(map, "origin_x"),
                                cell.z - number_property(map, "origin_z"));
        safe += !ddio_is_unsafe(cell.ground);
        if (cell.ground != DIGDUN_GROUND_DRY) {
            assert_int_equal(gid, 62 + cell.ground);
            assert_text(tile_of(gid), "type", grounds[cell.ground]);
            assert_false(is_set(tile_of(gid), "blocks_sight"));
        }
    }
    const json_t *start = object_of("start", 0);
    assert_int_equal(flood(0, number_property(start, "column"), number_property(start, "row")),
                     safe);
    int32_t counts[DDIO_COUNT(kinds)] = {0};
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        digdun_barrier barrier = ddio_barrier(dungeon, i);
        const json_t *object = object_of(kinds[barrier.kind], counts[barrier.kind]++);
        assert_icon(object, barrier.from,
                    barrier.kind == DIGDUN_BARRIER_ONE_WAY ? barrier.side : DIGDUN_NONE);
        assert_int_equal(number_property(object, "barrier"), i);
        assert_property(object, "side", sides[barrier.side]);
        if (barrier.kind == DIGDUN_BARRIER_ONE_WAY) {
            assert_number(object, "gid", 69 + barrier.side);
        }
    }
    /* An image that a game has already painted must still fit. */
    assert_number(item_of(map, "tilesets", 0), "imagewidth", 384);
    assert_number(item_of(map, "tilesets", 0), "imageheight", 256);
    assert_text(tile_of(73), "type", "start");
}

static void names_stay_text(void **state) {
    (void)state;
    export_map(TWO_ROOMS, 1);
    assert_text(object_of("room", 0), "name", "West \"\xC3\xA9\" %s\\");
    json_decref(map);
    assert_true(ddn_name_room(dungeon, 0, "porch"));
    parse_map();
    assert_text(object_of("room", 0), "name", "porch");
    assert_property(object_of("room", 0), "unit", "West \"\xC3\xA9\" %s\\");
    free_all(NULL);
    export_map("[marker.\"},%n<\xC3\xA9>\\]\ncount=1\n", 1);
    int32_t found = 0;
    for (int32_t i = 0; object_of("custom", i); i++) {
        found += says(object_of("custom", i), "name", "\"},%n<\xC3\xA9>\\");
    }
    assert_int_equal(found, 1);
}

static void each_tile_has_a_picture_of_its_own(void **state) {
    (void)state;
    dungeon = labelled_dungeon();
    document = NULL;
    parse_map();
    const json_t *tileset = item_of(map, "tilesets", 0);
    capture png = {0};
    assert_int_equal(digdun_write_tileset(capture_write, &png, NULL), DIGDUN_OK);
    const image picture = image_of(png.text, png.size);
    const int32_t width = picture.width;
    const int32_t height = picture.height;
    uint8_t *pixels = picture.pixels;
    assert_number(tileset, "imagewidth", width);
    assert_number(tileset, "imageheight", height);
    assert_number(tileset, "tilecount", width / SIZE * height / SIZE);
    static uint8_t tiles[96][SIZE * SIZE][4];
    int32_t count = (int32_t)json_array_size(json_object_get(tileset, "tiles"));
    assert_in_range(count, 1, DDIO_COUNT(tiles));
    for (int32_t i = 0; i < count; i++) {
        const json_t *tile = item_of(tileset, "tiles", i);
        int32_t left = number_of(tile, "id") % number_of(tileset, "columns") * SIZE;
        int32_t top = number_of(tile, "id") / number_of(tileset, "columns") * SIZE;
        int32_t opaque = 0;
        for (int32_t at = 0; at < SIZE * SIZE; at++) {
            memcpy(tiles[i][at],
                   pixels + 4 * (size_t)((top + at / SIZE) * width + left + at % SIZE), 4);
            opaque += tiles[i][at][3] == 255;
        }
        /* The ground fills its tile, and shows around an icon. */
        assert_true(property(tile, "walkable", "bool") ? opaque == SIZE * SIZE
                                                       : opaque > 0 && tiles[i][0][3] == 0);
        for (int32_t other = 0; other < i; other++) {
            assert_memory_not_equal(tiles[i], tiles[other], sizeof *tiles);
        }
    }
    free(pixels);
    free(png.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_map_says_where_it_came_from, free_all),
        cmocka_unit_test_teardown(one_storey_is_the_librarys_tile_map, free_all),
        cmocka_unit_test_teardown(gates_keys_rooms_and_ends_are_objects, free_all),
        cmocka_unit_test_teardown(markers_keep_their_details, free_all),
        cmocka_unit_test_teardown(exits_and_lifts_join_the_storeys, free_all),
        cmocka_unit_test_teardown(pools_are_tiles_and_barriers_objects, free_all),
        cmocka_unit_test_teardown(names_stay_text, free_all),
        cmocka_unit_test_teardown(each_tile_has_a_picture_of_its_own, free_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
