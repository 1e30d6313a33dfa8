/* Text of any length that settings own. */
#ifndef DDN_OPTIONS_KEPT_TEXT_H
#define DDN_OPTIONS_KEPT_TEXT_H

#include "../base/memory.h"
#include "../base/text.h"

/* All zero is empty. Otherwise a terminator follows the `count` bytes. DDN_FREE() frees it. */
typedef DDN_ARRAY(char) ddn_kept_text;

static inline const char *ddn_kept(const ddn_kept_text *text) {
    return text->count > 0 ? text->items : "";
}

/* Both are false if memory ran out. What is added does not lie in `text`. */
bool ddn_append_text(ddn_kept_text *text, ddn_memory *memory, ddn_text more);
bool ddn_append_string(ddn_kept_text *text, ddn_memory *memory, const char *more);

#endif
