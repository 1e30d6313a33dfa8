/* Text plans are read back, and compared with the cells. */
#include "plans.h"

#include <stdio.h>

/* What a cell may look like, judged by the cell alone. */
static const char *allowed_characters(const digdun_dungeon *dungeon, const plan *shown,
                                      int32_t index) {
    digdun_cell cell = ddio_cell(dungeon, index);
    if (index == ddio_start(dungeon, 0).cell || index == ddio_goal(dungeon, 0).cell) {
        return index == ddio_start(dungeon, 0).cell ? "S" : "G";
    }
    const char *allowed = cell.kind == DIGDUN_CELL_ROOM ? ":*" : ".*";
    for (int32_t side = 0; side < 4 && index != ddio_info(dungeon).hub; side++) {
        int32_t floor = ddio_cell(dungeon, cell.links[side]).floor;
        if (cell.links[side] != DIGDUN_NONE && !holds(shown, floor)) {
            return floor > cell.floor ? "UX" : "DX";
        }
        if (cell.links[side] != DIGDUN_NONE && floor > cell.floor + 1) {
            allowed = "L";
        } else if (cell.corners[side] > 0 && *allowed != 'L') {
            allowed = "^>v<.:*";
        }
    }
    return index == ddio_info(dungeon).hub ? "H" : allowed;
}

/* Returns how many cells the plan shows. Where it shows a way, there must be one. */
static int32_t check_plan(const digdun_dungeon *dungeon, const plan *shown) {
    int32_t count = 0;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        if (!holds(shown, cell.floor)) {
            continue;
        }
        count++;
        assert_non_null(
            strchr(allowed_characters(dungeon, shown, i), character_at(shown, cell.x, cell.z)));
        for (int32_t side = 0; side < 4; side++) {
            bool open = cell.links[side] != DIGDUN_NONE &&
                        holds(shown, ddio_cell(dungeon, cell.links[side]).floor);
            char beside =
                character_at(shown, cell.x + ddio_side_x(side), cell.z + ddio_side_z(side));
            assert_int_equal(beside != '#', open);
        }
    }
    return count;
}

/* Returns how many plans there are. */
static int32_t check_text(const char *config, uint64_t seed) {
    digdun_dungeon *dungeon = dungeon_from(config, seed);
    char *text = text_of(dungeon, 0);
    int32_t plans = 0;
    int32_t cells = 0;
    plan shown;
    for (const char *rest = text; next_plan(&rest, &shown); plans++) {
        cells += check_plan(dungeon, &shown);
    }
    assert_int_equal(cells, digdun_cell_count(dungeon));
    assert_contains(text, "S start   G goal   H hub");
    assert_contains(text, "# wall\n");
    free(text);
    digdun_dungeon_destroy(dungeon);
    return plans;
}

static void passages_that_never_overlap_need_one_plan(void **state) {
    (void)state;
    assert_int_equal(check_text(BARE "dig.cells = 3", 1), 1);
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_int_equal(check_text(BARE "dig.max_rise = 0", seed), 1);
        assert_int_equal(check_text(BARE "dungeon.overpasses = off", seed), 1);
    }
}

static void overlapping_passages_get_storeys(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_in_range(check_text(BARE CROWDED, seed), 2, 20);
    }
}

static void units_show_their_doors_and_letters(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(TWO_ROOMS, 1);
    char *text = text_of(dungeon, 0);
    assert_contains(text, "\n##########\n#A");
    assert_contains(text, "*++*");
    assert_contains(text, "g#\n");
    assert_contains(text, "Z#\n##########\n");
    assert_contains(text, "\nS start   G goal   A marker A   g marker G   Z marker Z   + door");
    assert_null(strstr(text, "hub"));
    assert_null(strstr(text, "corridor"));
    free(text);
    digdun_dungeon_destroy(dungeon);
}

static void special_regions_have_a_floor_of_their_own(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(SHOPS, 1);
    char *text = text_of(dungeon, 0);
    const char *rest = text;
    plan shown = {0};
    assert_true(next_plan(&rest, &shown));
    for (int32_t i = 0; i < digdun_region_count(dungeon); i++) {
        digdun_region region = ddio_region(dungeon, i);
        digdun_room room;
        digdun_copy_rooms(dungeon, region.room, 1, &room, sizeof room);
        int32_t bare = 0;
        for (int32_t n = 0; n < room.cell_count; n++) {
            digdun_cell cell = ddio_cell(dungeon, room.first_cell + n);
            char found = character_at(&shown, cell.x, cell.z);
            assert_non_null(strchr(region.special ? "$*" : ":*SG", found));
            bare += found != '*';
        }
        assert_true(bare > 0);
    }
    assert_contains(text, "$ special room");
    free(text);
    digdun_dungeon_destroy(dungeon);
}

static void the_smallest_maze_is_drawn_whole(void **state) {
    (void)state;
    digdun_dungeon *dungeon =
        dungeon_from(BARE "dungeon.method=maze\nmaze.width=3\nmaze.depth=1", 1);
    char *text = text_of(dungeon, 0);
    assert_true(strstr(text, "\n#####\n#S*G#\n") || strstr(text, "\n#####\n#G*S#\n"));
    assert_contains(text, "#\n#####\n\nS start   G goal   * route   # wall\n");
    free(text);
    digdun_dungeon_destroy(dungeon);
}

static void teams_are_told_apart(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from("route.teams = 2", 1);
    digdun_cell goal = ddio_cell(dungeon, ddio_goal(dungeon, 1).cell);
    char line[80];
    snprintf(line, sizeof line, "\nTeam 1 goal: x %d, z %d, floor %d\n", goal.x, goal.z,
             goal.floor);
    char *text = text_of(dungeon, 0);
    assert_contains(text, line);
    free(text);
    digdun_dungeon_destroy(dungeon);
}

static void color_adds_only_escape_sequences(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from("", 1);
    char *plain = text_of(dungeon, 0);
    char *colored = text_of(dungeon, DIGDUN_TEXT_COLOR);
    assert_non_null(strchr(colored, '\033'));
    char *kept = colored;
    for (const char *at = colored; *at; at++) {
        if (*at == '\033') {
            at = strchr(at, 'm');
        } else {
            *kept++ = *at;
        }
    }
    *kept = '\0';
    assert_string_equal(colored, plain);
    free(plain);
    free(colored);
    digdun_dungeon_destroy(dungeon);
}

static void a_vast_plan_is_refused_unwritten(void **state) {
    (void)state;
    digdun_dungeon *dungeon = dungeon_from(DIAGONAL, 1);
    capture output = {0};
    digdun_error error;
    assert_int_equal(digdun_write_text(dungeon, 0, capture_write, &output, &error),
                     DIGDUN_ERROR_UNSUPPORTED);
    assert_contains(error.message, "use the png or json format");
    assert_int_equal(output.size, 0);
    free(output.text);
    digdun_dungeon_destroy(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passages_that_never_overlap_need_one_plan),
        cmocka_unit_test(overlapping_passages_get_storeys),
        cmocka_unit_test(units_show_their_doors_and_letters),
        cmocka_unit_test(special_regions_have_a_floor_of_their_own),
        cmocka_unit_test(the_smallest_maze_is_drawn_whole),
        cmocka_unit_test(teams_are_told_apart),
        cmocka_unit_test(color_adds_only_escape_sequences),
        cmocka_unit_test(a_vast_plan_is_refused_unwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
