/* digdun_edit(): what each change does, and what is refused. */
#include "building.h"
#include "support/graph.h"
#include <dungeon/dungeon.h>

static const char hall[] = "S....####...\n"
                           ".....+......\n"
                           ".....####..G\n";

static void assert_refused(const sample *s, digdun_status status, const char *words,
                           const digdun_change *changes, int32_t count) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_int_equal(
        digdun_edit(s->dungeon, changes, count, sizeof *changes, &dungeon, NULL, &error), status);
    assert_int_equal(error.status, status);
    assert_contains(error.message, words);
    assert_null(dungeon);
    assert_int_equal(digdun_edit(s->dungeon, changes, count, sizeof *changes, &dungeon, NULL, NULL),
                     status);
}

#define IMPOSSIBLE(s, words, ...)                                                                  \
    assert_refused(s, DIGDUN_ERROR_IMPOSSIBLE, words, CHANGES(__VA_ARGS__))
#define MISTAKEN(s, words, ...)                                                                    \
    assert_refused(s, DIGDUN_ERROR_ARGUMENT, words, CHANGES(__VA_ARGS__))

TEST(digging_and_filling_again_gives_the_same_dungeon) {
    const sample s = imported("bare", hall);
    const sample dug = edited(&s, CHANGES({DIGDUN_DIG, .at = {-1, 1, 1}}));
    assert_int_equal(index_at(&dug, -1, 1), s.count);
    assert_int_equal(cell_at(&dug, -1, 1)->via[DIGDUN_EAST], DIGDUN_VIA_RAMP);
    assert_int_equal(cell_at(&dug, 0, 0)->corners[3], 1);
    assert_int_equal(cell_at(&dug, 0, 1)->ceiling, 4);
    const sample level = edited(&s, CHANGES({DIGDUN_DIG, .at = AT(-1, 1)}));
    const sample again = edited(&level, CHANGES({DIGDUN_FILL, .at = AT(-1, 1)}));
    assert_int_equal(digdun_hash(again.dungeon), digdun_hash(s.dungeon));
    free_sample(&again);
    free_sample(&level);
    free_sample(&dug);
    free_sample(&s);
}

TEST(a_way_may_be_dug_round_a_door_and_the_old_one_filled) {
    const sample s = imported("bare", hall);
    const sample after =
        edited(&s, CHANGES({DIGDUN_FILL, .at = AT(5, 1)}, {DIGDUN_DIG, .at = AT(5, 0)},
                           {DIGDUN_DIG, .at = AT(6, 0)}));
    assert_int_equal(after.barrier_count, 0);
    assert_int_equal(after.count, s.count + 1);
    assert_int_equal(after.stats.route_length, 13);
    free_sample(&after);
    free_sample(&s);
}

TEST(what_would_break_the_structure_is_refused_with_its_place) {
    const sample s = imported("bare", hall);
    IMPOSSIBLE(&s, "x 7, z 1, floor 0: filling would cut the dungeon in two",
               {DIGDUN_FILL, .at = AT(7, 1)});
    IMPOSSIBLE(&s, "x 0, z 0, floor 0: filling would remove a start",
               {DIGDUN_FILL, .at = AT(0, 0)});
    IMPOSSIBLE(&s, "would remove a goal (change 2 of 2)", {DIGDUN_FILL, .at = AT(1, 0)},
               {DIGDUN_FILL, .at = AT(11, 2)});
    IMPOSSIBLE(&s, "x 7, z 0: there is no cell", {DIGDUN_FILL, .at = AT(7, 0)});
    IMPOSSIBLE(&s, "has the floor 0", {DIGDUN_FILL, .at = {1, 1, 1}});
    IMPOSSIBLE(&s, "no rock here", {DIGDUN_DIG, .at = AT(1, 1)});
    IMPOSSIBLE(&s, "no slab between the floors 0 and 3", {DIGDUN_DIG, .at = {1, 1, 3}});
    IMPOSSIBLE(&s, "no cell is beside it", {DIGDUN_DIG, .at = AT(40, 1)});
    IMPOSSIBLE(&s, "x 1, z 1, floor 9: the cell would not be joined",
               {DIGDUN_DIG, .at = {1, 1, 9}});
    IMPOSSIBLE(&s, "outside the world", {DIGDUN_DIG, .at = {INT32_MAX, 1, 0}});
    IMPOSSIBLE(&s, "no cell", {DIGDUN_FILL, .at = {INT32_MIN, INT32_MAX, INT32_MIN + 1}});
    IMPOSSIBLE(&s, "under the door", {DIGDUN_DIG, .at = {5, 0, 1}});
    IMPOSSIBLE(&s, "no way to a goal", {DIGDUN_SET_GROUND, AT(7, 1), .value = DIGDUN_GROUND_LAVA});
    IMPOSSIBLE(&s, "no way to a goal",
               {DIGDUN_SET_BARRIER, AT(7, 1), DIGDUN_WEST, .value = DIGDUN_BARRIER_ONE_WAY});
    IMPOSSIBLE(&s, "a start would be on unsafe",
               {DIGDUN_SET_GROUND, AT(0, 0), .value = DIGDUN_GROUND_DEEP});
    IMPOSSIBLE(&s, "none to the north", {DIGDUN_SET_BARRIER, .at = AT(7, 1)});
    IMPOSSIBLE(&s, "pillar or fountain needs",
               {DIGDUN_SET_MARKER, AT(7, 1), .value = DIGDUN_MARKER_PILLAR});
    IMPOSSIBLE(&s, "'chest' is no marker's name", {DIGDUN_SET_MARKER, AT(7, 1), .name = "chest"});
    IMPOSSIBLE(&s, "in no room", {DIGDUN_NAME_ROOM, AT(7, 1), .name = "hall"});
    IMPOSSIBLE(&s, "the last start", {DIGDUN_SET_START, AT(0, 0), .value = DIGDUN_NONE});
    IMPOSSIBLE(&s, "holds a goal already", {DIGDUN_SET_START, .at = AT(11, 2)});
    IMPOSSIBLE(&s, "a goal of team 1", {DIGDUN_SET_START, AT(1, 1), .value = 1});
    MISTAKEN(&s, "action: 9 is out of range", {.action = 9});
    MISTAKEN(&s, "side: 4", {DIGDUN_SET_BARRIER, .side = 4});
    MISTAKEN(&s, "value: 5", {DIGDUN_SET_GROUND, .value = 5});
    MISTAKEN(&s, "cannot be a name", {DIGDUN_NAME_ROOM, AT(1, 1), .name = "a=b"});
    assert_refused(&s, DIGDUN_ERROR_ARGUMENT, "changes", NULL, 1);
    assert_refused(&s, DIGDUN_ERROR_ARGUMENT, "count", NULL, -1);
    free_sample(&s);
}

TEST(a_spot_that_could_mean_several_floors_lists_them) {
    const sample s = imported("bare", "S.123456\n#######6\n###G6666");
    const sample over =
        edited(&s, CHANGES({DIGDUN_DIG, .at = AT(2, 2)}, {DIGDUN_DIG, .at = AT(1, 2)},
                           {DIGDUN_DIG, .at = AT(0, 2)}, {DIGDUN_DIG, .at = {0, 1, 6}},
                           {DIGDUN_DIG, .at = {0, 0, 6}}));
    MISTAKEN(&over, "this column have the floors 0, 6; give one", {DIGDUN_FILL, .at = AT(0, 0)});
    MISTAKEN(&s, "beside it have the floors 3, 6; give one", {DIGDUN_DIG, .at = AT(4, 1)});
    free_sample(&over);
    free_sample(&s);
}

TEST(without_overpasses_neighbours_are_linked_at_any_height) {
    const sample s = imported("bare dungeon.overpasses=off", hall);
    const sample after = edited(&s, CHANGES({DIGDUN_DIG, .at = {-1, 1, 20}}));
    assert_int_equal(after.stats.lifts, 1);
    IMPOSSIBLE(&s, "dungeon.overpasses is off", {DIGDUN_DIG, .at = {1, 1, 20}});
    IMPOSSIBLE(&s, "a lift can be 252", {DIGDUN_DIG, .at = {-1, 1, 253}});
    free_sample(&after);
    free_sample(&s);
}

TEST(the_last_word_on_a_link_or_a_floor_holds) {
    const sample s = imported("bare", hall);
    const sample after = edited(
        &s, CHANGES({DIGDUN_SET_BARRIER, AT(4, 1), DIGDUN_EAST, .value = DIGDUN_NONE},
                    {DIGDUN_SET_BARRIER, AT(7, 1), DIGDUN_EAST, .value = DIGDUN_BARRIER_SECRET},
                    {DIGDUN_SET_MARKER, AT(1, 1), .value = DIGDUN_MARKER_MONSTER},
                    {DIGDUN_SET_MARKER, AT(2, 1), .value = DIGDUN_MARKER_ITEM},
                    {DIGDUN_SET_MARKER, AT(2, 1), .value = DIGDUN_MARKER_LIGHT},
                    {DIGDUN_SET_GATE, AT(7, 1), DIGDUN_EAST, .key = AT(1, 1)},
                    {DIGDUN_SET_START, .at = AT(0, 2)},
                    {DIGDUN_SET_START, AT(0, 0), .value = DIGDUN_NONE}));
    assert_int_equal(after.barrier_count, 0);
    assert_int_equal(after.gate_count, 1);
    assert_int_equal(after.marker_count, 1);
    assert_int_not_equal(after.markers[0].color, 0);
    assert_int_equal(after.starts[0].cell, index_at(&after, 0, 2));
    IMPOSSIBLE(&after, "remove a key", {DIGDUN_FILL, .at = AT(1, 1)});
    IMPOSSIBLE(&after, "remove a gate", {DIGDUN_FILL, .at = AT(8, 1)});
    IMPOSSIBLE(&after, "has a gate", {DIGDUN_SET_BARRIER, AT(8, 1), .side = DIGDUN_WEST});
    IMPOSSIBLE(&after, "where a key lies", {DIGDUN_SET_MARKER, AT(1, 1), .name = "A"});
    const sample flooded =
        edited(&after, CHANGES({DIGDUN_SET_GROUND, AT(2, 1), .value = DIGDUN_GROUND_DEEP},
                               {DIGDUN_SET_GATE, AT(8, 1), DIGDUN_WEST, .value = DIGDUN_NONE}));
    assert_int_equal(flooded.marker_count + flooded.gate_count, 0);
    free_sample(&flooded);
    free_sample(&after);
    free_sample(&s);
}

TEST(the_route_passes_a_shortcut_only_from_the_side_that_opens_it) {
    const sample s = imported("bare", "S...G\n"
                                      ".###.\n"
                                      ".....\n");
    const digdun_change from_the_goal = {DIGDUN_SET_GATE, AT(1, 0), DIGDUN_WEST,
                                         .value = DIGDUN_GATE_SHORTCUT};
    const sample barred = edited(&s, &from_the_goal, 1);
    assert_int_equal(digdun_route_count(barred.dungeon), 9);
    assert_int_equal(barred.starts[0].facing, DIGDUN_SOUTH);
    IMPOSSIBLE(&barred, "shortcut backwards", {DIGDUN_FILL, .at = AT(2, 2)});

    const sample turned = edited(
        &barred, CHANGES({DIGDUN_SET_GATE, AT(0, 0), DIGDUN_EAST, .value = DIGDUN_GATE_SHORTCUT}));
    assert_int_equal(digdun_route_count(turned.dungeon), 5);
    const sample locked =
        edited(&barred, CHANGES({DIGDUN_SET_GATE, AT(1, 0), DIGDUN_WEST, .key = AT(2, 2)}));
    assert_int_equal(digdun_route_count(locked.dungeon), 5);

    digdun_error error;
    locked.dungeon->gates.items[0] = barred.gates[0];
    assert_int_equal(digdun_verify(locked.dungeon, &error), DIGDUN_ERROR_RULE);
    assert_string_equal(error.subject, "route");
    free_sample(&locked);
    free_sample(&turned);
    free_sample(&barred);
    free_sample(&s);
}

TEST(a_dig_into_a_chasm_takes_only_that_column) {
    int32_t dug = 0;
    for (sample s = samples_of("flat landmarks.hollows=0 landmarks.chasm_size=4", 10);
         next_sample(&s);) {
        const digdun_cell *anchor = &s.cells[s.landmarks[0].anchor];
        for (int32_t side = 0; side < 4; side++) {
            const digdun_spot at = {anchor->x + step_x[side], anchor->z + step_z[side], 0};
            if (!landmark_covers(&s.landmarks[0], at.x, at.z))
                continue;
            const sample after = edited(&s, CHANGES({DIGDUN_DIG, .at = at}));
            dug += after.landmark_count == s.landmark_count &&
                   !landmark_covers(&after.landmarks[0], at.x, at.z);
            assert_of(&s, after.landmark_count == s.landmark_count);
            free_sample(&after);
        }
    }
    assert_at_least(dug, 10);
}

TEST(a_copy_outlives_its_original) {
    const sample s = sample_of(dungeon_from(
        "prefab unit.cell=#+#/+.+/#+# unit.hall=##+##/#...#/+...+/#...#/##+## marker.altar.count=1",
        1));
    const sample copy = edited(&s, NULL, 0);
    assert_int_equal(digdun_hash(copy.dungeon), digdun_hash(s.dungeon));
    free_sample(&s);
    assert_int_equal(strlen(copy.placements[0].name), 4);
    assert_int_equal(tally_named(&copy, "marker.altar").wanted, 1);
    free_sample(&copy);
}

TEST(changes_of_a_newer_program_are_read_unless_they_use_a_new_field) {
    const sample s = imported("bare", hall);
    struct {
        digdun_change known;
        int64_t newer;
    } changes[2] = {{{DIGDUN_DIG, .at = AT(-1, 1)}, 0}, {{DIGDUN_DIG, .at = AT(-2, 1)}, 0}};
    digdun_dungeon *dungeon = NULL;
    assert_ok(digdun_edit(s.dungeon, &changes->known, 2, sizeof *changes, &dungeon, NULL, NULL));
    assert_int_equal(digdun_cell_count(dungeon), s.count + 2);
    digdun_dungeon_destroy(dungeon);
    changes[1].newer = 1;
    assert_int_equal(
        digdun_edit(s.dungeon, &changes->known, 2, sizeof *changes, &dungeon, NULL, NULL),
        DIGDUN_ERROR_UNSUPPORTED);
    assert_int_equal(digdun_edit(s.dungeon, &changes->known, 1, 8, &dungeon, NULL, NULL),
                     DIGDUN_ERROR_ARGUMENT);
    free_sample(&s);
}

RUN_TESTS(cmocka_unit_test(digging_and_filling_again_gives_the_same_dungeon),
          cmocka_unit_test(a_way_may_be_dug_round_a_door_and_the_old_one_filled),
          cmocka_unit_test(what_would_break_the_structure_is_refused_with_its_place),
          cmocka_unit_test(a_spot_that_could_mean_several_floors_lists_them),
          cmocka_unit_test(without_overpasses_neighbours_are_linked_at_any_height),
          cmocka_unit_test(the_last_word_on_a_link_or_a_floor_holds),
          cmocka_unit_test(the_route_passes_a_shortcut_only_from_the_side_that_opens_it),
          cmocka_unit_test(a_dig_into_a_chasm_takes_only_that_column),
          cmocka_unit_test(a_copy_outlives_its_original),
          cmocka_unit_test(changes_of_a_newer_program_are_read_unless_they_use_a_new_field))
