#include "nodes.h"

#include "../base/numbers.h"
#include "name_lists.h"
#include "named_keys.h"
#include "values.h"
#include "way_words.h"

#include <stdio.h>
#include <string.h>

#define AT(field) offsetof(ddn_graph_node, field)

const ddn_option ddn_node_keys[] = {
    {"floor", AT(floor), DDN_INTEGER(-100, 100), DDN_AUTO_FLOOR, ""},
    {"key", AT(keys), DDN_TEXT, 0, ""},
    {"max_size", AT(max_size), DDN_INTEGER(2, 32), 0, ""},
    {"min_size", AT(min_size), DDN_INTEGER(2, 32), 0, ""},
    {"role", AT(role), DDN_KEYWORD(DIGDUN_ROLE_NONE, DIGDUN_ROLE_GOAL, "none|start|goal"),
     DIGDUN_ROLE_NONE, ""},
    {"shapes", AT(shapes), DDN_SHAPES, 0, ""},
    {"unit", AT(units), DDN_TEXT, 0, ""},
};

const int32_t ddn_node_key_count = DDN_COUNT(ddn_node_keys);

static bool may_be_auto(const ddn_option *key) {
    return key->default_value < key->minimum;
}

ddn_graph_node *ddn_find_node(const ddn_nodes *nodes, ddn_text name) {
    for (int32_t index = 0; index < nodes->count; index++) {
        if (ddn_text_is(name, ddn_node_name(&nodes->items[index])))
            return &nodes->items[index];
    }
    return NULL;
}

static ddn_graph_node blank_node(ddn_text name) {
    ddn_graph_node node = {.floor = DDN_AUTO_FLOOR};
    (void)snprintf(node.label, sizeof node.label, DDN_NODE_PREFIX "%.*s", (int)name.length,
                   name.start);
    return node;
}

static void free_node(ddn_graph_node *node, ddn_memory *memory) {
    DDN_FREE(memory, node->keys);
    DDN_FREE(memory, node->units);
}

static digdun_status store(ddn_nodes *nodes, ddn_memory *memory, const ddn_graph_node *node,
                           digdun_error *error) {
    ddn_graph_node *same = ddn_find_node(nodes, ddn_text_of(ddn_node_name(node)));
    if (same) {
        free_node(same, memory);
        *same = *node;
        return DIGDUN_OK;
    }
    if (nodes->count == DIGDUN_MAX_GRAPH_ROOMS)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, node->label,
                        "there may be at most %d nodes; remove some", DIGDUN_MAX_GRAPH_ROOMS);
    if (!DDN_RESERVE(memory, *nodes, nodes->count + 1))
        return ddn_out_of_memory(memory, error);
    int32_t at = nodes->count++;
    for (; at > 0 && strcmp(nodes->items[at - 1].label, node->label) > 0; at--)
        nodes->items[at] = nodes->items[at - 1];
    nodes->items[at] = *node;
    return DIGDUN_OK;
}

/* The list takes the node over if all has gone well. */
static digdun_status store_or_free(ddn_nodes *nodes, ddn_memory *memory, ddn_graph_node *node,
                                   digdun_status status, digdun_error *error) {
    if (status == DIGDUN_OK)
        status = store(nodes, memory, node, error);
    if (status != DIGDUN_OK)
        free_node(node, memory);
    return status;
}

/* `key` has the option's whole name. */
static digdun_status set_key(ddn_graph_node *node, ddn_memory *memory, const ddn_option *key,
                             ddn_text value, digdun_error *error) {
    if (key->offset == AT(keys))
        return ddn_parse_names(&node->keys, memory, value, key->name, ddn_check_graph_name, error);
    if (key->offset == AT(units))
        return ddn_parse_names(&node->units, memory, value, key->name, ddn_check_name, error);
    int32_t number = key->default_value;
    if (!(may_be_auto(key) && ddn_text_equal(value, ddn_text_of("auto"))) &&
        ddn_parse_value(key, value, &number, error) != DIGDUN_OK) {
        ddn_suggest(error, may_be_auto(key), "auto");
        return DIGDUN_ERROR_OPTION;
    }
    ddn_store_option(node, key, number);
    return DIGDUN_OK;
}

static digdun_status fill_node(ddn_graph_node *node, ddn_memory *memory, const digdun_node *given,
                               digdun_error *error) {
    if (given->has_floor != 0 && given->has_floor != 1)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, node->label, "has_floor %d is neither 0 nor 1",
                        given->has_floor);
    if (!given->has_floor && given->floor != 0)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, node->label,
                        "floor %d needs has_floor set to 1", given->floor);
    node->role = given->role;
    node->min_size = given->min_size;
    node->max_size = given->max_size;
    node->shapes = given->shapes;
    node->floor = given->has_floor ? given->floor : DDN_AUTO_FLOOR;
    for (int32_t index = 0; index < ddn_node_key_count; index++) {
        ddn_option key = ddn_node_keys[index];
        ddn_quotation name;
        (void)snprintf(name.text, sizeof name.text, "%s.%s", node->label, key.name);
        key.name = name.text;
        const char *list = key.offset == AT(keys) ? given->key : given->unit;
        if (!ddn_is_number(&key))
            DDN_TRY(set_key(node, memory, &key, ddn_text_of(list ? list : ""), error));
        else if (key.offset == AT(floor) ? given->has_floor : ddn_option_value(node, &key) != 0)
            DDN_TRY(ddn_check_value(&key, ddn_option_value(node, &key), error));
    }
    return DIGDUN_OK;
}

digdun_status ddn_add_node(ddn_nodes *nodes, ddn_memory *memory, const digdun_node *node,
                           digdun_error *error) {
    if (!node->name)
        return ddn_fail_null(error, "the node's name");
    const ddn_text name = {node->name, strlen(node->name)};
    DDN_TRY(ddn_check_graph_name("node", name, error));
    ddn_graph_node made = blank_node(name);
    return store_or_free(nodes, memory, &made, fill_node(&made, memory, node, error), error);
}

/* Splits node.NAME.KEY. */
static digdun_status find_key(ddn_named_key *key, ddn_text full, ddn_text *name,
                              digdun_error *error) {
    ddn_text rest = full;
    ddn_text_split(&rest, '.', name);
    ddn_text_split(&rest, '.', name);
    if (!rest.start)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, ddn_quote(full).text,
                        "a node needs a name and a key, as in node.crypt.key");
    return ddn_find_key(key, ddn_node_keys, ddn_node_key_count, full, ddn_text_trim(rest), error);
}

digdun_status ddn_set_node_option(ddn_nodes *nodes, ddn_memory *memory, ddn_text name,
                                  ddn_text value, digdun_error *error) {
    ddn_named_key key = {0};
    ddn_text node_name = {"", 0};
    DDN_TRY(find_key(&key, name, &node_name, error));
    DDN_TRY(ddn_check_graph_name("node", node_name, error));
    ddn_graph_node *known = ddn_find_node(nodes, node_name);
    if (known)
        return set_key(known, memory, &key.option, value, error);
    ddn_graph_node made = blank_node(node_name);
    return store_or_free(nodes, memory, &made, set_key(&made, memory, &key.option, value, error),
                         error);
}

const char *ddn_node_text(const ddn_graph_node *node, const ddn_option *key) {
    return ddn_kept(key->offset == AT(keys) ? &node->keys : &node->units);
}

int32_t ddn_get_node_option(const ddn_nodes *nodes, ddn_text name, char *buffer, size_t size) {
    ddn_named_key key = {0};
    ddn_text node_name = {"", 0};
    const ddn_graph_node *node = find_key(&key, name, &node_name, NULL) == DIGDUN_OK
                                     ? ddn_find_node(nodes, node_name)
                                     : NULL;
    if (!node)
        return DIGDUN_NONE;
    if (!ddn_is_number(&key.option))
        return snprintf(buffer, size, "%s", ddn_node_text(node, &key.option));
    const int32_t value = ddn_option_value(node, &key.option);
    return value < key.option.minimum ? snprintf(buffer, size, "auto")
                                      : ddn_format_value(&key.option, value, buffer, size);
}

bool ddn_nodes_copy(ddn_nodes *nodes, ddn_memory *memory, const ddn_nodes *source) {
    if (!DDN_RESERVE(memory, *nodes, source->count))
        return false;
    while (nodes->count < source->count) {
        const ddn_graph_node *original = &source->items[nodes->count];
        ddn_graph_node *copy = &nodes->items[nodes->count++];
        *copy = *original;
        copy->keys = copy->units = (ddn_kept_text){0};
        if (!ddn_append_string(&copy->keys, memory, ddn_kept(&original->keys)) ||
            !ddn_append_string(&copy->units, memory, ddn_kept(&original->units)))
            return false;
    }
    return true;
}

void ddn_nodes_free(ddn_nodes *nodes, ddn_memory *memory) {
    for (int32_t index = 0; index < nodes->count; index++)
        free_node(&nodes->items[index], memory);
    DDN_FREE(memory, *nodes);
}
