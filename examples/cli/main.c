/* The digdun command: picks what to run, and holds the commands that only print. */
#include "generate.h"
#include "inputs.h"
#include "options.h"
#include "saved.h"
#include "search.h"

#include <string.h>

static const char usage[] =
    "Generates 3D dungeons.\n"
    "\n"
    "Usage:\n"
    "  digdun generate [SETTINGS] [--seed N | --seeds A..B] [--format F] [-o FILE]\n"
    "  digdun search [SETTINGS] --seeds A..B --where CONDITION... [--limit N] [--jobs N]\n"
    "  digdun import MAP [SETTINGS] [--mend] [--seed N | --seeds A..B] [--format F]\n"
    "                [-o FILE]\n"
    "  digdun edit SAVED (--dig X,Z[,FLOOR] | --fill X,Z[,FLOOR])... [--format F] [-o FILE]\n"
    "  digdun convert SAVED [--format F] [-o FILE]\n"
    "  digdun verify SAVED          check a saved dungeon against every rule\n"
    "  digdun options [SETTINGS]    list options, units and marker rules, as a config file\n"
    "  digdun options SAVED         the same, for those of a save\n"
    "  digdun presets               list the presets\n"
    "  digdun --help | --version\n"
    "\n"
    "SETTINGS:\n" SETTINGS_HELP "\n"
    "generate:\n"
    "  --seed N           0 to 2^64-1; without a seed, one is picked and printed\n"
    "  --seed-text WORDS  the seed that belongs to a text\n"
    "  --seeds A..B       each seed from A to B; as png, a contact sheet\n"
    "  --format F         text, png, svg, pdf, dd2vtt, json, dot, stats, hash, none,\n"
    "                     save, glb or tiled; by default as the file's extension\n"
    "                     says, or else text\n"
    "  --view V           plan (png's default), side, iso, map (svg's and pdf's) for\n"
    "                     a game master, or player, which keeps the secrets\n"
    "  --storey N         only that storey of a picture or dd2vtt, from 0, the lowest\n"
    "  --paper P          for pdf: a4 (the default) or letter\n"
    "  --no-collision, --no-textures, --no-lights, --no-glow\n"
    "                     for glb: leave that out; the glow keeps unlit walls readable\n"
    "  --texture-size N, --chunk-columns N, --chunk-steps N\n"
    "                     for glb: pixels of a texture, and the size of a mesh's chunk\n"
    "  -o, --output FILE  write to a file, whole or not at all\n"
    "\n"
    "import, edit and convert take --format and on likewise. SAVED is a file in the\n"
    "format save, and MAP a text file. Either may be - for standard input.\n"
    "\n"
    "import reads # or a space as rock, . as floor, 1 to 9 as raised floor, + as a\n"
    "door, s as a secret door, ~ d l = as water, deep water, lava and bridge, S as a\n"
    "start, G as a goal, and other capitals as markers. The top left is column 0,0.\n"
    "  --mend             open walls and lay bridges until the floor is one piece\n"
    "\n"
    "edit makes its changes in order, all or none:\n"
    "  --dig X,Z[,FLOOR]  add a cell, by default at the floor of those beside it\n"
    "  --fill X,Z[,FLOOR] turn a cell into rock, by default the column's only one\n"
    "\n"
    "search prints the matching seeds, one on each line, in ascending order:\n"
    "  --where CONDITION  a column of the stats format, one of = != < <= > >=, and a\n"
    "                     number; may be repeated, and all must hold\n"
    "  --limit N          stop at the first N\n"
    "  --jobs N           threads; by default one for each processor\n"
    "\n"
    "Examples:\n"
    "  digdun generate --seed 42\n"
    "  digdun generate --preset tower --seed 7 --view iso -o tower.png\n"
    "  digdun generate --preset quest --seed 3 -o quest.pdf\n"
    "  digdun generate --set rooms.ratio_percent=50 --seeds 1..16 -o sheet.png\n"
    "  digdun generate --preset prefab --config my-units.ini --seed 1\n"
    "  digdun generate --seed 42 -o keep.digdun && digdun convert keep.digdun -o keep.glb\n"
    "  digdun import level.txt --mend --set gates.count=1 -o level.glb\n"
    "  digdun search --seeds 1..9999 --where 'route_length>=60' --where 'lifts=0'\n"
    "  digdun options --preset halls > mine.ini\n"
    "\n"
    "Exit status: 0 done; 1 these options gave no dungeon, a saved one breaks a rule,\n"
    "an edit was refused, or a search found nothing; 2 bad usage, option or file.\n";

static exit_status print(const char *text) {
    return output_print(text) ? EXIT_DONE : EXIT_BAD_INPUT;
}

static exit_status run_presets(const arguments *given, digdun_generator *generator) {
    (void)generator;
    output out;
    if (!output_open(&out, given->path)) {
        return EXIT_BAD_INPUT;
    }
    for (int32_t i = 0; i < digdun_preset_count(); i++) {
        char line[256];
        snprintf(line, sizeof line, "%-11s %s\n", digdun_preset_name(i), digdun_preset_help(i));
        output_text(&out, line);
    }
    return output_close(&out, true) ? EXIT_DONE : EXIT_BAD_INPUT;
}

typedef struct command {
    const char *name;
    unsigned takes;
    exit_status (*run)(const arguments *given, digdun_generator *generator);
} command;

static const command commands[] = {
    {"generate", TAKES_SETTINGS | TAKES_ONE_SEED | TAKES_RANGE | TAKES_OUTPUT, run_generate},
    {"search", TAKES_SETTINGS | TAKES_RANGE | TAKES_SEARCH, run_search},
    {"import", TAKES_MAP | TAKES_SETTINGS | TAKES_ONE_SEED | TAKES_RANGE | TAKES_OUTPUT,
     run_import},
    {"edit", TAKES_SAVED | TAKES_CHANGES | TAKES_OUTPUT, run_convert},
    {"convert", TAKES_SAVED | TAKES_OUTPUT, run_convert},
    {"verify", TAKES_SAVED, run_verify},
    {"options", TAKES_SETTINGS | TAKES_SAVED_FOR_SETTINGS, run_options},
    {"presets", 0, run_presets},
};

static exit_status run_with_settings(const command *chosen, const arguments *given) {
    if (!inputs_are_usable(given)) {
        return EXIT_BAD_INPUT;
    }
    digdun_error error;
    digdun_generator *generator = settings_make_generator(&given->settings, &error);
    if (!generator) {
        say("%s", error.message);
        return EXIT_BAD_INPUT;
    }
    exit_status status = chosen->run(given, generator);
    digdun_generator_destroy(generator);
    return status;
}

static exit_status run_command(const command *chosen, int count, char **words) {
    arguments given;
    exit_status status = EXIT_BAD_INPUT;
    if (arguments_parse(&given, count, words, chosen->takes)) {
        status = given.wants_help ? print(usage) : run_with_settings(chosen, &given);
    }
    settings_free(&given.settings);
    changes_free(&given.changes);
    return status;
}

static void refuse_command(const char *word) {
    const format *meant = format_named(word);
    if (meant && meant->extension) {
        say("%s is a format, not a command; use digdun generate -o FILE%s", word, meant->extension);
    } else if (meant) {
        say("%s is a format, not a command; use digdun generate --format %s", word, meant->name);
    } else {
        say("unknown command '%s'; expected generate, search, import, edit, convert, verify, "
            "options or presets "
            "(see digdun --help)",
            word);
    }
}

static exit_status dispatch(int count, char **words) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(words[0], commands[i].name) == 0) {
            return run_command(&commands[i], count, words);
        }
    }
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0) {
        return print(usage);
    }
    if (strcmp(words[0], "--version") == 0) {
        char line[64];
        snprintf(line, sizeof line, "digdun %s\n", digdun_version());
        return print(line);
    }
    refuse_command(words[0]);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs(usage, stderr);
        return EXIT_BAD_INPUT;
    }
    return (int)dispatch(argc - 1, argv + 1);
}
