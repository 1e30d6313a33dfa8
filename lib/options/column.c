#include "column.h"

#include "../base/error.h"

#include <stdio.h>
#include <string.h>

ddn_column_value ddn_column_option(const void *fields, const ddn_option *option) {
    ddn_column_value value;
    memcpy(&value, (const char *)fields + option->offset, sizeof value);
    return value;
}

void ddn_store_column(void *fields, const ddn_option *option, ddn_column_value value) {
    memcpy((char *)fields + option->offset, &value, sizeof value);
}

static digdun_status check_range(const ddn_option *option, int64_t x, int64_t z,
                                 digdun_error *error) {
    if (x >= -DDN_MAX_COLUMN_OPTION && x <= DDN_MAX_COLUMN_OPTION && z >= -DDN_MAX_COLUMN_OPTION &&
        z <= DDN_MAX_COLUMN_OPTION)
        return DIGDUN_OK;
    return ddn_fail(error, DIGDUN_ERROR_OPTION, option->name,
                    "%lld,%lld is out of range; give x and z from %d to %d", (long long)x,
                    (long long)z, -DDN_MAX_COLUMN_OPTION, DDN_MAX_COLUMN_OPTION);
}

digdun_status ddn_check_column(const void *fields, const ddn_option *option, digdun_error *error) {
    const ddn_column_value value = ddn_column_option(fields, option);
    return check_range(option, value.x, value.z, error);
}

digdun_status ddn_parse_column(void *fields, const ddn_option *option, ddn_text text,
                               digdun_error *error) {
    const bool is_set = !ddn_text_equal(text, ddn_text_of("none"));
    int64_t x = 0;
    int64_t z = 0;
    ddn_text rest = text;
    ddn_text piece;
    if (is_set &&
        !(ddn_text_split(&rest, ',', &piece) && ddn_text_to_integer(piece, &x) &&
          ddn_text_split(&rest, ',', &piece) && ddn_text_to_integer(piece, &z) && !rest.start))
        return ddn_fail(error, DIGDUN_ERROR_OPTION, option->name,
                        "'%s' is not a column; give x,z as whole numbers, or none",
                        ddn_quote(text).text);
    DDN_TRY(check_range(option, x, z, error));
    ddn_store_column(fields, option, (ddn_column_value){is_set, (int32_t)x, (int32_t)z});
    return DIGDUN_OK;
}

int32_t ddn_format_column(ddn_column_value value, char *buffer, size_t size) {
    return value.is_set ? snprintf(buffer, size, "%d,%d", value.x, value.z)
                        : snprintf(buffer, size, "none");
}
