#ifndef DDN_BASE_ERROR_H
#define DDN_BASE_ERROR_H

#include <digdun/base.h>
#include <stdarg.h>
#include <stdbool.h>

#if defined(__GNUC__)
#define DDN_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define DDN_PRINTF(format_at, first_at)
#endif

/* Fills `error`, which may be NULL, with "subject: message" and returns `status`. Formats keep
 * to %d, %s and the like, which no locale changes. */
digdun_status ddn_fail(digdun_error *error, digdun_status status, const char *subject,
                       const char *format, ...) DDN_PRINTF(4, 5);

/* DIGDUN_ERROR_ARGUMENT for a missing argument. */
digdun_status ddn_fail_null(digdun_error *error, const char *what);

/* DIGDUN_ERROR_IMPOSSIBLE if one option is above another that bounds it. */
digdun_status ddn_require_order(const char *low_name, int32_t low, const char *high_name,
                                int32_t high, digdun_error *error);

/* Adds to the message of an error that ddn_fail() filled. */
void ddn_error_append(digdun_error *error, const char *format, ...) DDN_PRINTF(2, 3);
void ddn_error_append_list(digdun_error *error, const char *format, va_list arguments)
    DDN_PRINTF(2, 0);

/* Adds one more remedy to a message that already has one, if it `applies`. */
void ddn_suggest(digdun_error *error, bool applies, const char *format, ...) DDN_PRINTF(3, 4);

/* The caller's list, which counts what it has no capacity for. */
typedef struct ddn_warnings {
    digdun_error *items;
    int32_t count, capacity;
} ddn_warnings;

/* The place for another, to be filled by ddn_fail(). NULL once the list is full. */
static inline digdun_error *ddn_next_warning(ddn_warnings *warnings) {
    return warnings->count++ < warnings->capacity ? &warnings->items[warnings->count - 1] : NULL;
}

/* Returns from the calling function unless `call` gives DIGDUN_OK. */
#define DDN_TRY(call)                                                                              \
    do {                                                                                           \
        digdun_status ddn_tried = (call);                                                          \
        if (ddn_tried != DIGDUN_OK)                                                                \
            return ddn_tried;                                                                      \
    } while (0)

#endif
