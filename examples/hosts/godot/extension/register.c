/* The entry point, which makes DigdunLevel known to Godot. */
#include "level.h"

#include <stdlib.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

enum {
    MOST_ARGUMENTS = 3
};

typedef struct method {
    const char *name;
    method_fn *run;
    int32_t types[MOST_ARGUMENTS]; /* up to the first TYPE_NIL */
} method;

static const method methods[] = {
    {"list_options", list_options, {TYPE_NIL}},
    {"list_presets", list_presets, {TYPE_NIL}},
    {"reset_settings", reset_settings, {TYPE_NIL}},
    {"load_design", load_design, {TYPE_BYTES}},
    {"apply_preset", apply_preset, {TYPE_STRING}},
    {"set_option", set_option, {TYPE_STRING, TYPE_STRING}},
    {"get_option", get_option, {TYPE_STRING}},
    {"generate", generate, {TYPE_INT}},
    {"describe", describe, {TYPE_NIL}},
    {"locate", locate, {TYPE_VECTOR3}},
    {"build_surfaces", build_surfaces, {TYPE_INT}},
    {"build_faces", build_faces, {TYPE_INT}},
    {"build_leaf", build_leaf, {TYPE_INT}},
    {"paint_texture", paint_texture, {TYPE_INT, TYPE_INT, TYPE_INT}},
    {"build_navigation", build_navigation, {TYPE_FLOAT}},
};

static void *library;
static handle class_name, parent_name;

static void call_method(const void *user, void *instance, variant *const *arguments, int64_t count,
                        variant *result, call_error *error) {
    const method *called = user;
    int32_t wanted = 0;
    for (; wanted < MOST_ARGUMENTS && called->types[wanted] != TYPE_NIL; wanted++) {
        if (wanted < count && godot.variant_get_type(arguments[wanted]) != called->types[wanted]) {
            *error = (call_error){CALL_INVALID_ARGUMENT, wanted, called->types[wanted]};
            return;
        }
    }
    if (count != wanted) {
        *error = (call_error){count < wanted ? CALL_TOO_FEW_ARGUMENTS : CALL_TOO_MANY_ARGUMENTS, 0,
                              wanted};
        return;
    }
    godot.variant_destroy(result);
    *result = called->run(instance, arguments);
}

static void *create_level(void *user, uint8_t notifies) {
    (void)user;
    (void)notifies;
    level *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->generator = digdun_generator_create(NULL);
    void *object = godot.classdb_construct_object2(&parent_name);
    godot.object_set_instance(object, &class_name, self);
    return object;
}

static void free_level(void *user, void *instance) {
    (void)user;
    level *self = instance;
    forget_dungeon(self);
    digdun_generator_destroy(self->generator);
    free(self);
}

static void begin(void *user, int32_t stage) {
    (void)user;
    if (stage != LEVEL_SCENE) {
        return;
    }
    class_name = new_name("DigdunLevel");
    parent_name = new_name("RefCounted");
    godot.classdb_register_extension_class4(
        library, &class_name, &parent_name,
        &(class_info){.is_exposed = 1, .create = create_level, .free = free_level});
    handle no_name = new_name("");
    handle no_hint = new_string("");
    property_info result = {.name = &no_name,
                            .class_name = &no_name,
                            .hint_text = &no_hint,
                            .usage = USAGE_ANY_VARIANT};
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        handle name = new_name(methods[i].name);
        godot.classdb_register_extension_class_method(
            library, &class_name,
            &(method_info){.name = &name,
                           .user = &methods[i],
                           .call = call_method,
                           .flags = METHOD_WITH_ANY_ARGUMENTS,
                           .has_result = 1,
                           .result = &result});
        destroy(TYPE_STRING_NAME, name);
    }
    destroy(TYPE_STRING_NAME, no_name);
    destroy(TYPE_STRING, no_hint);
}

static void end(void *user, int32_t stage) {
    (void)user;
    if (stage == LEVEL_SCENE) {
        godot.classdb_unregister_extension_class(library, &class_name);
        destroy(TYPE_STRING_NAME, class_name);
        destroy(TYPE_STRING_NAME, parent_name);
    }
}

EXPORTED uint8_t digdun_godot_entry(find_fn *find, void *own_library, initialization *setup);

uint8_t digdun_godot_entry(find_fn *find, void *own_library, initialization *setup) {
    uint8_t has_all = 1;
/* NOLINTBEGIN(bugprone-macro-parentheses): these are parts of a type. */
#define FIND(name, result, parameters)                                                             \
    has_all &= (godot.name = (result(*) parameters)find(#name)) != NULL;
    /* NOLINTEND(bugprone-macro-parentheses) */
    GODOT_FUNCTIONS(FIND)
    library = own_library;
    *setup = (initialization){LEVEL_SCENE, NULL, begin, end};
    return has_all;
}
