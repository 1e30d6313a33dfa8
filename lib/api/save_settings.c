/* The public functions that save and load a generator's settings. */
#include "../save/envelope.h"
#include "../save/parts.h"
#include "handle.h"

static void put_settings(ddn_writer *writer, const void *settings) {
    ddn_put_settings(writer, settings);
}

uint32_t digdun_save_settings(const digdun_generator *generator, void *buffer, uint32_t capacity) {
    if (!generator)
        return 0;
    return ddn_save(DDN_SAVED_SETTINGS, put_settings, &generator->settings, buffer, capacity);
}

digdun_status digdun_load_settings(digdun_generator *generator, const void *bytes, uint32_t size,
                                   digdun_error *error) {
    if (!generator)
        return ddn_fail_null(error, "the generator");
    ddn_reader reader;
    DDN_TRY(ddn_open_envelope(&reader, DDN_SAVED_SETTINGS, bytes, size, error));
    reader.memory = &generator->memory;
    ddn_settings loaded = {0};
    ddn_take_settings(&reader, &loaded);
    ddn_take_sections(&reader, NULL, NULL, 0);
    if (ddn_close_envelope(&reader) != DIGDUN_OK) {
        ddn_settings_free(&loaded, &generator->memory);
        return reader.status;
    }
    ddn_settings_free(&generator->settings, &generator->memory);
    generator->settings = loaded;
    return DIGDUN_OK;
}

uint64_t digdun_settings_hash(const digdun_generator *generator) {
    if (!generator)
        return 0;
    ddn_writer writer = {.hashing = true};
    ddn_put_settings(&writer, &generator->settings);
    return writer.hash;
}
