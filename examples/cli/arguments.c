#include "arguments.h"

#include "messages.h"
#include "survey.h"

#include <inttypes.h>
#include <strings.h>

enum {
    FLAG_SEED = FLAG_AFTER_SETTINGS,
    FLAG_SEEDS,
    FLAG_SEED_TEXT,
    FLAG_FORMAT,
    FLAG_VIEW,
    FLAG_STOREY,
    FLAG_PAPER,
    FLAG_NO_COLLISION,
    FLAG_NO_TEXTURES,
    FLAG_NO_LIGHTS,
    FLAG_NO_GLOW,
    FLAG_TEXTURE_SIZE,
    FLAG_CHUNK_COLUMNS,
    FLAG_CHUNK_STEPS,
    FLAG_WHERE,
    FLAG_LIMIT,
    FLAG_JOBS,
    FLAG_MEND,
    FLAG_DIG,
    FLAG_FILL
};

static const struct option flags[] = {
    SETTINGS_FLAGS,
    {"seed", required_argument, NULL, FLAG_SEED},
    {"seeds", required_argument, NULL, FLAG_SEEDS},
    {"seed-text", required_argument, NULL, FLAG_SEED_TEXT},
    {"format", required_argument, NULL, FLAG_FORMAT},
    {"view", required_argument, NULL, FLAG_VIEW},
    {"storey", required_argument, NULL, FLAG_STOREY},
    {"paper", required_argument, NULL, FLAG_PAPER},
    {"no-collision", no_argument, NULL, FLAG_NO_COLLISION},
    {"no-textures", no_argument, NULL, FLAG_NO_TEXTURES},
    {"no-lights", no_argument, NULL, FLAG_NO_LIGHTS},
    {"no-glow", no_argument, NULL, FLAG_NO_GLOW},
    {"texture-size", required_argument, NULL, FLAG_TEXTURE_SIZE},
    {"chunk-columns", required_argument, NULL, FLAG_CHUNK_COLUMNS},
    {"chunk-steps", required_argument, NULL, FLAG_CHUNK_STEPS},
    {"where", required_argument, NULL, FLAG_WHERE},
    {"limit", required_argument, NULL, FLAG_LIMIT},
    {"jobs", required_argument, NULL, FLAG_JOBS},
    {"mend", no_argument, NULL, FLAG_MEND},
    {"dig", required_argument, NULL, FLAG_DIG},
    {"fill", required_argument, NULL, FLAG_FILL},
    {"output", required_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

static const char *name_of(int flag) {
    const struct option *found = flags;
    while (found->name && found->val != flag) {
        found++;
    }
    return found->name;
}

static bool is_for_glb(int flag) {
    return flag >= FLAG_NO_COLLISION && flag <= FLAG_CHUNK_STEPS;
}

static unsigned group_of(int flag) {
    if (is_for_glb(flag)) {
        return TAKES_OUTPUT;
    }
    switch (flag) {
    case FLAG_SEED:
    case FLAG_SEED_TEXT:
        return TAKES_ONE_SEED;
    case FLAG_SEEDS:
        return TAKES_RANGE;
    case FLAG_FORMAT:
    case FLAG_VIEW:
    case FLAG_STOREY:
    case FLAG_PAPER:
    case 'o':
        return TAKES_OUTPUT;
    case FLAG_WHERE:
    case FLAG_LIMIT:
    case FLAG_JOBS:
        return TAKES_SEARCH;
    case FLAG_MEND:
        return TAKES_MAP;
    case FLAG_DIG:
    case FLAG_FILL:
        return TAKES_CHANGES;
    default:
        return TAKES_SETTINGS;
    }
}

static bool take_seeds(arguments *given, int flag, const char *text) {
    if (given->has_seeds) {
        say("give only one of --seed, --seeds and --seed-text, once");
        return false;
    }
    given->has_seeds = true;
    given->is_range = flag == FLAG_SEEDS;
    if (flag == FLAG_SEEDS) {
        if (!seed_range_parse(text, &given->seeds)) {
            say("--seeds %s: expected A..B, such as 1..20, with A at most B and both from 0 to "
                "%" PRIu64,
                text, UINT64_MAX);
            return false;
        }
        return true;
    }
    if (flag == FLAG_SEED_TEXT) {
        given->seeds.first = digdun_seed_from_text(text);
    } else if (!seed_parse(text, &given->seeds.first)) {
        say("--seed %s: expected a number from 0 to %" PRIu64
            "; use --seed-text for words and --seeds for a range",
            text, UINT64_MAX);
        return false;
    }
    given->seeds.last = given->seeds.first;
    return true;
}

/* `choices` ends with NULL. */
static bool take_choice(int flag, const char *name, const char *const *choices,
                        const char *expected, int32_t *choice) {
    for (*choice = 0; choices[*choice]; ++*choice) {
        if (strcasecmp(name, choices[*choice]) == 0) {
            return true;
        }
    }
    say("--%s %s: expected %s", name_of(flag), name, expected);
    return false;
}

static bool take_storey(arguments *given, const char *text) {
    uint64_t storey = 0;
    if (!seed_parse(text, &storey) || storey > INT32_MAX) {
        say("--storey %s: expected a number from 0, which is the lowest", text);
        return false;
    }
    given->storey = (int32_t)storey;
    return true;
}

static bool take_count(int flag, const char *text, uint64_t most, uint64_t *count) {
    if (!seed_parse(text, count) || *count < 1 || *count > most) {
        say("--%s %s: expected a number from 1 to %" PRIu64, name_of(flag), text, most);
        return false;
    }
    return true;
}

static bool take_glb_flag(arguments *given, int flag, const char *value) {
    digdun_glb_config *glb = &given->glb;
    int32_t *const fields[] = {&glb->no_collision, &glb->no_textures,  &glb->no_lights,
                               &glb->no_glow,      &glb->texture_size, &glb->chunk_columns,
                               &glb->chunk_steps};
    uint64_t number = 1;
    if (flag >= FLAG_TEXTURE_SIZE &&
        !take_count(flag, value, flag == FLAG_TEXTURE_SIZE ? 2048 : DIGDUN_MAX_CHUNK_SIZE,
                    &number)) {
        return false;
    }
    *fields[flag - FLAG_NO_COLLISION] = (int32_t)number;
    given->glb_flag = name_of(flag);
    return true;
}

static bool take_flag(arguments *given, int flag, const char *value) {
    if (is_for_glb(flag)) {
        return take_glb_flag(given, flag, value);
    }
    switch (flag) {
    case 'o':
        given->path = value;
        return true;
    case FLAG_VIEW:
        return take_choice(flag, value,
                           (const char *const[]){"plan", "side", "iso", "map", "player", NULL},
                           "plan, side, iso, map or player", &given->view);
    case FLAG_PAPER:
        return take_choice(flag, value, (const char *const[]){"a4", "letter", NULL}, "a4 or letter",
                           &given->paper);
    case FLAG_STOREY:
        return take_storey(given, value);
    case FLAG_FORMAT:
        given->format = format_named(value);
        if (!given->format) {
            say("--format %s: expected " FORMAT_NAMES, value);
        }
        return given->format != NULL;
    case FLAG_SEED:
    case FLAG_SEEDS:
    case FLAG_SEED_TEXT:
        return take_seeds(given, flag, value);
    case FLAG_MEND:
        given->mend = true;
        return true;
    case FLAG_DIG:
    case FLAG_FILL:
        return changes_add(&given->changes, flag == FLAG_DIG ? DIGDUN_DIG : DIGDUN_FILL, value);
    case FLAG_WHERE:
        return conditions_add(&given->conditions, value);
    case FLAG_LIMIT:
        return take_count(flag, value, UINT64_MAX, &given->limit);
    case FLAG_JOBS:
        return take_count(flag, value, MAX_JOBS, &given->jobs);
    default:
        if (!settings_add(&given->settings, flag, value)) {
            say("out of memory");
            return false;
        }
        return true;
    }
}

/* `word` is the last one that getopt_long finished with. */
static bool is_usable(int flag, const char *word, const char *command, unsigned takes) {
    if (flag == ':') {
        say("%s needs a value; see digdun --help", word);
    } else if (flag == '?' && optopt == FLAG_MEND) {
        say("--mend takes no value");
    } else if (flag == '?' && optopt != 0 && optopt != 'h') {
        say("unknown flag -%c; see digdun --help", optopt);
    } else if (flag == '?') {
        say("unknown flag %s, or too short a form of one; see digdun --help", word);
    } else if (!(takes & group_of(flag))) {
        say("%s does not take --%s; see digdun --help", command, name_of(flag));
    } else {
        return true;
    }
    return false;
}

/* The words that getopt_long has left. */
static bool take_operands(arguments *given, int count, char **words, unsigned takes) {
    if (optind < count && (takes & (TAKES_SAVED | TAKES_SAVED_FOR_SETTINGS | TAKES_MAP))) {
        given->input = words[optind++];
    }
    if (optind < count) {
        say("%s does not take '%s'; see digdun --help", words[0], words[optind]);
    } else if ((takes & TAKES_SAVED) && !given->input) {
        say("%s needs a saved dungeon, such as generate -o FILE.digdun writes", words[0]);
    } else if ((takes & TAKES_MAP) && !given->input) {
        say("%s needs a map: a text file, or - for standard input", words[0]);
    } else if ((takes & TAKES_CHANGES) && given->changes.count == 0) {
        say("%s needs at least one --dig X,Z or --fill X,Z", words[0]);
    } else if (given->input && given->settings.count > 0 && !(takes & TAKES_MAP)) {
        say("%s takes settings or a save such as '%s', not both", words[0], given->input);
    } else {
        return true;
    }
    return false;
}

static bool suits_format(const arguments *given) {
    const unsigned traits = given->format->traits;
    if (given->view != DIGDUN_NONE && !(traits & IS_PICTURE)) {
        say("--view is for pictures; add -o FILE.png");
    } else if (given->storey != DIGDUN_NONE && !(traits & HAS_STOREYS)) {
        say("--storey is for the formats png, svg, pdf and dd2vtt");
    } else if (given->paper != DIGDUN_NONE && !(traits & HAS_PAPER)) {
        say("--paper is for the format pdf; add -o FILE.pdf");
    } else if (given->glb_flag && given->format != format_named("glb")) {
        say("--%s is for the format glb; add -o FILE.glb", given->glb_flag);
    } else if (given->is_range && (traits & HOLDS_ONE)) {
        say("the format %s holds one dungeon; give --seed in place of --seeds",
            given->format->name);
    } else if (given->is_range && given->storey != DIGDUN_NONE) {
        say("--storey is for one dungeon; give --seed in place of --seeds");
    } else {
        return true;
    }
    return false;
}

bool arguments_parse(arguments *given, int count, char **words, unsigned takes) {
    *given = (arguments){.view = DIGDUN_NONE,
                         .storey = DIGDUN_NONE,
                         .paper = DIGDUN_NONE,
                         .glb.struct_size = sizeof given->glb};
    for (int flag = 0; (flag = getopt_long(count, words, ":ho:", flags, NULL)) != -1;) {
        if (flag == 'h') {
            given->wants_help = true;
            return true;
        }
        if (!is_usable(flag, words[optind - 1], words[0], takes) ||
            !take_flag(given, flag, optarg)) {
            return false;
        }
    }
    if (!take_operands(given, count, words, takes)) {
        return false;
    }
    if (!given->format) {
        given->format = format_for_path(given->path);
    }
    return given->format && suits_format(given);
}
