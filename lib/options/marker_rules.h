/* The user's own placement rules, and the options marker.NAME.KEY. */
#ifndef DDN_OPTIONS_MARKER_RULES_H
#define DDN_OPTIONS_MARKER_RULES_H

#include "kept_text.h"
#include "units.h"

#include <digdun/dressing.h>

#define DDN_RULE_PREFIX "marker."

typedef struct ddn_marker_rule {
    digdun_marker_rule record;                            /* without its texts */
    char label[sizeof DDN_RULE_PREFIX + DIGDUN_MAX_NAME]; /* the prefix, then the name */
    ddn_kept_text rooms;                                  /* as name_lists.h has them */
} ddn_marker_rule;

/* In order of name. */
typedef DDN_ARRAY(ddn_marker_rule) ddn_marker_rules;

static inline const char *ddn_rule_name(const ddn_marker_rule *rule) {
    return rule->label + sizeof DDN_RULE_PREFIX - 1;
}

/* The keys of a digdun_marker_rule. */
extern const ddn_option ddn_rule_keys[];
extern const int32_t ddn_rule_key_count;

digdun_marker_rule ddn_default_marker_rule(void);

/* `rule` has this version's size. */
digdun_status ddn_add_marker_rule(ddn_marker_rules *rules, ddn_memory *memory,
                                  const digdun_marker_rule *rule, digdun_error *error);

digdun_status ddn_set_rule_option(ddn_marker_rules *rules, ddn_memory *memory, ddn_text name,
                                  ddn_text value, digdun_error *error);

/* As snprintf, or DIGDUN_NONE. */
int32_t ddn_get_rule_option(const ddn_marker_rules *rules, ddn_text name, char *buffer,
                            size_t size);

/* Fills an empty list. On failure it still has to be freed. */
bool ddn_marker_rules_copy(ddn_marker_rules *rules, ddn_memory *memory,
                           const ddn_marker_rules *source);
void ddn_marker_rules_free(ddn_marker_rules *rules, ddn_memory *memory);

#endif
