/* Universal VTT files, read as a tabletop would. */
#include "image.h"

#include <digdun/sight.h>
#include <glib.h>
#include <jansson.h>
#include <math.h>

typedef struct point {
    double x, y;
} point;

typedef struct segment {
    point from, to;
} segment;

typedef struct table {
    json_t *file;
    GArray *segments; /* of walls, and after `wall_count` of portals */
    guint wall_count;
    point corner; /* the column of square 0, 0 */
} table;

static point point_of(const json_t *json) {
    assert_true(json_is_number(json_object_get(json, "x")) &&
                json_is_number(json_object_get(json, "y")));
    return (point){json_number_value(json_object_get(json, "x")),
                   json_number_value(json_object_get(json, "y"))};
}

static void add_polyline(table *read, const json_t *points) {
    for (size_t i = 1; i < json_array_size(points); i++) {
        const segment piece = {point_of(json_array_get(points, i - 1)),
                               point_of(json_array_get(points, i))};
        g_array_append_val(read->segments, piece);
    }
}

/* Closed, and turning at every point. */
static void add_wall(table *read, const json_t *ring) {
    const guint first = read->segments->len;
    add_polyline(read, ring);
    assert_true(
        json_equal(json_array_get(ring, 0), json_array_get(ring, json_array_size(ring) - 1)));
    for (guint i = first + 1; i < read->segments->len; i++) {
        const segment *piece = &g_array_index(read->segments, segment, i);
        assert_true((piece->from.x == piece->to.x) != (piece[-1].from.x == piece[-1].to.x));
    }
}

static table table_of(const digdun_dungeon *dungeon, int32_t storey) {
    capture text = {0};
    assert_int_equal(digdun_write_vtt(dungeon, storey, capture_write, &text, NULL), DIGDUN_OK);
    table read = {json_loadb(text.text, text.size, JSON_REJECT_DUPLICATES, NULL),
                  g_array_new(FALSE, FALSE, sizeof(segment)),
                  0,
                  {INFINITY, INFINITY}};
    free(text.text);
    assert_non_null(read.file);
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach(json_object_get(read.file, "line_of_sight"), i, item) {
        add_wall(&read, item);
    }
    read.wall_count = read.segments->len;
    json_array_foreach(json_object_get(read.file, "portals"), i, item) {
        assert_true(json_is_true(json_object_get(item, "closed")));
        add_polyline(&read, json_object_get(item, "bounds"));
    }
    /* One square of rock goes round the cells and the chasms. */
    read.corner = (point){ddio_info(dungeon).area.x - 1, ddio_info(dungeon).area.z - 1};
    for (int32_t n = 0; n < digdun_landmark_count(dungeon); n++) {
        const digdun_landmark landmark = ddio_landmark(dungeon, n);
        const ddio_columns columns = ddio_columns_of(&landmark);
        for (int32_t at = 0; landmark.kind == DIGDUN_LANDMARK_CHASM && at < columns.count; at++) {
            read.corner = (point){fmin(read.corner.x, columns.items[at].x - 1),
                                  fmin(read.corner.y, columns.items[at].z - 1)};
        }
    }
    return read;
}

static void free_table(table *read) {
    json_decref(read->file);
    g_array_unref(read->segments);
}

static bool is_left(segment line, point at) {
    return (line.to.x - line.from.x) * (at.y - line.from.y) >
           (line.to.y - line.from.y) * (at.x - line.from.x);
}

static bool is_blocked(const table *read, guint count, segment sight) {
    for (guint i = 0; i < count; i++) {
        const segment wall = g_array_index(read->segments, segment, i);
        if (is_left(wall, sight.from) != is_left(wall, sight.to) &&
            is_left(sight, wall.from) != is_left(sight, wall.to)) {
            return true;
        }
    }
    return false;
}

typedef struct tally {
    int32_t seen, walled, shut;
} tally;

/* Anywhere in a cell, so that no line passes exactly through a corner. */
static point place_in(const table *read, const digdun_cell *cell, GRand *dice, double eye[3]) {
    const point at = {cell->x + g_rand_double_range(dice, 0.02, 0.98),
                      cell->z + g_rand_double_range(dice, 0.02, 0.98)};
    eye[0] = at.x * 5;
    eye[1] = 1.6;
    eye[2] = at.y * 5;
    return (point){at.x - read->corner.x, at.y - read->corner.y};
}

static void compare_sight(const digdun_dungeon *dungeon, tally *lines) {
    table read = table_of(dungeon, DIGDUN_NONE);
    digdun_navigator *navigator = NULL;
    assert_int_equal(digdun_navigator_create(dungeon, &navigator, NULL), DIGDUN_OK);
    GRand *dice = g_rand_new_with_seed(1);
    for (int32_t tried = 0; tried < 10000;) {
        const digdun_cell a =
            ddio_cell(dungeon, g_rand_int_range(dice, 0, digdun_cell_count(dungeon)));
        const digdun_cell b =
            ddio_cell(dungeon, g_rand_int_range(dice, 0, digdun_cell_count(dungeon)));
        /* Most are near each other, since few others have a chance. */
        if (tried % 4 > 0 && abs(a.x - b.x) + abs(a.z - b.z) > 10) {
            continue;
        }
        double eyes[2][3];
        const point from = place_in(&read, &a, dice, eyes[0]);
        const segment sight = {from, place_in(&read, &b, dice, eyes[1])};
        const bool is_seen = digdun_line_of_sight(navigator, eyes[0], eyes[1], 0);
        if (is_seen == is_blocked(&read, read.segments->len, sight)) {
            fail_msg("seed %d: from %f, %f to %f, %f", (int)ddio_info(dungeon).seed, eyes[0][0] / 5,
                     eyes[0][2] / 5, eyes[1][0] / 5, eyes[1][2] / 5);
        }
        ++*(is_seen                                     ? &lines->seen
            : is_blocked(&read, read.wall_count, sight) ? &lines->walled
                                                        : &lines->shut);
        tried++;
    }
    g_rand_free(dice);
    digdun_navigator_destroy(navigator);
    free_table(&read);
}

static void walls_and_portals_block_what_the_library_blocks(void **state) {
    (void)state;
    static const char *const configs[][2] = {
        {"rogue", "gates.count=2"},
        {"flat", "gates.count=2\ndoors.percent=80\nlandmarks.chasms=6\nrooms.ratio_percent=60"},
        {"flat", "carve.erode_percent=40\nlandmarks.chasms=4"},
        {"quest", "graph.max_rise=0\ndungeon.height=1"},
        {"halls", "dig.max_rise=0\ndoors.percent=60\nlandmarks.hollows=0\nlandmarks.chasms=6"}};
    tally lines = {0};
    int32_t chasms = 0;
    for (int32_t i = 0; i < 2 * DDIO_COUNT(configs); i++) {
        digdun_dungeon *dungeon =
            dungeon_of_preset(configs[i / 2][0], configs[i / 2][1], (uint64_t)i);
        compare_sight(dungeon, &lines);
        for (int32_t n = 0; n < digdun_landmark_count(dungeon); n++) {
            chasms += ddio_landmark(dungeon, n).kind == DIGDUN_LANDMARK_CHASM;
        }
        digdun_dungeon_destroy(dungeon);
    }
    print_message("%d lines are clear, %d meet a wall and %d only a portal\n", lines.seen,
                  lines.walled, lines.shut);
    assert_true(lines.seen > 10000 && lines.walled > 10000 && lines.shut > 300 && chasms > 10);
}

static void assert_lines_up(const table *read) {
    const json_t *resolution = json_object_get(read->file, "resolution");
    const point size = point_of(json_object_get(resolution, "map_size"));
    const double grid = json_number_value(json_object_get(resolution, "pixels_per_grid"));
    gsize length = 0;
    guchar *png = g_base64_decode(json_string_value(json_object_get(read->file, "image")), &length);
    const image picture = image_of(png, length);
    g_free(png);
    assert_true(picture.width == size.x * grid && picture.height == size.y * grid);
    int32_t balance = 0;
    for (guint i = 0; i < read->wall_count; i++) {
        /* The floor is on the right. */
        const segment wall = g_array_index(read->segments, segment, i);
        const double span = hypot(wall.to.x - wall.from.x, wall.to.y - wall.from.y);
        const point along = {(wall.to.x - wall.from.x) / span, (wall.to.y - wall.from.y) / span};
        const point on = {wall.from.x + 0.3 * along.x, wall.from.y + 0.3 * along.y};
        const bool is_drawn =
            pixel_at(&picture, on.x * grid, on.y * grid) == 0 &&
            pixel_at(&picture, (on.x - 0.09 * along.y) * grid, (on.y + 0.09 * along.x) * grid) != 0;
        balance += is_drawn ? 1 : -19; /* Signs cover a few. */
    }
    assert_true(balance > 0);
    free(picture.pixels);
}

static void walls_line_up_with_the_image(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_of_preset("rogue", "", 1);
    table read = table_of(dungeon, DIGDUN_NONE);
    assert_lines_up(&read);
    assert_int_equal(read.segments->len - read.wall_count, digdun_barrier_count(dungeon));
    assert_true(json_array_size(json_object_get(read.file, "lights")) > 10);
    free_table(&read);
    digdun_dungeon_destroy(dungeon);
}

/* Here a chasm ends below the floor of three cells that lie beside it. */
static void rock_between_a_chasm_and_a_higher_floor_is_a_wall(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_of_preset("caverns", "", 18);
    table read = table_of(dungeon, 0);
    int32_t found = 0;
    for (int32_t n = 0; n < digdun_landmark_count(dungeon); n++) {
        const digdun_landmark chasm = ddio_landmark(dungeon, n);
        for (int32_t i = 0;
             chasm.kind == DIGDUN_LANDMARK_CHASM && i < 4 * digdun_cell_count(dungeon); i++) {
            const digdun_cell cell = ddio_cell(dungeon, i / 4);
            const point from = {cell.x + 0.5 - read.corner.x, cell.z + 0.5 - read.corner.y};
            if (ddio_covers(&chasm, cell.x + ddio_side_x(i % 4), cell.z + ddio_side_z(i % 4))) {
                const segment sight = {from,
                                       {from.x + ddio_side_x(i % 4), from.y + ddio_side_z(i % 4)}};
                assert_int_equal(is_blocked(&read, read.wall_count, sight),
                                 cell.floor >= chasm.ceiling);
                found += cell.floor >= chasm.ceiling;
            }
        }
    }
    assert_int_equal(found, 3);
    free_table(&read);
    digdun_dungeon_destroy(dungeon);
}

static void each_storey_has_the_same_frame(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_of_preset("tower", "", 1);
    table lowest = table_of(dungeon, 0);
    table highest = table_of(dungeon, digdun_storey_count(dungeon) - 1);
    assert_true(json_equal(json_object_get(lowest.file, "resolution"),
                           json_object_get(highest.file, "resolution")));
    assert_false(json_equal(json_object_get(lowest.file, "line_of_sight"),
                            json_object_get(highest.file, "line_of_sight")));
    free_table(&lowest);
    free_table(&highest);
    digdun_dungeon_destroy(dungeon);
}

static void what_does_not_fit_is_refused_before_anything_is_written(void **state) {
    (void)state;
    digdun_dungeon *tower = dungeon_of_preset("tower", "", 1);
    digdun_dungeon *long_maze = dungeon_of_preset("maze", BARE "maze.width=501\nmaze.depth=1", 1);
    capture text = {0};
    digdun_error error;
    assert_int_equal(digdun_write_vtt(tower, DIGDUN_NONE, capture_write, &text, &error),
                     DIGDUN_ERROR_ARGUMENT);
    assert_contains(error.message, "this dungeon has 11");
    assert_int_equal(digdun_write_vtt(tower, 11, capture_write, &text, &error),
                     DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_write_vtt(tower, -2, capture_write, &text, &error),
                     DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_write_vtt(long_maze, 0, capture_write, &text, &error),
                     DIGDUN_ERROR_UNSUPPORTED);
    assert_contains(error.message, "at most 409");
    assert_int_equal(text.size, 0);
    free(text.text);
    digdun_dungeon_destroy(tower);
    digdun_dungeon_destroy(long_maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_portals_block_what_the_library_blocks),
        cmocka_unit_test(walls_line_up_with_the_image),
        cmocka_unit_test(rock_between_a_chasm_and_a_higher_floor_is_a_wall),
        cmocka_unit_test(each_storey_has_the_same_frame),
        cmocka_unit_test(what_does_not_fit_is_refused_before_anything_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
