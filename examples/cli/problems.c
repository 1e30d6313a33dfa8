#include "problems.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_WARNINGS = 64
};

failure report_failure(uint64_t seed, const digdun_error *error) {
    if (error->status == DIGDUN_ERROR_ATTEMPTS || error->status == DIGDUN_ERROR_MEMORY) {
        say("seed %" PRIu64 ": %s", seed, error->message);
        return (failure){EXIT_NO_DUNGEON, false};
    }
    say("%s", error->message);
    return (failure){error->status == DIGDUN_ERROR_IMPOSSIBLE ? EXIT_NO_DUNGEON : EXIT_BAD_INPUT,
                     true};
}

/* The marker rules among these need no further warning on each seed. */
static digdun_error warnings[MOST_WARNINGS];
static int32_t warning_count;

static bool was_warned_of(const char *option) {
    for (int32_t i = 0; i < warning_count; i++) {
        if (strcmp(warnings[i].subject, option) == 0) {
            return true;
        }
    }
    return false;
}

static const char *hint_for(const digdun_tally *tally) {
    static const char prefix[] = "marker.";
    if (strcmp(tally->name, "rooms") == 0) {
        return "; rooms.min_count can require them";
    }
    return strncmp(tally->name, prefix, sizeof prefix - 1) == 0
               ? "; this layout has too few free cells that suit it, and required = on tries others"
               : "";
}

void warn_of_shortfalls(const digdun_dungeon *dungeon, uint64_t seed) {
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(dungeon, i, 1, &tally, sizeof tally) == 1; i++) {
        if (tally.made < tally.wanted && !was_warned_of(tally.option)) {
            say("seed %" PRIu64 ": warning: %s: made only %d of %d %s%s", seed, tally.option,
                tally.made, tally.wanted, tally.name, hint_for(&tally));
        }
    }
}

/* A preset such as flat suits every method, and sets options that only some of them use. */
static bool comes_from_preset(const char *option, const digdun_generator *generator,
                              const settings *given) {
    digdun_generator *presets = digdun_generator_create(NULL);
    for (size_t i = 0; i < given->count; i++) {
        if (given->items[i].flag == FLAG_PRESET) {
            digdun_apply_preset(presets, given->items[i].argument, NULL);
        }
    }
    char own[80];
    char preset[80];
    bool is_same = digdun_get_option(presets, option, preset, sizeof preset) > 0 &&
                   digdun_get_option(generator, option, own, sizeof own) > 0 &&
                   strcmp(own, preset) == 0;
    digdun_generator_destroy(presets);
    return is_same && strcmp(option, "dungeon.method") != 0;
}

void warn_of_settings(digdun_generator *generator, const settings *given) {
    const int32_t count = digdun_list_warnings(generator, warnings, MOST_WARNINGS);
    warning_count = count < MOST_WARNINGS ? count : MOST_WARNINGS;
    for (int32_t i = 0; i < warning_count; i++) {
        if (!comes_from_preset(warnings[i].subject, generator, given)) {
            say("warning: %s", warnings[i].message);
        }
    }
    if (count > warning_count) {
        say("warning: %d more settings have no effect", count - warning_count);
    }
}
