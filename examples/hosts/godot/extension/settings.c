/* Options, presets and generating. */
#include "level.h"

#include <stdlib.h>

static variant outcome(digdun_status status, const digdun_error *error) {
    return of_text(status == DIGDUN_OK ? "" : error->message);
}

variant list_options(level *self, variant *const *arguments) {
    (void)self;
    (void)arguments;
    variant options = empty(TYPE_ARRAY);
    digdun_option_info info = {.struct_size = sizeof info};
    for (int32_t i = 0; digdun_get_option_info(i, &info) == DIGDUN_OK; i++) {
        variant option = empty(TYPE_DICTIONARY);
        put(&option, "name", of_text(info.name));
        put(&option, "type", of_int(info.type));
        put(&option, "minimum", of_int(info.minimum));
        put(&option, "maximum", of_int(info.maximum));
        put(&option, "step", of_int(info.step));
        put(&option, "keywords", of_text(info.keywords));

        put(&option, "methods", of_int(info.methods));
        append(&options, option);
    }
    return options;
}

variant list_presets(level *self, variant *const *arguments) {
    (void)self;
    (void)arguments;
    variant presets = empty(TYPE_ARRAY);
    for (int32_t i = 0; i < digdun_preset_count(); i++) {
        append(&presets, of_text(digdun_preset_name(i)));
    }
    return presets;
}

variant reset_settings(level *self, variant *const *arguments) {
    (void)arguments;
    digdun_reset_settings(self->generator);
    return of_text("");
}

/* Takes the settings of a saved dungeon, with its units, marker rules and graph. */
variant load_design(level *self, variant *const *arguments) {
    size_t size = 0;
    void *bytes = bytes_of(arguments[0], &size);
    digdun_dungeon *design = NULL;
    digdun_error error;
    digdun_status status = digdun_load_dungeon(bytes, (uint32_t)size, NULL, &design, &error);
    if (status == DIGDUN_OK) {
        status = digdun_copy_dungeon_settings(self->generator, design, &error);
    }
    digdun_dungeon_destroy(design);
    free(bytes);
    return outcome(status, &error);
}

variant apply_preset(level *self, variant *const *arguments) {
    char *name = text_of(arguments[0]);
    digdun_error error;
    const digdun_status status = digdun_apply_preset(self->generator, name, &error);
    free(name);
    return outcome(status, &error);
}

variant set_option(level *self, variant *const *arguments) {
    char *name = text_of(arguments[0]);
    char *value = text_of(arguments[1]);
    digdun_error error;
    const digdun_status status = digdun_set_option(self->generator, name, value, &error);
    free(name);
    free(value);
    return outcome(status, &error);
}

variant get_option(level *self, variant *const *arguments) {
    char *name = text_of(arguments[0]);
    const uint32_t size = (uint32_t)(digdun_get_option(self->generator, name, NULL, 0) + 2);
    char *text = calloc(size, 1);
    digdun_get_option(self->generator, name, text, text ? size : 0);
    const variant value = of_text(text ? text : "");
    free(name);
    free(text);
    return value;
}

void forget_dungeon(level *self) {
    digdun_mesher_destroy(self->mesher);
    digdun_dungeon_destroy(self->dungeon);
}

/* After a failure the last dungeon stays. */
variant generate(level *self, variant *const *arguments) {
    level next = {.generator = self->generator, .info.struct_size = sizeof next.info};
    digdun_error error;
    digdun_status status =
        digdun_generate(self->generator, (uint64_t)int_of(arguments[0]), &next.dungeon, &error);
    if (status == DIGDUN_OK) {
        digdun_get_info(next.dungeon, &next.info);
        status = digdun_mesher_create(next.dungeon, NULL, &next.mesher, &error);
    }
    forget_dungeon(status == DIGDUN_OK ? self : &next);
    if (status == DIGDUN_OK) {
        *self = next;
    }
    return outcome(status, &error);
}
