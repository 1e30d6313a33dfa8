/* The keys of things that users name, such as unit.crypt.weight. */
#ifndef DDN_OPTIONS_NAMED_KEYS_H
#define DDN_OPTIONS_NAMED_KEYS_H

#include "../base/text.h"
#include "option.h"

/* Not to be copied, as the option points at the name. */
typedef struct ddn_named_key {
    ddn_quotation full_name;
    ddn_option option;
} ddn_named_key;

/* Refuses a name that a config file could not hold. */
digdun_status ddn_check_name(const char *subject, ddn_text name, digdun_error *error);

/* Whether an option's name begins with this word and a dot. */
bool ddn_is_in_family(ddn_text name, const char *family);

/* Finds `key` among `keys`, or says which is nearest. */
digdun_status ddn_find_key(ddn_named_key *found, const ddn_option *keys, int32_t count,
                           ddn_text full_name, ddn_text key, digdun_error *error);

/* Checks the range of each of a struct's fields. */
digdun_status ddn_check_keys(const void *fields, const ddn_option *keys, int32_t count,
                             const char *family, const char *name, digdun_error *error);

#endif
