#include "sized.h"

#include "fail.h"

#include <string.h>

/* As in the core: an uninitialised struct_size is far more likely than a struct this large. */
enum {
    LARGEST_STRUCT = 4096
};

digdun_status ddio_read_sized(void *own, size_t own_size, const void *callers, const char *type,
                              digdun_error *error) {
    memset(own, 0, own_size);
    if (!callers) {
        return DIGDUN_OK;
    }
    uint32_t size;
    memcpy(&size, callers, sizeof size);
    if (size == 0 || size > LARGEST_STRUCT || size % sizeof size != 0) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "struct_size: set it to sizeof(%s)", type);
    }
    for (size_t at = own_size; at < size; at++) {
        if (((const uint8_t *)callers)[at] != 0) {
            return ddio_fail(error, DIGDUN_ERROR_UNSUPPORTED,
                             "struct_size: the config sets a field that this version lacks; leave "
                             "newer fields 0 or use a newer library");
        }
    }
    memcpy(own, callers, size < own_size ? size : own_size);
    return DIGDUN_OK;
}
