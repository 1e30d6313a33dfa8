#include "settings.h"

#include "table.h"
#include "values.h"

void ddn_settings_init(ddn_settings *settings) {
    *settings = (ddn_settings){0};
    ddn_store_defaults(settings, ddn_options, ddn_option_count);
}

void ddn_settings_free(ddn_settings *settings, ddn_memory *memory) {
    DDN_FREE(memory, settings->keep_out);
    DDN_FREE(memory, settings->ways);
    ddn_nodes_free(&settings->nodes, memory);
    ddn_marker_rules_free(&settings->marker_rules, memory);
    ddn_units_free(&settings->units, memory);
}

bool ddn_settings_copy(ddn_settings *settings, ddn_memory *memory, const ddn_settings *source) {
    ddn_settings copy = *source;
    copy.keep_out = (ddn_rects){0};
    copy.marker_rules = (ddn_marker_rules){0};
    copy.units = (ddn_units){0};
    copy.ways = (ddn_kept_text){0};
    copy.nodes = (ddn_nodes){0};
    if (!DDN_RESERVE(memory, copy.keep_out, source->keep_out.count) ||
        !ddn_marker_rules_copy(&copy.marker_rules, memory, &source->marker_rules) ||
        !ddn_append_string(&copy.ways, memory, ddn_kept(&source->ways)) ||
        !ddn_nodes_copy(&copy.nodes, memory, &source->nodes) ||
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
