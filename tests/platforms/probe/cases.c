#include "probe.h"

static char *as_rows(char *drawing) {
    for (char *slash = strchr(drawing, '/'); slash; slash = strchr(slash, '/'))
        *slash = '\n';
    return drawing;
}

static void add_unit(digdun_generator *generator, const char *name, char *drawing) {
    digdun_unit unit = {.struct_size = sizeof unit};
    MUST(digdun_init_unit(&unit));
    unit.name = name;
    unit.drawing = as_rows(drawing);
    unit.mend = strncmp(name, "mended", strlen("mended")) == 0;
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

/* Digs beside, or fills, cells that the seed picks. Many are refused, the same ones everywhere. */
static void edit(probe_case *next, uint64_t tries) {
    for (uint64_t index = 0; index < tries; index++) {
        const uint64_t draw = digdun_seed_derive(next->seed, index);
        const int32_t number = (int32_t)((draw >> 8) % (uint64_t)digdun_cell_count(next->dungeon));
        digdun_cell cell;
        digdun_copy_cells(next->dungeon, number, 1, &cell, sizeof cell);
        const int32_t way = (int32_t)(draw % 3);
        const digdun_change change = {.action = way == 0 ? DIGDUN_FILL : DIGDUN_DIG,
                                      .at = {cell.x + (way == 1), cell.z + (way == 2), cell.floor}};
        digdun_dungeon *edited = NULL;
        if (digdun_edit(next->dungeon, &change, 1, sizeof change, &edited, NULL, NULL) ==
            DIGDUN_OK) {
            digdun_dungeon_destroy(next->dungeon);
            next->dungeon = edited;
        }
    }
}

static void generate(probe_case *next) {
    digdun_generator *generator = digdun_generator_create(NULL);
    char word[256];
    char rows[sizeof word] = "";
    uint64_t edits = 0;
    while (scanf("%255s", word) == 1 && strcmp(word, ";") != 0) {
        if (strncmp(word, "map=", strlen("map=")) == 0)
            snprintf(rows, sizeof rows, "%s", as_rows(word + strlen("map=")));
        else if (strncmp(word, "edits=", strlen("edits=")) == 0)
            edits = strtoull(word + strlen("edits="), NULL, 10);
        else
            apply(generator, word);
    }

    const digdun_map map = {
        .struct_size = sizeof map, .mend = 1, .rows_size = (uint32_t)strlen(rows), .rows = rows};
    digdun_error refusal = {.message = "a case that should be refused gave a dungeon"};
    const bool refused =
        (*rows ? digdun_import(generator, &map, next->seed, &next->dungeon, &refusal)
               : digdun_generate(generator, next->seed, &next->dungeon, &refusal)) != DIGDUN_OK;
    digdun_generator_destroy(generator);
    if (refused != (strcmp(next->name, "refused") == 0))
        give_up(refusal.message);
    if (refused)
        printf("refused %s\n", refusal.message);
    else
        edit(next, edits);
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
