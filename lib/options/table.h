/* The one table of options. Defaults, range checks, names and the manual all come from it. */
#ifndef DDN_OPTIONS_TABLE_H
#define DDN_OPTIONS_TABLE_H

#include "../base/text.h"
#include "option.h"
#include "settings.h"

extern const ddn_option ddn_options[];
extern const int32_t ddn_option_count;

/* NULL if there is none. */
const ddn_option *ddn_find_option(ddn_text name);

#endif
