/* Heapsort. The top of a heap is the item that comes last. */
#include "sort.h"

#include <string.h>

static void sink(int32_t *heap, int32_t count, int32_t at, int32_t item, ddn_precedes_fn precedes,
                 const void *context) {
    while (at < count / 2) {
        int32_t child = 2 * at + 1;
        if (child + 1 < count && precedes(context, heap[child], heap[child + 1]))
            child++;
        if (!precedes(context, item, heap[child]))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = item;
}

void ddn_sort(int32_t *items, int32_t count, ddn_precedes_fn precedes, const void *context) {
    for (int32_t at = count / 2 - 1; at >= 0; at--)
        sink(items, count, at, items[at], precedes, context);
    for (int32_t end = count - 1; end > 0; end--) {
        int32_t displaced = items[end];
        items[end] = items[0];
        sink(items, end, 0, displaced, precedes, context);
    }
}

void ddn_keep_first(int32_t *kept, int32_t offered_before, int32_t capacity, int32_t item,
                    ddn_precedes_fn precedes, const void *context) {
    if (offered_before >= capacity) {
        if (capacity > 0 && precedes(context, item, kept[0]))
            sink(kept, capacity, 0, item, precedes, context);
        return;
    }
    int32_t at = offered_before;
    for (; at > 0 && precedes(context, kept[(at - 1) / 2], item); at = (at - 1) / 2)
        kept[at] = kept[(at - 1) / 2];
    kept[at] = item;
}

int32_t ddn_last_at_most(const void *records, int32_t count, size_t size, size_t offset,
                         int32_t key) {
    int32_t low = 0;
    for (int32_t high = count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        int32_t value;
        memcpy(&value, (const char *)records + (size_t)middle * size + offset, sizeof value);
        if (value <= key)
            low = middle + 1;
        else
            high = middle;
    }
    return low - 1;
}
