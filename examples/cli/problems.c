#include "problems.h"

#include <inttypes.h>
#include <string.h>

failure report_failure(uint64_t seed, const digdun_error *error) {
    if (error->status == DIGDUN_ERROR_ATTEMPTS || error->status == DIGDUN_ERROR_MEMORY) {
        say("seed %" PRIu64 ": %s", seed, error->message);
        return (failure){EXIT_NO_DUNGEON, false};
    }
    say("%s", error->message);
    return (failure){error->status == DIGDUN_ERROR_IMPOSSIBLE ? EXIT_NO_DUNGEON : EXIT_BAD_INPUT,
                     true};
}

/* The usual reasons why a marker rule finds no cell at all. */
static const char *hint_for(const digdun_tally *tally) {
    static const char prefix[] = "marker.";
    if (tally->made > 0 || strncmp(tally->name, prefix, sizeof prefix - 1) != 0) {
        return "";
    }
    return "; prefab units need dress = on, hub needs a hub.size above 1 or dressing.quest off, "
           "and special needs regions";
}

void warn_of_shortfalls(const digdun_dungeon *dungeon, uint64_t seed) {
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(dungeon, i, 1, &tally, sizeof tally) == 1; i++) {
        if (tally.made < tally.wanted) {
            say("seed %" PRIu64 ": warning: %s: made only %d of %d %s%s", seed, tally.option,
                tally.made, tally.wanted, tally.name, hint_for(&tally));
        }
    }
}

void warn_of_unused_units(const digdun_generator *generator) {
    char method[32];
    digdun_get_option(generator, "dungeon.method", method, sizeof method);
    if (digdun_unit_count(generator) > 0 && strcmp(method, "prefab") != 0) {
        say("warning: dungeon.method is %s, which lays no units; set it to prefab", method);
    }
}
