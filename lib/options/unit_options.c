#include "unit_options.h"

#include "../base/error.h"
#include "../base/numbers.h"
#include "named_keys.h"
#include "values.h"

#include <stdio.h>
#include <string.h>

/* The socket is text, and only its name is used. */
enum {
    SELECTION,
    SOCKET
};
static const ddn_option door_keys[] = {
    [SELECTION] = {"selection_percent", offsetof(ddn_door_settings, selection_percent),
                   DDN_PERCENT(DIGDUN_NONE, 100), DIGDUN_NONE, ""},
    [SOCKET] = {"socket", 0, DDN_SWITCH, 0, ""},
};

/* What a name refers to. */
typedef struct target {
    ddn_named_key key;
    void *fields;
    char *socket; /* set in place of `fields` */
} target;

static digdun_status find_target(target *found, const ddn_units *units, ddn_text name,
                                 digdun_error *error) {
    const ddn_text full = name;
    ddn_text parts[5] = {{"", 0}, {"", 0}, {"", 0}, {"", 0}, {"", 0}};
    int32_t count = 0;
    while (count < DDN_COUNT(parts) && ddn_text_split(&name, '.', &parts[count]))
        count++;
    ddn_unit *unit = ddn_find_unit(units, parts[1]);
    if (!unit) {
        ddn_fail(error, DIGDUN_ERROR_OPTION, ddn_quote(full).text,
                 "no unit called '%s' has been added; add it first, and mind its letter case",
                 ddn_quote(parts[1]).text);
        return DIGDUN_ERROR_OPTION;
    }
    if (count < 5 || name.start || !ddn_text_equal(parts[2], ddn_text_of("door"))) {
        found->fields = &unit->record;
        digdun_status status = ddn_find_key(&found->key, ddn_unit_keys, ddn_unit_key_count, full,
                                            count == 3 ? parts[2] : ddn_text_of(""), error);
        if (status != DIGDUN_OK)
            ddn_error_append(error, ", and a door has door.N.selection_percent and door.N.socket");
        return status;
    }
    int64_t door = 0;
    if (!ddn_text_to_integer(parts[3], &door) || door < 0 || door >= unit->record.door_count) {
        ddn_fail(error, DIGDUN_ERROR_OPTION, ddn_quote(full).text, "there is no door '%s'; ",
                 ddn_quote(parts[3]).text);
        if (unit->record.door_count == 0)
            ddn_error_append(error, "draw + in this unit's outer wall");
        else
            ddn_error_append(error, "this unit's doors are 0 to %d, in reading order",
                             unit->record.door_count - 1);
        return DIGDUN_ERROR_OPTION;
    }
    found->fields = &unit->doors[door];
    if (ddn_text_equal(parts[4], ddn_text_of(door_keys[SOCKET].name)))
        found->socket = unit->doors[door].socket;
    return ddn_find_key(&found->key, door_keys, DDN_COUNT(door_keys), full, parts[4], error);
}

digdun_status ddn_set_unit_option(ddn_units *units, ddn_text name, ddn_text value,
                                  digdun_error *error) {
    target found = {0};
    DDN_TRY(find_target(&found, units, name, error));
    if (found.socket) {
        if (value.length > 0)
            DDN_TRY(ddn_check_name(found.key.option.name, value, error));
        memcpy(found.socket, value.start, value.length);
        found.socket[value.length] = '\0';
        return DIGDUN_OK;
    }
    int32_t number = 0;
    DDN_TRY(ddn_parse_value(&found.key.option, value, &number, error));
    ddn_store_option(found.fields, &found.key.option, number);
    return DIGDUN_OK;
}

int32_t ddn_get_unit_option(const ddn_units *units, ddn_text name, char *buffer, size_t size) {
    target found = {0};
    if (find_target(&found, units, name, NULL) != DIGDUN_OK)
        return DIGDUN_NONE;
    if (found.socket)
        return snprintf(buffer, size, "%s", found.socket);
    return ddn_format_value(&found.key.option, ddn_option_value(found.fields, &found.key.option),
                            buffer, size);
}
