/* The public functions that read and change a generator's marker rules. */
#include "../base/sized.h"
#include "handle.h"

digdun_status digdun_init_marker_rule(digdun_marker_rule *rule) {
    digdun_marker_rule defaults = ddn_default_marker_rule();
    return ddn_write_sized(rule, &defaults, sizeof defaults);
}

digdun_status digdun_add_marker_rule(digdun_generator *generator, const digdun_marker_rule *rule,
                                     digdun_error *error) {
    if (!generator)
        return ddn_fail_null(error, "the generator");
    digdun_marker_rule own = ddn_default_marker_rule();
    DDN_TRY(ddn_read_sized(&own, sizeof own, rule, error));
    return ddn_add_marker_rule(&generator->settings.marker_rules, &generator->memory, &own, error);
}

void digdun_remove_marker_rules(digdun_generator *generator) {
    if (generator)
        ddn_marker_rules_free(&generator->settings.marker_rules, &generator->memory);
}

int32_t digdun_marker_rule_count(const digdun_generator *generator) {
    return generator ? generator->settings.marker_rules.count : 0;
}

digdun_status digdun_get_marker_rule(const digdun_generator *generator, int32_t index,
                                     digdun_marker_rule *rule) {
    if (index < 0 || index >= digdun_marker_rule_count(generator))
        return DIGDUN_ERROR_ARGUMENT;
    digdun_marker_rule own = generator->settings.marker_rules.items[index].record;
    own.name = ddn_rule_name(&generator->settings.marker_rules.items[index]);
    own.rooms = ddn_kept(&generator->settings.marker_rules.items[index].rooms);
    return ddn_write_sized(rule, &own, sizeof own);
}
