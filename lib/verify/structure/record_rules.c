/* The rule "records": whatever has happened to a dungeon, the other rules can read it safely. */
#include "../../dungeon/lists.h"
#include "../../options/named_keys.h"
#include "rules.h"

/* Far beyond what the longest dungeon reaches, and small enough to subtract one from another. */
enum {
    FARTHEST = (1 << 30) - 1024
};

static bool is_near(int32_t coordinate) {
    return coordinate >= -FARTHEST && coordinate <= FARTHEST;
}

static bool is_index_or_none(int32_t index, int32_t count) {
    return index >= DIGDUN_NONE && index < count;
}

static digdun_status bad_entry(const ddn_inspection *inspection, const char *list, int32_t entry) {
    return ddn_broken(inspection, "records", DIGDUN_NONE, "%s %d refers to what does not exist",
                      list, entry);
}

#define FITS(array) ((array).count >= 0 && (array).count <= (array).capacity)

static digdun_status verify_counts(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (inspection->count < 1 || inspection->count > DIGDUN_MAX_CELLS)
        return ddn_broken(inspection, "records", DIGDUN_NONE, "there are %d cells, not 1 to %d",
                          inspection->count, DIGDUN_MAX_CELLS);
    bool fit = FITS(dungeon->settings.keep_out) && FITS(dungeon->settings.units) &&
               FITS(dungeon->settings.marker_rules) && FITS(dungeon->settings.ways) &&
               FITS(dungeon->settings.nodes);
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++)
        fit = fit && FITS(ddn_records_of(dungeon, list->offset));
    return fit ? DIGDUN_OK
               : ddn_broken(inspection, "records", DIGDUN_NONE,
                            "a list's count is not what it holds");
}

static digdun_status verify_cell(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    if (!is_near(cell->x) || !is_near(cell->z) || !is_near(cell->floor))
        return ddn_broken(inspection, "records", index, "lies outside the world");
    for (int32_t side = 0; side < 4; side++) {
        int32_t link = cell->links[side];
        if (link < DIGDUN_NONE || link >= inspection->count)
            return ddn_broken(inspection, "records", index, "links to %d, which is no cell", link);
    }
    return DIGDUN_OK;
}

static bool is_in_range(const digdun_dungeon *dungeon, const char *record, const ddn_field *field) {
    const int64_t value = ddn_field_value(record, field);
    const int64_t last_index =
        field->is_count ? ddn_field_value(record, field - 1) + value - 1 : value;
    return value >= field->least && value <= field->most &&
           (field->index_of == 0 || last_index < ddn_records_of(dungeon, field->index_of).count);
}

static bool is_name_or_empty(const char *text, size_t size) {
    const char *end = memchr(text, 0, size);
    return end == text ||
           (end && ddn_check_name("", (ddn_text){text, (size_t)(end - text)}, NULL) == DIGDUN_OK);
}

static digdun_status verify_list(const ddn_inspection *inspection, const ddn_list *list) {
    const ddn_records records = ddn_records_of(inspection->dungeon, list->offset);
    for (int32_t i = 0; list->fields && i < records.count; i++) {
        const char *record = ddn_record_at(list, records, i);
        for (const ddn_field *of = list->fields; of < list->fields + list->field_count; of++) {
            if (of->is_name && !is_name_or_empty(record + of->offset, of->size))
                return ddn_broken(inspection, "records", DIGDUN_NONE,
                                  "%s %d holds text that cannot be a name", list->entry, i);
            if (!of->is_name && !is_in_range(inspection->dungeon, record, of))
                return bad_entry(inspection, list->entry, i);
        }
    }
    return DIGDUN_OK;
}

/* What a field's range cannot say. */
static digdun_status verify_references(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (!is_index_or_none(dungeon->hub, inspection->count))
        return bad_entry(inspection, "hub", dungeon->hub);
    if (dungeon->gates.count > DIGDUN_MAX_GATES)
        return bad_entry(inspection, "gate", DIGDUN_MAX_GATES);
    for (int32_t i = 0; i < dungeon->placements.count; i++)
        if (dungeon->placements.items[i].unit >= ddn_units_in_use(&dungeon->settings.units).count ||
            dungeon->placements.items[i].record.turn % 90 != 0)
            return bad_entry(inspection, "placement", i);
    for (int32_t i = 0; i < dungeon->markers.count; i++)
        if (dungeon->markers.items[i].tag >=
            DDN_FIRST_RULE_TAG + dungeon->settings.marker_rules.count)
            return bad_entry(inspection, "marker", i);
    /* A chain leads only to earlier landmarks, so it ends. */
    for (int32_t i = 0; i < dungeon->landmarks.count; i++)
        if (!is_index_or_none(dungeon->landmarks.items[i].next, i))
            return bad_entry(inspection, "landmark", i);
    return DIGDUN_OK;
}

static digdun_status verify_chains(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t count = dungeon->landmarks.count;
    int32_t filed = 0;
    for (int32_t i = 0; count > 0 && i < dungeon->landmark_chains.count && filed <= count; i++) {
        int32_t next = dungeon->landmark_chains.items[i];
        if (!is_index_or_none(next, count))
            return bad_entry(inspection, "landmark chain", i);
        for (; next != DIGDUN_NONE; next = dungeon->landmarks.items[next].next)
            filed++;
    }
    if (filed != count)
        return ddn_broken(inspection, "records", DIGDUN_NONE,
                          "the landmark chains do not hold each of the %d landmarks once", count);
    return DIGDUN_OK;
}

digdun_status ddn_verify_records(const ddn_inspection *inspection) {
    DDN_TRY(verify_counts(inspection));
    for (int32_t cell = 0; cell < inspection->count; cell++)
        DDN_TRY(verify_cell(inspection, cell));
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        DDN_TRY(verify_list(inspection, list));
        if (list->later_fields)
            DDN_TRY(verify_list(inspection, list->later_fields));
    }
    DDN_TRY(verify_references(inspection));
    return verify_chains(inspection);
}
