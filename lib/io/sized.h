/* Config structs that begin with their own size, so that they can grow. */
#ifndef DDIO_SIZED_H
#define DDIO_SIZED_H

#include <digdun/base.h>

/* Copies the fields that this version has, and zeroes the rest. `callers` may be NULL. */
digdun_status ddio_read_sized(void *own, size_t own_size, const void *callers, const char *type,
                              digdun_error *error);

#endif
