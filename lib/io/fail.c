#include "fail.h"

#include <stdarg.h>
#include <stdio.h>

digdun_status ddio_fail(digdun_error *error, digdun_status status, const char *format, ...) {
    if (!error) {
        return status;
    }
    *error = (digdun_error){.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    /* Messages quote files, whose bytes must neither break the line nor steer a terminal. */
    for (char *at = error->message; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f') {
            *at = '?';
        }
    }
    return status;
}

digdun_status ddio_fail_memory(digdun_error *error) {
    return ddio_fail(error, DIGDUN_ERROR_MEMORY, "out of memory");
}

digdun_status ddio_fail_null(digdun_error *error, const char *function) {
    return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "%s: a required argument is NULL", function);
}
