/* cmocka, the public API, and the few assertions that cmocka lacks. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <digdun/digdun.h>

#include "base/error.h"
#include "base/numbers.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Defines main() from a list of cmocka_unit_test(). */
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

_Noreturn void fail_at(const char *file, int line, const char *format, ...) DDN_PRINTF(3, 4);
void check_between(double value, double least, double most, const char *what, const char *file,
                   int line);

/* Fails the test with a message, which is formatted only then. */
#define assert_that(condition, ...)                                                                \
    ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

#define assert_ok(call) assert_int_equal(call, DIGDUN_OK)

/* For signed and fractional figures, both ends included. */
#define assert_between(value, least, most)                                                         \
    check_between(value, least, most, #value, __FILE__, __LINE__)
#define assert_at_least(value, least) assert_between(value, least, 1e18)
#define assert_at_most(value, most) assert_between(value, -1e18, most)

#define assert_contains(text, part)                                                                \
    assert_that(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)

/* Zeroed memory for free(), never NULL. */
void *new_array(int32_t count, size_t item_size);

/* Text that needs no freeing, as in formatted("dig.cells=%d", 9).text */
typedef struct short_text {
    char text[512];
} short_text;

short_text formatted(const char *format, ...) DDN_PRINTF(1, 2);

#endif
