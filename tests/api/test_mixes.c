/* The settings in mixes.txt: each works on every seed, or is refused with a remedy that does.
 * `tests/faults/run mixes` takes many more seeds, without the sanitizers. */
#include "support/recipe.h"

static int32_t failures_of(const char *recipe, int32_t seeds, digdun_error *last) {
    digdun_generator *generator = generator_with(recipe);
    int32_t failures = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        digdun_dungeon *dungeon = NULL;
        failures += digdun_generate(generator, (uint64_t)seed, &dungeon, last) != DIGDUN_OK;
        assert_that(!dungeon || digdun_verify(dungeon, last) == DIGDUN_OK, "[%s] seed %d: %s",
                    recipe, seed, last->message);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
    return failures;
}

/* False, with a line that says why, unless the mix is as the list has it. */
static bool holds(char *mix, int32_t seeds) {
    digdun_error error = {0};
    char *remedy = strstr(mix, " => ");
    if (remedy) {
        *remedy = '\0';
        const char *key = remedy + strlen(" => ");
        const int32_t refusals = failures_of(mix, seeds, &error);
        const short_text option = formatted("%.*s", (int)strcspn(key, "="), key);
        const bool is_of_rule = strncmp(key, "marker.", strlen("marker.")) == 0;
        if (refusals < seeds - seeds / 100 ||
            !strstr(error.message, is_of_rule ? strrchr(option.text, '.') + 1 : option.text)) {
            print_message("[%s] is refused %d times: %s\n", mix, refusals, error.message);
            return false;
        }
        memset(remedy, ' ', strlen(" => "));
    }
    const int32_t failures = failures_of(mix, seeds, &error);
    if (failures > 0)
        print_message("[%s] fails on %d of %d seeds: %s\n", mix, failures, seeds, error.message);
    return failures == 0;
}

TEST(each_mix_never_fails_or_is_refused_with_a_remedy) {
    const char *wanted = getenv("DIGDUN_SEEDS");
    const int32_t seeds = wanted ? (int32_t)strtol(wanted, NULL, 10) : 1;
    FILE *file = fopen(DIGDUN_SOURCE_DIR "/tests/api/mixes.txt", "r");
    assert_non_null(file);
    int32_t mixes = 0;
    int32_t sound = 0;
    for (char line[1000]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\n")] = '\0';
        if (line[0] == '\0' || line[0] == '#')
            continue;
        mixes++;
        sound += holds(line, seeds);
    }
    fclose(file);
    print_message("%d of %d mixes hold on %d seeds\n", sound, mixes, seeds);
    assert_at_least(seeds, 1);
    assert_at_least(mixes, 200);
    assert_int_equal(sound, mixes);
}

RUN_TESTS(cmocka_unit_test(each_mix_never_fails_or_is_refused_with_a_remedy))
