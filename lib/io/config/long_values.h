/* The values that may have any length and go on over lines: a graph's ways, and lists of names. */
#ifndef DDIO_CONFIG_LONG_VALUES_H
#define DDIO_CONFIG_LONG_VALUES_H

#include "ini_entries.h"
#include "spans.h"

/* The key, if a line of that heading's section begins such a value. Otherwise NULL. */
const char *ddio_long_key(const ddio_entry *heading, ddio_span line, ddio_span *value);

/* The value that begins with `first` and takes `more_lines` of `rest`. It keeps the ends of its
 * lines, by which the core counts. For free(), or NULL if memory ran out. */
char *ddio_long_value(ddio_section_kind kind, ddio_span first, ddio_span rest, int32_t *more_lines);

/* Turns the line of the value that the core's message names, if any, into the file's. */
void ddio_blame_line_of_value(ddio_mistake *mistake);

#endif
