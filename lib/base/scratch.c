#include "scratch.h"

#include <string.h>

/* Only the tests' builds check, since a failed assertion writes to the host's terminal. */
#ifdef DDN_CHECKED
#undef NDEBUG
#include <assert.h>
#define CHECK(condition) assert(condition)
#define SPOIL(array) memset((array)->items, 0xA5, (size_t)(array)->capacity * sizeof(int32_t))
#else
#define CHECK(condition) ((void)(condition))
#define SPOIL(array) ((void)(array))
#endif

/* An array with no more than this to spare ends the search. */
enum {
    SNUG = 16
};

/* Best is an array that is large enough and not much more. Next is the largest that is too small,
 * since a small list in a large array would make a later taker allocate another. */
static int64_t misfit(const ddn_indices *array, int32_t wanted) {
    const int64_t spare = (int64_t)array->capacity - wanted;
    if (spare < 0)
        return INT32_MAX - spare;
    return spare <= (int64_t)wanted + 16 ? spare : 2 * (int64_t)INT32_MAX + spare;
}

bool ddn_scratch_refit(ddn_scratch *scratch, ddn_indices *list, int32_t capacity) {
    ddn_indices *best = list;
    for (int32_t at = scratch->taken; at < DDN_SCRATCH_DEPTH && misfit(best, capacity) > SNUG;
         at++) {
        if (misfit(&scratch->arrays[at], capacity) < misfit(best, capacity))
            best = &scratch->arrays[at];
    }
    const ddn_indices chosen = *best;
    *best = *list;
    *list = chosen;
    list->count = 0;
    if (list->capacity < capacity)
        DDN_FREE(scratch->memory, *list);
    return DDN_RESERVE(scratch->memory, *list, capacity);
}

ddn_indices *ddn_scratch_take_list(ddn_scratch *scratch, int32_t capacity) {
    CHECK(scratch->taken < DDN_SCRATCH_DEPTH);
    ddn_indices *list = &scratch->arrays[scratch->taken++];
    list->count = 0;
    return capacity == 0 || ddn_scratch_refit(scratch, list, capacity) ? list : NULL;
}

int32_t *ddn_scratch_take(ddn_scratch *scratch, int32_t count) {
    const ddn_indices *list = ddn_scratch_take_list(scratch, count > 0 ? count : 1);
    return list ? list->items : NULL;
}

int32_t *ddn_scratch_take_filled(ddn_scratch *scratch, int32_t count, int32_t value) {
    int32_t *items = ddn_scratch_take(scratch, count);
    if (items && (value == 0 || value == -1))
        return memset(items, value, (size_t)count * sizeof *items);
    for (int32_t at = 0; items && at < count; at++)
        items[at] = value;
    return items;
}

void ddn_scratch_give_back(ddn_scratch *scratch, const int32_t *items) {
    CHECK(scratch->taken > 0 && scratch->arrays[scratch->taken - 1].items == items);
    ddn_scratch_unwind(scratch, scratch->taken - 1);
}

void ddn_scratch_discard(ddn_scratch *scratch, const int32_t *items) {
    ddn_scratch_give_back(scratch, items);
    DDN_FREE(scratch->memory, scratch->arrays[scratch->taken]);
}

void ddn_scratch_unwind(ddn_scratch *scratch, int32_t kept) {
    CHECK(kept <= scratch->taken);
    while (scratch->taken > kept) {
        const ddn_indices *array = &scratch->arrays[--scratch->taken];
        if (array->items)
            SPOIL(array);
    }
}

void ddn_scratch_free(ddn_scratch *scratch) {
    for (int32_t at = 0; at < DDN_SCRATCH_DEPTH; at++)
        DDN_FREE(scratch->memory, scratch->arrays[at]);
    scratch->taken = 0;
}
