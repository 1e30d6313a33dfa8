#include "laid_ways.h"

#include "saved.h"

#include <digdun/digdun.h>
#include <stdlib.h>
#include <string.h>

#define NO_WAYS "\nways = none\n"

typedef struct kept {
    char *text; /* terminated */
    size_t length;
} kept;

static int32_t keep(void *user, const void *bytes, size_t size) {
    kept *so_far = user;
    char *text = realloc(so_far->text, so_far->length + size + 1);
    if (!text) {
        return 1;
    }
    memcpy(text + so_far->length, bytes, size);
    so_far->length += size;
    text[so_far->length] = '\0';
    so_far->text = text;
    return 0;
}

static digdun_report report_of(const digdun_dungeon *dungeon) {
    digdun_report report = {.struct_size = sizeof report};
    digdun_get_report(dungeon, &report);
    return report;
}

/* The same attempt of the same seed has the same graph. NULL if another attempt succeeds. */
static digdun_dungeon *uncarved(const digdun_generator *generator, const digdun_dungeon *carved) {
    digdun_generator *plain = digdun_generator_clone(generator);
    digdun_dungeon *dungeon = NULL;
    digdun_set_option(plain, "carve.width", "1", NULL);
    digdun_set_option(plain, "carve.erode_percent", "0", NULL);
    digdun_generate(plain, seed_of(carved), &dungeon, NULL);
    digdun_generator_destroy(plain);
    if (dungeon && report_of(dungeon).attempts == report_of(carved).attempts) {
        return dungeon;
    }
    digdun_dungeon_destroy(dungeon);
    return NULL;
}

/* Carving may run two passages together, and then the cells no longer tell which led where. */
static digdun_status keep_ways(kept *ways, const digdun_generator *generator,
                               const digdun_dungeon *dungeon, digdun_error *error) {
    digdun_status status = digdun_write_ways(dungeon, keep, ways, error);
    if (status == DIGDUN_ERROR_UNSUPPORTED && report_of(dungeon).cells_added > 0) {
        digdun_dungeon *as_laid = uncarved(generator, dungeon);
        status = as_laid ? digdun_write_ways(as_laid, keep, ways, error) : status;
        digdun_dungeon_destroy(as_laid);
    }
    return status;
}

static void put_as_comment(output *out, const char *text) {
    while (*text) {
        const size_t length = strcspn(text, "\n") + 1;
        output_text(out, length > 1 ? "; " : "");
        output_write(out, text, length);
        text += length;
    }
}

/* A config may not give an option twice, so the line that says there are no ways is left out. */
static void put_mission(output *out, const char *config, const char *ways) {
    const char *no_ways = strstr(config, NO_WAYS);
    output_write(out, config, (size_t)(no_ways - config));
    output_text(out,
                "\n; There are none, so the library writes a mission; see the end of this file.\n");
    output_text(out, no_ways + strlen(NO_WAYS));
    output_text(out, "\n# The mission that was laid. To take it over, remove the \"; \" from the "
                     "lines below.\n");
    put_as_comment(out, ways);
}

/* The config has the nodes already. */
static void put_given_graph(output *out, const char *config, char *ways) {
    *strstr(ways, "\n[node.") = '\0';
    output_text(out, config);
    output_text(out, "\n# The graph that was laid. To keep it, remove the ways above and the \"; "
                     "\" from the lines below.\n");
    put_as_comment(out, ways);
}

digdun_status laid_ways_write_config(output *out, const digdun_generator *generator,
                                     const digdun_dungeon *dungeon, digdun_error *error) {
    kept config = {0};
    kept ways = {0};
    digdun_status status = digdun_write_config(generator, keep, &config, error);
    if (status == DIGDUN_OK) {
        status = keep_ways(&ways, generator, dungeon, error);
    }
    if (status == DIGDUN_OK && strstr(config.text, NO_WAYS)) {
        put_mission(out, config.text, ways.text);
    } else if (status == DIGDUN_OK) {
        put_given_graph(out, config.text, ways.text);
    } else if (status == DIGDUN_ERROR_UNSUPPORTED) {
        output_text(out, config.text);
        output_text(out, "\n# No graph follows: ");
        output_text(out, error->message);
        output_text(out, ".\n");
        status = DIGDUN_OK;
    } else {
        *error = (digdun_error){.status = DIGDUN_ERROR_MEMORY, .message = "out of memory"};
        status = error->status;
    }
    free(config.text);
    free(ways.text);
    return status;
}
