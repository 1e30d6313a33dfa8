#include "laid_ways.h"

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
        status = digdun_write_ways(dungeon, keep, &ways, error);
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
