/* The core judges names and values. What is decided here is which line to blame. */
#include "sections.h"

#include "../fail.h"

#include <digdun/digdun.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PREFIX_SIZE = DIGDUN_MAX_NAME + sizeof "marker.."
};

static digdun_status keep(ddio_kept_entries *list, const char *key, const char *value, int32_t line,
                          ddio_mistake *mistake) {
    size_t key_size = strlen(key) + 1;
    size_t value_size = strlen(value) + 1;
    ddio_kept_entry *kept = calloc(1, sizeof *kept + key_size + value_size);
    if (!kept) {
        return ddio_fail_memory(&mistake->cause);
    }
    kept->line = line;
    memcpy(kept->key, key, key_size);
    kept->value = memcpy(kept->key + key_size, value, value_size);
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

digdun_status ddio_take_section_entry(ddio_section_reader *reader, const ddio_entry *entry,
                                      ddio_mistake *mistake) {
    if (entry->key) {
        bool is_row = entry->kind == DDIO_SECTION_UNIT && ddio_is_row(entry);
        return keep(is_row ? &reader->rows : &reader->keys, entry->key, entry->value, entry->line,
                    mistake);
    }
    char label[PREFIX_SIZE];
    snprintf(label, sizeof label, "%s.%s", ddio_section_word(entry->kind), entry->name);
    const ddio_kept_entry *earlier = first_with(&reader->headings, label);
    if (earlier) {
        return ddio_fail_twice(mistake, "", label, earlier->line);
    }
    digdun_status status = keep(&reader->headings, label, entry->name, entry->line, mistake);
    reader->open = reader->headings.last;
    reader->kind = entry->kind;
    return status;
}

static digdun_status set_keys(const ddio_section_reader *reader, ddio_mistake *mistake) {
    char prefix[PREFIX_SIZE];
    snprintf(prefix, sizeof prefix, "%s.", reader->open->key);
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

static digdun_status fail_for_lack(const ddio_section_reader *reader, const char *lack,
                                   ddio_mistake *mistake) {
    mistake->line = reader->open->line;
    return ddio_fail(&mistake->cause, DIGDUN_ERROR_FORMAT, "%s: has no %s", reader->open->key,
                     lack);
}

/* It has to be known before the drawing is added, so the core judges it on a stand-in. */
static digdun_status read_mend(const ddio_section_reader *reader, bool *mend,
                               ddio_mistake *mistake) {
    const ddio_kept_entry *given = first_with(&reader->keys, "mend");
    if (!given) {
        return DIGDUN_OK;
    }
    digdun_unit stand_in = {.struct_size = sizeof stand_in};
    digdun_init_unit(&stand_in);
    stand_in.name = reader->open->value;
    stand_in.drawing = "###\n#.#\n###";
    mistake->line = reader->open->line;
    digdun_status status = digdun_add_unit(reader->generator, &stand_in, &mistake->cause);
    if (status != DIGDUN_OK) {
        return status;
    }
    char name[PREFIX_SIZE + sizeof "mend"];
    snprintf(name, sizeof name, "%s.mend", reader->open->key);
    mistake->line = given->line;
    status = digdun_set_option(reader->generator, name, given->value, &mistake->cause);
    char value[sizeof "off"] = "";
    digdun_get_option(reader->generator, name, value, sizeof value);
    *mend = strcmp(value, "on") == 0;
    return status;
}

static digdun_status add_unit(const ddio_section_reader *reader, ddio_mistake *mistake) {
    if (!reader->rows.first) {
        return fail_for_lack(reader, "rows; draw it in lines such as row = #...+", mistake);
    }
    bool mend = false;
    digdun_status status = read_mend(reader, &mend, mistake);
    if (status == DIGDUN_OK) {
        status = ddio_add_drawing(reader, mend, mistake);
    }
    if (status == DIGDUN_OK) {
        status = set_keys(reader, mistake);
    }
    /* Last, so that a misspelt "group" gets its suggestion. */
    if (status == DIGDUN_OK && !first_with(&reader->keys, "group")) {
        return fail_for_lack(reader, "group; add group = room or group = passage", mistake);
    }
    return status;
}

static digdun_status add_rule(const ddio_section_reader *reader, ddio_mistake *mistake) {
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    digdun_init_marker_rule(&rule);
    rule.name = reader->open->value;
    mistake->line = reader->open->line;
    digdun_status status = digdun_add_marker_rule(reader->generator, &rule, &mistake->cause);
    if (status == DIGDUN_OK) {
        status = set_keys(reader, mistake);
    }
    if (status == DIGDUN_OK && !first_with(&reader->keys, "count") &&
        !first_with(&reader->keys, "per_100")) {
        return fail_for_lack(reader, "number of markers; add count = 3 or per_100 = 2", mistake);
    }
    return status;
}

static digdun_status add_node(const ddio_section_reader *reader, ddio_mistake *mistake) {
    const digdun_node node = {.struct_size = sizeof node, .name = reader->open->value};
    mistake->line = reader->open->line;
    digdun_status status = digdun_add_node(reader->generator, &node, &mistake->cause);
    return status == DIGDUN_OK ? set_keys(reader, mistake) : status;
}

digdun_status ddio_end_section(ddio_section_reader *reader, ddio_mistake *mistake) {
    digdun_status status = DIGDUN_OK;
    if (reader->open) {
        status = reader->kind == DDIO_SECTION_UNIT   ? add_unit(reader, mistake)
                 : reader->kind == DDIO_SECTION_NODE ? add_node(reader, mistake)
                                                     : add_rule(reader, mistake);
    }
    reader->open = NULL;
    forget(&reader->rows);
    forget(&reader->keys);
    return status;
}

void ddio_free_section_reader(ddio_section_reader *reader) {
    forget(&reader->headings);
    forget(&reader->rows);
    forget(&reader->keys);
}
