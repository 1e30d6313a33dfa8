/* The language of ways. Each key is put into some room, so that the proof and the layout get their
 * turn. */
#include "fuzzer.h"
#include "lines.h"
#include "options/ways.h"
#include "trial.h"

static void place_keys(trial *run, const char *text) {
    ddn_memory memory;
    ddn_memory_open(&memory, NULL);
    ddn_ways ways;
    assert_ok(ddn_parse_ways(&ways, &memory, ddn_text_of(text), NULL));
    for (int32_t key = 0; key < ways.key_count; key++) {
        const ddn_text name = ways.keys[key];
        const ddn_text room =
            ways.stops.items[(unsigned char)name.start[name.length - 1] % ways.stops.count].name;
        const short_text option = formatted("node.%.*s.key", (int)room.length, room.start);
        char keys[DIGDUN_MAX_GATES * (DIGDUN_MAX_NAME + 2)];
        digdun_get_option(run->generator, option.text, keys, sizeof keys);
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), ",%.*s", (int)name.length,
                 name.start);
        if (check_call(run, digdun_set_option(run->generator, option.text, keys, &run->error)))
            assert_ok(digdun_set_option(run->witness, option.text, keys, NULL));
    }
    ddn_free_ways(&ways, &memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *typed = terminated(data, size);
    trial run;
    begin_trial(&run, "dungeon.method=graph dungeon.attempts=2");
    const digdun_status status = digdun_set_option(run.generator, "graph.ways", typed, &run.error);
    if (status != DIGDUN_OK && status != DIGDUN_ERROR_MEMORY)
        assert_contains(run.error.message, "graph.ways: line ");
    if (check_call(&run, status)) {
        /* The witness gets the ways as they are kept, which must mean the same. */
        const int32_t length = digdun_get_option(run.generator, "graph.ways", NULL, 0);
        char *kept = new_array(length + 1, 1);
        digdun_get_option(run.generator, "graph.ways", kept, (uint32_t)length + 1);
        assert_ok(digdun_set_option(run.witness, "graph.ways", kept, NULL));
        if (strcmp(kept, "none") != 0)
            place_keys(&run, kept);
        free(kept);
    }
    end_trial(&run);
    free(typed);
    return 0;
}
