/* Saved settings and saved dungeons. Both loaders get every input. */
#include "fuzzer.h"
#include "properties.h"
#include "save/mutating.h"
#include "support/tampering.h"
#include "trial.h"

enum {
    ENVELOPE_SIZE = DIGDUN_SAVE_HEADER_SIZE + 4,
    MAX_BYTES = 64 << 20
};

static void check_refusal(digdun_status status, const digdun_error *error) {
    assert_that(status == DIGDUN_OK || status == DIGDUN_ERROR_FORMAT ||
                    status == DIGDUN_ERROR_UNSUPPORTED ||
                    (status == DIGDUN_ERROR_RULE && error->subject[0]),
                "%s", error->message);
}

static void load_settings(saved save) {
    trial run;
    begin_trial(&run, "marker.old.count=1");
    const digdun_status status =
        digdun_load_settings(run.generator, save.bytes, save.size, &run.error);
    check_refusal(status, &run.error);
    /* Loading replaces all settings, so those that were there make no difference. */
    if (check_call(&run, status)) {
        digdun_reset_settings(run.witness);
        assert_ok(digdun_load_settings(run.witness, save.bytes, save.size, NULL));
    }
    end_trial(&run);
}

static void load_dungeon(saved save) {
    ledger book = {0};
    digdun_allocator allocator = allocator_of(&book);
    allocator.max_bytes = MAX_BYTES;
    digdun_dungeon *dungeon = NULL;
    digdun_error error = spoilt_error();
    const digdun_status status =
        digdun_load_dungeon(save.bytes, save.size, &allocator, &dungeon, &error);
    check_error(status, &error);
    check_refusal(status, &error);
    assert_int_equal(dungeon != NULL, status == DIGDUN_OK);
    /* Memory follows the size of the input. */
    assert_at_most((double)book.peak, 4096 + 64.0 * save.size);
    if (dungeon) {
        assert_int_equal(digdun_saved_size(save.bytes, save.size), save.size);
        check_refusal(digdun_verify(dungeon, &error), &error);
        check_dungeon_is_usable(dungeon);
        digdun_generator *generator = generator_with("");
        assert_ok(digdun_copy_dungeon_settings(generator, dungeon, NULL));
        check_settings_travel(generator);
        digdun_generator_destroy(generator);
    }
    digdun_dungeon_destroy(dungeon);
    assert_int_equal(book.held, 0);
}

static saved copy_of(const uint8_t *data, size_t size) {
    saved save = blank_save((uint32_t)size);
    memcpy(save.bytes, data, size);
    return save;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    saved save = copy_of(data, size);
    load_settings(save);
    load_dungeon(save);
    free(save.bytes);
    return 0;
}

/* Changed bytes seldom keep the structure, so a dungeon that loads is also changed as a whole. */
static saved tampered(saved save, ddn_random *random) {
    digdun_dungeon *dungeon = NULL;
    if (digdun_load_dungeon(save.bytes, save.size, NULL, &dungeon, NULL) != DIGDUN_OK)
        return mutated_once(save, random);
    tamper_with(dungeon, random);
    saved changed = dungeon_bytes(dungeon);
    digdun_dungeon_destroy(dungeon);
    return changed;
}

/* Repairs the size and checksum here and not in the target, so that an input that fails is a save
 * which any program can open. A few stay broken, for the checks of the envelope. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned int seed) {
    ddn_random random = {seed};
    if (size < ENVELOPE_SIZE || ddn_random_percent(&random, 25)) {
        size = LLVMFuzzerMutate(data, size, capacity);
        if (size >= ENVELOPE_SIZE && ddn_random_percent(&random, 95))
            repair((saved){data, (uint32_t)size});
        return size;
    }
    saved changed = (ddn_random_percent(&random, 30) ? tampered : mutated_once)(
        (saved){data, (uint32_t)size}, &random);
    if (changed.size <= capacity) {
        size = changed.size;
        memcpy(data, changed.bytes, size);
    }
    free(changed.bytes);
    return size;
}
