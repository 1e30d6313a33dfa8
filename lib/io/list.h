/* A list that grows. It begins zeroed, and its items are to be freed. */
#ifndef DDIO_LIST_H
#define DDIO_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct ddio_list {
    void *items;
    size_t size, capacity; /* in bytes */
    int32_t count;         /* of the times it was added to */
} ddio_list;

/* False if memory ran out. */
bool ddio_append(ddio_list *list, const void *item, size_t size);

/* The same, as a ::digdun_write_fn. */
int32_t ddio_write_to_list(void *list, const void *bytes, size_t size);

#endif
