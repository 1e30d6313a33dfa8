/* Copying to and from callers who were compiled against an older or newer header. */
#ifndef DDN_BASE_SIZED_H
#define DDN_BASE_SIZED_H

#include <digdun/base.h>

/* Lays a caller's struct, which starts with its size, over `own`. Fields it lacks stay. */
digdun_status ddn_read_sized(void *own, size_t own_size, const void *callers, digdun_error *error);

/* Fills a caller's struct, all but its size. */
digdun_status ddn_write_sized(void *callers, const void *own, size_t own_size);

/* How many records of a list a copy function writes. */
static inline int32_t ddn_records_to_copy(int32_t total, int32_t first, int32_t count,
                                          const void *records, uint32_t record_size) {
    if (!records || record_size == 0 || first < 0 || first >= total || count < 0)
        return 0;
    return count < total - first ? count : total - first;
}

/* Fills record number `index` of a caller's buffer. */
void ddn_write_record(void *records, uint32_t record_size, int32_t index, const void *own,
                      size_t own_size);

#endif
