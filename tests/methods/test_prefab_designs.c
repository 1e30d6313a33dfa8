/* Sets of the kinds that designers draw, which a plain greedy laying gets wrong. */
#include "support/recipe.h"

#define PASSAGES                                                                                   \
    "bare prefab unit.straight=#+#/#.#/#+# unit.straight.group=passage "                           \
    "unit.bend=#+#/#.+/### unit.bend.group=passage unit.tee=#+#/+.+/### unit.tee.group=passage "
#define CHAMBER "unit.chamber=##+##/#...#/+...+/#...#/##+## "
#define CELL "##+##/#...#/#...#/##### "
#define HALL "##+##/#...#/#...#/##+## "

enum {
    SEEDS = 100
};

static double mean_route(const char *recipe) {
    digdun_generator *generator = generator_with(recipe);
    double total = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        digdun_dungeon *dungeon = verified_dungeon(generator, seed);
        total += digdun_route_count(dungeon);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
    return total / SEEDS;
}

TEST(a_goal_behind_a_socket_is_as_far_as_any) {
#define BOSS PASSAGES CHAMBER "prefab.rooms=40 unit.boss=" CELL "unit.boss.role=goal "
#define ANTECHAMBER                                                                                \
    BOSS "unit.boss.door.0.socket=boss unit.ante=" HALL                                            \
         "unit.ante.max_uses=1 unit.ante.door.1.socket=boss "
    const double plain = mean_route(BOSS);
    assert_at_least(mean_route(ANTECHAMBER), 0.8 * plain);
    assert_at_least(mean_route(ANTECHAMBER "unit.ante.min_uses=1"), 0.8 * plain);
    assert_at_least(mean_route(ANTECHAMBER "unit.ante.group=passage"), 0.8 * plain);
}

TEST(a_required_vault_lies_behind_a_distant_goal) {
#define GUARD PASSAGES CHAMBER "unit.boss=" HALL "unit.boss.role=goal "
    assert_at_least(mean_route(GUARD "unit.boss.door.1.socket=vault unit.vault=" CELL
                                     "unit.vault.min_uses=1 unit.vault.door.0.socket=vault"),
                    0.7 * mean_route(GUARD));
}

TEST(corridors_with_cells_of_one_door_succeed) {
    assert_always_succeeds(PASSAGES "unit.cell=" CELL, SEEDS);
}

TEST(a_room_that_fits_nothing_never_comes_first) {
    assert_always_succeeds(
        PASSAGES CHAMBER "unit.odd=" CELL "unit.odd.weight=50 unit.odd.door.0.socket=typo", SEEDS);
}

#define STAIRS                                                                                     \
    PASSAGES CHAMBER "unit.stairs=#+#/#.#/#1#/#2#/#3#/#4#/#+# unit.stairs.group=passage "          \
                     "unit.stairs.min_uses=1 "

TEST(a_required_unit_may_need_the_whole_height) {
    assert_always_succeeds(STAIRS "dungeon.height=5 dungeon.attempts=40", SEEDS);
}

TEST(a_required_unit_too_large_for_the_bounds_is_refused) {
    digdun_error error = refusal_of(STAIRS "dungeon.height=3", 0);
    assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
    assert_string_equal(error.subject, "dungeon.height");
    assert_contains(error.message, "unit stairs");
}

TEST(a_required_room_that_fits_only_another_dead_end_is_refused) {
    digdun_error error = refusal_of(
        PASSAGES CHAMBER "unit.boss=" CELL
                         "unit.boss.role=goal unit.boss.door.0.socket=k unit.closet=" CELL
                         "unit.closet.door.0.socket=k",
        0);
    assert_int_equal(error.status, DIGDUN_ERROR_IMPOSSIBLE);
    assert_string_equal(error.subject, "unit.boss");
    assert_contains(error.message, "socket 'k'");
}

TEST(only_bounds_that_are_set_are_blamed) {
    digdun_error error = refusal_of("bare prefab prefab.rooms=400 dungeon.width=9", 0);
    assert_contains(error.message, "dungeon.width (9)");
    assert_null(strstr(error.message, "dungeon.depth"));
}

RUN_TESTS(cmocka_unit_test(a_goal_behind_a_socket_is_as_far_as_any),
          cmocka_unit_test(a_required_vault_lies_behind_a_distant_goal),
          cmocka_unit_test(corridors_with_cells_of_one_door_succeed),
          cmocka_unit_test(a_room_that_fits_nothing_never_comes_first),
          cmocka_unit_test(a_required_unit_may_need_the_whole_height),
          cmocka_unit_test(a_required_unit_too_large_for_the_bounds_is_refused),
          cmocka_unit_test(a_required_room_that_fits_only_another_dead_end_is_refused),
          cmocka_unit_test(only_bounds_that_are_set_are_blamed))
