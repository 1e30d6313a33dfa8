#include "method.h"

#ifdef DIGDUN_WITHOUT_EXCAVATOR
#define EXCAVATOR NULL
#else
#define EXCAVATOR (&ddn_excavator_method)
#endif

#ifdef DIGDUN_WITHOUT_MAZE
#define MAZE NULL
#else
#define MAZE (&ddn_maze_method)
#endif

#ifdef DIGDUN_WITHOUT_PREFAB
#define PREFAB NULL
#else
#define PREFAB (&ddn_prefab_method)
#endif

#ifdef DIGDUN_WITHOUT_REGIONS
#define REGIONS NULL
#else
#define REGIONS (&ddn_regions_method)
#endif

static const struct {
    const ddn_method *steps;
    const char *name;
    const char *build_switch;
} methods[] = {
    [DIGDUN_METHOD_EXCAVATOR] = {EXCAVATOR, "excavator", "DIGDUN_WITH_EXCAVATOR"},
    [DIGDUN_METHOD_MAZE] = {MAZE, "maze", "DIGDUN_WITH_MAZE"},
    [DIGDUN_METHOD_PREFAB] = {PREFAB, "prefab", "DIGDUN_WITH_PREFAB"},
    [DIGDUN_METHOD_REGIONS] = {REGIONS, "regions", "DIGDUN_WITH_REGIONS"},
};

digdun_status ddn_find_method(const ddn_settings *settings, const ddn_method **method,
                              digdun_error *error) {
    int32_t wanted = settings->world.method;
    *method = methods[wanted].steps;
    if (*method)
        return DIGDUN_OK;
    ddn_fail(error, DIGDUN_ERROR_UNSUPPORTED, "dungeon.method",
             "%s is not in this build of the library; choose another method, or build with %s on",
             methods[wanted].name, methods[wanted].build_switch);
    return DIGDUN_ERROR_UNSUPPORTED;
}
