/* JSON is parsed back and compared with what the API says. */
#include "document.h"

#include <inttypes.h>
#include <stdio.h>

static int write_and_parse(void **state) {
    (void)state;
    return parse_json_of(BARE "dungeon.keep_out=30,30,2,2\n[route]\nteams=2\nstarts=2\n"
                              "[leveling]\nterrace=off\nlift=rope\n[dig]\ncells=900\n",
                         UINT64_MAX);
}

static void the_head_identifies_the_dungeon(void **state) {
    (void)state;
    assert_text(document, "format", "digdun");
    assert_number(document, "version", 1);
    assert_text(document, "seed", "18446744073709551615");
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, digdun_hash(dungeon));
    assert_text(document, "hash", hash);
    snprintf(hash, sizeof hash, "%016" PRIx64, digdun_layout_hash(dungeon));
    assert_text(document, "layout_hash", hash);
    assert_index(document, "hub", ddio_info(dungeon).hub);

    const json_t *options = json_object_get(document, "options");
    assert_int_equal(json_object_size(options), digdun_option_count());
    assert_text(options, "dig.cells", "900");
    assert_text(options, "leveling.terrace", "off");
    assert_text(options, "dungeon.keep_out", "30,30,2,2");

    const json_t *report = json_object_get(document, "report");
    digdun_report made = {.struct_size = sizeof made};
    digdun_get_report(dungeon, &made);
    assert_number(report, "attempts", made.attempts);
    assert_number(json_object_get(report, "loops"), "wanted", 3);
    assert_number(json_object_get(report, "loops"), "made", ddio_stats(dungeon).loops);
}

static void assert_sides(const json_t *record, const digdun_cell *cell) {
    static const char *const ways[] = {
        [DIGDUN_VIA_FLAT] = "flat", [DIGDUN_VIA_RAMP] = "ramp", [DIGDUN_VIA_ROPE] = "rope"};
    for (size_t side = 0; side < 4; side++) {
        const json_t *corner = json_array_get(json_object_get(record, "corners"), side);
        assert_true(json_is_integer(corner));
        assert_int_equal(json_integer_value(corner), cell->corners[side]);
        const json_t *link = json_object_get(json_object_get(record, "links"), sides[side]);
        if (cell->links[side] == DIGDUN_NONE) {
            assert_null(link);
        } else {
            assert_index(link, "to", cell->links[side]);
            assert_text(link, "via", ways[cell->via[side]]);
        }
    }
}

static void cells_match(void **state) {
    (void)state;
    static const char *const kinds[] = {[DIGDUN_CELL_HUB] = "hub",
                                        [DIGDUN_CELL_ROOM] = "room",
                                        [DIGDUN_CELL_CORRIDOR] = "corridor"};
    const json_t *cells = list_of("cells", digdun_cell_count(dungeon));
    assert_true(ddio_stats(dungeon).lifts > 0 && ddio_stats(dungeon).slopes > 0);
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        const json_t *record = json_array_get(cells, (size_t)i);
        digdun_cell cell = ddio_cell(dungeon, i);
        assert_number(record, "x", cell.x);
        assert_number(record, "z", cell.z);
        assert_number(record, "floor", cell.floor);
        assert_number(record, "ceiling", cell.ceiling);
        assert_text(record, "kind", kinds[cell.kind]);
        assert_index(record, "zone", cell.zone);
        assert_index(record, "room", cell.room);
        assert_index(record, "unit", DIGDUN_NONE);
        assert_ptr_equal(json_object_get(record, "loop"), json_boolean(cell.loop));
        assert_sides(record, &cell);
    }
}

static void starts_and_goals_match(void **state) {
    (void)state;
    for (int32_t i = 0; i < 4; i++) {
        const json_t *start = json_array_get(list_of("starts", 4), (size_t)i);
        assert_index(start, "cell", ddio_start(dungeon, i).cell);
        assert_number(start, "team", i / 2);
        assert_text(start, "facing", sides[ddio_start(dungeon, i).facing]);
        const json_t *goal = json_array_get(list_of("goals", 2), (size_t)i / 2);
        assert_index(goal, "cell", ddio_goal(dungeon, i / 2).cell);
        assert_number(goal, "team", i / 2);
    }
}

static void rooms_and_doorways_match(void **state) {
    (void)state;
    assert_true(digdun_room_count(dungeon) > 0);
    const json_t *rooms = list_of("rooms", digdun_room_count(dungeon));
    digdun_room room;
    for (int32_t i = 0; digdun_copy_rooms(dungeon, i, 1, &room, sizeof room); i++) {
        const json_t *record = json_array_get(rooms, (size_t)i);
        assert_number(record, "x", room.area.x);
        assert_number(record, "z", room.area.z);
        assert_number(record, "width", room.area.width);
        assert_number(record, "depth", room.area.depth);
        assert_number(record, "floor", room.floor);
    }
    const json_t *doorways = list_of("doorways", digdun_doorway_count(dungeon));
    digdun_doorway doorway;
    for (int32_t i = 0; digdun_copy_doorways(dungeon, i, 1, &doorway, sizeof doorway); i++) {
        const json_t *record = json_array_get(doorways, (size_t)i);
        assert_index(record, "room", doorway.room);
        assert_index(record, "cell", doorway.cell);
        assert_text(record, "side", sides[doorway.side]);
    }
}

static void lists_that_do_not_apply_are_empty(void **state) {
    (void)state;
    static const char *const keys[] = {"units", "regions", "landmarks", "gates", "markers"};
    for (int32_t i = 0; i < DDIO_COUNT(keys); i++) {
        list_of(keys[i], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_head_identifies_the_dungeon),
        cmocka_unit_test(cells_match),
        cmocka_unit_test(starts_and_goals_match),
        cmocka_unit_test(rooms_and_doorways_match),
        cmocka_unit_test(lists_that_do_not_apply_are_empty),
    };
    return cmocka_run_group_tests(tests, write_and_parse, free_both);
}
