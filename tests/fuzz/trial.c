#include "trial.h"

#include "properties.h"
#include "save/saving.h"
#include "support/random_options.h"

enum {
    MAX_BYTES = 1 << 20,
    MAX_REPORTS = 40,
    MAX_CELLS_USED = 600
};

void begin_trial(trial *run, const char *recipe) {
    *run = (trial){.error = spoilt_error()};
    run->generator = generator_on(&run->book, MAX_BYTES, recipe);
    run->witness = generator_with("");
    assert_ok(digdun_copy_settings(run->witness, run->generator, NULL));
}

bool check_call(trial *run, digdun_status status) {
    check_error(status, &run->error);
    run->changed |= status == DIGDUN_OK;
    run->error = spoilt_error();
    return status == DIGDUN_OK;
}

static int32_t count_report(void *user, int32_t stage, float fraction) {
    int32_t *reports = user;
    assert_between(stage, DIGDUN_STAGE_LAYOUT, DIGDUN_STAGE_CARVING);
    assert_between(fraction, 0, 1);
    return ++*reports > MAX_REPORTS;
}

/* NULL if there is a good reason. */
static digdun_dungeon *generated(trial *run, uint64_t seed) {
    int32_t reports = 0;
    digdun_dungeon *dungeon = NULL;
    digdun_error error = spoilt_error();
    digdun_set_progress(run->generator, count_report, &reports);
    run->book.peak = run->book.held;
    const digdun_status status = digdun_generate(run->generator, seed, &dungeon, &error);
    digdun_set_progress(run->generator, NULL, NULL);

    check_error(status, &error);
    assert_at_most((double)run->book.peak, MAX_BYTES);
    assert_int_equal(dungeon != NULL, status == DIGDUN_OK);
    assert_int_equal(status == DIGDUN_ERROR_CANCELLED, reports > MAX_REPORTS);
    assert_that(dungeon || status == DIGDUN_ERROR_CANCELLED || status == DIGDUN_ERROR_MEMORY ||
                    names_its_cause(run->generator, &error),
                "no cause is named in: %s", error.message);
    return dungeon;
}

/* Their hash is the seed, so an input can be shortened without losing its dungeon. */
static void use_settings(trial *run, uint64_t hash) {
    /* These cost many times what generating does, so each input gets only some. */
    const uint64_t turn = hash % 16;
    if (turn < 2)
        check_settings_travel(run->generator);
    digdun_dungeon *dungeon = generated(run, hash);
    if (!dungeon)
        return;

    /* Loading verifies, and gives a copy that is free of the cap. */
    saved save = dungeon_bytes(dungeon);
    digdun_dungeon *copy = loaded_dungeon(save);
    assert_int_equal(digdun_hash(copy), digdun_hash(dungeon));
    free(save.bytes);
    digdun_dungeon_destroy(dungeon);

    if (turn == 2 && digdun_cell_count(copy) <= MAX_CELLS_USED)
        check_dungeon_is_usable(copy);
    if (turn == 3 && digdun_cell_count(copy) <= MAX_CELLS_USED) {
        digdun_dungeon *again = generated(run, hash);
        assert_int_equal(digdun_hash(again), digdun_hash(copy));
        digdun_dungeon_destroy(again);
    }
    digdun_dungeon_destroy(copy);
}

void end_trial(trial *run) {
    const uint64_t hash = digdun_settings_hash(run->witness);
    if (run->changed)
        use_settings(run, hash);
    assert_int_equal(digdun_settings_hash(run->generator), hash);
    digdun_generator_destroy(run->witness);
    digdun_generator_destroy(run->generator);
    assert_int_equal(run->book.held, 0);
}
