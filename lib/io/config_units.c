/* The core judges drawings and values. What is decided here is which line to blame. */
#include "config_units.h"

#include "fail.h"

#include <digdun/options.h>
#include <digdun/prefab.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ddio_kept_entry {
    ddio_kept_entry *next;
    int32_t line;
    const char *value;
    char key[]; /* of a heading, the unit's name; the value lies behind it */
};

static digdun_status keep(ddio_kept_entries *list, const char *key, const ddio_entry *entry,
                          ddio_mistake *mistake) {
    size_t key_size = strlen(key) + 1;
    size_t value_size = strlen(entry->value) + 1;
    ddio_kept_entry *kept = calloc(1, sizeof *kept + key_size + value_size);
    if (!kept) {
        return ddio_fail_memory(&mistake->cause);
    }
    kept->line = entry->line;
    memcpy(kept->key, key, key_size);
    kept->value = memcpy(kept->key + key_size, entry->value, value_size);
    *(list->last ? &list->last->next : &list->first) = kept;
    list->last = kept;
    return DIGDUN_OK;
}

static void forget(ddio_kept_entries *list) {
    while (list->first) {
        ddio_kept_entry *next = list->first->next;
        free(list->first);
        list->first = next;
    }
    list->last = NULL;
}

static const ddio_kept_entry *first_with(const ddio_kept_entries *list, const char *key) {
    const ddio_kept_entry *kept = list->first;
    while (kept && strcmp(kept->key, key) != 0) {
        kept = kept->next;
    }
    return kept;
}

digdun_status ddio_take_unit_entry(ddio_unit_reader *reader, const ddio_entry *entry,
                                   ddio_mistake *mistake) {
    if (entry->key) {
        return keep(ddio_is_row(entry) ? &reader->rows : &reader->keys, entry->key, entry, mistake);
    }
    const ddio_kept_entry *earlier = first_with(&reader->headings, entry->unit);
    if (earlier) {
        return ddio_fail_twice(mistake, "unit.", entry->unit, earlier->line);
    }
    digdun_status status = keep(&reader->headings, entry->unit, entry, mistake);
    reader->open = reader->headings.last;
    return status;
}

/* To be freed; NULL if memory ran out. */
static char *join_rows(const ddio_kept_entries *rows) {
    size_t size = 1;
    for (const ddio_kept_entry *row = rows->first; row; row = row->next) {
        size += strlen(row->value) + 1;
    }
    char *drawing = calloc(size, 1);
    size_t used = 0;
    for (const ddio_kept_entry *row = rows->first; drawing && row; row = row->next) {
        used += (size_t)snprintf(drawing + used, size - used, "%s\n", row->value);
    }
    return drawing;
}

/* The line of the row that a message of the core's names, or else that of the heading. */
static int32_t line_of_row(const ddio_unit_reader *reader, const char *message) {
    char lead[DIGDUN_MAX_NAME + 16];
    size_t length = (size_t)snprintf(lead, sizeof lead, "unit.%s: row ", reader->open->key);
    long number = strncmp(message, lead, length) == 0 ? strtol(message + length, NULL, 10) : 0;
    for (const ddio_kept_entry *row = reader->rows.first; row; row = row->next) {
        if (--number == 0) {
            return row->line;
        }
    }
    return reader->open->line;
}

static digdun_status add_drawing(const ddio_unit_reader *reader, ddio_mistake *mistake) {
    char *drawing = join_rows(&reader->rows);
    if (!drawing) {
        return ddio_fail_memory(&mistake->cause);
    }
    char source[256];
    snprintf(source, sizeof source, "%s:%d", reader->file, reader->open->line);
    digdun_unit unit = {.struct_size = sizeof unit};
    digdun_init_unit(&unit);
    unit.name = reader->open->key;
    unit.drawing = drawing;
    unit.source = source;
    digdun_status status = digdun_add_unit(reader->generator, &unit, &mistake->cause);
    if (status == DIGDUN_ERROR_OPTION) {
        /* The message will begin with the file, so ask for one that does not name it too. */
        unit.source = NULL;
        digdun_add_unit(reader->generator, &unit, &mistake->cause);
        mistake->line = line_of_row(reader, mistake->cause.message);
    }
    free(drawing);
    return status;
}

static digdun_status set_keys(const ddio_unit_reader *reader, ddio_mistake *mistake) {
    char prefix[DIGDUN_MAX_NAME + 8];
    snprintf(prefix, sizeof prefix, "unit.%s.", reader->open->key);
    digdun_status status = DIGDUN_OK;
    for (const ddio_kept_entry *kept = reader->keys.first; kept && status == DIGDUN_OK;
         kept = kept->next) {
        char name[sizeof prefix + DDIO_MAX_LINE];
        snprintf(name, sizeof name, "%s%s", prefix, kept->key);
        const ddio_kept_entry *first = first_with(&reader->keys, kept->key);
        mistake->line = kept->line;
        status = first == kept
                     ? digdun_set_option(reader->generator, name, kept->value, &mistake->cause)
                     : ddio_fail_twice(mistake, prefix, kept->key, first->line);
    }
    return status;
}

static digdun_status fail_for_lack(const ddio_unit_reader *reader, const char *lack,
                                   ddio_mistake *mistake) {
    mistake->line = reader->open->line;
    return ddio_fail(&mistake->cause, DIGDUN_ERROR_FORMAT, "unit.%s: has no %s", reader->open->key,
                     lack);
}

static digdun_status add_unit(const ddio_unit_reader *reader, ddio_mistake *mistake) {
    if (!reader->rows.first) {
        return fail_for_lack(reader, "rows; draw it in lines such as row = #...+", mistake);
    }
    digdun_status status = add_drawing(reader, mistake);
    if (status == DIGDUN_OK) {
        status = set_keys(reader, mistake);
    }
    /* Last, so that a misspelt "group" gets its suggestion. */
    if (status == DIGDUN_OK && !first_with(&reader->keys, "group")) {
        return fail_for_lack(reader, "group; add group = room or group = passage", mistake);
    }
    return status;
}

digdun_status ddio_end_unit(ddio_unit_reader *reader, ddio_mistake *mistake) {
    digdun_status status = reader->open ? add_unit(reader, mistake) : DIGDUN_OK;
    reader->open = NULL;
    forget(&reader->rows);
    forget(&reader->keys);
    return status;
}

void ddio_free_unit_reader(ddio_unit_reader *reader) {
    forget(&reader->headings);
    forget(&reader->rows);
    forget(&reader->keys);
}
