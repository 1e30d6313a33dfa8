#include "values.h"

#include "../base/error.h"

#include <stdio.h>
#include <string.h>

/* Each word for off is followed by its word for on. */
static const char switch_words[] = "off|on|false|true|no|yes|0|1";

static int32_t find_word(const char *words, ddn_text wanted) {
    ddn_text rest = ddn_text_of(words);
    ddn_text word;
    for (int32_t index = 0; ddn_text_split(&rest, '|', &word); index++) {
        if (ddn_text_equal(word, wanted))
            return index;
    }
    return DIGDUN_NONE;
}

static ddn_text word_at(const char *words, int32_t index) {
    ddn_text rest = ddn_text_of(words);
    ddn_text word = rest;
    for (int32_t at = 0; at <= index; at++)
        ddn_text_split(&rest, '|', &word);
    return word;
}

static void append_remedy(const ddn_option *option, digdun_error *error) {
    if (option->type == DIGDUN_OPTION_SWITCH || option->type == DIGDUN_OPTION_COLUMN) {
        ddn_error_append(error, "; give on or off");
    } else if (option->type == DIGDUN_OPTION_KEYWORD || option->type == DIGDUN_OPTION_SET) {
        ddn_text rest = ddn_text_of(option->keywords);
        const char *before = "; give ";
        for (ddn_text word; ddn_text_split(&rest, '|', &word); before = ", ")
            ddn_error_append(error, "%s%s", rest.start ? before : " or ", ddn_quote(word).text);
        if (option->type == DIGDUN_OPTION_SET)
            ddn_error_append(error, ", or several with commas between%s",
                             option->minimum == 0 ? ", or any" : "");
    } else {
        ddn_error_append(error, "; give %s number from %d to %d",
                         option->step == 2 ? "an odd" : "a whole", option->minimum,
                         option->maximum);
    }
}

static bool in_range(const ddn_option *option, int64_t value) {
    return value >= option->minimum && value <= option->maximum &&
           (value - option->minimum) % option->step == 0;
}

digdun_status ddn_check_value(const ddn_option *option, int32_t value, digdun_error *error) {
    if (in_range(option, value))
        return DIGDUN_OK;
    ddn_fail(error, DIGDUN_ERROR_OPTION, option->name, "%d is out of range", value);
    if (option->type != DIGDUN_OPTION_INTEGER && option->type != DIGDUN_OPTION_PERCENT)
        ddn_error_append(error, " %d to %d", option->minimum, option->maximum);
    append_remedy(option, error);
    return DIGDUN_ERROR_OPTION;
}

static digdun_status refuse(const ddn_option *option, ddn_text text, const char *fault,
                            digdun_error *error) {
    if (text.length == 0)
        ddn_fail(error, DIGDUN_ERROR_OPTION, option->name, "the value is empty");
    else
        ddn_fail(error, DIGDUN_ERROR_OPTION, option->name, "'%s' %s", ddn_quote(text).text, fault);
    append_remedy(option, error);
    return DIGDUN_ERROR_OPTION;
}

/* The percentage that someone who wrote 0.3, .25 or 1.0 meant, or DIGDUN_NONE. */
static int32_t percent_meant_by_fraction(ddn_text text) {
    ddn_text whole;
    ddn_text decimals = text;
    ddn_text_split(&decimals, memchr(text.start, ',', text.length) ? ',' : '.', &whole);
    int64_t units = 0;
    int64_t part = 0;
    if (!decimals.start || decimals.length > 2 || !ddn_text_to_integer(decimals, &part) || part < 0)
        return DIGDUN_NONE;
    if (whole.length > 0 &&
        (!ddn_text_to_integer(whole, &units) || whole.start[0] == '-' || units > 1))
        return DIGDUN_NONE;
    return (int32_t)(100 * units + (decimals.length == 1 ? 10 * part : part));
}

static digdun_status parse_number(const ddn_option *option, ddn_text text, int32_t *value,
                                  digdun_error *error) {
    ddn_text digits = text;
    if (option->type == DIGDUN_OPTION_PERCENT) {
        int32_t meant = percent_meant_by_fraction(text);
        if (meant != DIGDUN_NONE && in_range(option, meant))
            return ddn_fail(error, DIGDUN_ERROR_OPTION, option->name,
                            "'%s' is a fraction, and this is a percentage; write %d",
                            ddn_quote(text).text, meant);
        if (text.length > 0 && text.start[text.length - 1] == '%')
            digits = ddn_text_trim((ddn_text){text.start, text.length - 1});
    }
    int64_t number;
    if (!ddn_text_to_integer(digits, &number))
        return refuse(option, text, "is not a whole number in plain digits", error);
    if (!in_range(option, number))
        return refuse(option, text, "is out of range", error);
    *value = (int32_t)number;
    return DIGDUN_OK;
}

/* People part the words with commas, blanks or both. */
static digdun_status parse_set(const ddn_option *option, ddn_text text, int32_t *value,
                               digdun_error *error) {
    const bool is_any = option->minimum == 0 && ddn_text_equal(text, ddn_text_of("any"));
    const bool is_all = option->minimum > 0 && ddn_text_equal(text, ddn_text_of("all"));
    int32_t bits = is_all ? option->maximum : 0;
    for (ddn_text rest = text, piece; !is_any && !is_all && ddn_text_split(&rest, ',', &piece);) {
        for (ddn_text word; ddn_text_split(&piece, ' ', &word);) {
            const int32_t index = find_word(option->keywords, word);
            if (word.length > 0 && index == DIGDUN_NONE)
                return refuse(option, word, "is not one of its values", error);
            bits |= word.length > 0 ? 1 << index : 0;
        }
    }
    if (bits == 0 && !is_any)
        return refuse(option, text, "is not one of its values", error);
    *value = bits;
    return DIGDUN_OK;
}

static int32_t format_set(const ddn_option *option, int32_t bits, char *buffer, size_t size) {
    char text[128] = "any";
    size_t length = 0;
    ddn_text rest = ddn_text_of(option->keywords);
    for (ddn_text word; ddn_text_split(&rest, '|', &word); bits >>= 1) {
        if (bits & 1)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s%.*s",
                                       length > 0 ? ", " : "", (int)word.length, word.start);
    }
    return snprintf(buffer, size, "%s", text);
}

digdun_status ddn_parse_value(const ddn_option *option, ddn_text text, int32_t *value,
                              digdun_error *error) {
    if (option->type == DIGDUN_OPTION_SET)
        return parse_set(option, text, value, error);
    bool is_switch = option->type == DIGDUN_OPTION_SWITCH;
    if (!is_switch && option->type != DIGDUN_OPTION_KEYWORD)
        return parse_number(option, text, value, error);
    int32_t index = find_word(is_switch ? switch_words : option->keywords, text);
    if (index == DIGDUN_NONE)
        return refuse(option, text, "is not one of its values", error);
    *value = is_switch ? index % 2 : option->minimum + index;
    return DIGDUN_OK;
}

int32_t ddn_format_value(const ddn_option *option, int32_t value, char *buffer, size_t size) {
    if (option->type == DIGDUN_OPTION_SET)
        return format_set(option, value, buffer, size);
    bool is_switch = option->type == DIGDUN_OPTION_SWITCH;
    if (!is_switch && option->type != DIGDUN_OPTION_KEYWORD)
        return snprintf(buffer, size, "%d", value);
    ddn_text word = word_at(is_switch ? switch_words : option->keywords, value - option->minimum);
    return snprintf(buffer, size, "%.*s", (int)word.length, word.start);
}

void ddn_store_defaults(void *fields, const ddn_option *options, int32_t count) {
    for (const ddn_option *option = options; option < options + count; option++) {
        if (ddn_is_number(option))
            ddn_store_option(fields, option, option->default_value);
    }
}
