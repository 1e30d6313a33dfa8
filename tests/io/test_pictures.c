/* Pictures are decoded, and their pixels compared with the cells. */
#include "pictures.h"

/* At any height, since the plan dots the route where it is covered. */
static bool has_route(const digdun_dungeon *dungeon, const digdun_cell *column) {
    for (int32_t i = 0; i < digdun_route_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, ddio_route_cell(dungeon, i));
        if (cell.x == column->x && cell.z == column->z) {
            return true;
        }
    }
    return false;
}

/* Whether the plan shows the cell's bare floor: it is topmost and level, and no badge, lift or
 * higher passage's shadow is near. */
static bool is_plain(const digdun_dungeon *dungeon, int32_t index) {
    digdun_cell cell = ddio_cell(dungeon, index);
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell other = ddio_cell(dungeon, i);
        bool has_badge = i == ddio_info(dungeon).hub || i == ddio_start(dungeon, 0).cell ||
                         i == ddio_goal(dungeon, 0).cell;
        if (abs(other.x - cell.x) <= 1 && abs(other.z - cell.z) <= 1 &&
            (has_badge || other.floor > cell.floor)) {
            return false;
        }
    }
    return true;
}

static void the_plan_has_walls_exactly_where_there_is_no_link(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(BARE CROWDED, 1);
    view plan = draw(dungeon, DIGDUN_VIEW_PLAN);
    int32_t overpasses = 0;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        if (!is_plain(dungeon, i)) {
            continue;
        }
        overpasses += digdun_column_cells(dungeon, cell.x, cell.z, NULL, 0) > 1;
        assert_int_equal(color_at(&plan, cell.x + 0.5, 0, cell.z + 0.5),
                         has_route(dungeon, &cell) ? DDIO_ROUTE
                                                   : ddio_cell_color(&plan.scene, &cell));
        for (int32_t side = 0; side < 4; side++) {
            ddio_color edge = color_at(&plan, cell.x + 0.5 + 0.4 * ddio_side_x(side), 0,
                                       cell.z + 0.5 + 0.4 * ddio_side_z(side));
            assert_int_equal(edge == DDIO_INK, cell.links[side] == DIGDUN_NONE);
        }
    }
    assert_true(overpasses > 0);
    assert_int_equal(color_at(&plan, 0.5, 0, 0.35), DDIO_HUB);
    free(plan.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

static void the_side_view_has_air_for_every_cell_and_none_above(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(BARE, 1);
    view side = draw(dungeon, DIGDUN_VIEW_SIDE);
    int32_t paper_above = 0;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        assert_int_not_equal(color_at(&side, cell.x + 0.5, cell.ceiling - 0.5, 0), DDIO_PAPER);
        paper_above +=
            color_at(&side, cell.x + 0.5, side.scene.info.highest_ceiling + 0.5, 0) == DDIO_PAPER;
    }
    assert_true(paper_above > digdun_cell_count(dungeon) * 9 / 10); /* badges take the rest */
    free(side.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

/* Whether no other cell comes near to covering a floor, as seen in this view. */
static bool is_in_the_open(const ddio_scene *scene, const digdun_cell *cell) {
    ddio_point centre = ddio_project(scene, ddio_centre(cell));
    for (int32_t i = 0; i < digdun_cell_count(scene->dungeon); i++) {
        digdun_cell other = ddio_cell(scene->dungeon, i);
        ddio_point point = ddio_project(scene, ddio_centre(&other));
        if (other.floor > cell->floor && fabs(point.x - centre.x) < 1.5 * scene->scale &&
            fabs(point.y - centre.y) < 4 * scene->scale) {
            return false;
        }
    }
    return true;
}

/* Cells are drawn in the order they were dug, so lower ones often come after what hides them. */
static void the_iso_view_shows_the_floors_in_front(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(BARE CROWDED, 1);
    view iso = draw(dungeon, DIGDUN_VIEW_ISO);
    int32_t open = 0;
    int32_t shown = 0;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        ddio_color found = color_at(&iso, cell.x + 0.3, ddio_centre(&cell).y, cell.z + 0.6);
        ddio_color floor = ddio_cell_color(&iso.scene, &cell);
        assert_int_not_equal(found, DDIO_PAPER);
        if (is_in_the_open(&iso.scene, &cell) && !has_route(dungeon, &cell)) {
            open++;
            shown += found == floor || found == ddio_mix(floor, DDIO_INK, 0.06);
        }
    }
    assert_true(10 * shown > 7 * open); /* walls, lifts and badges cover a few */
    free(iso.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

static void any_dungeon_makes_a_picture_of_useful_size(void **state) {
    (void)state;
    static const char *const configs[] = {"dig.cells = 3", "dig.cells = 20000", DIAGONAL};
    for (int32_t i = 0; i < DDIO_COUNT(configs); i++) {
        digdun_dungeon *dungeon = dungeon_from(configs[i], 1);
        for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
            capture png = {0};
            assert_int_equal(digdun_write_png(dungeon, from, capture_write, &png, NULL), DIGDUN_OK);
            image picture = decode(png);
            assert_in_range(picture.width, 600, 2800);
            assert_in_range(picture.height, 250, 2800);
            /* The middle ninth holds none of the caption or legend. */
            int32_t ninth = picture.width / 3 * (picture.height / 3);
            assert_true(count_color(&picture, 3, 4, DDIO_PAPER) < ninth - 500);
            free(picture.pixels);
        }
        digdun_dungeon_destroy(dungeon);
    }
}

static void doors_and_special_rooms_have_their_colors(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(SHOPS, 1);
    view plan = draw(dungeon, DIGDUN_VIEW_PLAN);
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        bool special = false;
        for (int32_t n = 0; n < digdun_region_count(dungeon); n++) {
            special |= ddio_region(dungeon, n).special && ddio_region(dungeon, n).room == cell.room;
        }
        ddio_color found = color_at(&plan, cell.x + 0.25, 0, cell.z + 0.25);
        assert_int_equal(found == DDIO_DOOR, cell.kind == DIGDUN_CELL_DOOR);
        assert_int_equal(found == DDIO_SPECIAL, special);
    }
    free(plan.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

static void markers_are_shown_in_every_view(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(TWO_ROOMS, 1);
    assert_int_equal(digdun_marker_count(dungeon), 3);
    for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
        view drawn = draw(dungeon, from);
        for (int32_t i = 0; i < 3; i++) {
            digdun_cell cell = ddio_cell(dungeon, ddio_marker(dungeon, i).cell);
            ddio_point at = ddio_project(&drawn.scene, ddio_centre(&cell));
            /* Inside the tile's frame, and beside its letter. */
            assert_int_equal(pixel_at(&drawn.picture, at.x - 8.5, at.y - 4), DDIO_WHITE);
        }
        free(drawn.picture.pixels);
    }
    digdun_dungeon_destroy(dungeon);
}

static void the_legend_explains_only_what_is_there(void **state) {
    (void)state;
    static const ddio_color colors[] = {DDIO_HUB, DDIO_LIFT, DDIO_DOOR, DDIO_SPECIAL};
    static const struct {
        const char *config;
        bool has[4];
    } cases[] = {{CROWDED "[leveling]\nterrace=off", {true, true, false, false}},
                 {"dungeon.method=maze", {false, false, false, false}},
                 {TWO_ROOMS, {false, false, true, false}},
                 {SHOPS, {false, false, true, true}}};
    for (int32_t i = 0; i < DDIO_COUNT(cases); i++) {
        digdun_dungeon *dungeon = dungeon_from(cases[i].config, 1);
        view side = draw(dungeon, DIGDUN_VIEW_SIDE);
        free(side.picture.pixels);
        image picture = legend_of(&side.shown);
        for (int32_t n = 0; n < DDIO_COUNT(colors); n++) {
            assert_int_equal(count_color(&picture, 1, 0, colors[n]) > 0, cases[i].has[n]);
        }
        free(picture.pixels);
        digdun_dungeon_destroy(dungeon);
    }
}

static void a_sheet_has_a_place_for_each_seed(void **state) {
    (void)state;
    digdun_sheet *sheet = NULL;
    capture png = {0};
    assert_int_equal(digdun_sheet_create(DIGDUN_VIEW_PLAN, 4, &sheet, NULL), DIGDUN_OK);
    assert_int_equal(digdun_write_sheet(sheet, capture_write, &png, NULL), DIGDUN_ERROR_ARGUMENT);
    for (uint64_t seed = 0; seed < 4; seed++) {
        digdun_dungeon *dungeon = seed == 1 ? NULL : dungeon_from(CROWDED, 1);
        assert_int_equal(digdun_sheet_add(sheet, seed, dungeon, NULL), DIGDUN_OK);
        digdun_dungeon_destroy(dungeon);
    }
    assert_int_equal(digdun_sheet_add(sheet, 4, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_write_sheet(sheet, capture_write, &png, NULL), DIGDUN_OK);
    image picture = decode(png);
    for (int32_t part = 0; part < 4; part++) {
        assert_int_equal(count_color(&picture, 2, part, DDIO_INK) > 10000, part != 1);
    }
    free(picture.pixels);
    digdun_sheet_destroy(sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plan_has_walls_exactly_where_there_is_no_link),
        cmocka_unit_test(the_side_view_has_air_for_every_cell_and_none_above),
        cmocka_unit_test(the_iso_view_shows_the_floors_in_front),
        cmocka_unit_test(any_dungeon_makes_a_picture_of_useful_size),
        cmocka_unit_test(doors_and_special_rooms_have_their_colors),
        cmocka_unit_test(markers_are_shown_in_every_view),
        cmocka_unit_test(the_legend_explains_only_what_is_there),
        cmocka_unit_test(a_sheet_has_a_place_for_each_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
