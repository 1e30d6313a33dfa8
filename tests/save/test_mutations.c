/* Altered saves whose checksums have been repaired: each is refused, or is safe for every query. */
#include "mutating.h"
#include "save/parts.h"
#include "support/ledger.h"
#include "support/questions.h"

static saved mutated(saved save, ddn_random *random) {
    saved once = mutated_once(save, random);
    if (ddn_random_below(random, 4) > 0)
        return once;
    saved twice = mutated_once(once, random);
    free(once.bytes);
    return twice;
}

static void assert_is_refusal(const digdun_error *error) {
    assert_that(error->status == DIGDUN_ERROR_FORMAT || error->status == DIGDUN_ERROR_RULE ||
                    error->status == DIGDUN_ERROR_UNSUPPORTED,
                "%s", error->message);
    assert_contains(error->message, "saved");
}

static void mutate_dungeon(const char *recipe, int32_t rounds) {
    saved save = saved_dungeon_from(recipe);
    ddn_random random = {save.size};
    int32_t loaded = 0;
    for (int32_t round = 0; round < rounds; round++) {
        saved altered = mutated(save, &random);
        ledger book = {0};
        digdun_allocator allocator = allocator_of(&book);
        digdun_dungeon *dungeon = NULL;
        digdun_error error;
        digdun_status status =
            digdun_load_dungeon(altered.bytes, altered.size, &allocator, &dungeon, &error);
        free(altered.bytes);
        assert_at_most((double)book.peak, 16 * save.size);
        if (status == DIGDUN_OK)
            ask_everything(dungeon, &random);
        else
            assert_is_refusal(&error);
        loaded += status == DIGDUN_OK;
        digdun_dungeon_destroy(dungeon);
        assert_int_equal(book.held, 0);
    }
    print_message("%d of %d altered saves loaded\n", loaded, rounds);
    assert_between(loaded, 0.05 * rounds, 0.5 * rounds);
    free(save.bytes);
}

TEST(an_altered_dungeon_is_refused_or_safe) {
    mutate_dungeon(SMALL_KEEP, 1200);
    mutate_dungeon("tower dig.cells=60 leveling.slope=stairs leveling.lift=elevator", 900);
    mutate_dungeon(SMALL_MAZE, 400);
    mutate_dungeon(SMALL_PREFAB, 900);
    mutate_dungeon(SMALL_REGIONS, 400);
    mutate_dungeon(SMALL_GRAPH, 900);
}

TEST(altered_settings_are_refused_or_can_be_saved_again) {
    saved save =
        saved_settings_from(SMALL_KEEP SMALL_SET " unit.bend.door.0.socket=arch " SMALL_GRAPH);
    digdun_generator *generator = generator_with("");
    ddn_random random = {1};
    int32_t loaded = 0;
    for (int32_t round = 0; round < 2000; round++) {
        saved altered = mutated(save, &random);
        uint64_t hash = digdun_settings_hash(generator);
        digdun_error error;
        if (digdun_load_settings(generator, altered.bytes, altered.size, &error) == DIGDUN_OK) {
            hash = digdun_settings_hash(generator);
            saved again = settings_bytes(generator);
            assert_ok(digdun_load_settings(generator, again.bytes, again.size, NULL));
            free(again.bytes);
            loaded++;
        } else {
            assert_is_refusal(&error);
        }
        assert_int_equal(digdun_settings_hash(generator), hash);
        free(altered.bytes);
    }
    assert_between(loaded, 100, 1000);
    digdun_generator_destroy(generator);
    free(save.bytes);
}

/* No rule ties prefab units to the origin. */
static void move_prefab(digdun_dungeon *dungeon, int32_t columns, int32_t steps) {
#define MOVE(list, x, z, ...)                                                                      \
    for (int32_t i = 0; i < dungeon->list.count; i++) {                                            \
        dungeon->list.items[i].x += columns;                                                       \
        dungeon->list.items[i].z -= columns;                                                       \
        __VA_ARGS__;                                                                               \
    }
#define RAISE(list, height) dungeon->list.items[i].height += steps
    MOVE(cells, x, z, RAISE(cells, floor))
    MOVE(doors, x, z, RAISE(doors, floor))
    MOVE(rooms, record.area.x, record.area.z, RAISE(rooms, record.floor), RAISE(rooms, ceiling))
    MOVE(placements, record.area.x, record.area.z, RAISE(placements, record.floor),
         RAISE(placements, record.ceiling))
    MOVE(landmarks, record.area.x, record.area.z, RAISE(landmarks, record.floor),
         RAISE(landmarks, record.ceiling))
}

TEST(a_dungeon_at_the_edge_of_what_loads_is_safe) {
    ddn_random random = {1};
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        digdun_dungeon *dungeon =
            dungeon_from("prefab dungeon.cell_mm=100000 dungeon.step_mm=100000", 1);
        move_prefab(dungeon, sign * (DDN_FARTHEST_COLUMN - 100), sign * (DDN_FARTHEST_STEP - 50));
        saved save = dungeon_bytes(dungeon);
        digdun_dungeon_destroy(dungeon);
        dungeon = loaded_dungeon(save);
        ask_everything(dungeon, &random);
        digdun_dungeon_destroy(dungeon);
        free(save.bytes);
    }
}

RUN_TESTS(cmocka_unit_test(an_altered_dungeon_is_refused_or_safe),
          cmocka_unit_test(altered_settings_are_refused_or_can_be_saved_again),
          cmocka_unit_test(a_dungeon_at_the_edge_of_what_loads_is_safe))
