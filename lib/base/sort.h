#ifndef DDN_BASE_SORT_H
#define DDN_BASE_SORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Must be a strict order with no ties, so that the result does not depend on the algorithm. */
typedef bool (*ddn_precedes_fn)(const void *context, int32_t first, int32_t second);

/* In place and without recursion. C libraries' qsort differ, and some allocate. */
void ddn_sort(int32_t *items, int32_t count, ddn_precedes_fn precedes, const void *context);

/* Offers an item to `kept`, a heap of the `capacity` first items offered so far. */
void ddn_keep_first(int32_t *kept, int32_t offered_before, int32_t capacity, int32_t item,
                    ddn_precedes_fn precedes, const void *context);

/* The last of some records whose int32_t at `offset` is at most `key`, or -1. They ascend by it. */
int32_t ddn_last_at_most(const void *records, int32_t count, size_t size, size_t offset,
                         int32_t key);

#endif
