/* A dungeon beside its JSON, parsed back. */
#ifndef TESTS_IO_DOCUMENT_H
#define TESTS_IO_DOCUMENT_H

#include "capture.h"

#include <jansson.h>

static const char *const sides[] = {"north", "east", "south", "west"};

static digdun_dungeon *dungeon;
static json_t *document;

static inline int parse_json(void) {
    capture output = {0};
    assert_int_equal(digdun_write_json(dungeon, capture_write, &output, NULL), DIGDUN_OK);
    assert_ptr_equal(strchr(output.text, '\n'), output.text + output.size - 1);
    document = json_loads(output.text, JSON_REJECT_DUPLICATES, NULL);
    free(output.text);
    return document == NULL;
}

static inline int parse_json_of(const char *config, uint64_t seed) {
    dungeon = dungeon_from(config, seed);
    return parse_json();
}

static inline int free_both(void **state) {
    (void)state;
    json_decref(document);
    digdun_dungeon_destroy(dungeon);
    return 0;
}

/* DIGDUN_NONE must be null. */
static inline void assert_index(const json_t *object, const char *key, int32_t index) {
    const json_t *value = json_object_get(object, key);
    assert_true(index == DIGDUN_NONE ? json_is_null(value) : json_is_integer(value));
    assert_int_equal(json_integer_value(value), index == DIGDUN_NONE ? 0 : index);
}

static inline void assert_number(const json_t *object, const char *key, int32_t number) {
    assert_true(json_is_integer(json_object_get(object, key)));
    assert_int_equal(json_integer_value(json_object_get(object, key)), number);
}

static inline void assert_text(const json_t *object, const char *key, const char *text) {
    assert_true(json_is_string(json_object_get(object, key)));
    assert_string_equal(json_string_value(json_object_get(object, key)), text);
}

static inline const json_t *list_of(const char *key, int32_t count) {
    const json_t *list = json_object_get(document, key);
    assert_true(json_is_array(list));
    assert_int_equal(json_array_size(list), count);
    return list;
}

static inline const json_t *item_of(const json_t *object, const char *key, json_int_t index) {
    const json_t *item = json_array_get(json_object_get(object, key), (size_t)index);
    assert_non_null(item);
    return item;
}

static inline int32_t number_of(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return (int32_t)json_integer_value(json_object_get(object, key));
}

#endif
