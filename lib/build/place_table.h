/* Numbered things filed by a place on some grid. A chain may hold things of other places too. */
#ifndef DDN_BUILD_PLACE_TABLE_H
#define DDN_BUILD_PLACE_TABLE_H

#include "../dungeon/buckets.h"
#include "build.h"

typedef struct ddn_place_table {
    int32_t *heads;
    int32_t *next; /* by thing; DIGDUN_NONE ends a chain */
    int32_t buckets;
} ddn_place_table;

/* An empty table for things 0 to count - 1. Give its `heads` back to the scratch afterwards. */
static inline bool ddn_place_table_open(ddn_place_table *table, ddn_build *build, int32_t count) {
    table->buckets = 2 * count + 1;
    table->heads = ddn_scratch_take_filled(build->scratch, table->buckets + count, DIGDUN_NONE);
    table->next = table->heads ? table->heads + table->buckets : NULL;
    return table->heads != NULL;
}

static inline int32_t *ddn_place_chain(const ddn_place_table *table, ddn_place place) {
    return &table->heads[ddn_bucket_of((uint32_t)place.x, (uint32_t)place.z, 0, table->buckets)];
}

static inline void ddn_place_table_add(const ddn_place_table *table, ddn_place place,
                                       int32_t thing) {
    int32_t *head = ddn_place_chain(table, place);
    table->next[thing] = *head;
    *head = thing;
}

#endif
