/* Doors, secrets and pools that are drawn in prefab units, and the roles that steer the route. */
#include "api/handle.h"
#include "save/saving.h"
#include "stages/route.h"
#include "stages/single_route.h"
#include "support/damage.h"
#include "support/graph.h"

#define ROOMS "prefab prefab.rooms=12" SMALL_SET
#define SPRINGS ROOMS SPRING_ROOM " unit.spring.min_uses=2"
#define DRESSED " unit.spring.dress=on unit.cross.dress=on unit.straight.dress=on"
#define HUB " unit.hall=###+###/#.....#/+..~..+/#.....#/###+### unit.hall.role=hub"

static const char *unit_of(const sample *s, int32_t cell) {
    return s->placements[s->cells[cell].placement].name;
}

/* Undoes a placement as docs/prefab.md describes it. */
static char spring_under(const digdun_placement *unit, const digdun_cell *cell) {
    int32_t x = cell->x - unit->area.x;
    int32_t z = cell->z - unit->area.z;
    int32_t width = unit->area.width;
    int32_t depth = unit->area.depth;
    for (int32_t turn = 0; turn < unit->turn; turn += 90) {
        const int32_t turned[] = {z, width - 1 - x, depth, width};
        x = turned[0];
        z = turned[1];
        width = turned[2];
        depth = turned[3];
    }
    return SPRING_DRAWING[z * (width + 1) + (unit->mirrored ? width - 1 - x : x)];
}

TEST(doors_and_ground_stand_as_drawn_in_every_pose) {
    uint32_t poses = 0;
    for (sample s = samples_of(SPRINGS, 30); next_sample(&s);) {
        int32_t springs = 0;
        for (int32_t index = 0; index < s.placement_count; index++) {
            const digdun_placement *unit = &s.placements[index];
            if (strcmp(unit->name, "spring") != 0)
                continue;
            springs++;
            poses |= 1U << (unit->turn / 90 + 4 * unit->mirrored);
            for (int32_t i = 0; i < unit->cell_count; i++) {
                const digdun_cell *cell = &s.cells[unit->first_cell + i];
                const char *wet = strchr("~dl=", spring_under(unit, cell));
                assert_of(&s, ".~dl="[cell->ground] == (wet ? *wet : '.'));
            }
        }
        assert_of(&s, s.barrier_count == 2 * springs);
        for (int32_t index = 0; index < s.barrier_count; index++) {
            const digdun_barrier *door = &s.barriers[index];
            const digdun_placement *unit = &s.placements[s.cells[door->from].placement];
            assert_of(&s, spring_under(unit, &s.cells[door->from]) == "+s"[door->kind]);
            /* The secret faces the room, and not the marker in its closet. */
            assert_of(&s, spring_under(unit, &s.cells[door->to]) == '.');
        }
    }
    assert_int_equal(poses, 0xFF);
}

TEST(drawn_fittings_mix_with_every_stage) {
    assert_always_succeeds(SPRINGS SECRET_PASSAGE DRESSED RICH_WORLD
                           " gates.count=2 route.starts=3 route.goals=2",
                           60);
    assert_always_succeeds("prefab prefab.rooms=1 route.starts=4" SPRING_ROOM, 8);
    assert_always_succeeds(
        ROOMS " unit.high=##+##/#2~2#/##+##/##2##/##1##/##+## unit.high.min_uses=2", 8);
}

static bool has_way(digdun_navigator *navigator, int32_t from, int32_t to) {
    int32_t count = 0;
    return digdun_find_path(navigator, from, to, NULL, NULL, 0, &count, NULL) == DIGDUN_OK &&
           count > 0;
}

TEST(a_goal_is_never_laid_behind_a_secret_and_other_rooms_are) {
    int32_t hidden = 0;
    for (sample s = samples_of(ROOMS SECRET_PASSAGE CELL_ROOM " unit.cell.role=goal", 100);
         next_sample(&s);) {
        digdun_navigator *navigator = NULL;
        assert_ok(digdun_navigator_create(s.dungeon, &navigator, NULL));
        assert_of(&s, has_way(navigator, s.starts->cell, s.goals->cell));
        for (int32_t room = 0; room < digdun_room_count(s.dungeon); room++)
            hidden += !has_way(navigator, s.starts->cell, s.rooms[room].first_cell);
        digdun_navigator_destroy(navigator);
    }
    assert_at_least(hidden, 50);
}

TEST(a_search_for_a_goal_behind_a_secret_fails_with_the_place) {
    digdun_generator *generator = generator_with("prefab prefab.rooms=1" SPRING_ROOM);
    digdun_error error;
    ddn_build build = ddn_build_with(generator, &error);
    build.dungeon = verified_dungeon(generator, 1);
    const int32_t start = build.dungeon->starts.items[0].cell;
    const int32_t closet = build.dungeon->markers.items[1].cell;
    build.dungeon->goals.items[0].cell = closet;
    assert_int_equal(ddn_search_routes(&build), DIGDUN_ERROR_ATTEMPTS);
    const ddn_cell *cell = &build.dungeon->cells.items[start];
    assert_contains(error.message, formatted("start at x %d, z %d", cell->x, cell->z).text);
    assert_int_equal(ddn_route_between_cells(&build, start, closet), DIGDUN_ERROR_ATTEMPTS);
    digdun_dungeon_destroy(build.dungeon);
    digdun_generator_destroy(generator);
}

static bool is_reached_round_the_hub(const sample *s, int32_t from, int32_t to) {
    bool *is_reached = new_array(s->count, sizeof(bool));
    is_reached[from] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t link = 0; link < 4 * s->count; link++) {
            const int32_t next = s->cells[link / 4].links[link % 4];
            if (is_reached[link / 4] && next >= 0 && !is_reached[next] &&
                strcmp(unit_of(s, next), "hall") != 0)
                is_reached[next] = has_grown = true;
        }
    }
    const bool found = is_reached[to];
    free(is_reached);
    return found;
}

TEST(every_way_to_a_goal_passes_the_hub) {
    static const char *const recipes[] = {
        ROOMS HUB " prefab.rooms=3",
        ROOMS HUB " prefab.rooms=30 prefab.join_distance=12 route.starts=2 route.goals=4",
        ROOMS HUB SECRET_PASSAGE CELL_ROOM " unit.cell.role=goal"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        int32_t attempts = 0;
        for (sample s = samples_of(recipes[i], 40); next_sample(&s);) {
            attempts += s.report.attempts;
            for (int32_t goal = 0; goal < digdun_goal_count(s.dungeon); goal++)
                assert_of(&s, !is_reached_round_the_hub(&s, s.starts->cell, s.goals[goal].cell));
        }
        print_message("%d attempts for 40 seeds\n", attempts);
        assert_at_most(attempts, 80);
    }
}

TEST(side_rooms_may_be_many_and_hold_no_start_or_goal) {
    int32_t side_rooms = 0;
    for (sample s = samples_of(ROOMS CELL_ROOM " unit.cell.role=side unit.cell.weight=3 "
                                               "route.starts=3 route.goals=4",
                               50);
         next_sample(&s);) {
        for (int32_t i = 0; i < 3; i++)
            assert_of(&s, strcmp(unit_of(&s, s.starts[i].cell), "cell") != 0);
        for (int32_t i = 0; i < 4; i++)
            assert_of(&s, strcmp(unit_of(&s, s.goals[i].cell), "cell") != 0);
        for (int32_t i = 0; i < s.placement_count; i++)
            side_rooms += strcmp(s.placements[i].name, "cell") == 0;
    }
    assert_at_least(side_rooms, 150);
}

TEST(what_cannot_be_laid_is_refused_by_name) {
    static const char *const cases[][2] = {
        {ROOMS " unit.x=###/#.#/###", "unit.x: it has no door, and the prefab method"},
        {ROOMS " unit.x=#+##/#~1#/#..#/####",
         "unit.x: row 2, column 2: a slope would tilt this pool"},
        {ROOMS " unit.x=#+###/#..1#/##+1#/##.##/#####",
         "row 3, column 3: a slope would tilt this door"},
        {ROOMS " unit.x=#+#/#s#/#.#/### unit.x.role=goal", "unit.x: row 1, column 2: its role"},
        {ROOMS " unit.x=#+#/#.#/#s#/#.#/#+# unit.x.role=hub", "unit.x: row 1, column 2: its role"},
        {ROOMS CELL_ROOM " unit.cell.role=hub", "unit.cell: no route can pass"},
        {ROOMS " unit.hall=#+##/#..#/#++# unit.hall.role=hub", "unit.hall: no room for the goal"},
        {ROOMS HUB " prefab.rooms=2", "unit.hall: a hub lies between"},
        {ROOMS HUB " unit.cross.role=hub", "has the same role"},
        {ROOMS " unit.bend.role=side", "unit.bend: a passage cannot"},
        {ROOMS " unit.cross.role=side", "none of the 12 can hold the start"},
        {"prefab prefab.rooms=2" CELL_ROOM SECRET_PASSAGE
         " unit.cell.role=start unit.x=#+#/#s#/#.#/###",
         "draw fewer secret doors, as in unit secret"},
    };
    for (int32_t i = 0; i < DDN_COUNT(cases); i++)
        assert_contains(refusal_of(cases[i][0], 1).message, cases[i][1]);
    /* Another method takes no notice of a unit without a door. */
    assert_always_succeeds("maze unit.x=###/#.#/###", 1);
}

static int32_t first_cell_with(const digdun_dungeon *dungeon, int32_t ground) {
    int32_t cell = 0;
    while (ddn_ground(dungeon, cell) != ground)
        cell++;
    return cell;
}

TEST(verification_misses_no_change_to_a_fitting_or_a_role) {
    digdun_dungeon *dungeon = dungeon_from(SPRINGS, 1);
    dungeon->barriers.count--;
    assert_breaks(dungeon, "drawing", "does not have the door");

    dungeon = dungeon_from(SPRINGS, 1);
    dungeon->barriers.items[1].kind = DIGDUN_BARRIER_DOOR;
    assert_breaks(dungeon, "drawing", "the door of the 's' in unit spring");

    dungeon = dungeon_from(SPRINGS DRESSED, 1);
    const int32_t lava = first_cell_with(dungeon, DIGDUN_GROUND_LAVA);
    dungeon->grounds.items[lava] = DIGDUN_GROUND_DEEP;
    assert_breaks_at(dungeon, "drawing", lava, "does not have the ground of the 'l'");

    dungeon = dungeon_from(SPRINGS, 1);
    dungeon->grounds.items[0] = DIGDUN_GROUND_WATER;
    assert_breaks_at(dungeon, "drawing", 0, "does not have the ground");

    dungeon = dungeon_from(SPRINGS DRESSED, 1);
    dungeon->grounds.items[0] = DIGDUN_GROUND_WATER;
    assert_breaks_at(dungeon, "pools", 0, "has ground 1, which nothing asked for");

    static const false_claim claims[] = {
        {ROOMS, "unit.cross.role=side", "ends", "in a side room"},
        {ROOMS CELL_ROOM " unit.cell.role=start", "unit.cell.role=hub", "ends",
         "a start in the hub"},
        {ROOMS CELL_ROOM " unit.cell.role=side unit.cell.min_uses=1 unit.cell.max_uses=1",
         "unit.cell.role=hub", "ends", "without passing the hub"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(a_save_keeps_them_and_is_beyond_1_0_only_if_it_must_be) {
    digdun_generator *generator = generator_with(SPRINGS HUB);
    assert_ok(add_mended_unit(generator, "open", "#+#../#.#../##.l.", NULL));
    digdun_dungeon *dungeon = verified_dungeon(generator, 1);
    saved save = dungeon_bytes(dungeon);
    digdun_dungeon *loaded = loaded_dungeon(save);
    assert_ok(digdun_verify(loaded, NULL));
    assert_same_bytes(dungeon_bytes(loaded), save);
    free(save.bytes);
    digdun_dungeon_destroy(loaded);
    digdun_dungeon_destroy(dungeon);
    digdun_generator_destroy(generator);

    static const char *const units[] = {CROOKED_DRAWING " unit.x.role=goal",
                                        "###/#.#/###",
                                        "#+##/#.+#/####",
                                        "#+#/#~#/###",
                                        CROOKED_DRAWING " unit.x.role=side",
                                        CROOKED_DRAWING " unit.x.mend=on"};
    for (int32_t i = 0; i < DDN_COUNT(units); i++) {
        save = saved_settings_from(formatted("dungeon.attempts=8 unit.x=%s", units[i]).text);
        assert_int_equal(save.bytes[8], i == 0 ? 1 : 2);
        free(save.bytes);
    }
}

RUN_TESTS(cmocka_unit_test(doors_and_ground_stand_as_drawn_in_every_pose),
          cmocka_unit_test(drawn_fittings_mix_with_every_stage),
          cmocka_unit_test(a_goal_is_never_laid_behind_a_secret_and_other_rooms_are),
          cmocka_unit_test(a_search_for_a_goal_behind_a_secret_fails_with_the_place),
          cmocka_unit_test(every_way_to_a_goal_passes_the_hub),
          cmocka_unit_test(side_rooms_may_be_many_and_hold_no_start_or_goal),
          cmocka_unit_test(what_cannot_be_laid_is_refused_by_name),
          cmocka_unit_test(verification_misses_no_change_to_a_fitting_or_a_role),
          cmocka_unit_test(a_save_keeps_them_and_is_beyond_1_0_only_if_it_must_be))
