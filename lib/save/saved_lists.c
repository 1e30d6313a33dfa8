/* The lists of records, field by field as their descriptors say. */
#include "../options/named_keys.h"
#include "parts.h"

static void put_list(ddn_writer *writer, const digdun_dungeon *dungeon, const ddn_list *list) {
    const ddn_records records = ddn_records_of(dungeon, list->offset);
    ddn_put_number(writer, records.count);
    for (int32_t index = 0; index < records.count; index++) {
        const char *record = ddn_record_at(list, records, index);
        for (const ddn_field *of = list->fields; of < list->fields + list->field_count; of++) {
            if (of->is_name)
                ddn_put_text(writer, record + of->offset);
            else
                ddn_put_number(writer, ddn_field_value(record, of));
        }
    }
}

/* Every name field has room for the longest name that passes. */
static void take_name(ddn_reader *reader, char *place) {
    const char *text = ddn_take_text(reader, "a name");
    const ddn_text name = {text, strlen(text)};
    digdun_error cause;
    if (name.length > 0)
        ddn_refuse_unless_ok(reader, ddn_check_name("name", name, &cause), &cause);
    if (ddn_reading(reader))
        memcpy(place, text, name.length + 1);
}

static void take_record(ddn_reader *reader, const ddn_list *list, ddn_records records,
                        int32_t index) {
    char *record = ddn_record_at(list, records, index);
    for (const ddn_field *of = list->fields; of < list->fields + list->field_count; of++) {
        if (of->is_name)
            take_name(reader, record + of->offset);
        else
            ddn_store_field(record, of, ddn_take_wide(reader, of->least, of->most, "a value"));
    }
    if (!ddn_reading(reader))
        ddn_error_append(reader->error, " (in %s %d)", list->entry, index);
}

/* Adds to the records that format 1's part of the save gave. */
static void take_later_fields(ddn_reader *reader, digdun_dungeon *dungeon, const ddn_list *list) {
    const ddn_records records = ddn_records_of(dungeon, list->offset);
    ddn_take_number(reader, records.count, records.count, "the length of a list");
    for (int32_t index = 0; index < records.count && ddn_reading(reader); index++)
        take_record(reader, list, records, index);
}

/* Fills a list that has no memory yet. */
static void take_list(ddn_reader *reader, digdun_dungeon *dungeon, const ddn_list *list) {
    const int32_t wanted = ddn_take_count(reader, INT32_MAX, list->field_count, list->name);
    if (wanted == 0)
        return;
    ddn_records records = {0};
    records.items =
        ddn_array_grow(reader->memory, NULL, 0, &records.capacity, wanted, list->record_size);
    ddn_got_memory(reader, records.items != NULL);
    for (; records.items && records.count < wanted && ddn_reading(reader); records.count++) {
        memset(ddn_record_at(list, records, records.count), 0, list->record_size);
        take_record(reader, list, records, records.count);
    }
    ddn_store_records(dungeon, list->offset, records);
}

void ddn_put_lists(ddn_writer *writer, const digdun_dungeon *dungeon) {
    ddn_put_number(writer, dungeon->hub);
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        if (list->saving == DDN_SAVED_IN_FORMAT_1)
            put_list(writer, dungeon, list);
    }
}

/* Doorways are listed from the rooms before anything is verified. */
static void check_rooms(ddn_reader *reader, const digdun_dungeon *dungeon) {
    int64_t end = 0;
    for (int32_t index = 0; index < dungeon->rooms.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[index].record;
        const bool overlaps = room->first_cell < end;
        end = (int64_t)room->first_cell + room->cell_count;
        if (overlaps || end > dungeon->cells.count)
            ddn_refuse(reader, "room %d has cells that are another's, or do not exist", index);
    }
}

static void name_placements(ddn_reader *reader, digdun_dungeon *dungeon) {
    const ddn_unit_set units = ddn_units_in_use(&dungeon->settings.units);
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        ddn_placement *placement = &dungeon->placements.items[index];
        if (placement->unit >= units.count) {
            ddn_refuse(reader, "placement %d is of a unit that does not exist", index);
            return;
        }
        placement->record.name = units.items[placement->unit].record.name;
        placement->record.group = units.items[placement->unit].record.group;
    }
}

void ddn_take_lists(ddn_reader *reader, digdun_dungeon *dungeon) {
    dungeon->hub = ddn_take_number(reader, DIGDUN_NONE, INT32_MAX, "the hub");
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        if (list->saving == DDN_SAVED_IN_FORMAT_1)
            take_list(reader, dungeon, list);
    }
    check_rooms(reader, dungeon);
    name_placements(reader, dungeon);
    if (dungeon->landmarks.count > 0 && ddn_reading(reader))
        ddn_got_memory(reader, ddn_landmarks_refile(dungeon));
}

void ddn_put_sections(ddn_writer *writer, const digdun_dungeon *dungeon, const ddn_list *lists,
                      int32_t count) {
    for (const ddn_list *list = lists; list < lists + count; list++) {
        const ddn_list *section = ddn_section_of(list);
        if (!section || !ddn_has_content(dungeon, section))
            continue;
        ddn_writer body = {0};
        put_list(&body, dungeon, section);
        writer->is_beyond_format_1 = true;
        ddn_put_text(writer, section->name);
        ddn_put_fixed(writer, body.size, 4);
        put_list(writer, dungeon, section);
    }
}

static void take_section(ddn_reader *reader, digdun_dungeon *dungeon, const ddn_list *list,
                         uint64_t length) {
    const uint64_t end = reader->at + length;
    if (ddn_has_content(dungeon, list))
        ddn_refuse(reader, "the section '%s' is repeated", list->name);
    else if (list->saving == DDN_SAVED_IF_SET)
        take_later_fields(reader, dungeon, list);
    else
        take_list(reader, dungeon, list);
    if (reader->at != end || !ddn_has_content(dungeon, list))
        ddn_refuse(reader, "the section '%s' is empty, or not of its stated length", list->name);
}

static const ddn_list *section_tagged(const char *tag, const ddn_list *lists, int32_t count) {
    for (int32_t index = 0; index < count; index++) {
        const ddn_list *section = ddn_section_of(&lists[index]);
        if (section && strcmp(section->name, tag) == 0)
            return section;
    }
    return NULL;
}

void ddn_take_sections(ddn_reader *reader, digdun_dungeon *dungeon, const ddn_list *lists,
                       int32_t count) {
    while (reader->format > 1 && reader->at < reader->end && ddn_reading(reader)) {
        const char *tag = ddn_take_text(reader, "the tag of a section");
        const uint64_t length = ddn_take_fixed(reader, 4, "the length of a section");
        const ddn_list *section = section_tagged(tag, lists, count);
        if (*tag == '\0')
            ddn_refuse(reader, "a section has no tag");
        else if (section)
            take_section(reader, dungeon, section, length);
        else if (ddn_reading(reader)) /* To pass over it would lose content, and say nothing. */
            reader->status =
                ddn_fail(reader->error, DIGDUN_ERROR_UNSUPPORTED, ddn_quote(ddn_text_of(tag)).text,
                         "the saved data has a section of this name, which libdigdun %s does not "
                         "know; use a later release",
                         digdun_version());
    }
}
