/* The table of options, as a program sees it through the public API. */
#ifndef TESTS_SUPPORT_OPTION_TABLE_H
#define TESTS_SUPPORT_OPTION_TABLE_H

#include "testing.h"

digdun_option_info option_at(int32_t index);

/* The option's index, or DIGDUN_NONE. */
int32_t option_named(const char *name);

short_text option_text(const digdun_generator *generator, const char *name);

/* How the number that a config struct holds is written. */
short_text value_text(const digdun_option_info *option, int32_t value);

#endif
