#include "options.h"

#include "seeds.h"

#include <stdio.h>

enum {
    FLAG_SEED = FLAG_AFTER_SETTINGS,
    FLAG_LOAD
};

static const char help[] =
    "Usage: digdun-crawl [FLAG]...\n"
    "Explore a dungeon in the terminal. ? shows the keys, and Q quits.\n\n" SETTINGS_HELP
    "  --seed N           0 to 2^64-1; picked if not given\n"
    "  --load FILE        begin in a saved dungeon; the other flags make those after it\n";

static bool refuse(const char *what, const char *value, const char *expected) {
    fprintf(stderr, "digdun-crawl: %s %s: expected %s\n", what, value, expected);
    return false;
}

bool options_parse(options *given, int count, char **words) {
    static const struct option flags[] = {{"help", no_argument, NULL, 'h'},
                                          {"seed", required_argument, NULL, FLAG_SEED},
                                          {"load", required_argument, NULL, FLAG_LOAD},
                                          SETTINGS_FLAGS,
                                          {NULL, 0, NULL, 0}};
    *given = (options){.seed = seed_pick()};
    for (int flag = 0; (flag = getopt_long(count, words, "h", flags, NULL)) != -1;) {
        if (flag == 'h') {
            given->wants_help = true;
            return fputs(help, stdout) >= 0;
        }
        if (flag == '?') {
            fputs("See digdun-crawl --help\n", stderr);
            return false;
        }
        if (flag == FLAG_SEED && !seed_parse(optarg, &given->seed)) {
            return refuse("--seed", optarg, "a number from 0 to 2^64-1");
        }
        if (flag == FLAG_LOAD) {
            given->saved = optarg;
        } else if (flag != FLAG_SEED && !settings_add(&given->settings, flag, optarg)) {
            fputs("digdun-crawl: out of memory\n", stderr);
            return false;
        }
    }
    return optind == count || refuse("the word", words[optind], "a flag; see --help");
}
