/* Settings that go by name and as text: the ways, the rooms of marker rules, and the nodes. */
#include "../options/access.h"
#include "../options/values.h"
#include "../options/way_words.h"
#include "parts.h"

#include <string.h>

/* The name is `owner`, with any key after a dot. */
static void put_entry(ddn_writer *writer, const char *owner, const char *key, const char *value) {
    for (; *owner != '\0'; owner++)
        ddn_put_byte(writer, (uint8_t)*owner);
    if (*key != '\0')
        ddn_put_byte(writer, '.');
    ddn_put_text(writer, key);
    ddn_put_text(writer, value);
}

/* The role is always there, so that a node that asks for nothing comes back too. */
static void put_node(ddn_writer *writer, const ddn_graph_node *node) {
    for (const ddn_option *key = ddn_node_keys; key < ddn_node_keys + ddn_node_key_count; key++) {
        char spelt[64] = "";
        if (ddn_is_number(key) && ddn_option_value(node, key) >= key->minimum)
            ddn_format_value(key, ddn_option_value(node, key), spelt, sizeof spelt);
        const char *value = ddn_is_number(key) ? spelt : ddn_node_text(node, key);
        if (*value != '\0')
            put_entry(writer, node->label, key->name, value);
    }
}

bool ddn_has_texts(const ddn_settings *settings) {
    bool found = settings->ways.count > 0 || settings->nodes.count > 0;
    for (int32_t index = 0; index < settings->marker_rules.count; index++)
        found |= settings->marker_rules.items[index].rooms.count > 0;
    return found;
}

void ddn_put_texts(ddn_writer *writer, const ddn_settings *settings) {
    writer->is_beyond_format_1 = true;
    if (settings->ways.count > 0)
        put_entry(writer, DDN_WAYS_OPTION, "", settings->ways.items);
    for (int32_t index = 0; index < settings->marker_rules.count; index++) {
        const ddn_marker_rule *rule = &settings->marker_rules.items[index];
        if (rule->rooms.count > 0)
            put_entry(writer, rule->label, "rooms", rule->rooms.items);
    }
    for (int32_t index = 0; index < settings->nodes.count; index++)
        put_node(writer, &settings->nodes.items[index]);
    ddn_put_text(writer, "");
}

static void take_entry(ddn_reader *reader, ddn_settings *settings, const char *name) {
    const char *value = ddn_take_text(reader, "a text");
    if (!ddn_reading(reader))
        return;
    digdun_error cause;
    const digdun_status status =
        ddn_set_by_name(settings, reader->memory, ddn_text_of(name), ddn_text_of(value), &cause);
    ddn_refuse_unless_ok(reader, status, &cause);
}

void ddn_take_texts(ddn_reader *reader, ddn_settings *settings) {
    const uint32_t start = reader->at;
    const int32_t rules = settings->marker_rules.count;
    int32_t left = 1 + rules + DIGDUN_MAX_GRAPH_ROOMS * ddn_node_key_count;
    for (const char *name;
         *(name = ddn_take_text(reader, "the name of a text")) != '\0' && left > 0; left--)
        take_entry(reader, settings, name);
    /* Writing them again shows up an entry that is repeated, out of order or for another option. */
    ddn_writer found = {.hashing = true}, due = {.hashing = true};
    for (uint32_t at = start; at < reader->at; at++)
        ddn_put_byte(&found, reader->bytes[at]);
    ddn_put_texts(&due, settings);
    if (found.hash != due.hash || settings->marker_rules.count != rules || !ddn_has_texts(settings))
        ddn_refuse(reader, "the texts are not as the library writes them");
}
