/* The syntax of config files: turns INI as people save it into clean entries. */
#ifndef DDIO_CONFIG_INI_ENTRIES_H
#define DDIO_CONFIG_INI_ENTRIES_H

#include <digdun/base.h>
#include <stdbool.h>

#define DDIO_MAX_LINE 197 /* what fits inih's buffer everywhere */

typedef enum ddio_section_kind {
    DDIO_SECTION_OPTIONS,
    DDIO_SECTION_UNIT,
    DDIO_SECTION_MARKER,
    DDIO_SECTION_NODE
} ddio_section_kind;

/* What stands before the NAME in a heading of that kind. */
const char *ddio_section_word(ddio_section_kind kind);

/* A key with its value, or a heading. No text has surrounding blanks, the section and key are in
 * lower case, and the value has no quotes or comment. */
typedef struct ddio_entry {
    const char *section; /* empty before the first heading */
    ddio_section_kind kind;
    const char *name; /* the section's NAME as written; NULL among options */
    const char *key;  /* NULL for a heading */
    const char *value;
    int32_t line;
} ddio_entry;

typedef struct ddio_mistake {
    digdun_error cause;
    int32_t line;
} ddio_mistake;

/* Anything but DIGDUN_OK stops the reading. The mistake's line is the entry's unless changed. */
typedef digdun_status ddio_entry_fn(void *user, const ddio_entry *entry, ddio_mistake *mistake);

/* Hands over each entry in turn. */
digdun_status ddio_read_entries(const char *text, size_t size, ddio_entry_fn *take, void *user,
                                ddio_mistake *mistake);

/* Whether the key is the one for a row of a unit's drawing. */
bool ddio_is_row(const ddio_entry *entry);

digdun_status ddio_fail_twice(ddio_mistake *mistake, const char *prefix, const char *name,
                              int32_t first_line);

#endif
