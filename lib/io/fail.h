/* Filling in a digdun_error. Each function returns the status that it records. */
#ifndef DDIO_FAIL_H
#define DDIO_FAIL_H

#include <digdun/base.h>

#ifdef __GNUC__
#define DDIO_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define DDIO_PRINTF(index)
#endif

DDIO_PRINTF(3)
digdun_status ddio_fail(digdun_error *error, digdun_status status, const char *format, ...);

digdun_status ddio_fail_memory(digdun_error *error);
digdun_status ddio_fail_null(digdun_error *error, const char *function);

#endif
