/* One row of a table of options: a named number in a struct, with its range and default. */
#ifndef DDN_OPTIONS_OPTION_H
#define DDN_OPTIONS_OPTION_H

#include <digdun/dungeon.h>
#include <digdun/options.h>
#include <stdbool.h>

/* Limits that code depends on as well. */
enum {
    DDN_MAX_CHASM_DEPTH = 32,
    DDN_MAX_HEADROOM = 8,
    DDN_MAX_RISE = 24,
    DDN_MAX_EXTRA_HEIGHT = 32,
    DDN_MAX_EXTRA_ROCK = 6,
    DDN_MAX_LOOP_LENGTH = 64,
    DDN_MAX_ROOMS = 200000,
    DDN_MAX_POOL_SIZE = 1000,
    DDN_MAX_COORDINATE = 2 * DIGDUN_MAX_CELLS
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): rows read best in this order. */
typedef struct ddn_option {
    const char *name;
    size_t offset; /* in the struct that holds it; of an int32_t for all but rectangles and text */
    int32_t type;
    int32_t minimum, maximum, step;
    const char *keywords;
    int32_t default_value;
    const char *help;
    /* Saves depend on these two, and most rows leave them out. */
    bool added_after_1_0;
    int32_t range_in_1_0[2]; /* where it has grown since */
} ddn_option;

/* The fields from `type` to `keywords`. */
#define DDN_INTEGER(minimum, maximum) .type = DIGDUN_OPTION_INTEGER, minimum, maximum, 1, ""
#define DDN_ODD(minimum, maximum) .type = DIGDUN_OPTION_INTEGER, minimum, maximum, 2, ""
#define DDN_PERCENT(minimum, maximum) .type = DIGDUN_OPTION_PERCENT, minimum, maximum, 1, ""
#define DDN_SWITCH .type = DIGDUN_OPTION_SWITCH, 0, 1, 1, ""
#define DDN_KEYWORD(first, last, keywords) .type = DIGDUN_OPTION_KEYWORD, first, last, 1, keywords
/* With a `least` of 0, the empty set is written "any". With 1, "all" is understood. */
#define DDN_SET(least, words, keywords)                                                            \
    .type = DIGDUN_OPTION_SET, least, (1 << (words)) - 1, 1, keywords
#define DDN_SHAPES DDN_SET(1, 5, "box|round|cross|ring|cave")
/* A switch, which the column's x and z follow. */
#define DDN_COLUMN .type = DIGDUN_OPTION_COLUMN, 0, 1, 1, ""
#define DDN_RECTANGLES(most) .type = DIGDUN_OPTION_RECTANGLES, 0, most, 1, ""
#define DDN_TEXT .type = DIGDUN_OPTION_TEXT, 0, 1, 1, ""

#define DDN_MAX_OPTIONS 256 /* in any one table */

static inline bool ddn_is_number(const ddn_option *option) {
    return option->type != DIGDUN_OPTION_RECTANGLES && option->type != DIGDUN_OPTION_TEXT;
}

static inline int32_t ddn_option_value(const void *fields, const ddn_option *option) {
    return *(const int32_t *)(const void *)((const char *)fields + option->offset);
}

static inline void ddn_store_option(void *fields, const ddn_option *option, int32_t value) {
    *(int32_t *)(void *)((char *)fields + option->offset) = value;
}

#endif
