#include "name_lists.h"

#include <digdun/prefab.h>

bool ddn_next_name(ddn_text *rest, ddn_text *name) {
    while (ddn_text_split(rest, ',', name)) {
        if (name->length > 0)
            return true;
    }
    return false;
}

bool ddn_lists_name(const char *list, ddn_text name) {
    for (ddn_text rest = ddn_text_of(list), listed; ddn_next_name(&rest, &listed);) {
        if (ddn_text_same(listed, name))
            return true;
    }
    return false;
}

static digdun_status gather(ddn_kept_text *list, ddn_memory *memory, ddn_text text,
                            const char *subject, ddn_check_name_fn check, digdun_error *error) {
    int32_t count = 0;
    for (ddn_text name; ddn_next_name(&text, &name);) {
        DDN_TRY(check(subject, name, error));
        if (++count > DIGDUN_MAX_UNITS)
            return ddn_fail(error, DIGDUN_ERROR_OPTION, subject,
                            "it may list at most %d names; remove some", DIGDUN_MAX_UNITS);
        if (!ddn_lists_name(ddn_kept(list), name) &&
            !(ddn_append_string(list, memory, list->count > 0 ? ", " : "") &&
              ddn_append_text(list, memory, name)))
            return ddn_out_of_memory(memory, error);
    }
    return DIGDUN_OK;
}

digdun_status ddn_parse_names(ddn_kept_text *list, ddn_memory *memory, ddn_text text,
                              const char *subject, ddn_check_name_fn check, digdun_error *error) {
    ddn_kept_text made = {0};
    const digdun_status status = gather(&made, memory, text, subject, check, error);
    if (status != DIGDUN_OK) {
        DDN_FREE(memory, made);
        return status;
    }
    DDN_FREE(memory, *list);
    *list = made;
    return DIGDUN_OK;
}
