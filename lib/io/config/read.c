/* The meaning of config files: options, units and rules are set on a copy, kept only if all are. */
#include "../fail.h"
#include "../records.h"
#include "long_values.h"
#include "sections.h"

#include <digdun/io.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 4 << 20,
    MAX_NAME_SHOWN = 140
};

typedef struct draft {
    digdun_generator *generator;
    int32_t *lines; /* by option, where the file set it; 0 if it has not */
    ddio_section_reader named;
} draft;

/* Keeps the end of a long path, so that the message still has space for the cause. */
static const char *shown_name(const char *name) {
    size_t length = strlen(name);
    return length > MAX_NAME_SHOWN ? name + length - MAX_NAME_SHOWN : name;
}

static int32_t find_option(const char *name) {
    for (int32_t i = 0; i < digdun_option_count(); i++) {
        if (strcmp(ddio_option(i).name, name) == 0) {
            return i;
        }
    }
    return DIGDUN_NONE;
}

static digdun_status take_option(draft *settings, const ddio_entry *entry, ddio_mistake *mistake) {
    char name[2 * DDIO_MAX_LINE + 2];
    snprintf(name, sizeof name, "%s%s%s", entry->section, *entry->section ? "." : "", entry->key);
    if (ddio_is_row(entry) || strcmp(entry->key, "group") == 0 || strncmp(name, "unit.", 5) == 0) {
        return ddio_fail(&mistake->cause, DIGDUN_ERROR_FORMAT,
                         "%s: a unit's keys belong under a heading such as [unit.crypt]", name);
    }
    if (strncmp(name, "marker", 6) == 0) {
        return ddio_fail(&mistake->cause, DIGDUN_ERROR_FORMAT,
                         "%s: a rule's keys belong under a heading such as [marker.trap]", name);
    }
    if (strncmp(name, "node", 4) == 0) {
        return ddio_fail(&mistake->cause, DIGDUN_ERROR_FORMAT,
                         "%s: a node's keys belong under a heading such as [node.crypt]", name);
    }
    int32_t option = find_option(name);
    if (option != DIGDUN_NONE) {
        if (settings->lines[option] != 0) {
            return ddio_fail_twice(mistake, "", name, settings->lines[option]);
        }
        settings->lines[option] = entry->line;
    }
    digdun_status status =
        digdun_set_option(settings->generator, name, entry->value, &mistake->cause);
    if (status != DIGDUN_OK) {
        ddio_blame_line_of_value(mistake);
    }
    return status;
}

static digdun_status take_entry(void *user, const ddio_entry *entry, ddio_mistake *mistake) {
    draft *settings = user;
    if (!entry->key) {
        digdun_status status = ddio_end_section(&settings->named, mistake);
        if (status != DIGDUN_OK || !entry->name) {
            return status;
        }
        mistake->line = entry->line;
    }
    return entry->name ? ddio_take_section_entry(&settings->named, entry, mistake)
                       : take_option(settings, entry, mistake);
}

static digdun_status fill_draft(draft *settings, const char *text, size_t size, const char *name,
                                digdun_error *error) {
    settings->named = (ddio_section_reader){.generator = settings->generator, .file = name};
    ddio_mistake mistake;
    digdun_status status = ddio_read_entries(text, size, take_entry, settings, &mistake);
    if (status == DIGDUN_OK) {
        status = ddio_end_section(&settings->named, &mistake);
    }
    ddio_free_section_reader(&settings->named);
    if (status != DIGDUN_OK && error) {
        ddio_fail(error, status, "%s:%d: %s", name, mistake.line, mistake.cause.message);
        memcpy(error->subject, mistake.cause.subject, sizeof error->subject);
    }
    return status;
}

digdun_status digdun_read_config(digdun_generator *generator, const char *text, size_t size,
                                 const char *name, digdun_error *error) {
    if (!generator || !text) {
        return ddio_fail_null(error, __func__);
    }
    name = name ? shown_name(name) : "config";
    draft settings = {.generator = digdun_generator_clone(generator),
                      .lines = calloc((size_t)digdun_option_count(), sizeof(int32_t))};
    digdun_status status = settings.generator && settings.lines
                               ? fill_draft(&settings, text, size, name, error)
                               : ddio_fail_memory(error);
    if (status == DIGDUN_OK) {
        status = digdun_copy_settings(generator, settings.generator, error);
    }
    digdun_generator_destroy(settings.generator);
    free(settings.lines);
    return status;
}

static digdun_status fail_to_read(const char *path, digdun_error *error) {
    return ddio_fail(error, DIGDUN_ERROR_IO, "%s: cannot read: %s", shown_name(path),
                     strerror(errno));
}

/* `text` has space for one byte more than a file may hold. */
static digdun_status load_file(const char *path, char *text, size_t *size, digdun_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail_to_read(path, error);
    }
    *size = fread(text, 1, MAX_FILE_BYTES + 1, file);
    digdun_status status = ferror(file) ? fail_to_read(path, error) : DIGDUN_OK;
    fclose(file);
    if (*size > MAX_FILE_BYTES) {
        return ddio_fail(error, DIGDUN_ERROR_FORMAT, "%s: over %d MB, too large for a config file",
                         shown_name(path), MAX_FILE_BYTES >> 20);
    }
    return status;
}

digdun_status digdun_read_config_file(digdun_generator *generator, const char *path,
                                      digdun_error *error) {
    if (!generator || !path) {
        return ddio_fail_null(error, __func__);
    }
    char *text = malloc(MAX_FILE_BYTES + 1);
    if (!text) {
        return ddio_fail_memory(error);
    }
    size_t size = 0;
    digdun_status status = load_file(path, text, &size, error);
    if (status == DIGDUN_OK) {
        status = digdun_read_config(generator, text, size, path, error);
    }
    free(text);
    return status;
}
