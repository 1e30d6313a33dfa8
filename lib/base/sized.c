#include "sized.h"

#include "error.h"

#include <stdbool.h>
#include <string.h>

/* An uninitialised struct_size is far more likely than a struct this large. */
enum {
    LARGEST_STRUCT = 4096,
    SIZE_FIELD = sizeof(uint32_t)
};

static uint32_t stated_size(const void *callers) {
    uint32_t size;
    memcpy(&size, callers, sizeof size);
    return size;
}

static bool is_plausible(uint32_t size) {
    return size >= SIZE_FIELD && size <= LARGEST_STRUCT && size % SIZE_FIELD == 0;
}

static void copy_and_pad(unsigned char *to, size_t to_size, const unsigned char *from,
                         size_t from_size) {
    memcpy(to, from, to_size < from_size ? to_size : from_size);
    if (to_size > from_size)
        memset(to + from_size, 0, to_size - from_size);
}

digdun_status ddn_read_sized(void *own, size_t own_size, const void *callers, digdun_error *error) {
    if (!callers)
        return ddn_fail_null(error, "the struct");
    uint32_t size = stated_size(callers);
    if (!is_plausible(size))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "struct_size",
                        "%lu is not the size of this struct; set it to its sizeof",
                        (unsigned long)size);
    const unsigned char *bytes = callers;
    for (size_t at = own_size; at < size; at++) {
        if (bytes[at] != 0)
            return ddn_fail(error, DIGDUN_ERROR_UNSUPPORTED, "struct_size",
                            "byte %lu of the struct is set, and this version of the library knows "
                            "only %lu; leave newer fields 0 or use a newer library",
                            (unsigned long)at, (unsigned long)own_size);
    }
    memcpy(own, callers, size < own_size ? size : own_size);
    return DIGDUN_OK;
}

digdun_status ddn_write_sized(void *callers, const void *own, size_t own_size) {
    if (!callers || !is_plausible(stated_size(callers)))
        return DIGDUN_ERROR_ARGUMENT;
    copy_and_pad((unsigned char *)callers + SIZE_FIELD, stated_size(callers) - SIZE_FIELD,
                 (const unsigned char *)own + SIZE_FIELD, own_size - SIZE_FIELD);
    return DIGDUN_OK;
}

void ddn_write_record(void *records, uint32_t record_size, int32_t index, const void *own,
                      size_t own_size) {
    copy_and_pad((unsigned char *)records + (size_t)index * record_size, record_size, own,
                 own_size);
}
