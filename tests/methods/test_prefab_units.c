/* What a designer says about a unit holds where it is laid, or the set is refused with the cause.
 */
#include "support/sample.h"
#include "support/units.h"

static int32_t uses_of(const sample *s, const char *name) {
    int32_t uses = 0;
    for (int32_t index = 0; index < s->placement_count; index++)
        uses += strcmp(s->placements[index].name, name) == 0;
    return uses;
}

static const char *unit_holding(const sample *s, int32_t cell) {
    return s->placements[s->cells[cell].placement].name;
}

/* Unturned, then at each quarter turn; then the same for the mirror image. */
static const char *const crooked_poses[8] = {
    CROOKED_DRAWING,
    "#+###/#..A+/#B..+/###.#/__#.#/__#1#/__#+#",
    "___####/___#B.+/####..#/+1...A#/####++#",
    "#+#__/#1#__/#.#__/#.###/+..B#/+A..#/###+#",
    "####++#/+1...A#/####..#/___#B.+/___####",
    "__#+#/__#1#/__#.#/###.#/#B..+/#..A+/#+###",
    "####___/+.B#___/#..####/#A...1+/#++####",
    "###+#/+A..#/+..B#/#.###/#.#__/#1#__/#+#__",
};

static char drawn_under(const sample *s, int32_t index) {
    const digdun_cell *cell = &s->cells[index];
    const digdun_placement *unit = &s->placements[cell->placement];
    const char *pose = crooked_poses[4 * unit->mirrored + unit->turn / 90];
    assert_of(s, unit->area.width == (int32_t)strcspn(pose, "/"));
    return pose[(cell->z - unit->area.z) * (unit->area.width + 1) + cell->x - unit->area.x];
}

TEST(a_placement_is_its_drawing_mirrored_and_then_turned_clockwise) {
    uint32_t poses = 0;
    for (sample s = samples_of("prefab dungeon.cell_mm=1000" CROOKED_ROOM, 20); next_sample(&s);) {
        for (int32_t index = 0; index < s.count; index++) {
            const digdun_cell *cell = &s.cells[index];
            const digdun_placement *unit = &s.placements[cell->placement];
            char drawn = drawn_under(&s, index);
            if (cell->kind == DIGDUN_CELL_DOOR)
                assert_of(&s, drawn == '+');
            else
                assert_of(&s, strchr(".AB1", drawn) && cell->floor == unit->floor + (drawn == '1'));
            poses |= 1U << (4 * unit->mirrored + unit->turn / 90);
        }
        assert_of(&s, s.marker_count == 2 * 12);
        for (const digdun_marker *marker = s.markers; marker < s.markers + s.marker_count;
             marker++) {
            const digdun_cell *cell = &s.cells[marker->cell];
            assert_of(&s, marker->tag[0] == drawn_under(&s, marker->cell) && marker->tag[1] == 0);
            assert_of(&s, marker->facing == s.placements[cell->placement].turn / 90);
            assert_of(&s, marker->position_mm[0] == 1000 * cell->x + 500 &&
                              marker->position_mm[1] == (int64_t)s.info.step_mm * cell->floor &&
                              marker->position_mm[2] == 1000 * cell->z + 500);
        }
    }
    assert_int_equal(poses, 255);
}

TEST(a_unit_keeps_its_pose_and_has_its_height_when_told_to) {
    for (sample s = samples_of("prefab" CROSS_ROOM " unit.cross.turn=off unit.cross.height=9", 10);
         next_sample(&s);)
        for (const digdun_placement *unit = s.placements; unit < s.placements + s.placement_count;
             unit++)
            assert_of(&s, unit->turn == 0 && !unit->mirrored &&
                              s.cells[unit->first_cell].ceiling == unit->floor + 9);
}

TEST(units_are_chosen_by_weight) {
    const char *twins = "prefab prefab.rooms=50" CROSS_ROOM
                        " unit.twin=##+##/#...#/+...+/#...#/##+## unit.twin.weight=3";
    int32_t heavy = 0;
    for (sample s = samples_of(twins, 20); next_sample(&s);)
        heavy += uses_of(&s, "twin");
    assert_between(heavy, 700, 800);
}

TEST(a_large_required_room_is_always_there_and_a_limited_one_keeps_its_limit) {
    char rows[41][42];
    for (int32_t z = 0; z < 41; z++) {
        memset(rows[z], z == 0 || z == 40 ? '#' : '.', 41);
        rows[z][0] = rows[z][40] = '#';
        rows[z][41] = z < 40 ? '/' : '\0';
    }
    rows[0][20] = '+';
    sample s = samples_of("prefab" SMALL_SET " unit.cross.weight=50" CROOKED_ROOM
                          " unit.crooked.weight=1000 unit.crooked.max_uses=2 unit.bend.max_uses=3",
                          200);
    assert_ok(add_drawn_unit(s.generator, "vault", (const char *)rows, NULL, NULL));
    apply_recipe(s.generator, "unit.vault.min_uses=1");
    while (next_sample(&s))
        assert_of(&s, uses_of(&s, "vault") >= 1 && uses_of(&s, "crooked") <= 2 &&
                          uses_of(&s, "bend") <= 3);
}

TEST(required_passages_and_dead_end_rooms_are_there_after_pruning) {
    for (sample s =
             samples_of("prefab" SMALL_SET CELL_ROOM " unit.cell.min_uses=5 unit.cell.max_uses=5 "
                        "unit.straight.weight=100 unit.bend.min_uses=3",
                        200);
         next_sample(&s);)
        assert_of(&s, uses_of(&s, "cell") == 5 && uses_of(&s, "bend") >= 3);
}

TEST(units_that_claim_a_role_hold_the_start_and_the_goal) {
    for (sample s = samples_of("prefab" SMALL_SET CELL_ROOM CROOKED_ROOM
                               " unit.cell.role=start unit.crooked.role=goal",
                               200);
         next_sample(&s);) {
        assert_string_equal(unit_holding(&s, s.starts[0].cell), "cell");
        assert_string_equal(unit_holding(&s, s.goals[0].cell), "crooked");
        assert_of(&s, uses_of(&s, "cell") == 1 && uses_of(&s, "crooked") == 1);
    }
}

TEST(the_order_of_adding_units_makes_no_difference) {
    for (uint64_t seed = 0; seed < 10; seed++)
        assert_int_equal(
            hash_from("prefab" CROSS_ROOM STRAIGHT_PASSAGE BEND_PASSAGE CROOKED_ROOM, seed),
            hash_from("prefab" CROOKED_ROOM BEND_PASSAGE CROSS_ROOM STRAIGHT_PASSAGE, seed));
}

static int32_t count_call(void *calls, int32_t stage, float fraction) {
    (void)stage;
    (void)fraction;
    return ++*(int32_t *)calls > 100;
}

/* Progress is reported as work is done, so the callback cancels whatever is not quick. */
TEST(a_set_that_cannot_succeed_ends_quickly_with_its_cause) {
    static const char *const cases[][3] = {
        {CELL_ROOM, "prefab.rooms", "door"},
        {CELL_ROOM STRAIGHT_PASSAGE BEND_PASSAGE, "prefab.rooms", "door"},
        {SMALL_SET " prefab.selection_percent=100", "prefab.selection_percent", "100"},
        {"prefab.selection_percent=100", "prefab.selection_percent", "100"},
        {CROSS_ROOM " prefab.selection_percent=50", "prefab.room_door_factor_percent", "passage"},
        {STRAIGHT_PASSAGE, "prefab.rooms", "room"},
        {SMALL_SET " unit.cross.max_uses=11", "max_uses", "11"},
        {SMALL_SET " unit.cross.min_uses=13", "min_uses", "13"},
        {SMALL_SET " unit.bend.min_uses=3 unit.bend.max_uses=2", "unit.bend", "max_uses"},
        {SMALL_SET CELL_ROOM " unit.cell.min_uses=1 unit.cell.door.0.socket=odd", "unit.cell",
         "socket"},
        {SMALL_SET CELL_ROOM CROOKED_ROOM " unit.cell.role=goal unit.crooked.role=goal", "cell",
         "crooked"},
        {SMALL_SET " unit.bend.role=start", "unit.bend", "role"},
        {SMALL_SET " unit.cross.height=2", "unit.cross", "headroom"},
        {SMALL_SET " unit.steps=#+###/#.1.#/#.2.#/#####", "unit.steps: row ",
         "leveling.max_slope_rise"},
        {" prefab.rooms=1 unit.nook=#+#/#.#/###", "goal", "cell"},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++) {
        digdun_generator *generator = generator_with(formatted("prefab %s", cases[i][0]).text);
        int32_t calls = 0;
        digdun_set_progress(generator, count_call, &calls);
        digdun_dungeon *dungeon = NULL;
        digdun_error error = {0};
        digdun_status status = digdun_generate(generator, 1, &dungeon, &error);
        digdun_dungeon_destroy(dungeon);
        digdun_generator_destroy(generator);
        assert_that((status == DIGDUN_ERROR_IMPOSSIBLE || status == DIGDUN_ERROR_ATTEMPTS) &&
                        strstr(error.message, cases[i][1]) && strstr(error.message, cases[i][2]),
                    "[%s] status %d: %s", cases[i][0], status, error.message);
    }
}

RUN_TESTS(cmocka_unit_test(a_placement_is_its_drawing_mirrored_and_then_turned_clockwise),
          cmocka_unit_test(a_unit_keeps_its_pose_and_has_its_height_when_told_to),
          cmocka_unit_test(units_are_chosen_by_weight),
          cmocka_unit_test(a_large_required_room_is_always_there_and_a_limited_one_keeps_its_limit),
          cmocka_unit_test(required_passages_and_dead_end_rooms_are_there_after_pruning),
          cmocka_unit_test(units_that_claim_a_role_hold_the_start_and_the_goal),
          cmocka_unit_test(the_order_of_adding_units_makes_no_difference),
          cmocka_unit_test(a_set_that_cannot_succeed_ends_quickly_with_its_cause))
