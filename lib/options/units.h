/* Prefab units as settings: what the designer gave, checked for mistakes in the drawing. */
#ifndef DDN_OPTIONS_UNITS_H
#define DDN_OPTIONS_UNITS_H

#include "../base/memory.h"
#include "../base/text.h"
#include "option.h"

#include <digdun/prefab.h>

typedef struct ddn_door_settings {
    int32_t selection_percent; /* DIGDUN_NONE if not stated */
    char socket[DIGDUN_MAX_NAME + 4];
} ddn_door_settings;

typedef struct ddn_unit {
    /* Every row of its drawing ends in a newline, and its source is never NULL. */
    digdun_unit record;
    /* One block, with the record's texts after the doors. NULL in a built-in unit. */
    ddn_door_settings *doors;
    size_t block_size;
} ddn_unit;

/* In order of name. */
typedef DDN_ARRAY(ddn_unit) ddn_units;

typedef struct ddn_unit_set {
    const ddn_unit *items;
    int32_t count;
} ddn_unit_set;

/* The keys of a digdun_unit. */
extern const ddn_option ddn_unit_keys[];
extern const int32_t ddn_unit_key_count;

digdun_unit ddn_default_unit(void);
ddn_unit_set ddn_builtin_units(void);

static inline ddn_unit_set ddn_units_in_use(const ddn_units *added) {
    return added->count > 0 ? (ddn_unit_set){added->items, added->count} : ddn_builtin_units();
}

/* Whether exactly one room has this role. Any number may be side rooms. */
static inline bool ddn_is_single_role(int32_t role) {
    return role != DIGDUN_ROLE_NONE && role != DIGDUN_ROLE_SIDE;
}

/* `unit` has this version's size. */
digdun_status ddn_add_unit(ddn_units *units, ddn_memory *memory, const digdun_unit *unit,
                           digdun_error *error);

/* Fills an empty list. On failure it still has to be freed. */
bool ddn_units_copy(ddn_units *units, ddn_memory *memory, const ddn_units *source);
void ddn_units_free(ddn_units *units, ddn_memory *memory);

/* NULL if there is none. */
ddn_unit *ddn_find_unit(const ddn_units *units, ddn_text name);

#endif
