#include "list.h"

#include <stdlib.h>
#include <string.h>

bool ddio_append(ddio_list *list, const void *item, size_t size) {
    if (size > list->capacity - list->size) {
        size_t capacity = list->capacity * 2 + size;
        void *items = realloc(list->items, capacity);
        if (!items) {
            return false;
        }
        list->items = items;
        list->capacity = capacity;
    }
    memcpy((char *)list->items + list->size, item, size);
    list->size += size;
    list->count++;
    return true;
}

int32_t ddio_write_to_list(void *list, const void *bytes, size_t size) {
    return !ddio_append(list, bytes, size);
}
