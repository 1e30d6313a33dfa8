/* The methods and the config structs, each listed once. Settings, option keywords, the registry
 * and the public functions that get and set a config are all made from these. */
#ifndef DDN_OPTIONS_ROSTER_H
#define DDN_OPTIONS_ROSTER_H

/* In the order of digdun_method. Each has a folder in lib/methods/ that defines ddn_NAME_method. */
#define DDN_EACH_METHOD(DO)                                                                        \
    DO(excavator) DO(maze) DO(prefab) DO(regions) DO(drawn) DO(chambers) DO(graph)

/* DO(member, type) is the member of the settings that holds a digdun_TYPE_config. */
// clang-format off
#define DDN_EACH_CONFIG(DO)   \
    DO(world, world)          \
    DO(bounds, bounds)        \
    DO(leveling, leveling)    \
    DO(dig, dig)              \
    DO(hub, hub)              \
    DO(branch, branch)        \
    DO(rooms, room)           \
    DO(loops, loop)           \
    DO(route, route)          \
    DO(maze, maze)            \
    DO(prefab, prefab)        \
    DO(regions, regions)      \
    DO(chambers, chambers)    \
    DO(graph, graph)          \
    DO(carve, carve)          \
    DO(landmarks, landmark)   \
    DO(gates, gate)           \
    DO(pools, pool)           \
    DO(doors, door)           \
    DO(dressing, dressing)
// clang-format on

#define DDN_PLACE_IN_ROSTER(name) DDN_ROSTER_##name,
enum {
    DDN_EACH_METHOD(DDN_PLACE_IN_ROSTER) DDN_METHOD_COUNT
};

#endif
