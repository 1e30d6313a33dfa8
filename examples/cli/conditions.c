#include "conditions.h"

#include "messages.h"

#include <digdun/io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define SIGNS "<>=!"

enum {
    LESS = 1,
    EQUAL = 2,
    GREATER = 4
};

static const struct {
    const char *sign;
    unsigned accepts;
} comparisons[] = {
    {"=", EQUAL},         {"==", EQUAL},  {"!=", LESS | GREATER},  {"<", LESS},
    {"<=", LESS | EQUAL}, {">", GREATER}, {">=", GREATER | EQUAL},
};

static bool is_word(const char *text, size_t length, const char *word) {
    return strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static const char *past_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

/* Each of these returns what follows its part, or NULL if that is not there. */

static const char *take_stat(const char *text, condition *made) {
    size_t length = strcspn(text, BLANKS SIGNS);
    for (made->stat = 0; made->stat < digdun_stat_count(); made->stat++) {
        if (is_word(text, length, digdun_stat_name(made->stat))) {
            return past_blanks(text + length);
        }
    }
    return NULL;
}

static const char *take_comparison(const char *text, condition *made) {
    size_t length = strspn(text, SIGNS);
    for (size_t i = 0; i < sizeof comparisons / sizeof *comparisons; i++) {
        if (is_word(text, length, comparisons[i].sign)) {
            made->accepts = comparisons[i].accepts;
            return past_blanks(text + length);
        }
    }
    return NULL;
}

static const char *take_number(const char *text, condition *made) {
    char *rest = NULL;
    long long number = strtoll(text, &rest, 10);
    if (rest == text || number < 0 || number > INT32_MAX) {
        return NULL;
    }
    made->number = (int32_t)number;
    return past_blanks(rest);
}

static void refuse_stat(const char *text) {
    char names[512] = "";
    for (int32_t i = 0; i < digdun_stat_count(); i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "", digdun_stat_name(i));
    }
    say("--where %.200s: expected a stat first, one of %s", text, names);
}

bool conditions_add(conditions *list, const char *text) {
    if (list->count == MAX_CONDITIONS) {
        say("--where: at most %d conditions can be given", MAX_CONDITIONS);
        return false;
    }
    condition made;
    const char *rest = take_stat(past_blanks(text), &made);
    if (!rest) {
        refuse_stat(text);
        return false;
    }
    rest = take_comparison(rest, &made);
    if (!rest) {
        say("--where %.200s: expected =, !=, <, <=, > or >= after the stat; quote the whole, as in "
            "'%s>=3', or the shell takes < and > for itself",
            text, digdun_stat_name(made.stat));
        return false;
    }
    rest = take_number(rest, &made);
    if (!rest || *rest) {
        say("--where %.200s: expected it to end in one whole number from 0 to %d; give each "
            "condition a --where of its own",
            text, INT32_MAX);
        return false;
    }
    list->items[list->count++] = made;
    return true;
}

bool conditions_hold(const conditions *list, const digdun_stats *stats) {
    for (int i = 0; i < list->count; i++) {
        const condition *wanted = &list->items[i];
        int32_t value = digdun_stat_value(stats, wanted->stat);
        unsigned found = value < wanted->number ? LESS : value > wanted->number ? GREATER : EQUAL;
        if (!(wanted->accepts & found)) {
            return false;
        }
    }
    return true;
}
