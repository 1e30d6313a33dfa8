/* Landmarks, gates and markers in pictures. */
#include "pictures.h"

/* By kind of marker. A light has its own, and custom markers are tiles. */
static const ddio_color marker_colors[] = {
    [DIGDUN_MARKER_PILLAR] = DDIO_PILLAR,   [DIGDUN_MARKER_FOUNTAIN] = DDIO_WATER,
    [DIGDUN_MARKER_MONSTER] = DDIO_MONSTER, [DIGDUN_MARKER_ITEM] = DDIO_ITEM,
    [DIGDUN_MARKER_TREASURE] = DDIO_GOLD,   [DIGDUN_MARKER_QUEST] = DDIO_QUEST};

static bool is_near(const view *drawn, int32_t index, double reach, ddio_color color) {
    digdun_cell cell = ddio_cell(drawn->scene.dungeon, index);
    ddio_point at = ddio_project(&drawn->scene, ddio_centre(&cell));
    int32_t pixels = (int32_t)(reach * drawn->scene.scale);
    for (int32_t y = -pixels; y <= pixels; y++) {
        for (int32_t x = -pixels; x <= pixels; x++) {
            double column = fmax(0, fmin(at.x + x, drawn->picture.width - 1));
            double row = fmax(0, fmin(at.y + y, drawn->picture.height - 1));
            if (pixel_at(&drawn->picture, column, row) == color) {
                return true;
            }
        }
    }
    return false;
}

static void markers_gates_and_keys_are_at_their_cells_in_every_view(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(FURNISHED, 1);
    for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
        view drawn = draw(dungeon, from);
        int32_t missed = 0;
        int32_t sought = 0;
        for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
            digdun_marker marker = ddio_marker(dungeon, i);
            if (marker_colors[marker.kind]) {
                double reach = marker.kind == DIGDUN_MARKER_QUEST ? 2 : 0.5;
                missed += !is_near(&drawn, marker.cell, reach, marker_colors[marker.kind]);
                sought++;
            }
        }
        /* Badges cover a few, and from the side so do other markers. */
        assert_in_range(missed, 0, sought / (from == DIGDUN_VIEW_SIDE ? 4 : 10));
        for (int32_t i = 0; i < 3; i++) {
            assert_true(is_near(&drawn, ddio_gate(dungeon, i).from, 1.5, ddio_gate_color(i)));
            assert_true(is_near(&drawn, ddio_gate(dungeon, i).key, 2, ddio_gate_color(i)));
            assert_int_not_equal(ddio_gate_color(i), ddio_gate_color(i + 1));
        }
        assert_int_equal(drawn.shown.markers, 0xFF & ~(1U << DIGDUN_MARKER_CUSTOM));
        assert_int_equal(drawn.shown.rules.count, 2);
        assert_string_equal(drawn.shown.rules.names[0], "Boss");
        free(drawn.picture.pixels);
    }
    digdun_dungeon_destroy(dungeon);
}

static void lights_have_their_own_colors(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(FURNISHED, 1);
    view plan = draw(dungeon, DIGDUN_VIEW_PLAN);
    int32_t balance = 0;
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        digdun_marker marker = ddio_marker(dungeon, i);
        if (marker.kind == DIGDUN_MARKER_LIGHT) {
            balance += is_near(&plan, marker.cell, 1.5, marker.color) ? 1 : -4;
        }
    }
    assert_true(balance > 0); /* one in five may lie under something rarer */
    free(plan.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

/* Every corner of it is on the canvas, and in the plan its rock has its colour. */
static void check_landmark(const view *drawn, const digdun_landmark *landmark) {
    ddio_columns columns = ddio_columns_of(landmark);
    ddio_color color = landmark->kind == DIGDUN_LANDMARK_CHASM ? DDIO_CHASM : DDIO_HOLLOW;
    int32_t balance = 0;
    for (int32_t n = 0; n < columns.count; n++) {
        ddio_column at = columns.items[n];
        color_at(drawn, at.x, landmark->ceiling, at.z);
        color_at(drawn, at.x + 1, landmark->floor, at.z + 1);
        if (digdun_column_cells(drawn->scene.dungeon, at.x, at.z, NULL, 0) == 0) {
            balance += color_at(drawn, at.x + 0.5, 0, at.z + 0.5) == color ? 1 : -1;
        }
    }
    assert_true(drawn->scene.view != DIGDUN_VIEW_PLAN || balance > 0);
}

static void large_landmarks_fit_every_view(void **state) {
    (void)state;
    digdun_dungeon *dungeon =
        dungeon_from("dig.max_rise=0\ndressing.enabled=off\n[landmarks]\nhollow_size=9\n"
                     "hollows=2\nchasm_size=5\nchasm_depth=9",
                     1);
    for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
        view drawn = draw(dungeon, from);
        assert_int_equal(drawn.shown.landmarks, 3);
        for (int32_t i = 0; i < digdun_landmark_count(dungeon); i++) {
            digdun_landmark landmark = ddio_landmark(dungeon, i);
            check_landmark(&drawn, &landmark);
        }
        assert_true(count_color(&drawn.picture, 1, 0, DDIO_CHASM) > 500);
        free(drawn.picture.pixels);
    }
    digdun_dungeon_destroy(dungeon);
}

static void the_legend_explains_only_what_was_drawn(void **state) {
    (void)state;
    const ddio_color colors[] = {DDIO_HOLLOW,  DDIO_CHASM, ddio_gate_color(0),
                                 DDIO_MONSTER, DDIO_GOLD,  DDIO_QUEST};
    static const struct {
        const char *config;
        bool has[6];
    } cases[] = {
        {FURNISHED, {true, true, true, true, true, true}},
        {BARE, {false, false, false, false, false, false}},
        {"landmarks.chasms=0\ndressing.treasures=0", {true, false, false, true, false, true}},
        {"landmarks.hollows=0\ndressing.quest=off", {false, true, false, true, true, false}},
        /* Too large for anything but badges. */
        {DIAGONAL, {false, false, false, false, false, true}},
    };
    for (int32_t i = 0; i < DDIO_COUNT(cases); i++) {
        digdun_dungeon *dungeon = dungeon_from(cases[i].config, 1);
        view plan = draw(dungeon, DIGDUN_VIEW_PLAN);
        image legend = legend_of(&plan.shown);
        for (int32_t n = 0; n < DDIO_COUNT(colors); n++) {
            assert_int_equal(count_color(&legend, 1, 0, colors[n]) > 0, cases[i].has[n]);
            assert_int_equal(count_color(&plan.picture, 1, 0, colors[n]) > 0, cases[i].has[n]);
        }
        free(legend.pixels);
        free(plan.picture.pixels);
        digdun_dungeon_destroy(dungeon);
    }
}

static void a_name_beyond_ascii_is_drawn_as_it_is_written(void **state) {
    (void)state;
    static const ddio_tags names[] = {
        {1, {"caf\xC3\xA9"}}, {1, {"cafe"}}, {1, {"caf?"}}, {1, {"caf\xD0\xB6"}}};
    image legends[DDIO_COUNT(names)];
    for (int32_t i = 0; i < DDIO_COUNT(names); i++) {
        legends[i] = legend_of(&(ddio_shown){.rules = names[i]});
        for (int32_t other = 0; other < i; other++) {
            assert_memory_not_equal(legends[i].pixels, legends[other].pixels,
                                    4 * (size_t)legends[i].width * (size_t)legends[i].height);
        }
    }
    for (int32_t i = 0; i < DDIO_COUNT(names); i++) {
        free(legends[i].pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markers_gates_and_keys_are_at_their_cells_in_every_view),
        cmocka_unit_test(lights_have_their_own_colors),
        cmocka_unit_test(large_landmarks_fit_every_view),
        cmocka_unit_test(the_legend_explains_only_what_was_drawn),
        cmocka_unit_test(a_name_beyond_ascii_is_drawn_as_it_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
