/* Random changes, one after another, to dungeons with heights. DIGDUN_EDITS sets how many. */
#include "building.h"
#include "support/caves.h"
#include "support/meshes.h"

enum {
    EDITS_IN_A_ROW = 250
};

/* What a game keeps from one edit to the next. */
typedef struct level {
    sample s;
    digdun_mesher *mesher;
    uint64_t *chunk_hashes;
} level;

static uint64_t hash_of_chunk(digdun_mesher *mesher, int32_t chunk) {
    digdun_chunk record;
    assert_int_equal(digdun_copy_chunks(mesher, chunk, 1, &record, sizeof record), 1);
    uint64_t hash = (uint64_t)(int64_t)(record.lowest[1] * 8 + record.highest[1] * 8192);
    for (int32_t kind = DIGDUN_MESH_VISIBLE; kind <= DIGDUN_MESH_COLLISION; kind++) {
        const digdun_mesh mesh = built_mesh(mesher, kind, chunk);
        hash = ddn_absorb(hash, hash_of_mesh(&mesh));
    }
    const int32_t count = digdun_list_pieces(mesher, chunk, NULL, 0, sizeof(digdun_piece));
    digdun_piece *pieces = new_array(count, sizeof *pieces);
    digdun_list_pieces(mesher, chunk, pieces, count, sizeof *pieces);
    for (int32_t index = 0; index < count; index++) {
        uint64_t words[sizeof *pieces / sizeof(uint64_t)];
        pieces[index].cell = 0;
        memcpy(words, &pieces[index], sizeof words);
        for (int32_t at = 0; at < DDN_COUNT(words); at++)
            hash = ddn_absorb(hash, words[at]);
    }
    free(pieces);
    return hash;
}

/* Small chunks have many borders, where a change that is missed would show. */
static level level_of(digdun_dungeon *dungeon) {
    const digdun_mesh_config small = {sizeof small, .chunk_columns = 2, .chunk_steps = 4,
                                      .trim_pieces = 1};
    level made = {sample_of(dungeon), mesher_of(dungeon, &small), NULL};
    made.chunk_hashes = new_array(digdun_chunk_count(made.mesher), sizeof(uint64_t));
    for (int32_t chunk = 0; chunk < digdun_chunk_count(made.mesher); chunk++)
        made.chunk_hashes[chunk] = hash_of_chunk(made.mesher, chunk);
    return made;
}

static void free_level(const level *in) {
    digdun_mesher_destroy(in->mesher);
    free(in->chunk_hashes);
    free_sample(&in->s);
}

static digdun_spot spot_of(const digdun_cell *cell) {
    return (digdun_spot){cell->x, cell->z, cell->floor};
}

static digdun_change random_change(const sample *s, ddn_random *random, bool sets_things) {
    static const int32_t rises[] = {0, 0, 0, 0, 0, 1, -1, 1, -1, 2, -2, 3, -3};
    static const int32_t highest_values[] = {4, 2, 1, 7, 1, 1};
    const bool goes_on = ddn_random_percent(random, 25);
    const digdun_cell *cell =
        &s->cells[goes_on ? s->count - 1 : ddn_random_below(random, s->count)];
    digdun_change change = {DIGDUN_FILL, spot_of(cell), ddn_random_below(random, 4), .name = "A"};
    if (sets_things && ddn_random_percent(random, 40)) {
        change.action = ddn_random_between(random, DIGDUN_SET_GROUND, DIGDUN_SET_GOAL);
        change.value = ddn_random_between(random, DIGDUN_NONE,
                                          highest_values[change.action - DIGDUN_SET_GROUND]);
        change.key = spot_of(&s->cells[ddn_random_below(random, s->count)]);
    } else if (ddn_random_percent(random, 60)) {
        change.action = DIGDUN_DIG;
        change.at.x += step_x[change.side];
        change.at.z += step_z[change.side];
        change.at.floor += rises[ddn_random_below(random, DDN_COUNT(rises))];
    }
    return change;
}

static bool is_near(const digdun_cell *cell, digdun_spot at, int32_t columns) {
    return ddn_abs(cell->x - at.x) <= columns && ddn_abs(cell->z - at.z) <= columns;
}

static bool has_marker(const sample *s, const digdun_marker *marker) {
    for (int32_t index = 0; index < s->marker_count; index++) {
        if (memcmp(&s->markers[index], marker, sizeof *marker) == 0)
            return true;
    }
    return false;
}

/* A lifted ceiling may meet a further cell, and so on, which takes the change that far. */
static bool stayed_the_same(const sample *before, const sample *after, const int32_t *new_cells,
                            int32_t cell) {
    const digdun_cell *old = &before->cells[cell];
    const digdun_cell *now = &after->cells[new_cells[cell]];
    return old->ceiling == now->ceiling && memcmp(old->via, now->via, sizeof old->via) == 0;
}

static void assert_rest_stays(const sample *before, const sample *after, const int32_t *new_cells,
                              const digdun_change *change) {
    digdun_spot *changed = new_array(before->count + 2, sizeof *changed);
    int32_t count = 0;
    changed[count++] = change->at;
    changed[count++] = change->action == DIGDUN_SET_GATE ? change->key : change->at;
    for (int32_t cell = 0; cell < before->count; cell++) {
        const digdun_spot was = spot_of(&before->cells[cell]);
        const bool is_filled =
            change->action == DIGDUN_FILL && memcmp(&was, &change->at, sizeof was) == 0;
        assert_true(is_filled == (new_cells[cell] == DIGDUN_NONE));
        if (is_filled)
            continue;
        const digdun_spot now = spot_of(&after->cells[new_cells[cell]]);
        assert_memory_equal(&now, &was, sizeof was);
        assert_true(change->action == DIGDUN_FILL || new_cells[cell] == cell);
        if (!is_near(&before->cells[cell], change->at, 1) &&
            !stayed_the_same(before, after, new_cells, cell))
            changed[count++] = was;
    }
    for (int32_t index = 0; index < before->marker_count; index++) {
        digdun_marker marker = before->markers[index];
        bool is_away = true;
        for (int32_t at = 0; at < count; at++)
            is_away &=
                !is_near(&before->cells[marker.cell], changed[at],
                         marker.mount == DIGDUN_MOUNT_LANDMARK ? DIGDUN_MAX_LANDMARK_SIZE : 1);
        marker.cell = new_cells[marker.cell];
        assert_true(!is_away || has_marker(after, &marker));
    }
    for (int32_t index = 0; change->action != DIGDUN_SET_GATE && index < before->gate_count;
         index++)
        assert_int_equal(after->gates[index].key, new_cells[before->gates[index].key]);
    free(changed);
}

typedef struct totals {
    int32_t made, refused;
    int64_t chunks, rebuilt;
} totals;

static void assert_kept_chunks_are_the_same(const level *before, const level *after, totals *sum) {
    const int32_t count = digdun_chunk_count(after->mesher);
    int32_t *kept = new_array(count, sizeof *kept);
    int32_t changed = digdun_match_chunks(before->mesher, after->mesher, kept);
    sum->chunks += count;
    sum->rebuilt += changed;
    for (int32_t chunk = 0; chunk < count; chunk++) {
        changed -= kept[chunk] == DIGDUN_NONE;
        assert_true(kept[chunk] == DIGDUN_NONE ||
                    before->chunk_hashes[kept[chunk]] == after->chunk_hashes[chunk]);
    }
    assert_int_equal(changed, 0);
    free(kept);
}

static void try_change(level *in, const digdun_change *change, totals *sum) {
    const uint64_t hash = digdun_hash(in->s.dungeon);
    int32_t *new_cells = new_array(in->s.count, sizeof *new_cells);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    const digdun_status status =
        digdun_edit(in->s.dungeon, change, 1, sizeof *change, &dungeon, new_cells, &error);
    assert_int_equal(digdun_hash(in->s.dungeon), hash);
    if (status == DIGDUN_OK) {
        assert_sound(dungeon);
        const level after = level_of(dungeon);
        soup all = whole_soup(&after.s, DIGDUN_MESH_COLLISION, 0, 0);
        assert_string_equal(open_edge_in(&all).text, "");
        free_soup(&all);
        assert_rest_stays(&in->s, &after.s, new_cells, change);
        assert_kept_chunks_are_the_same(in, &after, sum);
        free_level(in);
        *in = after;
        sum->made++;
    } else {
        assert_int_equal(status, DIGDUN_ERROR_IMPOSSIBLE);
        assert_that(strncmp(error.message, "x ", 2) == 0 ||
                        strstr(error.message, "take away the last"),
                    "%s has no place", error.message);
        assert_true(!dungeon && new_cells[in->s.count - 1] == 0);
        sum->refused++;
    }
    free(new_cells);
}

static void make_random_changes(int32_t edits, bool sets_things) {
    static const char *const recipes[] = {
        "dig.cells=70 landmarks.chasms=3 gates.count=1",
        "tower dig.cells=60 leveling.slope=stairs leveling.lift=elevator",
        ("halls dig.cells=90 dressing.lights_per_100=30" RICH_WORLD),
        "tower dig.cells=60 dungeon.headroom=5 leveling.max_slope_rise=3",
        "dig.cells=60 dungeon.overpasses=off",
        "prefab prefab.rooms=3",
        "chambers chambers.rooms=3 carve.erode_percent=20",
        ("regions regions.count=3 regions.min_size=4 regions.max_size=5" RICH_WORLD)};
    static const char *const themes[] = {"cave", "building", "street"};
    totals sum = {0};
    for (int32_t round = 0; round * EDITS_IN_A_ROW < edits; round++) {
        ddn_random random = {(uint64_t)round};
        level in =
            level_of(dungeon_from(formatted("%s dressing.theme=%s",
                                            recipes[round % DDN_COUNT(recipes)], themes[round % 3])
                                      .text,
                                  (uint64_t)round));
        for (int32_t edit = 0; edit < EDITS_IN_A_ROW; edit++) {
            const digdun_change change = random_change(&in.s, &random, sets_things);
            try_change(&in, &change, &sum);
        }
        free_level(&in);
    }
    print_message("%d made, %d refused, %.1f%% of chunks built again\n", sum.made, sum.refused,
                  100.0 * (double)sum.rebuilt / (double)sum.chunks);
    assert_between(sum.made, 0.25 * edits, 0.75 * edits);
    assert_at_most((double)sum.rebuilt, 0.2 * (double)sum.chunks);
}

static int32_t edits_wanted(void) {
    const char *given = getenv("DIGDUN_EDITS");
    return given ? (int32_t)strtol(given, NULL, 10) : 7 * EDITS_IN_A_ROW;
}

TEST(each_dig_and_fill_is_refused_or_keeps_the_structure) {
    make_random_changes(edits_wanted(), false);
}

TEST(so_is_every_other_change) {
    make_random_changes(edits_wanted(), true);
}

TEST(worn_walls_are_built_again_as_far_as_they_change) {
    sample cave = ragged_cave("dressing.lights_per_100=20", 3, true);
    level in = level_of(cave.dungeon);
    cave.dungeon = NULL;
    free_cave(&cave);
    ddn_random random = {1};
    totals sum = {0};
    for (int32_t edit = 0; edit < EDITS_IN_A_ROW; edit++) {
        const digdun_change change = random_change(&in.s, &random, true);
        try_change(&in, &change, &sum);
    }
    assert_at_least(sum.made, 50);
    assert_at_most((double)sum.rebuilt, 0.2 * (double)sum.chunks);
    free_level(&in);
}

RUN_TESTS(cmocka_unit_test(worn_walls_are_built_again_as_far_as_they_change),
          cmocka_unit_test(each_dig_and_fill_is_refused_or_keeps_the_structure),
          cmocka_unit_test(so_is_every_other_change))
