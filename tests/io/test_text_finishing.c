/* Landmarks, gates and markers in text plans. */
#include "plans.h"

#include <stdio.h>

static digdun_dungeon *dungeon;
static char *text;

static int release(void **state) {
    (void)state;
    free(text);
    digdun_dungeon_destroy(dungeon);
    text = NULL;
    dungeon = NULL;
    return 0;
}

static void print(const char *config, uint64_t seed) {
    release(NULL);
    dungeon = dungeon_from(config, seed);
    text = text_of(dungeon, 0);
}

static plan plan_of(int32_t cell) {
    const char *rest = text;
    plan shown = {.rows = text};
    int32_t floor = ddio_cell(dungeon, cell).floor;
    while (next_plan(&rest, &shown) && !holds(&shown, floor)) {
    }
    assert_true(holds(&shown, floor));
    return shown;
}

static char character_of(int32_t index) {
    plan shown = plan_of(index);
    digdun_cell cell = ddio_cell(dungeon, index);
    return character_at(&shown, cell.x, cell.z);
}

static void assert_one_of(char found, const char *allowed) {
    if (!strchr(allowed, found)) {
        fail_msg("'%c' is not one of '%s' in: %s", found, allowed, text);
    }
}

static bool has_cell(const plan *shown, int32_t x, int32_t z) {
    int32_t cells[64];
    bool found = false;
    for (int32_t i = digdun_column_cells(dungeon, x, z, cells, DDIO_COUNT(cells)); i-- > 0;) {
        found |= holds(shown, ddio_cell(dungeon, cells[i]).floor);
    }
    return found;
}

static void landmarks_take_only_rock_however_far_they_reach(void **state) {
    (void)state;
    int32_t beyond = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        print(seed % 2 ? CROWDED : "landmarks.hollow_size=9\nlandmarks.chasm_size=6", seed);
        for (int32_t i = 0; i < digdun_landmark_count(dungeon); i++) {
            digdun_landmark landmark = ddio_landmark(dungeon, i);
            plan shown = plan_of(landmark.anchor);
            ddio_columns columns = ddio_columns_of(&landmark);
            for (int32_t n = 0; n < columns.count; n++) {
                ddio_column at = columns.items[n];
                const char *signs = landmark.kind == DIGDUN_LANDMARK_CHASM ? "~" : "%~";
                assert_int_equal(!strchr(signs, character_at(&shown, at.x, at.z)),
                                 has_cell(&shown, at.x, at.z));
                beyond += at.x < ddio_info(dungeon).area.x - 1;
            }
        }
    }
    assert_true(beyond > 0);
}

static void markers_have_their_characters(void **state) {
    (void)state;
    static const char characters[] = {
        [DIGDUN_MARKER_PILLAR] = 'o', [DIGDUN_MARKER_FOUNTAIN] = 'f', [DIGDUN_MARKER_MONSTER] = 'm',
        [DIGDUN_MARKER_ITEM] = 'i',   [DIGDUN_MARKER_TREASURE] = 't', [DIGDUN_MARKER_QUEST] = 'H'};
    for (uint64_t seed = 0; seed < 10; seed++) {
        print(FURNISHED, seed);
        for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
            digdun_marker marker = ddio_marker(dungeon, i);
            char allowed[] = "?L|=SG"; /* the rest matter more */
            allowed[0] = characters[marker.kind];
            if (marker.kind == DIGDUN_MARKER_CUSTOM) {
                allowed[0] = strcmp(marker.tag, "Boss") == 0 ? 'b' : '!';
            }
            if (marker.kind != DIGDUN_MARKER_LIGHT) {
                assert_one_of(character_of(marker.cell), allowed);
            }
        }
        assert_contains(text, "H hub and quest");
        assert_contains(text, "! marker trap");
        assert_contains(text, "m monster");
    }
}

static void lights_change_only_plain_floors(void **state) {
    (void)state;
    print("dressing.lights_per_100=0", 1);
    assert_null(strstr(text, "light"));
    char *dark = text_of(dungeon, 0);
    print("", 1);
    size_t length = (size_t)(strstr(text, "S start") - text);
    int32_t changed = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != dark[i]) {
            assert_int_equal(text[i], dark[i] == '.' ? ',' : ';');
            assert_one_of(dark[i], ".:h");
            changed++;
        }
    }
    int32_t lit = 0;
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        digdun_marker marker = ddio_marker(dungeon, i);
        lit += marker.kind == DIGDUN_MARKER_LIGHT && strchr(",;", character_of(marker.cell));
    }
    assert_in_range(changed, 10, lit);
    free(dark);
}

static bool holds_key(int32_t cell) {
    bool found = false;
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        found |= ddio_gate(dungeon, i).key == cell;
    }
    return found;
}

static void gates_and_keys_share_numbers(void **state) {
    (void)state;
    print(BARE "dungeon.method=maze\nmaze.width=41\nmaze.depth=41\ngates.count=11", 1);
    for (int32_t i = 0; i < 11; i++) {
        digdun_gate gate = ddio_gate(dungeon, i);
        assert_int_equal(character_of(gate.key), i < 9 ? '1' + i : 'k');
        /* The bar steps back for a key or the goal, and the number is left out where there is no
         * space. */
        bool steps_back = holds_key(gate.to) || gate.to == ddio_goal(dungeon, 0).cell;
        assert_int_equal(character_of(steps_back ? gate.from : gate.to), gate.side % 2 ? '|' : '=');
        if (!steps_back && !holds_key(gate.from)) {
            assert_int_equal(character_of(gate.from), i < 9 ? '1' + i : '*');
        }
        digdun_cell to = ddio_cell(dungeon, gate.to);
        digdun_cell key = ddio_cell(dungeon, gate.key);
        char line[128];
        snprintf(line, sizeof line, "\nGate %d: x %d, z %d, floor 0; key: x %d, z %d, floor 0\n",
                 i + 1, to.x, to.z, key.x, key.z);
        assert_contains(text, line);
    }
    assert_contains(text, "1 gate 1 or its key   2 gate 2");
}

static void rules_are_named_as_they_are_until_characters_run_out(void **state) {
    (void)state;
    char config[512] = "[marker.%s \xC3\xA9]\ncount=3\n";
    for (int i = 0; i < 11; i++) {
        snprintf(config + strlen(config), 32, "[marker.b%c]\ncount=3\n", 'a' + i);
    }
    print(config, 1);
    assert_contains(text, "! marker %s \xC3\xA9");
    assert_contains(text, "b marker ba");
    assert_contains(text, "& marker bb");
    assert_contains(text, " marker bi");
    assert_contains(text, "? other markers");
    assert_null(strstr(text, "marker bj"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landmarks_take_only_rock_however_far_they_reach),
        cmocka_unit_test(markers_have_their_characters),
        cmocka_unit_test(lights_change_only_plain_floors),
        cmocka_unit_test(gates_and_keys_share_numbers),
        cmocka_unit_test(rules_are_named_as_they_are_until_characters_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
