#include "registry.h"

#include "../verify/promises/promises.h"

#include <string.h>

#define ADDRESS(name) &ddn_##name##_method,

static const ddn_method *const methods[] = {DDN_EACH_METHOD(ADDRESS)};

const ddn_method *ddn_method_at(int32_t number) {
    return methods[number];
}

const ddn_method *ddn_method_of(const ddn_settings *settings) {
    return methods[settings->world.method];
}

ddn_settings ddn_settings_for_map(const ddn_settings *settings) {
    ddn_settings drawn = *settings;
    for (drawn.world.method = 0; !ddn_method_of(&drawn)->lays_a_map;)
        drawn.world.method++;
    return drawn;
}

digdun_status ddn_require_steps(const ddn_method *method, digdun_error *error) {
    if (method->steps)
        return DIGDUN_OK;
    return ddn_fail(
        error, DIGDUN_ERROR_UNSUPPORTED, "dungeon.method",
        "%s is not in this build of the library; choose another method, or build with %s on",
        method->name, method->build_switch);
}

uint32_t ddn_methods_using(const char *option) {
    uint32_t users = 0;
    for (int32_t index = 0; index < DDN_METHOD_COUNT; index++) {
        ddn_text rest = ddn_text_of(methods[index]->options);
        for (ddn_text prefix; ddn_text_split(&rest, ' ', &prefix);)
            users |=
                (uint32_t)(prefix.length > 0 && strncmp(option, prefix.start, prefix.length) == 0)
                << index;
    }
    return users != 0 ? users : (1U << DDN_METHOD_COUNT) - 1;
}

bool ddn_method_fills(const ddn_method *method, size_t list) {
    for (int32_t at = 0; at < DDN_COUNT(method->lists); at++) {
        if (method->lists[at] == list)
            return true;
    }
    return false;
}

bool ddn_has_drawn_rooms(const ddn_settings *settings) {
    const ddn_method *method = ddn_method_of(settings);
    return method->takes_drawn_rooms && (settings->rooms.drawn_percent > 0 ||
                                         (method->has_mission && settings->units.count > 0));
}

static bool has_what_only_others_make(const digdun_dungeon *dungeon, const ddn_method *own) {
    for (int32_t index = 0; index < DDN_METHOD_COUNT; index++) {
        for (int32_t at = 0; at < DDN_COUNT(own->lists); at++) {
            const size_t list = methods[index]->lists[at];
            const bool is_of_units = list == DDN_LIST(placements) || list == DDN_LIST(doors);
            if (list != 0 && !ddn_method_fills(own, list) &&
                !(is_of_units && ddn_has_drawn_rooms(&dungeon->settings)) &&
                ddn_records_of(dungeon, list).count > 0)
                return true;
        }
    }
    return dungeon->hub != DIGDUN_NONE && !own->has_zones;
}

bool ddn_lays_a_map(const ddn_settings *settings) {
    const int32_t number = settings->world.method;
    return ddn_in_range(number, 0, DDN_METHOD_COUNT) && methods[number]->lays_a_map;
}

bool ddn_makes_promises(const digdun_dungeon *dungeon) {
    return dungeon->edited.count == 0 && !ddn_lays_a_map(&dungeon->settings);
}

digdun_status ddn_verify_method(const ddn_inspection *inspection) {
    const int32_t number = inspection->settings->world.method;
    if (!ddn_in_range(number, 0, DDN_METHOD_COUNT))
        return ddn_broken(inspection, "records", DIGDUN_NONE, "there is no method %d", number);
    if (has_what_only_others_make(inspection->dungeon, methods[number]))
        return ddn_broken(inspection, "records", DIGDUN_NONE,
                          "there are records that method %d does not make", number);
    const bool has_drawn_rooms = ddn_has_drawn_rooms(inspection->settings);
    if (has_drawn_rooms)
        DDN_TRY(ddn_verify_drawn_rooms(inspection));
    const ddn_rules_fn own = inspection->dungeon->carving.count > 0 || has_drawn_rooms
                                 ? methods[number]->verify_carved
                                 : methods[number]->verify;
    if (own)
        DDN_TRY(own(inspection));
    /* 1.0 let methods without zones ignore the requirements, and its saves still verify. */
    if (!methods[number]->has_zones && inspection->dungeon->save_format == 1)
        return DIGDUN_OK;
    return ddn_verify_requirements(inspection);
}
