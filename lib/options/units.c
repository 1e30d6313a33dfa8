#include "units.h"

#include "drawing_checks.h"
#include "named_keys.h"
#include "values.h"

#include <string.h>

enum {
    LONGEST_SOURCE = 150
};

#define AT(field) #field, offsetof(digdun_unit, field)

const ddn_option ddn_unit_keys[] = {
    {AT(group), DDN_KEYWORD(DIGDUN_GROUP_PASSAGE, DIGDUN_GROUP_ROOM, "passage|room"),
     DIGDUN_GROUP_ROOM, ""},
    {AT(weight), DDN_INTEGER(1, 1000), 1, ""},
    {AT(min_uses), DDN_INTEGER(0, DDN_MAX_ROOMS), 0, ""},
    {AT(max_uses), DDN_INTEGER(0, DDN_MAX_ROOMS), 0, ""},
    {AT(role), DDN_KEYWORD(DIGDUN_ROLE_NONE, DIGDUN_ROLE_SIDE, "none|start|goal|hub|side"),
     DIGDUN_ROLE_NONE, "", .range_in_1_0 = {DIGDUN_ROLE_NONE, DIGDUN_ROLE_GOAL}},
    {AT(height), DDN_INTEGER(0, 64), 0, ""},
    {AT(turn), DDN_SWITCH, 1, ""},
    {AT(mirror), DDN_SWITCH, 0, ""},
    {AT(dress), DDN_SWITCH, 0, ""},
    {AT(mend), DDN_SWITCH, 0, "", .added_after_1_0 = true},
};

const int32_t ddn_unit_key_count = DDN_COUNT(ddn_unit_keys);

digdun_unit ddn_default_unit(void) {
    digdun_unit unit = {.struct_size = sizeof unit};
    ddn_store_defaults(&unit, ddn_unit_keys, ddn_unit_key_count);
    return unit;
}

/* Copies `record`'s texts into one new block with space for its doors. */
static bool store(ddn_unit *unit, ddn_memory *memory, const digdun_unit *record) {
    const char *const texts[] = {record->name, record->drawing, record->source};
    size_t size = (size_t)record->door_count * sizeof(ddn_door_settings);
    size_t at = size;
    for (int32_t index = 0; index < 3; index++)
        size += strlen(texts[index]) + 1;
    *unit = (ddn_unit){*record, ddn_allocate(memory, size), size};
    if (!unit->doors)
        return false;
    const char **const copies[] = {&unit->record.name, &unit->record.drawing, &unit->record.source};
    for (int32_t index = 0; index < 3; index++) {
        size_t length = strlen(texts[index]) + 1;
        *copies[index] = memcpy((char *)unit->doors + at, texts[index], length);
        at += length;
    }
    for (int32_t door = 0; door < record->door_count; door++)
        unit->doors[door] = (ddn_door_settings){.selection_percent = DIGDUN_NONE};
    return true;
}

/* Ends every row with one newline, whichever way it ended before, and drops the empty lines that
 * strings of several lines begin and end with. `rows` has two bytes to spare. */
static void tidy_rows(char *rows, const char *drawing) {
    size_t length = 0;
    for (drawing += strspn(drawing, "\r\n"); *drawing != '\0'; drawing++) {
        if (drawing[0] != '\r' || drawing[1] != '\n')
            rows[length++] = *drawing;
    }
    while (length > 0 && rows[length - 1] == '\n')
        length--;
    rows[length++] = '\n';
    rows[length] = '\0';
}

/* A mended drawing is kept in place of the given one, so a save never depends on how it was mended.
 */
static digdun_status make_unit(ddn_unit *unit, ddn_scratch *scratch, digdun_unit record,
                               digdun_error *error) {
    DDN_TRY(ddn_check_rows(&record, error));
    ddn_mended_drawing mended = {ddn_drawing_of(record.drawing), 0, 0};
    if (record.mend && !ddn_mend_unit(&mended, record.drawing, scratch))
        return ddn_out_of_memory(scratch->memory, error);
    DDN_TRY(ddn_check_drawing(&record, &mended, scratch, error));
    record.drawing = mended.drawing.text;
    return store(unit, scratch->memory, &record) ? DIGDUN_OK
                                                 : ddn_out_of_memory(scratch->memory, error);
}

static digdun_status make_tidy_unit(ddn_unit *unit, ddn_memory *memory, digdun_unit record,
                                    digdun_error *error) {
    size_t size = strlen(record.drawing) + 2;
    char *rows = ddn_allocate(memory, size);
    if (!rows)
        return ddn_out_of_memory(memory, error);
    tidy_rows(rows, record.drawing);
    record.drawing = rows;
    /* The end of a long path says most, and a message must keep space for the cause. */
    record.source = record.source ? ddn_text_tail(record.source, LONGEST_SOURCE) : "";
    ddn_scratch scratch = {.memory = memory};
    const digdun_status status = make_unit(unit, &scratch, record, error);
    ddn_scratch_free(&scratch);
    ddn_release(memory, rows, size);
    return status;
}

digdun_status ddn_add_unit(ddn_units *units, ddn_memory *memory, const digdun_unit *unit,
                           digdun_error *error) {
    if (!unit->name || !unit->drawing)
        return ddn_fail_null(error, "the unit's name or drawing");
    DDN_TRY(ddn_check_name("unit", (ddn_text){unit->name, strlen(unit->name)}, error));
    DDN_TRY(ddn_check_keys(unit, ddn_unit_keys, ddn_unit_key_count, "unit", unit->name, error));
    ddn_unit *same = ddn_find_unit(units, ddn_text_of(unit->name));
    if (!same && units->count == DIGDUN_MAX_UNITS)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, "unit",
                        "there may be at most %d units; remove some", DIGDUN_MAX_UNITS);
    ddn_unit made = {0};
    DDN_TRY(make_tidy_unit(&made, memory, *unit, error));
    if (same) {
        ddn_release(memory, same->doors, same->block_size);
        *same = made;
        return DIGDUN_OK;
    }
    if (!DDN_RESERVE(memory, *units, units->count + 1)) {
        digdun_status status = ddn_out_of_memory(memory, error);
        ddn_release(memory, made.doors, made.block_size);
        return status;
    }
    int32_t at = units->count++;
    for (; at > 0 && strcmp(units->items[at - 1].record.name, unit->name) > 0; at--)
        units->items[at] = units->items[at - 1];
    units->items[at] = made;
    return DIGDUN_OK;
}

bool ddn_units_copy(ddn_units *units, ddn_memory *memory, const ddn_units *source) {
    if (!DDN_RESERVE(memory, *units, source->count))
        return false;
    for (; units->count < source->count; units->count++) {
        const ddn_unit *original = &source->items[units->count];
        if (!store(&units->items[units->count], memory, &original->record))
            return false;
        memcpy(units->items[units->count].doors, original->doors,
               (size_t)original->record.door_count * sizeof *original->doors);
    }
    return true;
}

void ddn_units_free(ddn_units *units, ddn_memory *memory) {
    for (int32_t index = 0; index < units->count; index++)
        ddn_release(memory, units->items[index].doors, units->items[index].block_size);
    DDN_FREE(memory, *units);
}

ddn_unit *ddn_find_unit(const ddn_units *units, ddn_text name) {
    for (int32_t index = 0; index < units->count; index++) {
        if (ddn_text_is(name, units->items[index].record.name))
            return &units->items[index];
    }
    return NULL;
}
