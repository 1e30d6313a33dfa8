/* What the tests of config files share. */
#ifndef TESTS_IO_CONFIGS_H
#define TESTS_IO_CONFIGS_H

#include "capture.h"

static inline uint64_t hash_from(const char *config) {
    digdun_dungeon *dungeon = dungeon_from(config, 5);
    uint64_t hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    return hash;
}

static inline char *written(const digdun_generator *generator) {
    capture output = {0};
    assert_int_equal(digdun_write_config(generator, capture_write, &output, NULL), DIGDUN_OK);
    return output.text;
}

static inline void assert_option(const digdun_generator *generator, const char *name,
                                 const char *value) {
    char text[8192];
    digdun_get_option(generator, name, text, sizeof text);
    assert_string_equal(text, value);
}

static inline void assert_refused(const char *text, size_t size, digdun_status status,
                                  const char *place, const char *cause) {
    digdun_generator *generator = generator_from("[loops]\ncount = 9\n");
    char *before = written(generator);
    digdun_error error;
    assert_int_equal(digdun_read_config(generator, text, size, "my.ini", NULL), status);
    assert_int_equal(digdun_read_config(generator, text, size, "my.ini", &error), status);
    assert_int_equal(error.status, status);
    assert_contains(error.message, place);
    assert_contains(error.message, cause);
    char *after = written(generator);
    assert_string_equal(after, before);
    free(before);
    free(after);
    digdun_generator_destroy(generator);
}

#endif
