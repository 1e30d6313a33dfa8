#include "unit_options.h"

#include "../base/error.h"
#include "../base/numbers.h"
#include "values.h"

#include <stdio.h>
#include <string.h>

#define AT(field) #field, offsetof(digdun_unit, field)

static const ddn_option unit_keys[] = {
    {AT(group), DDN_KEYWORD(DIGDUN_GROUP_PASSAGE, DIGDUN_GROUP_ROOM, "passage|room"),
     DIGDUN_GROUP_ROOM, ""},
    {AT(weight), DDN_INTEGER(1, 1000), 1, ""},
    {AT(min_uses), DDN_INTEGER(0, DDN_MAX_ROOMS), 0, ""},
    {AT(max_uses), DDN_INTEGER(0, DDN_MAX_ROOMS), 0, ""},
    {AT(role), DDN_KEYWORD(DIGDUN_ROLE_NONE, DIGDUN_ROLE_GOAL, "none|start|goal"), DIGDUN_ROLE_NONE,
     ""},
    {AT(height), DDN_INTEGER(0, 64), 0, ""},
    {AT(turn), DDN_SWITCH, 1, ""},
    {AT(mirror), DDN_SWITCH, 0, ""},
    {AT(dress), DDN_SWITCH, 0, ""},
};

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
    char name[96]; /* in full, for messages */
    ddn_option option;
    void *fields;
    char *socket; /* set in place of `fields` */
} target;

digdun_unit ddn_default_unit(void) {
    digdun_unit unit = {.struct_size = sizeof unit};
    for (int32_t key = 0; key < DDN_COUNT(unit_keys); key++)
        ddn_store_option(&unit, &unit_keys[key], unit_keys[key].default_value);
    return unit;
}

digdun_status ddn_check_unit_numbers(const digdun_unit *unit, digdun_error *error) {
    for (int32_t key = 0; key < DDN_COUNT(unit_keys); key++) {
        target found = {.option = unit_keys[key]};
        (void)snprintf(found.name, sizeof found.name, "unit.%s.%s", unit->name,
                       unit_keys[key].name);
        found.option.name = found.name;
        DDN_TRY(ddn_check_value(&found.option, ddn_option_value(unit, &found.option), error));
    }
    return DIGDUN_OK;
}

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

bool ddn_is_unit_option(ddn_text name) {
    ddn_text first;
    return ddn_text_split(&name, '.', &first) && name.start &&
           ddn_text_equal(first, ddn_text_of("unit"));
}

static digdun_status find_key(target *found, const ddn_option *keys, int32_t count, ddn_text key,
                              digdun_error *error) {
    const ddn_option *nearest = keys;
    for (const ddn_option *other = keys + 1; other < keys + count; other++) {
        if (ddn_text_distance(key, ddn_text_of(other->name)) <
            ddn_text_distance(key, ddn_text_of(nearest->name)))
            nearest = other;
    }
    if (!ddn_text_equal(key, ddn_text_of(nearest->name)))
        return ddn_fail(
            error, DIGDUN_ERROR_OPTION, found->name, "there is no such key; the nearest is %s%s",
            nearest->name,
            keys == unit_keys ? ", and a door has door.N.selection_percent and door.N.socket" : "");
    found->option = *nearest;
    found->option.name = found->name;
    return DIGDUN_OK;
}

static digdun_status find_target(target *found, const ddn_units *units, ddn_text name,
                                 digdun_error *error) {
    (void)snprintf(found->name, sizeof found->name, "%s", ddn_quote(name).text);
    ddn_text parts[5] = {{"", 0}, {"", 0}, {"", 0}, {"", 0}, {"", 0}};
    int32_t count = 0;
    while (count < DDN_COUNT(parts) && ddn_text_split(&name, '.', &parts[count]))
        count++;
    ddn_unit *unit = ddn_find_unit(units, parts[1]);
    if (!unit)
        return ddn_fail(
            error, DIGDUN_ERROR_OPTION, found->name,
            "no unit called '%s' has been added; add it first, and mind its letter case",
            ddn_quote(parts[1]).text);
    if (count < 5 || name.start || !ddn_text_equal(parts[2], ddn_text_of("door"))) {
        found->fields = &unit->record;
        return find_key(found, unit_keys, DDN_COUNT(unit_keys),
                        count == 3 ? parts[2] : ddn_text_of(""), error);
    }
    int64_t door = 0;
    if (!ddn_text_to_integer(parts[3], &door) || door < 0 || door >= unit->record.door_count)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, found->name,
                        "there is no door '%s'; this unit's doors are 0 to %d, in reading order",
                        ddn_quote(parts[3]).text, unit->record.door_count - 1);
    found->fields = &unit->doors[door];
    if (ddn_text_equal(parts[4], ddn_text_of(door_keys[SOCKET].name)))
        found->socket = unit->doors[door].socket;
    return find_key(found, door_keys, DDN_COUNT(door_keys), parts[4], error);
}

digdun_status ddn_set_unit_option(ddn_units *units, ddn_text name, ddn_text value,
                                  digdun_error *error) {
    target found = {0};
    DDN_TRY(find_target(&found, units, name, error));
    if (found.socket) {
        if (value.length > 0)
            DDN_TRY(ddn_check_name(found.name, value, error));
        memcpy(found.socket, value.start, value.length);
        found.socket[value.length] = '\0';
        return DIGDUN_OK;
    }
    int32_t number = 0;
    DDN_TRY(ddn_parse_value(&found.option, value, &number, error));
    ddn_store_option(found.fields, &found.option, number);
    return DIGDUN_OK;
}

int32_t ddn_get_unit_option(const ddn_units *units, ddn_text name, char *buffer, size_t size) {
    target found = {0};
    if (find_target(&found, units, name, NULL) != DIGDUN_OK)
        return DIGDUN_NONE;
    if (found.socket)
        return snprintf(buffer, size, "%s", found.socket);
    return ddn_format_value(&found.option, ddn_option_value(found.fields, &found.option), buffer,
                            size);
}
