#include "settings.h"

#include "table.h"

void ddn_settings_init(ddn_settings *settings) {
    *settings = (ddn_settings){0};
    for (int32_t index = 0; index < ddn_option_count; index++) {
        const ddn_option *option = &ddn_options[index];
        if (option->type != DIGDUN_OPTION_RECTANGLES)
            ddn_store_option(settings, option, option->default_value);
    }
}

void ddn_settings_free(ddn_settings *settings, ddn_memory *memory) {
    DDN_FREE(memory, settings->keep_out);
    ddn_units_free(&settings->units, memory);
}

bool ddn_settings_copy(ddn_settings *settings, ddn_memory *memory, const ddn_settings *source) {
    ddn_settings copy = *source;
    copy.keep_out = (ddn_rects){0};
    copy.units = (ddn_units){0};
    if (!DDN_RESERVE(memory, copy.keep_out, source->keep_out.count) ||
        !ddn_units_copy(&copy.units, memory, &source->units)) {
        ddn_settings_free(&copy, memory);
        return false;
    }
    for (; copy.keep_out.count < source->keep_out.count; copy.keep_out.count++)
        copy.keep_out.items[copy.keep_out.count] = source->keep_out.items[copy.keep_out.count];
    ddn_settings_free(settings, memory);
    *settings = copy;
    return true;
}
