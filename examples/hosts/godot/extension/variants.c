#include "variants.h"

#include <stdlib.h>
#include <string.h>

godot_functions godot;

handle new_name(const char *text) {
    handle name = {0};
    godot.string_name_new_with_latin1_chars(&name, text, 0);
    return name;
}

handle new_string(const char *text) {
    handle string = {0};
    godot.string_new_with_utf8_chars(&string, text);
    return string;
}

void destroy(int32_t type, handle value) {
    godot.variant_get_ptr_destructor(type)(&value);
}

static variant wrap(int32_t type, void *value) {
    variant wrapped = {0};
    godot.get_variant_from_type_constructor(type)(&wrapped, value);
    return wrapped;
}

static void unwrap(int32_t type, variant *wrapped, void *value) {
    godot.get_variant_to_type_constructor(type)(value, wrapped);
}

variant of_int(int64_t number) {
    return wrap(TYPE_INT, &number);
}

variant of_float(double number) {
    return wrap(TYPE_FLOAT, &number);
}

variant of_text(const char *text) {
    handle string = new_string(text);
    const variant wrapped = wrap(TYPE_STRING, &string);
    destroy(TYPE_STRING, string);
    return wrapped;
}

variant of_position(const double position[3]) {
    return wrap(TYPE_VECTOR3,
                (float[]){(float)position[0], (float)position[1], (float)position[2]});
}

variant empty(int32_t type) {
    variant made = {0};
    godot.variant_construct(type, &made, NULL, 0, &(call_error){0});
    return made;
}

/* Of a method that takes one argument or none, and gives a number or nothing. */
static int64_t call(variant *self, const char *method, variant *argument) {
    const handle name = new_name(method);
    variant result = {0};
    godot.variant_call(self, &name, &argument, argument != NULL, &result, &(call_error){0});
    destroy(TYPE_STRING_NAME, name);
    return int_of(&result);
}

variant of_items(int32_t type, const void *items, int64_t count) {
    variant array = empty(type);
    variant size = of_int(count);
    if (count == 0 || call(&array, "resize", &size) != 0) {
        return array;
    }
    /* Once the variant is gone the handle is the only owner, so writing makes no copy. */
    handle packed = {0};
    unwrap(type, &array, &packed);
    godot.variant_destroy(&array);
    void *first = (type == TYPE_BYTES      ? godot.packed_byte_array_operator_index
                   : type == TYPE_INTS     ? godot.packed_int32_array_operator_index
                   : type == TYPE_VECTOR2S ? godot.packed_vector2_array_operator_index
                                           : godot.packed_vector3_array_operator_index)(&packed, 0);
    const size_t item_size = type == TYPE_BYTES      ? 1
                             : type == TYPE_INTS     ? 4
                             : type == TYPE_VECTOR2S ? 8
                                                     : 12;
    memcpy(first, items, (size_t)count * item_size);
    array = wrap(type, &packed);
    destroy(type, packed);
    return array;
}

void append(variant *array, variant item) {
    call(array, "push_back", &item);
    godot.variant_destroy(&item);
}

void put(variant *dictionary, const char *key, variant value) {
    variant name = of_text(key);
    godot.variant_set_keyed(dictionary, &name, &value, &(uint8_t){0});
    godot.variant_destroy(&name);
    godot.variant_destroy(&value);
}

int64_t int_of(variant *value) {
    int64_t number = 0;
    unwrap(TYPE_INT, value, &number);
    return number;
}

double float_of(variant *value) {
    double number = 0;
    unwrap(TYPE_FLOAT, value, &number);
    return number;
}

void position_of(variant *value, double position[3]) {
    float vector[3] = {0};
    unwrap(TYPE_VECTOR3, value, vector);
    for (int32_t axis = 0; axis < 3; axis++) {
        position[axis] = vector[axis];
    }
}

char *text_of(variant *value) {
    handle string = {0};
    unwrap(TYPE_STRING, value, &string);
    const int64_t length = godot.string_to_utf8_chars(&string, NULL, 0);
    char *text = calloc((size_t)length + 1, 1);
    if (text) {
        godot.string_to_utf8_chars(&string, text, length);
    }
    destroy(TYPE_STRING, string);
    return text;
}

void *bytes_of(variant *value, size_t *size) {
    *size = (size_t)call(value, "size", NULL);
    handle packed = {0};
    unwrap(TYPE_BYTES, value, &packed);
    void *bytes = malloc(*size + 1);
    if (bytes && *size > 0) {
        memcpy(bytes, godot.packed_byte_array_operator_index(&packed, 0), *size);
    }
    destroy(TYPE_BYTES, packed);
    return bytes;
}
