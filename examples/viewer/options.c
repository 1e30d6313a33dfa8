#include "options.h"

#include "seeds.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum {
    FLAG_SEED = FLAG_AFTER_SETTINGS,
    FLAG_LOAD,
    FLAG_SIZE,
    FLAG_SHOW,
    FLAG_DIG,
    FLAG_PLAIN,
    FLAG_AUTOPLAY,
    FLAG_SCREENSHOT
};

enum {
    LEAST_PIXELS = 64,
    MOST_PIXELS = 8192
};

static const char help[] =
    "Usage: digdun-viewer [FLAG]...\n"
    "Walk through a dungeon. H shows the keys; a config file is read again when it is "
    "saved.\n\n" SETTINGS_HELP "  --seed N           0 to 2^64-1; picked if not given\n"
    "  --load FILE        begin in a saved dungeon; the other flags make those after it\n"
    "  --size WxH         of the window; 1280x720 if not given\n"
    "  --show WHAT        begin at the overview, or before one of:\n"
    "    " SIGHT_NAMES "\n"
    "  --dig              then turn to a wall there, and dig it\n"
    "  --plain            draw no text, status or map\n"
    "  --autoplay         play to the goal as fast as can be; exit with 0 only on arriving\n"
    "  --screenshot FILE  save the first frame as a PNG and exit; with --autoplay, at the end\n";

static bool refuse(const char *flag, const char *value, const char *expected) {
    fprintf(stderr, "digdun-viewer: %s %s: expected %s\n", flag, value, expected);
    return false;
}

static bool take_size(options *given, const char *text) {
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < LEAST_PIXELS || width > MOST_PIXELS || height < LEAST_PIXELS ||
        height > MOST_PIXELS) {
        return refuse("--size", text, "WxH, each from 64 to 8192, such as 1280x720");
    }
    given->width = (int)width;
    given->height = (int)height;
    return true;
}

static bool take_show(options *given, const char *name) {
    for (given->show = 0; given->show <= SHOW_OVERVIEW; given->show++) {
        if (strcasecmp(name, given->show < SIGHT_COUNT ? sight_names[given->show] : "overview") ==
            0) {
            return true;
        }
    }
    return refuse("--show", name, "one of overview, " SIGHT_NAMES);
}

static bool take_flag(options *given, int flag, const char *value) {
    switch (flag) {
    case FLAG_SEED:
        return seed_parse(value, &given->seed) ||
               refuse("--seed", value, "a number from 0 to 2^64-1");
    case FLAG_SIZE:
        return take_size(given, value);
    case FLAG_SHOW:
        return take_show(given, value);
    case FLAG_LOAD:
        given->saved = value;
        return true;
    case FLAG_DIG:
        given->dig = true;
        return true;
    case FLAG_PLAIN:
        given->plain = true;
        return true;
    case FLAG_AUTOPLAY:
        given->autoplay = true;
        return true;
    case FLAG_SCREENSHOT:
        given->screenshot = value;
        return true;
    case 'h':
        given->wants_help = true;
        return fputs(help, stdout) >= 0;
    case '?':
        fputs("See digdun-viewer --help\n", stderr);
        return false;
    default:
        return settings_add(&given->settings, flag, value);
    }
}

bool options_parse(options *given, int count, char **words) {
    static const struct option flags[] = {SETTINGS_FLAGS,
                                          {"seed", required_argument, NULL, FLAG_SEED},
                                          {"load", required_argument, NULL, FLAG_LOAD},
                                          {"size", required_argument, NULL, FLAG_SIZE},
                                          {"show", required_argument, NULL, FLAG_SHOW},
                                          {"dig", no_argument, NULL, FLAG_DIG},
                                          {"plain", no_argument, NULL, FLAG_PLAIN},
                                          {"autoplay", no_argument, NULL, FLAG_AUTOPLAY},
                                          {"screenshot", required_argument, NULL, FLAG_SCREENSHOT},
                                          {"help", no_argument, NULL, 'h'},
                                          {NULL, 0, NULL, 0}};
    *given = (options){.seed = seed_pick(), .width = 1280, .height = 720, .show = SHOW_START};
    for (int flag = 0; (flag = getopt_long(count, words, "h", flags, NULL)) != -1;) {
        if (!take_flag(given, flag, optarg)) {
            return false;
        }
    }
    if (given->autoplay && given->show != SHOW_START) {
        return refuse("--autoplay", "with --show", "only one; autoplay begins at the start");
    }
    return optind == count || refuse("the word", words[optind], "a flag; see --help");
}
