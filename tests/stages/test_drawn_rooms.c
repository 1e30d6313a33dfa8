/* Drawn rooms among those that excavators dig or chambers grow. digdun_verify() compares each with
 * its drawing, and checks uses and roles. */
#include "support/random_options.h"
#include "support/sample.h"
#include "support/units.h"

#include <digdun/io.h>

#define ENTRANCE " unit.entrance=##+##/#...#/#...#/##### unit.entrance.role=start"
#define ARENA                                                                                      \
    " unit.arena=###+###/#.....#/#.....#/+..M..+/#.....#/#.....#/###+### unit.arena.role=hub"
#define THRONE " unit.throne=#######/#..X..#/#.....#/#ll=ll#/#.....#/##+++## unit.throne.role=goal"
#define SHOP                                                                                       \
    " unit.shop=#####/#.K.#/#...#/##+## unit.shop.role=side unit.shop.min_uses=2 "                 \
    "unit.shop.max_uses=2"
#define VAULT " unit.vault=#######/#.....#/#.#s#.#/#.#T#.#/#.###.#/#.....#/#######"
#define ROLES ENTRANCE ARENA THRONE SHOP " rooms.drawn_percent=1"

static const char *const methods[] = {"dig.cells=700", "dungeon.method=chambers"};

static int32_t uses_of(const digdun_dungeon *dungeon, const char *name, digdun_placement *last) {
    int32_t uses = 0;
    digdun_placement placement;
    for (int32_t index = 0;
         digdun_copy_placements(dungeon, index, 1, &placement, sizeof placement) == 1; index++) {
        if (strcmp(placement.name, name) == 0) {
            uses++;
            *last = placement;
        }
    }
    return uses;
}

/* The first place on the route that is in the only placement of that name, or DIGDUN_NONE. */
static int32_t route_meets(const digdun_dungeon *dungeon, const char *name, int32_t from) {
    digdun_placement room = {0};
    assert_int_equal(uses_of(dungeon, name, &room), 1);
    int32_t cell = DIGDUN_NONE;
    for (int32_t place = from; digdun_copy_route(dungeon, place, 1, &cell) == 1; place++) {
        if (ddn_in_range(cell, room.first_cell, room.cell_count))
            return place;
    }
    return DIGDUN_NONE;
}

static void assert_roles_hold(digdun_generator *generator, const char *goal, int32_t shops,
                              int32_t seeds) {
    for (int32_t seed = 0; seed < seeds; seed++) {
        digdun_dungeon *dungeon = verified_dungeon(generator, (uint64_t)seed);
        const int32_t last = digdun_route_count(dungeon) - 1;
        digdun_placement shop;
        assert_int_equal(route_meets(dungeon, "entrance", 0), 0);
        assert_between(route_meets(dungeon, "arena", 0), 1, last - 1);
        assert_int_equal(route_meets(dungeon, goal, last), last);
        assert_int_equal(uses_of(dungeon, "shop", &shop), shops);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
}

TEST(the_route_runs_from_the_entrance_through_the_arena_to_the_throne) {
    static const char *const mixes[] = {
        "",
        ("gates.count=2" RICH_WORLD),
        "route.starts=4 route.party=on route.goals=2",
        "carve.trim_percent=100 carve.width=3 carve.erode_percent=50",
        "leveling.straight=on",
        "dungeon.width=70 dungeon.depth=60 dungeon.height=1"};
    for (int32_t at = 0; at < DDN_COUNT(methods) * DDN_COUNT(mixes); at++) {
        digdun_generator *generator = generator_with(ROLES);
        apply_recipe(generator, methods[at % 2]);
        apply_recipe(generator, mixes[at / 2]);
        assert_roles_hold(generator, "throne", 2, 40);
    }
}

TEST(the_example_has_its_four_rooms_on_every_seed) {
    digdun_generator *generator = generator_with("");
    assert_ok(
        digdun_read_config_file(generator, DIGDUN_SOURCE_DIR "/examples/configs/lair.ini", NULL));
    assert_roles_hold(generator, "lair", 1, 200);
}

TEST(the_share_of_drawn_rooms_follows_the_percentage) {
    for (int32_t at = 0; at < 4; at++) {
        const int32_t percent = at < 2 ? 25 : 75;
        digdun_generator *generator = generator_with(CROSS_ROOM SPRING_ROOM VAULT);
        apply_recipe(generator,
                     formatted("%s rooms.drawn_percent=%d", methods[at % 2], percent).text);
        double drawn = 0;
        double rooms = 0;
        for (uint64_t seed = 0; seed < 50; seed++) {
            digdun_dungeon *dungeon = verified_dungeon(generator, seed);
            drawn += digdun_placement_count(dungeon);
            rooms += digdun_room_count(dungeon);
            digdun_dungeon_destroy(dungeon);
        }
        assert_between(100 * drawn / rooms, percent - 12, percent + 5);
        digdun_generator_destroy(generator);
    }
}

TEST(units_change_nothing_while_the_percentage_is_0) {
    assert_int_equal(hash_from(ENTRANCE SHOP, 3), hash_from("", 3));
}

TEST(a_pinned_start_goes_with_a_drawn_goal) {
    assert_always_succeeds(
        "dig.cells=600 route.start_at=15,-9 rooms.drawn_percent=30" ARENA THRONE SHOP, 60);
    assert_always_succeeds(
        "dungeon.method=chambers route.start_at=15,-9 rooms.drawn_percent=30" THRONE SHOP, 60);
}

TEST(a_digger_that_is_boxed_in_does_not_climb_out_of_a_drawn_room) {
    assert_always_succeeds("dig.excavators=4 dig.max_rise=6 excavator.0.up=5 excavator.1.east=1 "
                           "excavator.1.max_distance=8 excavator.2.down=3 excavator.3.east=0 "
                           "branch.max_run=1 rooms.drawn_percent=92" CELL_ROOM CROSS_ROOM,
                           100);
}

TEST(rooms_with_one_door_do_not_choke_the_dungeon) {
    assert_always_succeeds("stronghold rooms.drawn_percent=25" CELL_ROOM SHOP, 40);
    assert_always_succeeds("caverns rooms.drawn_percent=100" CELL_ROOM, 20);
    assert_always_succeeds("chambers rooms.drawn_percent=100" CELL_ROOM, 40);
    for (sample s = samples_of("rogue rooms.drawn_percent=50" CELL_ROOM, 100); next_sample(&s);)
        assert_of(&s, s.stats.floor_percent >= 25);
}

TEST(a_crowd_of_starts_may_stand_on_the_letters_of_its_room) {
    for (int32_t at = 0; at < DDN_COUNT(methods); at++)
        assert_always_succeeds(formatted("%s route.starts=6 rooms.drawn_percent=1 "
                                         "unit.porch=##+##/#A.B#/#.C.#/##### unit.porch.role=start",
                                         methods[at])
                                   .text,
                               20);
}

TEST(what_no_seed_could_give_is_refused_by_name) {
    static const char *const cases[][2] = {
        {"rooms.drawn_percent=10", "rooms.drawn_percent"},
        {ROLES " dig.cells=90", "dig.cells"},
        {ROLES " dungeon.method=chambers chambers.rooms=4", "chambers.rooms"},
        {ROLES " route.start_at=9,9", "route.start_at"},
        {ROLES " route.teams=2", "route.teams"},
        {ROLES " route.starts=7", "unit.entrance"},
        {ROLES " route.starts=7 dungeon.method=chambers", "unit.entrance"},
        {"rogue rooms.drawn_percent=1" CROOKED_ROOM, "dungeon.height"},
        {ARENA " rooms.drawn_percent=1 dungeon.method=chambers chambers.rooms=2", "chambers.rooms"},
        {ARENA " rooms.drawn_percent=1 dungeon.method=chambers route.start_at=9,9",
         "route.start_at"},
        {CELL_ROOM " unit.cell.role=hub rooms.drawn_percent=1", "unit.cell"}};
    for (int32_t at = 0; at < DDN_COUNT(cases); at++) {
        const digdun_error error = refusal_of(cases[at][0], 1);
        assert_string_equal(error.subject, cases[at][1]);
        assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
    }
}

TEST(random_options_with_drawn_rooms_verify_or_name_their_cause) {
    static const char *const units[] = {ENTRANCE,     ARENA,       THRONE,    SHOP,     VAULT,
                                        CROOKED_ROOM, SPRING_ROOM, NOOK_ROOM, CELL_ROOM};
    const char *wanted = getenv("DIGDUN_RUNS");
    const int32_t runs = wanted ? (int32_t)strtol(wanted, NULL, 10) : 1500;
    digdun_generator *generator = generator_with("");
    int32_t succeeded = 0;
    for (int32_t run = 0; run < runs; run++) {
        ddn_random random = {(uint64_t)run};
        draw_options(&random, generator,
                     run % 2 ? DIGDUN_METHOD_CHAMBERS : DIGDUN_METHOD_EXCAVATOR);
        apply_recipe(generator, formatted(CROSS_ROOM " rooms.drawn_percent=%d",
                                          ddn_random_between(&random, 1, 100))
                                    .text);
        for (int32_t unit = 0; unit < DDN_COUNT(units); unit++)
            apply_recipe(generator, ddn_random_percent(&random, 35) ? units[unit] : "");
        succeeded += verifies_or_names_its_cause(generator, run);
    }
    digdun_generator_destroy(generator);
    assert_between(succeeded, 0.3 * runs, 0.95 * runs);
}

RUN_TESTS(cmocka_unit_test(the_route_runs_from_the_entrance_through_the_arena_to_the_throne),
          cmocka_unit_test(the_example_has_its_four_rooms_on_every_seed),
          cmocka_unit_test(the_share_of_drawn_rooms_follows_the_percentage),
          cmocka_unit_test(units_change_nothing_while_the_percentage_is_0),
          cmocka_unit_test(a_pinned_start_goes_with_a_drawn_goal),
          cmocka_unit_test(a_digger_that_is_boxed_in_does_not_climb_out_of_a_drawn_room),
          cmocka_unit_test(rooms_with_one_door_do_not_choke_the_dungeon),
          cmocka_unit_test(a_crowd_of_starts_may_stand_on_the_letters_of_its_room),
          cmocka_unit_test(what_no_seed_could_give_is_refused_by_name),
          cmocka_unit_test(random_options_with_drawn_rooms_verify_or_name_their_cause))
