/* Making and reading Godot's values. A function that is given a variant by value takes it over. */
#ifndef VARIANTS_H
#define VARIANTS_H

#include "godot.h"

#include <stddef.h>

/* Both are to be given to destroy(). */
handle new_name(const char *text);
handle new_string(const char *text);
void destroy(int32_t type, handle value);

variant of_int(int64_t number);
variant of_float(double number);
variant of_text(const char *text);
variant of_position(const double position[3]);

/* A packed array of `count` items, which are copied. */
variant of_items(int32_t type, const void *items, int64_t count);

/* An array or a dictionary. */
variant empty(int32_t type);
void append(variant *array, variant item);
void put(variant *dictionary, const char *key, variant value);

int64_t int_of(variant *value);
double float_of(variant *value);
void position_of(variant *value, double position[3]);

/* Both are to be freed, and are NULL if memory ran out. */
char *text_of(variant *value);
void *bytes_of(variant *value, size_t *size);

#endif
