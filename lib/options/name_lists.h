/* Names with commas between, such as the keys of a node. They are kept as "a, b". */
#ifndef DDN_OPTIONS_NAME_LISTS_H
#define DDN_OPTIONS_NAME_LISTS_H

#include "../base/error.h"
#include "kept_text.h"

typedef digdun_status (*ddn_check_name_fn)(const char *subject, ddn_text name, digdun_error *error);

/* Replaces the list, or changes nothing if it fails. A name that is given twice is kept once. */
digdun_status ddn_parse_names(ddn_kept_text *list, ddn_memory *memory, ddn_text text,
                              const char *subject, ddn_check_name_fn check, digdun_error *error);

/* Takes the next name off a list; false once none is left. */
bool ddn_next_name(ddn_text *rest, ddn_text *name);

bool ddn_lists_name(const char *list, ddn_text name);

#endif
