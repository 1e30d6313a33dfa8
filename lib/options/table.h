/* The one table of options. Defaults, range checks, names and the manual all come from it. */
#ifndef DDN_OPTIONS_TABLE_H
#define DDN_OPTIONS_TABLE_H

#include "../base/text.h"
#include "settings.h"

#include <digdun/options.h>

/* Limits that code depends on as well. */
enum {
    DDN_MAX_HEADROOM = 8,
    DDN_MAX_RISE = 24,
    DDN_MAX_EXTRA_HEIGHT = 32,
    DDN_MAX_LOOP_LENGTH = 64,
    DDN_MAX_COORDINATE = 2 * DIGDUN_MAX_CELLS
};

typedef struct ddn_option {
    const char *name;
    size_t offset; /* in ddn_settings; of an int32_t for all but rectangles */
    int32_t type;
    int32_t minimum, maximum, step;
    const char *keywords;
    int32_t default_value;
    const char *help;
} ddn_option;

extern const ddn_option ddn_options[];
extern const int32_t ddn_option_count;

/* NULL if there is none. */
const ddn_option *ddn_find_option(ddn_text name);

static inline int32_t ddn_option_value(const ddn_settings *settings, const ddn_option *option) {
    return *(const int32_t *)(const void *)((const char *)settings + option->offset);
}

static inline void ddn_store_option(ddn_settings *settings, const ddn_option *option,
                                    int32_t value) {
    *(int32_t *)(void *)((char *)settings + option->offset) = value;
}

#endif
