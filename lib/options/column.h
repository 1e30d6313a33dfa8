/* An option that is a column, or none. */
#ifndef DDN_OPTIONS_COLUMN_H
#define DDN_OPTIONS_COLUMN_H

#include "../base/text.h"
#include "option.h"

/* The largest dungeon still has coordinates that the space can hold from this far out. */
enum {
    DDN_MAX_COLUMN_OPTION = DIGDUN_MAX_CELLS / 2
};

/* As the three fields lie in a config struct. */
typedef struct ddn_column_value {
    int32_t is_set;
    int32_t x, z;
} ddn_column_value;

ddn_column_value ddn_column_option(const void *fields, const ddn_option *option);
void ddn_store_column(void *fields, const ddn_option *option, ddn_column_value value);

/* The range of x and z. */
digdun_status ddn_check_column(const void *fields, const ddn_option *option, digdun_error *error);

/* Changes nothing if it fails. */
digdun_status ddn_parse_column(void *fields, const ddn_option *option, ddn_text text,
                               digdun_error *error);

/* As snprintf. */
int32_t ddn_format_column(ddn_column_value value, char *buffer, size_t size);

#endif
