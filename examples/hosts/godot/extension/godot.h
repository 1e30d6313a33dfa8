/* The part of Godot's C interface that the extension uses, as it stands from Godot 4.4 on. It is
 * declared here so that the extension builds without Godot. */
#ifndef GODOT_H
#define GODOT_H

#include <stdint.h>

/* As large as in a build of Godot with floats, which is the usual one. */
typedef struct variant {
    uint64_t opaque[3];
} variant;

/* A String, a StringName or a packed array. */
typedef struct handle {
    void *opaque[2];
} handle;

enum {
    TYPE_NIL = 0,
    TYPE_INT = 2,
    TYPE_FLOAT = 3,
    TYPE_STRING = 4,
    TYPE_VECTOR3 = 9,
    TYPE_STRING_NAME = 21,
    TYPE_DICTIONARY = 27,
    TYPE_ARRAY = 28,
    TYPE_BYTES = 29,
    TYPE_INTS = 30,
    TYPE_VECTOR2S = 35,
    TYPE_VECTOR3S = 36
};

enum {
    LEVEL_SCENE = 2,
    METHOD_WITH_ANY_ARGUMENTS = 1 | 16,
    USAGE_ANY_VARIANT = 6 | 1 << 17,
    CALL_INVALID_ARGUMENT = 2,
    CALL_TOO_MANY_ARGUMENTS = 3,
    CALL_TOO_FEW_ARGUMENTS = 4
};

typedef void any_fn(void);
typedef any_fn *find_fn(const char *name);
typedef void convert_fn(void *to, void *from);
typedef void destroy_fn(void *value);

typedef struct call_error {
    int32_t code, argument, expected;
} call_error;

typedef struct initialization {
    int32_t least_level;
    void *user;
    void (*begin)(void *user, int32_t level);
    void (*end)(void *user, int32_t level);
} initialization;

typedef struct class_info {
    uint8_t is_virtual, is_abstract, is_exposed, is_runtime;
    void *icon, *property_hooks[7], *object_hooks[4];
    void *(*create)(void *user, uint8_t notifies);
    void (*free)(void *user, void *instance);
    void *recreate, *virtual_hooks[3], *user;
} class_info;

typedef struct property_info {
    int32_t type;
    handle *name, *class_name;
    uint32_t hint;
    handle *hint_text;
    uint32_t usage;
} property_info;

typedef struct method_info {
    handle *name;
    const void *user;
    void (*call)(const void *user, void *instance, variant *const *arguments, int64_t count,
                 variant *result, call_error *error);
    void *typed_call;
    uint32_t flags;
    uint8_t has_result;
    property_info *result;
    int32_t result_metadata;
    uint32_t argument_count;
    void *arguments, *argument_metadata;
    uint32_t default_count;
    void *defaults;
} method_info;

/* Each function's name, result and parameters. */
#define GODOT_FUNCTIONS(X)                                                                         \
    X(classdb_construct_object2, void *, (const handle *))                                         \
    X(classdb_register_extension_class4, void,                                                     \
      (void *, const handle *, const handle *, const class_info *))                                \
    X(classdb_register_extension_class_method, void,                                               \
      (void *, const handle *, const method_info *))                                               \
    X(classdb_unregister_extension_class, void, (void *, const handle *))                          \
    X(object_set_instance, void, (void *, const handle *, void *))                                 \
    X(get_variant_from_type_constructor, convert_fn *, (int32_t))                                  \
    X(get_variant_to_type_constructor, convert_fn *, (int32_t))                                    \
    X(variant_get_ptr_destructor, destroy_fn *, (int32_t))                                         \
    X(variant_construct, void, (int32_t, variant *, variant *const *, int32_t, call_error *))      \
    X(variant_call, void,                                                                          \
      (variant *, const handle *, variant *const *, int64_t, variant *, call_error *))             \
    X(variant_set_keyed, void, (variant *, const variant *, const variant *, uint8_t *))           \
    X(variant_get_type, int32_t, (const variant *))                                                \
    X(variant_destroy, void, (variant *))                                                          \
    X(string_new_with_utf8_chars, void, (handle *, const char *))                                  \
    X(string_to_utf8_chars, int64_t, (const handle *, char *, int64_t))                            \
    X(string_name_new_with_latin1_chars, void, (handle *, const char *, uint8_t))                  \
    X(packed_byte_array_operator_index, void *, (handle *, int64_t))                               \
    X(packed_int32_array_operator_index, void *, (handle *, int64_t))                              \
    X(packed_vector2_array_operator_index, void *, (handle *, int64_t))                            \
    X(packed_vector3_array_operator_index, void *, (handle *, int64_t))

typedef struct godot_functions {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): these are parts of a declaration. */
#define DECLARE(name, result, parameters) result(*name) parameters;
    GODOT_FUNCTIONS(DECLARE)
#undef DECLARE
} godot_functions;

extern godot_functions godot;

#endif
