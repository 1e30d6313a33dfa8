/* Shortcuts, shared keys and names, in every format. */
#include "games/temple.h"
#include "labels.h"
#include "pictures.h"
#include "plans.h"

/* Last, or the parameters of those above would shadow their globals. */
#include "map.h"
#include "scene.h"

static int make_dungeon(void **state) {
    (void)state;
    dungeon = labelled_dungeon();
    parse_map();
    return parse_json();
}

static void json_has_kinds_and_names(void **state) {
    (void)state;
    static const char *const names[] = {"", SHORTCUT_NAME, GATE_NAME, ""};
    for (int32_t i = 0; i < DDIO_COUNT(names); i++) {
        assert_text(item_of(document, "gates", i), "kind", i == SHORTCUT ? "shortcut" : "key");
        assert_text(item_of(document, "gates", i), "name", names[i]);
    }
    for (int32_t i = 0; i < digdun_room_count(dungeon); i++) {
        assert_text(item_of(document, "rooms", i), "name", i == NAMED_ROOM ? ROOM_NAME : "");
    }
}

static void tiled_has_one_object_for_each_key(void **state) {
    (void)state;
    const json_t *shared = object_of("key", 0);
    assert_icon(shared, ddio_gate(dungeon, FIRST_SHARER).key, DIGDUN_NONE);
    assert_property(shared, "gates", "0, 2");
    assert_icon(object_of("key", 1), ddio_gate(dungeon, KEY_AT_ITS_GATE).from, DIGDUN_NONE);
    assert_null(property(object_of("key", 1), "gates", "string"));
    assert_null(object_of("key", 2));
    for (int32_t i = 0; i < 3; i++) {
        assert_number(property(object_of("gate", i), "key", "object"), "value",
                      number_of(object_of("key", i / 2), "id"));
        assert_text(object_of("gate", i), "name", i == 1 ? GATE_NAME : "gate");
    }
    const json_t *shortcut = object_of("shortcut", 0);
    assert_icon(shortcut, ddio_gate(dungeon, SHORTCUT).from, ddio_gate(dungeon, SHORTCUT).side);
    assert_text(shortcut, "name", SHORTCUT_NAME);
    assert_int_equal(number_property(shortcut, "gate"), SHORTCUT);
    assert_null(property(shortcut, "key", "object"));
    assert_text(object_of("room", NAMED_ROOM), "name", ROOM_NAME);
    assert_text(object_of("room", 0), "name", "room");
}

static const json_t *extras_of(const scene *made, const char *kind, int32_t index) {
    return json_object_get(node_of(made, kind, index), "extras");
}

/* Leaving nodes out must not shift any into another's group. */
static void assert_group(const scene *made, const char *name, const char *kind, size_t count) {
    const json_t *root = item_of(made->json, "nodes", 0);
    const json_t *group = NULL;
    for (int32_t i = 0; !says(group, "name", name); i++) {
        group = item_of(made->json, "nodes", json_integer_value(item_of(root, "children", i)));
    }
    assert_int_equal(json_array_size(json_object_get(group, "children")), count);
    for (json_int_t i = 0; i < (json_int_t)count; i++) {
        const json_t *node =
            item_of(made->json, "nodes", json_integer_value(item_of(group, "children", i)));
        assert_text(json_object_get(node, "extras"), "kind", kind);
    }
}

static void gltf_has_one_node_for_each_key_and_named_room(void **state) {
    (void)state;
    const digdun_glb_config plain = {.struct_size = sizeof plain, .no_textures = 1};
    scene made = scene_of(labelled_dungeon(), &plain);
    assert_group(&made, "keys", "key", 2);
    assert_group(&made, "rooms", "room", 1);
    assert_group(&made, "route", "waypoint", (size_t)digdun_route_count(dungeon));
    const json_t *shared = extras_of(&made, "key", FIRST_SHARER);
    assert_int_equal(json_array_size(json_object_get(shared, "gates")), 2);
    assert_int_equal(json_integer_value(item_of(shared, "gates", 1)), SECOND_SHARER);
    assert_number(extras_of(&made, "gate", SECOND_SHARER), "key", number_of(shared, "cell"));
    assert_number(extras_of(&made, "key", KEY_AT_ITS_GATE), "cell",
                  ddio_gate(dungeon, KEY_AT_ITS_GATE).from);
    assert_text(extras_of(&made, "gate", SHORTCUT), "type", "shortcut");
    assert_text(extras_of(&made, "gate", SECOND_SHARER), "name", GATE_NAME);
    assert_null(json_object_get(extras_of(&made, "gate", FIRST_SHARER), "name"));
    const json_t *room = extras_of(&made, "room", NAMED_ROOM);
    assert_text(room, "name", ROOM_NAME);
    assert_int_equal(ddio_cell(dungeon, number_of(room, "cell")).room, NAMED_ROOM);
    /* Godot takes parts of a node's own name for orders. */
    assert_text(node_of(&made, "room", NAMED_ROOM), "name", "room_2");
    assert_text(node_of(&made, "gate", SECOND_SHARER), "name", "gate_2");
    free_scene(&made);
}

static char character_of(const char *written, int32_t index) {
    plan shown = {.rows = written};
    assert_true(next_plan(&written, &shown));
    return character_at(&shown, ddio_cell(dungeon, index).x, ddio_cell(dungeon, index).z);
}

static void assert_gate_line(const char *written, int32_t index, const char *title, const char *key,
                             const char *end) {
    digdun_cell to = ddio_cell(dungeon, ddio_gate(dungeon, index).to);
    digdun_cell at = ddio_cell(dungeon, ddio_gate(dungeon, index).key);
    char line[256];
    snprintf(line, sizeof line, "\n%s: x %d, z %d, floor %d; %s: x %d, z %d, floor %d%s\n", title,
             to.x, to.z, to.floor, key, at.x, at.z, at.floor, end);
    assert_contains(written, line);
}

static void text_numbers_gates_by_their_keys(void **state) {
    (void)state;
    char *written = text_of(dungeon, 0);
    assert_int_equal(character_of(written, ddio_gate(dungeon, FIRST_SHARER).key), '1');
    assert_int_equal(character_of(written, ddio_gate(dungeon, SECOND_SHARER).from), '1');
    assert_int_equal(character_of(written, ddio_gate(dungeon, KEY_AT_ITS_GATE).key), '4');
    assert_int_equal(character_of(written, ddio_gate(dungeon, SHORTCUT).to), '_');
    assert_not_in_range(character_of(written, ddio_gate(dungeon, SHORTCUT).from), '1', '9');
    assert_contains(written, "_ shortcut");
    assert_contains(written, "1 key 1 or a gate that it opens");
    assert_null(strstr(written, "gate 2 or"));
    assert_null(strstr(written, "gate 3 or"));
    assert_gate_line(written, SHORTCUT, "Gate 2 (" SHORTCUT_NAME ")", "shortcut, opened from", "");
    assert_gate_line(written, SECOND_SHARER, "Gate 3 (" GATE_NAME ")", "key",
                     ", which opens gates 1, 3");
    assert_gate_line(written, KEY_AT_ITS_GATE, "Gate 4", "key", "");
    digdun_room room = ddio_room(dungeon, NAMED_ROOM);
    char line[128];
    snprintf(line, sizeof line, "\nRoom %s: x %d to %d, z %d to %d, floor %d\n", ROOM_NAME,
             room.area.x, room.area.x + room.area.width - 1, room.area.z,
             room.area.z + room.area.depth - 1, room.floor);
    assert_contains(written, line);
    free(written);
}

static void one_key_may_open_every_gate(void **state) {
    (void)state;
    digdun_dungeon *maze =
        dungeon_from(BARE "dungeon.method=maze\nmaze.width=61\nmaze.depth=61\ngates.count=32", 1);
    for (int32_t i = 1; i < DIGDUN_MAX_GATES; i++) {
        maze->gates.items[i].key = maze->gates.items[0].key;
    }
    char *written = text_of(maze, 0);
    assert_contains(written, "which opens gates 1, 2, 3, ");
    assert_contains(written, ", 30, 31, 32\n");
    assert_null(strstr(written, "or its key"));
    assert_null(strstr(written, "after 9"));
    free(written);
    digdun_dungeon_destroy(maze);
}

static void pictures_colour_gates_by_their_keys(void **state) {
    (void)state;
    for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
        view drawn = draw(dungeon, from);
        for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
            assert_int_equal(count_color(&drawn.picture, 1, 0, ddio_gate_color(i)) > 0,
                             i == FIRST_SHARER || i == KEY_AT_ITS_GATE);
        }
        assert_true(count_color(&drawn.picture, 1, 0, DDIO_SHORTCUT) > 100);
        for (int32_t listed = 1; listed >= 0; listed--, drawn.shown.shortcuts = false) {
            image legend = legend_of(&drawn.shown);
            assert_int_equal(count_color(&legend, 1, 0, DDIO_SHORTCUT) > 0, listed);
            free(legend.pixels);
        }
        free(drawn.picture.pixels);
    }
}

/* Counts the pixels that a name changes. None may be part of a badge, or of a wall in the plan. */
static int32_t pixels_of_name(digdun_dungeon *subject, int32_t from, int32_t room,
                              const char *name) {
    view plain = draw(subject, from);
    assert_true(ddn_name_room(subject, room, name));
    view named = draw(subject, from);
    assert_true(ddn_name_room(subject, room, ""));
    int32_t changed = 0;
    for (int32_t y = 0; y < plain.picture.height; y++) {
        for (int32_t x = 0; x < plain.picture.width; x++) {
            const ddio_color before = pixel_at(&plain.picture, x, y);
            const bool is_changed = before != pixel_at(&named.picture, x, y);
            assert_false(is_changed && (before == DDIO_WHITE || before == ddio_gate_color(0) ||
                                        (before == DDIO_INK && from == DIGDUN_VIEW_PLAN)));
            changed += is_changed;
        }
    }
    free(plain.picture.pixels);
    free(named.picture.pixels);
    return changed;
}

static void pictures_name_rooms_where_there_is_space(void **state) {
    (void)state;
    digdun_dungeon *temple = temple_import();
    assert_true(ddn_name_room(temple, 0, ""));
    for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
        assert_int_equal(pixels_of_name(temple, from, 0, "porch \xC3\xA9") > 200,
                         from != DIGDUN_VIEW_SIDE);
    }
    assert_int_equal(
        pixels_of_name(temple, DIGDUN_VIEW_PLAN, 0, "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"), 0);
    digdun_dungeon_destroy(temple);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_kinds_and_names),
        cmocka_unit_test(tiled_has_one_object_for_each_key),
        cmocka_unit_test(gltf_has_one_node_for_each_key_and_named_room),
        cmocka_unit_test(text_numbers_gates_by_their_keys),
        cmocka_unit_test(one_key_may_open_every_gate),
        cmocka_unit_test(pictures_colour_gates_by_their_keys),
        cmocka_unit_test(pictures_name_rooms_where_there_is_space),
    };
    return cmocka_run_group_tests(tests, make_dungeon, free_all);
}
