#include "kept_text.h"

#include <string.h>

bool ddn_append_text(ddn_kept_text *text, ddn_memory *memory, ddn_text more) {
    if (more.length == 0)
        return true;
    if (!DDN_RESERVE(memory, *text, text->count + (int32_t)more.length + 1))
        return false;
    memcpy(text->items + text->count, more.start, more.length);
    text->count += (int32_t)more.length;
    text->items[text->count] = '\0';
    return true;
}

bool ddn_append_string(ddn_kept_text *text, ddn_memory *memory, const char *more) {
    return ddn_append_text(text, memory, (ddn_text){more, strlen(more)});
}
