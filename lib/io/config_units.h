/* The [unit.NAME] sections of one config file. */
#ifndef DDIO_CONFIG_UNITS_H
#define DDIO_CONFIG_UNITS_H

#include "ini_entries.h"

typedef struct ddio_kept_entry ddio_kept_entry;

typedef struct ddio_kept_entries {
    ddio_kept_entry *first, *last;
} ddio_kept_entries;

/* A section is kept until it ends, since its doors exist only once all its rows are known. */
typedef struct ddio_unit_reader {
    digdun_generator *generator;
    const char *file;
    ddio_kept_entries headings, rows, keys;
    const ddio_kept_entry *open; /* the heading of the section being read, or NULL */
} ddio_unit_reader;

/* Takes the heading or an entry of a unit's section. */
digdun_status ddio_take_unit_entry(ddio_unit_reader *reader, const ddio_entry *entry,
                                   ddio_mistake *mistake);

/* Adds the unit that was being read, if any, to the generator. */
digdun_status ddio_end_unit(ddio_unit_reader *reader, ddio_mistake *mistake);

void ddio_free_unit_reader(ddio_unit_reader *reader);

#endif
