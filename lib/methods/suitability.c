#include "suitability.h"

#include "../options/name_lists.h"
#include "../options/table.h"
#include "registry.h"

static bool is_set(const ddn_settings *settings, const ddn_option *option) {
    if (option->type == DIGDUN_OPTION_TEXT)
        return settings->ways.count > 0;
    return ddn_is_number(option) && ddn_option_value(settings, option) != option->default_value;
}

static bool is_unused_and_set(const ddn_settings *settings, const ddn_option *option) {
    return is_set(settings, option) &&
           !(ddn_methods_using(option->name) >> settings->world.method & 1);
}

/* These two demand something of zones, which to ignore would give less than was asked. */
static bool is_requirement(const ddn_option *option) {
    return option->offset == offsetof(ddn_settings, route.teams) ||
           option->offset == offsetof(ddn_settings, route.min_distance);
}

static digdun_status explain_unused(const ddn_settings *settings, const ddn_option *option,
                                    digdun_status status, digdun_error *error) {
    return ddn_fail(error, status, option->name,
                    "dungeon.method is %s, which does not use it; set dungeon.method to %s",
                    ddn_method_of(settings)->name,
                    ddn_method_at(ddn_lowest_bit(ddn_methods_using(option->name)))->name);
}

static bool all_units_stay_as_drawn(const ddn_settings *settings) {
    const ddn_unit_set units = ddn_units_in_use(&settings->units);
    for (int32_t index = 0; index < units.count; index++) {
        if (units.items[index].record.dress)
            return false;
    }
    return ddn_method_fills(ddn_method_of(settings), DDN_LIST(placements));
}

/* Whether the room is sure to be drawn, by a unit that admits no dressing. */
static bool stays_as_drawn(const ddn_settings *settings, ddn_text room) {
    const ddn_graph_node *node = ddn_find_node(&settings->nodes, room);
    if (!node || node->units.count == 0)
        return false;
    for (ddn_text rest = ddn_text_of(ddn_kept(&node->units)), name; ddn_next_name(&rest, &name);) {
        const ddn_unit *unit = ddn_find_unit(&settings->units, name);
        if (!unit || unit->record.dress)
            return false;
    }
    return true;
}

static bool all_rooms_stay_as_drawn(const ddn_settings *settings, const ddn_marker_rule *rule) {
    for (ddn_text rest = ddn_text_of(ddn_kept(&rule->rooms)), name; ddn_next_name(&rest, &name);) {
        if (!stays_as_drawn(settings, name))
            return false;
    }
    return rule->rooms.count > 0;
}

/* Why a marker rule could place nothing on any seed, with the remedy. NULL if it could. */
static const char *obstacle_to(const ddn_settings *settings, const ddn_marker_rule *own) {
    const digdun_marker_rule *rule = &own->record;
    const ddn_method *method = ddn_method_of(settings);
    const int32_t usable = rule->where & ~method->lacks;
    if (rule->count + rule->per_100 == 0)
        return rule->required ? "it asks for no markers; give it a count" : NULL;
    if (!settings->dressing.enabled)
        return "dressing.enabled is off, as the preset bare leaves it; set it to on";
    if (all_units_stay_as_drawn(settings))
        return "no unit admits dressing; set a unit's dress to on";
    if (all_rooms_stay_as_drawn(settings, own))
        return "its rooms are drawn, and admit no dressing; set their units' dress to on";
    if (rule->where != 0 && usable == 0)
        return "this dungeon.method makes no such cells; change the rule's where";
    return method->obstacle_at ? method->obstacle_at(settings, usable) : NULL;
}

/* Fails with `status` for a room that no seed will have. A map's changes may give any name. */
static digdun_status check_rooms_of(const ddn_settings *settings, const ddn_marker_rule *rule,
                                    digdun_status status, digdun_error *error) {
    const ddn_method *method = ddn_method_of(settings);
    for (ddn_text rest = ddn_text_of(ddn_kept(&rule->rooms)), name;
         !method->lays_a_map && ddn_next_name(&rest, &name);) {
        if (method->names_room && method->names_room(settings, name, NULL))
            continue;
        ddn_fail(error, status, rule->label, "its rooms has '%s', and no room is called that",
                 ddn_quote(name).text);
        if (method->names_room)
            method->names_room(settings, name, error);
        else
            ddn_error_append(error, "; dungeon.method %s names no rooms, so use the rule's where",
                             method->name);
        return status;
    }
    return DIGDUN_OK;
}

static bool is_demanded(const digdun_marker_rule *rule) {
    return rule->required && rule->count + rule->per_100 > 0;
}

static digdun_status check_rooms_for_ends(const ddn_settings *settings, digdun_error *error) {
    const ddn_method *method = ddn_method_of(settings);
    if (settings->route.ends != DIGDUN_ENDS_ROOMS)
        return DIGDUN_OK;
    const char *obstacle = method->lacks & DIGDUN_WHERE_ROOM
                               ? "this dungeon.method makes none; choose another"
                           : method->obstacle_at ? method->obstacle_at(settings, DIGDUN_WHERE_ROOM)
                                                 : NULL;
    return obstacle ? ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, "route.ends",
                               "it asks for rooms, but %s, or set it to anywhere", obstacle)
                    : DIGDUN_OK;
}

digdun_status ddn_check_suitability(const ddn_settings *settings, digdun_error *error) {
    DDN_TRY(check_rooms_for_ends(settings, error));
    for (const ddn_option *option = ddn_options;
         !ddn_method_of(settings)->has_zones && option < ddn_options + ddn_option_count; option++) {
        if (!is_requirement(option) || !is_unused_and_set(settings, option))
            continue;
        explain_unused(settings, option, DIGDUN_ERROR_IMPOSSIBLE, error);
        ddn_suggest(error, true, "set it to %d", option->default_value);
        ddn_suggest(error, option->offset == offsetof(ddn_settings, route.min_distance),
                    "use route.min_length in its place");
        return DIGDUN_ERROR_IMPOSSIBLE;
    }
    for (int32_t index = 0; index < settings->marker_rules.count; index++) {
        const ddn_marker_rule *rule = &settings->marker_rules.items[index];
        const char *obstacle = is_demanded(&rule->record) ? obstacle_to(settings, rule) : NULL;
        if (obstacle)
            return ddn_fail(error, DIGDUN_ERROR_IMPOSSIBLE, rule->label, "it is required, but %s",
                            obstacle);
        if (is_demanded(&rule->record))
            DDN_TRY(check_rooms_of(settings, rule, DIGDUN_ERROR_IMPOSSIBLE, error));
    }
    return DIGDUN_OK;
}

static const char *method_that_lays_units(void) {
    int32_t number = 0;
    while (!ddn_method_fills(ddn_method_at(number), DDN_LIST(placements)))
        number++;
    return ddn_method_at(number)->name;
}

static const char *method_that_names_rooms(void) {
    int32_t number = 0;
    while (!ddn_method_at(number)->names_room)
        number++;
    return ddn_method_at(number)->name;
}

void ddn_warn_of_unsuited(const ddn_settings *settings, ddn_warnings *warnings) {
    const ddn_method *method = ddn_method_of(settings);
    for (const ddn_option *option = ddn_options; option < ddn_options + ddn_option_count;
         option++) {
        if (!is_requirement(option) && is_unused_and_set(settings, option))
            explain_unused(settings, option, DIGDUN_ERROR_OPTION, ddn_next_warning(warnings));
        const char *why = method->why_idle && is_set(settings, option)
                              ? method->why_idle(settings, option->name)
                              : NULL;
        if (why)
            ddn_fail(ddn_next_warning(warnings), DIGDUN_ERROR_OPTION, option->name, "%s", why);
    }
    if (settings->nodes.count > 0 && !method->names_room)
        ddn_fail(ddn_next_warning(warnings), DIGDUN_ERROR_OPTION, settings->nodes.items[0].label,
                 "dungeon.method is %s, which uses no nodes; set dungeon.method to %s",
                 method->name, method_that_names_rooms());
    if (settings->units.count > 0 && !ddn_method_fills(method, DDN_LIST(placements)) &&
        !ddn_has_drawn_rooms(settings)) {
        digdun_error *warning = ddn_next_warning(warnings);
        ddn_fail(warning, DIGDUN_ERROR_OPTION, "dungeon.method", "%s lays no units; set it to %s",
                 method->name, method_that_lays_units());
        ddn_suggest(warning, method->takes_drawn_rooms, "raise rooms.drawn_percent");
    }
    for (int32_t index = 0; index < settings->marker_rules.count; index++) {
        const ddn_marker_rule *rule = &settings->marker_rules.items[index];
        const char *obstacle = is_demanded(&rule->record) ? NULL : obstacle_to(settings, rule);
        if (obstacle)
            ddn_fail(ddn_next_warning(warnings), DIGDUN_ERROR_OPTION, rule->label,
                     "it places nothing, since %s", obstacle);
        else if (!is_demanded(&rule->record) &&
                 check_rooms_of(settings, rule, DIGDUN_ERROR_OPTION, NULL) != DIGDUN_OK)
            check_rooms_of(settings, rule, DIGDUN_ERROR_OPTION, ddn_next_warning(warnings));
    }
}
