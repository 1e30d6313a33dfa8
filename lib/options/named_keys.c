#include "named_keys.h"

#include "../base/error.h"
#include "values.h"

#include <digdun/prefab.h>
#include <stdio.h>
#include <string.h>

digdun_status ddn_check_name(const char *subject, ddn_text name, digdun_error *error) {
    static const char reserved[] = "[]=.;#";
    bool fits = name.length > 0 && name.length <= DIGDUN_MAX_NAME &&
                ddn_text_trim(name).length == name.length && ddn_text_is_printable(name);
    for (size_t at = 0; fits && at < name.length; at++)
        fits = !strchr(reserved, name.start[at]);
    if (fits)
        return DIGDUN_OK;
    return ddn_fail(error, DIGDUN_ERROR_OPTION, subject,
                    "'%s' cannot be a name; give 1 to %d bytes of UTF-8, with no blank at either "
                    "end and none of %s",
                    ddn_quote(name).text, DIGDUN_MAX_NAME, reserved);
}

bool ddn_is_in_family(ddn_text name, const char *family) {
    ddn_text first;
    return ddn_text_split(&name, '.', &first) && name.start &&
           ddn_text_equal(first, ddn_text_of(family));
}

digdun_status ddn_find_key(ddn_named_key *found, const ddn_option *keys, int32_t count,
                           ddn_text full_name, ddn_text key, digdun_error *error) {
    const ddn_option *nearest = keys;
    for (const ddn_option *other = keys + 1; other < keys + count; other++) {
        if (ddn_text_distance(key, ddn_text_of(other->name)) <
            ddn_text_distance(key, ddn_text_of(nearest->name)))
            nearest = other;
    }
    *found = (ddn_named_key){ddn_quote(full_name), *nearest};
    found->option.name = found->full_name.text;
    if (ddn_text_equal(key, ddn_text_of(nearest->name)))
        return DIGDUN_OK;
    return ddn_fail(error, DIGDUN_ERROR_OPTION, found->option.name,
                    "there is no such key; the nearest is %s", nearest->name);
}

digdun_status ddn_check_keys(const void *fields, const ddn_option *keys, int32_t count,
                             const char *family, const char *name, digdun_error *error) {
    for (int32_t index = 0; index < count; index++) {
        ddn_named_key key = {.option = keys[index]};
        (void)snprintf(key.full_name.text, sizeof key.full_name.text, "%s.%s.%s", family, name,
                       keys[index].name);
        key.option.name = key.full_name.text;
        if (ddn_is_number(&key.option))
            DDN_TRY(ddn_check_value(&key.option, ddn_option_value(fields, &key.option), error));
    }
    return DIGDUN_OK;
}
