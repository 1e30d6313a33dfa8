/* Options go by name, and those at their omitted value are left out. That value is 0 for 1.0's
 * options and the default for later ones, so saves and their hashes do not depend on which options
 * a release has. */
#include "../base/sort.h"
#include "../options/column.h"
#include "../options/values.h"
#include "parts.h"

#include <string.h>

static int32_t omitted_value(const ddn_option *option) {
    return option->added_after_1_0 ? option->default_value : 0;
}

static bool is_stored(const void *fields, const ddn_option *option) {
    return ddn_is_number(option) && ddn_option_value(fields, option) != omitted_value(option);
}

static bool is_new_since_1_0(const void *fields, const ddn_option *option) {
    const int32_t *range = option->range_in_1_0;
    if (option->added_after_1_0)
        return is_stored(fields, option);
    return range[0] < range[1] && (ddn_option_value(fields, option) < range[0] ||
                                   ddn_option_value(fields, option) > range[1]);
}

/* A table's indices in order of name, since its own order may change. */
typedef struct name_order {
    int32_t indices[DDN_MAX_OPTIONS];
} name_order;

static bool is_named_earlier(const void *table, int32_t first, int32_t second) {
    const ddn_option *options = table;
    return strcmp(options[first].name, options[second].name) < 0;
}

static name_order order_by_name(const ddn_option *table, int32_t count) {
    name_order order = {{0}};
    for (int32_t index = 0; index < count; index++)
        order.indices[index] = index;
    ddn_sort(order.indices, count, is_named_earlier, table);
    return order;
}

static void put_column(ddn_writer *writer, ddn_column_value column) {
    ddn_put_number(writer, column.x);
    ddn_put_number(writer, column.z);
}

static ddn_column_value take_column(ddn_reader *reader) {
    ddn_column_value column = {.is_set = true};
    column.x =
        ddn_take_number(reader, -DDN_MAX_COLUMN_OPTION, DDN_MAX_COLUMN_OPTION, "a column's x");
    column.z =
        ddn_take_number(reader, -DDN_MAX_COLUMN_OPTION, DDN_MAX_COLUMN_OPTION, "a column's z");
    return column;
}

void ddn_put_options(ddn_writer *writer, const void *fields, const ddn_option *table,
                     int32_t count) {
    int32_t stored = 0;
    for (const ddn_option *option = table; option < table + count; option++) {
        stored += is_stored(fields, option);
        writer->is_beyond_format_1 |= is_new_since_1_0(fields, option);
    }
    ddn_put_number(writer, stored);

    const name_order order = order_by_name(table, count);
    for (int32_t at = 0; at < count; at++) {
        const ddn_option *option = &table[order.indices[at]];
        if (is_stored(fields, option)) {
            ddn_put_text(writer, option->name);
            ddn_put_number(writer, ddn_option_value(fields, option));
            if (option->type == DIGDUN_OPTION_COLUMN)
                put_column(writer, ddn_column_option(fields, option));
        }
    }
}

void ddn_take_options(ddn_reader *reader, void *fields, const ddn_option *table, int32_t count) {
    const name_order order = order_by_name(table, count);
    for (const ddn_option *option = table; option < table + count; option++) {
        if (option->added_after_1_0 && ddn_is_number(option))
            ddn_store_option(fields, option, omitted_value(option));
    }
    int32_t at = 0;
    const char *name = "";
    for (int32_t left = ddn_take_count(reader, INT32_MAX, 3, "options"); left > 0; left--) {
        name = ddn_take_name_after(reader, name, "the name of an option");
        const int32_t value = ddn_take_number(reader, INT32_MIN, INT32_MAX, "an option");
        if (!ddn_reading(reader))
            return;
        while (at + 1 < count && strcmp(table[order.indices[at]].name, name) < 0)
            at++;
        const ddn_option *option = &table[order.indices[at]];
        const bool known = ddn_is_number(option) && strcmp(option->name, name) == 0;
        /* To pass over it would give other dungeons than were meant, and say nothing. */
        if (!known || ddn_check_value(option, value, NULL) != DIGDUN_OK) {
            reader->status =
                ddn_fail(reader->error, DIGDUN_ERROR_UNSUPPORTED, ddn_quote(ddn_text_of(name)).text,
                         "the saved data sets it to %d, and libdigdun %s has no such %s; use a "
                         "later release",
                         value, digdun_version(), known ? "value" : "option");
            return;
        }
        ddn_store_option(fields, option, value);
        if (option->type == DIGDUN_OPTION_COLUMN && value != 0)
            ddn_store_column(fields, option, take_column(reader));
    }
    for (const ddn_option *option = table; option < table + count; option++) {
        if (!is_stored(fields, option) &&
            ddn_check_value(option, omitted_value(option), NULL) != DIGDUN_OK)
            ddn_refuse(reader, "the option %s is missing", option->name);
    }
}
