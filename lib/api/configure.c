/* The public functions that read and change a generator's settings. */
#include "../base/error.h"
#include "../base/sized.h"
#include "../options/access.h"
#include "../options/keep_out.h"
#include "../options/presets.h"
#include "handle.h"

#include <digdun/save.h>
#include <string.h>

static digdun_status get_section(const digdun_generator *generator, size_t offset, size_t size,
                                 void *config) {
    if (!generator)
        return DIGDUN_ERROR_ARGUMENT;
    return ddn_write_sized(config, (const char *)&generator->settings + offset, size);
}

static digdun_status set_section(digdun_generator *generator, size_t offset, size_t size,
                                 const void *config, digdun_error *error) {
    if (!generator)
        return ddn_fail_null(error, "the generator");
    return ddn_set_section(&generator->settings, offset, size, config, error);
}

/* Defines digdun_get_SECTION and digdun_set_SECTION. */
#define SECTION(section, type)                                                                     \
    digdun_status digdun_get_##section(const digdun_generator *generator,                          \
                                       digdun_##type##_config *config) {                           \
        return get_section(generator, offsetof(ddn_settings, section), sizeof *config, config);    \
    }                                                                                              \
    digdun_status digdun_set_##section(                                                            \
        digdun_generator *generator, const digdun_##type##_config *config, digdun_error *error) {  \
        return set_section(generator, offsetof(ddn_settings, section), sizeof *config, config,     \
                           error);                                                                 \
    }

DDN_EACH_CONFIG(SECTION)

static size_t excavator_offset(int32_t index) {
    return offsetof(ddn_settings, excavators) + (size_t)index * sizeof(digdun_excavator_config);
}

digdun_status digdun_get_excavator(const digdun_generator *generator, int32_t index,
                                   digdun_excavator_config *config) {
    if (index < 0 || index >= DIGDUN_MAX_EXCAVATORS)
        return DIGDUN_ERROR_ARGUMENT;
    return get_section(generator, excavator_offset(index), sizeof *config, config);
}

digdun_status digdun_set_excavator(digdun_generator *generator, int32_t index,
                                   const digdun_excavator_config *config, digdun_error *error) {
    if (index < 0 || index >= DIGDUN_MAX_EXCAVATORS)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "", "there is no excavator %d; give 0 to %d",
                        index, DIGDUN_MAX_EXCAVATORS - 1);
    return set_section(generator, excavator_offset(index), sizeof *config, config, error);
}

digdun_status digdun_add_keep_out(digdun_generator *generator, const digdun_rect *area,
                                  digdun_error *error) {
    if (!generator || !area)
        return ddn_fail_null(error, "the generator or the area");
    return ddn_add_keep_out(&generator->settings.keep_out, &generator->memory, area, error);
}

digdun_status digdun_set_option(digdun_generator *generator, const char *name, const char *value,
                                digdun_error *error) {
    if (!generator || !name || !value)
        return ddn_fail_null(error, "the generator, the name or the value");
    return ddn_set_by_name(&generator->settings, &generator->memory, ddn_text_of(name),
                           (ddn_text){value, strlen(value)}, error);
}

int32_t digdun_get_option(const digdun_generator *generator, const char *name, char *buffer,
                          uint32_t size) {
    return ddn_get_by_name(generator ? &generator->settings : NULL, name, buffer, size);
}

digdun_status digdun_apply_preset(digdun_generator *generator, const char *name,
                                  digdun_error *error) {
    if (!generator || !name)
        return ddn_fail_null(error, "the generator or the name");
    return ddn_apply_preset(&generator->settings, &generator->memory, ddn_text_of(name), error);
}

void digdun_reset_settings(digdun_generator *generator) {
    if (!generator)
        return;
    ddn_settings_free(&generator->settings, &generator->memory);
    ddn_settings_init(&generator->settings);
}

static digdun_status replace_settings(digdun_generator *generator, const ddn_settings *settings,
                                      digdun_error *error) {
    return ddn_settings_copy(&generator->settings, &generator->memory, settings)
               ? DIGDUN_OK
               : ddn_out_of_memory(&generator->memory, error);
}

digdun_status digdun_copy_dungeon_settings(digdun_generator *generator,
                                           const digdun_dungeon *dungeon, digdun_error *error) {
    if (!generator || !dungeon)
        return ddn_fail_null(error, "the generator or the dungeon");
    return replace_settings(generator, &dungeon->settings, error);
}

digdun_status digdun_copy_settings(digdun_generator *generator, const digdun_generator *source,
                                   digdun_error *error) {
    if (!generator || !source)
        return ddn_fail_null(error, "the generator or the source");
    return replace_settings(generator, &source->settings, error);
}
