/* Options, keep-out areas, units and marker rules. What is read goes through the same checks as
 * what a program sets. */
#include "../methods/registry.h"
#include "../options/drawing.h"
#include "../options/keep_out.h"
#include "../options/named_keys.h"
#include "parts.h"

#include <string.h>

static void put_keep_outs(ddn_writer *writer, const ddn_rects *areas) {
    ddn_put_number(writer, areas->count);
    for (int32_t index = 0; index < areas->count; index++) {
        ddn_put_number(writer, areas->items[index].x);
        ddn_put_number(writer, areas->items[index].z);
        ddn_put_number(writer, areas->items[index].width);
        ddn_put_number(writer, areas->items[index].depth);
    }
}

static void take_keep_outs(ddn_reader *reader, ddn_rects *areas) {
    const int32_t count = ddn_take_count(reader, DIGDUN_MAX_KEEP_OUTS, 4, "keep-out areas");
    while (areas->count < count && ddn_reading(reader)) {
        int32_t numbers[4];
        for (int32_t index = 0; index < 4; index++)
            numbers[index] = ddn_take_number(reader, INT32_MIN, INT32_MAX, "a keep-out area");
        const digdun_rect area = {numbers[0], numbers[1], numbers[2], numbers[3]};
        digdun_error cause;
        ddn_refuse_unless_ok(reader, ddn_add_keep_out(areas, reader->memory, &area, &cause),
                             &cause);
    }
}

static void put_units(ddn_writer *writer, ddn_unit_set units) {
    ddn_put_number(writer, units.count);
    for (int32_t index = 0; index < units.count; index++) {
        const ddn_unit *unit = &units.items[index];
        ddn_put_text(writer, unit->record.name);
        ddn_put_text(writer, unit->record.drawing);
        writer->is_beyond_format_1 |= ddn_drawing_is_new_since_1_0(&unit->record);
        ddn_put_options(writer, &unit->record, ddn_unit_keys, ddn_unit_key_count);
        for (int32_t door = 0; door < unit->record.door_count; door++) {
            ddn_put_number(writer, unit->doors ? unit->doors[door].selection_percent : DIGDUN_NONE);
            ddn_put_text(writer, unit->doors ? unit->doors[door].socket : "");
        }
    }
}

static void take_door(ddn_reader *reader, ddn_door_settings *door) {
    door->selection_percent = ddn_take_number(reader, DIGDUN_NONE, 100, "a door's selection");
    const char *socket = ddn_take_text(reader, "a socket");
    const size_t length = strlen(socket);
    digdun_error cause;
    if (length > 0)
        ddn_refuse_unless_ok(reader, ddn_check_name("socket", (ddn_text){socket, length}, &cause),
                             &cause);
    if (ddn_reading(reader))
        memcpy(door->socket, socket, length + 1);
}

/* Placements refer to units by number, and markers to rules, so the order of both is checked. */
static void take_units(ddn_reader *reader, ddn_units *units) {
    const char *name = "";
    for (int32_t left = ddn_take_count(reader, DIGDUN_MAX_UNITS, 4, "units"); left > 0; left--) {
        name = ddn_take_name_after(reader, name, "the name of a unit");
        digdun_unit unit = {.struct_size = sizeof unit, .name = name};
        unit.drawing = ddn_take_text(reader, "a drawing");
        ddn_take_options(reader, &unit, ddn_unit_keys, ddn_unit_key_count);
        digdun_error cause;
        if (ddn_reading(reader))
            ddn_refuse_unless_ok(reader, ddn_add_unit(units, reader->memory, &unit, &cause),
                                 &cause);
        if (!ddn_reading(reader))
            return;
        const ddn_unit *added = &units->items[units->count - 1];
        for (int32_t door = 0; door < added->record.door_count; door++)
            take_door(reader, &added->doors[door]);
    }
}

static void put_rules(ddn_writer *writer, const ddn_marker_rules *rules) {
    ddn_put_number(writer, rules->count);
    for (int32_t index = 0; index < rules->count; index++) {
        ddn_put_text(writer, ddn_rule_name(&rules->items[index]));
        ddn_put_options(writer, &rules->items[index].record, ddn_rule_keys, ddn_rule_key_count);
    }
}

static void take_rules(ddn_reader *reader, ddn_marker_rules *rules) {
    const int32_t count = ddn_take_count(reader, DIGDUN_MAX_MARKER_RULES, 3, "marker rules");
    for (const char *name = ""; rules->count < count && ddn_reading(reader);) {
        name = ddn_take_name_after(reader, name, "the name of a marker rule");
        digdun_marker_rule rule = {.struct_size = sizeof rule, .name = name};
        ddn_take_options(reader, &rule, ddn_rule_keys, ddn_rule_key_count);
        digdun_error cause;
        if (ddn_reading(reader))
            ddn_refuse_unless_ok(reader, ddn_add_marker_rule(rules, reader->memory, &rule, &cause),
                                 &cause);
    }
}

/* No list has this length, so settings with no texts need no sign. */
enum {
    TEXTS_FOLLOW = -1
};

static bool takes_sign_of_texts(ddn_reader *reader) {
    const uint32_t before = reader->at;
    if (reader->format > 1 &&
        ddn_take_number(reader, INT32_MIN, INT32_MAX, "the length of a list") == TEXTS_FOLLOW)
        return true;
    reader->at = before;
    return false;
}

void ddn_put_settings(ddn_writer *writer, const ddn_settings *settings) {
    ddn_put_options(writer, settings, ddn_options, ddn_option_count);
    put_keep_outs(writer, &settings->keep_out);
    put_units(writer, (ddn_unit_set){settings->units.items, settings->units.count});
    const bool has_texts = ddn_has_texts(settings);
    if (has_texts)
        ddn_put_number(writer, TEXTS_FOLLOW);
    put_rules(writer, &settings->marker_rules);
    if (has_texts)
        ddn_put_texts(writer, settings);
}

void ddn_take_settings(ddn_reader *reader, ddn_settings *settings) {
    ddn_take_options(reader, settings, ddn_options, ddn_option_count);
    take_keep_outs(reader, &settings->keep_out);
    take_units(reader, &settings->units);
    const bool has_texts = takes_sign_of_texts(reader);
    take_rules(reader, &settings->marker_rules);
    if (has_texts)
        ddn_take_texts(reader, settings);
}

static bool uses_builtin_units(const ddn_settings *settings) {
    return ddn_method_fills(ddn_method_of(settings), DDN_LIST(placements)) &&
           settings->units.count == 0;
}

static uint64_t hash_of_units(ddn_unit_set units) {
    ddn_writer writer = {.hashing = true};
    put_units(&writer, units);
    return writer.hash;
}

void ddn_put_builtin_units(ddn_writer *writer, const ddn_settings *settings) {
    if (uses_builtin_units(settings))
        put_units(writer, ddn_builtin_units());
}

/* Should this release have another set, the saved one stays, as if the user had added it. */
void ddn_take_builtin_units(ddn_reader *reader, ddn_settings *settings) {
    if (!uses_builtin_units(settings))
        return;
    take_units(reader, &settings->units);
    if (hash_of_units(ddn_units_in_use(&settings->units)) == hash_of_units(ddn_builtin_units()))
        ddn_units_free(&settings->units, reader->memory);
}
