/* Counted, capped allocation, and growable arrays on top of it. */
#ifndef DDN_BASE_MEMORY_H
#define DDN_BASE_MEMORY_H

#include <digdun/base.h>
#include <stdbool.h>

typedef struct ddn_memory {
    digdun_allocator allocator;
    size_t held;
    size_t refused; /* size of the last request that failed */
    /* While set, this account's bytes also count against that one's cap. */
    struct ddn_memory *sponsor;
} ddn_memory;

/* False if the caller's allocator is malformed. */
bool ddn_memory_open(ddn_memory *memory, const digdun_allocator *allocator);
ddn_memory ddn_memory_sponsored_by(ddn_memory *sponsor);
void ddn_memory_leave_sponsor(ddn_memory *memory);

/* Uninitialised memory, or NULL. `size` is above 0. */
void *ddn_allocate(ddn_memory *memory, size_t size);
/* Accepts NULL. */
void ddn_release(ddn_memory *memory, void *block, size_t size);

/* Describes the last refusal and returns DIGDUN_ERROR_MEMORY. */
digdun_status ddn_out_of_memory(const ddn_memory *memory, digdun_error *error);

/* All zero is an empty array. */
#define DDN_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count;                                                                             \
        int32_t capacity;                                                                          \
    }

typedef DDN_ARRAY(int32_t) ddn_indices;

/* Both return the new block, or the old one with `capacity` unchanged if memory ran out. */
void *ddn_array_grow(ddn_memory *memory, void *items, int32_t count, int32_t *capacity,
                     int32_t wanted, size_t item_size);
void *ddn_array_trim(ddn_memory *memory, void *items, int32_t count, int32_t *capacity,
                     size_t item_size);

/* True once there is room for `wanted` items. Keeps the first `count`, and may move them. */
#define DDN_RESERVE(memory, array, wanted)                                                         \
    ((array).capacity >= (wanted) ||                                                               \
     ((array).items = ddn_array_grow(memory, (array).items, (array).count, &(array).capacity,      \
                                     wanted, sizeof *(array).items),                               \
      (array).capacity >= (wanted)))

/* False if memory ran out. */
#define DDN_PUSH(memory, array, item)                                                              \
    (DDN_RESERVE(memory, array, (array).count + 1) &&                                              \
     ((array).items[(array).count++] = (item), true))

/* Gives back unused capacity, where that is worth a copy and memory allows one. */
#define DDN_TRIM(memory, array)                                                                    \
    ((array).items = ddn_array_trim(memory, (array).items, (array).count, &(array).capacity,       \
                                    sizeof *(array).items))

#define DDN_FREE(memory, array)                                                                    \
    (ddn_release(memory, (array).items, (size_t)(array).capacity * sizeof *(array).items),         \
     (array).items = NULL, (array).count = 0, (array).capacity = 0)

#endif
