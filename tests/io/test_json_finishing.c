/* What JSON says of landmarks, gates and dressing. */
#include "document.h"

#define ODD_NAME "\"\xC3\xA9\" %s\\"

static int write_and_parse(void **state) {
    (void)state;
    return parse_json_of(
        "landmarks.chasm_size=5\n" FURNISHED "[marker." ODD_NAME "]\ncount=2\nwhere=special\n", 1);
}

static void landmarks_have_a_span_for_each_column(void **state) {
    (void)state;
    int32_t chasms = 0;
    for (int32_t i = 0; i < 6; i++) {
        const json_t *record = json_array_get(list_of("landmarks", 6), (size_t)i);
        digdun_landmark landmark = ddio_landmark(dungeon, i);
        assert_text(record, "kind", landmark.kind == DIGDUN_LANDMARK_CHASM ? "chasm" : "hollow");
        assert_index(record, "anchor", landmark.anchor);
        chasms += landmark.kind == DIGDUN_LANDMARK_CHASM;
        uint32_t rows[DIGDUN_MAX_LANDMARK_SIZE] = {0};
        for (size_t n = 0; n < json_array_size(json_object_get(record, "spans")); n++) {
            const json_t *span = item_of(record, "spans", (json_int_t)n);
            assert_number(span, "floor", landmark.floor);
            assert_number(span, "ceiling", landmark.ceiling);
            /* Adding, so that a column given twice would show. */
            rows[number_of(span, "z") - landmark.area.z] +=
                1U << (number_of(span, "x") - landmark.area.x);
        }
        assert_memory_equal(rows, landmark.rows, sizeof rows);
    }
    assert_int_equal(chasms, 2);
}

static void gates_match(void **state) {
    (void)state;
    for (int32_t i = 0; i < 3; i++) {
        const json_t *record = json_array_get(list_of("gates", 3), (size_t)i);
        digdun_gate gate = ddio_gate(dungeon, i);
        assert_index(record, "from", gate.from);
        assert_index(record, "to", gate.to);
        assert_index(record, "key", gate.key);
        assert_text(record, "side", sides[gate.side]);
    }
}

static void assert_keys_of_its_kind(const json_t *record, const digdun_marker *marker) {
    size_t keys = 7;
    if (marker->kind == DIGDUN_MARKER_LIGHT) {
        const char *color = json_string_value(json_object_get(record, "color"));
        assert_true(color && color[0] == '#' && strlen(color) == 7);
        assert_int_equal(strtol(color + 1, NULL, 16), marker->color);
        assert_number(record, "range_mm", marker->range_mm);
        keys += 2;
    } else if (marker->kind == DIGDUN_MARKER_PILLAR || marker->kind == DIGDUN_MARKER_FOUNTAIN) {
        assert_number(record, "radius_mm", marker->radius_mm);
        keys++;
    }
    assert_int_equal(json_object_size(record), keys);
}

static void markers_of_every_kind_match(void **state) {
    (void)state;
    static const char *const kinds[] = {
        [DIGDUN_MARKER_CUSTOM] = "custom",     [DIGDUN_MARKER_PILLAR] = "pillar",
        [DIGDUN_MARKER_FOUNTAIN] = "fountain", [DIGDUN_MARKER_LIGHT] = "light",
        [DIGDUN_MARKER_MONSTER] = "monster",   [DIGDUN_MARKER_ITEM] = "item",
        [DIGDUN_MARKER_TREASURE] = "treasure", [DIGDUN_MARKER_QUEST] = "quest"};
    static const char *const mounts[] = {[DIGDUN_MOUNT_FLOOR] = "floor",
                                         [DIGDUN_MOUNT_WALL] = "wall",
                                         [DIGDUN_MOUNT_CEILING] = "ceiling",
                                         [DIGDUN_MOUNT_PILLAR] = "pillar",
                                         [DIGDUN_MOUNT_LANDMARK] = "landmark"};
    const json_t *markers = list_of("markers", digdun_marker_count(dungeon));
    uint32_t seen = 0;
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        const json_t *record = json_array_get(markers, (size_t)i);
        digdun_marker marker = ddio_marker(dungeon, i);
        assert_text(record, "kind", kinds[marker.kind]);
        assert_text(record, "mount", mounts[marker.mount]);
        assert_text(record, "tag", marker.tag);
        assert_text(record, "facing", sides[marker.facing]);
        assert_index(record, "cell", marker.cell);
        for (int32_t axis = 0; axis < 3; axis++) {
            assert_int_equal(json_integer_value(item_of(record, "position_mm", axis)),
                             marker.position_mm[axis]);
        }
        assert_keys_of_its_kind(record, &marker);
        seen |= 1U << marker.kind;
    }
    assert_int_equal(seen, (1U << DDIO_COUNT(kinds)) - 1);
}

static void the_report_has_every_tally(void **state) {
    (void)state;
    static const struct {
        const char *name;
        int32_t wanted, made;
    } tallies[] = {
        {"hollows", 4, 4}, {"chasms", 2, 2}, {"marker.trap", 4, 4}, {"marker." ODD_NAME, 2, 0}};
    const json_t *report = json_object_get(document, "report");
    assert_int_equal(json_object_size(report), 1 + digdun_tally_count(dungeon));
    for (int32_t i = 0; i < DDIO_COUNT(tallies); i++) {
        assert_number(json_object_get(report, tallies[i].name), "wanted", tallies[i].wanted);
        assert_number(json_object_get(report, tallies[i].name), "made", tallies[i].made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landmarks_have_a_span_for_each_column),
        cmocka_unit_test(gates_match),
        cmocka_unit_test(markers_of_every_kind_match),
        cmocka_unit_test(the_report_has_every_tally),
    };
    return cmocka_run_group_tests(tests, write_and_parse, free_both);
}
