#include "error.h"

#include "text.h"

#include <stdio.h>
#include <string.h>

void ddn_error_append_list(digdun_error *error, const char *format, va_list arguments) {
    if (!error)
        return;
    size_t used = strlen(error->message);
    (void)vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    /* Messages quote callers' text, and hosts pass them to terminals and to strict decoders. */
    ddn_make_printable(error->message + used);
}

void ddn_error_append(digdun_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ddn_error_append_list(error, format, arguments);
    va_end(arguments);
}

void ddn_suggest(digdun_error *error, bool applies, const char *format, ...) {
    if (!applies)
        return;
    ddn_error_append(error, ", or ");
    va_list arguments;
    va_start(arguments, format);
    ddn_error_append_list(error, format, arguments);
    va_end(arguments);
}

digdun_status ddn_fail(digdun_error *error, digdun_status status, const char *subject,
                       const char *format, ...) {
    if (!error)
        return status;
    *error = (digdun_error){.status = status};
    (void)snprintf(error->subject, sizeof error->subject, "%s", subject);
    ddn_make_printable(error->subject);
    if (subject[0] != '\0')
        ddn_error_append(error, "%s: ", subject);
    va_list arguments;
    va_start(arguments, format);
    ddn_error_append_list(error, format, arguments);
    va_end(arguments);
    return status;
}

digdun_status ddn_fail_null(digdun_error *error, const char *what) {
    return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "", "%s is NULL", what);
}

digdun_status ddn_require_order(const char *low_name, int32_t low, const char *high_name,
                                int32_t high, digdun_error *error) {
    if (low <= high)
        return DIGDUN_OK;
    return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, low_name,
                    "%d is more than %s %d; lower it or raise %s", low, high_name, high, high_name);
}
