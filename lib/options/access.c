#include "access.h"

#include "../base/error.h"
#include "../base/numbers.h"
#include "../base/sized.h"
#include "column.h"
#include "keep_out.h"
#include "named_keys.h"
#include "unit_options.h"
#include "values.h"
#include "ways_option.h"

#include <stdio.h>

static ddn_text last_part(ddn_text name) {
    ddn_text part = name;
    while (ddn_text_split(&name, '.', &part))
        continue;
    return part;
}

/* Allows for a misspelt name, a name cut short, and the right key in a wrong or missing section. */
static int32_t unlikeness(ddn_text typed, ddn_text name) {
    int32_t whole = ddn_text_distance(typed, name);
    int32_t key_only = 2 + 2 * ddn_text_distance(last_part(typed), last_part(name));
    ddn_text beginning = {name.start, typed.length < name.length ? typed.length : name.length};
    int32_t cut_short = 2 + 2 * ddn_text_distance(typed, beginning);
    return 64 * ddn_min(whole, ddn_min(key_only, cut_short)) + whole;
}

static digdun_status refuse_name(ddn_text typed, digdun_error *error) {
    if (ddn_text_equal(last_part(typed), ddn_text_of("seed")) ||
        ddn_text_equal(last_part(typed), ddn_text_of("preset")))
        return ddn_fail(
            error, DIGDUN_ERROR_OPTION, ddn_quote(typed).text,
            "seeds and presets are not options; give them separately, as with --seed and --preset");
    const char *nearest = "";
    int32_t least = INT32_MAX;
    for (int32_t index = 0; index < ddn_option_count; index++) {
        int32_t score = unlikeness(typed, ddn_text_of(ddn_options[index].name));
        if (score < least) {
            least = score;
            nearest = ddn_options[index].name;
        }
    }
    return ddn_fail(error, DIGDUN_ERROR_OPTION, ddn_quote(typed).text,
                    "there is no such option; the nearest is %s", nearest);
}

digdun_status ddn_set_by_name(ddn_settings *settings, ddn_memory *memory, ddn_text name,
                              ddn_text typed, digdun_error *error) {
    const ddn_text value = ddn_text_trim(typed);
    if (ddn_is_in_family(name, "marker"))
        return ddn_set_rule_option(&settings->marker_rules, memory, name, value, error);
    if (ddn_is_in_family(name, "unit"))
        return ddn_set_unit_option(&settings->units, name, value, error);
    if (ddn_is_in_family(name, "node"))
        return ddn_set_node_option(&settings->nodes, memory, name, value, error);
    const ddn_option *option = ddn_find_option(name);
    if (!option)
        return refuse_name(name, error);
    if (option->type == DIGDUN_OPTION_TEXT)
        return ddn_set_ways(&settings->ways, memory, typed, error);
    if (option->type == DIGDUN_OPTION_RECTANGLES)
        return ddn_parse_keep_out(&settings->keep_out, memory, value, error);
    if (option->type == DIGDUN_OPTION_COLUMN)
        return ddn_parse_column(settings, option, value, error);
    int32_t number = 0;
    DDN_TRY(ddn_parse_value(option, value, &number, error));
    ddn_store_option(settings, option, number);
    return DIGDUN_OK;
}

int32_t ddn_get_by_name(const ddn_settings *settings, const char *name, char *buffer,
                        uint32_t size) {
    if (!buffer)
        size = 0;
    if (size > 0)
        buffer[0] = '\0';
    if (!settings || !name)
        return DIGDUN_NONE;
    if (ddn_is_in_family(ddn_text_of(name), "marker"))
        return ddn_get_rule_option(&settings->marker_rules, ddn_text_of(name), buffer, size);
    if (ddn_is_in_family(ddn_text_of(name), "unit"))
        return ddn_get_unit_option(&settings->units, ddn_text_of(name), buffer, size);
    if (ddn_is_in_family(ddn_text_of(name), "node"))
        return ddn_get_node_option(&settings->nodes, ddn_text_of(name), buffer, size);
    const ddn_option *option = ddn_find_option(ddn_text_of(name));
    if (!option)
        return DIGDUN_NONE;
    if (option->type == DIGDUN_OPTION_TEXT)
        return snprintf(buffer, size, "%s",
                        settings->ways.count > 0 ? settings->ways.items : "none");
    if (option->type == DIGDUN_OPTION_RECTANGLES)
        return ddn_format_keep_out(&settings->keep_out, buffer, size);
    if (option->type == DIGDUN_OPTION_COLUMN)
        return ddn_format_column(ddn_column_option(settings, option), buffer, size);
    return ddn_format_value(option, ddn_option_value(settings, option), buffer, size);
}

digdun_status ddn_set_section(ddn_settings *settings, size_t offset, size_t size,
                              const void *config, digdun_error *error) {
    ddn_settings changed = *settings;
    DDN_TRY(ddn_read_sized((char *)&changed + offset, size, config, error));
    /* A program that fills in only the fields of 1.0 leaves this one at 0. */
    changed.rooms.shapes += changed.rooms.shapes == 0;
    for (int32_t index = 0; index < ddn_option_count; index++) {
        const ddn_option *option = &ddn_options[index];
        if (option->offset < offset || option->offset >= offset + size)
            continue;
        DDN_TRY(ddn_check_value(option, ddn_option_value(&changed, option), error));
        if (option->type == DIGDUN_OPTION_COLUMN)
            DDN_TRY(ddn_check_column(&changed, option, error));
    }
    *settings = changed;
    return DIGDUN_OK;
}
