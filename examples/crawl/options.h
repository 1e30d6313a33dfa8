/* The command line. */
#ifndef CRAWL_OPTIONS_H
#define CRAWL_OPTIONS_H

#include "settings.h"

typedef struct options {
    settings settings;
    uint64_t seed;
    const char *saved; /* the path of the first dungeon, or NULL */
    bool wants_help;
} options;

/* Says what is wrong if it fails, and prints the help if that is asked for. */
bool options_parse(options *given, int count, char **words);

#endif
