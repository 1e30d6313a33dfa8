/* What each list of a dungeon is made of. Clearing, freeing, saving, loading and range checks all
 * work from this, and so does the hash of a list that came after 1.0. */
#ifndef DDN_DUNGEON_LISTS_H
#define DDN_DUNGEON_LISTS_H

#include "dungeon.h"

#include <string.h>

/* Just beyond what generation reaches: DIGDUN_MAX_CELLS cells in a line, from the far side of a
 * keep-out area, or each DDN_MAX_RISE above the last. */
enum {
    DDN_FARTHEST_COLUMN = 1 << 22,
    DDN_FARTHEST_STEP = 1 << 26
};
_Static_assert(DDN_FARTHEST_COLUMN > 2 * DIGDUN_MAX_CELLS, "columns fit");
_Static_assert(DDN_FARTHEST_STEP > (DDN_MAX_RISE + 1) * DIGDUN_MAX_CELLS, "steps fit");

/* Names a list by its offset in the dungeon. No list lies at 0, so 0 can mean none. */
#define DDN_LIST(member) offsetof(digdun_dungeon, member)

/* An integer of 1, 2 or 4 bytes in a record, or a name. */
typedef struct ddn_field {
    size_t offset, size;
    int64_t least, most;
    size_t index_of; /* the list that it is an index of, or 0 */
    bool is_count;   /* of entries of that list, from the index in the field before */
    bool is_name;    /* terminated text, which is empty or what ddn_check_name() takes */
} ddn_field;

typedef enum ddn_saving {
    DDN_SAVED_OTHERWISE, /* by code of its own, or not at all because it follows from the rest */
    DDN_SAVED_IN_FORMAT_1,
    DDN_SAVED_AS_SECTION, /* tagged with its name, and only if it has entries */
    DDN_SAVED_IF_SET      /* as a section too, but only if one of its fields is not 0 or empty */
} ddn_saving;

typedef struct ddn_list {
    const char *name;
    size_t offset, record_size;
    ddn_saving saving;
    int32_t field_count;
    const ddn_field *fields; /* in the order they are saved */
    const char *entry;       /* what messages call one record */
    bool is_history;         /* says how the dungeon came about, so it is not hashed */
    /* The fields that the same records gained after 1.0, or NULL. It is no row of ddn_lists. */
    const struct ddn_list *later_fields;
} ddn_list;

extern const ddn_list ddn_lists[];
extern const int32_t ddn_list_count;

/* Any DDN_ARRAY has this layout. It is copied, since C allows no access through another type. */
typedef DDN_ARRAY(char) ddn_records;

static inline ddn_records ddn_records_of(const digdun_dungeon *dungeon, size_t list) {
    ddn_records records;
    memcpy(&records, (const char *)dungeon + list, sizeof records);
    return records;
}

static inline void ddn_store_records(digdun_dungeon *dungeon, size_t list, ddn_records records) {
    memcpy((char *)dungeon + list, &records, sizeof records);
}

static inline char *ddn_record_at(const ddn_list *list, ddn_records records, int32_t index) {
    return records.items + (size_t)index * list->record_size;
}

/* A field is read as signed if its range goes below 0. */
static inline int64_t ddn_field_value(const char *record, const ddn_field *field) {
    const void *place = record + field->offset;
    const bool has_sign = field->least < 0;
    if (field->size == sizeof(uint8_t))
        return has_sign ? (int64_t)(*(const int8_t *)place) : *(const uint8_t *)place;
    if (field->size == sizeof(uint16_t))
        return has_sign ? (int64_t)(*(const int16_t *)place) : *(const uint16_t *)place;
    return has_sign ? (int64_t)(*(const int32_t *)place) : *(const uint32_t *)place;
}

void ddn_store_field(char *record, const ddn_field *field, int64_t value);

/* The part of a list that came after 1.0: all of it, its later fields, or NULL. */
static inline const ddn_list *ddn_section_of(const ddn_list *list) {
    return list->saving == DDN_SAVED_AS_SECTION ? list : list->later_fields;
}

/* Whether a section has anything to save and to hash. */
bool ddn_has_content(const digdun_dungeon *dungeon, const ddn_list *section);

#endif
