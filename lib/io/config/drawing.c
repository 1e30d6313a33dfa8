/* The rows of a unit's section. The core judges them, and its message tells which line to blame. */
#include "../fail.h"
#include "sections.h"

#include <digdun/prefab.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
static int32_t line_of_row(const ddio_section_reader *reader, const char *message) {
    char lead[DIGDUN_MAX_NAME + 16];
    size_t length = (size_t)snprintf(lead, sizeof lead, "%s: row ", reader->open->key);
    long number = strncmp(message, lead, length) == 0 ? strtol(message + length, NULL, 10) : 0;
    for (const ddio_kept_entry *row = reader->rows.first; row; row = row->next) {
        if (--number == 0) {
            return row->line;
        }
    }
    return reader->open->line;
}

digdun_status ddio_add_drawing(const ddio_section_reader *reader, bool mend,
                               ddio_mistake *mistake) {
    char *drawing = join_rows(&reader->rows);
    if (!drawing) {
        return ddio_fail_memory(&mistake->cause);
    }
    char source[256];
    snprintf(source, sizeof source, "%s:%d", reader->file, reader->open->line);
    digdun_unit unit = {.struct_size = sizeof unit};
    digdun_init_unit(&unit);
    unit.name = reader->open->value;
    unit.drawing = drawing;
    unit.source = source;
    unit.mend = mend;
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
