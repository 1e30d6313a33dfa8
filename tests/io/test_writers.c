/* The CSV, and what all writers do with a callback that refuses and with bad arguments. */
#include "capture.h"

#include <stdio.h>

static void the_csv_holds_the_stats(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(CROWDED, UINT64_MAX);
    digdun_stats s = ddio_stats(dungeon);
    char expected[512];
    snprintf(expected, sizeof expected,
             "seed,cells,rooms,loops,dead_ends,lifts,route_length,room_cells,junctions,slopes,"
             "overpasses,width,depth,height,floor_percent,corridor_percent,safe_cells,narrow_cells,"
             "large_loops,route_rooms,empty_dead_ends\n"
             "18446744073709551615,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d\n",
             s.cells, s.rooms, s.loops, s.dead_ends, s.lifts, s.route_length, s.room_cells,
             s.junctions, s.slopes, s.overpasses, s.width, s.depth, s.height, s.floor_percent,
             s.corridor_percent, s.safe_cells, s.narrow_cells, s.large_loops, s.route_rooms,
             s.empty_dead_ends);
    capture output = {0};
    assert_int_equal(digdun_write_stats_header(capture_write, &output, NULL), DIGDUN_OK);
    assert_int_equal(digdun_write_stats(dungeon, capture_write, &output, NULL), DIGDUN_OK);
    assert_string_equal(output.text, expected);
    free(output.text);
    digdun_dungeon_destroy(dungeon);
}

static void stats_are_found_by_number(void **state) {
    (void)state;
    digdun_stats stats = {.struct_size = sizeof stats, .route_length = 61, .empty_dead_ends = 9};
    int32_t last = digdun_stat_count() - 1;
    assert_string_equal(digdun_stat_name(5), "route_length");
    assert_int_equal(digdun_stat_value(&stats, 5), 61);
    assert_int_equal(digdun_stat_value(&stats, last), 9);
    assert_null(digdun_stat_name(last + 1));
    assert_int_equal(digdun_stat_value(&stats, -1), DIGDUN_NONE);
    stats.struct_size = offsetof(digdun_stats, empty_dead_ends); /* as from an older program */
    assert_int_equal(digdun_stat_value(&stats, last), DIGDUN_NONE);
}

static int32_t refuse(void *calls, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    return ++*(int32_t *)calls;
}

static void a_refusal_ends_the_writing(void **state) {
    (void)state;
    digdun_generator *generator = generator_from("");
    digdun_dungeon *dungeon = dungeon_from("", 1);
    int32_t calls = 0;
    assert_int_equal(digdun_write_config(generator, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(digdun_write_text(dungeon, 0, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(digdun_write_json(dungeon, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(digdun_write_stats(dungeon, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(digdun_write_png(dungeon, 0, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(digdun_write_dot(dungeon, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(calls, 6);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from("", 1);
    int32_t calls = 0;
    digdun_sheet *sheet = NULL;
    const digdun_status results[] = {
        digdun_read_config(NULL, "", 0, NULL, NULL),
        digdun_read_config_file(NULL, "", NULL),
        digdun_write_config(NULL, refuse, &calls, NULL),
        digdun_write_text(dungeon, 2, refuse, &calls, NULL),
        digdun_write_text(NULL, 0, refuse, &calls, NULL),
        digdun_write_json(dungeon, NULL, NULL, NULL),
        digdun_write_dot(NULL, refuse, &calls, NULL),
        digdun_write_ways(NULL, refuse, &calls, NULL),
        digdun_write_stats_header(NULL, NULL, NULL),
        digdun_write_stats(NULL, refuse, &calls, NULL),
        digdun_write_png(dungeon, DIGDUN_VIEW_PLAYER + 1, refuse, &calls, NULL),
        digdun_write_picture(NULL, NULL, refuse, &calls, NULL),
        digdun_write_vtt(dungeon, 0, NULL, NULL, NULL),
        digdun_sheet_create(-1, 4, &sheet, NULL),
        digdun_sheet_create(0, 0, &sheet, NULL),
        digdun_sheet_create(0, DIGDUN_MAX_SHEET_SEEDS + 1, &sheet, NULL),
        digdun_sheet_add(NULL, 1, dungeon, NULL),
        digdun_write_sheet(NULL, refuse, &calls, NULL),
    };
    for (int32_t i = 0; i < DDIO_COUNT(results); i++) {
        assert_int_equal(results[i], DIGDUN_ERROR_ARGUMENT);
    }
    assert_int_equal(calls, 0);
    assert_null(sheet);
    digdun_dungeon_destroy(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_csv_holds_the_stats),
        cmocka_unit_test(stats_are_found_by_number),
        cmocka_unit_test(a_refusal_ends_the_writing),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
