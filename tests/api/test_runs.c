/* Runs of floors, each started where the goal of the one above was. DIGDUN_RUNS raises their
 * number. */
#include "support/recipe.h"

#include <digdun/io.h>

enum {
    FLOORS = 26,
    USUAL_RUNS = 4
};

#define PARTY_IN_ROOMS " route.ends=rooms route.party=on route.starts=4"

/* The recipe of the example config, and then more. */
static short_text roguelike_with(const char *more) {
    digdun_generator *generator = generator_with("");
    assert_ok(digdun_read_config_file(generator,
                                      DIGDUN_SOURCE_DIR "/examples/configs/roguelike.ini", NULL));
    const short_text recipe = formatted("%s%s", recipe_of(generator), more);
    digdun_generator_destroy(generator);
    return recipe;
}

static digdun_cell cell_on_route(const digdun_dungeon *dungeon, int32_t place) {
    int32_t index = DIGDUN_NONE;
    digdun_cell cell;
    assert_int_equal(digdun_copy_route(dungeon, place, 1, &index), 1);
    assert_int_equal(digdun_copy_cells(dungeon, index, 1, &cell, sizeof cell), 1);
    return cell;
}

/* Sums over floors. */
typedef struct totals {
    double floors, attempts, length;
    int32_t most_attempts;
} totals;

static void count_floor(totals *sums, const digdun_dungeon *dungeon) {
    digdun_report report = {.struct_size = sizeof report};
    assert_ok(digdun_get_report(dungeon, &report));
    sums->floors++;
    sums->attempts += report.attempts;
    sums->length += digdun_route_count(dungeon) - 1;
    sums->most_attempts = ddn_max(sums->most_attempts, report.attempts);
}

/* The first floor is free. */
static void descend(digdun_generator *generator, uint64_t seed, totals *pinned) {
    digdun_route_config route = {.struct_size = sizeof route};
    assert_ok(digdun_get_route(generator, &route));
    route.pins_start = 0;
    for (uint32_t floor = 0; floor < FLOORS; floor++) {
        assert_ok(digdun_set_route(generator, &route, NULL));
        digdun_dungeon *dungeon = verified_dungeon(generator, digdun_seed_derive(seed, floor));
        const digdun_cell start = cell_on_route(dungeon, 0);
        const digdun_cell goal = cell_on_route(dungeon, digdun_route_count(dungeon) - 1);
        if (route.pins_start) {
            assert_int_equal(start.x, route.start_x);
            assert_int_equal(start.z, route.start_z);
            count_floor(pinned, dungeon);
        }
        route.pins_start = 1;
        route.start_x = goal.x;
        route.start_z = goal.z;
        digdun_dungeon_destroy(dungeon);
    }
}

/* Pinning must not make the way much shorter than it is without. */
static void assert_runs_succeed(const char *recipe) {
    const char *wanted = getenv("DIGDUN_RUNS");
    const long runs = wanted ? strtol(wanted, NULL, 10) : USUAL_RUNS;
    totals pinned = {0};
    totals unpinned = {0};
    digdun_generator *generator = generator_with(recipe);
    for (uint64_t seed = 0; (long)seed < 10 * runs; seed++) {
        digdun_dungeon *dungeon = verified_dungeon(generator, seed);
        count_floor(&unpinned, dungeon);
        digdun_dungeon_destroy(dungeon);
    }
    for (uint64_t seed = 0; (long)seed < runs; seed++)
        descend(generator, seed, &pinned);
    digdun_generator_destroy(generator);
    print_message("%ld runs: %.2f attempts (%.2f unpinned), at most %d; %.1f links (%.1f): %s\n",
                  runs, pinned.attempts / pinned.floors, unpinned.attempts / unpinned.floors,
                  pinned.most_attempts, pinned.length / pinned.floors,
                  unpinned.length / unpinned.floors, recipe);
    assert_at_least(pinned.length / pinned.floors, 0.7 * unpinned.length / unpinned.floors);
}

TEST(no_floor_fails_with_the_defaults_or_a_preset) {
    assert_runs_succeed("");
    assert_runs_succeed(roguelike_with("").text);
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++)
        assert_runs_succeed(digdun_preset_name(preset));
}

TEST(no_floor_fails_for_a_party_in_rooms) {
    static const char *const recipes[] = {"",       "halls",   "tower",    "versus",
                                          "prefab", "regions", "chambers", "rogue"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
        assert_runs_succeed(formatted("%s" PARTY_IN_ROOMS, recipes[i]).text);
    assert_runs_succeed(roguelike_with(PARTY_IN_ROOMS).text);
}

TEST(no_floor_fails_in_bounds_or_with_requirements) {
    static const char *const recipes[] = {
        "route.min_distance=25 route.party=on route.starts=3",
        "excavator.0.max_distance=24 excavator.1.max_distance=24",
        "leveling.straight=on route.ends=rooms",
        "crossroads dig.cross_links=on route.teams=2",
        "maze maze.braid_percent=50 dungeon.keep_out=-3,-3,7,7",
        "regions regions.count=12 regions.goal=farthest dungeon.width=78 dungeon.depth=27",
        "prefab prefab.rooms=8 dungeon.width=78 dungeon.depth=23 dungeon.height=1"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
        assert_runs_succeed(recipes[i]);
    assert_runs_succeed(roguelike_with(" route.min_length=80 gates.count=2" RICH_WORLD).text);
    assert_runs_succeed(
        roguelike_with(" route.ends=rooms dungeon.keep_out=10,-4,8,8/-20,-12,4,14").text);
}

RUN_TESTS(cmocka_unit_test(no_floor_fails_with_the_defaults_or_a_preset),
          cmocka_unit_test(no_floor_fails_for_a_party_in_rooms),
          cmocka_unit_test(no_floor_fails_in_bounds_or_with_requirements))
