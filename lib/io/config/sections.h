/* The [unit.NAME], [marker.NAME] and [node.NAME] sections of one config file. */
#ifndef DDIO_CONFIG_SECTIONS_H
#define DDIO_CONFIG_SECTIONS_H

#include "ini_entries.h"

typedef struct ddio_kept_entry {
    struct ddio_kept_entry *next;
    int32_t line;
    const char *value; /* of a heading, the NAME */
    char key[];        /* of a heading, such as "unit.crypt"; the value lies behind it */
} ddio_kept_entry;

typedef struct ddio_kept_entries {
    ddio_kept_entry *first, *last;
} ddio_kept_entries;

/* A section is kept until it ends, since a unit's doors exist only once all its rows are known. */
typedef struct ddio_section_reader {
    digdun_generator *generator;
    const char *file;
    ddio_kept_entries headings, rows, keys;
    const ddio_kept_entry *open; /* the heading of the section being read, or NULL */
    ddio_section_kind kind;      /* of that section */
} ddio_section_reader;

/* Takes the heading or an entry of a named section. */
digdun_status ddio_take_section_entry(ddio_section_reader *reader, const ddio_entry *entry,
                                      ddio_mistake *mistake);

/* Adds what was being read, if anything, to the generator. */
digdun_status ddio_end_section(ddio_section_reader *reader, ddio_mistake *mistake);

void ddio_free_section_reader(ddio_section_reader *reader);

/* Adds the open section's unit, with its rows and otherwise the defaults. */
digdun_status ddio_add_drawing(const ddio_section_reader *reader, bool mend, ddio_mistake *mistake);

#endif
