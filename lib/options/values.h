/* An option's single value: its range, and its form as text. */
#ifndef DDN_OPTIONS_VALUES_H
#define DDN_OPTIONS_VALUES_H

#include "../base/text.h"
#include "option.h"

void ddn_store_defaults(void *fields, const ddn_option *options, int32_t count);

digdun_status ddn_check_value(const ddn_option *option, int32_t value, digdun_error *error);

/* Also checks the range. */
digdun_status ddn_parse_value(const ddn_option *option, ddn_text text, int32_t *value,
                              digdun_error *error);

/* As snprintf. */
int32_t ddn_format_value(const ddn_option *option, int32_t value, char *buffer, size_t size);

#endif
