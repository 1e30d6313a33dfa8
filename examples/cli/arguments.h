/* What follows the name of a command. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "changes.h"
#include "conditions.h"
#include "formats.h"
#include "seeds.h"
#include "settings.h"

/* The groups of flags that a command takes. */
enum {
    TAKES_SETTINGS = 1,
    TAKES_ONE_SEED = 2,
    TAKES_RANGE = 4,
    TAKES_OUTPUT = 8,
    TAKES_SEARCH = 16,
    TAKES_SAVED = 32,              /* not a flag, but the name of a file */
    TAKES_SAVED_FOR_SETTINGS = 64, /* the same, in place of the settings */
    TAKES_MAP = 128,               /* the name of a map, and --mend */
    TAKES_CHANGES = 256
};

typedef struct arguments {
    settings settings;
    bool wants_help;
    bool has_seeds;
    bool is_range; /* given by --seeds, even if of one seed */
    seed_range seeds;
    const format *format;
    int32_t view, storey, paper; /* each may be DIGDUN_NONE */
    digdun_glb_config glb;
    const char *glb_flag; /* the name of one that was given, or NULL */
    const char *path;     /* or NULL */
    const char *input;    /* a save or a map, or NULL */
    bool mend;
    changes changes;
    conditions conditions;
    uint64_t limit, jobs; /* 0 if not given */
} arguments;

/* `words` begins with the command's name. Says what is wrong if it fails. Free the settings and the
 * changes either way. */
bool arguments_parse(arguments *given, int count, char **words, unsigned takes);

#endif
