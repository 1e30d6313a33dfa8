/* Loading asks only for the structure, and that is enough for every query, mesh and export. */
#include "dungeon/dungeon.h"
#include "saving.h"
#include "support/meshes.h"
#include "support/questions.h"
#include "support/tampering.h"

#include <digdun/io.h>

/* Destroys the dungeon. */
static void assert_loads_and_breaks(digdun_dungeon *dungeon, const char *promise) {
    saved save = dungeon_bytes(dungeon);
    digdun_dungeon *loaded = loaded_dungeon(save);
    digdun_error error;
    assert_int_equal(digdun_verify(loaded, &error), DIGDUN_ERROR_RULE);
    assert_string_equal(error.subject, promise);
    assert_same_bytes(dungeon_bytes(loaded), save);
    digdun_dungeon_destroy(loaded);
    digdun_dungeon_destroy(dungeon);
    free(save.bytes);
}

#define BREAKS(recipe, damage, promise)                                                            \
    assert_loads_and_breaks((d = dungeon_from(recipe, 1), (damage), d), promise)

TEST(a_broken_promise_loads_and_fails_verification) {
    digdun_dungeon *d = NULL;
    BREAKS("", d->settings.dig.cells++, "size");
    BREAKS("", d->settings.bounds.width = 3, "bounds");
    BREAKS("", d->settings.world.method = DIGDUN_METHOD_MAZE, "records");
    BREAKS("", d->settings.landmarks.hollow_size++, "landmarks");
    BREAKS(SMALL_KEEP, d->gates.items[0].key = d->goals.items[0].cell, "keys");
    BREAKS(SMALL_MAZE, d->markers.count--, "tallies");
    BREAKS(SMALL_REGIONS, d->regions.count = 0, "regions");
}

TEST(a_cell_between_placements_belongs_to_none) {
    digdun_dungeon *dungeon = dungeon_from(SMALL_PREFAB, 1);
    const int32_t last = --dungeon->placements.items[0].record.cell_count;
    digdun_cell cells[3];
    assert_int_equal(digdun_copy_cells(dungeon, last - 1, 3, cells, sizeof *cells), 3);
    assert_int_equal(cells[0].placement, 0);
    assert_int_equal(cells[1].placement, DIGDUN_NONE);
    assert_int_equal(cells[2].placement, 1);
    assert_loads_and_breaks(dungeon, "placements");
}

static int32_t discard(void *user, const void *bytes, size_t size) {
    (void)user;
    return bytes == NULL && size > 0;
}

static void assert_is_closed_and_exports(digdun_dungeon *dungeon, int32_t view) {
    sample s = {.dungeon = dungeon, .info = {.struct_size = sizeof s.info}};
    assert_ok(digdun_get_info(dungeon, &s.info));
    soup all = whole_soup(&s, DIGDUN_MESH_COLLISION, 0, 0);
    assert_string_equal(open_edge_in(&all).text, "");
    free_soup(&all);
    assert_ok(digdun_write_text(dungeon, 0, discard, NULL, NULL));
    assert_ok(digdun_write_json(dungeon, discard, NULL, NULL));
    assert_ok(digdun_write_dot(dungeon, discard, NULL, NULL));
    assert_ok(digdun_write_tiled(dungeon, "tiles.png", discard, NULL, NULL));
    assert_ok(digdun_write_png(dungeon, view, discard, NULL, NULL));
}

/* Each change that loads is kept, so the dungeon drifts far from anything generated. */
static void drift(const char *recipe, uint64_t seed) {
    enum {
        ROUNDS = 600,
        BETWEEN_CHECKS = 200
    };
    ddn_random random = {seed};
    saved save = saved_dungeon_from(recipe);
    int32_t kept = 0;
    for (int32_t round = 1; round <= ROUNDS; round++) {
        digdun_dungeon *dungeon = loaded_dungeon(save);
        if (round % BETWEEN_CHECKS == 0) {
            /* A map makes no promises to break. */
            assert_int_equal(digdun_verify(dungeon, NULL),
                             dungeon->settings.world.method == DIGDUN_METHOD_DRAWN
                                 ? DIGDUN_OK
                                 : DIGDUN_ERROR_RULE);
            ask_everything(dungeon, &random);
            assert_is_closed_and_exports(dungeon, round / BETWEEN_CHECKS % 3);
        }
        tamper_with(dungeon, &random);
        saved changed = dungeon_bytes(dungeon);
        digdun_dungeon_destroy(dungeon);
        const bool loads =
            digdun_load_dungeon(changed.bytes, changed.size, NULL, &dungeon, NULL) == DIGDUN_OK;
        digdun_dungeon_destroy(dungeon);
        free(loads ? save.bytes : changed.bytes);
        save = loads ? changed : save;
        kept += loads;
    }
    assert_between(kept, 0.3 * ROUNDS, 0.95 * ROUNDS);
    free(save.bytes);
}

TEST(whatever_keeps_the_structure_can_be_played_meshed_and_exported) {
    static const char *const recipes[] = {
        SMALL_KEEP,
        SMALL_MAZE,
        SMALL_PREFAB,
        SMALL_REGIONS,
        SMALL_GRAPH,
        ("regions regions.count=5 regions.min_size=5" RICH_WORLD),
        ("tower dig.cells=40 leveling.slope=stairs leveling.lift=elevator dungeon.headroom=5 "
         "leveling.max_slope_rise=3")};
    const char *seeds = getenv("DIGDUN_SEEDS");
    for (uint64_t seed = 0; seed < (seeds ? strtoull(seeds, NULL, 10) : 1); seed++)
        for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
            drift(recipes[i], seed);
}

RUN_TESTS(cmocka_unit_test(a_broken_promise_loads_and_fails_verification),
          cmocka_unit_test(a_cell_between_placements_belongs_to_none),
          cmocka_unit_test(whatever_keeps_the_structure_can_be_played_meshed_and_exported))
