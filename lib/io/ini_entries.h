/* The syntax of config files: turns INI as people save it into clean entries. */
#ifndef DDIO_INI_ENTRIES_H
#define DDIO_INI_ENTRIES_H

#include <digdun/base.h>

/* No text has surrounding blanks, and the value has no quotes or comment. */
typedef struct ddio_entry {
    const char *section; /* empty before the first heading */
    const char *key;
    const char *value;
    int32_t line;
} ddio_entry;

/* Anything but DIGDUN_OK stops the reading. */
typedef digdun_status ddio_entry_fn(void *user, const ddio_entry *entry, digdun_error *error);

/* Hands over each entry in turn. On failure `error`, which is required, has the cause alone, and
 * `line` says where. */
digdun_status ddio_read_entries(const char *text, size_t size, ddio_entry_fn *take, void *user,
                                int32_t *line, digdun_error *error);

#endif
