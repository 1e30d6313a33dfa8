/* The command line. */
#ifndef VIEWER_OPTIONS_H
#define VIEWER_OPTIONS_H

#include "game/sights.h"
#include "settings.h"

/* Values of `show` after the sights. */
enum {
    SHOW_OVERVIEW = SIGHT_COUNT,
    SHOW_START
};

enum {
    EXIT_BAD_INPUT = 2
};

typedef struct options {
    settings settings;
    uint64_t seed;
    int width, height;
    int show;
    bool autoplay, dig, plain, wants_help;
    const char *saved, *screenshot; /* paths, or NULL */
} options;

/* Says what is wrong if it fails, and prints the help if that is asked for. */
bool options_parse(options *given, int count, char **words);

#endif
