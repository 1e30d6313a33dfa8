#include "marker_rules.h"

#include "../base/error.h"
#include "../base/numbers.h"
#include "name_lists.h"
#include "named_keys.h"
#include "values.h"

#include <stdio.h>
#include <string.h>

#define AT(field) #field, offsetof(digdun_marker_rule, field)

/* In the order of their bits. */
static const char where_words[] =
    "dead_end|corner|junction|corridor|room|hub|special|chokepoint|route|side_room";

const ddn_option ddn_rule_keys[] = {
    {AT(count), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0, ""},
    {AT(per_100), DDN_INTEGER(0, 100), 0, ""},
    {AT(where), DDN_SET(0, 10, where_words), 0, "",
     .range_in_1_0 = {0, 2 * DIGDUN_WHERE_CHOKEPOINT - 1}},
    {AT(min_spacing), DDN_INTEGER(0, 1000), 0, ""},
    {AT(from_percent), DDN_PERCENT(0, 100), 0, ""},
    {AT(to_percent), DDN_PERCENT(1, 100), 100, ""},
    {AT(required), DDN_SWITCH, 0, "", .added_after_1_0 = true},
    {AT(rooms), DDN_TEXT, 0, "", .added_after_1_0 = true},
};

const int32_t ddn_rule_key_count = DDN_COUNT(ddn_rule_keys);

digdun_marker_rule ddn_default_marker_rule(void) {
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    ddn_store_defaults(&rule, ddn_rule_keys, ddn_rule_key_count);
    return rule;
}

static ddn_marker_rule *find_rule(const ddn_marker_rules *rules, ddn_text name) {
    for (int32_t index = 0; index < rules->count; index++) {
        if (ddn_text_is(name, ddn_rule_name(&rules->items[index])))
            return &rules->items[index];
    }
    return NULL;
}

static digdun_status insert(ddn_marker_rules *rules, ddn_memory *memory, ddn_marker_rule rule,
                            digdun_error *error) {
    ddn_marker_rule *same = find_rule(rules, ddn_text_of(ddn_rule_name(&rule)));
    if (same) {
        DDN_FREE(memory, same->rooms);
        *same = rule;
        return DIGDUN_OK;
    }
    if (rules->count == DIGDUN_MAX_MARKER_RULES)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, rule.label,
                        "there may be at most %d marker rules; remove some",
                        DIGDUN_MAX_MARKER_RULES);
    if (!DDN_RESERVE(memory, *rules, rules->count + 1))
        return ddn_out_of_memory(memory, error);
    int32_t at = rules->count++;
    for (; at > 0 && strcmp(rules->items[at - 1].label, rule.label) > 0; at--)
        rules->items[at] = rules->items[at - 1];
    rules->items[at] = rule;
    return DIGDUN_OK;
}

static digdun_status store(ddn_marker_rules *rules, ddn_memory *memory, ddn_text name,
                           digdun_marker_rule record, ddn_text rooms, digdun_error *error) {
    ddn_marker_rule rule = {.record = record};
    rule.record.name = rule.record.rooms = NULL;
    (void)snprintf(rule.label, sizeof rule.label, DDN_RULE_PREFIX "%.*s", (int)name.length,
                   name.start);
    ddn_quotation subject;
    (void)snprintf(subject.text, sizeof subject.text, "%s.rooms", rule.label);
    DDN_TRY(ddn_parse_names(&rule.rooms, memory, rooms, subject.text, ddn_check_name, error));
    const digdun_status status = insert(rules, memory, rule, error);
    if (status != DIGDUN_OK)
        DDN_FREE(memory, rule.rooms);
    return status;
}

digdun_status ddn_add_marker_rule(ddn_marker_rules *rules, ddn_memory *memory,
                                  const digdun_marker_rule *rule, digdun_error *error) {
    if (!rule->name)
        return ddn_fail_null(error, "the rule's name");
    const ddn_text name = {rule->name, strlen(rule->name)};
    DDN_TRY(ddn_check_name("marker", name, error));
    DDN_TRY(ddn_check_keys(rule, ddn_rule_keys, ddn_rule_key_count, "marker", rule->name, error));
    return store(rules, memory, name, *rule, ddn_text_of(rule->rooms ? rule->rooms : ""), error);
}

/* Splits marker.NAME.KEY. */
static digdun_status find_key(ddn_named_key *key, ddn_text full, ddn_text *name,
                              digdun_error *error) {
    ddn_text rest = full;
    ddn_text_split(&rest, '.', name);
    ddn_text_split(&rest, '.', name);
    if (!rest.start)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, ddn_quote(full).text,
                        "a marker rule needs a name and a key, as in marker.trap.count");
    return ddn_find_key(key, ddn_rule_keys, ddn_rule_key_count, full, ddn_text_trim(rest), error);
}

digdun_status ddn_set_rule_option(ddn_marker_rules *rules, ddn_memory *memory, ddn_text name,
                                  ddn_text value, digdun_error *error) {
    ddn_named_key key = {0};
    ddn_text rule_name = {"", 0};
    DDN_TRY(find_key(&key, name, &rule_name, error));
    DDN_TRY(ddn_check_name("marker", rule_name, error));
    const ddn_marker_rule *known = find_rule(rules, rule_name);
    digdun_marker_rule record = known ? known->record : ddn_default_marker_rule();
    if (!ddn_is_number(&key.option))
        return store(rules, memory, rule_name, record, value, error);
    int32_t number = 0;
    DDN_TRY(ddn_parse_value(&key.option, value, &number, error));
    ddn_store_option(&record, &key.option, number);
    return store(rules, memory, rule_name, record,
                 ddn_text_of(known ? ddn_kept(&known->rooms) : ""), error);
}

int32_t ddn_get_rule_option(const ddn_marker_rules *rules, ddn_text name, char *buffer,
                            size_t size) {
    ddn_named_key key = {0};
    ddn_text rule_name = {"", 0};
    const ddn_marker_rule *rule =
        find_key(&key, name, &rule_name, NULL) == DIGDUN_OK ? find_rule(rules, rule_name) : NULL;
    if (!rule)
        return DIGDUN_NONE;
    if (!ddn_is_number(&key.option))
        return snprintf(buffer, size, "%s", ddn_kept(&rule->rooms));
    return ddn_format_value(&key.option, ddn_option_value(&rule->record, &key.option), buffer,
                            size);
}

bool ddn_marker_rules_copy(ddn_marker_rules *rules, ddn_memory *memory,
                           const ddn_marker_rules *source) {
    if (!DDN_RESERVE(memory, *rules, source->count))
        return false;
    while (rules->count < source->count) {
        const ddn_marker_rule *original = &source->items[rules->count];
        ddn_marker_rule *copy = &rules->items[rules->count++];
        *copy = *original;
        copy->rooms = (ddn_kept_text){0};
        if (!ddn_append_string(&copy->rooms, memory, ddn_kept(&original->rooms)))
            return false;
    }
    return true;
}

void ddn_marker_rules_free(ddn_marker_rules *rules, ddn_memory *memory) {
    for (int32_t index = 0; index < rules->count; index++)
        DDN_FREE(memory, rules->items[index].rooms);
    DDN_FREE(memory, *rules);
}
