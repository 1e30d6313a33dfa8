#include "mission_names.h"

#include "../../base/numbers.h"

#include <digdun/gates.h>
#include <string.h>

static const char *const key_names[DIGDUN_MAX_GATES] = {
    "iron",  "brass",  "silver", "gold",  "bone",  "jade",   "amber",  "ruby",
    "onyx",  "pearl",  "copper", "ivory", "coral", "opal",   "flint",  "glass",
    "oak",   "ash",    "horn",   "tin",   "lead",  "steel",  "bronze", "garnet",
    "topaz", "quartz", "agate",  "beryl", "slate", "marble", "ebony",  DDN_BOSS_NAME};

const char *ddn_mission_key_name(int32_t key) {
    return key_names[key];
}

/* Sets `rest` to what follows. */
static bool begins_with(ddn_text text, const char *beginning, ddn_text *rest) {
    const size_t length = strlen(beginning);
    if (text.length < length || memcmp(text.start, beginning, length) != 0)
        return false;
    *rest = (ddn_text){text.start + length, text.length - length};
    return true;
}

bool ddn_mission_may_name(ddn_text room, int32_t keys) {
    ddn_text rest;
    for (int32_t key = 0; key < DDN_COUNT(key_names); key++) {
        if (begins_with(room, key_names[key], &rest) && ddn_text_is(rest, DDN_VAULT_ENDING))
            return key == DDN_COUNT(key_names) - 1 ? keys > 0 : key < keys - 1;
    }
    int64_t number = 0;
    if (begins_with(room, DDN_HALL_NAME, &rest) || begins_with(room, DDN_HOARD_NAME, &rest))
        return rest.length == 0 ||
               (rest.start[0] > '0' && ddn_text_to_integer(rest, &number) && number >= 2);
    return ddn_text_is(room, DDN_ENTRY_NAME) || ddn_text_is(room, DDN_EXIT_NAME) ||
           ddn_text_is(room, DDN_BOSS_NAME);
}
