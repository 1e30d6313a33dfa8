#include "testing.h"

void fail_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    _fail(file, line);
    abort(); /* not reached, which cmocka does not declare */
}

void check_between(double value, double least, double most, const char *what, const char *file,
                   int line) {
    if (!(value >= least && value <= most))
        fail_at(file, line, "%s is %g, not from %g to %g", what, value, least, most);
}

void *new_array(int32_t count, size_t item_size) {
    void *items = calloc((size_t)ddn_max(count, 1), item_size);
    assert_that(items, "out of memory");
    return items;
}

short_text formatted(const char *format, ...) {
    short_text result;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof result.text - 1);
    return result;
}
