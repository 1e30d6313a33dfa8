#include "probe.h"

static void add_unit(digdun_generator *generator, const char *name, char *drawing) {
    for (char *slash = strchr(drawing, '/'); slash; slash = strchr(slash, '/'))
        *slash = '\n';
    digdun_unit unit = {.struct_size = sizeof unit};
    MUST(digdun_init_unit(&unit));
    unit.name = name;
    unit.drawing = drawing;
    MUST(digdun_add_unit(generator, &unit, &error));
}

static void apply(digdun_generator *generator, char *word) {
    char *equals = strchr(word, '=');
    if (!equals) {
        MUST(digdun_apply_preset(generator, word, &error));
        return;
    }
    *equals = '\0';
    if (strchr(equals + 1, '#'))
        add_unit(generator, word + strlen("unit."), equals + 1);
    else
        MUST(digdun_set_option(generator, word, equals + 1, &error));
}

static void generate(probe_case *next) {
    digdun_generator *generator = digdun_generator_create(NULL);
    char word[256];
    while (scanf("%255s", word) == 1 && strcmp(word, ";") != 0)
        apply(generator, word);

    digdun_error refusal = {.message = "a case that should be refused gave a dungeon"};
    const bool refused =
        digdun_generate(generator, next->seed, &next->dungeon, &refusal) != DIGDUN_OK;
    digdun_generator_destroy(generator);
    if (refused != (strcmp(next->name, "refused") == 0))
        give_up(refusal.message);
    if (refused)
        printf("refused %s\n", refusal.message);
}

bool next_case(probe_case *next) {
    char seed[64];
    next->dungeon = NULL;
    while (!next->dungeon && scanf("%63s %63s", next->name, seed) == 2) {
        char *end;
        next->seed = strtoull(seed, &end, 10);
        if (*end)
            next->seed = digdun_seed_derive(digdun_seed_from_text(seed), UINT64_MAX);
        generate(next);
    }
    return next->dungeon != NULL;
}
