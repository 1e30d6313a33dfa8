/* Three rooms in a row, the first two with names. The key "iron" lies in the first, and opens both
 * gates on the way to the second. */
#ifndef TESTS_GAMES_TEMPLE_H
#define TESTS_GAMES_TEMPLE_H

#include <digdun/digdun.h>

/* NULL if it cannot be made. */
static inline digdun_dungeon *temple_import(void) {
    static const char rows[] = "...###...#...\n"
                               ".S.........G.\n"
                               "...###...#...\n";
    static const digdun_change changes[] = {
        {DIGDUN_NAME_ROOM, {0, 0, 0}, .name = "porch"},
        {DIGDUN_NAME_ROOM, {6, 0, 0}, .name = "100%s nave"},
        {DIGDUN_SET_GATE, {3, 1, 0}, DIGDUN_EAST, DIGDUN_GATE_KEY, {2, 1, 0}, .name = "iron"},
        {DIGDUN_SET_GATE, {4, 1, 0}, DIGDUN_EAST, DIGDUN_GATE_KEY, {2, 1, 0}, .name = "iron"}};
    const digdun_map map = {.struct_size = sizeof map,
                            .rows = rows,
                            .rows_size = sizeof rows - 1,
                            .changes = changes,
                            .change_count = sizeof changes / sizeof *changes,
                            .change_size = sizeof *changes};
    digdun_generator *generator = digdun_generator_create(NULL);
    digdun_dungeon *dungeon = NULL;
    digdun_apply_preset(generator, "bare", NULL);
    digdun_import(generator, &map, 1, &dungeon, NULL);
    digdun_generator_destroy(generator);
    return dungeon;
}

#endif
