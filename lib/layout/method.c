#include "method.h"

static const struct {
    const char *name;
    const char *build_switch;
} names[] = {
    [DIGDUN_METHOD_EXCAVATOR] = {"excavator", "DIGDUN_WITH_EXCAVATOR"},
    [DIGDUN_METHOD_MAZE] = {"maze", "DIGDUN_WITH_MAZE"},
    [DIGDUN_METHOD_PREFAB] = {"prefab", "DIGDUN_WITH_PREFAB"},
    [DIGDUN_METHOD_REGIONS] = {"regions", "DIGDUN_WITH_REGIONS"},
};

static const ddn_method *built_in(int32_t method) {
    switch (method) {
#ifndef DIGDUN_WITHOUT_EXCAVATOR
    case DIGDUN_METHOD_EXCAVATOR:
        return &ddn_excavator_method;
#endif
#ifndef DIGDUN_WITHOUT_MAZE
    case DIGDUN_METHOD_MAZE:
        return &ddn_maze_method;
#endif
#ifndef DIGDUN_WITHOUT_PREFAB
    case DIGDUN_METHOD_PREFAB:
        return &ddn_prefab_method;
#endif
#ifndef DIGDUN_WITHOUT_REGIONS
    case DIGDUN_METHOD_REGIONS:
        return &ddn_regions_method;
#endif
    default:
        return NULL;
    }
}

digdun_status ddn_find_method(const ddn_settings *settings, const ddn_method **method,
                              digdun_error *error) {
    int32_t wanted = settings->world.method;
    *method = built_in(wanted);
    if (*method)
        return DIGDUN_OK;
    ddn_fail(error, DIGDUN_ERROR_UNSUPPORTED, "dungeon.method",
             "%s is not in this build of the library; choose another method, or build with %s on",
             names[wanted].name, names[wanted].build_switch);
    return DIGDUN_ERROR_UNSUPPORTED;
}
